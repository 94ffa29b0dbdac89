#include "console/pages/incidents_page.h"

#include "console/look/formats.h"
#include "core/wording.h"

namespace oncebook::console {

namespace {
constexpr int incidentFlowColumn = 2;
constexpr int incidentKeyColumn = 3;
} // namespace

IncidentsPage::IncidentsPage(Desk& desk)
    : LogPage(desk, tr("Incidents"), tr("Duplicates that the ledger blocked, suspects, or knows to have got through.")),
      m_query(session().ledger(), [this](const IncidentPage& page) { showIncidents(page); }, session().complain()) {
    ui().search->hide();
    ui().table->setColumns({{tr("Kind"), 160},
                            {tr("Opened"), 110},
                            {tr("Flow"), 130},
                            {tr("Key"), 170},
                            {tr("Amount"), 110, true},
                            {tr("Refused claims"), 70, true},
                            {tr("What was seen")}});
    ui().table->setEmptyText(tr("No incidents"), tr("Nothing has happened twice, as far as the ledger knows."));
    connect(ui().table, &RecordTable::chosen, this, [&desk](const QModelIndex& index) {
        const auto text = [&index](int column) { return index.siblingAtColumn(column).data(Qt::EditRole).toString(); };
        desk.showItem(text(incidentFlowColumn), Key::trusted(text(incidentKeyColumn)));
    });
    m_query.prepare({.limit = recordsPerPage});
}

void IncidentsPage::showIncidents(const IncidentPage& page) {
    std::vector<Record> records;
    records.reserve(page.incidents.size());
    for (const Incident& each : page.incidents) {
        records.push_back({QString::number(each.id),
                           {markOf(each.kind),
                            {ageText(each.openedAt, session().now()), Tone::Muted, fullTimeText(each.openedAt)},
                            each.flow,
                            each.key.text(),
                            moneyText(each.money),
                            countText(each.duplicates),
                            incidentSignText(each.sign)}});
    }
    showPage(std::move(records), page.nextCursor);
}

} // namespace oncebook::console
