#include "console/files/reconcile_wizard.h"

namespace oncebook::console {

namespace {
constexpr size_t findingsListed = 500;
} // namespace

ReconcileWizard::ReconcileWizard(Session& session, QWidget* parent)
    : SheetWizard(tr("Reconcile"),
                  tr("Holds a flow against the other side's export. Nothing changes until you apply a group."),
                  {Meaning::ExternalId, Meaning::Amount, Meaning::Currency, Meaning::Date}, parent),
      m_session(session) {
    m_ui.setupUi(secondStep());
    secondStep()->setFocusProxy(m_ui.flow);
    offerFlows(m_ui.flow, session);
    m_ui.matchBy->addItems({tr("By key"), tr("By reference")});
    m_ui.from->setDateTime(localTime(session.now()).date().startOfDay());
    m_ui.until->setDateTime(localTime(session.now()));
    m_ui.buckets->setColumns({{tr("Group")}, {tr("Items"), 80, true}});
    m_ui.findings->setColumns({{tr("Key")},
                               {tr("Amount"), 100, true},
                               {tr("Amount there"), 110, true},
                               {tr("Reference"), 130},
                               {tr("Row"), 70, true}});
    const auto compareAgain = [this] {
        clearMessage();
        preview();
    };
    connect(m_ui.flow, &QComboBox::activated, this, compareAgain);
    connect(m_ui.matchBy, &QComboBox::activated, this, compareAgain);
    connect(m_ui.covers, &QCheckBox::toggled, this, compareAgain);
    connect(m_ui.from, &QDateTimeEdit::dateTimeChanged, this, compareAgain);
    connect(m_ui.until, &QDateTimeEdit::dateTimeChanged, this, compareAgain);
    connect(m_ui.buckets, &RecordTable::currentRecordChanged, this, &ReconcileWizard::showFindings);
    connect(m_ui.confirmation, &QCheckBox::toggled, this, &ReconcileWizard::allowApplying);
    connect(this, &SheetWizard::skippingChanged, this, &ReconcileWizard::allowApplying);
    connect(m_ui.applyButton, &QPushButton::clicked, this, &ReconcileWizard::apply);
}

void ReconcileWizard::preview() {
    m_result.reset();
    showBuckets();
    if (m_ui.flow->currentIndex() < 0) {
        return;
    }
    const ReconcileOptions chosen{.path = form().path(),
                                  .mapping = form().mapping(),
                                  .flow = m_ui.flow->currentText(),
                                  .matchBy = valuesOf<MatchBy>().at(m_ui.matchBy->currentIndex())};
    job().start(
        [ledger = m_session.sharedLedger(), chosen, covers = m_ui.covers->isChecked(), from = m_ui.from->dateTime(),
         until = m_ui.until->dateTime()](const Progress& progress) {
            ReconcileOptions options = chosen;
            options.progress = progress;
            if (covers) {
                options.from = instantOf({from.date(), from.time(), options.mapping.timeZone()});
                options.until = instantOf({until.date(), until.time(), options.mapping.timeZone()});
            }
            return std::make_shared<const Reconciliation>(*ledger, options);
        },
        [this](std::shared_ptr<const Reconciliation> result) {
            m_result = std::move(result);
            showBadRows(m_result->badRows());
            showBuckets();
        });
}

void ReconcileWizard::showBuckets() {
    std::vector<Record> records;
    QString first;
    for (const Bucket each : valuesOf<Bucket>()) {
        if (m_result) {
            const qint64 count = m_result->counts()[each];
            const Tone tone = count > 0 ? Tone::Plain : Tone::Muted;
            records.push_back({nameOf(each), {{bucketText(each), tone}, {countText(count), tone}}});
            first = first.isEmpty() && count > 0 ? nameOf(each) : first;
        }
    }
    m_ui.buckets->setRecords(std::move(records));
    m_ui.buckets->select(first);
    m_ui.summary->setText(m_result ? tr("Done here, and once there: %1.").arg(countText(m_result->agreeing())) + u' '
                                         + m_result->caveat()
                                   : QString());
    showFindings();
}

void ReconcileWizard::showFindings() {
    const std::optional<Bucket> shown = bucket();
    std::vector<Record> records;
    for (const Finding& each : m_result&& shown ? m_result->findings(*shown, findingsListed) : std::vector<Finding>()) {
        records.push_back({QString::number(records.size()),
                           {each.key.text(), moneyText({each.amount}), moneyText({each.theirAmount}), each.theirId,
                            each.row ? QString::number(*each.row) : QString()}});
    }
    m_ui.findings->setRecords(std::move(records));
    m_ui.remedy->setText(shown ? bucketRemedyText(*shown) : QString());
    m_ui.confirmation->setChecked(false);
    m_ui.confirmation->setVisible(shown == Bucket::Absent);
    allowApplying();
}

void ReconcileWizard::allowApplying() {
    const std::optional<Bucket> shown = bucket();
    const qint64 count = m_result && shown && shown != Bucket::CannotTell ? m_result->counts()[*shown] : 0;
    m_ui.applyButton->setText(tr("Apply to %Ln item(s)", nullptr, plural(count)));
    m_ui.applyButton->setEnabled(count > 0 && !isHeldUpByBadRows()
                                 && (shown != Bucket::Absent || m_ui.confirmation->isChecked()));
}

void ReconcileWizard::apply() {
    beginChange();
    job().start([ledger = m_session.sharedLedger(), result = m_result, chosen = bucket().value_or(Bucket::CannotTell)](
                    const Progress& progress) { return result->apply(*ledger, chosen, progress); },
                [this](AppliedBucket done) {
                    endChange(done.refused > 0 ? Tone::Warning : Tone::Good,
                              tr("Applied: %1. Refused: %2. The decision log has each.")
                                  .arg(countText(done.applied), countText(done.refused)));
                    m_ui.buckets->setFocus();
                    preview();
                });
}

} // namespace oncebook::console
