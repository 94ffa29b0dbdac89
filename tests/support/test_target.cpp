#include "support/test_target.h"

#include <QUrl>

#include <array>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace oncebook::test {

namespace {

int boundSocket(quint16 port) {
    const int socket = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const int on = 1;
    const sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    if (socket < 0 || ::setsockopt(socket, SOL_SOCKET, SO_REUSEPORT, &on, sizeof on) != 0
        || ::bind(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
        qFatal("Cannot bind a loopback port: %s", qPrintable(qt_error_string(errno)));
    }
    return socket;
}

bool receiveMore(int connection, QByteArray& bytes) {
    std::array<char, 65536> buffer{};
    const ssize_t length = ::recv(connection, buffer.data(), buffer.size(), 0);
    bytes.append(buffer.data(), std::max<ssize_t>(length, 0));
    return length > 0;
}

std::optional<Delivery> receiveRequest(int connection) {
    QByteArray bytes;
    while (!bytes.contains("\r\n\r\n")) {
        if (!receiveMore(connection, bytes)) {
            return std::nullopt;
        }
    }
    const qsizetype headEnd = bytes.indexOf("\r\n\r\n");
    Delivery delivery{.method = bytes.left(bytes.indexOf(' ')),
                      .body = bytes.mid(headEnd + 4),
                      .path = bytes.left(headEnd).split(' ').value(1)};
    for (const QByteArray& line : bytes.left(headEnd).split('\n').mid(1)) {
        const qsizetype colon = line.indexOf(':');
        delivery.headers[line.left(colon).toLower()] = line.mid(colon + 1).trimmed();
    }
    // A request that is cut short counts too, since a real target might act on its head alone.
    const qsizetype length = delivery.headers["content-length"].toLongLong();
    while (delivery.body.size() < length && receiveMore(connection, delivery.body)) {
    }
    const auto key = delivery.headers.find("oncebook-key");
    delivery.key =
        key == delivery.headers.end() ? QString::fromUtf8(delivery.body) : QUrl::fromPercentEncoding(key->second);
    return delivery;
}

void sendAll(int connection, const QByteArray& bytes) {
    ::send(connection, bytes.constData(), bytes.size(), MSG_NOSIGNAL);
}

} // namespace

HeldPort::HeldPort() : m_socket(boundSocket(0)) {
    sockaddr_in address{};
    socklen_t length = sizeof address;
    ::getsockname(m_socket, reinterpret_cast<sockaddr*>(&address), &length);
    m_port = ntohs(address.sin_port);
}

HeldPort::~HeldPort() {
    ::close(m_socket);
}

TestTarget::TestTarget() : m_listener(boundSocket(m_port.port())) {
    ::listen(m_listener, SOMAXCONN);
    m_acceptor = std::thread([this] { acceptAll(); });
}

TestTarget::~TestTarget() {
    ::shutdown(m_listener, SHUT_RDWR);
    m_acceptor.join();
    release();
    for (std::thread& connection : m_connections) {
        connection.join();
    }
    ::close(m_listener);
}

void TestTarget::script(const std::vector<Reaction>& reactions) {
    const std::scoped_lock lock(m_mutex);
    m_script.assign(reactions.begin(), reactions.end());
    m_released = false;
}

void TestTarget::release() {
    const std::scoped_lock lock(m_mutex);
    m_released = true;
    m_wake.notify_all();
}

std::vector<Delivery> TestTarget::deliveries() const {
    const std::scoped_lock lock(m_mutex);
    return m_deliveries;
}

int TestTarget::count(const QString& key) const {
    return static_cast<int>(std::ranges::count(deliveries(), key, &Delivery::key));
}

void TestTarget::acceptAll() {
    while (true) {
        const int connection = ::accept4(m_listener, nullptr, nullptr, SOCK_CLOEXEC);
        if (connection >= 0) {
            m_connections.emplace_back([this, connection] { serve(connection); });
        } else if (errno != EINTR && errno != ECONNABORTED) {
            return;
        }
    }
}

void TestTarget::serve(int connection) {
    const timeval patience{.tv_sec = 5};
    ::setsockopt(connection, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    if (const std::optional<Delivery> delivery = receiveRequest(connection)) {
        std::unique_lock lock(m_mutex);
        m_deliveries.push_back(*delivery);
        Reaction reaction;
        if (!m_script.empty()) {
            reaction = m_script.front();
            m_script.pop_front();
        }
        m_wake.wait(lock, [&] { return reaction.conduct != Conduct::Hang || m_released; });
        lock.unlock();
        react(connection, reaction);
    }
    ::close(connection);
}

void TestTarget::react(int connection, const Reaction& reaction) const {
    const QByteArray head =
        "HTTP/1.1 " + QByteArray::number(reaction.status)
        + " Status\r\nConnection: close\r\nLocation: " + url().toLatin1()
        + "\r\nWWW-Authenticate: Basic realm=\"test\"\r\nProxy-Authenticate: Basic realm=\"test\"\r\nContent-Length: "
        + QByteArray::number(reaction.body.size()) + "\r\n" + reaction.headers + "\r\n";
    const linger abruptly{.l_onoff = 1, .l_linger = 0};
    switch (reaction.conduct) {
    case Conduct::Answer:
    case Conduct::Hang:
        sendAll(connection, head + reaction.body);
        break;
    case Conduct::CutBody:
        sendAll(connection, head + reaction.body.left(2));
        break;
    case Conduct::BrokenHeaders:
        sendAll(connection, "HTTP/1.1 200 OK\r\nContent-Le");
        break;
    case Conduct::Reset:
        ::setsockopt(connection, SOL_SOCKET, SO_LINGER, &abruptly, sizeof abruptly);
        break;
    case Conduct::Die:
        ::shutdown(m_listener, SHUT_RDWR);
        break;
    case Conduct::Close:
        break;
    }
}

} // namespace oncebook::test
