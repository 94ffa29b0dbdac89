#include "workers/target_call.h"

#include "net/child_process.h"

#include <QUuid>

namespace oncebook {

QByteArray idempotencyKey(const Flow& flow, const Key& key, int revision) {
    static const QUuid space = QUuid::fromString(u"6f6e6365-626f-4f6b-8964-656d706f7465");
    return QUuid::createUuidV5(space, folded(flow.name) + u'\n' + key.text() + u'\n' + QString::number(revision))
        .toByteArray(QUuid::WithoutBraces);
}

void callTarget(const SendOrder& order, QObject* parent, ReplyHandler done) {
    const Target& target = order.flow.policy.target;
    const DatedKey dated = splitDate(order.flow, order.key);
    const QByteArray idempotency = idempotencyKey(order.flow, order.key, order.revision);
    const std::map<QString, QString> facts{{"Flow", order.flow.name},
                                           {"Key", dated.key.text()},
                                           {"Date", dated.date.toString(Qt::ISODate)},
                                           {"Revision", QString::number(order.revision)}};
    if (!target.command.isEmpty()) {
        CommandCall call{.command = target.command,
                         .environment = {{"ONCEBOOK_IDEMPOTENCY_KEY", QString::fromLatin1(idempotency)}},
                         .input = order.payload.bytes(),
                         .timeout = target.timeout};
        for (const auto& [name, value] : facts) {
            call.environment["ONCEBOOK_" + name.toUpper()] = value;
        }
        new ChildProcess(call, parent, std::move(done));
        return;
    }
    HttpCall call{.method = nameOf(target.method).data(),
                  .url = target.url,
                  .headers = {{"Content-Type", "application/json"}, {"Idempotency-Key", idempotency}},
                  .body = order.payload.bytes(),
                  .timeout = target.timeout};
    for (const auto& [name, value] : facts) {
        if (!value.isEmpty()) {
            call.headers.emplace_back("Oncebook-" + name.toLatin1(), QUrl::toPercentEncoding(value));
        }
    }
    callOnce(call, parent, std::move(done));
}

} // namespace oncebook
