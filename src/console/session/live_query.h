#pragma once

#include "ledger/async_ledger.h"

#include <QElapsedTimer>
#include <QTimer>

namespace oncebook::console {

/// Slow questions rest this many times as long as they took, so that keeping up never takes over the machine.
constexpr int restAfterQuery = 3;

/// A question whose answer is on show. The newest wins: an older one is cancelled, and its answer dropped.
template <class Request>
class LiveQuery : public QObject {
public:
    LiveQuery(AsyncLedger& ledger, AsyncLedger::OnResult<Request> onResult, AsyncLedger::OnFailure onFailure)
        : m_ledger(ledger), m_onResult(std::move(onResult)), m_onFailure(std::move(onFailure)) {
        m_rest.setSingleShot(true);
        connect(&m_rest, &QTimer::timeout, this, [this] {
            if (m_wanted) {
                run();
            }
        });
    }
    ~LiveQuery() override { cancel(); }
    Q_DISABLE_COPY_MOVE(LiveQuery)

    /// Sets the question, for the next refresh to ask.
    void prepare(Request request) {
        cancel();
        m_request = std::move(request);
    }

    void ask(Request request) {
        prepare(std::move(request));
        run();
    }

    /// Asks the same again, once the last asking is over.
    void refresh() {
        m_wanted = true;
        if (!m_running && !m_rest.isActive()) {
            run();
        }
    }

    void cancel() {
        if (const std::shared_ptr<Operation> operation = m_operation.lock()) {
            operation->cancelled = true;
        }
        ++m_generation;
        m_request.reset();
        m_running = false;
        m_rest.stop();
    }

private:
    void run() {
        m_wanted = false;
        if (!m_request) {
            return;
        }
        m_running = true;
        m_took.start();
        const auto deliverTo = [this, generation = m_generation](const auto& handler) {
            return [this, generation, &handler](auto&& answer) {
                if (generation == m_generation) {
                    m_running = false;
                    m_rest.start(std::min(Duration(m_took.elapsed() * restAfterQuery),
                                          std::is_same_v<std::decay_t<decltype(answer)>, Failure> ? Duration(1s)
                                                                                                  : Duration::max()));
                    handler(std::forward<decltype(answer)>(answer));
                }
            };
        };
        m_operation = m_ledger.ask(*m_request, this, deliverTo(m_onResult), deliverTo(m_onFailure));
    }

    AsyncLedger& m_ledger;
    AsyncLedger::OnResult<Request> m_onResult;
    AsyncLedger::OnFailure m_onFailure;
    std::optional<Request> m_request;
    std::weak_ptr<Operation> m_operation;
    quint64 m_generation = 0;
    bool m_running = false;
    bool m_wanted = false;
    QElapsedTimer m_took;
    QTimer m_rest;
};

} // namespace oncebook::console
