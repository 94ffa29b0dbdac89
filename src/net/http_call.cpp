#include "net/http_call.h"

#include "core/limits.h"
#include "net/curl_pool.h"
#include "net/http_exchange.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

namespace oncebook {

namespace {

/// Each call has a thread, and none queues behind another. Those who call have limits of their own.
struct Callers {
    CurlPool handles;
    QThreadPool threads;
};

/// It ends with the application, since OpenSSL is gone by the time that statics do.
Callers& callers() {
    static std::optional<Callers> shared;
    static std::once_flag once;
    std::call_once(once, [] {
        shared.emplace().threads.setMaxThreadCount(std::numeric_limits<int>::max());
        qAddPostRoutine([] { shared.reset(); });
    });
    return shared.value(); // NOLINT(bugprone-unchecked-optional-access): nothing calls once the application has ended
}

TargetReply perform(Curl& curl, const HttpCall& call, std::function<bool()> isCancelled) {
    HttpExchange exchange{.method = call.method,
                          .body = call.body,
                          .timeout = call.timeout,
                          .mostKept = limits::replyBytes + 1,
                          .isCancelled = std::move(isCancelled)};
    for (auto [name, value] : call.headers) {
        value.replace('\r', ' ').replace('\n', ' ').replace('\0', ' ');
        exchange.headers << (value.trimmed().isEmpty() ? name + ';' : name + ": " + value);
    }
    exchange.headers << "Connection: close";

    curl.begin(call.url.toEncoded(), "http,https", {});
    curl.set(CURLOPT_FORBID_REUSE, 1L);
    return exchange.runOn(curl);
}

class CallWatcher : public QFutureWatcher<TargetReply> {
public:
    using QFutureWatcher::QFutureWatcher;
    ~CallWatcher() override { cancel(); }
    Q_DISABLE_COPY_MOVE(CallWatcher)
};

} // namespace

void callOnce(const HttpCall& call, QObject* parent, ReplyHandler done) {
    auto* watcher = new CallWatcher(parent);
    QObject::connect(watcher, &CallWatcher::finished, watcher, [watcher, done = std::move(done)] {
        watcher->deleteLater();
        done(watcher->result());
    });
    const auto promise = std::make_shared<QPromise<TargetReply>>();
    promise->start();
    watcher->setFuture(promise->future());
    callers().threads.start([call, promise, &handles = callers().handles] {
        const auto isCancelled = [&promise] { return promise->isCanceled(); };
        promise->addResult(handles.lendTo([&](Curl& curl) { return perform(curl, call, isCancelled); }));
        promise->finish();
    });
}

} // namespace oncebook
