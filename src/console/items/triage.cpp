#include "console/items/triage.h"

#include "console/dialogs/bulk_dialog.h"
#include "console/dialogs/by_hand_dialog.h"
#include "console/dialogs/decision_dialog.h"
#include "console/dialogs/rerun_dialog.h"
#include "console/look/formats.h"
#include "core/allowed_actions.h"
#include "core/wording.h"
#include "ledger/requests/look_ups.h"

#include <QAction>

namespace oncebook::console {

namespace {

struct ActionKey {
    Action action;
    const char* shortcut;
    bool startsGroup = false;
};

// All with Ctrl, which works under a Korean or Russian keyboard layout too.
constexpr std::array<ActionKey, 13> actionKeys{{
    {Action::Rerun, "Ctrl+R"},
    {Action::Happened, "Ctrl+Y", true},
    {Action::NotHappened, "Ctrl+N"},
    {Action::Hold, "Ctrl+I", true},
    {Action::Handled, "Ctrl+H"},
    {Action::Release, "Ctrl+Shift+I"},
    {Action::AcceptChange, "Ctrl+Shift+Y", true},
    {Action::IgnoreChange, "Ctrl+Shift+N"},
    {Action::Note, "Ctrl+M", true},
    {Action::Assign, "Ctrl+Shift+M"},
    {Action::Dismiss, "Ctrl+D", true},
    {Action::Reopen, ""},
    {Action::Repeat, ""},
}};

QString captionOf(Action action) {
    return action == Action::Hold ? actionText(action) : actionText(action) + u'…';
}

} // namespace

Triage::Triage(Desk& desk, QWidget* page)
    : QObject(page), m_desk(desk), m_page(page), m_decider(desk), m_check(new QAction(tr("Check now"), this)) {
    m_check->setShortcut(QKeySequence("Ctrl+E"));
    m_check->setAutoRepeat(false);
    connect(m_check, &QAction::triggered, this, &Triage::check);
    for (const ActionKey& key : actionKeys) {
        auto* made = new QAction(this);
        made->setObjectName(nameOf(key.action));
        made->setIconText(captionOf(key.action));
        made->setShortcut(QKeySequence(key.shortcut));
        made->setAutoRepeat(false);
        connect(made, &QAction::triggered, this, [this, which = key.action] { begin(which); });
        m_actions[key.action] = made;
    }
    connect(&m_decider, &Decider::decided, this, &Triage::decided);
    connect(&desk.session, &Session::flowsChanged, this, &Triage::updateActions);
    updateActions();
}

QList<QAction*> Triage::menuOrder() const {
    QList<QAction*> ordered{m_check};
    for (const ActionKey& key : actionKeys) {
        if (key.startsGroup) {
            ordered << nullptr;
        }
        ordered << action(key.action);
    }
    return ordered;
}

void Triage::setSelection(Selection selection) {
    m_selection = std::move(selection);
    updateActions();
}

QString Triage::reasonAgainst(Action which, const ItemView& view) const {
    const Session& session = m_desk.session;
    const Flow* flow = session.flow(view.flow);
    if (flow == nullptr) {
        return tr("Loading…");
    }
    const Item& item = view.item;
    // The Re-run button also covers giving the verdict first, and sending a job that a crash left behind.
    std::optional<DecisionOutcome> refusal = which == Action::Rerun && item.isUncertain(session.now())
                                                 ? whyNotRerunAfterVerdict(item, *flow, session.actor(), session.now())
                                                 : whyNot(which, item, *flow, session.actor(), session.now());
    if (which == Action::Rerun && item.isQueued() && refusal == DecisionOutcome::AlreadyQueued) {
        refusal.reset();
    }
    return refusal ? refusalText(*refusal, item, session.now()) : QString();
}

QString Triage::reasonAgainst(Action which) const {
    if (m_selection.isOne()) {
        return reasonAgainst(which, m_selection.items.front());
    }
    if (!m_selection.isMany()) {
        return tr("Select an item first.");
    }
    if (which == Action::Repeat) {
        return outcomeText(DecisionOutcome::NotInBulk) + u'.';
    }
    const bool anyAllowed =
        m_selection.allMatching || std::ranges::any_of(m_selection.items, [&](const ItemView& view) {
            const Flow* flow = m_desk.session.flow(view.flow);
            return flow != nullptr
                   && !whyNotInBulk(which, view.item, *flow, m_desk.session.actor(), m_desk.session.now());
        });
    return anyAllowed ? QString() : tr("None of the selected items allows it.");
}

void Triage::updateActions() {
    for (const auto& [which, each] : m_actions) {
        const QString reason = reasonAgainst(which);
        each->setEnabled(reason.isEmpty());
        each->setText(reason.isEmpty() ? captionOf(which)
                                       : plainCaption(actionText(which) + " — " + shortened(reason, 70)));
        each->setStatusTip(reason);
    }
    m_check->setEnabled(!worthChecking().empty());
    m_check->setStatusTip(m_check->isEnabled() ? QString()
                                               : tr("Select an uncertain item of a flow that has a look-up."));
    emit updated();
}

std::vector<ItemView> Triage::worthChecking() const {
    std::vector<ItemView> worth;
    std::ranges::copy_if(
        m_selection.items, std::back_inserter(worth), [&session = m_desk.session](const ItemView& view) {
            const Flow* flow = session.flow(view.flow);
            return flow != nullptr && flow->policy.lookUp.exists() && isWorthLookingUp(view.item, session.now());
        });
    return worth;
}

void Triage::check() {
    for (const ItemView& view : worthChecking()) {
        m_desk.session.change(AskLookUps{.flow = view.flow, .key = view.item.key}, this,
                              [this](AskedLookUps) { m_desk.session.backstage().lookUp(); });
    }
}

void Triage::begin(Action which) {
    if (m_opening || ActionDialog::isOneOpenOver(m_page->window())) {
        return;
    }
    if (m_selection.isMany()) {
        PreviewBulk request{.action = which, .filter = m_selection.allMatching.value_or(FilterText{})};
        if (!m_selection.allMatching) {
            for (std::vector<SeenItem>& seen = request.items.emplace(); const ItemView& view : m_selection.items) {
                seen.push_back({view.item.id, view.item.version});
            }
        }
        (new BulkDialog(m_desk, request, m_page->window()))->open();
    } else if (m_selection.isOne()) {
        // The dialog shows the item as it is this moment, and its decision is tied to that version.
        m_opening = true;
        const ItemView& view = m_selection.items.front();
        m_desk.session.ledger().ask(
            GetItem{.flow = view.flow, .key = view.item.key}, this,
            [this, which](const ItemDetail& detail) {
                m_opening = false;
                beginOn(which, detail);
            },
            [this](const Failure& failure) {
                m_opening = false;
                m_desk.session.complain()(failure);
            });
    }
}

void Triage::beginOn(Action which, const ItemDetail& detail) {
    if (const QString reason = reasonAgainst(which, detail.view); !reason.isEmpty()) {
        m_desk.notify({.tone = Tone::Warning, .text = shortened(detail.view.item.key.text(), 60) + ": " + reason});
    } else if (which == Action::Rerun) {
        (new RerunDialog(m_desk, m_decider, detail, m_page->window()))->open();
    } else if (which == Action::Hold) {
        // Nothing may come between wanting an item and having it.
        m_opening = true;
        m_decider.decide({Decider::decisionOn(detail.view, {.action = which, .note = actionText(which)})},
                         [this](const std::optional<Failure>& failure) {
                             m_opening = false;
                             if (failure) {
                                 m_desk.session.complain()(*failure);
                             }
                         });
    } else {
        (new DecisionDialog(m_desk, m_decider, which, detail.view, m_page->window()))->open();
    }
}

void Triage::recordWorkByHand() {
    auto* dialog = new ByHandDialog(m_desk, m_page->window());
    connect(dialog, &ByHandDialog::chosen, this, [this](Action which, const ItemView& view) {
        m_desk.showItem(view.flow, view.item.key);
        beginOn(which, {.view = view});
    });
    dialog->open();
}

} // namespace oncebook::console
