#include "console/session/session.h"

#include "ledger/requests/tokens.h"
#include "ledger/requests/upkeep.h"

namespace oncebook::console {

namespace {
constexpr Duration changePollInterval = 200ms;
constexpr Duration reconnectInterval = 1s;
/// Leases lapse without any write, so the queues are counted this often regardless.
constexpr Duration queueCountInterval = 500ms;
} // namespace

Session::Session(const QString& location, LedgerOptions options)
    : m_location(shownLocation(location)), m_ledger(openLedger(location, std::move(options))),
      m_backstage(new Backstage(m_ledger, location)), m_async(std::make_unique<AsyncLedger>(*m_ledger)) {
    const auto onFailure = [this](const Failure& failure) {
        if (m_open) {
            complain()(failure);
        } else {
            emit openFailed(failure);
        }
    };
    m_changes = std::make_unique<LiveQuery<ReadChanges>>(
        ledger(), [this](const Changes& changes) { onChanges(changes); },
        [this, onFailure](const Failure& failure) { m_open ? setOutage(failure) : onFailure(failure); });
    m_summaryQuery = std::make_unique<LiveQuery<GetSummary>>(
        ledger(), [this](Summary summary) { onSummary(std::move(summary)); }, onFailure);
    m_flowsQuery =
        std::make_unique<LiveQuery<ListFlows>>(ledger(), [this](const FlowList& list) { onFlows(list); }, onFailure);
    connect(&m_poll, &QTimer::timeout, this, [this] { m_changes->refresh(); });
    connect(m_backstage, &Backstage::failed, this,
            [this](const QString& message) { complain()({Problem::Storage, message}); });
    connect(m_backstage, &Backstage::sent, this, [this] { m_changes->refresh(); });
    connect(m_backstage, &Backstage::left, this, [this](BulkId bulk) {
        m_driven.erase(bulk);
        emit changed();
    });
    connect(m_backstage, &Backstage::serving, this, [this](const QString& url) {
        m_serviceUrl = url;
        emit summaryChanged();
    });

    ledger().ask(
        WhoAmI{}, this,
        [this, onFailure](const Actor& actor) {
            m_actor = actor;
            if (kindOfLocation(m_location) != LocationKind::File) {
                open();
                return;
            }
            ledger().ask(
                GetDemoPort{}, this,
                [this](std::optional<quint16> port) {
                    m_demo = port.has_value();
                    open();
                },
                onFailure);
        },
        onFailure);
}

Session::~Session() {
    m_changes.reset();
    m_summaryQuery.reset();
    m_flowsQuery.reset();
    m_async.reset();
    // Closing waits for the disk, so the last reference must be the backstage's.
    m_ledger.reset();
    m_backstage->retire();
}

void Session::open() {
    m_changes->ask({});
    m_poll.start(changePollInterval);
    m_backstage->begin();
}

const Flow* Session::flow(const QString& name) const {
    const auto found = std::ranges::find(m_flows, name, &Flow::name);
    return found == m_flows.end() ? nullptr : &*found;
}

AsyncLedger::OnFailure Session::complain() {
    return [this](const Failure& failure) {
        if (!m_outage && failure.problem() != Problem::Unreachable && failure.problem() != Problem::Unauthorized) {
            tell(failure);
        }
    };
}

void Session::tell(const Failure& failure) {
    emit notice({.tone = Tone::Danger, .text = failure.message(), .topic = failure.message()});
}

void Session::setOutage(const std::optional<Failure>& outage) {
    if (outage.has_value() != m_outage.has_value() || (outage && outage->problem() != m_outage->problem())) {
        m_outage = outage;
        // Whatever was asked meanwhile got no answer.
        m_cursor = "stale";
        m_summary.flowsVersion = -1;
        m_poll.setInterval(outage ? reconnectInterval : changePollInterval);
        emit outageChanged();
    }
}

void Session::drive(BulkId bulk) {
    m_driven.insert(bulk);
    m_backstage->drive(bulk);
}

void Session::onChanges(const Changes& changes) {
    setOutage(std::nullopt);
    m_now = changes.now;
    const QString previous = std::exchange(m_cursor, changes.cursor);
    if (previous == m_cursor && abs(m_now - m_summaryAskedAt) < queueCountInterval) {
        return;
    }
    m_summaryAskedAt = m_now;
    if (previous.isEmpty()) {
        m_summaryQuery->ask({});
    } else {
        m_summaryQuery->refresh();
    }
    if (previous != m_cursor && m_open) {
        emit changed();
    }
}

void Session::onSummary(Summary summary) {
    const Summary before = std::exchange(m_summary, std::move(summary));
    if (before.flowsVersion != m_summary.flowsVersion) {
        m_flowsQuery->ask({});
    }
    if (!m_open) {
        return;
    }
    emit summaryChanged();
    if (before.total.queues != m_summary.total.queues) {
        emit changed();
    }
}

void Session::onFlows(const FlowList& list) {
    std::vector<Flow> flows;
    for (const FlowView& view : list.flows) {
        const Flow* known = flow(view.name);
        flows.push_back(known != nullptr && known->version == view.version ? *known : view.toFlow());
    }
    m_flows = std::move(flows);
    if (std::exchange(m_open, true)) {
        emit flowsChanged();
    } else {
        emit opened();
    }
}

} // namespace oncebook::console
