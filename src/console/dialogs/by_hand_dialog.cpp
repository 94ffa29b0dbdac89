#include "console/dialogs/by_hand_dialog.h"

#include "console/look/formats.h"
#include "core/period.h"

namespace oncebook::console {

ByHandDialog::ByHandDialog(Desk& desk, QWidget* parent)
    : ActionDialog(parent), m_desk(desk),
      m_query(
          desk.session.ledger(), [this](NearMatches matches) { showMatches(std::move(matches)); },
          [this](const Failure& failure) { fail(failure.message()); }) {
    m_ui.setupUi(this);
    for (const Flow& flow : desk.session.flows()) {
        m_ui.flow->addItem(flow.name);
    }
    // A key recorded in the wrong flow guards nothing, so the flow is a choice and not a default.
    m_ui.flow->setPlaceholderText(tr("Choose a flow"));
    m_ui.flow->setCurrentIndex(m_ui.flow->count() == 1 ? 0 : -1);
    m_ui.date->setDate(localTime(desk.session.now()).date());
    m_ui.near->setColumns({{tr("Similar key")}, {tr("Flow"), 160}, {tr("State"), 170}});
    m_ui.near->setChosenByClick();
    wire(m_ui.confirmButton, m_ui.cancelButton, OnEnter::Confirm, m_ui.problem);
    connect(m_ui.handledButton, &QPushButton::clicked, this, [this] {
        m_action = Action::Handled;
        confirmOnce();
    });
    connect(m_ui.flow, &QComboBox::currentIndexChanged, this, &ByHandDialog::look);
    connect(m_ui.key, &QLineEdit::textChanged, this, &ByHandDialog::look);
    connect(m_ui.date, &QDateEdit::dateChanged, this, &ByHandDialog::look);
    const auto useMatch = [this](const QModelIndex& index) {
        const ItemView match = m_matches.near.at(index.row());
        const Flow* flow = m_desk.session.flow(match.flow);
        const DatedKey dated = flow == nullptr ? DatedKey{match.item.key} : splitDate(*flow, match.item.key);
        m_ui.flow->setCurrentText(match.flow);
        m_ui.date->setDate(dated.date);
        m_ui.key->setText(dated.key.text());
        m_ui.key->setFocus();
    };
    connect(m_ui.near, &RecordTable::chosen, this, useMatch);
    m_ui.key->setFocus();
    look();
}

void ByHandDialog::look() {
    setReady(false);
    m_ui.handledButton->setEnabled(false);
    m_query.cancel();
    const Flow* flow = m_desk.session.flow(m_ui.flow->currentText());
    const bool dated = flow != nullptr && flow->policy.period != Period::None;
    m_ui.form->setRowVisible(m_ui.date, dated);
    if (flow == nullptr || m_ui.key->text().trimmed().isEmpty()) {
        m_ui.problem->clear();
        m_ui.near->hide();
        return;
    }
    try {
        m_query.ask({{.flow = flow->name,
                      .key = Key::parse(m_ui.key->text()),
                      .date = dated ? m_ui.date->date().toString(Qt::ISODate) : QString()}});
    } catch (const Failure& failure) {
        fail(failure.message());
    }
}

void ByHandDialog::showMatches(NearMatches matches) {
    m_matches = std::move(matches);
    std::vector<Record> records;
    records.reserve(m_matches.near.size());
    for (const ItemView& view : m_matches.near) {
        records.push_back({QString::number(static_cast<qint64>(view.item.id)),
                           {view.item.key.text(), view.flow, markOf(view.item, view.overdue, m_desk.session.now())}});
    }
    m_ui.near->setRecords(records);
    m_ui.near->setVisible(!m_matches.exact && !records.empty());
    if (m_matches.exact) {
        m_ui.problem->present(
            Tone::Info, tr("The ledger knows this key. Its state: %1.")
                            .arg(markOf(m_matches.exact->item, m_matches.exact->overdue, m_desk.session.now()).text));
    } else if (!records.empty()) {
        m_ui.problem->present(Tone::Warning,
                              tr("This flow has never seen this key, but there are similar ones. A mistyped key guards "
                                 "nothing, so choose the right one if it is below."));
    } else {
        m_ui.problem->present(
            Tone::Info,
            tr("This flow has never seen this key. It must match the automation's exactly, capitals included."));
    }
    m_ui.handledButton->setEnabled(true);
    setReady(true);
}

void ByHandDialog::confirm() {
    accept();
    emit chosen(m_action,
                m_matches.exact.value_or(ItemView{.item = {.key = m_matches.key}, .flow = m_ui.flow->currentText()}));
}

} // namespace oncebook::console
