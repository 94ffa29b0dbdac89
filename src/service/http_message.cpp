#include "service/http_message.h"

#include "core/json_form.h"

namespace oncebook {

namespace {

struct ProblemBody {
    QString type;
    QString title;
    int status = 0;
    QString detail;

    static void form(auto& self, auto&& field) {
        field("type", self.type);
        field("title", self.title);
        field("status", self.status);
        field("detail", self.detail);
    }
};

int statusOf(Problem problem) {
    switch (problem) {
    case Problem::BadRequest:
    case Problem::BadKey:
    case Problem::BadFilter:
        return 400;
    case Problem::Unauthorized:
        return 401;
    case Problem::Forbidden:
        return 403;
    case Problem::UnknownFlow:
    case Problem::UnknownTicket:
    case Problem::NotFound:
        return 404;
    case Problem::Conflict:
        return 409;
    case Problem::TooLarge:
        return 413;
    default:
        return 503;
    }
}

} // namespace

QByteArray HttpRequest::header(QByteArrayView lowerCaseName) const {
    const auto found = std::ranges::find_if(headers, [&](const auto& each) { return each.first == lowerCaseName; });
    return found == headers.end() ? QByteArray() : found->second;
}

HttpResponse problemResponse(int status, const QString& name, const QString& detail) {
    const ProblemBody body{.type = "urn:oncebook:problem:" + name,
                           .title = QString(name).replace(u'_', u' '),
                           .status = status,
                           .detail = detail};
    HttpResponse response{.status = status, .contentType = "application/problem+json", .body = toJson(body)};
    if (status == 401) {
        response.headers.emplace_back("WWW-Authenticate", "Bearer");
    }
    if (status == 503) {
        response.headers.emplace_back("Retry-After", "1");
    }
    return response;
}

HttpResponse problemResponse(const Failure& failure) {
    return problemResponse(statusOf(failure.problem()), nameOf(failure.problem()), failure.message());
}

Json parseQuery(const QByteArray& query) {
    Json object{.type = Json::Type::Object};
    for (const auto& [name, value] : formFields(query)) {
        if (value.isEmpty()) {
            continue;
        }
        Json parameter{.type = Json::Type::String, .name = name, .text = value};
        if (object.member(parameter.name) != nullptr) {
            throw badRequest(Text::tr("The parameter “%1” is given twice.").arg(shortened(parameter.name, 60)));
        }
        object.children.push_back(std::move(parameter));
    }
    return object;
}

} // namespace oncebook
