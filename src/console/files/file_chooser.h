#pragma once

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

} // namespace oncebook::console
