#pragma once

#include <QString>

namespace oncebook {

/// Apostrophes in front are passed over, so that one which is added can be told from one of the text's own.
inline bool resemblesFormula(QStringView text) {
    while (text.startsWith(u'\'')) {
        text = text.sliced(1);
    }
    const QStringView visible = text.trimmed();
    return (!text.isEmpty() && text.front() < u' ')
           || (!visible.isEmpty() && QStringView(u"=+-@＝＋－＠").contains(visible.front()));
}

/// With an apostrophe in front, if a spreadsheet would otherwise run it as a formula.
inline QString withoutFormula(const QString& text) {
    return resemblesFormula(text) ? u'\'' + text : text;
}

/// Undoes `withoutFormula`.
inline QString textOfCell(QString cell) {
    if (cell.startsWith(u'\'') && resemblesFormula(cell)) {
        cell.remove(0, 1);
    }
    return cell;
}

inline QString quotedCell(const QString& text) {
    return u'"' + withoutFormula(text).replace(u'"', "\"\"") + u'"';
}

} // namespace oncebook
