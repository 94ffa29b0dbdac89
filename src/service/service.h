#pragma once

#include "service/api.h"

namespace oncebook {

constexpr const char* defaultListenAddress = "127.0.0.1:7411";

/// The API on a port. Make it and destroy it on the workers' thread.
class Service {
public:
    Service(Ledger& ledger, Workers& workers, const Endpoint& endpoint, HttpLimits limits = {});
    /// For a handler of one's own around the API.
    Service(const Endpoint& endpoint, HttpServer::HandlerFactory handlers);
    /// Runs this thread's event loop until the requests under way are answered, since a send needs the workers.
    ~Service();
    Q_DISABLE_COPY_MOVE(Service)

    [[nodiscard]] Endpoint endpoint() const { return m_server->endpoint(); }

private:
    std::unique_ptr<HttpServer> m_server;
};

} // namespace oncebook
