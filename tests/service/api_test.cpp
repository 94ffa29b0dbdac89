#include "ledger/requests/summaries.h"
#include "ledger/requests/tokens.h"
#include "service/routes.h"
#include "test_service.h"

namespace oncebook::test {

class ApiTest : public QObject {
    Q_OBJECT

private slots:
    void everyRouteKnowsItsRoles() {
        const std::multimap<QString, QString> routesByRoles{
            {"automation admin", "POST claims,POST reports,POST heartbeats,POST claims/batch,POST reports/batch,POST "
                                 "receipts,POST filter,POST exists,POST n8n/errors"},
            {"viewer operator manager admin",
             "GET item,GET item/near,GET items,POST items/reread,GET items/count,GET decisions,GET incidents,GET "
             "batches,GET summary,GET outcomes,GET changes,GET bulk,GET bulks,GET flows,GET flows/keys,GET "
             "incident,POST incidents,GET incidents/report,GET alerts"},
            {"manager admin", "POST incidents/review"},
            {"operator manager admin",
             "POST decisions,GET items/causes,POST bulks,POST bulks/start,POST "
             "bulks/stop,POST flows/pause,POST lookups,POST flows/rejections/clear,POST incidents/pause,GET "
             "deliveries,GET deliveries/desktop,POST deliveries/desktop,POST alerts/acknowledge,POST alerts/silence"},
            {"admin", "POST flows,POST flows/settings,POST flows/revert,GET tokens,POST tokens,POST tokens/revoke"},
            {"admin",
             "GET channels,POST channels,POST channels/settings,POST channels/remove,POST channels/test,POST digests"},
            {"viewer operator manager admin", "GET items/scan"},
            {"operator manager admin", "POST decisions/batch"},
            {"manager admin", "POST imports,POST imports/preview,POST item/erase"},
            {"admin", "GET flows/clear,POST flows/clear,GET verify,POST backups,POST backups/piece"},
            {"automation operator manager admin", "POST alerts,POST deliveries/check"},
            {"automation viewer operator manager admin", "GET whoami"},
        };
        TestService service;
        // A backup that is staged and never fetched stays in the temporary folder.
        const auto restore = qScopeGuard([before = qgetenv("TMPDIR")] { qputenv("TMPDIR", before); });
        qputenv("TMPDIR", service.book.file({}).toLocal8Bit());
        std::map<Role, QString> tokens;
        for (const Role role : valuesOf<Role>()) {
            tokens[role] = service.book.addToken(nameOf(role), role);
        }
        size_t routes = 0;
        for (const auto& [roles, list] : routesByRoles) {
            for (const QString& route : list.split(u',')) {
                ++routes;
                const auto status = [&](const QString& token) {
                    HttpClient client(service.port(), token);
                    return client
                        .exchange(client.request(route.section(u' ', 0, 0).toLatin1(),
                                                 "/v1/" + route.section(u' ', 1).toLatin1(), "{}"))
                        .status;
                };
                QCOMPARE(status({}), 401);
                QCOMPARE(status("ob_wrong"), 401);
                for (const auto& [role, token] : tokens) {
                    const int got = status(token);
                    QVERIFY2(roles.contains(nameOf(role)) ? got == 200 || got == 400 : got == 403,
                             qPrintable(route + " as " + nameOf(role)));
                }
            }
        }
        QCOMPARE(routes, requestRoutes().size());
    }

    void onlyAGrantIs201() {
        TestService service;
        HttpClient client(service.port(), service.admin);
        const QByteArray claim = body("{'flow':'orders','key':['a',1],'payload':{'n':1},'amount':1.10,'run_id':71}");
        const HttpReply granted = client.post("/v1/claims", claim);
        QCOMPARE(granted.status, 201);
        QCOMPARE(granted.at("proceed"), "true");
        QCOMPARE(granted.at("item.amount"), "1.10");
        QCOMPARE(client.post("/v1/claims", claim).status, 409);
        QCOMPARE(client.post("/v1/claims", body("{'flow':'orders','key':'a|1','payload':{'n':2}}")).status, 422);

        const QByteArray ticket = "{'ticket':'" + granted.at("ticket").toLatin1() + "'";
        QCOMPARE(client.post("/v1/heartbeats", body(ticket + '}')).status, 200);
        service.book.advance(5min);
        QCOMPARE(client.get("/v1/items?q=state%3Astuck").at("items.stuck"), "true");
        const HttpReply reported =
            client.post("/v1/reports/batch", body("{'reports':[" + ticket + ",'result':'done','external_id':7},"
                                                  + ticket + ",'result':'not_done'}]}"));
        QCOMPARE(reported.at("results.outcome"), "applied,ignored");
        QCOMPARE(client.post("/v1/heartbeats", body(ticket + '}')).status, 409);

        const HttpReply item = client.get("/v1/item?flow=orders&key=a%7C1");
        QStringList facts;
        for (const char* name :
             {"flow", "key", "state", "stuck", "attempts", "duplicates", "external_id", "history[0].kind"}) {
            facts << item.at(name);
        }
        QCOMPARE(facts.join(u' '), "orders a|1 done false 1 2 7 granted");
    }

    void decisionsAndReceipts() {
        TestService service;
        HttpClient person(service.port(), service.book.addToken("operator-a", Role::Operator));
        const auto decide = [&person](const QByteArray& rest) {
            return person.post("/v1/decisions", body("{'flow':'orders','key':'a','note':'By phone.'," + rest + '}'));
        };
        QCOMPARE(decide("'decision_id':'1','action':'handled','version':0").at("outcome"), "applied");
        const HttpReply stale = decide("'decision_id':'2','action':'hold','version':0");
        QCOMPARE(stale.status, 409);
        QCOMPARE(stale.at("outcome"), "stale");
        QCOMPARE(stale.at("item.settled_by"), "operator-a");
        QCOMPARE(decide("'decision_id':'3','action':'reopen','version':1").status, 403);

        HttpClient client(service.port(), service.admin);
        QCOMPARE(
            client.post("/v1/receipts", body("{'flow':'orders','batch':'n','items':['a',2,{'key':'c','payload':1}]}"))
                .at("results.outcome"),
            "known,received,received");
        const HttpReply first = person.get("/v1/items?q=batch:n&limit=2");
        QCOMPARE(first.at("items.key"), "c,2");
        QCOMPARE(person.get("/v1/items?q=batch:n&cursor=" + first.at("next_cursor").toLatin1()).at("items.key"), "a");
    }

    void badInputIsAProblemAndChangesNothing() {
        const QByteArray claim = "{'flow':'orders','key':'a'";
        const QByteArray decision = "{'flow':'orders','key':'a','action':'handled'";
        const std::vector<std::tuple<QByteArray, QByteArray, int>> rows{
            {"POST claims", "", 400},
            {"POST claims", claim, 400},
            {"POST claims", "[]", 400},
            {"POST claims", "{'flow':'orders'}", 400},
            {"POST claims", "{'flow':'orders','key':'undefined'}", 400},
            {"POST claims", claim + ",'key':'b'}", 400},
            {"POST claims", claim + ",'requestid':'b'}", 400},
            {"POST claims", claim + ",'lease_seconds':-1}", 400},
            {"POST claims", claim + ",'lease_seconds':2147483647}", 400},
            {"POST claims", claim + ",'amount':'1,5'}", 400},
            {"POST claims", claim + ",'date':'today'}", 400},
            {"POST claims", claim + ",'source':'a\\nb'}", 400},
            {"POST claims", claim + ",'payload':" + QByteArray(65, '[') + QByteArray(65, ']') + '}', 400},
            {"POST claims", claim + ",'payload':'" + QByteArray(1'100'000, 'x') + "'}", 413},
            {"POST claims", "{'flow':'ordres','key':'a'}", 404},
            {"POST claims/batch", "{'claims':[" + claim + "},{'flow':'ordres','key':'b'}]}", 404},
            {"POST receipts", "{'flow':'orders','items':['a','']}", 400},
            {"POST reports", "{'ticket':'t1-0-x','result':'done'}", 404},
            {"POST reports", "{'ticket':'t1-0-x','result':'ok'}", 400},
            {"POST decisions", decision + ",'decision_id':'1','note':'x'}", 400},
            {"POST decisions", decision + ",'decision_id':'1','version':0,'note':' '}", 400},
            {"POST decisions", decision + ",'decision_id':'','version':0,'note':'x'}", 400},
            {"GET item?flow=orders&key=a", "", 404},
            {"GET item?flow=orders&key=%FF", "", 400},
            {"GET item?flow=orders&key=a&key=b", "", 400},
            {"GET items?q=stat:x", "", 400},
            {"GET items?limit=0", "", 400},
            {"GET items?cursor=x", "", 400},
            {"GET claims", "", 405},
            {"GET nothing", "", 404},
        };
        TestService service;
        const QString cursor = service.book.call(ReadChanges{}).cursor;
        for (const auto& [route, text, status] : rows) {
            HttpClient client(service.port(), service.admin);
            HttpReply reply =
                client.exchange(client.request(route.split(' ').first(), "/v1/" + route.split(' ').last(), body(text)));
            QVERIFY2(reply.status == status, QByteArray(route + text.left(100) + reply.body).constData());
            QCOMPARE(reply.headers["content-type"], "application/problem+json");
            QCOMPARE(reply.at("status").toInt(), status);
            QVERIFY(!reply.at("type").isEmpty() && !reply.at("title").isEmpty() && !reply.at("detail").isEmpty());
        }
        QVERIFY(!service.book.call(ReadChanges{cursor}).changed);
    }

    void revokingEndsAnOpenConnectionsRights() {
        TestService service;
        HttpClient client(service.port(), service.admin);
        QCOMPARE(client.get("/v1/items").status, 200);
        service.book.call(RevokeToken{"admin-b"});
        HttpReply refused = client.get("/v1/items");
        QCOMPARE(refused.status, 401);
        QCOMPARE(refused.headers["www-authenticate"], "Bearer");
    }

    void healthNeedsNoTokenButALedger() {
        const TestService service;
        HttpClient client(service.port());
        QCOMPARE(client.get("/healthz").status, 200);
        QVERIFY(QFile::remove(service.book.path()));
        const HttpReply sick = client.get("/healthz");
        QCOMPARE(sick.status, 503);
        QVERIFY(!sick.body.contains("ledger.db"));
    }
};

ONCEBOOK_SUITE(ApiTest);

} // namespace oncebook::test

#include "api_test.moc"
