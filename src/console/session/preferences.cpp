#include "console/session/preferences.h"

#include <QFile>
#include <QSettings>
#include <QStandardPaths>

namespace oncebook::console {

namespace {

Choices readChoices(const QString& path) {
    QSettings file(path, QSettings::IniFormat);
    Choices choices{.theme = enumNamed<Theme>(file.value("theme").toString()).value_or(Theme::System),
                    .language = enumNamed<Language>(file.value("language").toString()).value_or(Language::System),
                    .layout = {.window = file.value("window").toByteArray(),
                               .splitter = file.value("splitter").toByteArray(),
                               .columns = file.value("columns").toStringList()},
                    .lastFilter = file.value("lastFilter").toString(),
                    .recentFilters = file.value("recentFilters").toStringList(),
                    .recentLedgers = file.value("recentLedgers").toStringList()};
    const QStringList widths = file.value("columnWidths").toStringList();
    for (const QString& entry : widths) {
        choices.layout.columnWidths[entry.section(u' ', 1)] = entry.section(u' ', 0, 0).toInt();
    }
    for (int i = 0, count = file.beginReadArray("views"); i < count; ++i) {
        file.setArrayIndex(i);
        choices.views.push_back({file.value("name").toString(), file.value("filter").toString()});
    }
    return choices;
}

void writeChoices(const QString& path, const Choices& choices) {
    QSettings file(path, QSettings::IniFormat);
    file.setValue("theme", QString(nameOf(choices.theme)));
    file.setValue("language", QString(nameOf(choices.language)));
    file.setValue("window", choices.layout.window);
    file.setValue("splitter", choices.layout.splitter);
    file.setValue("columns", choices.layout.columns);
    QStringList widths;
    for (const auto& [column, width] : choices.layout.columnWidths) {
        widths << QString::number(width) + u' ' + column;
    }
    file.setValue("columnWidths", widths);
    file.setValue("lastFilter", choices.lastFilter);
    file.setValue("recentFilters", choices.recentFilters);
    file.setValue("recentLedgers", choices.recentLedgers);
    file.remove("views");
    file.beginWriteArray("views");
    for (int i = 0; const SavedView& view : choices.views) {
        file.setArrayIndex(i++);
        file.setValue("name", view.name);
        file.setValue("filter", view.filter);
    }
    file.endArray();
    file.sync();
    // Filters hold keys and customers' names.
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
}

} // namespace

Preferences::Preferences(QString path)
    : m_path(path.isEmpty()
                 ? QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/oncebook/console.ini"
                 : std::move(path)),
      m_choices(readChoices(m_path)) {
    m_writer.setMaxThreadCount(1);
}

void Preferences::change(const std::function<void(Choices&)>& edit) {
    edit(m_choices);
    m_writer.clear();
    m_writer.start([path = m_path, choices = m_choices] { writeChoices(path, choices); });
    emit changed();
}

} // namespace oncebook::console
