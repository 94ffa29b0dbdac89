#pragma once

#include "core/failure.h"
#include "core/instant.h"
#include "net/http_call.h"

namespace oncebook {

struct HttpRequest {
    QByteArray method;
    QByteArray path;
    QByteArray query;
    HeaderList headers; ///< with names in lower case
    QByteArray body;

    [[nodiscard]] QByteArray header(QByteArrayView lowerCaseName) const;
};

struct HttpResponse {
    int status = 200;
    QByteArray contentType = "application/json";
    QByteArray body;
    HeaderList headers;
    bool hangsUp = false; ///< closes the connection instead, as a drill's stand-in does to lose a reply
};

/// An RFC 9457 problem.
HttpResponse problemResponse(int status, const QString& name, const QString& detail);
HttpResponse problemResponse(const Failure& failure);

/// The parameters of a query or a form, as an object of strings. Refuses a name given twice, and broken UTF-8.
Json parseQuery(const QByteArray& query);

} // namespace oncebook
