#pragma once

#include "core/period.h"
#include "core/send_rules.h"
#include "ledger/views.h"

/// The workers' side of sending. None of this is offered over HTTP.
namespace oncebook {

/// A job that has been taken: it is on the disk that this send has begun, and no other process will make it.
struct SendOrder {
    ItemId item{};
    Flow flow;
    Key key;
    int revision = 1;
    JsonText payload;
    std::optional<Ticket> ticket; ///< none for a handoff
    Actor asker;
};

struct DueWork {
    std::vector<ItemId> sends;
    std::vector<ItemId> lapsedHandoffs;
    std::vector<BulkId> bulks;
    qint64 eventsToIndex = 0;
};

/// Only reads, so that an idle worker takes no lock.
struct FindDueWork {
    using Result = DueWork;
    static constexpr Route route{Effect::Reads};

    static Result handle(Context& context);
};

struct TakeSends {
    using Result = std::vector<SendOrder>;
    static constexpr Route route{Effect::Writes};

    std::vector<ItemId> items;

    Result handle(Context& context) const;
};

/// Records what the target answered, in the name of whoever asked for the send.
struct FinishSend {
    using Result = ItemView;
    static constexpr Route route{Effect::Writes};

    SendOrder order;
    TargetReply reply;

    Result handle(Context& context) const;
};

struct LapseHandoffs {
    using Result = Nothing;
    static constexpr Route route{Effect::Writes};

    std::vector<ItemId> items;

    Result handle(Context& context) const;
};

} // namespace oncebook
