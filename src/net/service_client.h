#pragma once

#include "core/send_rules.h"
#include "net/curl.h"

#include <QUrl>

#include <atomic>

namespace oncebook {

struct ServiceCall {
    QByteArray path; ///< with its query
    QByteArrayList headers;
    QByteArray body;
    /// libcurl sends again if a connection that it kept turns out to be dead, so anything else gets a new one.
    bool isRepeatable = false;
    std::optional<Duration> timeout;
    std::function<bool()> isCancelled;
};

/// POSTs to one Oncebook service. It blocks, and belongs to one thread at a time.
class ServiceClient {
public:
    /// Refuses plain HTTP beyond this machine, which would give the token away.
    ServiceClient(const QString& url, const QString& token, QString caFile);

    /// Its answer is a status, or says whether the service can have been reached.
    TargetReply post(const ServiceCall& call);

private:
    QByteArray m_base;
    QByteArray m_authorization;
    QString m_caFile;
    Curl m_curl;
};

} // namespace oncebook
