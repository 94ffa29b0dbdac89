#pragma once

#include <QtGlobal>

/// What the ledger accepts, whichever way a request comes in. Listed in docs/http.md.
namespace oncebook::limits {

constexpr qsizetype keyLength = 255;
constexpr qsizetype labelLength = 255;
constexpr qsizetype flowNameLength = 64;
constexpr qsizetype noteLength = 4000;
constexpr qsizetype errorLength = 4000;
constexpr qsizetype payloadBytes = qsizetype{1024} * 1024;
constexpr qsizetype replyBytes = 8 * payloadBytes;
constexpr int jsonDepth = 64;
constexpr qsizetype jsonValues = 2'000'000;
constexpr qsizetype batchSize = 10'000;
constexpr qsizetype bulkSize = 100'000;
constexpr int pageSize = 1000;
constexpr qsizetype filterTerms = 50;
constexpr qsizetype filterValues = 10'000;
/// History keeps this many of an item's first sightings, and as many of its latest.
constexpr qint64 sightingSample = 100;

} // namespace oncebook::limits
