#pragma once

#include "service/endpoint.h"
#include "service/http_message.h"

namespace oncebook {

struct HttpLimits {
    qsizetype bodyBytes = qsizetype{16} * 1024 * 1024;
    quint32 headerBytes = 16 * 1024;
    int connections = 512;
    /// For the head of the next request, and for the client to take a reply.
    Duration idle = 60s;
    Duration bodyTime = 30s;
};

/// Answers the requests of one connection, one at a time. Its callbacks may be called from any thread.
class HttpHandler {
public:
    /// The reply is built on the server's thread, so that the ledger's is not kept from its next commit.
    using Respond = std::function<void(std::function<HttpResponse()>)>;
    using Admit = std::function<void(std::optional<HttpResponse> refusal)>;

    HttpHandler() = default;
    virtual ~HttpHandler() = default;
    Q_DISABLE_COPY_MOVE(HttpHandler)

    /// Sees a request before its body is read, so that a stranger cannot make the server hold one.
    virtual void admit(const HttpRequest& /*head*/, const Admit& admit) { admit(std::nullopt); }
    /// For the request just admitted, if it is to be lower than the server's.
    [[nodiscard]] virtual std::optional<qsizetype> bodyLimit() const { return std::nullopt; }
    virtual void handle(const HttpRequest& request, const Respond& respond) = 0;
};

/// HTTP/1.1 on a thread of its own, within limits.
class HttpServer {
public:
    using HandlerFactory = std::function<std::unique_ptr<HttpHandler>()>;

    /// Is listening on return, or throws a Failure that says why not.
    HttpServer(const Endpoint& endpoint, HandlerFactory handlers, HttpLimits limits = {});
    /// Takes no more requests, and answers those that it is working on.
    ~HttpServer();
    Q_DISABLE_COPY_MOVE(HttpServer)

    [[nodiscard]] Endpoint endpoint() const;

private:
    class Listener;
    class Session;
    std::unique_ptr<Listener> m_listener;
};

} // namespace oncebook
