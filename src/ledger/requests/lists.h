#pragma once

#include "ledger/requests/claims.h"

/// For those who filter a list of rows, rather than claim one key at a time.
namespace oncebook {

enum class Keep { New, Distinct, Higher, Later };
constexpr auto namesOf(Keep) {
    return names("new", "distinct", "higher", "later");
}

/// Why a row was dropped without a claim.
enum class Dropped { Repeated, NotNewer, MarkedSeen, Known };
constexpr auto namesOf(Dropped) {
    return names("repeated", "not_newer", "marked_seen", "known");
}

struct FilteredRow {
    qint64 index = 0;
    Key key;
    std::optional<Ticket> ticket;
    std::optional<ClaimOutcome> outcome;
    std::optional<Dropped> dropped;
    JsonText item;

    static void form(auto& self, auto&& field) {
        field("index", self.index);
        field("key", self.key);
        field("ticket", self.ticket);
        field("outcome", self.outcome);
        field("reason", self.dropped);
        field("item", self.item);
    }
};

struct FilteredList {
    std::vector<FilteredRow> kept;
    std::vector<FilteredRow> dropped;
    std::optional<Instant> fileFirstSeen; ///< if this file has been here before

    static void form(auto& self, auto&& field) {
        field("kept", self.kept, Presence::Always);
        field("dropped", self.dropped, Presence::Always);
        field("file_seen_at", self.fileFirstSeen, Presence::Always);
    }
};

/// Kept rows are ordinary claims with tickets, except under `distinct`, which looks at this input alone.
struct FilterList {
    using Result = FilteredList;
    static constexpr Route route{Effect::Writes, Permission::Automate, "/v1/filter"};

    QString flow;
    std::vector<JsonText> items;
    Keep keep = Keep::New;
    QStringList fields;
    QStringList except;
    QString by; ///< the field that `higher` and `later` compare
    bool markSeen = false;
    QString fileHash;
    QString date;
    Work work; ///< for its source, run and batch

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) {
        field("flow", self.flow, Presence::Required);
        field("items", self.items, Presence::Required);
        field("keep", self.keep);
        field("fields", self.fields);
        field("except", self.except);
        field("by", self.by);
        field("mark_seen", self.markSeen);
        field("file_hash", self.fileHash);
        field("date", self.date);
        field("source", self.work.source);
        field("run_id", self.work.run);
        field("batch", self.work.batch);
    }
};

struct KeyStanding {
    Key key;
    bool exists = false;
    std::optional<State> state;

    static void form(auto& self, auto&& field) {
        field("key", self.key);
        field("exists", self.exists);
        field("state", self.state, Presence::Always);
    }
};

/// Only asks. It is no guard, since the answer can be out of date by the time it is read.
struct KeysExist {
    using Result = Results<KeyStanding>;
    static constexpr Route route{Effect::Reads, Permission::Automate, "/v1/exists", Method::Post};

    QString flow;
    std::vector<Key> keys;
    QString date;

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) {
        field("flow", self.flow, Presence::Required);
        field("keys", self.keys, Presence::Required);
        field("date", self.date);
    }
};

} // namespace oncebook
