#pragma once

#include "store/connection.h"

/// Single numbers that a ledger keeps about itself. One that was never set is zero.
namespace oncebook {

enum class Meta {
    Changes,         ///< rises with every commit that wrote something
    Flows,           ///< rises when any flow changes
    IndexedEvent,    ///< the last event whose item's text is in the search index
    DemoPort,        ///< where the pretend supplier of a demo ledger listens
    DiagnosedEvent,  ///< the last event that has been looked at for duplicates
    BackedUpAt,      ///< set in a backup, until its last flow has been resumed
    Erasures,        ///< rises when any item's content is removed
    PurgingErasures, ///< those that the latest rewrite of the search index began with
    PurgedErasures,  ///< those of which the search index keeps nothing
};
constexpr auto namesOf(Meta) {
    return names("changes", "flows", "indexed_event", "demo_port", "diagnosed_event", "backed_up_at", "erasures",
                 "purging_erasures", "purged_erasures");
}

inline Sql metaQuery(Meta name) {
    return {"SELECT value FROM meta WHERE name = ?", name};
}

inline qint64 readMeta(Connection& db, Meta name) {
    return db.value<qint64>(metaQuery(name));
}

inline void writeMeta(Connection& db, Meta name, qint64 value) {
    db.execute("INSERT INTO meta (name, value) VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
               name, value);
}

inline void raiseMeta(Connection& db, Meta name) {
    db.execute("INSERT INTO meta (name, value) VALUES (?, 1) ON CONFLICT (name) DO UPDATE SET value = meta.value + 1",
               name);
}

} // namespace oncebook
