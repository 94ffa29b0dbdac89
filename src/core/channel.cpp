#include "core/channel.h"

#include "core/call_template.h"
#include "core/limits.h"
#include "core/setting_spelling.h"

#include <QMap>
#include <QRegularExpression>

namespace oncebook {

namespace {

QString secretOrReference(const QString& text) {
    return mentionsSecret(text) ? checkedSecretReference(text) : oneLine(text);
}

QTime parseDigestTime(const QString& text) {
    const QTime time = QTime::fromString(text, "H:mm");
    if (!time.isValid() && text != u"none") {
        throw badRequest(Text::tr("Write a time of day such as 09:00, or “none”."));
    }
    return time;
}

template <auto Member, class T>
ChannelSetting channelSetting(const char* name, std::vector<ChannelKind> kinds, settings::Spelling<T> spelling,
                              QString (*explain)(ChannelKind)) {
    ChannelSetting made{.name = name, .kinds = std::move(kinds), .explain = explain};
    if constexpr (NamedEnum<T>) {
        made.choices = allNames<T>();
    } else if constexpr (std::is_same_v<T, bool>) {
        made.choices = QStringList{"true", "false"};
    }
    made.read = [spelling](const ChannelSettings& all) { return spelling.format(all.*Member); };
    made.write = [spelling](ChannelSettings& all, const QString& text) {
        all.*Member = text.isEmpty() ? ChannelSettings().*Member : spelling.parse(text);
    };
    return made;
}

QString explainUrl(ChannelKind kind) {
    switch (kind) {
    case ChannelKind::Smtp:
        return Text::tr("The mail server: smtps://HOST:465, or smtp://HOST:587 for STARTTLS.");
    case ChannelKind::Telegram:
        return Text::tr("Empty means Telegram's own server.");
    case ChannelKind::Alertmanager:
        return Text::tr("Its base address, such as http://127.0.0.1:9093.");
    default:
        return Text::tr("The webhook's address, or where it is kept: ${env:NAME} or ${file:/PATH}.");
    }
}

QString explainSecret(ChannelKind kind) {
    const QString orReference = u' ' + Text::tr("Or where it is kept: ${env:NAME} or ${file:/PATH}.");
    if (kind == ChannelKind::Webhook) {
        return Text::tr("Signs each message. Empty makes one, which is shown once.") + orReference;
    }
    return (kind == ChannelKind::Telegram ? Text::tr("The bot's token.") : Text::tr("The password, if it needs one."))
           + orReference;
}

std::vector<ChannelSetting> listChannelSettings() {
    using enum ChannelKind;
    using namespace settings;
    using All = ChannelSettings;
    constexpr Spelling<QString> asKept{secretOrReference, verbatim};
    constexpr Spelling<QTime> asDigestTime{
        parseDigestTime, [](const QTime& time) { return time.isValid() ? time.toString("HH:mm") : QString("none"); }};
    return {
        channelSetting<&All::kind>("kind", {}, asEnum<ChannelKind>,
                                   [](ChannelKind) { return Text::tr("How messages reach people."); }),
        channelSetting<&All::url>("url", {Webhook, Smtp, Slack, Telegram, Discord, Teams, Alertmanager}, asKept,
                                  explainUrl),
        channelSetting<&All::user>("user", {Smtp, Alertmanager}, asLabel,
                                   [](ChannelKind) { return Text::tr("The name to sign in with, if it needs one."); }),
        channelSetting<&All::secret>("secret", {Webhook, Smtp, Telegram, Alertmanager}, asKept, explainSecret),
        channelSetting<&All::from>("from", {Smtp}, asLabel,
                                   [](ChannelKind) { return Text::tr("The sender's mail address."); }),
        channelSetting<&All::to>("to", {Smtp, Telegram}, asList,
                                 [](ChannelKind kind) {
                                     return kind == Smtp ? Text::tr("Mail addresses, with commas between them.")
                                                         : Text::tr("The chat's id, or @name.");
                                 }),
        channelSetting<&All::tls>(
            "tls", {Smtp}, asSwitch,
            [](ChannelKind) { return Text::tr("It can be off only for a server on this machine."); }),
        channelSetting<&All::caFile>(
            "ca_file", {Smtp}, asLabel,
            [](ChannelKind) { return Text::tr("A private certificate authority to trust, as a PEM file."); }),
        channelSetting<&All::flows>("flows", {}, asList,
                                    [](ChannelKind) { return Text::tr("Only these flows' alerts. Empty means all."); }),
        channelSetting<&All::severity>(
            "severity", {}, asEnum<Severity>,
            [](ChannelKind) { return Text::tr("The lowest that it takes. “info” comes in the digest only."); }),
        channelSetting<&All::digestAt>("digest", {}, asDigestTime,
                                       [](ChannelKind) { return Text::tr("When the daily digest comes, or “none”."); }),
        channelSetting<&All::timeZone>(
            "time_zone", {}, asTimeZone,
            [](ChannelKind) { return Text::tr("Of the times in its messages, and of the digest."); }),
        channelSetting<&All::language>("language", {}, asEnum<Language>,
                                       [](ChannelKind) { return Text::tr("Of its messages."); }),
        channelSetting<&All::tries>(
            "tries", {Webhook, Smtp, Slack, Telegram, Discord, Teams, Alertmanager}, asCount<1, 100>,
            [](ChannelKind) { return Text::tr("How often a message is tried before it is given up."); }),
        channelSetting<&All::timeout>("timeout", {Webhook, Smtp, Slack, Telegram, Discord, Teams, Alertmanager},
                                      asDuration,
                                      [](ChannelKind) { return Text::tr("How long to wait for an answer."); }),
    };
}

void checkChannel(const ChannelSettings& settings) {
    using enum ChannelKind;
    const auto need = [](bool given, const char* name) {
        if (!given) {
            form::refuseMissing(name);
        }
    };
    need(!settings.url.isEmpty() || settings.kind == Telegram || settings.kind == Desktop, "url");
    if (!settings.url.isEmpty() && !mentionsSecret(settings.url)) {
        checkedChannelUrl(settings, settings.url);
    }
    need(!settings.to.isEmpty() || (settings.kind != Smtp && settings.kind != Telegram), "to");
    need(!settings.secret.isEmpty() || settings.kind != Telegram, "secret");
    if (settings.kind == Telegram && settings.to.size() > 1) {
        throw badRequest(Text::tr("A Telegram channel has one chat. Add another channel for the next."));
    }
    static const QRegularExpression address(R"(^[!#-'*+./-9=?A-Z^-~-]+@[A-Za-z0-9.-]+\z)");
    need(!settings.from.isEmpty() || settings.kind != Smtp, "from");
    for (const QString& each : settings.kind == Smtp ? settings.to + QStringList{settings.from} : QStringList()) {
        if (!address.match(each).hasMatch()) {
            throw badRequest(Text::tr("“%1” is not a mail address such as ops@example.org.").arg(shortened(each, 60)));
        }
    }
    if (settings.timeout > 5min) {
        throw badRequest(Text::tr("A channel's time-out can be five minutes at most."));
    }
}

} // namespace

std::optional<Instant> ChannelSettings::nextDigest(Instant after) const {
    if (!digestAt.isValid()) {
        return std::nullopt;
    }
    const QDate day = QDateTime::fromMSecsSinceEpoch(millisecondsOf(after), timeZone).date();
    const Instant thatDay = instantAt(day, digestAt, timeZone);
    return thatDay > after ? thatDay : instantAt(day.addDays(1), digestAt, timeZone);
}

Duration ChannelSettings::pace() const {
    // A Telegram group takes twenty messages a minute.
    if (kind == ChannelKind::Telegram) {
        return 3s;
    }
    return kind == ChannelKind::Slack || kind == ChannelKind::Discord || kind == ChannelKind::Teams ? 1s : 0s;
}

qsizetype ChannelSettings::longestMessage() const {
    switch (kind) {
    case ChannelKind::Discord:
        return 1900;
    case ChannelKind::Slack:
    case ChannelKind::Telegram:
    case ChannelKind::Teams:
        return 3900;
    default:
        return limits::payloadBytes;
    }
}

const std::vector<ChannelSetting>& channelSettings() {
    static const std::vector<ChannelSetting> all = listChannelSettings();
    return all;
}

SettingValues settingsOf(const ChannelSettings& settings) {
    SettingValues values;
    for (const ChannelSetting& each : channelSettings()) {
        if (each.appliesTo(settings.kind)) {
            values[each.name] = each.read(settings);
        }
    }
    return values;
}

SettingValues maskedSettingsOf(const ChannelSettings& settings) {
    ChannelSettings masked = settings;
    if (const QUrl url(settings.url); !mentionsSecret(settings.url) && (url.path().size() > 1 || url.hasQuery())) {
        masked.url = url.toString(QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment) + "/…";
    }
    masked.secret = settings.secret.isEmpty() || mentionsSecret(settings.secret) ? settings.secret : "…";
    return settingsOf(masked);
}

ChannelSettings withChannelSettings(ChannelSettings settings, const SettingValues& changes) {
    if (const auto kind = changes.find("kind"); kind != changes.end()) {
        settings.kind = parseEnum<ChannelKind>(kind->second.trimmed());
    }
    for (const auto& [name, value] : changes) {
        const auto found = std::ranges::find(channelSettings(), name, &ChannelSetting::name);
        if (found == channelSettings().end() || !found->appliesTo(settings.kind)) {
            throw badRequest(Text::tr("“%1” is not a setting. The settings are: %2.")
                                 .arg(shortened(name, 60), QMap(settingsOf(settings)).keys().join(", ")));
        }
        try {
            if (value.size() > limits::noteLength) {
                throw badRequest(Text::tr("This is longer than %1 characters.").arg(limits::noteLength));
            }
            found->write(settings, value.trimmed());
        } catch (const Failure& failure) {
            throw failure.at(name);
        }
    }
    settings.timeZone = settings.timeZone.isValid() ? settings.timeZone : QTimeZone::utc();
    checkChannel(settings);
    return settings;
}

QUrl checkedChannelUrl(const ChannelSettings& settings, const QString& text) {
    const QUrl url(text, QUrl::StrictMode);
    const QString plain = settings.kind == ChannelKind::Smtp ? "smtp" : "http";
    // A masked address that was saved back would lead nowhere.
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != plain && url.scheme() != plain + u's')
        || text.endsWith(u'…')) {
        throw badRequest(Text::tr("The channel needs a whole address that starts with %1s:// or %1://.").arg(plain));
    }
    if (!url.userInfo().isEmpty()) {
        throw badRequest(Text::tr("Give a name and password as user and secret, and not in the address."));
    }
    if (!settings.tls && !isLoopbackHost(url.host())) {
        throw badRequest(Text::tr("It can be off only for a server on this machine.")).at("tls");
    }
    return url;
}

} // namespace oncebook
