#pragma once

#include "ledger/request.h"

#include <QJsonObject>

namespace oncebook {

/// OpenAPI 3.1, made from the routes themselves.
QByteArray openApiDocument();

/// An operation whose input is the query or the body, and which gives `result` with each of `statuses`.
QJsonObject describeOperation(Method method, const QJsonObject& input, const QJsonObject& result,
                              const QList<int>& statuses);
/// One that takes or gives any content, with these optional headers.
QJsonObject describeRaw(Method method, const std::map<QString, QString>& headers,
                        const std::map<int, QString>& answers);

} // namespace oncebook
