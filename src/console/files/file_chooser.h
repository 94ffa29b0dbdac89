#pragma once

#include "core/text.h"

#include <QFileDialog>

namespace oncebook::console {

/// Already open, and it deletes itself.
inline QFileDialog* openFileChooser(QWidget* parent, QFileDialog::AcceptMode mode, const QString& title,
                                    const QStringList& filters) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    dialog->setAcceptMode(mode);
    dialog->setFileMode(mode == QFileDialog::AcceptOpen ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    dialog->open();
    return dialog;
}

/// A ledger is never replaced, so it does not ask about that.
inline QFileDialog* chooseLedgerFile(QWidget* parent, QFileDialog::AcceptMode mode, const QString& title) {
    QFileDialog* chooser = openFileChooser(parent, mode, title, Text::tr("Ledgers (*.db);;All files (*)").split(";;"));
    chooser->setOption(QFileDialog::DontConfirmOverwrite);
    chooser->setDefaultSuffix(mode == QFileDialog::AcceptSave ? "db" : "");
    return chooser;
}

} // namespace oncebook::console
