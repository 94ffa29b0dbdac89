#include "ledger/remote_ledger.h"

#include "ledger/public_requests.h"
#include "net/service_client.h"

#include <QDeadlineTimer>
#include <QThreadPool>

#include <thread>
#include <typeindex>

namespace oncebook {

namespace {

constexpr int callsAtOnce = 8;
/// Longer than a service waits for the ledger's lock.
constexpr Duration longestWrite = 45s;
constexpr Duration longestRead = 2min;
constexpr Duration resendsFor = 30s;
/// A console learns from this request that its service has gone.
constexpr Duration longestChangePoll = 5s;

struct Wire {
    ServiceCall (*encode)(const Operation&) = nullptr;
    void (*decode)(Operation&, const QByteArray&) = nullptr;
};

void nameClaims(ClaimKey& claim) {
    claim.requestId = claim.requestId.isEmpty() ? randomId() : claim.requestId;
}

void nameClaims(ClaimKeys& batch) {
    for (ClaimKey& each : batch.claims) {
        nameClaims(each);
    }
}

template <class Request>
ServiceCall encodeRequest(const Operation& operation) {
    Request request = dynamic_cast<const OperationOf<Request>&>(operation).request();
    constexpr bool reads = Request::route.effect == Effect::Reads;
    // Always a body, since a filter can be longer than an address may be.
    HttpExchange call{.headers = {"Content-Type: application/json",
                                  "Oncebook-Language: " + QByteArray(nameOf(currentLanguage()).data())}};
    if (Request::route.method == Method::Get) {
        call.headers << "X-HTTP-Method-Override: GET";
    }
    if constexpr (requires { nameClaims(request); }) {
        nameClaims(request);
    }
    call.isRepeatable = reads || requires { Request::actsOnce; };
    // These read the whole ledger.
    if (!std::is_same_v<Request, StageBackup> && !std::is_same_v<Request, VerifyLedger>) {
        call.timeout = reads ? longestRead : longestWrite;
    }
    if (std::is_same_v<Request, ReadChanges> || std::is_same_v<Request, WhoAmI>) {
        call.timeout = longestChangePoll;
    }
    call.body = toJson(request);
    return {Request::route.path, call};
}

template <class Request>
void decodeResult(Operation& operation, const QByteArray& body) {
    const ReadingReply lenient;
    dynamic_cast<OperationOf<Request>&>(operation).setResult(fromJson<typename Request::Result>(QByteArrayView(body)));
}

const std::map<std::type_index, Wire>& wires() {
    static const std::map<std::type_index, Wire> all = [] {
        std::map<std::type_index, Wire> found;
        forEachPublicRequest([&found]<class Request>(std::type_identity<Request>, const char*, const QList<int>& = {}) {
            found[typeid(OperationOf<Request>)] = {encodeRequest<Request>, decodeResult<Request>};
        });
        return found;
    }();
    return all;
}

bool hasType(const TargetReply& reply, const char* type) {
    return reply.answer == Answer::Status && Message{.headers = reply.headers}.header("content-type").startsWith(type);
}

class RemoteLedger : public Ledger {
public:
    RemoteLedger(const QString& url, const Credentials& credentials)
        : m_url(url), m_hasToken(!credentials.token.isEmpty()), m_client(url, credentials.token, credentials.caFile) {
        m_reads.setMaxThreadCount(callsAtOnce);
        m_urgent.setMaxThreadCount(callsAtOnce);
    }
    /// Writes under way are seen through, but not sent again.
    ~RemoteLedger() override {
        m_closing = true;
        m_reads.waitForDone();
        m_urgent.waitForDone();
    }
    Q_DISABLE_COPY_MOVE(RemoteLedger)

    [[nodiscard]] bool isRemote() const override { return true; }
    void execute(std::shared_ptr<Operation> operation) override {
        const bool isPoll = dynamic_cast<OperationOf<ReadChanges>*>(operation.get()) != nullptr;
        (operation->route.effect == Effect::Reads && !isPoll ? m_reads : m_urgent)
            .start([this, operation = std::move(operation)] {
                std::optional<Failure> failure;
                try {
                    carryOut(*operation);
                } catch (const Failure& caught) {
                    failure = caught;
                }
                operation->finish(failure);
            });
    }

private:
    void carryOut(Operation& operation) {
        const auto wire = wires().find(typeid(operation));
        if (wire == wires().end()) {
            throw badRequest(
                Text::tr("This runs only where the ledger's file or database is open, and %1 is a service.")
                    .arg(m_url));
        }
        if (!m_hasToken) {
            throw Failure(Problem::Unauthorized,
                          Text::tr("%1 needs a token. ONCEBOOK_TOKEN is not set, and the keychain has none or cannot "
                                   "be reached. “oncebook login” keeps one there.")
                              .arg(m_url));
        }
        const bool reads = operation.route.effect == Effect::Reads;
        ServiceCall call = wire->second.encode(operation);
        call.exchange.isCancelled = [&] { return reads && (operation.cancelled || m_closing); };
        bool mayHaveActed = false;
        const QDeadlineTimer deadline(resendsFor);
        for (Duration pause = 50ms; !call.exchange.isCancelled(); pause = std::min<Duration>(pause * 2, 1s)) {
            const TargetReply reply = m_client.post(call);
            if (hasType(reply, "application/json")
                && !Message{.headers = reply.headers}.header("oncebook-version").isEmpty()) {
                wire->second.decode(operation, reply.body);
                return;
            }
            const bool isRefusal = reply.answer == Answer::Status && reply.code < 500;
            mayHaveActed = mayHaveActed || (!reads && leavesDoubt(reply));
            if (!call.exchange.isCancelled()
                && (isRefusal || !mayHaveActed || !call.exchange.isRepeatable || deadline.hasExpired() || m_closing)) {
                throw failureOfReply(m_url, reply, mayHaveActed);
            }
            std::this_thread::sleep_for(reads ? Duration() : pause);
        }
        throw Failure(Problem::Cancelled, Text::tr("The request was cancelled."));
    }

    QString m_url;
    bool m_hasToken;
    ServiceClient m_client;
    std::atomic<bool> m_closing = false;
    QThreadPool m_reads;
    QThreadPool m_urgent; ///< for writes and the poll, which slow reads must not hold up
};

struct ProblemReply {
    static constexpr bool isForeign = true;
    QString type;
    QString detail;

    static void form(auto& self, auto&& field) {
        field("type", self.type);
        field("detail", self.detail);
    }
};

} // namespace

bool leavesDoubt(const TargetReply& reply) {
    const bool isRefusal = reply.answer == Answer::Status && reply.code >= 300 && reply.code < 500;
    return reply.answer != Answer::NeverReached && !isRefusal && !hasType(reply, "application/problem+json");
}

Failure failureOfReply(const QString& url, const TargetReply& reply, bool mayHaveActed) {
    const QString doubt =
        mayHaveActed ? u' ' + Text::tr("The request may have been carried out. Look before you repeat it.") : QString();
    if (hasType(reply, "application/problem+json")) {
        const auto problem = fromJson<ProblemReply>(QByteArrayView(reply.body));
        return {enumNamed<Problem>(problem.type.section(u':', -1)).value_or(Problem::Storage), problem.detail + doubt};
    }
    const QString cause = reply.answer == Answer::Status ? QString("HTTP %1").arg(reply.code) : reply.error;
    const QString advice = cause.contains("certificate problem")
                               ? u' ' + Text::tr("If it has a private authority, give that authority's file.")
                               : QString();
    return {Problem::Unreachable, Text::tr("The service at %1 did not answer: %2.").arg(url, cause) + advice + doubt};
}

std::unique_ptr<Ledger> openRemoteLedger(const QString& url, const Credentials& credentials) {
    return std::make_unique<RemoteLedger>(url, credentials);
}

} // namespace oncebook
