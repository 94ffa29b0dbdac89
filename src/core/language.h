#pragma once

#include "core/enum_names.h"

namespace oncebook {

enum class Language { System, English, Korean, Russian };
constexpr auto namesOf(Language) {
    return names("system", "en", "ko", "ru");
}

/// Sets the translations and the formats of dates and numbers, for whatever is made from now on.
void applyLanguage(Language language);

/// Never `System`.
Language currentLanguage();

/// While it lives, this thread's sentences are in `language`, whatever the program's is.
class SpeakingIn {
public:
    explicit SpeakingIn(Language language);
    ~SpeakingIn();
    Q_DISABLE_COPY_MOVE(SpeakingIn)

private:
    std::optional<Language> m_before;
};

} // namespace oncebook
