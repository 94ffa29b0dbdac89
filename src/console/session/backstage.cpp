#include "console/session/backstage.h"

#include "scenarios/pretend_supplier.h"
#include "service/service.h"
#include "workers/workers.h"

#include <QEventLoop>
#include <QScopeGuard>
#include <QThreadPool>

namespace oncebook::console {

Backstage::Backstage(std::shared_ptr<Ledger> ledger, QString location)
    : QThread(QCoreApplication::instance()), m_ledger(std::move(ledger)), m_location(std::move(location)) {
    m_inThread.moveToThread(this);
    connect(this, &QThread::finished, this, &QObject::deleteLater);
    start();
}

Backstage::~Backstage() {
    wait();
}

void Backstage::run() {
    m_workers = std::make_unique<Workers>(*m_ledger);
    connect(m_workers.get(), &Workers::sent, this, &Backstage::sent);
    connect(&m_workers->sender(), &Sender::notTaken, this, &Backstage::notTaken);
    connect(m_workers.get(), &Workers::left, this, &Backstage::left);
    connect(m_workers.get(), &Workers::failed, this, &Backstage::failed);
    // Not the thread's own loop: once that is told to quit, no other can run to see the last sends through.
    QEventLoop untilRetired;
    connect(this, &Backstage::retired, &untilRetired, &QEventLoop::quit);
    untilRetired.exec();
    m_service.reset();
    m_workers->waitUntilIdle();
    m_workers.reset();
    m_supplier.reset();
    m_ledger.reset();
}

void Backstage::post(std::function<void()> work) {
    QMetaObject::invokeMethod(
        &m_inThread,
        [this, work = std::move(work)] {
            try {
                work();
            } catch (const Failure& failure) {
                emit failed(failure.message());
            }
        },
        Qt::QueuedConnection);
}

void Backstage::begin() {
    post([this] {
        m_workers->keepUp();
        m_supplier = startSupplierIfDemo(*m_ledger, m_location);
    });
}

void Backstage::send(ItemId item) {
    post([this, item] { m_workers->sendNow(item); });
}

void Backstage::drive(BulkId bulk) {
    post([this, bulk] { m_workers->drive(bulk); });
}

void Backstage::lookUp() {
    post([this] { m_workers->lookUpAsked(); });
}

void Backstage::deliver(const std::vector<DeliveryId>& messages) {
    post([this, messages] { m_workers->deliver(messages); });
}

void Backstage::serve(const QString& address) {
    post([this, address] {
        m_service.reset();
        m_workers->stopServing();
        const auto tell = qScopeGuard([this] { emit serving(m_service ? m_service->endpoint().url() : QString()); });
        if (!address.isEmpty()) {
            m_service = std::make_unique<Service>(*m_ledger, *m_workers, Endpoint::parse(address));
            m_workers->serve();
        }
    });
}

void Backstage::retire() {
    // Behind whatever was asked for before, so that a re-run just decided is still sent.
    post([this] {
        m_workers->windDown();
        emit retired();
    });
}

void Backstage::waitForAll() {
    QThreadPool::globalInstance()->waitForDone();
    qDeleteAll(QCoreApplication::instance()->findChildren<Backstage*>(Qt::FindDirectChildrenOnly));
}

} // namespace oncebook::console
