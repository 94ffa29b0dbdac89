#pragma once

#include "core/filter.h"

/// How filters are spelled: cutting text into terms, and writing terms that read back exactly.
namespace oncebook {

struct WrittenValue {
    QString text;
    bool isPrefix = false;
    qsizetype start = 0;
    qsizetype length = 0;
};

struct WrittenTerm {
    bool negated = false;
    QString field; ///< empty for free text
    std::vector<WrittenValue> values;
    qsizetype start = 0;
    qsizetype length = 0;
};

/// Throws FilterMistake for a quote that is not closed.
std::vector<WrittenTerm> splitFilter(const QString& text);

/// `value`, in quotes if it would otherwise mean something else.
QString quotedForFilter(const QString& value);

/// A term that matches exactly these values.
QString writeTerm(FilterField field, const QStringList& values);
inline QString writeTerm(FilterField field, const QString& value) {
    return writeTerm(field, QStringList{value});
}
QString writeTerm(Status status);
QString writeTerm(Queue queue);
QString writeTerm(const BulkPart& part);
QString writePayloadTerm(const QString& path, const QString& value);

/// `filter` with its terms for `field` replaced by `term`, which may be empty. Negated terms stay.
QString withTermReplaced(const QString& filter, FilterField field, const QString& term);

} // namespace oncebook
