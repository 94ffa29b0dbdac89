#include "console/incidents/incident_pane.h"

#include "console/incidents/review_dialog.h"
#include "console/items/detail_sections.h"
#include "console/look/formats.h"
#include "console/look/marks.h"
#include "console/pages/decisions_page.h"
#include "core/event_wording.h"
#include "core/incident_wording.h"

#include <ranges>

namespace oncebook::console {

IncidentPane::IncidentPane(Desk& desk)
    : m_desk(desk), m_query(
                        desk.session.ledger(), [this](IncidentDetail detail) { present(std::move(detail)); },
                        [this](const Failure& failure) {
                            // A roll-up goes when its only item turns out to be something worse.
                            failure.problem() == Problem::NotFound ? clear() : m_desk.session.complain()(failure);
                        }) {
    m_ui.setupUi(this);
    m_ui.reviewButton->setShortcut(QKeySequence("Ctrl+Return"));
    connect(m_ui.reviewButton, &QPushButton::clicked, this, &IncidentPane::review);
    connect(m_ui.pauseButton, &QPushButton::clicked, this, [this] { pauseFlowsOf(m_desk, m_detail.incident.id); });
    clear();
}

void IncidentPane::clear() {
    m_query.cancel();
    m_detail = {};
    hide();
}

void IncidentPane::review() {
    if (m_detail.incident.id != IncidentId{} && m_ui.reviewButton->isEnabled()
        && !ActionDialog::isOneOpenOver(window())) {
        (new ReviewDialog(m_desk.session, m_detail.incident, knownOwners, window()))->open();
    }
}

void IncidentPane::present(IncidentDetail detail) {
    m_detail = std::move(detail);
    const IncidentView& incident = m_detail.incident;
    const Session& session = m_desk.session;
    const Mark mark = markOf(incident.kind);
    m_ui.subject->setText(incidentSubjectText(incident));
    m_ui.kindIcon->setPixmap(icon(mark.icon, mark.tone).pixmap({16, 16}, devicePixelRatioF()));
    m_ui.kind->setText(mark.text);
    const QString cause = causeText(incident.cause);
    const QString likely = incident.cause == IncidentCause::Unknown ? cause : tr("%1 (likely)").arg(cause);
    m_ui.where->setText(incident.flow + " · " + (incident.causeConfirmed ? tr("%1 (confirmed)").arg(cause) : likely));
    const QString evidence = evidenceText(incident.diagnosis);
    m_ui.evidence->setText(wrappable(incident.items > 1 && incident.isRollUp()
                                         ? tr("The latest, %1: %2").arg(incident.key.text(), evidence)
                                         : evidence));
    m_ui.remedy->setText(remedyText(incident));

    m_ui.reviewButton->setEnabled(session.actor().may(Permission::Manage));
    m_ui.reviewButton->setToolTip(plainTip(m_ui.reviewButton->isEnabled()
                                               ? QKeySequence("Ctrl+Return").toString(QKeySequence::NativeText)
                                               : tr("A manager reviews incidents.")));
    const QStringList flows = QStringList{incident.flow} + incident.diagnosis.flows;
    m_ui.pauseButton->setVisible(incident.cause == IncidentCause::Loop && !incident.isRollUp()
                                 && session.actor().may(Permission::Operate)
                                 && std::ranges::any_of(flows, [&session](const QString& name) {
                                        return session.flow(name) != nullptr && !session.flow(name)->paused;
                                    }));
    m_ui.pauseButton->setToolTip(plainTip(flows.join(", ")));
    m_ui.timeline->setIncident(m_detail);
    const Html both = attempts();
    m_ui.facts->setContent(both + (m_detail.differences.empty() ? Html() : differenceRows(m_detail.differences).table())
                           + standing());
    show();
}

Html IncidentPane::attempts() const {
    Html rows;
    const auto add = [&](const QString& name, const std::function<QString(const IncidentSide&)>& value) {
        const QString first = m_detail.first ? value(*m_detail.first) : QString();
        const QString second = m_detail.second ? value(*m_detail.second) : QString();
        if (!first.isEmpty() || !second.isEmpty()) {
            rows += (Html(name).toned(Tone::Muted).cell() + Html(first).cell() + Html(second).cell()).row();
        }
    };
    add(tr("When"), [](const IncidentSide& side) { return fullTimeText(side.event.at); });
    add(tr("What"), [](const IncidentSide& side) { return eventText(side.event).headline; });
    if (m_detail.incident.sign == IncidentSign::SamePayload) {
        add(tr("Key"), [](const IncidentSide& side) { return side.key.text(); });
    }
    add(tr("Source"),
        [](const IncidentSide& side) { return side.event.source.isEmpty() ? side.event.actor : side.event.source; });
    add(tr("Run"), [](const IncidentSide& side) { return side.event.run; });
    add(tr("Reference"), [](const IncidentSide& side) { return side.event.externalId; });
    const Html headings = Html().cell() + Html(m_detail.first ? "1 · " + tr("First") : QString()).bold().cell()
                          + Html(m_detail.second ? "2 · " + tr("Again") : QString()).bold().cell();
    return rows.isEmpty() ? Html() : (headings.row() + rows).table();
}

Html IncidentPane::standing() const {
    const IncidentView& incident = m_detail.incident;
    Html keys;
    for (const Key& key : m_detail.keys) {
        keys +=
            QString(keys.isEmpty() ? "" : ", ")
            + m_ui.facts->link(key.text(), [&desk = m_desk, flow = incident.flow, key] { desk.showItem(flow, key); });
    }
    const QString open = incident.reopened > 0 ? tr("Open again, since it recurred") : tr("Still open");
    Html content =
        (factRow(tr("Status"), incident.closedAt ? tr("Closed on %1").arg(timeText(*incident.closedAt)) : open)
         + factRow(tr("Amount"), moneyText(incident.amounts)) + factRow(tr("Recovered"), moneyText(incident.recovered))
         + factRow(tr("Refused claims"), incident.duplicates > 0 ? countText(incident.duplicates) : QString())
         + factRow(tr("Owner"), incident.owner) + factRow(tr("Fix"), incident.fix)
         + factRow(tr("Items"),
                   keys + QString(incident.items > std::ssize(m_detail.keys) && !keys.isEmpty() ? ", …" : "")))
            .table();
    for (const DecisionRecord& each : m_detail.decisions) {
        content += (Html(loggedActionText(each)).bold()
                    + Html(" · " + timeText(each.at) + " · " + each.actor).toned(Tone::Muted)
                    + QString(u'\n' + loggedDetailText(each)))
                       .paragraph();
    }
    return content;
}

void pauseFlowsOf(Desk& desk, IncidentId incident) {
    desk.session.change(PauseIncidentFlows{incident}, &desk, [&desk](const FlowList& paused) {
        const auto names = paused.flows | std::views::transform(&FlowView::name) | std::ranges::to<QStringList>();
        desk.notify({.tone = Tone::Good,
                     .text = Text::tr("Paused: %1. New work is kept until you resume them.").arg(names.join(", "))});
    });
}

} // namespace oncebook::console
