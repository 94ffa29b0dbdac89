#include "core/alert_wording.h"

#include "core/console_link.h"
#include "core/locale_text.h"
#include "core/wording.h"

#include <ranges>

namespace oncebook {

namespace {

QString timeIn(Instant instant, const QTimeZone& zone) {
    return QDateTime::fromMSecsSinceEpoch(millisecondsOf(instant), zone).toString("yyyy-MM-dd HH:mm t");
}

/// What to check, and the next step.
std::pair<QString, QString> adviceFor(AlertKind kind) {
    const QString verdict = Text::tr("Say in the console whether it happened. Do not re-run it on its platform.");
    switch (kind) {
    case AlertKind::Stuck:
        return {Text::tr("Whether the run is still going, and whether the other side has it."), verdict};
    case AlertKind::NeedsReview:
        return {Text::tr("Whether the other side has it."), verdict};
    case AlertKind::GaveUp:
        return {Text::tr("The error, which the console shows."),
                Text::tr("Mend the cause and re-run it, or dismiss it.")};
    case AlertKind::Escaped:
        return {Text::tr("Both references on the other side."),
                Text::tr("Have the other side cancel or refund the second one.")};
    case AlertKind::Loop:
        return {Text::tr("Whether an automation's own writes trigger it."),
                Text::tr("Open the incident, and pause every flow involved.")};
    case AlertKind::Missing:
        return {Text::tr("Whether the automation is on, and its trigger still fires."),
                Text::tr("Start it. The ledger skips whatever is done already.")};
    case AlertKind::PausedItself:
        return {Text::tr("Whether the target is up, and still accepts its credentials."),
                Text::tr("Go through the Recovery page, which ends by resuming the flow.")};
    case AlertKind::Script:
        break;
    }
    return {};
}

void addLine(QStringList& lines, const QString& pattern, const QString& value) {
    if (!value.isEmpty()) {
        lines << pattern.arg(value);
    }
}

QString newsLine(const FlowNews& news) {
    QStringList parts;
    for (const Queue queue : valuesOf<Queue>()) {
        if (news.queues[queue] > 0) {
            parts << queueText(queue) + u' ' + QString::number(news.queues[queue]);
        }
    }
    addLine(parts, Text::tr("Duplicates blocked %1"), news.blocked > 0 ? QString::number(news.blocked) : QString());
    addLine(parts, Text::tr("Events refused %1"),
            news.refusedEvents > 0 ? QString::number(news.refusedEvents) : QString());
    if (news.paused) {
        parts << Text::tr("Paused");
    }
    return parts.isEmpty() ? QString() : "• " + news.flow + ": " + parts.join(", ");
}

/// An escape makes a character longer on its way.
qsizetype lengthIn(ChannelKind kind, QChar c) {
    if (kind == ChannelKind::Slack && (c == u'&' || c == u'<' || c == u'>')) {
        return 5;
    }
    return kind == ChannelKind::Discord && c.unicode() < 128 && !c.isLetterOrNumber() && !c.isSpace() ? 2 : 1;
}

} // namespace

QString alertTitle(const AlertFacts& facts) {
    const int n = plural(facts.items);
    switch (facts.kind) {
    case AlertKind::Stuck:
        return Text::tr("%1: %n stuck item(s)", nullptr, n).arg(facts.flow);
    case AlertKind::NeedsReview:
        return Text::tr("%1: %n item(s) to review", nullptr, n).arg(facts.flow);
    case AlertKind::GaveUp:
        return Text::tr("%1: gave up on %n item(s)", nullptr, n).arg(facts.flow);
    case AlertKind::Escaped:
        return Text::tr("%1: %n item(s) happened twice", nullptr, n).arg(facts.flow);
    case AlertKind::Loop:
        return Text::tr("A loop in %1").arg(facts.flow);
    case AlertKind::Missing:
        return Text::tr("%1: expected work has not come").arg(facts.flow);
    case AlertKind::PausedItself:
        return Text::tr("%1 has paused itself, since its sends keep failing").arg(facts.flow);
    case AlertKind::Script:
        break;
    }
    return facts.subject;
}

QString severityText(Severity severity) {
    if (severity == Severity::Info) {
        return Text::tr("For the digest");
    }
    return severity == Severity::Warning ? Text::tr("Warning") : Text::tr("Critical");
}

AlertMessage alertMessage(const Alert& alert, const QTimeZone& zone) {
    const AlertFacts& facts = alert.facts;
    const auto [check, next] = adviceFor(facts.kind);
    QStringList lines = facts.text.isEmpty() ? QStringList() : QStringList{facts.text, QString()};
    addLine(lines, Text::tr("Where: %1"), facts.place);
    addLine(lines, Text::tr("When: %1"), timeIn(facts.newestAt, zone));
    addLine(lines, Text::tr("Flow: %1"), facts.flow);
    addLine(lines, facts.items > 1 ? Text::tr("Newest key: %1") : Text::tr("Key: %1"), facts.key);
    addLine(lines, Text::tr("Run: %1"), facts.run);
    addLine(lines, Text::tr("Check: %1"), check);
    addLine(lines, Text::tr("Next step: %1"), next);
    addLine(lines, Text::tr("Owner: %1"),
            facts.owner.isEmpty() && !facts.flow.isEmpty() ? Text::tr("nobody yet") : facts.owner);
    return {alertTitle(facts), (lines << facts.link).join(u'\n')};
}

AlertMessage recoveryMessage(const Alert& alert, const QTimeZone& zone) {
    return {Text::tr("Over: %1").arg(alertTitle(alert.facts)),
            Text::tr("It lasted from %1 to %2.")
                .arg(timeIn(alert.openedAt, zone), timeIn(alert.closedAt.value_or(alert.lastAt), zone))};
}

AlertMessage testMessage() {
    return {Text::tr("Test: %1").arg("63MB < 10MB & _x* @channel"),
            Text::tr("If you can read all of this, as it stands, and nobody was pinged, the channel works.")
                + "\n63MB < 10MB & _x* @channel @everyone <!here> <b>not bold</b> *not bold* [not a link](x) `x` \\n "
                  "%1 \"quoted\"\n.\n"
                + QString("야간 배치가 중간에 멈춰서 판매자 정산 주문 세 건의 처리 여부를 알 수 없습니다. 다시 "
                          "실행하기 전에 공급업체 포털에서 먼저 확인하세요. ")
                      .repeated(10)
                      .trimmed()
                + u'\n'
                + QString("Ночная выгрузка остановилась на середине, и неизвестно, дошли ли три заказа до поставщика. "
                          "Прежде чем перезапускать, проверьте их в его кабинете. ")
                      .repeated(10)
                      .trimmed()
                + u'\n' + Text::tr("This is the last line.")};
}

std::optional<AlertMessage> digestMessage(const DigestFacts& facts, const QTimeZone& zone) {
    QStringList lines;
    for (const auto& [alert, times] : facts.alerts) {
        QStringList parts{times > 0 ? Text::tr("%n time(s)", nullptr, plural(times)) : QString()};
        if (alert.isOpen()) {
            parts << Text::tr("open since %1").arg(timeIn(alert.openedAt, zone));
            addLine(parts, Text::tr("acknowledged by %1"), alert.acknowledgedBy);
        } else {
            parts << Text::tr("over");
        }
        parts.removeAll(QString());
        lines << "• " + alertTitle(alert.facts) + " — " + parts.join(", ");
    }
    addLine(lines, Text::tr("More alerts, for the next digest: %1"),
            facts.moreAlerts > 0 ? QString::number(facts.moreAlerts) : QString());
    auto flows = facts.flows | std::views::transform(newsLine) | std::ranges::to<QStringList>();
    flows.removeAll(QString());
    if (!flows.isEmpty()) {
        lines << (lines.isEmpty() ? "" : "\n") + Text::tr("By flow:") << flows;
    }
    if (lines.isEmpty()) {
        return std::nullopt;
    }
    return AlertMessage{Text::tr("Digest since %1").arg(timeIn(facts.since, zone)),
                        (lines << ConsoleLink().text()).join(u'\n')};
}

std::vector<AlertMessage> partsOf(const AlertMessage& message, const ChannelSettings& settings) {
    qsizetype room = settings.longestMessage();
    for (const QChar c : message.title) {
        room -= lengthIn(settings.kind, c);
    }
    std::vector<AlertMessage> parts;
    for (QStringView rest = message.body; !rest.isEmpty() || parts.empty();) {
        qsizetype fits = 0;
        for (qsizetype used = 0; fits < rest.size() && (used += lengthIn(settings.kind, rest[fits])) <= room;) {
            ++fits;
        }
        if (fits < rest.size()) {
            const qsizetype lineEnd = rest.first(fits).lastIndexOf(u'\n');
            fits = lineEnd > 0 ? lineEnd + 1 : fits - (rest[fits].isLowSurrogate() ? 1 : 0);
        }
        parts.push_back({message.title, rest.first(fits).toString()});
        rest = rest.sliced(fits);
    }
    for (size_t i = 0; parts.size() > 1 && i < parts.size(); ++i) {
        parts[i].title += QString(" (%1/%2)").arg(i + 1).arg(parts.size());
    }
    return parts;
}

QString maskedKey(const QString& key) {
    const QString end = key.right(std::min<qsizetype>(3, key.size() / 3));
    return u'…' + (!end.isEmpty() && end.front().isLowSurrogate() ? end.mid(1) : end);
}

} // namespace oncebook
