#pragma once

#include "ledger/ledger.h"
#include "service/http_server.h"

#include <QThread>

#include <future>

namespace oncebook::test {

/// The API and the workers on a thread of their own, as another process would run them, but by the test's clock.
class ServiceThread : public QThread {
public:
    explicit ServiceThread(std::unique_ptr<Ledger> ledger, Endpoint endpoint = {});
    ~ServiceThread() override;
    Q_DISABLE_COPY_MOVE(ServiceThread)

    [[nodiscard]] const Endpoint& endpoint() const { return m_endpoint; }

protected:
    void run() override;

private:
    std::unique_ptr<Ledger> m_ledger;
    Endpoint m_endpoint;
    std::promise<QObject*> m_started;
    QObject* m_loop = nullptr;
};

} // namespace oncebook::test
