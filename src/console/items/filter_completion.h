#pragma once

#include <QStringList>

namespace oncebook::console {

struct FilterVocabulary {
    QStringList flows;
    QStringList payloadPaths;
};

struct Completion {
    qsizetype start = 0; ///< of the text that a choice replaces, up to the cursor
    QStringList choices;
};

/// What could follow in the word at the end of `typed`.
Completion completeFilter(const QString& typed, const FilterVocabulary& vocabulary);

/// A key term for keys copied from a spreadsheet or a list, one to a line. Empty if `pasted` is not such a list.
QString termForPastedKeys(const QString& pasted);

} // namespace oncebook::console
