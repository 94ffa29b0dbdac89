#include "ledger/requests/upkeep.h"

#include "ledger/context.h"
#include "store/consistency.h"
#include "store/detection.h"
#include "store/meta_rows.h"
#include "store/text_index.h"
#include "store/worker_rows.h"

namespace oncebook {

void IndexText::survey(Context& context) {
    chunk = std::make_shared<IndexChunk>(readIndexChunk(context.db(), mostEvents));
}

UpkeepProgress IndexText::handle(Context& context) const {
    writeIndexChunk(context.db(), *chunk);
    purgeIndex(context.db());
    return {.caughtUp = chunk->isLast && readMeta(context.db(), Meta::IndexedEvent) >= chunk->lastEvent
                        && !isPurgeDue(context.db())};
}

void DetectDuplicates::survey(Context& context) {
    chunk = std::make_shared<DetectionChunk>(readDetectionChunk(context.transaction(), mostEvents));
}

UpkeepProgress DetectDuplicates::handle(Context& context) const {
    writeDetectionChunk(context.transaction(), *chunk);
    return {.caughtUp = chunk->isLast};
}

Nothing NoteWorker::handle(Context& context) const {
    noteWorker(context.db(), name, running, context.now());
    return {};
}

Verdict VerifyLedger::handle(Context& context) {
    const QStringList faults = findFaults(context.db());
    return {.ok = faults.isEmpty(), .items = context.search({}).count(), .faults = faults};
}

GetDemoPort::Result GetDemoPort::handle(Context& context) {
    const auto port = static_cast<quint16>(readMeta(context.db(), Meta::DemoPort));
    return port == 0 ? Result() : port;
}

Nothing MarkAsDemo::handle(Context& context) const {
    writeMeta(context.db(), Meta::DemoPort, port);
    return {};
}

} // namespace oncebook
