#pragma once

#include "console/session/backstage.h"
#include "console/session/live_query.h"
#include "console/session/notice.h"
#include "ledger/open_ledger.h"
#include "ledger/requests/flows.h"
#include "ledger/requests/summaries.h"

#include <set>

namespace oncebook::console {

/// One open ledger, as the GUI thread sees it: nothing here waits.
class Session : public QObject {
    Q_OBJECT

public:
    Session(const QString& location, LedgerOptions options);
    ~Session() override;
    Q_DISABLE_COPY_MOVE(Session)

    [[nodiscard]] const QString& location() const { return m_location; } ///< without any password
    [[nodiscard]] bool isRemote() const { return m_ledger->isRemote(); }
    /// Why the ledger does not answer. While it does not, what is on show is stale, and it is asked again and again.
    [[nodiscard]] const std::optional<Failure>& outage() const { return m_outage; }
    [[nodiscard]] bool isOpen() const { return m_open; }
    [[nodiscard]] bool isDemo() const { return m_demo; }
    [[nodiscard]] const Actor& actor() const { return m_actor; }
    /// By the ledger's clock, as of the last poll.
    [[nodiscard]] Instant now() const { return m_now; }
    [[nodiscard]] const Summary& summary() const { return m_summary; }
    [[nodiscard]] const std::vector<Flow>& flows() const { return m_flows; }
    [[nodiscard]] const Flow* flow(const QString& name) const;

    AsyncLedger& ledger() { return *m_async; }
    /// For work on another thread, which may outlast this.
    [[nodiscard]] std::shared_ptr<Ledger> sharedLedger() const { return m_ledger; }
    /// Shows a read's failure as a banner, unless it is one of an outage's many.
    AsyncLedger::OnFailure complain();
    /// Asks the ledger to change something. On success, whatever is on show catches up at once.
    template <class Request>
    void change(Request request, const QObject* receiver, AsyncLedger::OnResult<Request> onResult,
                AsyncLedger::OnFailure onFailure = {}) {
        m_async->ask(
            std::move(request), receiver,
            [this, onResult = std::move(onResult)](Request::Result result) {
                m_changes->refresh();
                if (onResult) {
                    onResult(std::move(result));
                }
            },
            onFailure ? std::move(onFailure) : [this](const Failure& failure) { tell(failure); });
    }

    Backstage& backstage() { return *m_backstage; }
    void drive(BulkId bulk);
    [[nodiscard]] bool isDriving(BulkId bulk) const { return m_driven.contains(bulk); }
    [[nodiscard]] const QString& serviceUrl() const { return m_serviceUrl; }

signals:
    void opened();
    void openFailed(const oncebook::Failure& failure);
    /// Something on show may be out of date: any process wrote, or the clock moved an item into a queue.
    void changed();
    void summaryChanged();
    void flowsChanged();
    void outageChanged();
    void notice(const oncebook::console::Notice& notice);

private:
    void open();
    void tell(const Failure& failure);
    void setOutage(const std::optional<Failure>& outage);
    void onChanges(const Changes& changes);
    void onSummary(Summary summary);
    void onFlows(const FlowList& list);

    QString m_location;
    std::shared_ptr<Ledger> m_ledger;
    Backstage* m_backstage;
    std::unique_ptr<AsyncLedger> m_async;
    std::unique_ptr<LiveQuery<ReadChanges>> m_changes;
    std::unique_ptr<LiveQuery<GetSummary>> m_summaryQuery;
    std::unique_ptr<LiveQuery<ListFlows>> m_flowsQuery;
    QTimer m_poll;

    std::optional<Failure> m_outage;
    bool m_open = false;
    bool m_demo = false;
    Actor m_actor;
    QString m_cursor;
    Instant m_now;
    Instant m_summaryAskedAt;
    Summary m_summary{.flowsVersion = -1};
    std::vector<Flow> m_flows;
    std::set<BulkId> m_driven;
    QString m_serviceUrl;
};

} // namespace oncebook::console
