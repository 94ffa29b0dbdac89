#include "console/dialogs/bulk_dialog.h"

#include "console/dialogs/decision_texts.h"
#include "console/look/formats.h"
#include "core/wording.h"

namespace oncebook::console {

namespace {

QString destinationLine(const BulkDestination& each, Action action) {
    const QString count = countText(each.count);
    if (action != Action::Rerun) {
        return count + " · " + each.flow;
    }
    if (!each.mode) {
        return Text::tr("%1 in %2: left for the automation's next claim").arg(count, each.flow);
    }
    const QString pattern = each.mode == TargetMode::Direct ? Text::tr("%1 in %2: sent once each to %3")
                                                            : Text::tr("%1 in %2: handed to the automation at %3");
    return pattern.arg(count, each.flow, each.target);
}

} // namespace

BulkDialog::BulkDialog(Desk& desk, const PreviewBulk& request, QWidget* parent, Afterwards afterwards)
    : ActionDialog(parent), m_desk(desk), m_action(request.action), m_afterwards(afterwards),
      m_query(
          desk.session.ledger(), [this](const BulkPreview& preview) { showPreview(preview); },
          [this](const Failure& failure) {
              m_ui.busy->hide();
              fail(failure.message());
          }) {
    m_ui.setupUi(this);
    setWindowTitle(actionText(m_action));
    m_ui.heading->setText(actionText(m_action));
    m_ui.subject->setText(explanationOf(m_action));
    m_ui.form->setRowVisible(m_ui.assignee, m_action == Action::Assign);
    offerReasons(m_ui.reason, m_action);
    m_ui.pace->setMaximum(mostSendsPerMinute);
    m_ui.pace->setValue(defaultSendsPerMinute);
    m_ui.confirmation->setText(confirmationOf(m_action, false));
    m_ui.confirmation->setVisible(!m_ui.confirmation->text().isEmpty());
    wire(m_ui.confirmButton, m_ui.cancelButton, OnEnter::Cancel, m_ui.problem);
    connect(m_ui.trialButton, &QPushButton::clicked, this, [this] {
        m_trial = true;
        confirmOnce();
    });
    connect(m_ui.reason, &QComboBox::currentTextChanged, this, &BulkDialog::followChoices);
    connect(m_ui.confirmation, &QCheckBox::toggled, this, &BulkDialog::followChoices);
    connect(m_ui.pace, &QSpinBox::valueChanged, this, &BulkDialog::followChoices);
    followChoices();
    m_ui.reason->setFocus();
    m_ui.reason->lineEdit()->selectAll();

    PreviewBulk frozen = request;
    // The ledger refuses a blank filter as a likely slip, but here the person has selected everything on purpose.
    if (!frozen.items && frozen.filter.q.trimmed().isEmpty()) {
        frozen.filter.q = "key:*";
    }
    m_query.ask(frozen);
}

bool BulkDialog::sends() const {
    return m_action == Action::Rerun && std::ranges::any_of(m_preview.destinations, [](const BulkDestination& each) {
               return each.mode.has_value();
           });
}

void BulkDialog::showPreview(const BulkPreview& preview) {
    m_preview = preview;
    m_ui.busy->hide();
    QStringList amounts;
    for (const Money& money : preview.amounts) {
        amounts << moneyText(money);
    }
    QStringList destinations;
    for (const BulkDestination& each : preview.destinations) {
        destinations << destinationLine(each, m_action);
    }
    QStringList leftOut;
    for (const LeftOut& each : preview.leftOut) {
        leftOut << countText(each.count) + " · " + outcomeText(each.reason);
    }

    const Html rows = factRow(tr("Items"), Html(countText(preview.count)).bold())
                      + factRow(tr("Total amount"), amounts.isEmpty() ? Html() : Html(amounts.join(", ")).bold())
                      + factRow(m_action == Action::Rerun ? tr("Destination") : tr("Flows"), destinations.join(u'\n'))
                      + factRow(tr("Left out"), leftOut.join(u'\n'));
    m_ui.preview->setContent(rows.table()
                             + Html(tr("This set is frozen. Items that arrive or change from now on are not touched."))
                                   .toned(Tone::Muted)
                                   .paragraph(0));
    m_ui.preview->document()->setTextWidth(m_ui.preview->viewport()->width());
    m_ui.preview->setFixedHeight(std::min(260, static_cast<int>(m_ui.preview->document()->size().height()) + 4));
    followChoices();
}

void BulkDialog::followChoices() {
    const bool ticked = m_ui.confirmation->text().isEmpty() || m_ui.confirmation->isChecked();
    const bool ready = m_preview.count > 0 && ticked && !m_ui.reason->currentText().trimmed().isEmpty();
    m_ui.form->setRowVisible(m_ui.pace, sends());
    m_ui.duration->setVisible(sends());
    m_ui.duration->setText(tr("This takes about %1, and you can stop it at any time.")
                               .arg(durationText(Duration(1min) * m_preview.count / m_ui.pace->value())));
    m_ui.trialButton->setVisible(sends() && m_preview.count > 1);
    m_ui.trialButton->setEnabled(ready);
    m_ui.confirmButton->setText(sends() ? tr("Send %Ln item(s)", nullptr, plural(m_preview.count))
                                        : tr("Apply to %Ln item(s)", nullptr, plural(m_preview.count)));
    setReady(ready);
}

void BulkDialog::confirm() {
    const StartBulk request{.id = m_preview.id,
                            .note = m_ui.reason->currentText(),
                            .assignee = m_ui.assignee->text(),
                            .perMinute = m_ui.pace->value(),
                            .trial = std::exchange(m_trial, false)};
    m_desk.session.change(
        request, this,
        [this](const BulkView& started) {
            m_desk.session.drive(started.bulk.id);
            accept();
            if (m_afterwards == Afterwards::ShowProgress) {
                emit m_desk.showBulk(started.bulk.id);
            }
        },
        closeOrFail());
}

} // namespace oncebook::console
