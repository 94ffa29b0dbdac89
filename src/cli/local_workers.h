#pragma once

#include "cli/command.h"
#include "cli/stop_signals.h"
#include "scenarios/pretend_supplier.h"
#include "workers/workers.h"

namespace oncebook::cli {

/// The workers of a command that sends. A stop signal lets the sends under way finish.
class LocalWorkers : public Workers {
public:
    explicit LocalWorkers(Invocation& invocation)
        : Workers(invocation.ledger()), m_supplier(startSupplierIfDemo(invocation.ledger(), invocation.location())),
          m_signals([this](int) {
              windDown();
              if (onStop) {
                  onStop();
              }
          }) {
        connect(this, &Workers::failed, this, [this](const QString& message) {
            complain(message);
            m_failed = true;
        });
    }

    [[nodiscard]] Exit exitCode() const { return m_failed ? Exit::Error : Exit::Ok; }

    std::function<void()> onStop;

private:
    std::unique_ptr<HttpServer> m_supplier;
    StopSignals m_signals;
    bool m_failed = false;
};

/// With no worker running, a handoff that nobody claimed would otherwise still be shown as waiting.
inline void lapseHandoffs(Ledger& ledger) {
    if (const DueWork due = ledger.isRemote() ? DueWork() : ledger.call(FindDueWork{}); !due.lapsedHandoffs.empty()) {
        ledger.call(LapseHandoffs{due.lapsedHandoffs});
    }
}

/// With no worker running, nothing else would look for them.
inline void detectDuplicates(Ledger& ledger) {
    while (!ledger.isRemote() && !ledger.call(DetectDuplicates{.mostEvents = 50'000}).caughtUp) {
    }
}

/// With no worker running, the search index would keep fragments of what was erased.
inline void finishErasing(Ledger& ledger) {
    while (!ledger.isRemote() && ledger.call(FindDueWork{}).purge) {
        ledger.call(IndexText{});
    }
}

} // namespace oncebook::cli
