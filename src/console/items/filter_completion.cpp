#include "console/items/filter_completion.h"

#include "core/filter_syntax.h"

#include <QRegularExpression>

namespace oncebook::console {

namespace {

QStringList fieldChoices(const FilterVocabulary& vocabulary) {
    QStringList fields;
    for (const FilterField field : valuesOf<FilterField>()) {
        fields << nameOf(field) + (field == FilterField::Payload ? u'.' : u':');
    }
    for (const QString& path : vocabulary.payloadPaths) {
        fields << writePayloadTerm(path, "x").chopped(1);
    }
    return fields;
}

QStringList valueChoices(const QString& field, const FilterVocabulary& vocabulary) {
    switch (enumNamed<FilterField>(field.toLower()).value_or(FilterField::Text)) {
    case FilterField::State:
        return allNames<Status>();
    case FilterField::Flow:
        return vocabulary.flows;
    case FilterField::Age:
        return {"<1h", "<24h", ">1h", ">24h", ">7d"};
    case FilterField::Created:
    case FilterField::Updated:
        return {"today", "yesterday", ">=" + QDate::currentDate().addDays(-7).toString(Qt::ISODate)};
    case FilterField::LookUp:
        return allNames<LookUpAnswer>();
    case FilterField::Amount:
        return {">=100", "<100", "100..500"};
    default:
        return {};
    }
}

} // namespace

Completion completeFilter(const QString& typed, const FilterVocabulary& vocabulary) {
    static const QRegularExpression space(R"(\s)");
    qsizetype start = typed.lastIndexOf(space) + 1;
    if (typed.count(u'"') % 2 == 1) {
        return {};
    }
    start += typed.mid(start, 1) == u"-" ? 1 : 0;
    const QString word = typed.mid(start);
    const qsizetype colon = word.indexOf(u':');
    Completion completion{.start = colon < 0 ? start : start + std::max(colon, word.lastIndexOf(u',')) + 1};
    const QString begun = typed.mid(completion.start);
    for (const QString& choice : colon < 0 ? fieldChoices(vocabulary) : valueChoices(word.left(colon), vocabulary)) {
        if (choice == begun && colon >= 0) {
            return {};
        }
        if (choice.startsWith(begun, Qt::CaseInsensitive) && choice != begun) {
            completion.choices << choice;
        }
    }
    return completion;
}

QString termForPastedKeys(const QString& pasted) {
    static const QRegularExpression lineEnd(R"([\r\n]+)");
    const QStringList lines = pasted.trimmed().split(lineEnd);
    const auto cellsOf = [&lines](int column) {
        QStringList cells;
        for (const QString& line : lines) {
            cells << line.trimmed().section(u'\t', column, column).trimmed();
        }
        cells.removeAll(QString());
        cells.removeDuplicates();
        return cells;
    };
    // Of whole rows, the keys are the first column that tells most of them apart.
    QStringList keys = cellsOf(0);
    for (int column = 1; column <= lines.first().count(u'\t') && keys.size() * 2 <= lines.size(); ++column) {
        keys = cellsOf(column);
    }
    return lines.size() > 1 ? writeTerm(FilterField::Key, keys) : QString();
}

} // namespace oncebook::console
