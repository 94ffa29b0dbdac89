#include "console/items/detail_pane.h"

#include "console/items/detail_sections.h"
#include "console/items/item_story.h"
#include "console/look/formats.h"
#include "core/wording.h"

#include <QAction>
#include <QFontDatabase>
#include <QMenu>

namespace oncebook::console {

namespace {
constexpr size_t timelineStep = 25;
} // namespace

DetailPane::DetailPane(Desk& desk, Triage& triage, QWidget* parent)
    : QFrame(parent), m_desk(desk), m_triage(triage),
      m_query(
          desk.session.ledger(), [this](ItemDetail detail) { onDetail(std::move(detail)); }, desk.session.complain()) {
    m_ui.setupUi(this);
    m_ui.key->setWordWrap(true);
    m_ui.payload->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* more = new QMenu(this);
    for (QAction* action : triage.menuOrder()) {
        if (action == nullptr) {
            more->addSeparator();
        } else {
            more->addAction(action);
        }
    }
    m_ui.moreButton->setMenu(more);
    for (const Action action :
         {Action::Rerun, Action::Happened, Action::NotHappened, Action::Hold, Action::Handled, Action::Release,
          Action::AcceptChange, Action::IgnoreChange, Action::Note, Action::Assign, Action::Dismiss, Action::Reopen}) {
        auto* button = m_bulkButtons[action] = new QPushButton;
        m_ui.bulkButtons->addWidget(button);
        connect(button, &QPushButton::clicked, triage.action(action), &QAction::trigger);
    }
    connect(m_ui.rerunButton, &QPushButton::clicked, triage.action(Action::Rerun), &QAction::trigger);
    connect(m_ui.suggestedButton, &QPushButton::clicked, this, [this] { m_triage.action(m_suggested)->trigger(); });
    connect(m_ui.checkButton, &QPushButton::clicked, triage.checkAction(), &QAction::trigger);
    connect(m_ui.tabs, &QTabWidget::currentChanged, this, &DetailPane::showTab);
    connect(&triage, &Triage::updated, this, &DetailPane::follow);
    connect(&desk.session, &Session::changed, this, [this] { m_query.refresh(); });
    follow();
}

void DetailPane::setMatchCount(std::optional<qint64> count) {
    m_matchCount = count;
    if (m_triage.selection().allMatching) {
        follow();
    }
}

void DetailPane::bind(QPushButton* button, Action action) const {
    const QAction* source = m_triage.action(action);
    button->setText(source->iconText());
    button->setEnabled(source->isEnabled());
    button->setToolTip(
        plainTip(source->isEnabled() ? source->shortcut().toString(QKeySequence::NativeText) : source->statusTip()));
    button->setAccessibleDescription(source->statusTip());
}

void DetailPane::follow() {
    const Selection& selection = m_triage.selection();
    if (selection.isOne()) {
        const ItemView& view = selection.items.front();
        if (std::exchange(m_wanted, view.item.id) != view.item.id) {
            m_query.ask({.flow = view.flow, .key = view.item.key});
        } else {
            showHead();
        }
        return;
    }
    m_wanted.reset();
    m_detail.reset();
    m_query.cancel();
    m_ui.modes->setCurrentWidget(selection.isMany() ? m_ui.many : m_ui.nothing);
    if (!selection.isMany()) {
        return;
    }
    const std::optional<qint64> count = selection.allMatching ? m_matchCount : std::ssize(selection.items);
    m_ui.selectionTitle->setText(count ? tr("%Ln item(s) selected", nullptr, plural(*count))
                                       : tr("All matching items are selected"));
    for (const auto& [action, button] : m_bulkButtons) {
        bind(button, action);
    }
}

void DetailPane::onDetail(ItemDetail detail) {
    const bool isAnother = !m_detail || m_detail->view.item.id != detail.view.item.id;
    const bool changed = detail.view.item.changedAt.has_value();
    m_detail = std::move(detail);
    if (!changed && m_ui.tabs->currentWidget() == m_ui.changesTab) {
        m_ui.tabs->setCurrentWidget(m_ui.timelineTab);
    }
    m_ui.tabs->setTabVisible(m_ui.tabs->indexOf(m_ui.changesTab), changed);
    // The arrow keys stop at a hidden tab unless it is disabled too.
    m_ui.tabs->setTabEnabled(m_ui.tabs->indexOf(m_ui.changesTab), changed);
    if (isAnother) {
        m_timelineLength = timelineStep;
        if (changed) {
            m_ui.tabs->setCurrentWidget(m_ui.changesTab);
        }
    }
    showHead();
    showTab();
    m_ui.modes->setCurrentWidget(m_ui.one);
    emit loaded();
}

void DetailPane::showHead() {
    const Flow* flow = m_detail ? m_desk.session.flow(m_detail->view.flow) : nullptr;
    if (!m_detail || flow == nullptr) {
        return;
    }
    const Item& item = m_detail->view.item;
    const Mark mark = markOf(item, m_detail->view.overdue, m_desk.session.now());
    m_ui.key->setText(wrappable(shortened(item.key.text(), 80)));
    m_ui.key->setToolTip(plainTip(item.key.text()));
    m_ui.stateIcon->setPixmap(icon(mark.icon, mark.tone).pixmap({15, 15}, devicePixelRatioF()));
    m_ui.state->setText(mark.text);
    m_ui.flow->setText("· " + shortened(m_detail->view.flow, 24)
                       + (item.money.amount.isEmpty() ? QString() : " · " + moneyText(item.money)));
    const ItemStory story = storyOf(*m_detail, *flow, m_desk.session.actor(), m_desk.session.now());
    m_ui.happened->setText(wrappable(story.happened));
    m_ui.nextStep->setText(story.nextStep);
    m_ui.lookUpRow->setVisible(m_triage.checkAction()->isEnabled());
    if (item.lookUpAt == Instant()) {
        m_ui.lookUp->setText(tr("Asking the other side…"));
    } else if (item.lookUpAnswer && item.lookedUpAt) {
        m_ui.lookUp->setText(lookUpText(*item.lookUpAnswer) + " · " + ageText(*item.lookedUpAt, m_desk.session.now()));
    } else {
        m_ui.lookUp->setText(tr("Not looked up yet"));
    }
    showButtons(story.suggested);
}

void DetailPane::showButtons(std::optional<Action> suggested) {
    const Action fallback = m_triage.action(Action::Hold)->isEnabled() ? Action::Hold : Action::Note;
    m_suggested = suggested == Action::Rerun ? fallback : suggested.value_or(Action::Note);
    bind(m_ui.rerunButton, Action::Rerun);
    bind(m_ui.suggestedButton, m_suggested);
    setLook(m_ui.rerunButton, suggested == Action::Rerun ? "primary" : "");
    setLook(m_ui.suggestedButton, suggested == m_suggested ? "primary" : "");
    const QString reason = m_triage.reasonAgainst(Action::Rerun);
    m_ui.whyNot->setText(wrappable(tr("Cannot be re-run. %1").arg(reason)));
    m_ui.whyNot->setVisible(!reason.isEmpty());
}

// Only the tab on show is laid out, which keeps moving through the table quick.
void DetailPane::showTab() {
    if (!m_detail) {
        return;
    }
    const QWidget* tab = m_ui.tabs->currentWidget();
    if (tab == m_ui.timelineTab) {
        showTimeline(*m_ui.timeline, *m_detail, m_timelineLength, [this] {
            m_timelineLength += timelineStep * 2;
            showTab();
        });
    } else if (tab == m_ui.changesTab) {
        showDifferences(*m_ui.changes, *m_detail);
    } else if (tab == m_ui.factsTab) {
        showFacts(*m_ui.facts, *m_detail, m_desk);
    } else if (std::exchange(m_payloadShown, m_detail->payload) != m_detail->payload) {
        m_ui.payload->setPlainText(payloadText(m_detail->payload));
    }
}

} // namespace oncebook::console
