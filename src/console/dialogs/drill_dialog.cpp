#include "console/dialogs/drill_dialog.h"

#include "console/files/file_chooser.h"
#include "console/files/pdf.h"
#include "console/session/off_thread.h"
#include "exchange/save_file.h"
#include "scenarios/drill_report.h"

#include <QFileDialog>
#include <QTimer>

namespace oncebook::console {

namespace {

void saveReport(const QString& path, const QString& html, bool asPdf) {
    saveFile(path, asPdf ? pdfOf(html, QPageLayout::Landscape) : html.toUtf8());
}

} // namespace

DrillDialog::DrillDialog(QString owner, QWidget* parent) : ActionDialog(parent), m_owner(std::move(owner)) {
    m_ui.setupUi(this);
    m_ui.hint->setText(tr("Point a copy of your workflow at http://%1 in place of Oncebook. It will be sent %2.")
                           .arg(defaultDrillAddress, R"({"items":[{"key","ref","amount"}]})"));
    m_ui.cases->setColumns({{tr("Case")}, {tr("Expected"), 90}, {tr("Actual"), 90}, {tr("Verdict"), 150}});
    wire(m_ui.confirmButton, m_ui.cancelButton, OnEnter::Cancel, m_ui.problem);
    connect(m_ui.htmlButton, &QPushButton::clicked, this, [this] { chooseFile(Format::Html); });
    connect(m_ui.pdfButton, &QPushButton::clicked, this, [this] { chooseFile(Format::Pdf); });
    auto* progress = new QTimer(this);
    connect(progress, &QTimer::timeout, this, &DrillDialog::showCases);
    progress->start(200ms);
    showCases();
}

DrillDialog::~DrillDialog() {
    m_run->wanted = false;
}

void DrillDialog::confirm() {
    m_result.reset();
    m_ui.problem->clear();
    DrillOptions options{.webhook = QUrl(m_ui.webhook->text().trimmed()),
                         .flow = m_ui.flow->text(),
                         .owner = m_owner,
                         .progress = [run = m_run](DrillCase which) {
                             run->current = static_cast<int>(which);
                             return run->wanted.load();
                         }};
    if (!options.webhook.isEmpty()) {
        options.listen = Endpoint::parse(defaultDrillAddress);
    }
    offThread(
        this, [run = m_run, options] { run->result = runDrill(options); },
        [this](const std::optional<Failure>& failure) {
            m_run->current = -1;
            fail(failure ? failure->message() : QString());
            if (!failure) {
                m_result = m_run->result;
                m_ui.problem->present(m_result->passed ? Tone::Good : Tone::Danger,
                                      m_result->passed
                                          ? tr("Every order arrived exactly as often as it should.")
                                          : tr("This set-up is not safe yet: an order arrived twice, or not at all."));
            }
            showCases();
        });
}

void DrillDialog::showCases() {
    std::vector<Record> records;
    for (int index = 0; const DrillCase which : valuesOf<DrillCase>()) {
        Record& record = records.emplace_back(Record{nameOf(which), {drillCaseText(which), {}, {}, {}}});
        if (m_result) {
            const DrillRow& row = m_result->rows.at(index);
            record.cells = {drillCaseText(which), drillCountsText(row.expected), drillCountsText(row.actual),
                            Mark{drillVerdictText(row.passed), row.passed ? Icon::Done : Icon::Failed,
                                 row.passed ? Tone::Good : Tone::Danger}};
        } else if (index == m_run->current) {
            record.cells.back() = markOf(Status::Running);
        }
        ++index;
    }
    m_ui.cases->setRecords(std::move(records));
    m_ui.htmlButton->setVisible(m_result.has_value());
    m_ui.pdfButton->setVisible(m_result.has_value());
}

void DrillDialog::chooseFile(Format format) {
    const QString suffix = format == Format::Pdf ? "pdf" : "html";
    QFileDialog* dialog = openFileChooser(this, QFileDialog::AcceptSave, windowTitle(), {"*." + suffix});
    dialog->selectFile("drill." + suffix);
    dialog->setDefaultSuffix(suffix);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, format, html = drillReportHtml(m_result.value_or(DrillResult{}))](const QString& path) {
                offThread(
                    this, [=] { saveReport(path, html, format == Format::Pdf); },
                    [this, path](const std::optional<Failure>& failure) {
                        m_ui.problem->present(failure ? Tone::Danger : Tone::Good,
                                              failure ? failure->message() : tr("Saved as %1").arg(path));
                    });
            });
}

} // namespace oncebook::console
