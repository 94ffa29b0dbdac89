#include "console/pages/items_page.h"

#include "console/dialogs/columns_dialog.h"
#include "console/items/cause_panel.h"
#include "console/look/formats.h"
#include "core/payload_fields.h"
#include "exchange/export.h"

#include <QClipboard>
#include <QMenu>

namespace oncebook::console {

namespace {

/// Quicker answers come without a flicker of progress.
constexpr Duration slowAfter = 150ms;
constexpr qsizetype largestPayloadLearned = 20'000;

std::optional<Status> statusNamedBy(const QString& filter) {
    return filter.startsWith("state:") ? enumNamed<Status>(filter.section(u':', 1)) : std::nullopt;
}

/// Work to be done is listed oldest first, and history newest first.
bool isWorkList(const QString& filter) {
    const std::optional<Status> status = statusNamedBy(filter.section(u' ', 0, 0));
    return (status && status != Status::Done && status != Status::Dismissed) || filter.contains("batch:")
           || filter.startsWith("bulk:");
}

/// After these, the person usually has more to do with the same item.
bool staysOnItem(Action action) {
    return action == Action::Hold || action == Action::Note || action == Action::Assign || action == Action::NotHappened
           || action == Action::Reopen || action == Action::Repeat || action == Action::AcceptChange;
}

} // namespace

ItemsPage::ItemsPage(Desk& desk)
    : Page(desk), m_rows([this] { return session().now(); }), m_window(session().ledger(), m_rows, this),
      m_triage(desk, this), m_count(
                                session().ledger(),
                                [this](ItemCount counted) {
                                    m_ui.count->setText(tr("%Ln item(s)", nullptr, plural(counted.count)));
                                    m_detail->setMatchCount(counted.count);
                                },
                                [this](const Failure&) { m_ui.count->clear(); }) {
    m_ui.setupUi(this);
    setFirstFocus(m_ui.table);
    m_detail = new DetailPane(desk, m_triage);
    m_ui.splitter->addWidget(m_detail);
    m_ui.splitter->setStretchFactor(0, 1);
    m_ui.viewsButton->setMenu(new QMenu(this));
    m_choices =
        new FilterChoices(desk, {m_ui.stateChoice, m_ui.flowChoice, m_ui.timeChoice, m_ui.viewsButton->menu()}, this);
    m_causes = new CausePanel(session(), m_ui.causes);
    wireFilter();
    wireTable();
    connect(m_ui.columnsButton, &QPushButton::clicked, this, &ItemsPage::chooseColumns);
    connect(m_ui.byHandButton, &QPushButton::clicked, &m_triage, &Triage::recordWorkByHand);
    connect(m_ui.causesButton, &QPushButton::toggled, m_causes, &CausePanel::setShown);
    connect(m_ui.catchUpButton, &QPushButton::clicked, this, &ItemsPage::reload);
    connect(m_ui.cancelButton, &QPushButton::clicked, this, [this] {
        m_cancelled = true;
        m_window.cancel();
        m_count.cancel();
        m_ui.count->clear();
    });
    connect(&m_triage, &Triage::decided, this, &ItemsPage::onDecided);
    restoreLayout();
    showStatus();
}

// The children use members, so they go first.
ItemsPage::~ItemsPage() {
    m_window.disconnect();
    m_rows.disconnect();
    m_ui.table->disconnect(this);
    delete m_ui.splitter;
}

void ItemsPage::wireFilter() {
    connect(m_ui.filter, &FilterEdit::filterTyped, this, [this](const QString& filter, bool entered) {
        if (entered || filter.trimmed() != this->filter()) {
            setFilter(filter, entered);
        }
        if (entered) {
            m_choices->remember();
            m_ui.table->setFocus();
        }
    });
    connect(m_ui.filter, &FilterEdit::mistakeChanged, this,
            [this](const QString& message) { m_ui.mistake->present(Tone::Danger, message); });
    connect(m_choices, &FilterChoices::chosen, this, [this](const QString& filter) { setFilter(filter, true); });
    connect(m_causes, &CausePanel::chosen, this, [this](const QString& filter) { setFilter(filter, true); });
    const auto learnWords = [this] {
        FilterVocabulary words{.payloadPaths = m_ui.filter->vocabulary().payloadPaths};
        for (const Flow& flow : session().flows()) {
            words.flows << flow.name;
        }
        const JsonText payload = m_detail->detail().value_or(ItemDetail{}).payload;
        if (!payload.isEmpty() && payload.bytes().size() < largestPayloadLearned) {
            words.payloadPaths = fieldPaths(JsonDocument(payload.bytes()).root()) + words.payloadPaths.mid(0, 200);
            words.payloadPaths.removeDuplicates();
        }
        m_ui.filter->setVocabulary(words);
    };
    connect(m_detail, &DetailPane::loaded, this, learnWords);
    connect(&session(), &Session::flowsChanged, this, learnWords);
    learnWords();
}

void ItemsPage::wireTable() {
    m_ui.table->attach(m_rows, m_window);
    connect(m_ui.table, &ItemTableView::sortChosen, this, [this](SortColumn column) {
        ItemQuery query = m_window.query();
        query.descending = std::exchange(query.sort, column) == column && !query.descending;
        load(query, false);
    });
    connect(m_ui.table, &ItemTableView::customContextMenuRequested, this, &ItemsPage::showMenu);
    connect(m_ui.table, &ItemTableView::chosen, m_detail, &DetailPane::focusTabs);

    // Once, after the model and the selection have both settled.
    m_selectionSettled.setSingleShot(true);
    connect(&m_selectionSettled, &QTimer::timeout, this, &ItemsPage::followSelection);
    const auto settle = [this] { m_selectionSettled.start(0); };
    connect(m_ui.table, &ItemTableView::selectionEdited, this, settle);
    connect(&m_rows, &ItemRowsModel::dataChanged, this, settle);
    connect(&m_rows, &ItemRowsModel::modelReset, this, settle);

    m_slow.setSingleShot(true);
    connect(&m_slow, &QTimer::timeout, this, &ItemsPage::showStatus);
    connect(&m_window, &ItemWindow::statusChanged, this, &ItemsPage::showStatus);
    connect(&session(), &Session::summaryChanged, this, &ItemsPage::showStatus);
    connect(&m_window, &ItemWindow::jumped, this, &ItemsPage::onJumped);
    connect(&m_window, &ItemWindow::failed, this, [this](const Failure& failure) {
        m_failure = failure.message();
        showStatus();
        if (m_rows.size() > 0) {
            session().complain()(failure);
        }
    });
    connect(&m_ageing, &QTimer::timeout, m_ui.table->viewport(), qOverload<>(&QWidget::update));
    m_ageing.start(30s);
}

void ItemsPage::open(const QString& filter) {
    ItemQuery query = m_window.query();
    query.filter = FilterText::local(filter);
    query.sort = SortColumn::Created;
    query.descending = !isWorkList(filter);
    load(query, true);
}

void ItemsPage::setFilter(const QString& filter, bool selectFirst) {
    ItemQuery query = m_window.query();
    query.filter = FilterText::local(filter);
    load(query, selectFirst);
}

void ItemsPage::load(ItemQuery query, bool selectFirst) {
    query.fields.clear();
    for (const ItemColumn& column : m_rows.columns()) {
        if (!column.sort()) {
            query.fields << column.payloadPath();
        }
    }
    m_selectsOnJump = selectFirst;
    m_cancelled = false;
    m_failure.clear();
    m_slow.start(slowAfter);
    m_window.show(query);
    m_count.cancel();
    m_ui.count->clear();
    m_detail->setMatchCount(std::nullopt);
    m_ui.filter->setFilter(query.filter.q);
    m_choices->reflect(query.filter.q);
    m_causes->setFilter(query.filter.q);
    m_ui.table->showSort();
    const std::optional<Status> status = statusNamedBy(filter());
    const QString other = filter().isEmpty() ? tr("All items") : tr("Matching items");
    m_ui.title->setText(status ? markOf(*status).text : other);
    emit filterChanged();
}

void ItemsPage::onJumped(ItemWindow::End end) {
    // Rows first, and the count after them, since it can take far longer.
    if (m_ui.count->text().isEmpty()) {
        m_ui.count->setText(tr("Counting…"));
        m_count.ask({m_window.query().filter});
    }
    if (m_rows.size() > 0 && (m_selectsOnJump || m_ui.table->hasFocus())) {
        m_ui.table->moveToRow(end == ItemWindow::End::Start ? 0 : m_rows.size() - 1);
    }
}

void ItemsPage::refresh() {
    m_failure.clear();
    m_window.refresh();
    m_count.refresh();
    m_causes->refresh();
}

void ItemsPage::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    followSelection();
}

// A shortcut must not act on an item that is out of sight.
void ItemsPage::hideEvent(QHideEvent* /*event*/) {
    m_triage.setSelection({});
}

void ItemsPage::followSelection() {
    Selection selection;
    for (const int row : m_ui.table->selectedRows()) {
        selection.items.push_back(m_rows.at(row).row.view);
    }
    if (m_ui.table->selectsAllMatching()) {
        selection.allMatching = m_window.query().filter;
    }
    m_triage.setSelection(isVisible() ? std::move(selection) : Selection{});
}

void ItemsPage::onDecided(ItemId item, Action action) {
    if (m_rows.size() == 0) {
        reload();
    }
    if (m_rows.rowOf(item) < 0 || staysOnItem(action)) {
        return;
    }
    session().ledger().ask(
        RereadItems{m_window.query(), {item}}, this,
        [this, item](const RereadResult& result) {
            const int row = m_rows.rowOf(item);
            if (row < 0 || m_ui.table->selectedRows() != std::vector{row}) {
                return;
            }
            const bool departs = result.matching.empty() && statusNamedBy(filter().section(u' ', 0, 0));
            if (departs) {
                m_rows.removeRange(row, 1);
            }
            if (m_rows.size() > 0 && isWorkList(filter())) {
                m_ui.table->moveToRow(std::min(departs ? row : row + 1, m_rows.size() - 1));
            }
            followSelection();
            m_window.refresh();
        },
        session().complain());
}

void ItemsPage::showStatus() {
    const bool slow = m_window.isLoading() && !m_slow.isActive() && m_rows.size() == 0;
    m_ui.busy->setVisible(slow);
    m_ui.cancelButton->setVisible(slow);
    m_ui.status->setText(slow ? tr("Searching…") : QString());
    m_ui.catchUpButton->setText(tr("The list has changed. Update it (F5)"));
    m_ui.catchUpButton->setVisible(m_window.isBehind() && !m_window.isLoading());

    if (m_window.isLoading()) {
        m_ui.table->setEmptyText(slow ? tr("Searching…") : QString(),
                                 slow ? tr("No index serves this search, so it reads every item. Adding a flow, a "
                                           "state or a date makes it quicker.")
                                      : QString());
    } else if (m_cancelled) {
        m_ui.table->setEmptyText(tr("The search was cancelled"), tr("Press F5 to run it again."));
    } else if (!m_failure.isEmpty()) {
        m_ui.table->setEmptyText(tr("The items could not be read"), m_failure);
    } else if (session().summary().total.states.total() == 0) {
        m_ui.table->setEmptyText(tr("The ledger is empty"),
                                 tr("Items appear here as soon as an automation claims a key."));
    } else if (statusNamedBy(filter()) && isWorkList(filter())) {
        m_ui.table->setEmptyText(tr("All clear"), tr("Nothing is waiting here."));
    } else {
        m_ui.table->setEmptyText(tr("No item matches"), tr("Remove a term from the filter, or check its spelling."));
    }
}

void ItemsPage::showMenu(const QPoint& position) {
    const QModelIndex index =
        m_ui.table->indexAt(position).isValid() ? m_ui.table->indexAt(position) : m_ui.table->currentIndex();
    if (!index.isValid()) {
        return;
    }
    followSelection();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QString value = index.data(Qt::EditRole).toString();
    if (const QString term = m_rows.columns().at(index.column()).termFor(m_rows.at(index.row()).row); !term.isEmpty()) {
        const QString shown = plainCaption(shortened(term, 50));
        menu->addAction(tr("Show only %1").arg(shown), this,
                        [this, term] { setFilter((filter() + u' ' + term).trimmed(), true); });
        menu->addAction(tr("Hide %1").arg(shown), this,
                        [this, term] { setFilter((filter() + " -" + term).trimmed(), true); });
    }
    menu->addAction(tr("Copy this cell"), this, [value] { QGuiApplication::clipboard()->setText(value); });
    menu->addAction(tr("Copy the selected rows"), m_ui.table, &PlainTable::copySelectedRows);
    menu->addSeparator();
    for (QAction* action : m_triage.menuOrder()) {
        if (action != nullptr && action->isEnabled()) {
            menu->addAction(action);
        }
    }
    menu->popup(m_ui.table->viewport()->mapToGlobal(position));
}

void ItemsPage::focusFilter() const {
    m_ui.filter->setFocus();
    m_ui.filter->selectAll();
}

void ItemsPage::chooseColumns() {
    auto* dialog = new ColumnsDialog(m_ui.table->shownColumns(), m_ui.filter->vocabulary().payloadPaths, window());
    connect(dialog, &ColumnsDialog::chosen, this, [this](const QStringList& ids) {
        const std::vector<ItemColumn> before = m_ui.table->shownColumns();
        m_ui.table->setColumns(ItemColumn::withIds(ids), m_ui.table->columnWidths());
        if (!std::ranges::contains(before, m_rows.columns().back())) {
            m_ui.table->showLastColumn();
        }
        saveLayout();
        reload();
    });
    dialog->open();
}

void ItemsPage::restoreLayout() {
    const Layout& kept = desk().preferences->layout;
    m_ui.table->setColumns(ItemColumn::withIds(kept.columns), kept.columnWidths);
    if (!m_ui.splitter->restoreState(kept.splitter)) {
        m_ui.splitter->setSizes({1000, 380});
    }
}

void ItemsPage::saveLayout() const {
    desk().preferences.change([this](Choices& choices) {
        choices.layout.splitter = m_ui.splitter->saveState();
        choices.layout.columnWidths = m_ui.table->columnWidths();
        choices.layout.columns.clear();
        for (const ItemColumn& column : m_ui.table->shownColumns()) {
            choices.layout.columns << column.id();
        }
        choices.lastFilter = filter();
    });
}

void ItemsPage::narrow(ExportOptions& options) const {
    options.filter = FilterText::local(filter());
}

} // namespace oncebook::console
