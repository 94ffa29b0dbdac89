#include "support/relay.h"

#include <QScopeGuard>
#include <arpa/inet.h>

#include <array>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace oncebook::test {

namespace {

sockaddr_in loopbackAt(quint16 port) {
    return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

} // namespace

Relay::Relay(quint16 serverPort)
    : m_serverPort(serverPort), m_listener(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    sockaddr_in address = loopbackAt(0);
    socklen_t length = sizeof address;
    auto* general = reinterpret_cast<sockaddr*>(&address);
    if (::bind(m_listener, general, length) != 0 || ::listen(m_listener, 64) != 0
        || ::getsockname(m_listener, general, &length) != 0) {
        qFatal("The relay cannot listen.");
    }
    m_port = ntohs(address.sin_port);
    m_acceptor = std::jthread([this] {
        for (int client = 0; (client = ::accept4(m_listener, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;) {
            m_connections.emplace_back([this, client] { pass(client); });
        }
    });
}

Relay::~Relay() {
    m_stopping = true;
    ::shutdown(m_listener, SHUT_RDWR);
    m_acceptor.join();
    ::close(m_listener);
}

void Relay::loseReplyTo(const QByteArrayList& words) {
    const std::scoped_lock lock(m_mutex);
    m_words = words;
}

bool Relay::isToBeLost(const QByteArray& request) {
    const std::scoped_lock lock(m_mutex);
    const bool matches = !m_words.isEmpty() && std::ranges::all_of(m_words, [&request](const QByteArray& word) {
        return request.contains(word);
    });
    if (matches) {
        m_words.clear();
    }
    return matches;
}

void Relay::pass(int client) {
    const int server = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const auto close = qScopeGuard([=] {
        ::close(client);
        ::close(server);
    });
    const sockaddr_in address = loopbackAt(m_serverPort);
    bool isOpen = server >= 0 && ::connect(server, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
    QByteArray request;
    for (QByteArray buffer(65'536, '\0'); isOpen && !m_stopping;) {
        std::array<pollfd, 2> ends{{{client, POLLIN, 0}, {server, POLLIN, 0}}};
        if (::poll(ends.data(), ends.size(), 20) <= 0) {
            continue;
        }
        const bool isRequest = ends[0].revents != 0;
        const ssize_t length = ::read(isRequest ? client : server, buffer.data(), buffer.size());
        if (isRequest && length > 0) {
            request.append(buffer.constData(), length);
        } else if (isToBeLost(std::exchange(request, {}))) {
            ++m_lost;
            return;
        }
        isOpen = length > 0 && ::send(isRequest ? server : client, buffer.constData(), length, MSG_NOSIGNAL) == length;
    }
}

} // namespace oncebook::test
