#pragma once

#include "core/period.h"
#include "core/send_rules.h"
#include "ledger/views.h"

/// The workers' side of sending. None of this is offered over HTTP as it stands.
namespace oncebook {

/// What a call to another system is about.
struct CallSubject {
    Flow flow;
    Item item;
    Payload payload;

    static CallSubject of(const Flow& flow, Dossier& dossier) {
        const Payload* current = dossier.payload(PayloadRole::Current);
        return {.flow = flow, .item = dossier.item, .payload = current == nullptr ? Payload{} : *current};
    }
};

/// A job that has been taken: it is on the disk that this send has begun, and no other process will make it.
struct SendOrder {
    CallSubject subject;
    std::optional<Ticket> ticket; ///< none for a handoff
    Actor asker;
};

struct DueWork {
    std::vector<ItemId> sends;
    std::vector<ItemId> lookUps;
    qint64 askedLookUps = 0; ///< also those that must wait for their flow's pace
    std::vector<ItemId> lapsedHandoffs;
    std::vector<BulkId> bulks;
    qint64 lastEvent = 0;
    qint64 eventsToIndex = 0;
    qint64 eventsToDiagnose = 0;
    bool purge = false;
    bool deliveries = false;
    bool digests = false;
    bool retention = false;
    bool lookUpSweep = false;
};

/// Only reads, so that an idle worker takes no lock.
struct FindDueWork {
    using Result = DueWork;
    static constexpr Route route{Effect::Reads};

    bool onlyAskedLookUps = false;
    bool asksAboutDigests = false;

    Result handle(Context& context) const;
};

struct TakeSends {
    using Result = std::vector<SendOrder>;
    static constexpr Route route{Effect::Writes};

    std::vector<ItemId> items;
    /// A person who is waiting for one send does not queue behind the flow's others.
    bool withinConcurrency = false;

    Result handle(Context& context) const;
};

/// An item, with what its target last answered.
struct SentItem {
    ItemView view;
    std::optional<Envelope> reply;

    static SentItem of(const Context& context, Dossier& dossier);
};

/// Records what the target answered, in the name of whoever asked for the send. Pauses a flow that keeps failing.
struct FinishSend {
    using Result = SentItem;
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
