#include "service/http_server.h"

#include "platform/this_process.h"
#include "service/link.h"
#include "store/eager_wait.h"

#include <QFileInfo>
#include <QOperatingSystemVersion>

#include <boost/asio/dispatch.hpp>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>

#include <set>
#include <thread>

namespace oncebook {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Tcp = asio::ip::tcp;
using Socket = Link::Socket;
using ErrorCode = boost::system::error_code;
using SteadyClock = std::chrono::steady_clock;

namespace {

/// Closing with unread bytes resets the connection, which can destroy a refusal before the client reads it.
constexpr Duration lingerTime = 2s;
constexpr size_t readChunk = size_t{64} * 1024;
constexpr Duration sweepInterval = 100ms;
/// Beyond the limit, this many more connections are still told why they are refused.
constexpr size_t refusedAtOnce = 128;

QByteArray bytesOf(boost::beast::string_view text) {
    return {text.data(), static_cast<qsizetype>(text.size())};
}

QByteArray serialize(const HttpResponse& response, bool keepAlive, bool withBody) {
    QByteArray out;
    out.reserve(response.body.size() + 256);
    out.append("HTTP/1.1 ").append(QByteArray::number(response.status)).append(' ');
    out.append(bytesOf(http::obsolete_reason(static_cast<http::status>(response.status))));
    if (!response.contentType.isEmpty()) {
        out.append("\r\nContent-Type: ").append(response.contentType);
    }
    out.append("\r\nContent-Length: ").append(QByteArray::number(response.body.size()));
    out.append("\r\nCache-Control: no-store\r\nX-Content-Type-Options: nosniff");
    for (const auto& [name, value] : response.headers) {
        out.append("\r\n").append(name).append(": ").append(value);
    }
    out.append(keepAlive ? "\r\nConnection: keep-alive\r\n\r\n" : "\r\nConnection: close\r\n\r\n");
    return withBody ? out.append(response.body) : out;
}

std::unique_ptr<asio::ssl::context> tlsContextFor(const std::optional<TlsFiles>& files) {
    if (!files) {
        return nullptr;
    }
    auto context = std::make_unique<asio::ssl::context>(asio::ssl::context::tls_server);
    SSL_CTX_set_min_proto_version(context->native_handle(), TLS1_2_VERSION);
    // A key with a passphrase is refused, rather than asked about on a terminal that a service lacks.
    context->set_password_callback([](size_t, asio::ssl::context::password_purpose) { return std::string(); });
    const auto check = [](ErrorCode error, const QString& file) {
        if (error) {
            const QString cause = QFileInfo(file).isReadable() ? QString::fromStdString(error.message())
                                                               : Text::tr("It is missing, or cannot be read.");
            throw badRequest(Text::tr("Cannot read %1: %2").arg(file, cause));
        }
    };
    ErrorCode error;
    check(context->use_certificate_chain_file(files->certificate.toStdString(), error), files->certificate);
    check(context->use_private_key_file(files->key.toStdString(), asio::ssl::context::pem, error), files->key);
    if (SSL_CTX_check_private_key(context->native_handle()) != 1) {
        throw badRequest(Text::tr("The key in %1 is not that of the certificate.").arg(files->key));
    }
    return context;
}

/// Elsewhere it lets a service restart at once. On Windows it would let a second one take the port.
constexpr bool reusesAddress = QOperatingSystemVersion::currentType() != QOperatingSystemVersion::Windows;

} // namespace

class HttpServer::Listener {
public:
    Listener(const Endpoint& endpoint, HandlerFactory handlers, HttpLimits limits);
    ~Listener();
    Q_DISABLE_COPY_MOVE(Listener)

private:
    friend class HttpServer;

    void accept();
    void sweep();

    HandlerFactory m_handlers;
    HttpLimits m_limits;
    Endpoint m_endpoint;
    std::unique_ptr<asio::ssl::context> m_tls;
    std::set<Session*> m_sessions;
    bool m_stopping = false;
    asio::io_context m_io{1};
    Tcp::acceptor m_acceptor{m_io};
    asio::steady_timer m_sweeper{m_io};
    std::thread m_thread;
};

class HttpServer::Session : public std::enable_shared_from_this<Session> {
public:
    Session(Listener& listener, Socket socket)
        : m_listener(listener), m_limits(listener.m_limits), m_link(std::move(socket), listener.m_tls.get()),
          m_handler(listener.m_handlers()) {
        m_listener.m_sessions.insert(this);
    }
    ~Session() { m_listener.m_sessions.erase(this); }
    Q_DISABLE_COPY_MOVE(Session)

    /// With a refusal, it says that and closes.
    void start(const std::optional<HttpResponse>& refusal) {
        enter(Phase::Reading, std::min<Duration>(m_limits.idle, 10s));
        m_link.open([self = shared_from_this(), refusal] { refusal ? self->refuse(*refusal) : self->readHead(); });
    }

    void readHead() {
        m_parser = std::make_unique<http::request_parser<http::string_body>>();
        m_bodyLimit = m_limits.bodyBytes;
        m_parser->header_limit(m_limits.headerBytes);
        m_parser->body_limit(static_cast<std::uint64_t>(m_limits.bodyBytes));
        enter(Phase::Reading, m_limits.idle);
        http::async_read_header(m_link, m_buffer, *m_parser,
                                [self = shared_from_this()](ErrorCode error, size_t) { self->onHead(error); });
    }

    void refuse(const HttpResponse& response) { write(response, false); }

    /// One timer for all connections costs less than one for each read and write.
    void checkDeadline(SteadyClock::time_point now) {
        if (m_phase != Phase::Handling && (now > m_deadline || (m_listener.m_stopping && m_phase == Phase::Reading))) {
            m_expired = true;
            ErrorCode ignored;
            ignored = m_link.socket().cancel(ignored);
        }
    }

private:
    enum class Phase { Reading, Handling, Writing };

    void enter(Phase phase, Duration time) {
        m_phase = phase;
        m_expired = false;
        m_deadline = SteadyClock::now() + (m_listener.m_stopping ? std::min(time, lingerTime) : time);
    }

    /// Gives a handler a callback for any thread, which brings this session back to the server's and lets go of it
    /// there.
    template <class Value>
    std::function<void(Value)> resumeWith(void (Session::*next)(const Value&)) {
        m_phase = Phase::Handling;
        m_keptAlive = shared_from_this();
        return [this, next, work = asio::make_work_guard(m_listener.m_io)](Value value) {
            // Each turn in the queue would put the request behind all other connections.
            asio::dispatch(work.get_executor(), [this, next, value = std::move(value)] {
                (std::exchange(m_keptAlive, {}).get()->*next)(value);
            });
        };
    }

    void onHead(ErrorCode error) {
        if (error) {
            onReadError(error);
            return;
        }
        const auto& head = m_parser->get();
        const QByteArray target = bytesOf(head.target());
        const qsizetype mark = target.indexOf('?');
        m_request = {.method = bytesOf(head.method_string()),
                     .path = target.left(mark < 0 ? target.size() : mark),
                     .query = mark < 0 ? QByteArray() : target.mid(mark + 1)};
        for (const auto& field : head) {
            m_request.headers.emplace_back(bytesOf(field.name_string()).toLower(), bytesOf(field.value()));
        }
        m_handler->admit(m_request, resumeWith<std::optional<HttpResponse>>(&Session::onAdmission));
    }

    void onAdmission(const std::optional<HttpResponse>& refusal) {
        if (refusal) {
            write(*refusal, m_parser->is_done() && m_parser->keep_alive());
            return;
        }
        m_bodyLimit = std::min(m_limits.bodyBytes, m_handler->bodyLimit().value_or(m_limits.bodyBytes));
        if (std::cmp_greater(m_parser->content_length().value_or(0), m_bodyLimit)) {
            onReadError(http::error::body_limit);
            return;
        }
        m_parser->body_limit(static_cast<std::uint64_t>(m_bodyLimit));
        enter(Phase::Reading, m_limits.bodyTime);
        if (m_request.header("expect").toLower() == "100-continue") {
            m_out = "HTTP/1.1 100 Continue\r\n\r\n";
            send([this] { readBody(); });
        } else {
            readBody();
        }
    }

    void readBody() {
        // Beast reads no more at a time than its buffer has room for, which starts at 512 bytes.
        m_buffer.reserve(std::min<size_t>(m_parser->content_length().value_or(readChunk), readChunk));
        // A small body has come with its head.
        ErrorCode error;
        if (!m_parser->is_done() && m_buffer.size() > 0 && !m_parser->chunked()) {
            m_buffer.consume(m_parser->put(m_buffer.data(), error));
        }
        if (error || m_parser->is_done()) {
            onBody(error);
        } else {
            http::async_read(m_link, m_buffer, *m_parser,
                             [self = shared_from_this()](ErrorCode failed, size_t) { self->onBody(failed); });
        }
    }

    void onBody(ErrorCode error) {
        if (error) {
            onReadError(error);
            return;
        }
        m_request.body = bytesOf(std::exchange(m_parser->get().body(), {}));
        m_handler->handle(m_request, resumeWith<std::function<HttpResponse()>>(&Session::onResponse));
    }

    void onResponse(const std::function<HttpResponse()>& build) { write(build(), m_parser->keep_alive()); }

    void onReadError(ErrorCode error) {
        if (error == http::error::body_limit) {
            refuse(problemResponse(
                {Problem::TooLarge, Text::tr("The body is larger than the limit of %1 bytes.").arg(m_bodyLimit)}));
        } else if (error == http::error::header_limit) {
            refuse(problemResponse(431, "headers_too_large",
                                   Text::tr("The request line and headers are larger than the limit of %1 bytes.")
                                       .arg(m_limits.headerBytes)));
        } else if (m_expired && m_parser->got_some() && !m_listener.m_stopping) {
            refuse(problemResponse(408, "too_slow", Text::tr("The request did not arrive in time.")));
        } else if (error != http::error::end_of_stream
                   && error.category() == make_error_code(http::error::bad_method).category()) {
            refuse(problemResponse(
                badRequest(Text::tr("This is not valid HTTP: %1.").arg(QString::fromStdString(error.message())))));
        }
    }

    void write(const HttpResponse& response, bool keepAlive) {
        if (response.hangsUp) {
            return;
        }
        keepAlive = keepAlive && !m_listener.m_stopping;
        m_out = serialize(response, keepAlive, m_request.method != "HEAD");
        m_request = {};
        enter(Phase::Writing, m_limits.idle);
        send([this, keepAlive] {
            m_out = {};
            if (keepAlive) {
                readHead();
                return;
            }
            ErrorCode ignored;
            ignored = m_link.socket().shutdown(Socket::shutdown_send, ignored);
            enter(Phase::Writing, lingerTime);
            discardInput();
        });
    }

    void send(std::function<void()> next) {
        asio::async_write(m_link, asio::buffer(m_out.constData(), m_out.size()),
                          [self = shared_from_this(), next = std::move(next)](ErrorCode error, size_t) {
                              if (!error) {
                                  next();
                              }
                          });
    }

    void discardInput() {
        m_buffer.clear();
        m_link.socket().async_read_some(m_buffer.prepare(readChunk),
                                        [self = shared_from_this()](ErrorCode error, size_t) {
                                            if (!error && !self->m_expired) {
                                                self->discardInput();
                                            }
                                        });
    }

    Listener& m_listener;
    const HttpLimits& m_limits;
    Link m_link;
    std::unique_ptr<HttpHandler> m_handler;
    boost::beast::flat_buffer m_buffer;
    std::unique_ptr<http::request_parser<http::string_body>> m_parser;
    HttpRequest m_request;
    QByteArray m_out;
    qsizetype m_bodyLimit = 0;
    Phase m_phase = Phase::Reading;
    SteadyClock::time_point m_deadline;
    bool m_expired = false;
    std::shared_ptr<Session> m_keptAlive;
};

HttpServer::Listener::Listener(const Endpoint& endpoint, HandlerFactory handlers, HttpLimits limits)
    : m_handlers(std::move(handlers)), m_limits(limits), m_endpoint(endpoint), m_tls(tlsContextFor(endpoint.tls)) {
    try {
        m_acceptor =
            Tcp::acceptor(m_io, {asio::ip::make_address(endpoint.address.toStdString()), endpoint.port}, reusesAddress);
    } catch (const boost::system::system_error& error) {
        throw Failure(
            Problem::Conflict,
            Text::tr("Cannot listen at %1: %2").arg(endpoint.url(), QString::fromStdString(error.code().message())));
    }
    keepFromChildren(m_acceptor.native_handle());
    m_endpoint.port = m_acceptor.local_endpoint().port();
    accept();
    sweep();
    m_thread = std::thread([this] {
        for (EagerWait eager; !m_io.stopped();) {
            eager.wait([this] { return m_io.poll() > 0; }, [this] { m_io.run_one(); });
        }
    });
}

// NOLINTNEXTLINE(bugprone-exception-escape): a thread that cannot be stopped must end the process
HttpServer::Listener::~Listener() {
    asio::post(m_io, [this] {
        m_stopping = true;
        m_acceptor.close();
    });
    m_thread.join();
}

void HttpServer::Listener::accept() {
    m_acceptor.async_accept(m_io.get_executor(), [this](ErrorCode error, Socket socket) {
        if (m_stopping) {
            return;
        }
        accept();
        const size_t open = m_sessions.size();
        if (error || open >= m_limits.connections + refusedAtOnce) {
            return;
        }
        keepFromChildren(socket.native_handle());
        error = socket.set_option(Tcp::no_delay(true), error);
        const auto session = std::make_shared<Session>(*this, std::move(socket));
        if (std::cmp_less(open, m_limits.connections)) {
            session->start(std::nullopt);
        } else {
            session->start(problemResponse(
                503, "too_many_connections",
                Text::tr("The service has reached its limit of %1 connections.").arg(m_limits.connections)));
        }
    });
}

void HttpServer::Listener::sweep() {
    const SteadyClock::time_point now = SteadyClock::now();
    for (Session* session : m_sessions) {
        session->checkDeadline(now);
    }
    if (!m_stopping || !m_sessions.empty()) {
        m_sweeper.expires_after(sweepInterval);
        m_sweeper.async_wait([this](ErrorCode) { sweep(); });
    }
}

HttpServer::HttpServer(const Endpoint& endpoint, HandlerFactory handlers, HttpLimits limits)
    : m_listener(std::make_unique<Listener>(endpoint, std::move(handlers), limits)) {}

HttpServer::~HttpServer() = default;

Endpoint HttpServer::endpoint() const {
    return m_listener->m_endpoint;
}

} // namespace oncebook
