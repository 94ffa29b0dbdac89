#pragma once

#include "exchange/mapping.h"

namespace oncebook {

/// Told how many rows are through. Returning false gives up.
using Progress = std::function<bool(qint64 rows)>;
void reportProgress(const Progress& progress, qint64 rows);

struct BadRows {
    static constexpr qsizetype mostListed = 1000;

    qint64 count = 0;
    QStringList listed; ///< each with its row and column

    void add(const Failure& failure);
    /// Unless the user has chosen to skip them.
    void refuseIfAny() const;

    static void form(auto& self, auto&& field) {
        field("count", self.count);
        field("listed", self.listed, Presence::Always);
    }
};

/// A file whose header has been found, and whose cells are read by what their columns mean.
class MappedSheet {
public:
    MappedSheet(const QString& path, Mapping mapping);

    [[nodiscard]] const QStringList& headings() const { return m_header.cells; }
    /// The first few below the header.
    [[nodiscard]] const std::vector<SheetRow>& sample() const { return m_sample; }
    /// With every column that mapped itself filled in.
    [[nodiscard]] const Mapping& mapping() const { return m_mapping; }
    [[nodiscard]] bool has(Meaning meaning) const { return columnOf(meaning) >= 0; }
    [[nodiscard]] const std::vector<qsizetype>& keyColumns() const { return m_keyColumns; }
    void requireKey() const;

    /// Reads on until some row shows the decimal mark and the date order, where they were not given.
    void learnStyles();
    [[nodiscard]] Proof proof() const;

    /// The rows below the header. Returns how many were left out by a column's value.
    qint64 forEachRow(const RowVisitor& visit, const Progress& progress = {}) const;
    /// Refuses a row with cells under no heading, as after a stray separator.
    void checkWidth(const SheetRow& row) const;

    /// A Failure from any of these names the row and the column.
    [[nodiscard]] QString text(const SheetRow& row, Meaning meaning) const {
        return row.cells.value(columnOf(meaning)).trimmed();
    }
    [[nodiscard]] QString label(const SheetRow& row, Meaning meaning) const;
    /// With its date, in a flow that has a period.
    [[nodiscard]] Key key(const SheetRow& row, const Flow& flow) const;
    [[nodiscard]] Money money(const SheetRow& row) const;
    [[nodiscard]] std::optional<Instant> time(const SheetRow& row, Meaning meaning) const;
    [[nodiscard]] qint64 count(const SheetRow& row, Meaning meaning, qint64 most) const;
    [[nodiscard]] JsonText json(const SheetRow& row, Meaning meaning) const;
    [[nodiscard]] ImportedAs state(const SheetRow& row) const;

private:
    [[nodiscard]] qsizetype columnOf(Meaning meaning) const { return m_columns.at(static_cast<size_t>(meaning)); }
    [[nodiscard]] qsizetype columnNamed(const QString& name) const;
    [[nodiscard]] Failure placed(const Failure& failure, const SheetRow& row, qsizetype column) const;
    template <class Read>
    auto inCell(const SheetRow& row, Meaning meaning, const Read& read) const;
    void findHeader();
    void mapColumns();

    SheetFile m_file;
    Mapping m_mapping;
    SheetRow m_header;
    std::vector<SheetRow> m_sample;
    std::vector<qsizetype> m_keyColumns;
    std::array<qsizetype, namesOf(Meaning{}).size()> m_columns{};
    std::map<qsizetype, QStringList> m_leftOut;
    std::map<QString, ImportedAs> m_stateWords;
    TimeStyle m_timeStyle;
};

} // namespace oncebook
