#pragma once

#include "store/connection.h"

/// Which processes are running the stored jobs.
namespace oncebook {

constexpr Duration workerSilence = 90s;

inline void noteWorker(Connection& db, const QString& name, bool running, Instant now) {
    db.execute("DELETE FROM workers WHERE name = ? OR seen_at < ?", name, now - workerSilence);
    if (running) {
        db.execute("INSERT INTO workers (name, seen_at) VALUES (?, ?)", name, now);
    }
}

inline std::vector<QString> runningWorkers(Connection& db, Instant now) {
    return db.values<QString>("SELECT name FROM workers WHERE seen_at >= ? ORDER BY name", now - workerSilence);
}

} // namespace oncebook
