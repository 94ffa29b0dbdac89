#include "core/payload_diff.h"

#include <QHash>

namespace oncebook {

QString canonicalNumber(const QString& number) {
    const QString lower = number.toLower();
    QString digits = lower.section(u'e', 0, 0).remove(u'-');
    qint64 exponent = lower.section(u'e', 1).toLongLong() - digits.section(u'.', 1).size();
    digits.remove(u'.');
    for (; digits.endsWith(u'0'); ++exponent) {
        digits.chop(1);
    }
    if (digits.isEmpty()) {
        return "0";
    }
    digits.remove(0, std::ranges::find_if(std::as_const(digits), [](QChar c) { return c != u'0'; }) - digits.cbegin());
    return (number.startsWith(u'-') ? "-" : "") + digits + u'e' + QString::number(exponent);
}

namespace {

bool sameScalar(const Json& a, const Json& b) {
    return a.type == b.type
           && (a.text == b.text
               || (a.type == Json::Type::Number && canonicalNumber(a.text) == canonicalNumber(b.text)));
}

/// Whether `path` is `field` or lies inside it.
bool isWithin(const QString& path, const QString& field) {
    return path.startsWith(field)
           && (path.size() == field.size() || path.at(field.size()) == u'.' || path.at(field.size()) == u'[');
}

class DifferenceWalk {
public:
    DifferenceWalk(const Comparison& comparison, size_t most) : m_comparison(comparison), m_most(most) {}

    void visit(const Json* before, const Json* after) {
        if (m_found.size() >= m_most || isWithinAny(m_comparison.ignore)) {
            return;
        }
        const bool counts = m_comparison.compare.isEmpty() || isWithinAny(m_comparison.compare);
        if (!counts && !leadsToComparedField()) {
            return;
        }
        const bool bothGiven = before != nullptr && after != nullptr;
        if (bothGiven && before->isContainer() && before->type == after->type) {
            visitChildren(*before, *after);
        } else if (!counts) {
            // The shapes differ above a compared field: what matters is whether that field came or went.
            if (before != nullptr) {
                visitChildren(*before, emptyLike(*before));
            }
            if (after != nullptr) {
                visitChildren(emptyLike(*after), *after);
            }
        } else if (!bothGiven || !sameScalar(*before, *after)) {
            m_found.push_back({.path = m_path, .before = textOf(before), .after = textOf(after)});
        }
    }

    std::vector<FieldDifference> take() { return std::move(m_found); }

private:
    static Json emptyLike(const Json& json) { return {.type = json.type}; }
    static JsonText textOf(const Json* json) {
        return json == nullptr ? JsonText() : JsonText::trusted(json->raw.toByteArray());
    }

    [[nodiscard]] bool isWithinAny(const QStringList& fields) const {
        return std::ranges::any_of(fields, [this](const QString& field) {
            return isWithin(m_path, field) || isWithin(m_pathWithoutIndexes, field);
        });
    }

    [[nodiscard]] bool leadsToComparedField() const {
        return m_pathWithoutIndexes.isEmpty()
               || std::ranges::any_of(m_comparison.compare, [this](const QString& field) {
                      return isWithin(field, m_path) || isWithin(field, m_pathWithoutIndexes);
                  });
    }

    void visitChildren(const Json& before, const Json& after) {
        if (before.type == Json::Type::Object) {
            visitMembers(before, after);
            return;
        }
        const qsizetype length = m_path.size();
        const auto element = [](const Json& array, size_t i) {
            return i < array.children.size() ? &array.children[i] : nullptr;
        };
        for (size_t i = 0; i < std::max(before.children.size(), after.children.size()); ++i) {
            m_path += u'[' + QString::number(i) + u']';
            visit(element(before, i), element(after, i));
            m_path.truncate(length);
        }
    }

    void visitMembers(const Json& before, const Json& after) {
        QHash<QString, const Json*> unmatched;
        for (const Json& member : after.children) {
            unmatched.insert(member.name, &member);
        }
        for (const Json& member : before.children) {
            visitMember(member.name, &member, unmatched.take(member.name));
        }
        for (const Json& member : after.children) {
            if (unmatched.contains(member.name)) {
                visitMember(member.name, nullptr, &member);
            }
        }
    }

    void visitMember(const QString& name, const Json* before, const Json* after) {
        const qsizetype length = m_path.size();
        const qsizetype lengthWithoutIndexes = m_pathWithoutIndexes.size();
        m_path += length == 0 ? name : u'.' + name;
        m_pathWithoutIndexes += lengthWithoutIndexes == 0 ? name : u'.' + name;
        visit(before, after);
        m_path.truncate(length);
        m_pathWithoutIndexes.truncate(lengthWithoutIndexes);
    }

    const Comparison& m_comparison;
    size_t m_most;
    QString m_path;
    QString m_pathWithoutIndexes;
    std::vector<FieldDifference> m_found;
};

} // namespace

std::vector<FieldDifference> differences(const JsonText& before, const JsonText& after, const Comparison& comparison,
                                         size_t most) {
    if (before.isEmpty() || after.isEmpty() || before == after) {
        return {};
    }
    const JsonDocument first(before.bytes());
    const JsonDocument second(after.bytes());
    DifferenceWalk walk(comparison, most);
    walk.visit(&first.root(), &second.root());
    return walk.take();
}

} // namespace oncebook
