#pragma once

#include "core/enum_names.h"

namespace oncebook {

/// What makes a value a poor key: it changes when the event is repeated, or it should not be kept for ever.
enum class KeyTrait { Timestamp, Random, Mail, Phone };
constexpr auto namesOf(KeyTrait) {
    return names("timestamp", "random", "mail", "phone");
}

/// Those that at least a fifth of the values have.
std::vector<KeyTrait> traitsOf(const QStringList& values);
QString keyTraitText(KeyTrait trait);
/// `key` without the times, or the random values, that it holds.
QString withoutTrait(QString key, KeyTrait trait);

} // namespace oncebook
