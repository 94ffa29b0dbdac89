#include "support/service_thread.h"

#include "service/service.h"
#include "workers/workers.h"

#include <QEventLoop>

namespace oncebook::test {

ServiceThread::ServiceThread(std::unique_ptr<Ledger> ledger, Endpoint endpoint)
    : m_ledger(std::move(ledger)), m_endpoint(std::move(endpoint)) {
    start();
    m_loop = m_started.get_future().get();
}

ServiceThread::~ServiceThread() {
    QMetaObject::invokeMethod(m_loop, "quit", Qt::QueuedConnection);
    wait();
}

void ServiceThread::run() {
    Workers workers(*m_ledger);
    {
        const Service service(*m_ledger, workers, m_endpoint);
        m_endpoint = service.endpoint();
        workers.serve();
        QEventLoop loop;
        m_started.set_value(&loop);
        loop.exec();
        workers.windDown();
    }
    workers.waitUntilIdle();
}

} // namespace oncebook::test
