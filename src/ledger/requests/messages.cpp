#include "ledger/requests/messages.h"

#include "core/hook_signature.h"
#include "ledger/context.h"
#include "ledger/guarded_claim.h"
#include "net/secrets.h"
#include "store/counter_rows.h"

namespace oncebook {

namespace {

Failure counted(const Context& context, const Flow& flow, const Failure& failure) {
    Rejection reason = Rejection::Unusable;
    if (failure.problem() == Problem::BadKey) {
        reason = Rejection::NoKey;
    } else if (failure.problem() == Problem::Unauthorized || failure.problem() == Problem::Storage) {
        reason = Rejection::Unverified;
    }
    countRejection(context.db(), flow.id, reason, failure.message(), context.now());
    // The cause names a file or a variable, which is for the operator and not for whoever called.
    return failure.problem() == Problem::Storage
               ? Failure(Problem::Storage, Text::tr("This hook's secret cannot be read."))
               : failure;
}

void verifyHook(const Context& context, const Policy& policy, const ReceiveHook& hook) {
    if (!isSigned(policy.hook) && context.actor().may(Permission::Automate)) {
        return;
    }
    if (const std::optional<QString> doubt = whyUnverified(policy.hook, Secrets().resolve(policy.hookSecret),
                                                           hook.message, hook.urlSecret, context.now())) {
        throw Failure(Problem::Unauthorized, *doubt);
    }
}

/// A proxy may repeat the address in a header of its own, and a sender may repeat the secret.
void dropHeadersWithSecret(std::vector<KeyedWork>& events, const Policy& policy) {
    Secrets secrets;
    if (policy.hook == HookScheme::None || isSigned(policy.hook)
        || failureOf([&] { secrets.resolve(policy.hookSecret); })) {
        return;
    }
    for (KeyedWork& event : events) {
        std::erase_if(event.work.envelope.headers,
                      [&secrets](const Header& header) { return secrets.appearIn(header.value.toLatin1()); });
    }
}

} // namespace

BegunSend BeginSend::handle(Context& context) const {
    const Flow& itsFlow = context.flow(flow);
    if (!itsFlow.policy.target.exists() || itsFlow.policy.target.mode != TargetMode::Direct) {
        throw badRequest(Text::tr("The flow %1 has no direct target to send to. Set target.url and target.mode=direct.")
                             .arg(itsFlow.name));
    }
    KeyedWork keyed;
    if (const std::optional<Failure> failure = failureOf([&] {
            keyed = workToSend(itsFlow.policy, message);
            keyed.key = keyForClaim(itsFlow, keyed.key, keyed.date, context.now());
        })) {
        return {.rejection = counted(context, itsFlow, *failure)};
    }
    StoredDossier dossier(context.transaction(), itsFlow.id, keyed.key);
    BegunSend begun{.outcome = makeClaim(context, dossier, {.work = keyed.work, .secret = randomId()})};
    if (begun.outcome == ClaimOutcome::Granted) {
        markSending(*dossier, context.occasion(itsFlow));
        dossier.save();
    }
    begun.item = SentItem::of(context, *dossier);
    if (begun.outcome == ClaimOutcome::Granted) {
        // The caller's own bytes go out, also where they differ from the stored ones in a way that the flow overlooks.
        begun.order = {
            .subject =
                CallSubject{.flow = itsFlow, .item = dossier->item, .payload = keyed.work.as(PayloadRole::Current)},
            .ticket = dossier->latestTicket(),
            .asker = context.actor()};
    }
    return begun;
}

void ReceiveHook::survey(Context& context) {
    const Flow* itsFlow = context.transaction().flows.find(context.db(), flow);
    if ((itsFlow == nullptr || itsFlow->policy.hook == HookScheme::None)
        && !context.actor().may(Permission::Automate)) {
        throw context.actor() == stranger()
            ? Failure(Problem::Unauthorized, Text::tr("No flow of this name takes webhooks without a token."))
            : forbiddenFor(context.actor(), Permission::Automate);
    }
    const Policy& policy = context.flow(flow).policy;
    rejection = failureOf([&] {
        verifyHook(context, policy, *this);
        challenge = setUpChallenge(policy.hook, message);
        events = challenge.isEmpty() ? eventsOfHook(policy, message) : events;
        checkBatchSize(events.size());
        dropHeadersWithSecret(events, policy);
        for (KeyedWork& event : events) {
            event.key = keyForClaim(context.flow(flow), event.key, event.date, context.now());
        }
    });
}

HookReceipt ReceiveHook::handle(Context& context) const {
    const Flow& itsFlow = context.flow(flow);
    if (rejection) {
        return {.rejection = counted(context, itsFlow, *rejection)};
    }
    HookReceipt receipt{.challenge = challenge};
    for (const KeyedWork& event : events) {
        StoredDossier dossier(context.transaction(), itsFlow.id, event.key);
        const ClaimOutcome outcome = makeClaim(context, dossier, {.work = event.work, .queuesSend = true});
        ++(outcome == ClaimOutcome::Granted || outcome == ClaimOutcome::Limited ? receipt.stored : receipt.duplicates);
    }
    return receipt;
}

Nothing ClearRejections::handle(Context& context) const {
    const Flow& itsFlow = context.flow(name);
    DecisionRecord record{.subject = Subject::Flow, .flow = itsFlow.name, .action = {Act::Clear}};
    for (const Rejections& each : readRejections(context.db())) {
        if (each.flow == itsFlow.name) {
            record.changes.push_back(
                {.name = nameOf(each.reason), .before = QString::number(each.count), .after = "0"});
        }
    }
    clearRejections(context.db(), itsFlow.id);
    context.log(record);
    return {};
}

} // namespace oncebook
