#include "core/retry_rules.h"

namespace oncebook {

namespace {

/// A hook's sender was told that its event is safe, so nobody else will try again. A caller of /v1/send was told that
/// it failed, and may do the work another way, so there the ledger retries only if asked to.
std::vector<Duration> gapsOf(const Policy& policy) {
    return policy.retry.text.isEmpty() && policy.hook != HookScheme::None ? RetrySchedule::parse("standard").gaps
                                                                          : policy.retry.gaps;
}

/// Up to a fifth later, so that items that failed together do not return together. The key supplies the chance.
Duration withJitter(Duration gap, const Item& item) {
    return gap + (gap * static_cast<qint64>(qHash(item.key.text(), item.version) % 200) / 1000);
}

} // namespace

bool retriesByItself(const Policy& policy) {
    return policy.target.exists() && (policy.hook != HookScheme::None || !gapsOf(policy).empty());
}

void scheduleRetry(Dossier& dossier, Duration atLeast, const Occasion& occasion) {
    Item& item = dossier.item;
    const Policy& policy = occasion.flow.policy;

    const bool safeToRepeat = item.state == State::NeedsReview && policy.repeatSafeFor
                              && policy.target.mode == TargetMode::Direct && !item.touched && !item.doubted;
    if (!policy.target.exists() || !item.retryable || item.changedAt
        || (item.state != State::Failed && !safeToRepeat)) {
        return;
    }
    const std::vector<Duration> gaps = gapsOf(policy);
    if (const qsizetype tried = dossier.attemptsOfRevision() + item.failedPokes;
        tried > 0 && tried < policy.maxAttempts && tried <= std::ssize(gaps)) {
        item.sendAt = occasion.now + withJitter(std::max(gaps.at(tried - 1), atLeast), item);
        item.sendBy = ledgerActor;
    }
}

} // namespace oncebook
