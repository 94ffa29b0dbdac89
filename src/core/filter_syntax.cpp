#include "core/filter_syntax.h"

#include <QRegularExpression>

namespace oncebook {

namespace {

class TermScanner {
public:
    explicit TermScanner(const QString& text) : m_text(text) {}

    std::optional<WrittenTerm> next() {
        while (m_at < m_text.size() && m_text.at(m_at).isSpace()) {
            ++m_at;
        }
        if (m_at == m_text.size()) {
            return std::nullopt;
        }
        WrittenTerm term{.start = m_at};
        if (m_at + 1 < m_text.size() && !m_text.at(m_at + 1).isSpace()) {
            term.negated = skip(u'-');
        }
        term.field = readField();
        term.values.push_back(readValue(!term.field.isEmpty()));
        while (!term.field.isEmpty() && skip(u',')) {
            term.values.push_back(readValue(true));
        }
        term.length = m_at - term.start;
        return term;
    }

private:
    bool skip(QChar c) {
        const bool found = m_at < m_text.size() && m_text.at(m_at) == c;
        m_at += found ? 1 : 0;
        return found;
    }

    [[nodiscard]] bool atValueEnd(bool inList) const {
        return m_at == m_text.size() || m_text.at(m_at).isSpace() || (inList && m_text.at(m_at) == u',');
    }

    // Only a Latin word before a colon is taken for a field, so that 주문:4821, 12:30 and URLs stay text.
    QString readField() {
        static const QRegularExpression field(
            R"re(\G(?:((?i:payload)\.)"([^"]+)"|((?i:payload)\.[^\s:]+|[A-Za-z_]+)):(?!//))re");
        const QRegularExpressionMatch match = field.match(m_text, m_at);
        m_at += match.capturedLength();
        return match.captured(1) + match.captured(2) + match.captured(3);
    }

    WrittenValue readValue(bool inList) {
        WrittenValue value{.start = m_at};
        if (skip(u'"')) {
            value.text = readQuoted(value.start);
            value.isPrefix = skip(u'*');
            if (!atValueEnd(inList)) {
                throw FilterMistake(Text::tr("Put a space after the closing quote, or write \\\" for a quote inside."),
                                    m_at - 1, 2);
            }
        } else {
            while (!atValueEnd(inList)) {
                value.text += m_text.at(m_at++);
            }
            value.isPrefix = inList && value.text.endsWith(u'*');
            value.text.chop(value.isPrefix ? 1 : 0);
        }
        value.length = m_at - value.start;
        return value;
    }

    QString readQuoted(qsizetype start) {
        QString text;
        while (!skip(u'"')) {
            const QStringView ahead = QStringView(m_text).sliced(m_at);
            if (ahead.isEmpty()) {
                throw FilterMistake(Text::tr("This quote is never closed."), start, m_at - start);
            }
            m_at += ahead.startsWith(u"\\\"") || ahead.startsWith(u"\\\\") ? 1 : 0;
            text += m_text.at(m_at++);
        }
        return text;
    }

    const QString& m_text;
    qsizetype m_at = 0;
};

} // namespace

std::vector<WrittenTerm> splitFilter(const QString& text) {
    std::vector<WrittenTerm> terms;
    TermScanner scanner(text);
    while (std::optional<WrittenTerm> term = scanner.next()) {
        terms.push_back(std::move(*term));
    }
    return terms;
}

QString quotedForFilter(const QString& value) {
    const bool plain =
        !value.isEmpty() && !value.startsWith(u'-') && !value.startsWith("//")
        && std::ranges::none_of(value, [](QChar c) { return c.isSpace() || QStringView(u"\",*:").contains(c); });
    return plain ? value : u'"' + QString(value).replace(u'\\', "\\\\").replace(u'"', "\\\"") + u'"';
}

QString writeTerm(FilterField field, const QStringList& values) {
    QStringList quoted;
    for (const QString& value : values) {
        quoted << quotedForFilter(value);
    }
    return nameOf(field) + u':' + quoted.join(u',');
}

QString writeTerm(Status status) {
    return writeTerm(FilterField::State, nameOf(status));
}
QString writeTerm(Queue queue) {
    return writeTerm(FilterField::State, nameOf(queue));
}

QString writeTerm(const BulkPart& part) {
    const QString id = QString::number(static_cast<qint64>(part.bulk));
    return writeTerm(FilterField::Bulk, part.tally ? id + u'/' + nameOf(*part.tally) : id);
}

QString writePayloadTerm(const QString& path, const QString& value) {
    const bool plain = std::ranges::none_of(path, [](QChar c) { return c.isSpace() || c == u':'; });
    return "payload." + (plain ? path : u'"' + path + u'"') + u':' + quotedForFilter(value);
}

QString withTermReplaced(const QString& filter, FilterField field, const QString& term) {
    QStringList kept;
    for (const WrittenTerm& each : splitFilter(filter)) {
        if (each.negated || each.field.toLower() != nameOf(field)) {
            kept << filter.mid(each.start, each.length);
        }
    }
    return (kept << term).join(u' ').trimmed();
}

} // namespace oncebook
