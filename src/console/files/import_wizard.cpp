#include "console/files/import_wizard.h"

#include "console/files/file_texts.h"

namespace oncebook::console {

namespace {
std::vector<Meaning> everyMeaning() {
    const auto all = valuesOf<Meaning>();
    return {all.begin(), all.end()};
}
} // namespace

ImportWizard::ImportWizard(Session& session, QWidget* parent)
    : SheetWizard(tr("Import"),
                  tr("Brings in a ledger, a history or a list. Nothing is sent, and no item is ever set back."),
                  everyMeaning(), parent),
      m_session(session) {
    m_ui.setupUi(secondStep());
    secondStep()->setFocusProxy(m_ui.flow);
    offerFlows(m_ui.flow, session);
    m_ui.rows->setColumns({{tr("In the file")}, {tr("Rows"), 110, true}});
    m_ui.outcomes->setColumns({{tr("In the ledger")}, {tr("Items"), 110, true}});
    connect(m_ui.flow, &QComboBox::activated, this, [this] {
        clearMessage();
        preview();
    });
    connect(this, &SheetWizard::skippingChanged, this, &ImportWizard::allowImporting);
    connect(m_ui.importButton, &QPushButton::clicked, this, [this] {
        beginChange();
        run(runImport, [this](const ImportReport& report) {
            endChange(Tone::Good, tr("The file is imported."));
            showReport(report);
            m_changes = 0;
            allowImporting();
        });
    });
}

void ImportWizard::run(Importer importer, const std::function<void(const ImportReport&)>& then) {
    const ImportOptions chosen{.path = form().path(),
                               .mapping = form().mapping(),
                               .flow = m_ui.flow->currentText(),
                               .skipsBadRows = skipsBadRows()};
    job().start(
        [ledger = m_session.sharedLedger(), chosen, importer](const Progress& progress) {
            ImportOptions options = chosen;
            options.progress = progress;
            return importer(*ledger, options);
        },
        then);
}

void ImportWizard::preview() {
    showReport({});
    run(previewImport, [this](const ImportReport& report) { showReport(report); });
}

void ImportWizard::showReport(const ImportReport& report) {
    std::vector<Record> rows;
    for (const ImportedAs state : valuesOf<ImportedAs>()) {
        if (report.rows[state] > 0) {
            rows.push_back({nameOf(state), {importedAsText(state), countText(report.rows[state])}});
        }
    }
    m_ui.rows->setRecords(std::move(rows));
    const auto outcome = [&report](ImportOutcome which, const QString& text) {
        return Record{nameOf(which), {text, countText(report.outcomes[which])}};
    };
    m_ui.outcomes->setRecords({outcome(ImportOutcome::Added, tr("New")),
                               outcome(ImportOutcome::Advanced, tr("Moved forward")),
                               outcome(ImportOutcome::Unchanged, tr("Unchanged"))});
    m_changes = report.outcomes.total() - report.outcomes[ImportOutcome::Unchanged];
    showBadRows(report.badRows);
    allowImporting();
}

void ImportWizard::allowImporting() {
    m_ui.importButton->setEnabled(m_changes > 0 && !isHeldUpByBadRows());
}

} // namespace oncebook::console
