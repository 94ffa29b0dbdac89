#pragma once

#include "core/send_rules.h"

#include <QObject>

namespace oncebook {

using HeaderList = QList<std::pair<QByteArray, QByteArray>>;
using ReplyHandler = std::function<void(const TargetReply&)>;

struct HttpCall {
    QByteArray method;
    QUrl url;
    HeaderList headers;
    QByteArray body;
    Duration timeout{};
};

/// Sends the request at most once, on a connection of its own, and follows no redirect.
/// Calls `done` exactly once, unless `parent` is destroyed first.
void callOnce(const HttpCall& call, QObject* parent, ReplyHandler done);

} // namespace oncebook
