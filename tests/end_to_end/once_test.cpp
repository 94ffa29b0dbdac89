#include "core/filter_syntax.h"
#include "support/http_client.h"
#include "support/program.h"
#include "support/test_ledger.h"
#include "support/test_target.h"

#include <QUrl>
#include <list>

namespace oncebook::test {

class OnceTest : public QObject {
    Q_OBJECT

private slots:
    void threeOrdersAndALostReply() {
        TestLedger book({}, Time::Real);
        TestTarget supplier;
        supplier.script({{}, {Conduct::Close}});
        const auto script = [&] {
            QStringList codes;
            for (const char* key : {"SO-1", "SO-2", "SO-3"}) {
                codes << QString::number(runProgram(book.path(), {"run", "orders", key, "--", "curl", "-qfsS",
                                                                  "--noproxy", "*", "-d", key, supplier.url()})
                                             .code);
            }
            return codes.join(u' ');
        };
        QCOMPARE(script(), "0 12 0");
        QCOMPARE(script(), "0 12 0");
        QCOMPARE(book.keys("state:needs_review"), QStringList{"SO-2"});
        QCOMPARE(
            runProgram(book.path(), {"decide", "happened", "orders", "SO-2", "--note", "It is in their portal."}).code,
            0);
        QCOMPARE(script(), "0 0 0");
        QCOMPARE(supplier.count(), 3);
        QCOMPARE(supplier.count("SO-2"), 1);
    }

    void sixtyFourParallelClaimsGiveOneGrant() {
        TestLedger book({}, Time::Real);
        const QString token = book.addToken("automation-a", Role::Automation);
        const RunningService service(book.path());
        std::list<Program> programs;
        std::list<HttpClient> clients;
        for (int i = 0; i < 32; ++i) {
            programs.emplace_back(book.path(), QStringList{"claim", "orders", "SO-1"});
            clients.emplace_back(service.port(), token);
        }
        for (HttpClient& client : clients) {
            client.send(client.request("POST", "/v1/claims", "{\"flow\":\"orders\",\"key\":\"SO-1\"}"));
        }
        std::map<int, int> answers;
        for (HttpClient& client : clients) {
            ++answers[client.receive().status];
        }
        for (Program& program : programs) {
            ++answers[program.wait().code];
        }
        QCOMPARE(answers[201] + answers[0], 1);
        QCOMPARE(answers[409] + answers[11], 63);
        QCOMPARE(book.item("SO-1").duplicates, 63);
        QCOMPARE(std::ssize(book.detail("SO-1").history), 64);
    }

    void racingRerunsSendOnce() {
        const TestTarget target;
        TestLedger book(target.settings(), Time::Real);
        book.attempt("SO-1", {ReportResult::NotDone});
        const RunningService service(book.path());
        std::list<Program> programs;
        for (int i = 0; i < 8; ++i) {
            programs.emplace_back(book.path(), QStringList{"decide", "rerun", "orders", "SO-1", "--note", "Again."});
        }
        QCOMPARE(std::ranges::count_if(programs, [](Program& program) { return program.wait().code == 17; }), 7);
        QTRY_COMPARE(book.item("SO-1").state, State::Done);
        QCOMPARE(target.count(), 1);
    }

    void aMisbehavingTargetGetsItOnce() {
        for (const Reaction& reaction : std::vector<Reaction>{{Conduct::Close},
                                                              {Conduct::Reset},
                                                              {Conduct::BrokenHeaders},
                                                              {Conduct::Die},
                                                              {.status = 302},
                                                              {.status = 307}}) {
            TestTarget target;
            target.script({reaction});
            TestLedger book(target.settings(), Time::Real);
            book.attempt("SO-1", {ReportResult::NotDone}, {.payload = json("{}")});
            const QStringList rerun{"decide", "rerun", "orders", "SO-1", "--note", "Again."};
            QCOMPARE(runProgram(book.path(), rerun).code, 12);
            QCOMPARE(runProgram(book.path(), rerun).code, 17);
            QCOMPARE(runProgram(book.path(), {"tick"}).code, 0);
            QCOMPARE(book.item("SO-1").state, State::NeedsReview);
            QCOMPARE(target.count(), 1);
        }
    }

    void awkwardKeysAndLongNumbersStayExact() {
        const QStringList keys{"a/b", "a%2Fb", "x'\"y", "주문:4821",           "Заказ (1)",
                               "A",   "a",     "a+b",   "1970670598291982290", "1970670598291982291"};
        const QByteArray payload = "{\"n\": 12345678901234567891}";
        const TestTarget target;
        TestLedger book(target.settings(), Time::Real);
        const RunningService service(book.path());
        HttpClient client(service.port(), book.addToken("admin-b", Role::Admin));
        for (const QString& key : keys) {
            const QByteArray written = key.front().isDigit() ? key.toLatin1() : toJson(key);
            const HttpReply granted =
                client.post("/v1/claims", "{\"flow\":\"orders\",\"key\":" + written + ",\"payload\":" + payload + '}');
            QCOMPARE(granted.status, 201);
            QVERIFY(granted.body.contains("\"key\":" + toJson(key)));
            QCOMPARE(runProgram(book.path(), {"report", granted.at("ticket"), "not_done"}).code, 0);
            QCOMPARE(runProgram(book.path(), {"decide", "rerun", "orders", key, "--note", "Again."}).code, 0);
            QTRY_COMPARE(book.item(key).state, State::Done);
            QCOMPARE(target.count(key), 1);
            QCOMPARE(target.deliveries().back().body, payload);
            QVERIFY(client.get("/v1/item?flow=orders&key=" + QUrl::toPercentEncoding(key)).body.contains(payload));
            QCOMPARE(runProgram(book.path(), {"list", "--json", writeTerm(FilterField::Key, key)}).at("items.key"),
                     key);
            QCOMPARE(
                runProgram(book.path(), {"claim", "orders", key, "--payload", "{\"n\":12345678901234567892}"}).code,
                14);
        }
        QCOMPARE(book.keys(""), keys);
    }
};

ONCEBOOK_SUITE(OnceTest);

} // namespace oncebook::test

#include "once_test.moc"
