#pragma once

#include "core/vocabulary.h"
#include "store/connection.h"

#include <map>

/// The trigram index behind free-text search. It is filled behind the claims, from the history.
namespace oncebook {

/// The text of the items in the next stretch of history, ready to be indexed.
struct IndexChunk {
    qint64 afterEvent = 0;
    qint64 lastEvent = 0;
    qint64 erasures = 0;
    std::map<ItemId, QString> texts;
    bool isLast = true;
};

/// The slow half, which needs no lock.
IndexChunk readIndexChunk(Connection& db, int mostEvents);
/// Does nothing if another process got there first.
void writeIndexChunk(Connection& db, const IndexChunk& chunk);
/// Call it while the item still has its payloads and errors, since SQLite's index must be told what to remove.
void removeFromIndex(Connection& db, const std::vector<ItemId>& items);
/// SQLite's index only marks what is removed, until it has been rewritten. This does a step of that, if any is due.
void purgeIndex(Connection& db);
bool isPurgeDue(Connection& db);

/// Selects the ids of all items that hold `text`, among others. Empty if the index cannot help.
Sql textCandidates(Connection& db, const QString& text);

} // namespace oncebook
