#include "console/widgets/sidebar.h"

#include "console/look/formats.h"

#include <QAction>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace oncebook::console {

namespace {

constexpr int actionRole = Qt::UserRole;
constexpr int countRole = Qt::UserRole + 1;

QAction* actionOf(const QListWidgetItem* entry) {
    return entry == nullptr ? nullptr : entry->data(actionRole).value<QAction*>();
}

class SidebarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {0, std::max(option.fontMetrics.height() + 8, 30) + (index.flags().testFlag(Qt::ItemIsEnabled) ? 0 : 6)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QRect room = option.rect.adjusted(18, 0, -18, 0);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setFont(option.font);
        if (!index.flags().testFlag(Qt::ItemIsEnabled)) {
            painter->setPen(colors().muted);
            painter->drawText(room.adjusted(0, 0, 0, -3), Qt::AlignBottom, index.data().toString());
            return;
        }
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver | QStyle::State_HasFocus)) {
            painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(colors().accent) : QPen(Qt::NoPen));
            painter->setBrush(option.state.testFlag(QStyle::State_Selected) ? colors().selection : colors().line);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(8.5, 0.5, -8.5, -0.5), 6, 6);
        }
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, QRect(room.left(), room.top(), 16, room.height()));
        const qint64 count = index.data(countRole).toLongLong();
        const QString number = count > 0 ? countText(count) : QString();
        painter->setPen(colors().text);
        room.setLeft(room.left() + 26);
        painter->drawText(
            room, Qt::AlignVCenter,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight,
                                          room.width() - option.fontMetrics.horizontalAdvance(number + "  ")));
        QFont bold = option.font;
        bold.setWeight(QFont::DemiBold);
        painter->setFont(bold);
        painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter, number);
    }
};

} // namespace

Sidebar::Sidebar(QWidget* parent) : QListWidget(parent) {
    setItemDelegate(new SidebarDelegate(this));
    setFixedWidth(std::max(216, fontMetrics().averageCharWidth() * 30));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListWidget::itemClicked, this, [](const QListWidgetItem* entry) {
        if (QAction* action = actionOf(entry)) {
            action->trigger();
        }
    });
}

void Sidebar::addHeading(const QString& text) {
    (new QListWidgetItem(text, this))->setFlags(Qt::NoItemFlags);
}

void Sidebar::addPlace(QAction* action) {
    auto* entry = new QListWidgetItem(action->icon(), action->text().replace("&&", "&"), this);
    entry->setData(actionRole, QVariant::fromValue(action));
    entry->setToolTip(
        plainTip((entry->text() + "  " + action->shortcut().toString(QKeySequence::NativeText)).trimmed()));
}

void Sidebar::truncate(int row) {
    while (count() > row) {
        delete takeItem(row);
    }
}

void Sidebar::setCount(const QAction* action, qint64 count) {
    QListWidgetItem* entry = entryOf(action);
    entry->setData(countRole, count);
    entry->setData(Qt::AccessibleTextRole, QString(entry->text() + ", " + countText(count)));
}

void Sidebar::mark(const QAction* action) {
    setCurrentItem(entryOf(action));
}

void Sidebar::keyPressEvent(QKeyEvent* event) {
    QAction* action = actionOf(currentItem());
    if (action != nullptr
        && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space)) {
        action->trigger();
    } else {
        QListWidget::keyPressEvent(event);
    }
}

QListWidgetItem* Sidebar::entryOf(const QAction* action) const {
    for (int row = 0; row < count(); ++row) {
        if (actionOf(item(row)) == action) {
            return item(row);
        }
    }
    return nullptr;
}

} // namespace oncebook::console
