#include "console/pages/recovery_page.h"

#include "console/dialogs/bulk_dialog.h"
#include "console/dialogs/pause_dialog.h"
#include "console/look/formats.h"
#include "ledger/requests/look_ups.h"

namespace oncebook::console {

namespace {

constexpr const char* absentTerms = "state:uncertain lookup:absent";
constexpr const char* undoneTerms = "state:failed,received";

void markStep(QLabel* label, bool done) {
    label->setPixmap(
        (done ? icon(Icon::Done, Tone::Good) : icon(Icon::Waiting)).pixmap({22, 22}, label->devicePixelRatioF()));
    label->setAccessibleName(done ? Text::tr("Done") : Text::tr("Still to do"));
}

} // namespace

RecoveryPage::RecoveryPage(Desk& desk)
    : Page(desk), m_absentQuery(
                      session().ledger(),
                      [this](ItemCount counted) {
                          m_absent = counted.count;
                          showSteps();
                      },
                      session().complain()),
      m_answeredQuery(
          session().ledger(),
          [this](ItemCount counted) {
              m_answered = counted.count;
              showSteps();
          },
          session().complain()) {
    m_ui.setupUi(this);
    setFirstFocus(m_ui.flow);
    m_ui.flow->setPlaceholderText(tr("Choose a flow"));
    connect(m_ui.flow, &QComboBox::activated, this, &RecoveryPage::onFlowChosen);
    connect(m_ui.pauseButton, &QPushButton::clicked, this, [this] {
        session().change(PauseFlow{.name = m_ui.flow->currentText(), .note = m_ui.title->text()}, this, {});
    });
    connect(m_ui.lookButton, &QPushButton::clicked, this, [this] {
        session().change(AskLookUps{.flow = m_ui.flow->currentText()}, this,
                         [this](AskedLookUps) { session().backstage().lookUp(); });
    });
    connect(m_ui.settleButton, &QPushButton::clicked, this,
            [this, &desk] { emit desk.showItems(inFlow(writeTerm(Status::Uncertain))); });
    connect(m_ui.absentButton, &QPushButton::clicked, this, [this, &desk] {
        (new BulkDialog(desk, {.action = Action::NotHappened, .filter = FilterText::local(inFlow(absentTerms))},
                        window(), BulkDialog::Afterwards::Stay))
            ->open();
    });
    connect(m_ui.resumeButton, &QPushButton::clicked, this, &RecoveryPage::resume);
    connect(&session(), &Session::flowsChanged, this, &RecoveryPage::listFlows);
    connect(&session(), &Session::summaryChanged, this, [this] {
        if (isVisible()) {
            showSteps();
        }
    });
    listFlows();
}

QString RecoveryPage::inFlow(const QString& terms) const {
    return terms + u' ' + writeTerm(FilterField::Flow, m_ui.flow->currentText());
}

void RecoveryPage::listFlows() {
    const QString chosen = m_ui.flow->currentText();
    m_ui.flow->clear();
    for (const Flow& flow : session().flows()) {
        m_ui.flow->addItem(flow.name);
    }
    m_ui.flow->setCurrentIndex(m_ui.flow->findText(chosen));
    showSteps();
}

void RecoveryPage::refresh() {
    const std::vector<FlowHealth>& flows = session().summary().flows;
    if (m_ui.flow->currentIndex() < 0 && !flows.empty()) {
        m_ui.flow->setCurrentText(
            std::ranges::max(flows, {}, [](const FlowHealth& flow) { return flow.load.attention; }).name);
        onFlowChosen();
    }
    m_absentQuery.refresh();
    m_answeredQuery.refresh();
    showSteps();
}

void RecoveryPage::onFlowChosen() {
    m_absent = m_answered = 0;
    if (m_ui.flow->currentIndex() >= 0) {
        m_absentQuery.ask({{.q = inFlow(absentTerms)}});
        m_answeredQuery.ask({{.q = inFlow("state:uncertain lookup:*")}});
    }
    showSteps();
}

void RecoveryPage::showSteps() {
    const Flow* flow = session().flow(m_ui.flow->currentText());
    const auto health = std::ranges::find(session().summary().flows, m_ui.flow->currentText(), &FlowHealth::name);
    const bool known = flow != nullptr && health != session().summary().flows.end();
    for (QWidget* step : {m_ui.step1, m_ui.step2, m_ui.step3, m_ui.step4}) {
        step->setEnabled(known);
    }
    const Workload load = known ? health->load : Workload{};
    const qint64 uncertain = load.queues[Queue::Stuck] + load.queues[Queue::NeedsReview];
    const qint64 running = load.states[State::Processing] - load.queues[Queue::Stuck];
    const qint64 undone = load.states[State::Failed] + load.states[State::Received];
    const bool paused = known && flow->paused;

    markStep(m_ui.mark1, paused);
    m_ui.text1->setText((paused ? tr("It is paused. New work is kept, and nothing is granted or sent.")
                                : tr("So that nothing new starts while you sort things out."))
                        + (running > 0 ? u' ' + tr("Attempts still running: %1.").arg(countText(running)) : QString()));
    m_ui.pauseButton->setVisible(!paused);
    showLookUpStep(known ? *flow : Flow{}, uncertain);

    markStep(m_ui.mark3, uncertain == 0);
    m_ui.text3->setText(uncertain == 0 ? tr("Nothing is uncertain.")
                                       : tr("Uncertain: %1. Of those, the other side says that it does not have: %2.")
                                             .arg(countText(uncertain), countText(m_absent)));
    m_ui.absentButton->setText(tr("Confirm the absent ones…"));
    m_ui.absentButton->setVisible(m_absent > 0);
    m_ui.settleButton->setText(tr("Open them"));
    m_ui.settleButton->setVisible(uncertain > 0);

    markStep(m_ui.mark4, undone == 0 && !paused);
    m_ui.text4->setText(
        tr("Known not to have happened: %1. Whatever is still uncertain stays where it is.").arg(countText(undone)));
    m_ui.resumeButton->setText(paused ? tr("Resume the flow…") : tr("Re-run those…"));
    m_ui.resumeButton->setVisible(paused || undone > 0);

    const QPushButton* next = !paused && (uncertain > 0 || undone == 0) ? m_ui.pauseButton : m_ui.resumeButton;
    if (paused && uncertain > 0) {
        next = m_ui.lookButton->isHidden() || m_answered >= uncertain ? m_ui.settleButton : m_ui.lookButton;
    }
    for (QPushButton* button : {m_ui.pauseButton, m_ui.lookButton, m_ui.settleButton, m_ui.resumeButton}) {
        setLook(button, button == next && uncertain + undone > 0 ? "primary" : "");
    }
}

void RecoveryPage::showLookUpStep(const Flow& flow, qint64 uncertain) {
    const bool possible = flow.policy.lookUp.exists();
    markStep(m_ui.mark2, uncertain == 0 || (possible && m_answered >= uncertain));
    m_ui.text2->setText(
        possible ? tr("What the other side has is settled by itself. Not looked up yet: %1.")
                       .arg(countText(std::max<qint64>(0, uncertain - m_answered)))
                 : tr("This flow has no look-up, so check the other side yourself. One can be set on the Flows page."));
    m_ui.lookButton->setVisible(possible && uncertain > 0);
}

void RecoveryPage::resume() {
    const Flow* flow = session().flow(m_ui.flow->currentText());
    if (flow == nullptr || ActionDialog::isOneOpenOver(window())) {
        return;
    }
    if (flow->paused) {
        (new PauseDialog(session(), *flow, window()))->open();
    } else {
        (new BulkDialog(desk(), {.action = Action::Rerun, .filter = FilterText::local(inFlow(undoneTerms))}, window()))
            ->open();
    }
}

} // namespace oncebook::console
