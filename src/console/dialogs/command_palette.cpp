#include "console/dialogs/command_palette.h"

#include <QKeyEvent>
#include <QMenuBar>

namespace oncebook::console {

CommandPalette::CommandPalette(const QMenuBar& menus, QWidget* parent) : QDialog(parent) {
    m_ui.setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui.commands->setColumns({{tr("Command"), 270}, {QString()}, {tr("Shortcut"), 120, true}});
    m_ui.commands->horizontalHeader()->hide();
    m_ui.commands->setEmptyText(tr("No command matches"));
    m_ui.commands->setChosenByClick();
    // What is done to items and where to go come before the first menu, which is about the ledger's file.
    QList<QAction*> ordered = menus.actions();
    std::ranges::rotate(ordered, ordered.begin() + 1);
    collect(ordered, {}, 0);
    std::ranges::stable_partition(m_commands, [](const Command& command) { return command.action->isEnabled(); });
    connect(m_ui.search, &QLineEdit::textChanged, this, &CommandPalette::list);
    connect(m_ui.search, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
    connect(m_ui.commands, &RecordTable::chosen, this, &CommandPalette::runCurrent);
    list();
}

void CommandPalette::collect(const QList<QAction*>& actions, const QString& group, int depth) {
    for (QAction* action : actions) {
        if (const QMenu* menu = action->menu()) {
            collect(menu->actions(), depth == 0 ? QString() : action->iconText() + ": ", depth + 1);
        } else if (!action->isSeparator() && action->isVisible()) {
            m_commands.push_back({action, group + action->iconText()});
        }
    }
}

void CommandPalette::list() {
    const QString typed = folded(m_ui.search->text()).trimmed();
    std::vector<Record> records;
    for (size_t i = 0; i < m_commands.size(); ++i) {
        const auto& [action, name] = m_commands[i];
        const auto isInName = [plain = folded(name)](const QString& word) { return plain.contains(word); };
        if (!action.isNull() && std::ranges::all_of(typed.split(u' '), isInName)) {
            records.push_back({QString::number(i),
                               {{name, action->isEnabled() ? Tone::Plain : Tone::Muted},
                                {action->statusTip(), Tone::Muted},
                                {action->shortcut().toString(QKeySequence::NativeText), Tone::Muted}}});
        }
    }
    std::ranges::stable_partition(
        records, [&typed](const Record& record) { return folded(record.cells.front().text).startsWith(typed); });
    m_ui.commands->setRecords(records);
    m_ui.commands->select(m_ui.commands->idAt(0));
}

void CommandPalette::runCurrent() {
    const QString id = m_ui.commands->currentId();
    QAction* action = id.isEmpty() ? nullptr : m_commands.at(id.toUInt()).action.data();
    if (action != nullptr && action->isEnabled()) {
        accept();
        action->trigger();
    }
}

void CommandPalette::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        m_ui.commands->select(
            m_ui.commands->idAt(m_ui.commands->currentIndex().row() + (event->key() == Qt::Key_Up ? -1 : 1)));
    } else {
        QDialog::keyPressEvent(event);
    }
}

} // namespace oncebook::console
