#include "console/pages/decisions_page.h"

#include "console/look/formats.h"
#include "core/wording.h"

namespace oncebook::console {

namespace {
Cell outcomeCell(const DecisionRecord& record) {
    if (record.outcome != DecisionOutcome::Applied) {
        return Mark{Text::tr("Refused: %1").arg(outcomeText(record.outcome)), Icon::Dismissed, Tone::Warning};
    }
    if (!record.stateAfter || record.stateAfter == record.stateBefore) {
        return {outcomeText(record.outcome), Tone::Muted};
    }
    return (record.stateBefore ? stateText(*record.stateBefore) : Text::tr("Never seen before")) + " → "
           + stateText(*record.stateAfter);
}
} // namespace

QString loggedActionText(const DecisionRecord& record) {
    if (const auto* action = std::get_if<Action>(&record.action.value)) {
        return actionText(*action);
    }
    switch (std::get<Act>(record.action.value)) {
    case Act::Add:
        if (record.subject == Subject::Channel) {
            return Text::tr("Channel added");
        }
        return record.subject == Subject::Token ? Text::tr("Token added") : Text::tr("Flow added");
    case Act::Erase:
        return Text::tr("Payload erased");
    case Act::Forget:
        return Text::tr("History cleared");
    case Act::Remove:
        return Text::tr("Channel removed");
    case Act::Acknowledge:
        return Text::tr("Alert acknowledged");
    case Act::Silence:
        return Text::tr("Alert silenced");
    case Act::Set:
        return Text::tr("Settings changed");
    case Act::Pause:
        return Text::tr("Flow paused");
    case Act::Resume:
        return Text::tr("Flow resumed");
    case Act::Revoke:
        return Text::tr("Token revoked");
    case Act::Clear:
        return Text::tr("Refused events cleared");
    case Act::Import:
        return Text::tr("File imported");
    case Act::Record:
        return Text::tr("Duplicate reported");
    case Act::Review:
        return Text::tr("Incident reviewed");
    case Act::Close:
        return Text::tr("Incident closed");
    case Act::Recur:
        return Text::tr("Incident recurred");
    case Act::Start:
        return Text::tr("Bulk decision started");
    case Act::Stop:
        return Text::tr("Bulk decision stopped");
    }
    return {};
}

QString loggedDetailText(const DecisionRecord& record) {
    QStringList parts{record.note, record.externalId, record.assignee,
                      record.proof ? proofText(*record.proof) : QString()};
    for (const SettingChange& change : record.changes) {
        parts << change.name + ": " + (change.before.isEmpty() ? QString() : change.before + " → ")
                     + (change.after.isEmpty() ? "–" : change.after);
    }
    parts.removeAll(QString());
    return parts.join(" · ");
}

DecisionsPage::DecisionsPage(Desk& desk)
    : LogPage(desk, tr("Decision log"),
              tr("Who decided what, when and why, refused decisions too. Nothing here can be edited or deleted.")),
      m_query(session().ledger(), [this](const DecisionPage& page) { showDecisions(page); }, session().complain()) {
    ui().table->setColumns({{tr("When (%1)").arg(zoneText()), 136},
                            {tr("Who"), 116},
                            {tr("Decision"), 180},
                            {tr("Flow"), 130},
                            {tr("Key"), 130},
                            {tr("Outcome"), 220},
                            {tr("Reason")}});
    ui().table->setEmptyText(tr("No decisions to show"));
    connect(ui().search, &QLineEdit::textChanged, this, &DecisionsPage::restart);
    connect(ui().table, &RecordTable::chosen, this, &DecisionsPage::openCurrent);
    m_query.prepare({.limit = recordsPerPage});
}

void DecisionsPage::load(std::optional<qint64> cursor) {
    m_query.ask({.text = ui().search->text(), .cursor = cursor, .limit = recordsPerPage});
}

void DecisionsPage::showDecisions(const DecisionPage& page) {
    const DecisionRecord current = m_shown[ui().table->currentId()];
    m_shown = {{ui().table->currentId(), current}};
    std::vector<Record> records;
    for (const DecisionRecord& each : page.decisions) {
        records.push_back({QString::number(each.id),
                           {{timeText(each.at), Tone::Muted, fullTimeText(each.at)},
                            each.actor,
                            loggedActionText(each),
                            each.flow,
                            each.key,
                            outcomeCell(each),
                            loggedDetailText(each)}});
        m_shown[records.back().id] = each;
    }
    showPage(std::move(records), page.nextCursor);
}

void DecisionsPage::openCurrent() {
    const DecisionRecord& record = m_shown[ui().table->currentId()];
    if (record.subject == Subject::Item && !record.key.isEmpty()) {
        desk().showItem(record.flow, Key::trusted(record.key));
    } else if (record.subject == Subject::Flow) {
        emit desk().showFlow(record.flow);
    } else if (record.incident) {
        emit desk().showIncident(*record.incident);
    } else if (record.bulk) {
        emit desk().showBulk(*record.bulk);
    }
}

} // namespace oncebook::console
