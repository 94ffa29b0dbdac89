#include "workers/target_call.h"

#include "core/payload_fields.h"
#include "net/child_process.h"
#include "net/secrets.h"

#include <QTimer>
#include <QUuid>

namespace oncebook {

namespace {

using Facts = std::map<QString, QString>;

Facts factsOf(const CallSubject& subject) {
    const DatedKey dated = splitDate(subject.flow, subject.item.key);
    return {{"flow", subject.flow.name},
            {"key", dated.key.text()},
            {"date", dated.date.toString(Qt::ISODate)},
            {"revision", QString::number(subject.item.revision)},
            {"external_id", subject.item.externalId},
            {"marker", subject.flow.policy.loops.marker},
            {"idempotency_key",
             QString::fromLatin1(idempotencyKey(subject.flow, subject.item.key, subject.item.revision))}};
}

QString valueFor(const QString& name, const Facts& facts, const JsonText& payload) {
    QStringList values{facts.contains(name) ? facts.at(name) : QString()};
    if (name.startsWith("payload.") && !payload.isEmpty()) {
        values = fieldValues(JsonDocument(payload.bytes()).root(), name.section(u'.', 1));
    }
    // An address with a gap in it would be about some other thing, or about all of them.
    if (values.size() != 1 || values.first().isEmpty()) {
        throw badRequest(Text::tr("This item has no single value for {%1}.").arg(name));
    }
    return values.first();
}

/// As opposed to the flow's look-up.
bool isTarget(const Callee& callee, const CallSubject& subject) {
    return &callee == &subject.flow.policy.target;
}

HttpCall httpCallFor(const Callee& callee, const CallSubject& subject, const QByteArray& body, Secrets& secrets) {
    const Facts facts = factsOf(subject);
    const TemplateValues values{
        .ofItem = [&](const QString& name) { return valueFor(name, facts, subject.payload.body); },
        .ofSecret = [&secrets](SecretSource source, const QString& name) { return secrets.read(source, name); }};
    HttpCall call{.method = nameOf(callee.method).data(),
                  .url = QUrl(fillUrl(callee.url, values)),
                  .headers = {{"Content-Type", "application/json"}},
                  .body = callee.method == CallMethod::Get ? QByteArray() : body,
                  .timeout = callee.timeout};
    // Later ones replace earlier ones of the same name.
    for (const Header& header : subject.payload.envelope.headers) {
        if (isTarget(callee, subject) || (!call.body.isEmpty() && header.name.startsWith("content-"))) {
            call.headers.emplace_back(header.name.toLatin1(), header.value.toLatin1());
        }
    }
    // On a look-up it would make the other side replay its first "absent" for ever, to the send as well.
    if (isTarget(callee, subject)) {
        call.headers.emplace_back("Idempotency-Key", facts.at("idempotency_key").toLatin1());
    }
    for (const char* name : {"Flow", "Key", "Date", "Revision", "Marker"}) {
        if (const QString& value = facts.at(QString(name).toLower()); !value.isEmpty()) {
            call.headers.emplace_back(QByteArray("Oncebook-") + name, QUrl::toPercentEncoding(value));
        }
    }
    for (const auto& [name, value] : callee.headers) {
        call.headers.emplace_back(name.toLatin1(), fillText(value, values).toUtf8());
    }
    return call;
}

/// A look-up's reply may quote the request that the target got.
void noteTargetSecrets(const Target& target, Secrets& secrets) {
    const TemplateValues values{.ofItem = [](const QString&) { return QString(); },
                                .ofSecret =
                                    [&secrets](SecretSource source, const QString& name) {
                                        try {
                                            secrets.read(source, name);
                                        } catch (const Failure&) {
                                            // A process that only looks up need not have them.
                                            return QString();
                                        }
                                        return QString();
                                    }};
    fillUrl(target.url, values);
    for (const auto& [name, value] : target.headers) {
        fillUrl(value, values);
    }
}

void callOut(const Callee& callee, const CallSubject& subject, QObject* parent, const ReplyHandler& done) {
    const QByteArray body = subject.payload.envelope.bytes.value_or(subject.payload.body.bytes());
    const auto secrets = std::make_shared<Secrets>();
    if (!isTarget(callee, subject)) {
        noteTargetSecrets(subject.flow.policy.target, *secrets);
    }
    const ReplyHandler withoutSecrets = [secrets, done](TargetReply reply) {
        secrets->removeFrom(reply);
        done(reply);
    };
    if (!callee.command.isEmpty()) {
        CommandCall call{.command = callee.command, .input = body, .timeout = callee.timeout};
        for (const auto& [name, value] : factsOf(subject)) {
            call.environment["ONCEBOOK_" + name.toUpper()] = value;
        }
        new ChildProcess(call, parent, withoutSecrets);
        return;
    }
    try {
        callOnce(httpCallFor(callee, subject, body, *secrets), parent, withoutSecrets);
    } catch (const Failure& failure) {
        QTimer::singleShot(0, parent,
                           [done, failure] { done({.answer = Answer::NeverReached, .error = failure.message()}); });
    }
}

} // namespace

QByteArray idempotencyKey(const Flow& flow, const Key& key, int revision) {
    static const QUuid space = QUuid::fromString(u"6f6e6365-626f-4f6b-8964-656d706f7465");
    return QUuid::createUuidV5(space, folded(flow.name) + u'\n' + key.text() + u'\n' + QString::number(revision))
        .toByteArray(QUuid::WithoutBraces);
}

void callTarget(const SendOrder& order, QObject* parent, const ReplyHandler& done) {
    const CallSubject& subject = order.subject;
    // A later revision is meant to happen although an earlier one is there to be found.
    if (!subject.flow.policy.lookUp.first || !order.ticket || subject.item.revision > 1) {
        callOut(subject.flow.policy.target, subject, parent, done);
        return;
    }
    callLookUp(subject, parent, [subject, parent, done](const LookUpReply& found) {
        if (found.answer == LookUpAnswer::Absent) {
            callOut(subject.flow.policy.target, subject, parent, done);
        } else if (found.answer == LookUpAnswer::NoAnswer) {
            done({.answer = Answer::Unchecked, .error = found.error});
        } else {
            done({.answer = found.answer == LookUpAnswer::Found ? Answer::Found : Answer::Pending,
                  .externalId = found.externalId});
        }
    });
}

void callLookUp(const CallSubject& subject, QObject* parent, const std::function<void(const LookUpReply&)>& done) {
    callOut(subject.flow.policy.lookUp, subject, parent,
            [lookUp = subject.flow.policy.lookUp, done](const TargetReply& reply) { done(readLookUp(reply, lookUp)); });
}

} // namespace oncebook
