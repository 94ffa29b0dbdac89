#include "core/limits.h"
#include "core/money.h"
#include "core/payload_diff.h"
#include "core/payload_fields.h"
#include "support/checks.h"

namespace oncebook::test {

class JsonTest : public QObject {
    Q_OBJECT

private slots:
    void rowsOfAListKeepTheirOwnNames() {
        const JsonDocument rows(R"([{"é":1,"b":2},{"é":3,"c":4},{"Ã©":5},["x"],{"":6},{"é":7,"c":8,"d":9}])");
        QStringList names;
        for (const Json& row : rows.root().children) {
            std::ranges::transform(row.children, std::back_inserter(names), &Json::name);
        }
        QCOMPARE(names, QStringList({"é", "b", "é", "c", "Ã©", "", "", "é", "c", "d"}));
        QVERIFY_THROWS_EXCEPTION(Failure, JsonDocument(R"([{"a":1,"b":2},{"a":1,"a":2}])"));
        QVERIFY_THROWS_EXCEPTION(Failure, JsonDocument(R"([{"a":1},{"a":1,"a":2}])"));
        QVERIFY_THROWS_EXCEPTION(Failure, JsonDocument(R"([[1,2],{"":1,"":2}])"));
    }

    void brokenInput_data() {
        QTest::addColumn<QByteArray>("text");
        for (const char* text : {"",
                                 " ",
                                 "{",
                                 "[1",
                                 "[[1]",
                                 "1]",
                                 "]",
                                 "][",
                                 "1],[2",
                                 "1,2",
                                 "{} {}",
                                 "[1,]",
                                 "[,1]",
                                 "[1 2]",
                                 "[1}",
                                 "{\"a\":1]",
                                 "{\"a\":1,}",
                                 "{\"a\"}",
                                 "{\"a\":}",
                                 "{a:1}",
                                 "'a'",
                                 "\"a",
                                 "\"\\x\"",
                                 "\"\\ud800\"",
                                 "\"\xff\"",
                                 "\"a\nb\"",
                                 "tru",
                                 "nulll",
                                 "NaN",
                                 "01",
                                 "1.",
                                 "+1",
                                 "-",
                                 "1e",
                                 "{\"a\":1,\"\\u0061\":2}",
                                 "[{\"a\":1,\"a\":1}]"}) {
            QTest::newRow(QByteArray(text).toPercentEncoding("{}[]\":, ").prepend('<').constData()) << QByteArray(text);
        }
    }
    void brokenInput() {
        QFETCH(const QByteArray, text);
        QCOMPARE(problemOf([&] { return JsonText::parse(text); }), "bad_request");
    }

    void withinLimits() {
        const auto nested = [](int depth) {
            return problemOf([depth] { return JsonText::parse(QByteArray(depth, '[') + QByteArray(depth, ']')); });
        };
        QCOMPARE(nested(limits::jsonDepth), "none");
        QCOMPARE(nested(limits::jsonDepth + 1), "bad_request");
        QCOMPARE(nested(100'000), "bad_request");
        const auto sized = [](qsizetype size) {
            return problemOf([size] { return JsonText::parse('"' + QByteArray(size - 2, 'x') + '"'); });
        };
        QCOMPARE(sized(limits::payloadBytes), "none");
        QCOMPARE(sized(limits::payloadBytes + 1), "too_large");
    }

    void keepsBytesAndDigits() {
        const QByteArray text = "{ \"z\": 12345678901234567891, \"a\" : [ 1.10, \"]}\", {} ] }";
        QCOMPARE(JsonText::parse(" " + text + "\n").bytes(), text);
        QCOMPARE(jsonAt(text, "z"), "12345678901234567891");
        QVERIFY(prettyJson(json(text)).contains("12345678901234567891,\n  \"a\": [\n    1.10"));
        QVERIFY(JsonText::parse("null").isEmpty());
    }

    void writtenTextReadsBack() {
        const QString text = QString("x'\"y\\ \n\t주문 😀") + QChar(1);
        QCOMPARE(fromJson<QString>(toJson(text)), text);
    }

    void formsNameTheirMistakes() {
        QVERIFY(complaintOf([] { return fromJson<Money>("{\"amuont\":1}"); }).contains("amuont"));
        QVERIFY(complaintOf([] {
                    return fromJson<std::vector<Money>>("[{},{\"currency\":[]}]");
                }).startsWith("[1]: currency:"));
    }

    void comparison_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("compare");
        QTest::addColumn<QString>("ignore");
        QTest::addColumn<QString>("paths");
        // Single quotes stand for double ones.
        const auto row = [](const char* name, const char* before, const char* after, const char* paths,
                            const char* compare = "", const char* ignore = "") {
            QTest::newRow(name) << QString(before).replace('\'', '"') << QString(after).replace('\'', '"')
                                << QString(compare) << QString(ignore) << QString(paths);
        };
        row("order and space", "{'a':1,'b':[2]}", "{ 'b': [ 2 ], 'a': 1 }", "");
        row("escapes", "{'a':'\\u0041'}", "{'a':'A'}", "");
        row("exact value", "[1.10,100,0,0.5]", "[1.1,1e2,-0.0,5E-1]", "");
        row("twentieth digit", "{'n':12345678901234567890}", "{'n':12345678901234567891}", "n");
        row("far decimal", "[0.1,1,10]", "[0.10000000000000000001,-1,1]", "[0] [1] [2]");
        row("types", "{'a':1,'b':[],'c':null}", "{'a':'1','b':{}}", "a b c");
        row("array order", "{'a':[1,2]}", "{'a':[2,1,3]}", "a[0] a[1] a[2]");
        row("ignored", "{'at':1,'atom':1}", "{'at':2,'atom':2}", "atom", "", "at");
        row("ignored in each", "{'l':[{'at':1,'n':1}]}", "{'l':[{'at':2,'n':2}]}", "l[0].n", "", "l.at");
        row("compared", "{'a':{'x':1,'y':1},'b':1}", "{'a':{'x':2,'y':2},'b':2}", "a.x", "a.x");
        row("compared field goes", "{'a':{'x':1}}", "{'a':5}", "a.x", "a.x");
    }
    void comparison() {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QFETCH(const QString, compare);
        QFETCH(const QString, ignore);
        QStringList paths;
        for (const FieldDifference& each :
             differences(json(before.toUtf8()), json(after.toUtf8()),
                         {compare.split(u',', Qt::SkipEmptyParts), ignore.split(u',', Qt::SkipEmptyParts)})) {
            paths << each.path;
        }
        QTEST(paths.join(u' '), "paths");
    }

    void fieldsByPath() {
        const QByteArray payload = "{\"l\":[{\"sku\":\"A\"},{\"sku\":\"B\"}],\"a.b\":true}";
        QCOMPARE(jsonAt(payload, "l.sku"), "A,B");
        QCOMPARE(jsonAt(payload, "l[1].sku"), "B");
        QCOMPARE(jsonAt(payload, "l[2].sku"), "");
        QCOMPARE(fieldPaths(JsonDocument(payload).root()), QStringList({"l.sku", "a.b"}));
    }
};

ONCEBOOK_SUITE(JsonTest);

} // namespace oncebook::test

#include "json_test.moc"
