#include "store/text_index.h"

#include "core/payload_fields.h"
#include "store/dossier_rows.h"
#include "store/meta_rows.h"

#include <set>

namespace oncebook {

namespace {

/// Bounds how long a chunk keeps the write lock, however large the payloads are.
constexpr qint64 bytesPerEvent = 200;
constexpr qsizetype mostTrigrams = 24;
/// A refused claim changes no text, unless it starts a revision or brings the first payload, which a paused flow
/// allows.
constexpr const char* changesText = "(sighting IS NULL OR state IN ('received', 'failed'))";

constexpr int itemColumns = 8;
constexpr int pagesPerPurgeStep = 100;

QString indexable(const QString& text) {
    // The tokenizer would stop at a NUL.
    return folded(text).replace(QChar::Null, u' ');
}

/// In the order in which the index takes them in one pass.
std::map<ItemId, QString> searchableTexts(Connection& db, const std::vector<ItemId>& ids) {
    std::map<ItemId, QString> texts;
    for (Rows rows =
             db.stream("SELECT id, key, external_id, source, run, batch, holder, assignee, error, (SELECT body FROM "
                       "payloads p WHERE p.item_id = i.id AND p.role = 'current') FROM items i WHERE id IN "
                       + Sql::list(ids) + " ORDER BY id");
         rows.next();) {
        const auto item = rows.take<ItemId>();
        QString text;
        for (int i = 0; i < itemColumns; ++i) {
            if (const auto value = rows.take<QString>(); !value.isEmpty()) {
                text.append(value).append(u'\n');
            }
        }
        if (const auto body = rows.take<JsonText>(); !body.isEmpty()) {
            text += payloadWords(JsonDocument(body.bytes()).root());
        }
        texts[item] = indexable(text);
    }
    return texts;
}

/// The index may hold an item's earlier payloads and errors too.
QString textEverIndexed(Connection& db, ItemId item, QString text) {
    for (const JsonText& body : db.values<JsonText>("SELECT body FROM payloads WHERE item_id = ? AND role IN "
                                                    "('earlier_done', 'superseded') AND body IS NOT NULL",
                                                    item)) {
        text += u'\n' + payloadWords(JsonDocument(body.bytes()).root());
    }
    for (const Event& event : readHistory(db, item)) {
        text += event.error.isEmpty() ? QString() : u'\n' + event.error + u'\n';
    }
    return indexable(text);
}

} // namespace

IndexChunk readIndexChunk(Connection& db, int mostEvents) {
    IndexChunk chunk{.afterEvent = readMeta(db, Meta::IndexedEvent)};
    chunk.lastEvent = chunk.afterEvent;
    chunk.erasures = readMeta(db, Meta::Erasures);
    std::set<ItemId> items;
    qint64 bytes = 0;
    int events = 0;
    for (Rows rows = db.stream(Sql(std::string("SELECT id, item_id, ") + changesText
                                       + ", (SELECT length(body) FROM payloads p WHERE p.item_id = e.item_id AND "
                                         "p.role = 'current') FROM events e WHERE id > ? ORDER BY id LIMIT ?",
                                   chunk.afterEvent, mostEvents + 1));
         rows.next();) {
        if (++events > mostEvents || bytes > bytesPerEvent * mostEvents) {
            chunk.isLast = false;
            break;
        }
        rows.read(chunk.lastEvent);
        const auto item = rows.take<ItemId>();
        if (rows.take<bool>() && items.insert(item).second) {
            bytes += rows.take<qint64>();
        }
    }
    if (!items.empty()) {
        chunk.texts = searchableTexts(db, {items.begin(), items.end()});
    }
    return chunk;
}

void writeIndexChunk(Connection& db, const IndexChunk& chunk) {
    if (chunk.lastEvent == chunk.afterEvent || readMeta(db, Meta::IndexedEvent) != chunk.afterEvent
        || readMeta(db, Meta::Erasures) != chunk.erasures) {
        return;
    }
    for (const auto& [item, text] : chunk.texts) {
        db.execute("INSERT INTO item_text (rowid, words) VALUES (?, ?)", item, text);
    }
    writeMeta(db, Meta::IndexedEvent, chunk.lastEvent);
}

void removeFromIndex(Connection& db, const std::vector<ItemId>& items) {
    if (items.empty()) {
        return;
    }
    if (db.dialect() == Dialect::Postgres) {
        db.execute("DELETE FROM item_text WHERE rowid IN " + Sql::list(items));
    } else {
        std::map<ItemId, QString> texts = searchableTexts(db, items);
        // Added first, since the index takes itself for damaged if more is removed than was ever added. In two passes,
        // since it writes a new segment whenever an id does not rise.
        for (auto& [item, text] : texts) {
            text = textEverIndexed(db, item, text);
            db.execute("INSERT INTO item_text (rowid, words) VALUES (?, ?)", item, text);
        }
        for (const auto& [item, text] : texts) {
            db.execute("INSERT INTO item_text (item_text, rowid, words) VALUES ('delete', ?, ?)", item, text);
        }
    }
    raiseMeta(db, Meta::Erasures);
}

bool isPurgeDue(Connection& db) {
    return db.dialect() == Dialect::Sqlite && readMeta(db, Meta::PurgedErasures) != readMeta(db, Meta::Erasures);
}

void purgeIndex(Connection& db) {
    if (!isPurgeDue(db)) {
        return;
    }
    const auto merge = [&db](int pages) {
        const qint64 before = db.writeCount();
        db.execute("INSERT INTO item_text (item_text, rank) VALUES ('merge', ?)", pages);
        return db.writeCount() - before > 1;
    };
    const qint64 purging = readMeta(db, Meta::PurgingErasures);
    if (purging == readMeta(db, Meta::PurgedErasures)) {
        // A negative count starts a merge of the whole index, and a positive one goes on with it.
        merge(-pagesPerPurgeStep);
        writeMeta(db, Meta::PurgingErasures, readMeta(db, Meta::Erasures));
    } else if (!merge(pagesPerPurgeStep)) {
        writeMeta(db, Meta::PurgedErasures, purging);
        db.scrubAfterCommit();
    }
}

Sql textCandidates(Connection& db, const QString& text) {
    const QList<uint> characters = folded(text).toUcs4();
    if (characters.size() < 3 || characters.contains(0U)) {
        return {};
    }
    const Sql notIndexedYet(std::string(" UNION ALL SELECT item_id FROM events WHERE id > ? AND ") + changesText,
                            readMeta(db, Meta::IndexedEvent));
    if (db.dialect() == Dialect::Postgres) {
        const QString pattern =
            u'%' + folded(text).replace(u'\\', "\\\\").replace(u'%', "\\%").replace(u'_', "\\_") + u'%';
        return Sql("SELECT rowid FROM item_text WHERE words LIKE ?", pattern) + notIndexedYet;
    }
    QStringList trigrams;
    const qsizetype step = 1 + (characters.size() / mostTrigrams);
    for (qsizetype i = 0; i + 3 <= characters.size(); i += step) {
        const std::array<char32_t, 3> three{characters[i], characters[i + 1], characters[i + 2]};
        trigrams << u'"' + QString::fromUcs4(three.data(), 3).replace(u'"', "\"\"") + u'"';
    }
    return Sql("SELECT rowid FROM item_text WHERE item_text MATCH ?", trigrams.join(u' ')) + notIndexedYet;
}

} // namespace oncebook
