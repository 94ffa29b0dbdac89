#include "net/http_call.h"

#include "core/limits.h"
#include "net/http_exchange.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

namespace oncebook {

namespace {

/// Each call has a thread, and none queues behind another. Those who call have limits of their own.
QThreadPool& callThreads() {
    static QThreadPool pool;
    pool.setMaxThreadCount(std::numeric_limits<int>::max());
    return pool;
}

TargetReply perform(const HttpCall& call, std::function<bool()> isCancelled) {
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
    // A handle keeps the system's certificates, which take longer to read than a nearby call does.
    static thread_local Curl curl;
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
    callThreads().start([call, promise] {
        promise->addResult(perform(call, [&promise] { return promise->isCanceled(); }));
        promise->finish();
    });
}

} // namespace oncebook
