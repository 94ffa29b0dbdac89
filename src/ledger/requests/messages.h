#pragma once

#include "core/hook_events.h"
#include "ledger/requests/sends.h"

/// Requests that bring another system's message whole. One that is turned away is counted, so they return the Failure
/// rather than throw it, which would undo the count.
namespace oncebook {

struct BegunSend {
    std::optional<Failure> rejection;
    ClaimOutcome outcome = ClaimOutcome::Failed;
    SentItem item;
    std::optional<SendOrder> order; ///< when granted; whoever gets it must have it sent
};

/// The claim of `/v1/send`.
struct BeginSend {
    using Result = BegunSend;
    static constexpr Route route{Effect::Writes, Permission::Automate};

    QString flow;
    Message message;

    Result handle(Context& context) const;
};

struct HookReceipt {
    std::optional<Failure> rejection;
    qint64 stored = 0;
    qint64 duplicates = 0;
    QString challenge;

    static void form(auto& self, auto&& field) {
        field("stored", self.stored);
        field("duplicates", self.duplicates);
        field("challenge", self.challenge);
    }
};

/// Verifies a webhook and stores its events, each with a job that delivers it.
struct ReceiveHook {
    using Result = HookReceipt;
    static constexpr Route route{Effect::SurveysThenWrites, Permission::Anyone};

    /// Who a sender without a token is to the ledger.
    static Actor stranger() { return {.name = "webhook", .role = Role::Viewer}; }

    QString flow;
    Message message;
    QString urlSecret;

    std::optional<Failure> rejection;
    std::vector<KeyedWork> events;
    QString challenge;

    void survey(Context& context);
    Result handle(Context& context) const;
};

struct ClearRejections {
    using Result = Nothing;
    static constexpr Route route{Effect::Writes, Permission::Operate, "/v1/flows/rejections/clear"};

    QString name;

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) { field("name", self.name, Presence::Required); }
};

} // namespace oncebook
