#include "service/openapi.h"

#include "service/routes.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace oncebook {

namespace {

QJsonObject contentOf(const char* type, const QJsonObject& schema) {
    return {{type, QJsonObject{{"schema", schema}}}};
}

QJsonObject parameter(const char* place, const QString& name, bool required,
                      const QJsonObject& schema = {{"type", "string"}}) {
    return {{"in", place}, {"name", name}, {"required", required}, {"schema", schema}};
}

QJsonObject operationOf(const ApiRoute& route) {
    QJsonObject operation = route.describe();
    operation["summary"] = route.summary;
    QJsonArray parameters = operation["parameters"].toArray();
    for (const QString& segment : QString(route.route.path).split(u'/')) {
        if (segment.startsWith(u'{')) {
            parameters.append(parameter("path", segment.sliced(1).chopped(1), true));
        }
    }
    operation["parameters"] = parameters;
    QJsonObject responses = operation["responses"].toObject();
    responses["default"] = QJsonObject{{"description", "An RFC 9457 problem."},
                                       {"content", contentOf("application/problem+json", {{"type", "object"}})}};
    operation["responses"] = responses;
    QJsonArray roles;
    for (const Role role : valuesOf<Role>()) {
        if (Actor{.role = role}.may(route.route.permission)) {
            roles.append(nameOf(role));
        }
    }
    if (route.needsToken) {
        operation["x-roles"] = roles;
    } else {
        operation["security"] = QJsonArray();
    }
    return operation;
}

} // namespace

QJsonObject describeOperation(Method method, const QJsonObject& input, const QJsonObject& result,
                              const QList<int>& statuses) {
    QJsonObject responses;
    for (const int status : statuses) {
        responses[QString::number(status)] =
            QJsonObject{{"description", status < 300 ? "Done." : "Refused: see outcome."},
                        {"content", contentOf("application/json", result)}};
    }
    if (method == Method::Post) {
        return {{"requestBody", QJsonObject{{"required", true}, {"content", contentOf("application/json", input)}}},
                {"responses", responses}};
    }
    QJsonArray parameters;
    const QJsonObject fields = input["properties"].toObject();
    for (const QString& name : fields.keys()) {
        QJsonObject each =
            parameter("query", name, input["required"].toArray().contains(name), fields[name].toObject());
        each["explode"] = false;
        parameters.append(each);
    }
    return {{"parameters", parameters}, {"responses", responses}};
}

QJsonObject describeRaw(Method method, const std::map<QString, QString>& headers,
                        const std::map<int, QString>& answers) {
    QJsonArray parameters;
    for (const auto& [name, description] : headers) {
        QJsonObject each = parameter("header", name, false);
        each["description"] = description;
        parameters.append(each);
    }
    QJsonObject responses;
    for (const auto& [status, description] : answers) {
        responses[QString::number(status)] = QJsonObject{{"description", description}};
    }
    QJsonObject operation{{"parameters", parameters}, {"responses", responses}};
    if (method == Method::Post) {
        operation["requestBody"] = QJsonObject{{"content", contentOf("*/*", {})}};
    }
    return operation;
}

QByteArray openApiDocument() {
    QJsonObject paths;
    for (const ApiRoute& route : apiRoutes()) {
        QJsonObject methods = paths[route.route.path].toObject();
        methods[QString(route.method()).toLower()] = operationOf(route);
        paths[route.route.path] = methods;
    }
    const QJsonObject bearer{{"token", QJsonObject{{"type", "http"}, {"scheme", "bearer"}}}};
    return QJsonDocument({{"openapi", "3.1.0"},
                          {"info", QJsonObject{{"title", "Oncebook"}, {"version", ONCEBOOK_VERSION}}},
                          {"paths", paths},
                          {"components", QJsonObject{{"securitySchemes", bearer}}},
                          {"security", QJsonArray{QJsonObject{{"token", QJsonArray()}}}}})
        .toJson(QJsonDocument::Compact);
}

} // namespace oncebook
