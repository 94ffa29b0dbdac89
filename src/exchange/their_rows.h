#pragma once

#include "exchange/mapped_sheet.h"

namespace oncebook {

/// What the other side's export says about one key or external id.
struct TheirRecord {
    QString key;
    QString externalId; ///< the first, if there are several
    Money money;
    qint64 row = 0;
    int times = 0; ///< rows that share an external id are the lines of one record
};

/// An export, packed so that a million rows take tens of megabytes, and sorted by what they are matched on.
class TheirRows {
public:
    void add(const QString& matchedOn, const TheirRecord& record);
    void sort();

    [[nodiscard]] size_t size() const { return m_rows.size(); }
    /// The place of the first row with this text.
    [[nodiscard]] std::optional<size_t> find(const QString& matchedOn) const;
    /// Made from the row at `place` and those after it with the same text.
    [[nodiscard]] TheirRecord recordAt(size_t place) const;
    [[nodiscard]] bool startsRecord(size_t place) const { return place == 0 || textAt(place) != textAt(place - 1); }
    [[nodiscard]] QString matchedOn(size_t place) const { return QString::fromUtf8(QByteArrayView(textAt(place))); }

private:
    struct Row {
        size_t start = 0;
        quint32 length = 0; ///< of the text that it is matched on
        quint32 number = 0;
    };

    [[nodiscard]] std::string_view textOf(const Row& row) const { return {&m_bytes[row.start], row.length}; }
    [[nodiscard]] std::string_view textAt(size_t place) const { return textOf(m_rows[place]); }

    std::string m_bytes;
    std::vector<Row> m_rows;
};

} // namespace oncebook
