#include "exchange/key_check.h"

#include <QRegularExpression>
#include <QSet>

namespace oncebook {

namespace {

constexpr size_t rowsChecked = 20'000;
constexpr qsizetype valuesJudged = 500;
constexpr qsizetype examplesKept = 6;
constexpr qsizetype suggestionsKept = 3;
constexpr size_t columnsPaired = 12;

using Columns = std::vector<qsizetype>;

QString valuesIn(const SheetRow& row, const Columns& columns) {
    QStringList values;
    for (const qsizetype column : columns) {
        values << row.cells.value(column).trimmed();
    }
    return values.join(u'\n');
}

std::vector<KeyTrait> traitsIn(const std::vector<SheetRow>& rows, const Columns& columns) {
    QStringList values;
    for (size_t i = 0; i < rows.size(); i += 1 + (rows.size() / valuesJudged)) {
        values << valuesIn(rows[i], columns);
    }
    return traitsOf(values);
}

bool namesARun(const QString& heading) {
    return QStringList{"run", "runid", "execution", "executionid", "attempt", "retry"}.contains(plainWord(heading));
}

/// Those that tell every event apart, without giving one event two keys.
QStringList suggest(const QStringList& headings, const std::vector<SheetRow>& rows, Columns candidates,
                    const Columns& event) {
    static const QRegularExpression idLike("id$|no$|number|num$|ref|code|key|번호|номер|№");
    const auto distinct = [&rows](const Columns& columns) {
        QSet<QString> seen;
        for (const SheetRow& row : rows) {
            seen << valuesIn(row, columns);
        }
        return seen.size();
    };
    std::erase_if(candidates, [&](qsizetype column) {
        return std::ranges::any_of(
            rows, [column](const SheetRow& row) { return row.cells.value(column).trimmed().isEmpty(); });
    });
    // A sum can be different in every row of a sample by chance, so what is named like an id comes first.
    const auto others = std::ranges::stable_partition(
        candidates, [&](qsizetype column) { return plainWord(headings.at(column)).contains(idLike); });
    const auto named = static_cast<size_t>(others.begin() - candidates.begin());
    candidates.resize(std::min(candidates.size(), columnsPaired));
    const qsizetype events = distinct(event);
    QStringList found;
    for (size_t a = 0; a < (named > 0 ? std::min(named, candidates.size()) : candidates.size()); ++a) {
        if (distinct({candidates[a]}) == events) {
            found << headings.at(candidates[a]);
        }
    }
    for (size_t a = 0; found.isEmpty() && a < candidates.size(); ++a) {
        for (size_t b = a + 1; b < candidates.size(); ++b) {
            if (distinct({candidates[a], candidates[b]}) == events) {
                found << headings.at(candidates[a]) + " + " + headings.at(candidates[b]);
            }
        }
    }
    return found.mid(0, suggestionsKept);
}

void compareRows(KeyCheck& check, const MappedSheet& sheet, const std::vector<SheetRow>& rows, const Columns& event,
                 bool comparesEvents) {
    QHash<QString, const SheetRow*> byKey;
    QHash<QString, const SheetRow*> byEvent;
    const auto note = [&check](qint64& count, const QString& example) {
        if (count++ < examplesKept / 3) {
            check.examples << example;
        }
    };
    for (const SheetRow& row : rows) {
        QString key;
        try {
            key = sheet.key(row, {}).text();
        } catch (const Failure& failure) {
            note(check.unusable, failure.message());
            continue;
        }
        const QString content = valuesIn(row, event);
        const SheetRow* sameKey = byKey.value(key);
        const SheetRow* sameEvent = byEvent.value(content);
        if (sameKey != nullptr && valuesIn(*sameKey, event) != content) {
            note(check.sharedKeys, Text::tr("Rows %1 and %2 differ, but both have the key “%3”.")
                                       .arg(QString::number(sameKey->number), QString::number(row.number), key));
        } else if (sameKey == nullptr && sameEvent != nullptr && comparesEvents) {
            note(check.splitEvents, Text::tr("Rows %1 and %2 look like one event, but have different keys.")
                                        .arg(sameEvent->number)
                                        .arg(row.number));
        }
        byKey.insert(key, sameKey != nullptr ? sameKey : &row);
        byEvent.insert(content, sameEvent != nullptr ? sameEvent : &row);
    }
}

} // namespace

KeyCheck checkKey(const QString& path, const Mapping& mapping) {
    const MappedSheet sheet(path, mapping);
    sheet.requireKey();
    std::vector<SheetRow> rows;
    sheet.forEachRow([&rows](const SheetRow& row) {
        rows.push_back(row);
        return rows.size() < rowsChecked;
    });
    Columns stable;
    Columns candidates;
    for (qsizetype column = 0; column < sheet.headings().size(); ++column) {
        const std::vector<KeyTrait> traits = traitsIn(rows, {column});
        if (!namesARun(sheet.headings().at(column)) && (traits.empty() || traits.front() > KeyTrait::Random)) {
            stable.push_back(column);
        }
        if (!namesARun(sheet.headings().at(column)) && traits.empty()) {
            candidates.push_back(column);
        }
    }
    Columns besidesKey = stable;
    std::erase_if(besidesKey, [&sheet](qsizetype column) { return std::ranges::contains(sheet.keyColumns(), column); });
    // Two orders for the same thing are two events. Only where the other columns mostly tell rows apart, or the key is
    // itself suspect, does a match in all of them mean a repeat.
    QSet<QString> contents;
    for (const SheetRow& row : rows) {
        contents << valuesIn(row, besidesKey);
    }
    const bool keyIsSuspect = stable.size() - besidesKey.size() < sheet.keyColumns().size();
    const bool comparesEvents =
        !besidesKey.empty()
        && (keyIsSuspect || (besidesKey.size() > 1 && std::cmp_greater(contents.size() * 10, rows.size() * 7)));

    KeyCheck check{.rows = std::ssize(rows), .traits = traitsIn(rows, sheet.keyColumns())};
    compareRows(check, sheet, rows, besidesKey, comparesEvents);
    if (!check.isSound()) {
        check.suggestions = suggest(sheet.headings(), rows, candidates, check.splitEvents > 0 ? besidesKey : stable);
    }
    check.suggestions.removeAll(sheet.mapping().key.join(" + "));
    return check;
}

QStringList KeyCheck::findings() const {
    QStringList sentences;
    if (unusable > 0) {
        sentences << Text::tr("Rows with a blank or unusable key, which would be refused: %1.").arg(unusable);
    }
    if (sharedKeys > 0) {
        sentences
            << Text::tr("Rows that share a key with a different event, and would be held back: %1.").arg(sharedKeys);
    }
    if (splitEvents > 0) {
        sentences
            << Text::tr("Rows that repeat an event under another key, and would happen twice: %1.").arg(splitEvents);
    }
    for (const KeyTrait trait : traits) {
        sentences << keyTraitText(trait);
    }
    if (!suggestions.isEmpty()) {
        sentences << Text::tr("In this sample, these would make a better key: %1.").arg(suggestions.join("; "));
    }
    return sentences;
}

} // namespace oncebook
