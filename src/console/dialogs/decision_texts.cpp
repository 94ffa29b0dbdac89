#include "console/dialogs/decision_texts.h"

#include "console/look/formats.h"
#include "core/wording.h"

#include <QComboBox>

namespace oncebook::console {

namespace {

QStringList usualReasons(Action action) {
    switch (action) {
    case Action::Happened:
        return {Text::tr("Found it on the other side"), Text::tr("The other side confirmed it")};
    case Action::NotHappened:
        return {Text::tr("Not found on the other side"), Text::tr("The other side confirmed it")};
    case Action::Handled:
        return {Text::tr("Done by hand in the other system"), Text::tr("Done by phone"), Text::tr("Done by mail")};
    case Action::Rerun:
        return {Text::tr("Trying again"), Text::tr("The cause has been mended"), Text::tr("Resuming interrupted work")};
    case Action::Dismiss:
        return {Text::tr("No longer wanted"), Text::tr("Cancelled by the customer"), Text::tr("Test data")};
    case Action::Hold:
        return {actionText(action)};
    case Action::Release:
        return {Text::tr("I did not do it after all"), Text::tr("The holder is away")};
    case Action::AcceptChange:
        return {Text::tr("The new content is the right one")};
    case Action::IgnoreChange:
        return {Text::tr("The difference does not matter"), Text::tr("Corrected by hand on the other side")};
    case Action::Assign:
        return {Text::tr("Please look into this")};
    case Action::Reopen:
        return {Text::tr("It was closed by mistake")};
    case Action::Note:
    case Action::Repeat:
        break;
    }
    return {};
}

} // namespace

QString explanationOf(Action action) {
    switch (action) {
    case Action::Hold:
        return Text::tr(
            "No automation and no colleague can start this work until you mark it as handled or release it.");
    case Action::Release:
        return Text::tr("Things go back to how they were before the hold, so an automation may start this work.");
    case Action::Handled:
        return Text::tr("Records that a person did this work. It counts as done, and no automation will do it again.");
    case Action::Happened:
        return Text::tr("Records that the attempt did take effect. It counts as done, and nothing is sent.");
    case Action::NotHappened:
        return Text::tr("Records that the attempt had no effect. Nothing is sent until somebody re-runs it.");
    case Action::Rerun:
        return Text::tr("Makes one more attempt, where it is known that nothing has happened yet.");
    case Action::Dismiss:
        return Text::tr("Records that this work must not happen. Automations that ask for it are refused.");
    case Action::AcceptChange:
        return Text::tr("The new content replaces the old, and waits for an attempt of its own.");
    case Action::IgnoreChange:
        return Text::tr(
            "The content on record stays. The new content is refused from now on, without asking you again.");
    case Action::Note:
        return Text::tr("The note goes into the timeline and the decision log. Nothing else changes.");
    case Action::Assign:
        return Text::tr("Says who should look into this. It does not keep anybody else from acting.");
    case Action::Reopen:
        return Text::tr("Undoes a mistake: it goes under review, for somebody to say what really happened.");
    case Action::Repeat:
        return Text::tr("Allows this finished work once more, on purpose. It then waits for an attempt.");
    }
    return {};
}

QString confirmationOf(Action action, bool isDone) {
    if (action == Action::NotHappened) {
        return Text::tr("The run had ended before I looked");
    }
    const bool repeats = action == Action::Repeat || (action == Action::AcceptChange && isDone);
    return repeats ? Text::tr("I want this to happen a second time") : QString();
}

void offerReasons(QComboBox* box, Action action) {
    box->clear();
    box->setCompleter(nullptr);
    box->addItems(usualReasons(action));
}

QString subjectOf(const ItemView& view, Instant now) {
    QStringList parts{view.item.key.text(), view.flow, moneyText(view.item.money),
                      view.item.exists() ? standingText(view.item, now) : Text::tr("Never seen before")};
    parts.removeAll(QString());
    return wrappable(parts.join(" · "));
}

bool leadsToEffect(Action action) {
    return action == Action::Rerun || action == Action::Repeat || action == Action::AcceptChange
           || action == Action::Release;
}

} // namespace oncebook::console
