#pragma once

#include "core/enum_names.h"

namespace oncebook {

enum class Language { System, English, Korean, Russian };
constexpr auto namesOf(Language) {
    return names("system", "en", "ko", "ru");
}

/// Sets the translations and the formats of dates and numbers, for whatever is made from now on.
void applyLanguage(Language language);

} // namespace oncebook
