#include "console/dialogs/action_dialog.h"

#include "console/look/formats.h"

#include <QKeyEvent>
#include <QLayout>
#include <QPointer>
#include <QPushButton>

namespace oncebook::console {

ActionDialog::ActionDialog(QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
}

bool ActionDialog::isOneOpenOver(const QWidget* window) {
    return std::ranges::any_of(window->findChildren<ActionDialog*>(Qt::FindDirectChildrenOnly), &QWidget::isVisible);
}

void ActionDialog::wire(QPushButton* confirm, QPushButton* cancel, OnEnter onEnter, Banner* problem) {
    m_confirm = confirm;
    m_problem = problem;
    (onEnter == OnEnter::Confirm ? confirm : cancel)->setDefault(true);
    confirm->setToolTip(plainTip(QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText)));
    connect(confirm, &QPushButton::clicked, this, &ActionDialog::confirmOnce);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    installEventFilter(this);
    for (QWidget* child : findChildren<QWidget*>()) {
        child->installEventFilter(this);
    }
}

void ActionDialog::confirmOnce() {
    if (m_ready && !m_busy && isVisible()) {
        m_busy = true;
        m_confirm->setEnabled(false);
        confirm();
    }
}

void ActionDialog::setReady(bool ready) {
    m_ready = ready;
    m_confirm->setEnabled(m_ready && !m_busy);
}

void ActionDialog::fail(const QString& message) {
    m_busy = false;
    setReady(m_ready);
    m_problem->present(Tone::Danger, message);
}

std::function<void(const std::optional<Failure>&)> ActionDialog::closeOrFail() {
    return [dialog = QPointer(this)](const std::optional<Failure>& failure) {
        if (dialog.isNull()) {
            return;
        }
        if (failure) {
            dialog->fail(failure->message());
        } else {
            dialog->accept();
        }
    };
}

// A decision on its way cannot be called back, so Cancel must not seem to do that.
void ActionDialog::reject() {
    if (!m_busy) {
        QDialog::reject();
    }
}

bool ActionDialog::eventFilter(QObject* watched, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter)) {
        return QDialog::eventFilter(watched, event);
    }
    const bool withControl = key->modifiers().testFlag(Qt::ControlModifier);
    if (withControl && !key->isAutoRepeat()) {
        confirmOnce();
    }
    return withControl || key->isAutoRepeat();
}

// Qt does not ask wrapped text how tall it is at the window's real width, and would clip it or leave a gap.
bool ActionDialog::event(QEvent* event) {
    const bool handled = QDialog::event(event);
    if ((event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show) && layout() != nullptr
        && layout()->hasHeightForWidth()) {
        setFixedSize(std::max(minimumWidth(), layout()->minimumSize().width()),
                     layout()->totalHeightForWidth(std::max(minimumWidth(), layout()->minimumSize().width())));
    }
    // Left to the window manager, one that changes size as it appears can land in a corner.
    if (event->type() == QEvent::Show && !event->spontaneous() && parentWidget() != nullptr) {
        const QRect over = parentWidget()->window()->geometry();
        move(over.center().x() - (width() / 2), over.top() + std::max(0, (over.height() - height()) / 4));
    }
    return handled;
}

} // namespace oncebook::console
