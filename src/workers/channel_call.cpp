#include "workers/channel_call.h"

#include "core/call_template.h"
#include "core/retry_schedule.h"
#include "net/http_call.h"
#include "net/mail.h"
#include "net/secrets.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMessageAuthenticationCode>
#include <QRegularExpression>
#include <QThread>
#include <QTimer>
#include <QUrlQuery>

namespace oncebook {

namespace {

QString wholeText(const AlertMessage& message) {
    return message.title + u'\n' + message.body;
}

QByteArray compact(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

/// Discord has no plain mode. A backslash before any punctuation shows that character as it is.
QString withoutMarkdown(QString text) {
    static const QRegularExpression markup(R"(([\\*_~`|<>\[\]]|(?m:^[ \t]*)\K[#+-]))");
    return text.replace(markup, R"(\\1)");
}

/// A TextBlock would read Markdown, and a TextRun does not.
QJsonObject teamsCard(const AlertMessage& message) {
    QJsonArray blocks;
    for (const QString& line : wholeText(message).split(u'\n')) {
        const QJsonObject run{{"type", "TextRun"}, {"text", line}, {"weight", blocks.isEmpty() ? "bolder" : "default"}};
        blocks.append(QJsonObject{{"type", "RichTextBlock"}, {"spacing", "none"}, {"inlines", QJsonArray{run}}});
    }
    const QJsonObject card{{"type", "AdaptiveCard"}, {"version", "1.2"}, {"body", blocks}};
    return {{"type", "message"},
            {"attachments", QJsonArray{QJsonObject{{"contentType", "application/vnd.microsoft.card.adaptive"},
                                                   {"contentUrl", QJsonValue()},
                                                   {"content", card}}}}};
}

QJsonObject alertmanagerAlert(const DeliveryOrder& order) {
    const Dispatch& delivery = order.delivery;
    QJsonObject labels{{"alertname", "oncebook_" + nameOf(delivery.purpose)}, {"severity", "info"}};
    QJsonObject alert{
        {"annotations", QJsonObject{{"summary", delivery.message.title}, {"description", delivery.message.body}}},
        {"endsAt", formatInstant(order.now + 10min)}};
    if (order.alert) {
        const AlertFacts& facts = order.alert->facts;
        labels = {{"alertname", "oncebook_" + nameOf(facts.kind)},
                  {"severity", nameOf(facts.severity)},
                  {"flow", facts.flow},
                  {"subject", facts.subject}};
        // Long enough to last between two runs of a daily job.
        alert["startsAt"] = formatInstant(std::min(order.alert->openedAt, order.now - 1s));
        alert["endsAt"] = formatInstant(delivery.purpose == Purpose::Recovery ? order.now - 1ms : order.now + 25h);
    }
    alert["labels"] = labels;
    return alert;
}

void fillWebhook(HttpCall& call, const DeliveryOrder& order, const QString& secret) {
    const Dispatch& delivery = order.delivery;
    QJsonObject event{{"type", "oncebook." + nameOf(delivery.purpose)},
                      {"timestamp", formatInstant(delivery.createdAt)},
                      {"title", delivery.message.title},
                      {"text", delivery.message.body}};
    if (order.alert) {
        event["alert"] = QJsonDocument::fromJson(toJson(order.alert->facts)).object();
    }
    call.body = compact(event);
    // Standard Webhooks. A secret in another form is taken as it stands.
    const QByteArray key =
        secret.startsWith("whsec_") ? QByteArray::fromBase64(secret.mid(6).toLatin1()) : secret.toUtf8();
    const QByteArray time = QByteArray::number(millisecondsOf(order.now) / 1000);
    const QByteArray mac = QMessageAuthenticationCode::hash(delivery.uid.toLatin1() + '.' + time + '.' + call.body, key,
                                                            QCryptographicHash::Sha256);
    call.headers << HeaderList{{"webhook-id", delivery.uid.toLatin1()},
                               {"webhook-timestamp", time},
                               {"webhook-signature", "v1," + mac.toBase64()}};
}

HttpCall httpCallFor(const DeliveryOrder& order, const QUrl& url, const QString& secret) {
    const ChannelSettings& settings = order.channel.settings;
    QString text = wholeText(order.delivery.message);
    HttpCall call{
        .method = "POST", .url = url, .headers = {{"Content-Type", "application/json"}}, .timeout = settings.timeout};
    const QString base = url.adjusted(QUrl::StripTrailingSlash).path().remove(QRegularExpression("/$|/api/v2/alerts$"));
    switch (settings.kind) {
    case ChannelKind::Slack:
        call.body = compact({{"text", text.replace(u'&', "&amp;").replace(u'<', "&lt;").replace(u'>', "&gt;")},
                             {"mrkdwn", false},
                             {"link_names", false},
                             {"unfurl_links", false}});
        break;
    case ChannelKind::Telegram:
        call.url.setPath(base + "/bot" + secret + "/sendMessage");
        call.body = compact({{"chat_id", settings.to.first()}, {"text", text}, {"disable_web_page_preview", true}});
        break;
    case ChannelKind::Discord: {
        // Without this, a message that was not saved is answered like one that was.
        QUrlQuery query(url);
        query.removeAllQueryItems("wait");
        query.addQueryItem("wait", "true");
        call.url.setQuery(query);
        call.body =
            compact({{"content", withoutMarkdown(text)}, {"allowed_mentions", QJsonObject{{"parse", QJsonArray()}}}});
        break;
    }
    case ChannelKind::Teams:
        call.body = compact(teamsCard(order.delivery.message));
        break;
    case ChannelKind::Alertmanager:
        call.url.setPath(base + "/api/v2/alerts");
        call.body = '[' + compact(alertmanagerAlert(order)) + ']';
        if (!secret.isEmpty()) {
            call.headers.emplace_back("Authorization",
                                      settings.user.isEmpty()
                                          ? "Bearer " + secret.toUtf8()
                                          : "Basic " + QString(settings.user + u':' + secret).toUtf8().toBase64());
        }
        break;
    default:
        fillWebhook(call, order, secret);
    }
    return call;
}

/// Only a short code or phrase is kept of a reply, since an error page may quote the address, which is a secret.
QString reasonIn(const TargetReply& reply, const QJsonObject& body) {
    static const QRegularExpression harmless(R"(^[\p{L} _:,.'-]{1,80}$)");
    for (const QString& each : {body["description"].toString(), body["message"].toString(), body["error"].toString(),
                                QString::fromUtf8(reply.body.left(100)).trimmed()}) {
        if (harmless.match(each).hasMatch()) {
            return ": " + each;
        }
    }
    return {};
}

DeliveryResult resultOfCall(ChannelKind kind, const TargetReply& reply, Instant now) {
    if (reply.answer != Answer::Status) {
        return {.error = reply.error};
    }
    const QJsonObject body = QJsonDocument::fromJson(reply.body).object();
    const bool saysOk = kind == ChannelKind::Telegram ? body["ok"].toBool() : body["ok"].toBool(true);
    const bool isWhole = (kind != ChannelKind::Discord || body.contains("id"))
                         && (kind != ChannelKind::Slack || reply.body.trimmed() == "ok" || body["ok"].toBool());
    if (reply.code / 100 == 2 && saysOk && isWhole) {
        return {};
    }
    DeliveryResult result{.error =
                              QString(reply.code / 100 == 2 ? "HTTP %1, but not accepted" : "HTTP %1").arg(reply.code)
                              + reasonIn(reply, body),
                          .retryAfter = parseRetryAfter(Message{.headers = reply.headers}.header("retry-after"), now),
                          .isPermanent = reply.code == 410 || (reply.code == 404 && kind == ChannelKind::Discord)};
    if (const double seconds = body["retry_after"].toDouble(body["parameters"]["retry_after"].toDouble());
        seconds > 0) {
        result.retryAfter = Duration(static_cast<qint64>(std::min(seconds, 86'400.0) * 1000));
    }
    if (const qint64 moved = body["parameters"]["migrate_to_chat_id"].toInteger(); moved != 0) {
        result.error += QString(" (to=%1)").arg(moved);
    }
    if (result.retryAfter) {
        result.retryAfter = std::clamp<Duration>(*result.retryAfter, 100ms, 24h);
    }
    return result;
}

void sendMailOffThread(const Mail& mail, QObject* parent, const std::function<void(const DeliveryResult&)>& done) {
    const auto result = std::make_shared<DeliveryResult>();
    QThread* thread = QThread::create([mail, result] { *result = sendMail(mail); });
    thread->setParent(parent);
    QObject::connect(thread, &QThread::finished, parent, [thread, result, done] {
        thread->deleteLater();
        done(*result);
    });
    thread->start();
}

} // namespace

void callChannel(const DeliveryOrder& order, QObject* parent, const std::function<void(const DeliveryResult&)>& done) {
    const ChannelSettings& settings = order.channel.settings;
    try {
        Secrets secrets;
        const auto resolved = [&secrets](const QString& text) {
            return mentionsSecret(text) ? secrets.resolve(text) : text;
        };
        const QUrl url =
            checkedChannelUrl(settings, settings.url.isEmpty() ? "https://api.telegram.org" : resolved(settings.url));
        const QString secret = resolved(settings.secret);
        if (settings.kind == ChannelKind::Smtp) {
            sendMailOffThread({url, settings.tls, settings.caFile, settings.user, secret, settings.timeout,
                               settings.from, settings.to, order.delivery.uid, order.now, order.delivery.message},
                              parent, done);
        } else {
            callOnce(httpCallFor(order, url, secret), parent,
                     [kind = settings.kind, now = order.now, done](const TargetReply& reply) {
                         done(resultOfCall(kind, reply, now));
                     });
        }
    } catch (const Failure& failure) {
        QTimer::singleShot(0, parent, [done, failure] { done({.error = failure.message()}); });
    }
}

} // namespace oncebook
