#include "console/pages/batches_page.h"

#include "console/dialogs/bulk_dialog.h"
#include "console/items/item_story.h"
#include "console/look/formats.h"

namespace oncebook::console {

namespace {

constexpr int batchesListed = 200;

QString batchFilter(const QString& flow, const QString& batch) {
    return writeTerm(FilterField::Batch, batch) + u' ' + writeTerm(FilterField::Flow, flow);
}
QString batchFilter(const BatchView& batch) {
    return batchFilter(batch.flow, batch.batch);
}

Mark markOfBatch(const BatchView& batch) {
    if (batch.uncertain() + batch.states[State::Failed] > 0) {
        return markOf(Status::Attention);
    }
    if (batch.running() > 0) {
        return markOf(Status::Running);
    }
    return batch.states[State::Received] > 0 ? markOf(Status::Open)
                                             : Mark{Text::tr("Finished"), Icon::Done, Tone::Good};
}

} // namespace

BatchesPage::BatchesPage(Desk& desk)
    : Page(desk),
      m_query(session().ledger(), [this](BatchList list) { showList(std::move(list)); }, session().complain()) {
    m_ui.setupUi(this);
    setFirstFocus(m_ui.table);
    m_ui.table->setColumns({{tr("Batch"), 200},
                            {tr("Flow"), 150},
                            {tr("State"), 170},
                            {tr("Progress")},
                            {tr("Last activity"), 130, true}});
    m_ui.table->setEmptyText(
        tr("No batches yet"),
        tr("When an automation announces its rows before it starts, those that it never reaches show up here."));
    m_ui.resumeButton->setShortcut(QKeySequence("Ctrl+Shift+R"));
    connect(m_ui.table, &RecordTable::currentRecordChanged, this, &BatchesPage::showCurrent);
    connect(m_ui.table, &RecordTable::chosen, this, [this, &desk] { emit desk.showItems(m_ui.table->currentId()); });
    connect(m_ui.figures, &FigureRow::chosen, &desk, &Desk::showItems);
    connect(m_ui.resumeButton, &QPushButton::clicked, this, &BatchesPage::resume);
    showCurrent();
    m_query.prepare({.limit = batchesListed});
}

void BatchesPage::select(const QString& flow, const QString& batch) {
    m_wanted = batchFilter(flow, batch);
    m_query.ask({.limit = batchesListed});
}

const BatchView* BatchesPage::current() const {
    const auto found = std::ranges::find_if(
        m_batches, [id = m_ui.table->currentId()](const BatchView& batch) { return batchFilter(batch) == id; });
    return found == m_batches.end() ? nullptr : &*found;
}

void BatchesPage::showList(BatchList list) {
    m_batches = std::move(list.batches);
    std::vector<Record> records;
    records.reserve(m_batches.size());
    for (const BatchView& batch : m_batches) {
        records.push_back(
            {batchFilter(batch),
             {batch.batch,
              batch.flow,
              markOfBatch(batch),
              batchSentence(batch),
              {ageText(batch.lastActivity, session().now()), Tone::Muted, fullTimeText(batch.lastActivity)}}});
    }
    const QString wanted = std::exchange(m_wanted, {});
    if (wanted.isEmpty()) {
        m_ui.table->refreshRecords(std::move(records));
    } else {
        m_ui.table->setRecords(std::move(records));
    }
    // One too old to be listed can still show its items.
    if (!wanted.isEmpty() && !m_ui.table->select(wanted)) {
        emit desk().showItems(wanted);
    }
    if (m_ui.table->currentId().isEmpty()) {
        m_ui.table->select(m_ui.table->idAt(0));
    }
    showCurrent();
}

void BatchesPage::showCurrent() {
    const BatchView* batch = current();
    m_ui.card->setVisible(batch != nullptr);
    if (batch == nullptr) {
        return;
    }
    const auto figure = [batch](Status status, qint64 count) {
        return Figure{markOf(status), count, writeTerm(status) + u' ' + batchFilter(*batch)};
    };
    const std::vector<Figure> figures{figure(Status::Done, batch->states[State::Done]),
                                      figure(Status::Uncertain, batch->uncertain()),
                                      figure(Status::Failed, batch->states[State::Failed]),
                                      figure(Status::Running, batch->running()),
                                      figure(Status::Received, batch->states[State::Received]),
                                      figure(Status::Dismissed, batch->states[State::Dismissed])};
    m_ui.name->setText(shortened(batch->batch, 40) + " · " + shortened(batch->flow, 24));
    m_ui.sentence->setText(batchSentence(*batch));
    m_ui.shares->setFigures(figures);
    m_ui.figures->setFigures(figures);

    const Flow* flow = session().flow(batch->flow);
    const qint64 rest = batch->states[State::Received] + batch->states[State::Failed];
    QStringList advice;
    if (batch->uncertain() > 0) {
        advice << tr(
            "Unknown items may have happened, so resuming leaves them out. Open them and give each a verdict.");
    }
    if (rest == 0) {
        advice << tr("There is nothing to resume.");
    } else if (flow != nullptr && flow->paused) {
        advice << tr("The flow is paused. Resume it on the Flows page first.");
    } else if (flow != nullptr && !flow->policy.target.exists()) {
        advice << tr("This flow has no target, so run the automation again: it will be granted only what is left.");
    }
    m_ui.advice->setText(advice.join(u' '));
    m_ui.advice->setVisible(!advice.isEmpty());
    m_ui.resumeButton->setEnabled(rest > 0 && flow != nullptr && !flow->paused);
    m_ui.resumeButton->setToolTip(plainTip(m_ui.resumeButton->isEnabled()
                                               ? m_ui.resumeButton->shortcut().toString(QKeySequence::NativeText)
                                               : advice.join(u' ')));
}

void BatchesPage::resume() {
    if (const BatchView* batch = current(); batch != nullptr && !ActionDialog::isOneOpenOver(window())) {
        (new BulkDialog(desk(), {.action = Action::Rerun, .filter = FilterText::local(batchFilter(*batch))}, window()))
            ->open();
    }
}

} // namespace oncebook::console
