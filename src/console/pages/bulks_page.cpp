#include "console/pages/bulks_page.h"

#include "console/look/formats.h"
#include "core/wording.h"

namespace oncebook::console {

namespace {

QString idOfBulk(BulkId bulk) {
    return QString::number(static_cast<qint64>(bulk));
}

QString bulkProgressText(const BulkView& view) {
    const qint64 settled =
        view.size() - view.tally[Tally::Waiting] - view.tally[Tally::UnderWay] - view.tally[Tally::Paused];
    return Text::tr("%1 of %2").arg(countText(settled), countText(view.size()));
}

} // namespace

BulksPage::BulksPage(Desk& desk)
    : Page(desk),
      m_query(session().ledger(), [this](BulkList list) { showList(std::move(list)); }, session().complain()) {
    m_ui.setupUi(this);
    setFirstFocus(m_ui.table);
    m_ui.table->setColumns({{tr("Started"), 150},
                            {tr("Decision"), 190},
                            {tr("State"), 170},
                            {tr("Progress"), 130, true},
                            {tr("Who"), 130},
                            {tr("Reason")}});
    m_ui.table->setEmptyText(
        tr("No bulk decisions yet"),
        tr("Select several items in any list, or all of them with Ctrl+A, and choose a decision."));
    m_ui.stopButton->setShortcut(QKeySequence("Ctrl+."));
    m_ui.continueButton->setShortcut(QKeySequence("Ctrl+Shift+R"));
    for (QPushButton* button : {m_ui.stopButton, m_ui.continueButton}) {
        button->setToolTip(plainTip(button->shortcut().toString(QKeySequence::NativeText)));
    }
    connect(m_ui.table, &RecordTable::currentRecordChanged, this, &BulksPage::showCurrent);
    connect(m_ui.table, &RecordTable::chosen, this,
            [this, &desk] { emit desk.showItems(writeTerm(FilterField::Bulk, m_ui.table->currentId())); });
    connect(m_ui.figures, &FigureRow::chosen, &desk, &Desk::showItems);
    connect(m_ui.moreFigures, &FigureRow::chosen, &desk, &Desk::showItems);
    connect(m_ui.stopButton, &QPushButton::clicked, this,
            [this] { session().change(StopBulk{current()->bulk.id}, this, {}); });
    connect(m_ui.continueButton, &QPushButton::clicked, this, [this] {
        session().change(StartBulk{.id = current()->bulk.id}, this,
                         [this](const BulkView& view) { session().drive(view.bulk.id); });
    });
    connect(&session(), &Session::summaryChanged, this, [this] {
        if (isVisible()) {
            showCurrent();
        }
    });
    showCurrent();
    m_query.prepare({});
}

void BulksPage::select(BulkId bulk) {
    m_wanted = idOfBulk(bulk);
    m_query.ask({});
}

const BulkView* BulksPage::current() const {
    const auto found = std::ranges::find(m_bulks, BulkId{m_ui.table->currentId().toLongLong()},
                                         [](const BulkView& view) { return view.bulk.id; });
    return found == m_bulks.end() ? nullptr : &*found;
}

bool BulksPage::isInterrupted(const BulkView& view) const {
    return !session().isDriving(view.bulk.id)
           && view.bulk.isInterrupted(session().now(), !session().summary().workers.empty());
}

Mark BulksPage::statusOf(const BulkView& view) const {
    if (isInterrupted(view)) {
        return {tr("Interrupted"), Icon::Warning, Tone::Warning};
    }
    if (view.bulk.status == BulkStatus::Running || view.tally[Tally::UnderWay] > 0) {
        return markOf(Tally::UnderWay);
    }
    if (view.bulk.status == BulkStatus::Stopped) {
        return {tr("Stopped"), Icon::Paused, Tone::Warning};
    }
    return view.tally[Tally::Failed] + view.tally[Tally::Unknown] > 0 ? markOf(Status::Attention)
                                                                      : Mark{tr("Finished"), Icon::Done, Tone::Good};
}

void BulksPage::showList(BulkList list) {
    m_bulks = std::move(list.bulks);
    std::vector<Record> records;
    records.reserve(m_bulks.size());
    for (const BulkView& view : m_bulks) {
        records.push_back({idOfBulk(view.bulk.id),
                           {{timeText(view.bulk.createdAt), Tone::Muted, fullTimeText(view.bulk.createdAt)},
                            actionText(view.bulk.action),
                            statusOf(view),
                            bulkProgressText(view),
                            view.bulk.actor,
                            view.bulk.note}});
    }
    const QString wanted = std::exchange(m_wanted, {});
    if (wanted.isEmpty()) {
        m_ui.table->refreshRecords(std::move(records));
    } else {
        m_ui.table->setRecords(std::move(records));
    }
    if (!m_ui.table->select(wanted) && m_ui.table->currentId().isEmpty()) {
        m_ui.table->select(m_ui.table->idAt(0));
    }
    showCurrent();
}

void BulksPage::showCurrent() {
    const BulkView* view = current();
    m_ui.card->setVisible(view != nullptr);
    if (view == nullptr) {
        return;
    }
    const auto figuresOf = [view](std::initializer_list<Tally> parts) {
        std::vector<Figure> figures;
        for (const Tally part : parts) {
            figures.push_back({markOf(part), view->tally[part], writeTerm(BulkPart{view->bulk.id, part})});
        }
        return figures;
    };
    using enum Tally;
    m_ui.figures->setFigures(figuresOf({Done, Failed, Unknown, UnderWay, Waiting}));
    m_ui.moreFigures->setFigures(figuresOf({AlreadyDone, Locked, Stale, Paused, LeftOut}));
    m_ui.shares->setFigures(figuresOf({Done, AlreadyDone, Failed, Unknown, Paused, Locked, Stale, UnderWay, Waiting}));
    m_ui.name->setText(actionText(view->bulk.action) + " · " + statusOf(*view).text + " · " + bulkProgressText(*view));

    const bool stopped = view->bulk.status == BulkStatus::Stopped;
    QString sentence = view->bulk.note;
    if (isInterrupted(*view)) {
        sentence = tr("The program that was running this has ended. It is safe to continue: nothing will be repeated.");
    } else if (stopped && view->tally[Paused] > 0) {
        sentence = tr("Some were not sent, since their flow was paused. Continue once it is resumed.");
    } else if (stopped && view->bulk.trial) {
        sentence = tr("One item was tried. Check how it went, and then continue with the rest.");
    } else if (view->tally[Unknown] > 0) {
        sentence = tr("Unknown items may have happened. Open them and give each a verdict.");
    }
    m_ui.sentence->setText(wrappable(shortened(sentence, 300)));
    m_ui.stopButton->setVisible(view->bulk.status == BulkStatus::Running);
    m_ui.continueButton->setVisible(stopped || isInterrupted(*view));
}

} // namespace oncebook::console
