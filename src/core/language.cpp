#include "core/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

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

void installCatalogue(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName("catalogue");
    if (translator->load(name, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

void applyLanguage(Language language) {
    const QString code = nameOf(language == Language::System ? systemLanguage() : language);
    const QLocale system = QLocale::system();
    const bool keepsSystemFormats = system.language() != QLocale::C
                                    && (language == Language::System || system.language() == QLocale(code).language());
    QLocale::setDefault(keepsSystemFormats ? system : QLocale(code));
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>("catalogue", Qt::FindDirectChildrenOnly));
    installCatalogue("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    // English has a catalogue too, for its plurals.
    installCatalogue("oncebook_" + code, ":/translations");
}

} // namespace oncebook
