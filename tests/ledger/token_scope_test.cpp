#include "ledger/public_requests.h"
#include "support/test_ledger.h"

namespace oncebook::test {

class TokenScopeTest : public QObject {
    Q_OBJECT

    /// One of everything, with `word` wherever text can be.
    static void fill(TestLedger& book, const QString& flow, const QString& key, const QString& word) {
        book.flow = flow;
        const QByteArray payload = "{\"order_id\":\"" + word.toLatin1() + "-17\"}";
        const Work work{.payload = json(payload), .run = "run", .batch = key};
        book.attempt(key, {.result = ReportResult::Done, .data = json(payload)}, work);
        book.claim(key, {.payload = json("{\"" + word.toLatin1() + "\":2}")});
        book.decide(Action::Handled, key);
        book.attempt("shared", {.result = ReportResult::Unknown, .error = word}, work);
        book.call(RaiseAlert{.subject = key, .text = word, .flow = flow});
        book.call(StartBulk{.id = book.call(PreviewBulk{.action = Action::Note, .filter = {"flow:" + flow}}).id,
                            .note = key});
        book.tick();
    }

    /// Odd numbers fill only what is required.
    template <class Request>
    static Request filledIn(const QString& flow, const QString& key, int id) {
        const QByteArray number = QByteArray::number(id);
        const std::map<QString, QByteArray> values{
            {"flow", toJson(flow)}, {"name", toJson(flow)},      {"key", toJson(key)}, {"id", number},
            {"alert", number},      {"ids", '[' + number + ']'}, {"content", "true"},  {"fields", "[\"order_id\"]"}};
        Request request;
        Request::form(request, [&](const char* name, auto& member, Presence presence = Presence::Optional) {
            if ((presence == Presence::Required || id % 2 == 0) && values.contains(name)) {
                form::read(JsonDocument(values.at(name)).root(), member);
            }
        });
        return request;
    }

    /// Every read, with each of a few inputs that between them fit all, as text.
    static QByteArray everythingReadBy(TestLedger& book, const Caller& caller, const QString& flow,
                                       const QString& key) {
        QByteArray seen;
        forEachPublicRequest([&]<class Request>(std::type_identity<Request>, const char*, const QList<int>& = {}) {
            if constexpr (Request::route.effect == Effect::Reads
                          && Request::route.permission != Permission::Administer) {
                for (int id = 1; id <= 8; ++id) {
                    const auto request = filledIn<Request>(flow, key, id);
                    const QString complaint = complaintOf([&] { return seen += toJson(book.call(request, caller)); });
                    seen += complaint.toUtf8();
                }
            }
        });
        return seen;
    }

private slots:
    void aLimitedTokenLearnsNothingOfOtherFlows() {
        TestLedger book;
        book.addFlow("hushflow");
        book.call(AddChannel{"here", {{"kind", "desktop"}}});
        fill(book, "hushflow", "hushkey", "hush");
        fill(book, "orders", "SO-1", "plain");
        const Bearer limited{book.call(AddToken{"manager-a", Role::Manager, {"ORDERS"}}).secret};
        QVERIFY(
            everythingReadBy(book, Bearer{book.addToken("all", Role::Manager)}, "orders", "shared").contains("hush"));
        const QByteArray own = everythingReadBy(book, limited, "orders", "shared");
        QVERIFY(own.contains("plain"));
        QVERIFY2(!own.contains("hush"), own.mid(own.indexOf("hush") - 200, 400).constData());
        QVERIFY(!everythingReadBy(book, limited, "hushflow", "hushkey").contains("hush"));

        book.flow = "hushflow";
        QCOMPARE(problemOf([&] { return book.decide(Action::Hold, "shared", limited); }), "forbidden");
        QCOMPARE(book.call(PreviewBulk{.action = Action::Note, .filter = {"key:shared"}}, limited).count, 1);
    }

    void aLimitedAutomationStaysInItsFlows() {
        TestLedger book;
        book.addFlow("payouts");
        const Bearer limited{book.call(AddToken{"n8n", Role::Automation, {"payouts"}}).secret};
        const Ticket other = *book.claim("a").ticket;
        QVERIFY(book.call(ClaimKey{.flow = "payouts", .key = Key::parse("a")}, limited).proceed);
        QCOMPARE(problemOf([&] { return book.call(ClaimKey{.flow = "orders", .key = Key::parse("b")}, limited); }),
                 "forbidden");
        QCOMPARE(problemOf([&] { return book.call(ReportAttempt{other, {ReportResult::Done}}, limited); }),
                 "forbidden");
        QCOMPARE(problemOf([&] { return book.call(AddToken{"x", Role::Admin, {"payouts"}}); }), "bad_request");
        QCOMPARE(problemOf([&] { return book.call(AddToken{"x", Role::Viewer, {"typo"}}); }), "unknown_flow");
    }

    void aViewerSeesNoContentThroughAnyRead() {
        TestLedger book;
        fill(book, "orders", "SO-1", "hush");
        QVERIFY(everythingReadBy(book, actor("o"), "orders", "SO-1").contains("hush"));
        for (const char* key : {"SO-1", "shared"}) {
            const QByteArray seen = everythingReadBy(book, actor("v", Role::Viewer), "orders", key);
            QVERIFY2(!seen.contains("hush"), seen.mid(seen.indexOf("hush") - 200, 400).constData());
        }
        QCOMPARE(book.keys("hush", actor("v", Role::Viewer)), QStringList());
    }

    void aTokenExpires() {
        TestLedger book;
        const Bearer token{book.call(AddToken{.name = "contractor", .role = Role::Viewer, .expiresIn = "7d"}).secret};
        book.advance((7 * 24h) - 1ms);
        QCOMPARE(book.call(WhoAmI{}, token).name, "contractor");
        book.advance(1ms);
        QVERIFY(complaintOf([&] { return book.call(WhoAmI{}, token); }).contains("expired"));
    }
};

ONCEBOOK_SUITE(TokenScopeTest);

} // namespace oncebook::test

#include "token_scope_test.moc"
