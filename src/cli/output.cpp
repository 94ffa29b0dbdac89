#include "cli/output.h"

#include <cstdio>

namespace oncebook::cli {

namespace {
/// Terminals give Korean, Chinese and Japanese characters two cells.
qsizetype cellsOf(const QString& text) {
    return text.size() + std::ranges::count_if(text, [](QChar c) {
               const QChar::Script script = c.script();
               return script == QChar::Script_Hangul || script == QChar::Script_Han || script == QChar::Script_Hiragana
                      || script == QChar::Script_Katakana;
           });
}
} // namespace

void printLine(const QByteArray& bytes) {
    const QByteArray line = bytes + '\n';
    if (std::cmp_not_equal(std::fwrite(line.constData(), 1, line.size(), stdout), line.size())
        || std::fflush(stdout) != 0) {
        throw Failure(Problem::Storage, "Cannot write to standard output: " + qt_error_string(errno));
    }
}

void say(const QString& text) {
    printLine(text.toUtf8());
}

void complain(const QString& text) {
    static_cast<void>(std::fputs(("oncebook: " + oneLine(text) + u'\n').toUtf8().constData(), stderr));
}

QString formatTable(const std::vector<QStringList>& rows) {
    std::map<qsizetype, qsizetype> widths;
    for (const QStringList& row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], cellsOf(row.at(i)));
        }
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString& line = lines.emplace_back();
        for (qsizetype i = 0; i < row.size(); ++i) {
            line += oneLine(row.at(i)) + QString(widths[i] - cellsOf(row.at(i)) + 2, u' ');
        }
        while (line.endsWith(u' ')) {
            line.chop(1);
        }
    }
    return lines.join(u'\n');
}

QString formatTime(Instant instant) {
    return localTime(instant).toString("yyyy-MM-dd HH:mm:ss t");
}

QString formatMoney(const Money& money) {
    return (money.amount.text() + u' ' + money.currency).trimmed();
}

QString formatStanding(const ItemView& view) {
    QStringList words{view.stuck ? nameOf(Queue::Stuck) : nameOf(view.item.state)};
    if (view.overdue) {
        words << nameOf(Queue::Overdue);
    }
    if (view.item.changedAt) {
        words << nameOf(Queue::Changed);
    }
    if (view.item.isHeld()) {
        words << "held";
    }
    return words.join(u',');
}

} // namespace oncebook::cli
