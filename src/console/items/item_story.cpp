#include "console/items/item_story.h"

#include "console/look/formats.h"
#include "core/wording.h"

namespace oncebook::console {

namespace {

QString withError(const QString& sentence, const Item& item) {
    return item.error.isEmpty() ? sentence : sentence + "\n“" + shortened(oneLine(item.error), 160) + u'”';
}

ItemStory heldStory(const Item& item, const Actor& reader, Instant now) {
    if (item.holder != reader.name) {
        return {refusalText(DecisionOutcome::Held, item, now),
                Text::tr("Leave it to them. If they are away, a manager can release the hold."), std::nullopt};
    }
    return {withError(Text::tr("You are on it. No automation and no colleague can start it meanwhile."), item),
            Text::tr("When you have done it yourself, mark it as handled. If you will not, release the hold."),
            Action::Handled};
}

ItemStory uncertainStory(const ItemDetail& detail, Instant now) {
    const Item& item = detail.view.item;
    QString happened = Text::tr("Nobody knows whether this took effect.");
    const auto last = std::ranges::find_if(detail.history.rbegin(), detail.history.rend(), [](const Event& event) {
        return event.kind != EventKind::Refused && event.kind != EventKind::LookedUp && event.action != Action::Note
               && event.action != Action::Assign;
    });
    if (item.isStuck(now)) {
        happened = Text::tr("An attempt began and then went silent (%1). It may have taken effect.")
                       .arg(ageText(item.stateSince, now));
    } else if (last != detail.history.rend() && last->kind == EventKind::HandoffLapsed) {
        happened = Text::tr("It was handed to the automation, which never claimed it. It may have gone ahead anyway.");
    } else if (last != detail.history.rend() && last->action == Action::Reopen) {
        happened = Text::tr("%1 reopened it.").arg(last->actor);
    }
    if (item.lookUpAnswer == LookUpAnswer::Absent) {
        return {
            withError(happened, item),
            Text::tr("The look-up did not find it. If its run has ended, say that it did not happen, and re-run it."),
            Action::Rerun};
    }
    return {
        withError(happened, item),
        Text::tr(
            "Look for it on the other side, and then say whether it happened. Until you do, nothing is sent again."),
        Action::Happened};
}

ItemStory failedStory(const Item& item, const Flow& flow, Instant now) {
    const bool retriesItself = item.retryable && item.attempts < flow.policy.maxAttempts;
    QString next = retriesItself
                       ? Text::tr("The automation's next run may try again by itself. You can also re-run it now.")
                       : Text::tr("Mend the cause and re-run it, or dismiss it if it is no longer wanted.");
    if (item.sendAt) {
        next = Text::tr("A worker will try again by itself. Time until then: %1. You can also re-run it now.")
                   .arg(durationText(*item.sendAt - now));
    }
    if (flow.paused) {
        next = Text::tr("Resume the flow, and then re-run it.");
    }
    return {withError(Text::tr("It did not happen, so it is safe to try again."), item), next, Action::Rerun};
}

ItemStory receivedStory(const ItemView& view, const Flow& flow, Instant now) {
    const Item& item = view.item;
    if (item.isQueued()) {
        return {refusalText(DecisionOutcome::AlreadyQueued, item, now),
                Text::tr("It goes out when a worker runs, or when you send it now."), Action::Rerun};
    }
    if (item.handoffUntil) {
        return {refusalText(DecisionOutcome::AlreadyQueued, item, now),
                Text::tr("Wait for the automation to claim it."), std::nullopt};
    }
    const QString happened = Text::tr("It has been waiting for %1, and nothing has been sent for it.")
                                 .arg(durationText(now - item.stateSince));
    if (flow.paused) {
        return {happened, Text::tr("Its flow is paused. Resume the flow to let it start."), std::nullopt};
    }
    if (flow.policy.target.exists()) {
        return {happened, Text::tr("It is safe to send it with Re-run."), Action::Rerun};
    }
    return {happened,
            Text::tr("Start the automation, which will be granted this key. To do it by hand instead, take it first."),
            Action::Hold};
}

ItemStory changedStory(const Item& item) {
    if (item.state == State::Done) {
        return {Text::tr("It is done, but the same key then came again with different content."),
                Text::tr("Compare the two. Ignore the change unless the effect must really happen a second time."),
                Action::IgnoreChange};
    }
    return {Text::tr("The same key came again with different content. Neither is sent until you choose."),
            Text::tr("Compare the two, and then accept the change or ignore it."),
            item.state == State::Dismissed ? Action::IgnoreChange : Action::AcceptChange};
}

} // namespace

ItemStory storyOf(const ItemDetail& detail, const Flow& flow, const Actor& reader, Instant now) {
    const Item& item = detail.view.item;
    if (item.isHeld() && isOpen(item.state)) {
        return heldStory(item, reader, now);
    }
    if (isOpen(item.state) && item.isLive(now)) {
        return {refusalText(DecisionOutcome::InProgress, item, now),
                Text::tr("Wait. If it stays silent for another %1, it will count as stuck.")
                    .arg(durationText(item.leaseUntil.value_or(now) - now)),
                std::nullopt};
    }
    if (item.isUncertain(now)) {
        return uncertainStory(detail, now);
    }
    if (item.changedAt) {
        return changedStory(item);
    }
    if (item.state == State::Failed) {
        return failedStory(item, flow, now);
    }
    if (item.state == State::Received) {
        return receivedStory(detail.view, flow, now);
    }
    if (item.state == State::Dismissed) {
        return {Text::tr("A person decided that this must not happen."),
                Text::tr("Nothing to do. If that was a mistake, a manager can reopen it."), std::nullopt};
    }
    QString happened = refusalText(DecisionOutcome::Duplicate, item, now);
    if (item.duplicates > 0) {
        happened += u' ' + Text::tr("%Ln other claim(s) refused.", nullptr, plural(item.duplicates));
    }
    const bool doubled = std::ranges::any_of(
        detail.incidents, [](const Incident& incident) { return incident.kind != IncidentKind::Blocked; });
    return {happened,
            doubled ? Text::tr("It may have happened twice. Check the other side, and cancel the extra one there.")
                    : Text::tr("Nothing to do. If that was a mistake, a manager can reopen it."),
            item.isHeld() ? std::optional(Action::Release) : std::nullopt};
}

QString batchSentence(const BatchView& batch) {
    QStringList parts;
    const auto add = [&parts](qint64 count, const QString& pattern) {
        if (count > 0) {
            parts << pattern.arg(countText(count));
        }
    };
    add(batch.states[State::Done], Text::tr("%1 done"));
    add(batch.uncertain(), Text::tr("%1 unknown"));
    add(batch.states[State::Failed], Text::tr("%1 failed"));
    add(batch.running(), Text::tr("%1 running"));
    add(batch.states[State::Received], Text::tr("%1 not started"));
    add(batch.states[State::Dismissed], Text::tr("%1 dismissed"));
    return Text::tr("%1 expected: %2").arg(countText(batch.expected), parts.join(", "));
}

} // namespace oncebook::console
