#include "console/pages/flows_page.h"

#include "console/admin/clear_dialog.h"
#include "console/dialogs/pause_dialog.h"
#include "console/look/formats.h"
#include "console/pages/decisions_page.h"

#include <ranges>

namespace oncebook::console {

FlowsPage::FlowsPage(Desk& desk)
    : Page(desk), m_form(new SettingsForm),
      m_historyQuery(
          session().ledger(), [this](const DecisionPage& page) { showHistory(page); }, session().complain()),
      m_keysQuery(
          session().ledger(),
          [this](const KeyWarnings& warnings) {
              const auto sentences =
                  warnings.traits | std::views::transform(keyTraitText) | std::ranges::to<QStringList>();
              m_ui.keyWarning->present(Tone::Warning, sentences.join(u' '));
          },
          session().complain()) {
    m_ui.setupUi(this);
    setFirstFocus(m_ui.flows);
    m_ui.scroll->setWidget(m_form);
    QWidget* previous = m_ui.tabs;
    for (QWidget* editor : m_form->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (editor->focusPolicy() != Qt::NoFocus) {
            setTabOrder(std::exchange(previous, editor), editor);
        }
    }
    m_ui.flows->setColumns({{tr("Flow")}});
    m_ui.flows->horizontalHeader()->hide();
    m_ui.flows->setEmptyText(tr("No flows yet"), tr("Add one for each kind of effect, such as an order or a message."));
    m_ui.history->setColumns(
        {{tr("When (%1)").arg(zoneText()), 136}, {tr("Who"), 116}, {tr("Decision"), 170}, {tr("Details")}});
    m_ui.saveButton->setShortcut(QKeySequence::Save);
    connect(m_ui.flows, &RecordTable::currentRecordChanged, this, &FlowsPage::onFlowChosen);
    connect(m_ui.history, &RecordTable::currentRecordChanged, this, &FlowsPage::updateButtons);
    connect(m_form, &SettingsForm::edited, this, &FlowsPage::updateButtons);
    connect(m_ui.addButton, &QPushButton::clicked, this, &FlowsPage::addFlow);
    connect(m_ui.saveButton, &QPushButton::clicked, this, &FlowsPage::save);
    connect(m_ui.discardButton, &QPushButton::clicked, m_form, &SettingsForm::discardEdits);
    connect(m_ui.pauseButton, &QPushButton::clicked, this, &FlowsPage::togglePause);
    connect(m_ui.clearButton, &QPushButton::clicked, this,
            [this] { (new ClearDialog(session(), m_flow, window()))->open(); });
    for (QWidget* forAdmins : std::initializer_list<QWidget*>{m_ui.addButton, m_ui.clearButton, m_ui.saveButton,
                                                              m_ui.discardButton, m_ui.note, m_ui.revertButton}) {
        forAdmins->setVisible(session().actor().may(Permission::Administer));
    }
    m_form->setEnabled(session().actor().may(Permission::Administer));
    m_ui.pauseButton->setVisible(session().actor().may(Permission::Operate));
    connect(m_ui.revertButton, &QPushButton::clicked, this, &FlowsPage::revert);
    connect(m_ui.itemsButton, &QPushButton::clicked, this,
            [this, &desk] { emit desk.showItems(writeTerm(FilterField::Flow, m_flow)); });
    connect(&session(), &Session::flowsChanged, this, &FlowsPage::listFlows);
    listFlows();
}

void FlowsPage::listFlows() {
    std::vector<Record> records;
    for (const Flow& flow : session().flows()) {
        records.push_back({flow.name,
                           {flow.paused ? Mark{tr("%1 (paused)").arg(flow.name), Icon::Paused, Tone::Warning}
                                        : Mark{flow.name, Icon::Flows, Tone::Plain}}});
    }
    m_ui.flows->setRecords(std::move(records));
    if (m_ui.flows->select(m_justAdded)) {
        m_justAdded.clear();
    }
    if (m_ui.flows->currentId().isEmpty()) {
        m_ui.flows->select(m_ui.flows->idAt(0));
    }
    showFlow();
}

void FlowsPage::onFlowChosen() {
    if (m_ui.flows->currentId() == m_flow) {
        return;
    }
    if (pointOutUnsavedEdits()) {
        // Once the click that moved the selection is over.
        QTimer::singleShot(0, this, [this] { select(m_flow); });
        return;
    }
    m_flow = m_ui.flows->currentId();
    m_ui.history->setRecords({});
    m_ui.keyWarning->clear();
    if (!m_flow.isEmpty()) {
        m_keysQuery.ask({m_flow});
    }
    m_historyQuery.ask({.subject = Subject::Flow, .flow = m_flow, .limit = 200});
    showFlow();
}

void FlowsPage::showFlow() {
    const Flow* flow = session().flow(m_flow);
    m_ui.card->setVisible(flow != nullptr);
    m_ui.flows->setMaximumWidth(flow != nullptr ? 250 : QWIDGETSIZE_MAX);
    if (flow != nullptr) {
        m_ui.name->setText(flow->name);
        m_ui.pauseButton->setText(flow->paused ? tr("Resume…") : tr("Pause…"));
        m_form->follow(settingsOf(flow->policy));
        updateButtons();
    }
}

void FlowsPage::showHistory(const DecisionPage& page) {
    std::vector<Record> records;
    for (const DecisionRecord& each : page.decisions) {
        records.push_back({QString::number(each.id),
                           {{timeText(each.at), Tone::Muted, fullTimeText(each.at)},
                            each.actor,
                            loggedActionText(each),
                            loggedDetailText(each)}});
        if (each.action == LoggedAction{Act::Set}) {
            m_revertible.insert(records.back().id);
        }
    }
    m_ui.history->refreshRecords(std::move(records));
    updateButtons();
}

void FlowsPage::updateButtons() {
    const bool edited = !m_form->edits().empty();
    m_ui.saveButton->setEnabled(edited);
    m_ui.saveButton->setToolTip(edited ? QString() : plainTip(tr("No setting has been edited.")));
    m_ui.discardButton->setEnabled(edited);
    if (!edited) {
        m_ui.problem->clear();
    }
    const bool revertible = m_revertible.contains(m_ui.history->currentId());
    m_ui.revertButton->setEnabled(revertible);
    m_ui.revertButton->setToolTip(plainTip(revertible ? tr("Later changes to other settings are kept.")
                                                      : tr("Select a change of settings first.")));
}

void FlowsPage::save() {
    const ChangeFlow request{
        .name = m_flow, .settings = m_form->edits(), .expected = m_form->editedFrom(), .note = m_ui.note->text()};
    session().change(
        request, this,
        [this](const FlowView& saved) {
            m_ui.note->clear();
            m_form->follow(saved.settings);
            m_form->discardEdits();
            desk().notify({.tone = Tone::Good, .text = tr("The settings of %1 are saved.").arg(saved.name)});
        },
        [this](const Failure& failure) {
            m_ui.problem->present(Tone::Danger, failure.message());
            if (failure.problem() == Problem::Conflict) {
                m_form->acceptStored();
            }
        });
}

void FlowsPage::revert() {
    session().change(
        RevertFlowChange{.change = m_ui.history->currentId().toLongLong(), .note = tr("Reverted an earlier change")},
        this, [this](const FlowView&) { desk().notify({.tone = Tone::Good, .text = tr("That change is reverted.")}); });
}

void FlowsPage::togglePause() {
    (new PauseDialog(session(), *session().flow(m_flow), window()))->open();
}

bool FlowsPage::pointOutUnsavedEdits() {
    if (m_form->edits().empty()) {
        return false;
    }
    m_ui.tabs->setCurrentWidget(m_ui.settingsTab);
    m_ui.problem->present(Tone::Warning, tr("Save or discard your changes first."));
    return true;
}

void FlowsPage::addFlow() {
    auto* dialog = new NameDialog(tr("Add a flow"),
                                  tr("Name it after its effect, such as supplier-order. Automations will ask for it by "
                                     "this name, which cannot be changed."),
                                  tr("Add"), window());
    connect(dialog, &NameDialog::named, this, [this, dialog](const QString& name) {
        session().change(
            AddFlow{.name = name}, dialog,
            [this, dialog](const FlowView& added) {
                m_justAdded = added.name;
                dialog->accept();
                listFlows();
            },
            dialog->closeOrFail());
    });
    dialog->open();
}

} // namespace oncebook::console
