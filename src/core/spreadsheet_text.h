#pragma once

#include <QString>

namespace oncebook {

/// With an apostrophe in front, if a spreadsheet would otherwise run it as a formula.
inline QString withoutFormula(const QString& text) {
    const QString start = text.trimmed().left(1);
    const bool runs =
        !text.isEmpty() && (text.front() < u' ' || (!start.isEmpty() && QStringView(u"=+-@＝＋－＠").contains(start)));
    return runs ? u'\'' + text : text;
}

inline QString quotedCell(const QString& text) {
    return u'"' + withoutFormula(text).replace(u'"', "\"\"") + u'"';
}

} // namespace oncebook
