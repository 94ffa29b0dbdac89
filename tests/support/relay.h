#pragma once

#include <QByteArray>
#include <QByteArrayList>
#include <QString>

#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace oncebook::test {

/// Stands between a client and a server of the test's own, on loopback, and can lose a reply.
class Relay {
public:
    explicit Relay(quint16 serverPort);
    ~Relay();
    Q_DISABLE_COPY_MOVE(Relay)

    [[nodiscard]] quint16 port() const { return m_port; }
    /// The next request that holds all of these reaches the server, and the connection is cut when it answers.
    void loseReplyTo(const QByteArrayList& words);
    [[nodiscard]] int lost() const { return m_lost; }

private:
    void pass(int client);
    bool isToBeLost(const QByteArray& request);

    quint16 m_serverPort;
    quint16 m_port = 0;
    int m_listener;
    std::mutex m_mutex;
    QByteArrayList m_words;
    std::atomic<int> m_lost = 0;
    std::atomic<bool> m_stopping = false;
    std::vector<std::jthread> m_connections;
    std::jthread m_acceptor;
};

} // namespace oncebook::test
