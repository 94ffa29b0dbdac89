#pragma once

#include "net/curl_pool.h"
#include "net/http_exchange.h"

#include <QUrl>

namespace oncebook {

struct ServiceCall {
    QByteArray path; ///< with its query
    HttpExchange exchange;
};

/// POSTs to one Oncebook service. It blocks, and any thread may call it.
class ServiceClient {
public:
    /// Refuses plain HTTP beyond this machine, which would give the token away.
    ServiceClient(const QString& url, const QString& token, QString caFile);

    TargetReply post(const ServiceCall& call);

private:
    QByteArray m_base;
    QByteArray m_authorization;
    QString m_caFile;
    CurlPool m_handles;
};

} // namespace oncebook
