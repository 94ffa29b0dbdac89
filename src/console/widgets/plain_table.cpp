#include "console/widgets/plain_table.h"

#include "console/look/formats.h"
#include "core/spreadsheet_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <set>

namespace oncebook::console {

namespace {

constexpr qsizetype longestCell = 300;

/// Keeps each cell's tone when its row is selected, and marks the current row rather than one cell of it.
class RowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int margin = 6;
        constexpr int iconSide = 14;
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, colors().selection);
        }
        const auto* view = qobject_cast<const QTableView*>(option.widget);
        if (view->currentIndex().row() == index.row() && view->horizontalHeader()->visualIndex(index.column()) == 0) {
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), colors().accent);
        }
        QRect room = option.rect.adjusted(margin, 0, -margin, 0);
        if (const auto mark = index.data(Qt::DecorationRole).value<QIcon>(); !mark.isNull()) {
            mark.paint(painter, QRect(room.left(), room.top(), iconSide, room.height()));
            room.setLeft(room.left() + iconSide + margin);
        }
        painter->setFont(option.font);
        painter->setPen(index.data(Qt::ForegroundRole).value<QColor>());
        painter->drawText(room, index.data(Qt::TextAlignmentRole).toInt(),
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, room.width()));
    }
};

} // namespace

QVariant Cell::data(int role) const {
    switch (role) {
    case Qt::DisplayRole:
        return oneLine(shortened(text, longestCell));
    case Qt::EditRole:
    case Qt::AccessibleTextRole:
        return text;
    case Qt::ToolTipRole:
        return plainTip(tip.isEmpty() ? text : tip);
    case Qt::ForegroundRole:
        return colorOf(tone);
    case Qt::DecorationRole:
        return icon ? QVariant(console::icon(*icon, tone)) : QVariant();
    default:
        return {};
    }
}

QVariant columnAlignment(bool numeric) {
    return ((numeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
}

PlainTable::PlainTable(QWidget* parent) : QTableView(parent) {
    setItemDelegate(new RowDelegate(this));
    setSelectionBehavior(SelectRows);
    setEditTriggers(NoEditTriggers);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setMouseTracking(true);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerItem);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(std::max(28, fontMetrics().height() + 8));
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    horizontalHeader()->setStretchLastSection(true);
    connect(this, &QTableView::doubleClicked, this, &PlainTable::chosen);
}

void PlainTable::setChosenByClick() {
    disconnect(this, &QTableView::doubleClicked, this, &PlainTable::chosen);
    connect(this, &QTableView::clicked, this, &PlainTable::chosen);
    viewport()->setCursor(Qt::PointingHandCursor);
}

void PlainTable::setEmptyText(const QString& headline, const QString& advice) {
    m_headline = headline;
    m_advice = advice;
    setAccessibleDescription(headline + u' ' + advice);
    viewport()->update();
}

std::vector<int> PlainTable::selectedRows() const {
    std::set<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row) {
            rows.insert(row);
        }
    }
    return {rows.begin(), rows.end()};
}

void PlainTable::copySelectedRows() const {
    QStringList lines;
    for (const int row : selectedRows()) {
        QStringList cells;
        for (int place = 0; place < model()->columnCount(); ++place) {
            const QString text =
                oneLine(model()->index(row, horizontalHeader()->logicalIndex(place)).data(Qt::EditRole).toString());
            cells << (text.startsWith(u'"') ? quotedCell(text) : withoutFormula(text));
        }
        lines << cells.join(u'\t');
    }
    QGuiApplication::clipboard()->setText(lines.join(u'\n'));
}

int PlainTable::rowUnderPointer() const {
    return m_pointerY ? rowAt(*m_pointerY) : -1;
}

void PlainTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    // While the ledger does not answer, an empty table does not mean that there is nothing.
    if (model() == nullptr || model()->rowCount() > 0 || !isEnabled()) {
        return;
    }
    QPainter painter(viewport());
    const QRect room = viewport()->rect().adjusted(24, 0, -24, 0);
    const int middle = room.height() * 45 / 100;
    painter.setPen(colors().muted);
    painter.drawText(room.adjusted(0, middle + 4, 0, 0), Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap, m_advice);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    painter.setPen(colors().text);
    painter.drawText(QRect(room.left(), 0, room.width(), middle), Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap,
                     m_headline);
}

void PlainTable::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        copySelectedRows();
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid()) {
        emit chosen(currentIndex());
    } else if ((event->key() == Qt::Key_Home || event->key() == Qt::Key_End) && event->modifiers() == Qt::NoModifier) {
        setCurrentIndex(model()->index(event->key() == Qt::Key_Home ? 0 : model()->rowCount() - 1, 0));
    } else {
        QTableView::keyPressEvent(event);
    }
}

bool PlainTable::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::Enter) {
        m_pointerY = dynamic_cast<QSinglePointEvent*>(event)->position().toPoint().y();
    } else if (event->type() == QEvent::Leave || event->type() == QEvent::Hide) {
        m_pointerY.reset();
        emit pointerLeft();
    }
    return QTableView::viewportEvent(event);
}

} // namespace oncebook::console
