#include "console/incidents/incidents_page.h"

#include "console/incidents/duplicate_dialog.h"
#include "console/incidents/periods.h"
#include "console/incidents/report_dialog.h"
#include "console/look/formats.h"
#include "console/look/marks.h"
#include "core/incident_wording.h"
#include "exchange/export.h"

#include <ranges>

namespace oncebook::console {

namespace {

constexpr int incidentsPerPage = 200;

/// Keeps the choice. The first entry stands for no filter.
void offerChoices(QComboBox* box, const QString& any, const QStringList& choices) {
    QStringList offered;
    for (int i = 1; i < box->count(); ++i) {
        offered << box->itemText(i);
    }
    if (box->count() == 0 || offered != choices) {
        const QString chosen = box->currentIndex() > 0 ? box->currentText() : QString();
        box->clear();
        box->addItems(QStringList{any} + choices);
        box->setCurrentIndex(static_cast<int>(choices.indexOf(chosen)) + 1);
    }
}

} // namespace

IncidentsPage::IncidentsPage(Desk& desk)
    : Page(desk), m_pane(new IncidentPane(desk)),
      m_query(session().ledger(), [this](const IncidentPage& page) { showIncidents(page); }, session().complain()) {
    m_ui.setupUi(this);
    m_ui.splitter->addWidget(m_pane);
    m_ui.splitter->setSizes({3000, 2000});
    setFirstFocus(m_ui.table);
    m_ui.table->setColumns(
        {{tr("Kind"), 156}, {tr("Key")}, {tr("Cause"), 130}, {tr("Amount"), 104, true}, {tr("Last seen"), 90, true}});
    m_ui.table->setEmptyText(tr("No incidents"), tr("Nothing matches these choices."));
    fillChoices();

    for (const QComboBox* box : {m_ui.status, m_ui.period, m_ui.flow, m_ui.cause, m_ui.owner}) {
        connect(box, &QComboBox::activated, this, [this] {
            m_cursors.clear();
            load();
        });
    }
    connect(m_ui.nextButton, &QPushButton::clicked, this, [this] {
        if (const std::optional<qint64> next = std::exchange(m_next, {})) {
            m_cursors.push_back(*next);
        }
        load();
    });
    connect(m_ui.previousButton, &QPushButton::clicked, this, [this] {
        m_cursors.resize(std::max<size_t>(m_cursors.size(), 1) - 1);
        load();
    });
    connect(m_ui.table, &RecordTable::currentRecordChanged, this, [this] {
        // One that has just been closed leaves the list, and the next takes its place.
        if (m_ui.table->currentId().isEmpty() && !m_ui.table->select(m_ui.table->idAt(0))) {
            m_pane->clear();
        } else {
            m_pane->follow(IncidentId{m_ui.table->currentId().toLongLong()});
        }
    });
    connect(m_ui.table, &RecordTable::chosen, m_pane, &IncidentPane::review);
    connect(m_ui.recordButton, &QPushButton::clicked, this,
            [this, &desk] { (new DuplicateDialog(desk, window()))->open(); });
    connect(m_ui.reportButton, &QPushButton::clicked, this,
            [this] { (new ReportDialog(session(), window()))->open(); });
    connect(&session(), &Session::flowsChanged, this, &IncidentsPage::fillChoices);
    m_query.prepare({.status = IncidentStatus::Open, .limit = incidentsPerPage});
    m_ui.nextButton->hide();
    m_ui.previousButton->hide();
}

void IncidentsPage::fillChoices() {
    const auto periods =
        namedPeriods(QDate::currentDate()) | std::views::transform(&NamedPeriod::name) | std::ranges::to<QStringList>();
    const auto flows = session().flows() | std::views::transform(&Flow::name) | std::ranges::to<QStringList>();
    const auto causes = valuesOf<IncidentCause>() | std::views::transform(causeText) | std::ranges::to<QStringList>();
    offerChoices(m_ui.status, tr("Still open"), {tr("Closed"), tr("Open and closed")});
    offerChoices(m_ui.period, tr("Any time"), periods);
    offerChoices(m_ui.flow, tr("All flows"), flows);
    offerChoices(m_ui.cause, tr("Any cause"), causes);
    offerChoices(m_ui.owner, tr("Any owner"), m_pane->knownOwners);
}

void IncidentsPage::refresh() {
    m_query.refresh();
    m_pane->refresh();
}

void IncidentsPage::select(IncidentId id) {
    m_wanted = QString::number(static_cast<qint64>(id));
    m_pane->follow(id);
    m_query.refresh();
}

ListIncidents IncidentsPage::choices() const {
    const auto chosen = [](const QComboBox* box) { return box->currentIndex() > 0 ? box->currentText() : QString(); };
    ListIncidents request{.flow = chosen(m_ui.flow), .owner = chosen(m_ui.owner), .zone = FilterText::local({}).zone};
    if (m_ui.status->currentIndex() < std::ssize(valuesOf<IncidentStatus>())) {
        request.status = static_cast<IncidentStatus>(m_ui.status->currentIndex());
    }
    if (m_ui.cause->currentIndex() > 0) {
        request.cause = static_cast<IncidentCause>(m_ui.cause->currentIndex() - 1);
    }
    if (m_ui.period->currentIndex() > 0) {
        const NamedPeriod period = namedPeriods(localTime(session().now()).date()).at(m_ui.period->currentIndex() - 1);
        request.from = period.first.toString(Qt::ISODate);
        request.to = period.last.toString(Qt::ISODate);
    }
    return request;
}

void IncidentsPage::load() {
    ListIncidents request = choices();
    request.limit = incidentsPerPage;
    if (!m_cursors.empty()) {
        request.cursor = m_cursors.back();
    }
    m_turning = true;
    m_query.ask(request);
}

void IncidentsPage::showIncidents(const IncidentPage& page) {
    std::vector<Record> records;
    records.reserve(page.incidents.size());
    for (const IncidentView& each : page.incidents) {
        const Mark mark = markOf(each.kind);
        records.push_back({QString::number(static_cast<qint64>(each.id)),
                           {each.closedAt ? Mark{mark.text, Icon::Dismissed, Tone::Muted} : mark,
                            incidentSubjectText(each) + " · " + each.flow,
                            {causeText(each.cause), Tone::Plain, evidenceText(each.diagnosis)},
                            moneyText(each.amounts),
                            {ageText(each.lastAt, session().now()), Tone::Muted, fullTimeText(each.lastAt)}}});
    }
    const bool asked = std::exchange(m_turning, false) || !m_wanted.isEmpty();
    if (asked) {
        m_ui.table->setRecords(std::move(records));
    } else {
        m_ui.table->refreshRecords(std::move(records));
    }
    if (const QString wanted = std::exchange(m_wanted, {}); !wanted.isEmpty()) {
        if (!m_ui.table->select(wanted)) {
            m_ui.table->clearSelection();
            m_pane->follow(IncidentId{wanted.toLongLong()});
        }
    } else if (m_ui.table->currentId().isEmpty() && (asked || m_pane->isHidden())) {
        m_ui.table->select(m_ui.table->idAt(0));
    }
    m_next = page.nextCursor;
    m_ui.nextButton->setVisible(m_next.has_value());
    m_ui.previousButton->setVisible(!m_cursors.empty());
    m_pane->knownOwners = page.owners;
    fillChoices();
}

void IncidentsPage::narrow(ExportOptions& options) const {
    options.incidents = choices();
}

} // namespace oncebook::console
