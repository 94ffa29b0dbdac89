#include "console/items/decider.h"

#include "core/wording.h"
#include "ledger/requests/item_detail.h"

namespace oncebook::console {

Decider::Decider(Desk& desk) : m_desk(desk) {
    connect(&desk.session.backstage(), &Backstage::sent, this, &Decider::onSent);
    connect(&desk.session.backstage(), &Backstage::notTaken, this, &Decider::onNotTaken);
}

Decide Decider::decisionOn(const ItemView& view, Decision decision) {
    decision.version = view.item.version;
    return {.decisionId = randomId(), .flow = view.flow, .key = view.item.key, .decision = std::move(decision)};
}

void Decider::decide(std::vector<Decide> steps, const std::function<void(const std::optional<Failure>&)>& then) {
    const Decide step = steps.front();
    steps.erase(steps.begin());
    m_desk.session.change(
        step, this,
        [this, step, steps, then](const DecisionResult& result) mutable {
            if (result.applied() && result.item && !steps.empty()) {
                steps.front().decision.version = result.item->item.version;
                decide(steps, then);
                return;
            }
            then(std::nullopt);
            if (result.applied() && result.item) {
                onApplied(step.decision.action, *result.item);
            } else {
                tell(Tone::Warning, step.flow, step.key,
                     tr("“%1” was refused. %2").arg(actionText(step.decision.action), result.detail));
            }
        },
        then);
}

void Decider::onApplied(Action action, const ItemView& view) {
    if (action == Action::Rerun && view.item.isQueued()) {
        send(view);
    } else if (action == Action::Rerun) {
        tell(Tone::Info, view.flow, view.item.key,
             tr("Nothing was sent, since this flow has no target. The automation's next claim will be granted."));
    } else {
        tell(Tone::Good, view.flow, view.item.key,
             tr("“%1” is recorded. Its state now: %2.")
                 .arg(actionText(action), standingText(view.item, m_desk.session.now())));
    }
    emit decided(view.item.id, action);
}

void Decider::send(const ItemView& view) {
    m_sending.insert_or_assign(view.item.id, view);
    tell(Tone::Info, view.flow, view.item.key, tr("Sending…"));
    m_desk.session.backstage().send(view.item.id);
}

void Decider::onSent(const ItemView& view) {
    const Item& item = view.item;
    if (m_sending.erase(item.id) == 0) {
        return;
    }
    const auto say = [&](Tone tone, const QString& text, const QString& more) {
        tell(tone, view.flow, item.key, (text + u' ' + shortened(oneLine(more), 200)).trimmed());
    };
    switch (item.state) {
    case State::Done:
        say(Tone::Good, tr("Sent once, and done."),
            item.externalId.isEmpty() ? QString() : tr("Reference: %1.").arg(item.externalId));
        break;
    case State::Failed:
        say(Tone::Danger, tr("It did not go through, and nothing happened."), item.error);
        break;
    case State::NeedsReview:
        say(Tone::Warning, tr("Sent, but the outcome is unknown. Look at the other side before you do anything else."),
            item.error);
        break;
    case State::Received:
        say(item.error.isEmpty() ? Tone::Good : Tone::Warning, tr("Handed to the automation, which must now claim it."),
            item.error);
        break;
    default:
        say(Tone::Good, tr("Sent once. The other side is working on it."), {});
    }
}

void Decider::onNotTaken(ItemId item) {
    const auto asked = m_sending.extract(item);
    if (asked.empty()) {
        return;
    }
    const GetItem request{.flow = asked.mapped().flow, .key = asked.mapped().item.key};
    m_desk.session.ledger().ask(
        request, this,
        [this](const ItemDetail& detail) {
            const Item& now = detail.view.item;
            const QString& me = m_desk.session.actor().name;
            if (now.isQueued()) {
                tell(Tone::Warning, detail.view.flow, now.key,
                     refusalText(DecisionOutcome::Paused, now, m_desk.session.now()));
            } else if (now.updatedBy == me) {
                tell(Tone::Good, detail.view.flow, now.key, tr("A worker has taken your re-run, and sends it once."));
            } else {
                tell(Tone::Warning, detail.view.flow, now.key,
                     tr("Nothing was sent from here. %1")
                         .arg(refusalText(DecisionOutcome::Stale, now, m_desk.session.now())));
            }
        },
        m_desk.session.complain());
}

void Decider::tell(Tone tone, const QString& flow, const Key& key, const QString& text) {
    m_desk.notify({.tone = tone,
                   .text = shortened(key.text(), 60) + ": " + text,
                   .remedy = tr("Show it"),
                   .onRemedy = [&desk = m_desk, flow, key] { desk.showItem(flow, key); },
                   .topic = flow + u'\n' + key.text()});
}

} // namespace oncebook::console
