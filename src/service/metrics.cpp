#include "service/metrics.h"

namespace oncebook {

namespace {

/// Label values here are flow names and the ledger's own words, which need no escaping.
class MetricWriter {
public:
    void begin(const char* name, const char* help) {
        m_name = QString("oncebook_") + name;
        m_text += "# HELP " + m_name + u' ' + help + "\n# TYPE " + m_name + " gauge\n";
    }
    void add(const QString& labels, qint64 value) {
        m_text += m_name + (labels.isEmpty() ? labels : u'{' + labels + u'}') + u' ' + QString::number(value) + u'\n';
    }
    [[nodiscard]] QByteArray bytes() const { return m_text.toUtf8(); }

private:
    QString m_name;
    QString m_text;
};

QString label(const char* name, const QString& value) {
    return QString(R"(%1="%2")").arg(name, value);
}

qint64 secondsOf(const std::optional<Instant>& instant) {
    return millisecondsOf(instant.value_or(Instant())) / 1000;
}

} // namespace

QByteArray metricsOf(const Summary& summary) {
    MetricWriter out;
    const auto perFlow = [&](const char* name, const char* help,
                             const std::function<void(const QString&, const FlowHealth&)>& write) {
        out.begin(name, help);
        for (const FlowHealth& flow : summary.flows) {
            write(label("flow", flow.name), flow);
        }
    };
    perFlow("items", "Items by state.", [&out](const QString& labels, const FlowHealth& flow) {
        for (const State state : valuesOf<State>()) {
            out.add(labels + u',' + label("state", nameOf(state)), flow.load.states[state]);
        }
    });
    perFlow("queue_items", "Items in each triage queue.", [&out](const QString& labels, const FlowHealth& flow) {
        for (const Queue queue : valuesOf<Queue>()) {
            out.add(labels + u',' + label("queue", nameOf(queue)), flow.load.queues[queue]);
        }
    });
    perFlow("flow_paused", "1 while the flow is paused.",
            [&out](const QString& labels, const FlowHealth& flow) { out.add(labels, flow.paused ? 1 : 0); });
    perFlow(
        "oldest_wait_timestamp_seconds", "Since when an item has needed a person; 0 if none does.",
        [&out](const QString& labels, const FlowHealth& flow) { out.add(labels, secondsOf(flow.load.oldestWait)); });
    perFlow(
        "last_activity_timestamp_seconds", "When an item last changed or was asked for.",
        [&out](const QString& labels, const FlowHealth& flow) { out.add(labels, secondsOf(flow.load.lastActivity)); });
    perFlow("work_missing", "1 while work that the flow expects has not come.",
            [&out](const QString& labels, const FlowHealth& flow) { out.add(labels, flow.missingSince ? 1 : 0); });
    out.begin("rejected_events", "Events turned away since a person last cleared the count.");
    for (const Rejections& each : summary.rejections) {
        out.add(label("flow", each.flow) + u',' + label("reason", nameOf(each.reason)), each.count);
    }
    out.begin("incidents", "Duplicate incidents that are open.");
    for (const IncidentKind kind : valuesOf<IncidentKind>()) {
        out.add(label("kind", nameOf(kind)), summary.incidents[kind]);
    }
    out.begin("alerts", "Open alerts that are neither acknowledged nor silenced.");
    out.add({}, summary.alerts);
    out.begin("failing_channels", "Alert channels whose messages are not arriving.");
    out.add({}, std::ssize(summary.undelivered));
    out.begin("workers", "Processes that are running the stored jobs.");
    out.add({}, std::ssize(summary.workers));
    return out.bytes();
}

} // namespace oncebook
