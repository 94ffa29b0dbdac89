#pragma once

#include "core/send_rules.h"
#include "net/curl.h"

#include <functional>

namespace oncebook {

/// One HTTP/1.1 request and its reply, on a handle that has begun. It blocks, and follows no redirect.
struct HttpExchange {
    QByteArray method = "POST";
    QByteArrayList headers; ///< as libcurl takes them
    QByteArray body;
    std::optional<Duration> timeout;
    qsizetype mostKept = std::numeric_limits<qsizetype>::max(); ///< of the reply's body
    /// libcurl sends again if a connection that it kept turns out to be dead, so anything else gets a new one.
    bool isRepeatable = false;
    std::function<bool()> isCancelled;

    /// Its answer is a status, or says whether the other side can have been reached. Its error never quotes the
    /// address.
    TargetReply runOn(Curl& curl) const;
};

} // namespace oncebook
