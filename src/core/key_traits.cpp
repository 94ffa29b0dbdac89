#include "core/key_traits.h"

#include "core/text.h"

#include <QRegularExpression>

namespace oncebook {

namespace {

const QRegularExpression& patternOf(KeyTrait trait) {
    // A date alone is often part of a business key, so only a time of day counts.
    static const std::array<QRegularExpression, namesOf(KeyTrait{}).size()> patterns{
        QRegularExpression(
            R"(\d{4}-\d\d-\d\d[T ]\d\d:[\d:.]*(?:Z|[+-]\d\d:?\d\d)?|\d?\d:[0-5]\d(?::[0-5]\d|\s?[AaPp][Mm])|(?<![\dA-Za-z])(?:1[6-9]\d{8}(?:\d{3})?|20[23]\d[01]\d[0-3]\dT?[0-2]\d[0-5]\d[0-5]\d)(?![\dA-Za-z]))"),
        QRegularExpression(R"((?i)[0-9a-f]{8}-[0-9a-f]{4}-[47][0-9a-f]{3}-[0-9a-f]{4}-[0-9a-f]{12}|^0\.\d{10,}$)"),
        QRegularExpression(R"([\w.+-]+@[\w-]+\.[\w.-]+)"),
        QRegularExpression(
            R"(\+\d[\d ()-]{8,16}\d|(?<![\d-])(?:01[016-9]-?\d{3,4}-?\d{4}|8 ?\(?9\d\d\)? ?\d{3}-\d\d-\d\d|\(\d{3}\) ?\d{3}-\d{4})(?![\d-]))")};
    return patterns.at(static_cast<size_t>(trait));
}

} // namespace

QString withoutTrait(QString key, KeyTrait trait) {
    return key.remove(patternOf(trait));
}

std::vector<KeyTrait> traitsOf(const QStringList& values) {
    std::vector<KeyTrait> traits;
    for (const KeyTrait trait : valuesOf<KeyTrait>()) {
        const auto having = std::ranges::count_if(
            values, [&pattern = patternOf(trait)](const QString& value) { return value.contains(pattern); });
        if (having > 0 && having * 5 >= values.size()) {
            traits.push_back(trait);
        }
    }
    return traits;
}

QString keyTraitText(KeyTrait trait) {
    switch (trait) {
    case KeyTrait::Timestamp:
        return Text::tr(
            "The keys seem to hold a time. If a retry gets a new time, it gets a new key and is not stopped.");
    case KeyTrait::Random:
        return Text::tr("The keys seem to hold a random value. That is safe only if a retry keeps the same one.");
    case KeyTrait::Mail:
        return Text::tr(
            "The keys seem to hold mail addresses. Keys are kept for ever and everyone on the team sees them.");
    case KeyTrait::Phone:
        return Text::tr(
            "The keys seem to hold phone numbers. Keys are kept for ever and everyone on the team sees them.");
    }
    return {};
}

} // namespace oncebook
