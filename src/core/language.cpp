#include "core/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <atomic>

namespace oncebook {

namespace {

/// The first of the user's preferred languages that there are catalogues for.
Language systemLanguage() {
    for (const QString& tag : QLocale::system().uiLanguages()) {
        if (const std::optional<Language> known = enumNamed<Language>(tag.section(u'-', 0, 0))) {
            return *known;
        }
    }
    return Language::English;
}

Language resolved(Language language) {
    return language == Language::System ? systemLanguage() : language;
}

std::optional<Language>& languageOfThread() {
    static thread_local std::optional<Language> language;
    return language;
}

std::atomic<Language>& languageOfProgram() {
    static std::atomic<Language> language = Language::English;
    return language;
}

template <Language Which>
const QTranslator& catalogue() {
    static QTranslator translator;
    [[maybe_unused]] static const bool loaded = translator.load("oncebook_" + nameOf(Which), ":/translations");
    return translator;
}

/// Qt has one language for a whole program, but each alert channel has its own.
class Catalogues : public QTranslator {
public:
    using QTranslator::QTranslator;

    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* comment, int n) const override {
        switch (currentLanguage()) {
        case Language::Korean:
            return catalogue<Language::Korean>().translate(context, source, comment, n);
        case Language::Russian:
            return catalogue<Language::Russian>().translate(context, source, comment, n);
        default:
            // English has a catalogue only for its plurals.
            return n < 0 ? QString() : catalogue<Language::English>().translate(context, source, comment, n);
        }
    }
};

void installCatalogues() {
    QCoreApplication::installTranslator(new Catalogues(QCoreApplication::instance()));
}

} // namespace

// NOLINTNEXTLINE(misc-use-anonymous-namespace)
Q_COREAPP_STARTUP_FUNCTION(installCatalogues)

Language currentLanguage() {
    return languageOfThread().value_or(languageOfProgram());
}

SpeakingIn::SpeakingIn(Language language) : m_before(std::exchange(languageOfThread(), resolved(language))) {}

SpeakingIn::~SpeakingIn() {
    languageOfThread() = m_before;
}

void applyLanguage(Language language) {
    languageOfProgram() = resolved(language);
    const QString code = nameOf(resolved(language));
    const QLocale system = QLocale::system();
    const bool keepsSystemFormats = system.language() != QLocale::C
                                    && (language == Language::System || system.language() == QLocale(code).language());
    QLocale::setDefault(keepsSystemFormats ? system : QLocale(code));
    delete QCoreApplication::instance()->findChild<QTranslator*>("qtbase", Qt::FindDirectChildrenOnly);
    auto* qtOwn = new QTranslator(QCoreApplication::instance());
    qtOwn->setObjectName("qtbase");
    if (qtOwn->load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(qtOwn);
    }
}

} // namespace oncebook
