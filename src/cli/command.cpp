#include "cli/command.h"

#include "core/limits.h"
#include "ledger/saved_credentials.h"

#include <QEventLoop>
#include <QFile>

namespace oncebook::cli {

std::vector<Option> optionsOf(const Command& command) {
    std::vector<Option> options = command.options;
    options.push_back(
        {"ledger", "FILE",
         "Or an https:// or postgresql:// address. Default: ONCEBOOK_LEDGER, else one in your data folder."});
    options.push_back({"json", nullptr, "Print the object that HTTP gives."});
    options.push_back({"help", nullptr, "Show this help."});
    return options;
}

namespace {

void checkArgumentCount(const Command& command, const QStringList& given) {
    const QString pattern = QString(command.arguments).remove("-- ");
    const QStringList needed = pattern.section(u'[', 0, 0).remove("...").split(u' ', Qt::SkipEmptyParts);
    if (given.size() < needed.size()) {
        throw UsageError(needed.at(given.size()) + " is missing.");
    }
    if (const qsizetype most = pattern.split(u' ', Qt::SkipEmptyParts).size();
        !pattern.contains("...") && given.size() > most) {
        throw UsageError(
            QString("“%1” is one argument too many. Put an argument that has spaces in quotes.").arg(given.at(most)));
    }
}

} // namespace

Invocation::Invocation(const Command& command, const QStringList& arguments) {
    for (const Option& option : optionsOf(command)) {
        m_parser.addOption({option.name, option.help, option.value});
    }
    m_parser.addOption(QCommandLineOption("h"));
    m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    if (!m_parser.parse(QStringList{"oncebook"} + arguments)) {
        throw UsageError(m_parser.errorText() + " Put -- before an argument that starts with a dash.");
    }
    m_arguments = m_parser.positionalArguments();
    if (!has("help") && !has("h")) {
        checkArgumentCount(command, m_arguments);
    }
}

std::vector<std::pair<QString, QString>> Invocation::pairs(const char* option) const {
    std::vector<std::pair<QString, QString>> all;
    for (const QString& value : texts(option)) {
        if (!value.contains(u'=')) {
            throw UsageError(QString("--%1 takes NAME=VALUE, not “%2”.").arg(option, value));
        }
        all.emplace_back(value.section(u'=', 0, 0), value.section(u'=', 1));
    }
    return all;
}

SettingValues Invocation::settingsFrom(qsizetype index) const {
    SettingValues settings;
    for (const QString& argument : argumentsFrom(index)) {
        if (!argument.contains(u'=')) {
            throw UsageError(QString("Write a setting as NAME=VALUE, not “%1”.").arg(argument));
        }
        if (!settings.emplace(argument.section(u'=', 0, 0), argument.section(u'=', 1)).second) {
            throw UsageError(QString("%1 is given twice.").arg(argument.section(u'=', 0, 0)));
        }
    }
    return settings;
}

QString Invocation::required(const char* option) const {
    if (!has(option)) {
        throw UsageError(QString("--%1 is missing.").arg(option));
    }
    return text(option);
}

std::optional<qint64> Invocation::number(const char* option, qint64 lowest, qint64 highest) const {
    try {
        return has(option) ? std::optional(form::readInteger({.text = text(option)}, lowest, highest)) : std::nullopt;
    } catch (const Failure& failure) {
        throw UsageError(failure.at(QString("--") + option).message());
    }
}

QByteArray Invocation::bytes(const char* option, qsizetype limit) const {
    const QString given = text(option);
    if (given != u"-" && !given.startsWith(u'@')) {
        return given.toUtf8();
    }
    QFile file(given.mid(1));
    if (!(given == u"-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        throw badRequest(QString("Cannot read %1: %2").arg(file.fileName(), file.errorString()));
    }
    const QByteArray read = file.read(limit + 1);
    if (read.size() > limit) {
        throw badRequest(QString("--%1 is larger than the limit of %2 bytes.").arg(option).arg(limit));
    }
    return read;
}

JsonText Invocation::json(const char* option) const {
    const QByteArray given = bytes(option, limits::payloadBytes);
    try {
        return has(option) ? JsonText::parse(given) : JsonText();
    } catch (const Failure& failure) {
        throw failure.at(QString("--") + option);
    }
}

std::vector<Option> workOptions() {
    return {{"date", "DATE", "For a flow with a period: a day such as 2027-01-02, or today."},
            {"source", "NAME", "What is asking."},
            {"run-id", "ID", "The run that is asking."},
            {"batch", "NAME", "The batch that the key belongs to."}};
}

Credentials Invocation::credentials() const {
    std::optional<Credentials> found;
    QEventLoop loop;
    findCredentials(location(), Credentials::ofEnvironment(), &loop, [&](const Credentials& each) {
        found = each;
        loop.quit();
    });
    if (!found) {
        loop.exec();
    }
    return found.value_or(Credentials());
}

Ledger& Invocation::ledger() {
    if (!m_ledger) {
        m_ledger = openLedger(location(), {.credentials = credentials()});
    }
    return *m_ledger;
}

QString helpFor(const Command& command) {
    std::vector<QStringList> rows;
    for (const Option& option : optionsOf(command)) {
        rows.push_back({"  --" + (QString(option.name) + u' ' + option.value).trimmed(), option.help});
    }
    QStringList parts{QString("Usage: oncebook %1 [OPTIONS] %2").arg(command.name, command.arguments).trimmed(),
                      command.summary, command.details, "Options:\n" + formatTable(rows),
                      "Example:\n  " + QString(command.example).replace("\n", "\n  ")};
    parts.removeAll(QString(""));
    return parts.join("\n\n");
}

} // namespace oncebook::cli
