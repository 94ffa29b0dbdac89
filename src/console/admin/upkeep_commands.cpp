#include "console/admin/upkeep_commands.h"

#include "console/dialogs/name_dialog.h"
#include "console/files/file_chooser.h"
#include "console/look/formats.h"
#include "console/session/off_thread.h"
#include "ledger/copies.h"
#include "ledger/requests/retention.h"

namespace oncebook::console {

void askToBackUp(Session& session, QWidget* window) {
    QFileDialog* chooser = chooseLedgerFile(window, QFileDialog::AcceptSave, Text::tr("Back up the ledger"));
    chooser->selectFile("ledger-" + localTime(session.now()).toString("yyyy-MM-dd-HHmm") + ".db");
    QObject::connect(chooser, &QFileDialog::fileSelected, &session, [&session](const QString& path) {
        emit session.notice({.text = Text::tr("Backing up. You can go on working."), .topic = "backup"});
        offThread(
            &session, [ledger = session.sharedLedger(), path] { backUpLedger(*ledger, path); },
            [&session, path](const std::optional<Failure>& failure) {
                emit session.notice({.tone = failure ? Tone::Danger : Tone::Good,
                                     .text = failure ? failure->message()
                                                     : Text::tr("The backup is written and verified: %1").arg(path),
                                     .topic = "backup"});
            });
    });
}

void askToErase(Session& session, const ItemView& item, QWidget* window) {
    auto* dialog = new NameDialog(
        wrappable(Text::tr("Erase the payload of %1").arg(item.item.key.text())),
        Text::tr("Its payloads, results and errors go for good. Its key keeps blocking. Say why, for the log:"),
        Text::tr("Erase"), window, ActionDialog::OnEnter::Cancel);
    QObject::connect(dialog, &NameDialog::named, &session, [&session, dialog, item](const QString& note) {
        session.change(
            ErasePayload{.flow = item.flow, .key = item.item.key, .note = note}, dialog,
            [dialog](const ItemView&) { dialog->accept(); }, dialog->closeOrFail());
    });
    dialog->open();
}

} // namespace oncebook::console
