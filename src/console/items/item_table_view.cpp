#include "console/items/item_table_view.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace oncebook::console {

namespace {
/// More rows are fetched while this many are still to come.
constexpr int slideMargin = 40;
} // namespace

ItemTableView::ItemTableView(QWidget* parent) : PlainTable(parent) {
    setSelectionMode(ExtendedSelection);
    setContextMenuPolicy(Qt::CustomContextMenu);
    horizontalHeader()->setSectionsMovable(true);
    horizontalHeader()->setSortIndicatorShown(true);
    horizontalHeader()->setObjectName("sortable");
}

void ItemTableView::attach(ItemRowsModel& rows, ItemWindow& window) {
    m_rows = &rows;
    m_window = &window;
    const auto noteTopRow = [this] { m_topRow = verticalScrollBar()->value(); };
    connect(&rows, &QAbstractItemModel::rowsAboutToBeInserted, this, noteTopRow);
    connect(&rows, &QAbstractItemModel::rowsAboutToBeRemoved, this,
            [this, noteTopRow](const QModelIndex&, int first, int last) {
                noteTopRow();
                // Qt would select a neighbour in place of a row that goes, and the next shortcut would act on that.
                if (currentIndex().row() >= first && currentIndex().row() <= last) {
                    selectionModel()->clearCurrentIndex();
                }
            });
    setModel(&rows);
    connect(&rows, &QAbstractItemModel::rowsInserted, this,
            [this](const QModelIndex&, int first, int last) { keepTopRow(first, last - first + 1); });
    connect(&rows, &QAbstractItemModel::rowsRemoved, this,
            [this](const QModelIndex&, int first, int last) { keepTopRow(first, first - last - 1); });

    window.setPinning([this] { return pinnedRows(); });
    connect(&window, &ItemWindow::jumped, this, [this](ItemWindow::End end) {
        updateGeometries();
        verticalScrollBar()->setValue(end == ItemWindow::End::Start ? 0 : verticalScrollBar()->maximum());
    });
    connect(&window, &ItemWindow::statusChanged, this, &ItemTableView::slideIfNearAnEnd, Qt::QueuedConnection);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &ItemTableView::slideIfNearAnEnd,
            Qt::QueuedConnection);
    connect(verticalScrollBar(), &QScrollBar::sliderReleased, this, &ItemTableView::slideIfNearAnEnd,
            Qt::QueuedConnection);
    connect(this, &PlainTable::pointerLeft, this, [this] {
        if (m_window->isBehind()) {
            m_window->refresh();
        }
    });

    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int section) {
        if (const std::optional<SortColumn> column = m_rows->columns().at(section).sort()) {
            emit sortChosen(*column);
        }
        showSort();
    });
    // A click on a heading sorts, and must not also select the column.
    disconnect(horizontalHeader(), &QHeaderView::sectionPressed, this, nullptr);
    disconnect(horizontalHeader(), &QHeaderView::sectionEntered, this, nullptr);
}

void ItemTableView::setColumns(const std::vector<ItemColumn>& columns, const std::map<QString, int>& widths) {
    m_rows->setColumns(columns);
    for (int section = 0; const ItemColumn& column : columns) {
        horizontalHeader()->moveSection(horizontalHeader()->visualIndex(section), section);
        const auto kept = widths.find(column.id());
        const int fitting = std::max(column.defaultWidth(), fontMetrics().horizontalAdvance(column.title()) + 32);
        setColumnWidth(section++, kept == widths.end() ? fitting : std::clamp(kept->second, 30, 2000));
    }
    showSort();
}

std::vector<ItemColumn> ItemTableView::shownColumns() const {
    std::vector<ItemColumn> columns;
    columns.reserve(m_rows->columns().size());
    for (int place = 0; place < horizontalHeader()->count(); ++place) {
        columns.push_back(m_rows->columns().at(horizontalHeader()->logicalIndex(place)));
    }
    return columns;
}

std::map<QString, int> ItemTableView::columnWidths() const {
    std::map<QString, int> widths;
    for (int section = 0; const ItemColumn& column : m_rows->columns()) {
        // The last one stretches, and a width that was never chosen should follow the language.
        const bool chosen = horizontalHeader()->visualIndex(section) < horizontalHeader()->count() - 1
                            && columnWidth(section) != column.defaultWidth();
        if (chosen) {
            widths[column.id()] = columnWidth(section);
        }
        ++section;
    }
    return widths;
}

void ItemTableView::showSort() {
    const std::vector<ItemColumn>& columns = m_rows->columns();
    const auto sorted = std::ranges::find(columns, ItemColumn(m_window->query().sort));
    horizontalHeader()->setSortIndicator(sorted == columns.end() ? -1 : static_cast<int>(sorted - columns.begin()),
                                         m_window->query().descending ? Qt::DescendingOrder : Qt::AscendingOrder);
}

void ItemTableView::showLastColumn() {
    updateGeometries();
    horizontalScrollBar()->setValue(horizontalScrollBar()->maximum());
}

void ItemTableView::selectAll() {
    PlainTable::selectAll();
    m_allMatching = m_rows->size() > 0
                    && !(m_window->reaches(ItemWindow::End::Start) && m_window->reaches(ItemWindow::End::Finish));
    emit selectionEdited();
}

void ItemTableView::moveToRow(int row) {
    const QModelIndex index = m_rows->index(row, horizontalHeader()->logicalIndex(0));
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void ItemTableView::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Home || event->key() == Qt::Key_End)
        && !event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_window->jumpTo(event->key() == Qt::Key_Home ? ItemWindow::End::Start : ItemWindow::End::Finish);
    } else if (event->key() == Qt::Key_Escape && selectionModel()->hasSelection()) {
        clearSelection();
    } else if (event->key() == Qt::Key_Down && !selectionModel()->hasSelection() && m_rows->size() > 0) {
        moveToRow(std::max(currentIndex().row(), rowAt(0)));
    } else {
        PlainTable::keyPressEvent(event);
    }
}

void ItemTableView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    PlainTable::selectionChanged(selected, deselected);
    // Rows that the window lets go of as it slides are still among all that match.
    m_allMatching = m_allMatching && m_window->isLoading() && selectionModel()->hasSelection();
    viewport()->update();
    emit selectionEdited();
}

int ItemTableView::pinnedRows() const {
    const std::vector<int> selected = selectedRows();
    const int top = verticalScrollBar()->value();
    return std::max({selected.empty() ? -1 : selected.back(), rowUnderPointer(), top > 0 ? top : -1}) + 1;
}

void ItemTableView::slideIfNearAnEnd() {
    const QScrollBar* bar = verticalScrollBar();
    if (bar->isSliderDown() || !isVisible()) {
        return;
    }
    if (bar->value() >= bar->maximum() - slideMargin) {
        m_window->extend(ItemWindow::End::Finish);
    }
    if (bar->value() <= slideMargin) {
        m_window->extend(ItemWindow::End::Start);
    }
}

void ItemTableView::keepTopRow(int first, int shift) {
    updateGeometries();
    const bool above = m_window->isLoading() ? first <= m_topRow : first < m_topRow;
    verticalScrollBar()->setValue(above ? std::max(first, m_topRow + shift) : m_topRow);
    if (m_allMatching && shift > 0) {
        selectAll();
    }
}

} // namespace oncebook::console
