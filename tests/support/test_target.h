#pragma once

#include "core/flow_settings.h"

#include <QString>

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace oncebook::test {

/// A loopback port that is bound and not listened on: it refuses connections, and nobody else can take it.
class HeldPort {
public:
    HeldPort();
    ~HeldPort();
    Q_DISABLE_COPY_MOVE(HeldPort)

    [[nodiscard]] quint16 port() const { return m_port; }
    [[nodiscard]] QString url() const { return QString("http://127.0.0.1:%1/orders").arg(m_port); }

private:
    int m_socket;
    quint16 m_port = 0;
};

/// What a target does once it has read a whole request.
enum class Conduct { Answer, Close, Reset, BrokenHeaders, CutBody, Die, Hang };

struct Reaction {
    Conduct conduct = Conduct::Answer;
    int status = 200; ///< a redirect leads back to the target, and 401 and 407 ask for a password
    QByteArray body = R"({"id":"PO-1"})";
    QByteArray headers; ///< more of them, each with its line end
};

struct Delivery {
    QByteArray method;
    std::map<QByteArray, QByteArray> headers; ///< with names in lower case
    QByteArray body;
    QString key;     ///< from the header Oncebook-Key, or else the body
    QByteArray path; ///< with its query
};

/// A supplier on loopback that counts what reaches it. It has threads of its own, so a test may block meanwhile.
class TestTarget {
public:
    TestTarget();
    ~TestTarget();
    Q_DISABLE_COPY_MOVE(TestTarget)

    [[nodiscard]] QString url() const { return m_port.url(); }
    /// For a flow that sends here.
    [[nodiscard]] SettingValues settings(const QString& mode = "direct") const {
        return {{"target.mode", mode}, {"target.url", url()}};
    }

    /// For the next requests, in order. After those it answers 200.
    void script(const std::vector<Reaction>& reactions);
    /// Lets the requests that hang be answered.
    void release();

    [[nodiscard]] std::vector<Delivery> deliveries() const;
    [[nodiscard]] int count() const { return static_cast<int>(deliveries().size()); }
    [[nodiscard]] int count(const QString& key) const;

private:
    void acceptAll();
    void serve(int connection);
    void react(int connection, const Reaction& reaction) const;

    HeldPort m_port;
    int m_listener;
    mutable std::mutex m_mutex;
    std::condition_variable m_wake;
    bool m_released = false;
    std::deque<Reaction> m_script;
    std::vector<Delivery> m_deliveries;
    std::vector<std::thread> m_connections;
    std::thread m_acceptor;
};

} // namespace oncebook::test
