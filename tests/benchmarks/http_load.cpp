#include "http_load.h"

#include "measure.h"

#include <arpa/inet.h>
#include <array>
#include <list>
#include <netinet/tcp.h>
#include <span>
#include <sys/epoll.h>
#include <unistd.h>

namespace oncebook::benchmark {

namespace {

class LoadConnection {
public:
    explicit LoadConnection(quint16 port) : m_socket(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
        const sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
        const int on = 1;
        ::setsockopt(m_socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
        if (::connect(m_socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
            qFatal("Cannot connect to the service.");
        }
    }
    ~LoadConnection() { ::close(m_socket); }
    Q_DISABLE_COPY_MOVE(LoadConnection)

    [[nodiscard]] int socket() const { return m_socket; }
    [[nodiscard]] double sentAt() const { return m_sentAt; }
    [[nodiscard]] int finishes() const { return m_finishes; }

    void send(const QByteArray& token, const LoadRequest& request) {
        m_bytes.resize(0);
        m_bytes.append("POST ").append(request.path).append(" HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ");
        m_bytes.append(token).append("\r\nContent-Type: application/json\r\nContent-Length: ");
        m_bytes.append(QByteArray::number(request.body.size())).append("\r\n\r\n").append(request.body);
        m_finishes = request.finishes;
        m_sentAt = wallClock();
        if (::send(m_socket, m_bytes.constData(), m_bytes.size(), 0) != m_bytes.size()) {
            qFatal("Cannot write to the service.");
        }
        m_bytes.resize(0);
    }

    /// The reply's body, once all of it is here.
    std::optional<QByteArrayView> receive() {
        static std::array<char, 65'536> buffer;
        const ssize_t length = ::recv(m_socket, buffer.data(), buffer.size(), 0);
        if (length <= 0) {
            qFatal("The service closed a connection.");
        }
        m_bytes.append(buffer.data(), length);
        const std::string_view reply(m_bytes.constData(), m_bytes.size());
        constexpr std::string_view lengthHeader = "Content-Length: ";
        const size_t headEnd = reply.find("\r\n\r\n");
        if (headEnd == std::string_view::npos
            || reply.size()
                   < headEnd + 4 + std::strtoul(&reply[reply.find(lengthHeader) + lengthHeader.size()], nullptr, 10)) {
            return std::nullopt;
        }
        if (!reply.starts_with("HTTP/1.1 2")) {
            qFatal("The service refused: %s", m_bytes.constData());
        }
        return QByteArrayView(reply.substr(headEnd + 4));
    }

private:
    int m_socket;
    QByteArray m_bytes;
    double m_sentAt = 0;
    int m_finishes = 0;
};

} // namespace

Rate driveLoad(quint16 port, const QByteArray& token, int connections, double milliseconds, const NextRequest& next) {
    const int poller = ::epoll_create1(EPOLL_CLOEXEC);
    std::list<LoadConnection> all;
    for (int i = 0; i < connections; ++i) {
        epoll_event wanted{.events = EPOLLIN, .data = {.ptr = &all.emplace_back(port)}};
        ::epoll_ctl(poller, EPOLL_CTL_ADD, all.back().socket(), &wanted);
    }
    const double start = wallClock();
    for (LoadConnection& each : all) {
        each.send(token, next({}));
    }
    double finished = 0;
    std::vector<double> times;
    std::vector<epoll_event> ready(connections);
    for (int busy = connections; busy > 0;) {
        const int count = std::max(0, ::epoll_wait(poller, ready.data(), connections, -1));
        for (const epoll_event& event : std::span(ready).first(count)) {
            auto& connection = *static_cast<LoadConnection*>(event.data.ptr);
            const std::optional<QByteArrayView> reply = connection.receive();
            if (!reply) {
                continue;
            }
            const double now = wallClock();
            times.push_back(now - connection.sentAt());
            finished += connection.finishes();
            if (now - start < milliseconds || connection.finishes() == 0) {
                connection.send(token, next(*reply));
            } else {
                --busy;
            }
        }
    }
    const double took = wallClock() - start;
    ::close(poller);
    std::ranges::sort(times);
    return {finished * 1000 / took, times.at(times.size() * 99 / 100)};
}

} // namespace oncebook::benchmark
