#include "service/service.h"

#include <QEventLoop>
#include <QThread>

namespace oncebook {

Service::Service(Ledger& ledger, Workers& workers, const Endpoint& endpoint, HttpLimits limits)
    : m_server(std::make_unique<HttpServer>(
          endpoint, [&ledger, &workers] { return std::make_unique<Api>(ledger, workers); }, limits)) {}

Service::Service(const Endpoint& endpoint, HttpServer::HandlerFactory handlers)
    : m_server(std::make_unique<HttpServer>(endpoint, std::move(handlers))) {}

Service::~Service() {
    const std::unique_ptr<QThread> closing(QThread::create([this] { m_server.reset(); }));
    QEventLoop untilClosed;
    QObject::connect(closing.get(), &QThread::finished, &untilClosed, &QEventLoop::quit);
    closing->start();
    untilClosed.exec();
    closing->wait();
}

} // namespace oncebook
