#pragma once

#include "core/import_rules.h"
#include "exchange/cell_values.h"
#include "exchange/sheet.h"

namespace oncebook {

/// What a column can mean, besides being part of the key. The names are those of our own exports.
enum class Meaning {
    State,
    ExternalId,
    Amount,
    Currency,
    CreatedAt,
    Date,
    Flow,
    Source,
    Run,
    Batch,
    Error,
    UpdatedAt,
    Attempts,
    Duplicates,
    Data,
    Payload
};
constexpr auto namesOf(Meaning) {
    return names("state", "external_id", "amount", "currency", "created_at", "date", "flow", "source", "run_id",
                 "batch", "error", "updated_at", "attempts", "duplicates", "data", "payload");
}

/// How a file's columns and words are to be read. It can be saved, and used for the next such file.
struct Mapping {
    QStringList key;
    /// By meaning. One that is not listed maps itself by its name, and one listed as empty is not used.
    std::map<QString, QString> columns;
    std::map<QString, ImportedAs> stateWords;
    std::optional<ImportedAs> allAs; ///< in place of a state column
    /// Rows with one of these values in that column are left out.
    std::map<QString, QStringList> leaveOut;
    QString currency;
    QString zone; ///< this computer's, when empty
    std::optional<DateOrder> dateOrder;
    std::optional<DecimalMark> decimal;
    std::optional<qint64> headerRow;
    QString encoding;
    QString sheet;

    [[nodiscard]] QTimeZone timeZone() const;
    static Mapping load(const QString& path);
    void save(const QString& path) const;

    static void form(auto& self, auto&& field) {
        field("key", self.key);
        field("columns", self.columns);
        field("state_words", self.stateWords);
        field("as", self.allAs);
        field("leave_out", self.leaveOut);
        field("currency", self.currency);
        field("zone", self.zone);
        field("date_order", self.dateOrder);
        field("decimal", self.decimal);
        field("header_row", self.headerRow);
        field("encoding", self.encoding);
        field("sheet", self.sheet);
    }
};

/// Letter case, spaces, dashes and underscores do not count in a heading or a state word.
QString plainWord(const QString& text);
bool isKeyHeading(const QString& heading);
std::optional<Meaning> meaningOfHeading(const QString& heading);
/// Ours, Zapier's, Make's, and the usual ones in English, Korean and Russian.
std::optional<ImportedAs> usualMeaningOfState(const QString& word);

} // namespace oncebook
