#include "net/http_call.h"

#include "core/limits.h"

#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>

namespace oncebook {

namespace {

/// Qt resends any request whose reply was lost, POST included, but must rewind the body to do so. This one will not.
class OneWayBody : public QIODevice {
public:
    OneWayBody(QByteArray bytes, QObject* parent) : QIODevice(parent), m_bytes(std::move(bytes)) {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 bytesAvailable() const override { return m_bytes.size() - m_sent; }
    bool reset() override {
        m_rewindRefused = true;
        return false;
    }

    /// Whether Qt ever got as far as a connection.
    [[nodiscard]] bool wasUsed() const { return m_sent > 0 || m_rewindRefused; }

protected:
    qint64 readData(char* data, qint64 most) override {
        const qint64 length = std::min(most, bytesAvailable());
        std::copy_n(m_bytes.constData() + m_sent, length, data);
        m_sent += length;
        return length > 0 ? length : -1;
    }
    qint64 writeData(const char* /*data*/, qint64 /*length*/) override { return -1; }

private:
    QByteArray m_bytes;
    qint64 m_sent = 0;
    bool m_rewindRefused = false;
};

QNetworkRequest guardedRequest(const HttpCall& call) {
    QNetworkRequest request(call.url);
    request.setHeader(QNetworkRequest::UserAgentHeader, "Oncebook/" ONCEBOOK_VERSION);
    for (const auto& [name, value] : call.headers) {
        request.setRawHeader(name, value);
    }
    // Without both of these Qt copies the body, and rewinds its copy.
    request.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
    request.setHeader(QNetworkRequest::ContentLengthHeader, call.body.size());
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    // A connection that the other side closed while it was idle would make the next outcome unknown for no reason.
    request.setRawHeader("Connection", "close");
    request.setAttribute(QNetworkRequest::ConnectionCacheExpiryTimeoutSecondsAttribute, 0);
    request.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    return request;
}

/// Making a manager starts a thread, which takes longer than a nearby call does. So the object at the top of a
/// caller's family keeps those that are idle. Each serves one call at a time, and none ever queues behind another.
QObject* keeperOf(QObject* caller) {
    return caller->parent() == nullptr ? caller : keeperOf(caller->parent());
}

QNetworkAccessManager* borrowManager(QObject* call) {
    auto* manager = keeperOf(call)->findChild<QNetworkAccessManager*>({}, Qt::FindDirectChildrenOnly);
    if (manager == nullptr) {
        manager = new QNetworkAccessManager;
        // A proxy may repeat a request by itself.
        manager->setProxy(QNetworkProxy::NoProxy);
    }
    manager->setParent(call);
    return manager;
}

void returnManager(QNetworkAccessManager* manager) {
    constexpr qsizetype idleKept = 16;
    QObject* keeper = keeperOf(manager);
    if (keeper->findChildren<QNetworkAccessManager*>(Qt::FindDirectChildrenOnly).size() < idleKept) {
        manager->setParent(keeper);
    }
}

class SingleCall : public QObject {
public:
    SingleCall(const HttpCall& call, QObject* parent, ReplyHandler done)
        : QObject(parent), m_done(std::move(done)), m_network(borrowManager(this)),
          m_body(new OneWayBody(call.body, this)),
          m_reply(m_network->sendCustomRequest(guardedRequest(call), call.method, m_body)) {
        connect(m_reply, &QNetworkReply::readyRead, this, [this] { keepBody(); });
        connect(m_reply, &QNetworkReply::finished, this, [this] { finish(); });
        QTimer::singleShot(call.timeout, Qt::PreciseTimer, this, [this] {
            m_timedOut = true;
            m_reply->abort();
        });
    }

private:
    void keepBody() {
        m_received += m_reply->readAll().left(std::max(qsizetype{0}, limits::replyBytes + 1 - m_received.size()));
    }

    [[nodiscard]] bool neverConnected() const {
        const QNetworkReply::NetworkError error = m_reply->error();
        return !m_body->wasUsed()
               && (error == QNetworkReply::ConnectionRefusedError || error == QNetworkReply::HostNotFoundError
                   || error == QNetworkReply::SslHandshakeFailedError);
    }

    void finish() {
        disconnect(m_reply, nullptr, this, nullptr);
        TargetReply reply{.code = m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(),
                          .body = m_received};
        // Errors below this one are the connection's; those from it on restate the status.
        const bool connectionHeld = m_reply->error() == QNetworkReply::NoError
                                    || m_reply->error() >= QNetworkReply::ProxyAuthenticationRequiredError;
        // Qt wants to resend after these two redirects, and sometimes after a body that broke off.
        const bool brokeOff =
            m_reply->error() == QNetworkReply::ContentReSendError && reply.code != 307 && reply.code != 308;
        if (m_timedOut) {
            reply.answer = Answer::TimedOut;
            reply.error = "timed out";
        } else if (reply.code >= 200 && connectionHeld && !brokeOff
                   && m_reply->error() != QNetworkReply::ProtocolFailure) {
            reply.answer = Answer::Status;
            for (const auto& [name, value] : m_reply->rawHeaderPairs()) {
                reply.headers.push_back({QString::fromLatin1(name.toLower()), QString::fromLatin1(value)});
            }
        } else {
            reply.answer = neverConnected() ? Answer::NeverReached : Answer::Broken;
            // The name of the error, since its text can quote the address.
            reply.error = m_reply->error() == QNetworkReply::ContentReSendError
                              ? "connection closed or redirected"
                              : QVariant::fromValue(m_reply->error()).toString();
        }
        // Only after a clean end, when nothing of this call can still be on its way.
        if (reply.answer == Answer::Status) {
            m_reply->setParent(m_body);
            returnManager(m_network);
        }
        deleteLater();
        m_done(reply);
    }

    ReplyHandler m_done;
    QNetworkAccessManager* m_network;
    OneWayBody* m_body;
    QNetworkReply* m_reply;
    QByteArray m_received;
    bool m_timedOut = false;
};

} // namespace

void callOnce(const HttpCall& call, QObject* parent, ReplyHandler done) {
    new SingleCall(call, parent, std::move(done));
}

} // namespace oncebook
