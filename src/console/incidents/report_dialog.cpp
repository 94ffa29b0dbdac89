#include "console/incidents/report_dialog.h"

#include "console/files/file_chooser.h"
#include "console/files/pdf.h"
#include "console/incidents/periods.h"
#include "console/session/off_thread.h"
#include "exchange/incident_report.h"
#include "exchange/save_file.h"

#include <QDesktopServices>

namespace oncebook::console {

ReportDialog::ReportDialog(Session& session, QWidget* parent) : ActionDialog(parent), m_session(session) {
    m_ui.setupUi(this);
    const std::vector<NamedPeriod> periods = namedPeriods(localTime(session.now()).date());
    const auto choose = [this, periods](int index) {
        m_ui.from->setDate(periods.at(index).first);
        m_ui.to->setDate(periods.at(index).last);
        m_ui.period->setCurrentIndex(index);
    };
    for (const NamedPeriod& each : periods) {
        m_ui.period->addItem(each.name);
    }
    m_ui.period->setPlaceholderText(tr("The days below"));
    for (const QDateEdit* day : {m_ui.from, m_ui.to}) {
        connect(day, &QDateEdit::dateChanged, this, [this] { m_ui.period->setCurrentIndex(-1); });
    }
    connect(m_ui.period, &QComboBox::activated, this, choose);
    choose(0);
    m_ui.format->addItem("PDF", "pdf");
    m_ui.format->addItem("Excel", "xlsx");
    m_ui.format->addItem("HTML", "html");
    wire(m_ui.confirmButton, m_ui.cancelButton, OnEnter::Confirm, m_ui.problem);
}

void ReportDialog::confirm() {
    const QString suffix = m_ui.format->currentData().toString();
    QFileDialog* chooser = openFileChooser(this, QFileDialog::AcceptSave, windowTitle(),
                                           {m_ui.format->currentText() + " (*." + suffix + u')'});
    chooser->setDefaultSuffix(suffix);
    chooser->selectFile("duplicates-" + m_ui.from->date().toString(Qt::ISODate) + u'.' + suffix);
    connect(chooser, &QFileDialog::fileSelected, this, &ReportDialog::save);
    connect(chooser, &QDialog::rejected, this, [this] { fail({}); });
}

void ReportDialog::save(const QString& path) {
    const GetIncidentFigures request{m_ui.from->date().toString(Qt::ISODate), m_ui.to->date().toString(Qt::ISODate),
                                     FilterText::local({}).zone};
    offThread(
        this,
        [ledger = m_session.sharedLedger(), request, path, suffix = m_ui.format->currentData().toString()] {
            const IncidentReport report = IncidentReport::of(ledger->call(request));
            if (suffix == u"xlsx") {
                saveFile(path, report.workbook());
            } else {
                saveFile(path, suffix == u"pdf" ? pdfOf(report.html(), QPageLayout::Portrait) : report.html().toUtf8());
            }
        },
        [this, path](const std::optional<Failure>& failure) {
            if (!failure) {
                emit m_session.notice({.tone = Tone::Good,
                                       .text = tr("Saved as %1").arg(path),
                                       .remedy = tr("Open it"),
                                       .onRemedy = [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); }});
            }
            closeOrFail()(failure);
        });
}

} // namespace oncebook::console
