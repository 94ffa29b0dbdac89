#pragma once

#include "core/diagnosis.h"
#include "store/incident_rows.h"

namespace oncebook {

/// Finds duplicates behind the claims, in the history, a stretch at a time.

struct DetectionChunk {
    struct Refused {
        Item item;
        Blocked blocked;
    };
    struct Twins {
        Item first;
        Item second;
        IncidentKind kind = IncidentKind::Suspected;
    };

    qint64 afterEvent = 0;
    qint64 lastEvent = 0;
    bool isLast = true;
    std::vector<Refused> refused;
    std::vector<Twins> twins;
    /// Incidents that the history explains better now.
    std::map<IncidentId, Diagnosis> explained;
    /// By day and digest, the order in which they are stored.
    std::map<std::pair<qint64, qint64>, ItemId> fingerprints;
};

/// The slow half, which needs no lock.
DetectionChunk readDetectionChunk(const Transaction& transaction, int mostEvents);
/// Does nothing if another process got there first.
void writeDetectionChunk(const Transaction& transaction, const DetectionChunk& chunk);

} // namespace oncebook
