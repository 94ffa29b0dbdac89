#include "console/files/export_dialog.h"

#include "console/files/file_chooser.h"

namespace oncebook::console {

void ExportDialog::ask(Session& session, const ExportOptions& wanted, QWidget* parent) {
    const QStringList kinds{"Excel (*.xlsx)", "CSV (*.csv)", tr("CSV with semicolons and decimal commas") + " (*.csv)",
                            "JSON Lines (*.jsonl)"};
    QFileDialog* chooser = openFileChooser(parent, QFileDialog::AcceptSave, tr("Export"), kinds);
    chooser->setDefaultSuffix("xlsx");
    chooser->selectFile(nameOf(wanted.subject) + u'-' + QDate::currentDate().toString(Qt::ISODate));
    connect(chooser, &QFileDialog::filterSelected, chooser,
            [chooser](const QString& kind) { chooser->setDefaultSuffix(kind.section(u'.', -1).chopped(1)); });
    connect(chooser, &QFileDialog::fileSelected, &session, [=, &session](const QString& path) {
        ExportOptions options = wanted;
        options.target = {
            .path = path, .format = formatOfName(path), .decimalComma = chooser->selectedNameFilter() == kinds.at(2)};
        new ExportDialog(session, options, parent);
    });
}

ExportDialog::ExportDialog(Session& session, const ExportOptions& chosen, QWidget* parent)
    : QProgressDialog(tr("Export"), tr("Cancel"), 0, 0, parent) {
    setWindowTitle(labelText());
    setMinimumDuration(300);
    setValue(0);
    connect(this, &QProgressDialog::canceled, this, &QObject::deleteLater);
    connect(&m_job, &FileJob::progressed, this, &QProgressDialog::setLabelText);
    const auto end = [this, &session](Tone tone, const QString& text) {
        emit session.notice({.tone = tone, .text = text});
        deleteLater();
    };
    connect(&m_job, &FileJob::failed, this, [end](const QString& message) { end(Tone::Danger, message); });
    m_job.start(
        [ledger = session.sharedLedger(), chosen](const Progress& progress) {
            ExportOptions options = chosen;
            options.progress = progress;
            return runExport(*ledger, options);
        },
        [end, path = chosen.target.path](qint64 rows) {
            end(Tone::Good, tr("Saved as %1").arg(path) + " · " + tr("%Ln row(s)", nullptr, plural(rows)));
        });
}

} // namespace oncebook::console
