#pragma once

#include "console/widgets/banner.h"
#include "core/failure.h"

#include <QDialog>

namespace oncebook::console {

/// What the console's dialogs share. It confirms once however often it is clicked, and a held key confirms nothing.
/// Ctrl+Enter always confirms. It deletes itself when closed.
class ActionDialog : public QDialog {
    Q_OBJECT

public:
    enum class OnEnter {
        Confirm,
        Cancel, ///< for anything that sends, or lets something be sent
    };

    explicit ActionDialog(QWidget* parent);

    static bool isOneOpenOver(const QWidget* window);
    void reject() override;

protected:
    /// Once the form is set up.
    void wire(QPushButton* confirm, QPushButton* cancel, OnEnter onEnter, Banner* problem = nullptr);
    /// Called at most once until `fail` is.
    virtual void confirm() = 0;
    void setReady(bool ready);
    void fail(const QString& message);
    /// Closes the dialog, or shows the failure in it with everything that was typed kept.
    [[nodiscard]] std::function<void(const std::optional<Failure>&)> closeOrFail();
    /// For a second button that confirms in another way.
    void confirmOnce();

    bool eventFilter(QObject* watched, QEvent* event) override;
    bool event(QEvent* event) override;

private:
    QPushButton* m_confirm = nullptr;
    Banner* m_problem = nullptr;
    bool m_ready = true;
    bool m_busy = false;
};

} // namespace oncebook::console
