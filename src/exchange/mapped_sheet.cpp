#include "exchange/mapped_sheet.h"

#include "core/period.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace oncebook {

namespace {

constexpr size_t rowsSampled = 200;
constexpr size_t headerWithin = 30;
constexpr qint64 rowsPerReport = 5000;

qsizetype filledCells(const SheetRow& row) {
    return std::ranges::count_if(row.cells, [](const QString& cell) { return !cell.trimmed().isEmpty(); });
}

} // namespace

void reportProgress(const Progress& progress, qint64 rows) {
    if (progress && !progress(rows)) {
        throw Failure(Problem::Cancelled, Text::tr("The request was cancelled."));
    }
}

void BadRows::add(const Failure& failure) {
    if (count++ < mostListed) {
        listed << failure.message();
    }
}

void BadRows::refuseIfAny() const {
    if (count > 0) {
        throw badRequest(
            Text::tr(
                "Nothing was applied, since some rows cannot be read (%1). Mend or skip them (--skip-bad-rows). %2")
                .arg(QString::number(count), listed.first()));
    }
}

MappedSheet::MappedSheet(const QString& path, Mapping mapping)
    : m_file{.path = path, .encoding = mapping.encoding, .sheet = mapping.sheet}, m_mapping(std::move(mapping)) {
    findHeader();
    mapColumns();
    m_timeStyle = {.order = m_mapping.dateOrder, .zone = m_mapping.timeZone(), .serialOffset = serialDateOffset(path)};
    m_mapping.currency = Money{.currency = m_mapping.currency}.checked().currency;
    for (const auto& [word, meaning] : m_mapping.stateWords) {
        m_stateWords[plainWord(word)] = meaning;
    }
    for (const auto& [heading, values] : m_mapping.leaveOut) {
        std::ranges::transform(values, std::back_inserter(m_leftOut[columnNamed(heading)]), plainWord);
    }
}

// Titles above it are narrower than the header, and do not have the key's heading among their cells.
void MappedSheet::findHeader() {
    readRows(m_file, [this](const SheetRow& row) {
        if (row.number >= m_mapping.headerRow.value_or(0)) {
            m_sample.push_back(row);
        }
        return m_sample.size() < rowsSampled;
    });
    if (m_sample.empty()) {
        throw badRequest(Text::tr("%1 has no rows.").arg(m_file.path));
    }
    const std::span top = std::span(m_sample).first(m_mapping.headerRow ? 1 : std::min(headerWithin, m_sample.size()));
    const auto isWanted = [this](const QString& cell) {
        return m_mapping.key.isEmpty() ? isKeyHeading(cell) : plainWord(cell) == plainWord(m_mapping.key.first());
    };
    const qsizetype widest = filledCells(std::ranges::max(top, {}, filledCells));
    const auto isWide = [widest](const SheetRow& row) { return filledCells(row) * 3 > widest * 2; };
    auto header = std::ranges::find_if(top, [&](const SheetRow& row) {
        return filledCells(row) * 2 >= widest && std::ranges::any_of(row.cells, isWanted);
    });
    header = header == top.end() ? std::ranges::find_if(top, isWide) : header;
    m_header = *header;
    for (QString& heading : m_header.cells) {
        heading = heading.simplified();
    }
    m_sample.erase(m_sample.begin(), m_sample.begin() + (header - top.begin()) + 1);
}

qsizetype MappedSheet::columnNamed(const QString& name) const {
    const auto matches = [wanted = plainWord(name)](const QString& heading) { return plainWord(heading) == wanted; };
    if (std::ranges::count_if(headings(), matches) != 1) {
        throw badRequest(Text::tr("Row %1 must have exactly one column named “%2”. Its columns are: %3.")
                             .arg(QString::number(m_header.number), name, shortened(headings().join(", "), 400)));
    }
    return std::ranges::find_if(headings(), matches) - headings().begin();
}

void MappedSheet::mapColumns() {
    const bool keyMapsItself = m_mapping.key.isEmpty();
    for (const QString& heading : headings()) {
        if (keyMapsItself && isKeyHeading(heading)) {
            m_mapping.key = QStringList{heading};
        }
        if (const std::optional<Meaning> meaning = meaningOfHeading(heading)) {
            m_mapping.columns.emplace(nameOf(*meaning), heading);
        }
    }
    m_columns.fill(-1);
    for (auto& [meaning, heading] : m_mapping.columns) {
        qsizetype& column = m_columns.at(static_cast<size_t>(parseEnum<Meaning>(meaning)));
        column = heading.isEmpty() ? -1 : columnNamed(heading);
        heading = headings().value(column);
    }
    for (QString& heading : m_mapping.key) {
        heading = headings().at(m_keyColumns.emplace_back(columnNamed(heading)));
    }
}

void MappedSheet::requireKey() const {
    if (m_keyColumns.empty()) {
        throw badRequest(Text::tr("Say which column is the key (--key). The columns are: %1.")
                             .arg(shortened(headings().join(", "), 400)));
    }
}

void MappedSheet::learnStyles() {
    const auto isUnsure = [this] {
        return (has(Meaning::Amount) && !m_mapping.decimal)
               || (!m_timeStyle.order && (has(Meaning::CreatedAt) || has(Meaning::UpdatedAt) || has(Meaning::Date)));
    };
    // Our own exports never group thousands.
    const bool isOurExport =
        headings().mid(headings().size() - 4) == QStringList{"duplicates", "error", "data", "payload"};
    qint64 rows = 0;
    bool metAmbiguity = false;
    forEachRow([&](const SheetRow& row) {
        if (!m_mapping.decimal && isOurExport && text(row, Meaning::Amount).contains(u'.')) {
            m_mapping.decimal = DecimalMark::Point;
        }
        if (!m_mapping.decimal) {
            m_mapping.decimal = decimalMarkShownBy(text(row, Meaning::Amount),
                                                   has(Meaning::Currency) ? text(row, Meaning::Currency).toUpper()
                                                                          : m_mapping.currency);
        }
        for (const Meaning meaning : {Meaning::CreatedAt, Meaning::UpdatedAt, Meaning::Date}) {
            const QString cell = text(row, meaning);
            m_timeStyle.order = m_timeStyle.order || cell.isEmpty() ? m_timeStyle.order : dateOrderShownBy(cell);
            metAmbiguity = metAmbiguity || (!cell.isEmpty() && cell.left(4).toInt() == 0);
        }
        // A long run of dates with the year first needs no order.
        return isUnsure()
               && (++rows < std::ssize(m_sample) || metAmbiguity || (has(Meaning::Amount) && !m_mapping.decimal));
    });
}

Proof MappedSheet::proof() const {
    QFile file(m_file.path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!file.open(QIODevice::ReadOnly) || !hash.addData(&file)) {
        throw badRequest(Text::tr("Cannot read %1: %2").arg(m_file.path, file.errorString()));
    }
    return {.file = oneLine(QFileInfo(file).fileName()), .sha256 = QString::fromLatin1(hash.result().toHex())};
}

qint64 MappedSheet::forEachRow(const RowVisitor& visit, const Progress& progress) const {
    qint64 leftOut = 0;
    qint64 rows = 0;
    readRows(m_file, [&](const SheetRow& row) {
        if (++rows % rowsPerReport == 0) {
            reportProgress(progress, rows);
        }
        // Exports that are joined together, or printed in pages, repeat their header.
        if (row.number <= m_header.number || row.cells == m_header.cells) {
            return true;
        }
        const bool isLeftOut = std::ranges::any_of(m_leftOut, [&row](const auto& rule) {
            return rule.second.contains(plainWord(row.cells.value(rule.first)));
        });
        leftOut += isLeftOut ? 1 : 0;
        return isLeftOut || visit(row);
    });
    return leftOut;
}

Failure MappedSheet::placed(const Failure& failure, const SheetRow& row, qsizetype column) const {
    return failure.at(Text::tr("Row %1, column “%2”").arg(QString::number(row.number), headings().value(column)));
}

template <class Read>
auto MappedSheet::inCell(const SheetRow& row, Meaning meaning, const Read& read) const {
    const QString cell = text(row, meaning);
    try {
        return cell.isEmpty() ? decltype(read(cell))() : read(cell);
    } catch (const Failure& failure) {
        throw placed(failure, row, columnOf(meaning));
    }
}

void MappedSheet::checkWidth(const SheetRow& row) const {
    const bool payloadRunsOn = columnOf(Meaning::Payload) == headings().size() - 1;
    if (row.cells.size() > headings().size() && !payloadRunsOn
        && !row.cells.mid(headings().size()).join(QString()).trimmed().isEmpty()) {
        throw badRequest(Text::tr("It has more cells than the header. A value with a separator in it needs quotes."))
            .at(Text::tr("Row %1").arg(row.number));
    }
}

QString MappedSheet::label(const SheetRow& row, Meaning meaning) const {
    return inCell(row, meaning, [meaning](const QString& cell) {
        return checkedLabel(meaning == Meaning::ExternalId ? intactId(cell) : cell, nameOf(meaning).data());
    });
}

Key MappedSheet::key(const SheetRow& row, const Flow& flow) const {
    const bool dated = flow.policy.period != Period::None;
    const QString date =
        dated ? inCell(row, Meaning::Date,
                       [this](const QString& cell) { return dateIn(cell, m_timeStyle).toString(Qt::ISODate); })
              : QString();
    qsizetype at = 0;
    try {
        QStringList parts;
        for (const qsizetype column : m_keyColumns) {
            parts << Key::parse(intactId(row.cells.value(at = column).trimmed())).text();
        }
        const Key key = parts.size() == 1 ? Key::trusted(parts.first()) : Key::fromParts(parts);
        return dated ? keyForLookUp(flow, key, date, {}) : key;
    } catch (const Failure& failure) {
        throw placed(failure, row, at);
    }
}

Money MappedSheet::money(const SheetRow& row) const {
    const QString currency =
        inCell(row, Meaning::Currency, [](const QString& cell) { return Money{.currency = cell}.checked().currency; });
    const Amount amount =
        inCell(row, Meaning::Amount, [this](const QString& cell) { return amountIn(cell, m_mapping.decimal); });
    return {amount, currency.isEmpty() && !amount.isEmpty() ? m_mapping.currency : currency};
}

std::optional<Instant> MappedSheet::time(const SheetRow& row, Meaning meaning) const {
    return inCell(row, meaning, [this](const QString& cell) { return std::optional(timeIn(cell, m_timeStyle)); });
}

qint64 MappedSheet::count(const SheetRow& row, Meaning meaning, qint64 most) const {
    return inCell(row, meaning, [most](const QString& cell) { return form::readInteger({.text = cell}, 0, most); });
}

JsonText MappedSheet::json(const SheetRow& row, Meaning meaning) const {
    // A payload too long for one of a workbook's cells goes on in those after the last heading.
    const bool runsOn = columnOf(meaning) == headings().size() - 1 && row.cells.size() > headings().size();
    return inCell(row, meaning, [&](const QString& cell) {
        return JsonText::parse((runsOn ? row.cells.mid(columnOf(meaning)).join(QString()) : cell).toUtf8());
    });
}

ImportedAs MappedSheet::state(const SheetRow& row) const {
    const QString word = text(row, Meaning::State);
    const auto given = m_stateWords.empty() ? m_stateWords.end() : m_stateWords.find(plainWord(word));
    if (given != m_stateWords.end()) {
        return given->second;
    }
    if (const std::optional<ImportedAs> meaning = m_mapping.allAs ? m_mapping.allAs : usualMeaningOfState(word)) {
        return *meaning;
    }
    throw placed(badRequest(Text::tr("Say what the state “%1” means (--state).").arg(shortened(word, 40))), row,
                 columnOf(Meaning::State));
}

} // namespace oncebook
