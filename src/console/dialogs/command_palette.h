#pragma once

#include "ui_command_palette.h"

#include <QPointer>

class QMenuBar;

namespace oncebook::console {

/// Finds any command of the menus by typing. One that is not available is listed with the reason.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    CommandPalette(const QMenuBar& menus, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Command {
        QPointer<QAction> action;
        QString name;
    };

    void collect(const QList<QAction*>& actions, const QString& group, int depth);
    void list();
    void runCurrent();

    Ui::CommandPalette m_ui;
    std::vector<Command> m_commands;
};

} // namespace oncebook::console
