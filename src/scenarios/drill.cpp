#include "scenarios/drill.h"

#include "ledger/requests/decisions.h"
#include "ledger/requests/item_detail.h"
#include "scenarios/drill_ground.h"

#include <QEventLoop>

namespace oncebook {

namespace {

constexpr int parallelDeliveries = 8;
constexpr Duration workflowTimeout = 60s;
/// A workflow that never goes quiet is counted as it stands after this many waits.
constexpr int mostWaits = 30;

struct DrillOrder {
    QString key;
    QString ref; ///< by which the stand-in knows the order, whatever has become of its key
    QString amount = "10.00";

    static void form(auto& self, auto&& field) {
        field("key", self.key);
        field("ref", self.ref);
        field("amount", self.amount);
    }
};

struct DrillEvent {
    std::vector<DrillOrder> items;

    static void form(auto& self, auto&& field) { field("items", self.items); }
};

class Drill {
public:
    explicit Drill(const DrillOptions& options) : m_options(options), m_ground(options) {}

    DrillRow play(DrillCase which) {
        m_orders.clear();
        act(which);
        DrillRow row{.which = which, .expected = std::vector(m_orders.size(), which == DrillCase::MissingKey ? 0 : 1)};
        const std::vector<DrillEffect> effects = m_ground.effects();
        for (const DrillOrder& order : m_orders) {
            row.actual.push_back(static_cast<int>(std::ranges::count(effects, order.ref, &DrillEffect::ref)));
            std::ranges::copy_if(effects, std::back_inserter(row.trace),
                                 [&order](const DrillEffect& effect) { return effect.ref == order.ref; });
        }
        row.passed = row.actual == row.expected;
        return row;
    }

private:
    void act(DrillCase which) {
        DrillOrder order = newOrder();
        switch (which) {
        case DrillCase::Twice:
            fire({order});
            break;
        case DrillCase::Parallel:
            fire({order}, parallelDeliveries);
            return;
        case DrillCase::TwiceInOneInput:
            fire({order, order});
            return;
        case DrillCase::ManualRerun:
            fire({order});
            rerunByHand(order);
            break;
        case DrillCase::LostReply:
            m_ground.arrange(order.ref, DrillGround::Mishap::LoseReply);
            fire({order});
            fire({order});
            break;
        case DrillCase::PartialBatch:
            m_ground.arrange(newOrder().ref, DrillGround::Mishap::RefuseOnce);
            newOrder();
            fire(m_orders);
            fire(m_orders);
            return;
        case DrillCase::Correction:
            fire({order});
            order.amount = "12.50";
            break;
        case DrillCase::MissingKey:
            order.key.clear();
            break;
        case DrillCase::LostHistory:
            fire({order});
            m_ground.loseHistory();
            break;
        }
        fire({order});
    }

    DrillOrder newOrder() {
        const QString number = m_runId + u'-' + QString::number(++m_ordersMade);
        return m_orders.emplace_back(DrillOrder{.key = "order-" + number, .ref = "drill-" + number});
    }

    /// As an operator would in the console. The platform's own re-run is the event that is fired after it.
    void rerunByHand(const DrillOrder& order) {
        const NearMatches found =
            m_ground.ledger().call(FindNearKeys{{.flow = m_options.flow, .key = Key::parse(order.key)}});
        if (found.exact) {
            m_ground.ledger().call(
                Decide{.decisionId = randomId(),
                       .flow = m_options.flow,
                       .key = found.key,
                       .decision = {.action = Action::Rerun, .version = found.exact->item.version, .note = "drill"}});
        }
    }

    [[nodiscard]] std::vector<HttpCall> callsFor(const std::vector<DrillOrder>& orders) const {
        HttpCall call{.method = "POST",
                      .url = m_options.webhook,
                      .headers = {{"Content-Type", "application/json"}},
                      .body = toJson(DrillEvent{orders}),
                      .timeout = workflowTimeout};
        if (!m_options.webhook.isEmpty()) {
            return {call};
        }
        std::vector<HttpCall> calls;
        for (const DrillOrder& order : orders) {
            call.url = QUrl(m_ground.url() + "/v1/send/" + m_options.flow);
            call.body = toJson(order);
            calls.push_back(call);
            if (!order.key.isEmpty()) {
                calls.back().headers.emplace_back("Idempotency-Key", order.key.toLatin1());
            }
        }
        return calls;
    }

    void fire(const std::vector<DrillOrder>& orders, int timesAtOnce = 1) {
        QEventLoop loop;
        int unanswered = 0;
        bool reached = true;
        for (int i = 0; i < timesAtOnce; ++i) {
            for (const HttpCall& call : callsFor(orders)) {
                ++unanswered;
                callOnce(call, &loop, [&](const TargetReply& reply) {
                    reached = reached && reply.answer != Answer::NeverReached;
                    if (--unanswered == 0) {
                        loop.quit();
                    }
                });
            }
        }
        loop.exec();
        if (!reached) {
            throw badRequest(Text::tr("The workflow at %1 cannot be reached.").arg(m_options.webhook.authority()));
        }
        // A workflow may answer its webhook first, and do the work afterwards.
        for (int waits = 0, seen = -1; !m_options.webhook.isEmpty() && waits < mostWaits
                                       && std::exchange(seen, m_ground.requests()) != m_ground.requests();
             ++waits) {
            QTimer::singleShot(m_options.settle, &loop, &QEventLoop::quit);
            loop.exec();
        }
    }

    const DrillOptions& m_options;
    DrillGround m_ground;
    QString m_runId = randomId().left(8);
    int m_ordersMade = 0;
    std::vector<DrillOrder> m_orders;
};

} // namespace

DrillResult runDrill(const DrillOptions& options) {
    if (!options.webhook.isEmpty()
        && (options.webhook.host().isEmpty() || !options.webhook.scheme().startsWith("http")
            || !options.webhook.userInfo().isEmpty())) {
        throw badRequest(Text::tr("This must be a full http:// or https:// address, with its host written out."));
    }
    // Only the host, since a webhook's path is often its secret and the report is handed around.
    DrillResult result{.subject = options.webhook.authority(), .owner = options.owner, .at = systemTime()};
    Drill drill(options);
    for (const DrillCase which : valuesOf<DrillCase>()) {
        if (!options.progress(which)) {
            throw Failure(Problem::Cancelled, Text::tr("The request was cancelled."));
        }
        result.rows.push_back(drill.play(which));
    }
    result.passed = std::ranges::all_of(result.rows, &DrillRow::passed);
    return result;
}

} // namespace oncebook
