#include "console/pages/overview_page.h"

#include "console/incidents/incident_pane.h"
#include "console/items/item_story.h"
#include "console/look/formats.h"
#include "core/incident_wording.h"
#include "core/wording.h"
#include "ledger/requests/messages.h"

namespace oncebook::console {

namespace {

constexpr int batchesWatched = 3;
constexpr int bulksWatched = 3;
constexpr int healthColumn = 1;
constexpr int firstQueueColumn = 2;

Mark healthOf(const FlowHealth& flow, const Summary& summary) {
    if (flow.paused) {
        return markOf(Tally::Paused);
    }
    if (std::ranges::contains(summary.loops, flow.name, &IncidentView::flow)) {
        return {causeText(IncidentCause::Loop), Icon::Warning, Tone::Danger};
    }
    if (flow.missingSince) {
        return {Text::tr("Work is missing"), Icon::Overdue, Tone::Warning};
    }
    if (flow.load.attention > 0) {
        return markOf(Status::Attention);
    }
    return flow.load.lastActivity ? Mark{Text::tr("Healthy"), Icon::Done, Tone::Good}
                                  : Mark{Text::tr("No work yet"), Icon::Waiting, Tone::Muted};
}

} // namespace

OverviewPage::OverviewPage(Desk& desk)
    : Page(desk), m_outcomes(
                      session().ledger(), [this](Outcomes outcomes) { m_ui.chart->setDays(std::move(outcomes.days)); },
                      session().complain()),
      m_batchQuery(
          session().ledger(),
          [this](BatchList list) {
              m_batches = std::move(list.batches);
              showWatchList();
          },
          session().complain()),
      m_bulkQuery(
          session().ledger(),
          [this](BulkList list) {
              m_bulks = std::move(list.bulks);
              showWatchList();
          },
          session().complain()) {
    m_ui.setupUi(this);
    setFirstFocus(m_ui.attentionButton);
    m_ui.attentionButton->setAutoDefault(true);
    std::vector<RecordColumn> columns{{tr("Flow")}, {tr("Health"), 170}};
    for (const Queue queue : valuesOf<Queue>()) {
        columns.push_back({markOf(queue).text, 80, true});
    }
    columns.insert(columns.end(), {{tr("Items"), 100, true}, {tr("Last activity"), 130, true}});
    m_ui.flows->setColumns(columns);
    m_ui.flows->setChosenByClick();
    m_ui.flows->setEmptyText(tr("No flows yet"),
                             tr("Add one on the Flows page for each kind of effect, such as an order or a message."));

    const auto showAttention = [&desk] {
        emit desk.showItems(desk.session.summary().total.attention > 0 ? writeTerm(Status::Attention) : QString());
    };
    connect(m_ui.attentionButton, &QPushButton::clicked, this, showAttention);
    connect(m_ui.oldestButton, &QPushButton::clicked, this, showAttention);
    connect(m_ui.queues, &FigureRow::chosen, &desk, &Desk::showItems);
    connect(m_ui.chart, &OutcomeChart::chosen, &desk, &Desk::showItems);
    connect(m_ui.flows, &RecordTable::chosen, this, &OverviewPage::openCell);
    connect(&session(), &Session::summaryChanged, this, [this] {
        if (isVisible()) {
            showSummary();
        }
    });
    m_outcomes.ask({.zone = FilterText::local({}).zone});
    m_batchQuery.ask({.limit = batchesWatched});
    m_bulkQuery.ask({.limit = bulksWatched});
    showSummary();
}

void OverviewPage::refresh() {
    m_outcomes.refresh();
    m_batchQuery.refresh();
    m_bulkQuery.refresh();
    showSummary();
}

void OverviewPage::showSummary() {
    const Workload& total = session().summary().total;
    m_ui.headline->setText(total.attention > 0 ? tr("%Ln item(s) need a person", nullptr, plural(total.attention))
                                               : tr("Nothing needs a person right now"));
    if (const Summary& summary = session().summary(); total.attention == 0) {
        if (!summary.loops.empty()) {
            m_ui.headline->setText(tr("A flow is in a loop"));
        } else if (std::ranges::any_of(summary.flows,
                                       [](const FlowHealth& flow) { return flow.missingSince.has_value(); })) {
            m_ui.headline->setText(tr("Expected work has not come"));
        } else if (!summary.rejections.empty()) {
            m_ui.headline->setText(tr("Some events were refused"));
        }
    }
    m_ui.attentionButton->setText(total.attention > 0 ? tr("Start triage") : tr("Browse the ledger"));
    m_ui.oldestButton->setVisible(total.oldestWait.has_value());
    m_ui.oldestButton->setText(
        tr("Longest wait: %1").arg(durationText(session().now() - total.oldestWait.value_or(session().now()))));
    std::vector<Figure> figures;
    for (const Queue queue : valuesOf<Queue>()) {
        figures.push_back({markOf(queue), total.queues[queue], writeTerm(queue)});
    }
    m_ui.queues->setFigures(figures);
    showFlows();
    showWatchList();
}

void OverviewPage::showFlows() {
    std::vector<Record> records;
    for (const FlowHealth& flow : session().summary().flows) {
        Record& record = records.emplace_back(Record{flow.name, {flow.name, healthOf(flow, session().summary())}});
        for (const Queue queue : valuesOf<Queue>()) {
            const qint64 count = flow.load.queues[queue];
            record.cells.push_back(count > 0 ? Cell(countText(count), markOf(queue).tone) : Cell("–", Tone::Muted));
        }
        record.cells.emplace_back(countText(flow.load.states.total()));
        const std::optional<Instant> last = flow.load.lastActivity;
        record.cells.push_back(last ? Cell(ageText(*last, session().now()), Tone::Muted, fullTimeText(*last)) : Cell());
    }
    // With hundreds of flows, those that need somebody must not be hidden among the healthy.
    std::ranges::stable_partition(
        records, [](const Record& record) { return record.cells.at(healthColumn).tone == Tone::Warning; });
    m_ui.flows->refreshRecords(std::move(records));
}

void OverviewPage::openCell(const QModelIndex& index) {
    const QString flow = m_ui.flows->idAt(index.row());
    const QString inFlow = writeTerm(FilterField::Flow, flow);
    const auto health = std::ranges::find(session().summary().flows, flow, &FlowHealth::name);
    const auto queue = static_cast<size_t>(index.column() - firstQueueColumn);
    if (queue < valuesOf<Queue>().size()) {
        emit desk().showItems(writeTerm(valuesOf<Queue>().at(queue)) + u' ' + inFlow);
    } else if (index.column() == healthColumn && health->paused) {
        emit desk().showFlow(flow);
    } else if (index.column() <= healthColumn && health->load.attention > 0) {
        emit desk().showItems(writeTerm(Status::Attention) + u' ' + inFlow);
    } else {
        emit desk().showItems(inFlow);
    }
}

Html OverviewPage::urgentNews() {
    RichView& view = *m_ui.watch;
    const Summary& summary = session().summary();
    Desk* to = &desk();
    Html content;
    for (const IncidentView& loop : summary.loops) {
        content += (Html(tr("A loop in %1").arg(loop.flow) + u'\n').bold().toned(Tone::Danger)
                    + QString(evidenceText(loop.diagnosis) + u'\n')
                    + view.link(tr("Pause every flow involved"), [to, id = loop.id] { pauseFlowsOf(*to, id); })
                    + QString(" · ") + view.link(tr("Show it"), [to, id = loop.id] { emit to->showIncident(id); }))
                       .paragraph();
    }
    for (const FlowHealth& flow : summary.flows) {
        if (flow.missingSince) {
            content +=
                (Html(tr("Work is missing") + u'\n').bold().toned(Tone::Warning)
                 + view.link(
                     tr("%1 expected work by %2, and none has come.").arg(flow.name, timeText(*flow.missingSince)),
                     [to, name = flow.name] { emit to->showFlow(name); }))
                    .paragraph();
        }
    }
    for (const Rejections& each : summary.rejections) {
        const auto clear = [this, name = each.flow] { session().change(ClearRejections{name}, this, {}); };
        content += (Html(tr("%1 refused %Ln event(s)", nullptr, plural(each.count)).arg(each.flow) + u'\n')
                        .bold()
                        .toned(Tone::Danger)
                    + Html(rejectionText(each.reason) + " · " + ageText(each.lastAt, session().now()) + u'\n'
                           + each.lastDetail + u' ')
                    + view.link(tr("Clear this count"), clear))
                       .paragraph();
    }
    return content;
}

void OverviewPage::showWatchList() {
    RichView& view = *m_ui.watch;
    const Summary& summary = session().summary();
    Desk* to = &desk();
    Html content = urgentNews();
    for (const BulkView& each : m_bulks) {
        const qint64 left = each.tally[Tally::Waiting] + each.tally[Tally::Paused];
        // One that somebody stopped is not held against them for ever.
        if (left > 0 && (each.bulk.status == BulkStatus::Running || session().now() < each.bulk.createdAt + 24h)) {
            content += (Html(tr("Unfinished bulk decision") + u'\n').bold()
                        + view.link(actionText(each.bulk.action) + " · " + tr("Still to do: %1").arg(countText(left)),
                                    [to, id = each.bulk.id] { emit to->showBulk(id); }))
                           .paragraph();
        }
    }
    for (const BatchView& batch : m_batches) {
        if (batch.states[State::Done] + batch.states[State::Dismissed] < batch.expected) {
            content += (Html(tr("Unfinished batch %1").arg(batch.batch) + u'\n').bold()
                        + view.link(batchSentence(batch), [to, batch] { emit to->showBatch(batch.flow, batch.batch); }))
                           .paragraph();
        }
    }
    Html paused;
    for (const FlowHealth& flow : summary.flows) {
        if (flow.paused) {
            paused += QString(paused.isEmpty() ? "" : ", ")
                      + view.link(flow.name, [to, name = flow.name] { emit to->showFlow(name); });
        }
    }
    if (!paused.isEmpty()) {
        content += (Html(tr("Paused flows") + u'\n').bold() + paused).paragraph();
    }
    if (const CountsBy<IncidentKind>& incidents = summary.incidents; incidents.total() > 0) {
        const QString counts =
            tr("%1 happened twice, %2 suspected, %3 blocked")
                .arg(countText(incidents[IncidentKind::Escaped]), countText(incidents[IncidentKind::Suspected]),
                     countText(incidents[IncidentKind::Blocked]));
        content += (Html(tr("Duplicates") + u'\n').bold() + view.link(counts, [to] {
                       emit to->showPage(PageId::Incidents);
                   })).paragraph();
    }
    const QString workers =
        summary.workers.empty()
            ? tr("None is running. This console sends what you ask it to, and other queued work waits.")
            : tr("Running: %1").arg(QStringList(summary.workers.begin(), summary.workers.end()).join(", "));
    view.setContent(content + (Html(tr("Workers") + u'\n').bold() + workers).paragraph(0));
}

} // namespace oncebook::console
