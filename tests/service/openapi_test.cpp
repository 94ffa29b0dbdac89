#include "service/routes.h"
#include "test_service.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace oncebook::test {

class OpenApiTest : public QObject {
    Q_OBJECT

    /// The places in `value` that the schema does not describe.
    static QStringList misfits(const QJsonValue& value, const QJsonValue& schema, const QString& place) {
        if (schema["anyOf"].isArray()) {
            return value.isNull() ? QStringList() : misfits(value, schema["anyOf"][0], place);
        }
        const QStringList types = schema["type"].toVariant().toStringList();
        const std::map<QJsonValue::Type, QString> typeNames{
            {QJsonValue::Null, "null"},     {QJsonValue::Bool, "boolean"}, {QJsonValue::Double, "integer"},
            {QJsonValue::String, "string"}, {QJsonValue::Array, "array"},  {QJsonValue::Object, "object"}};
        if (schema.isObject() && types.isEmpty()) {
            return {};
        }
        if (!types.contains(typeNames.at(value.type()))
            || (schema["enum"].isArray() && !schema["enum"].toArray().contains(value))) {
            return {place};
        }
        QStringList found;
        for (const auto& element : value.toArray()) {
            found << misfits(element, schema["items"], place);
        }
        for (const QString& name : value.toObject().keys()) {
            const QJsonValue own = schema["properties"][name];
            found << misfits(value[name], own.isObject() ? own : schema["additionalProperties"], place + u'.' + name);
        }
        return found;
    }

    std::optional<TestService> m_service;
    QJsonObject m_paths;

    void checkReply(const QByteArray& target, const QByteArray& content = {}) const {
        const bool posts = !content.isEmpty();
        const HttpReply reply = posts ? m_service->post(target, body(content)) : m_service->get(target);
        const QJsonValue responses = m_paths[target.split('?').first()][posts ? "post" : "get"]["responses"];
        const QJsonValue schema = responses[QString::number(reply.status)]["content"]["application/json"]["schema"];
        QCOMPARE(misfits(QJsonDocument::fromJson(reply.body).object(), schema, target).join(u' '), "");
    }

private slots:
    void init() {
        m_service.emplace();
        m_paths = QJsonDocument::fromJson(m_service->get("/v1/openapi.json").body)["paths"].toObject();
    }

    void everyRouteIsDocumented() {
        qsizetype documented = 0;
        for (const auto& methods : std::as_const(m_paths)) {
            documented += methods.toObject().size();
        }
        QCOMPARE(documented, std::ssize(apiRoutes()));
        for (const ApiRoute& route : apiRoutes()) {
            QVERIFY2(m_paths.value(route.route.path)[QString(route.method()).toLower()].isObject(), route.route.path);
        }
    }

    void everyOperationAnswersItsRolesAlone() {
        const auto restore = qScopeGuard([before = qgetenv("TMPDIR")] { qputenv("TMPDIR", before); });
        qputenv("TMPDIR", m_service->book.file({}).toLocal8Bit());
        std::map<QString, QString> tokens;
        for (const Role role : valuesOf<Role>()) {
            tokens[nameOf(role)] = m_service->book.addToken(nameOf(role), role);
        }
        for (const QString& path : m_paths.keys()) {
            for (const QString& method : m_paths.value(path).toObject().keys()) {
                const QJsonValue operation = m_paths.value(path)[method];
                const auto status = [&](const QString& token) {
                    const QByteArray target = path.toLatin1().replace("{flow}", "orders").replace("{secret}", "x");
                    return m_service->ask(token, method.toUpper().toLatin1(), target, "{}").status;
                };
                QVERIFY2(QList({200, 400}).contains(status(m_service->admin)), qPrintable(path));
                if (operation["security"].isArray()) {
                    QVERIFY2(path == u"/healthz" || path.startsWith("/v1/hooks/"), qPrintable(path));
                    continue;
                }
                QCOMPARE(status({}), 401);
                for (const auto& [role, token] : tokens) {
                    QVERIFY2(operation["x-roles"].toArray().contains(role) == (status(token) != 403),
                             qPrintable(path + u' ' + role));
                }
            }
        }
    }

    void repliesHoldOnlyWhatIsDocumented() {
        TestLedger& book = m_service->book;
        book.attempt("failed", {.result = ReportResult::NotDone, .error = "No."}, {.batch = "b1"});
        book.attempt("done", {.result = ReportResult::Done, .data = json("{}")});
        book.decide(Action::Handled, "done");
        const QByteArray claim = "{'flow':'orders','key':'a','run_id':1,'amount':1.5,'currency':'EUR','payload':";
        checkReply("/v1/claims", claim + "1}");
        checkReply("/v1/claims", claim + "1}");
        checkReply("/v1/claims", claim + "2}");
        checkReply("/v1/n8n/errors", "{'execution':{'id':'1'}}");
        checkReply("/v1/filter", "{'flow':'orders','items':[1,1]}");
        checkReply("/v1/exists", "{'flow':'orders','keys':['a','z']}");
        checkReply("/v1/receipts", "{'flow':'orders','batch':'b1','items':['r']}");
        checkReply("/v1/decisions",
                   "{'decision_id':'d','action':'hold','flow':'orders','key':'h','version':0,'note':'n'}");
        checkReply("/v1/bulks", "{'action':'dismiss','q':'state:failed'}");
        checkReply("/v1/flows/settings", "{'name':'orders','settings':{'lease':'1m'}}");
        for (const char* path : {"item?flow=orders&key=a", "item/near?flow=orders&key=A", "items", "items/count",
                                 "items/causes", "incidents", "decisions", "batches", "summary", "outcomes", "changes",
                                 "bulks", "flows", "tokens", "whoami"}) {
            checkReply(QByteArray("/v1/") + path);
        }
    }

    void metricsCountItemsInPrometheusForm() {
        m_service->book.claim("a");
        m_service->book.advance(6min);
        HttpReply reply = m_service->get("/metrics");
        QVERIFY(reply.headers["content-type"].startsWith("text/plain; version=0.0.4"));
        QVERIFY(reply.body.contains("\noncebook_items{flow=\"orders\",state=\"processing\"} 1\n"));
        QVERIFY(reply.body.contains("\noncebook_queue_items{flow=\"orders\",queue=\"stuck\"} 1\n"));
        const QRegularExpression form(R"(^(# (HELP|TYPE) \w+ .+|oncebook_\w+(\{(\w+="[\w-]+",?)+\})? \d+)$)");
        for (const QByteArray& line : reply.body.chopped(1).split('\n')) {
            QVERIFY2(form.match(QString::fromUtf8(line)).hasMatch(), line.constData());
        }
    }
};

ONCEBOOK_SUITE(OpenApiTest);

} // namespace oncebook::test

#include "openapi_test.moc"
