#include "core/flow_settings.h"
#include "core/key.h"
#include "core/near_keys.h"
#include "core/period.h"
#include "support/checks.h"

namespace oncebook::test {

class KeyTest : public QObject {
    Q_OBJECT

    static Flow flowWith(const QString& period) {
        return {.name = "payouts", .policy = withSettings({}, {{"period", period}, {"time_zone", "Asia/Seoul"}})};
    }
    static QString dated(const QString& period, const QString& date) {
        return keyForClaim(flowWith(period), Key::parse("seller"), date, parseInstant("2027-01-02T15:00:00Z")).text();
    }

private slots:
    void spelling_data() {
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("kept");
        const std::vector<std::pair<QString, QString>> rows{
            {"\"  SO-1\\t\"", "SO-1"},
            {"\"e\\u0301\"", "é"},
            {"\"\\u110c\\u116e\"", "주"},
            {"\"a%2Fb\"", "a%2Fb"},
            {"12345678901234567890123", "12345678901234567890123"},
            {"[\"a\", 7]", "a|7"},
            {R"(["a|b", "c\\"])", R"(a\|b|c\\)"},
            {"\"nullable\"", "nullable"},
            {"\"Nancy-NaNa\"", "Nancy-NaNa"},
        };
        for (const auto& [given, kept] : rows) {
            QTest::newRow(qPrintable(given)) << given << kept;
        }
    }
    void spelling() {
        QFETCH(const QString, given);
        QTEST(fromJson<Key>(given.toUtf8()).text(), "kept");
    }

    void refused_data() {
        QTest::addColumn<QString>("given");
        for (const char* given : {"\"\"",
                                  "\"  \"",
                                  "[]",
                                  "[\"a\", \" \"]",
                                  "[\"a\", null]",
                                  "[[1]]",
                                  "{}",
                                  "true",
                                  "1.5",
                                  "1e3",
                                  "\"a\\nb\"",
                                  "\"a\\u0000\"",
                                  "\"a\\u200bb\"",
                                  "\"undefined\"",
                                  "\"null\"",
                                  "\"None\"",
                                  "\"NaN\"",
                                  "\"[object Object]\"",
                                  "\"{{ $json.id }}\"",
                                  "\"order-undefined\"",
                                  "[\"null\", 1]"}) {
            QTest::newRow(given) << QString(given);
        }
    }
    void refused() {
        QFETCH(const QString, given);
        QCOMPARE(problemOf([&] { return fromJson<Key>(given.toUtf8()); }), "bad_key");
    }

    void lengthCountsCharacters() {
        QCOMPARE(problemOf([] { return Key::parse(QString("😀").repeated(255)); }), "none");
        QCOMPARE(problemOf([] { return Key::parse(QString(256, u'x')); }), "bad_key");
        QCOMPARE(problemOf([] { return Key::fromParts({QString(128, u'x'), QString(127, u'x')}); }), "bad_key");
    }

    void periodBecomesTheLastPart() {
        QCOMPARE(dated("day", "2027-01-02"), "seller|2027-01-02");
        QCOMPARE(dated("month", "2027-01-31"), "seller|2027-01");
        QCOMPARE(dated("week", "2027-01-03"), dated("week", "2026-12-28"));
        QVERIFY(dated("week", "2027-01-03") != dated("week", "2027-01-04"));
    }

    void todayIsInTheFlowsZone() { QCOMPARE(dated("day", "today"), "seller|2027-01-03"); }

    void periodNeedsADate() {
        for (const char* date : {"", "2027-02-30", "02.01.2027", "2027-01-02T10:00", "tomorrow"}) {
            QCOMPARE(problemOf([date] { return dated("day", date); }), "bad_request");
        }
        QCOMPARE(problemOf([] { return dated("none", "today"); }), "bad_request");
    }

    void itemKeepsItsDate() {
        for (const char* period : {"day", "week", "month"}) {
            const Key whole = Key::parse(dated(period, "2027-01-02"));
            const DatedKey split = splitDate(flowWith(period), whole);
            QCOMPARE(split.key.text(), "seller");
            QCOMPARE(dated(period, split.date.toString(Qt::ISODate)), whole.text());
            QCOMPARE(keyForLookUp(flowWith(period), whole, {}, {}).text(), whole.text());
        }
    }

    void nearKeys() {
        for (const char* typed : {"so-4821", "SO4821", "4821", "SO-4812", "S0-4821", "SО-4821"}) {
            QVERIFY2(looksLike(typed, "SO-4821"), typed);
        }
        QVERIFY(!looksLike("SO-4822", "SO-4821"));
        QVERIFY(!looksLike("---", "SO-4821"));
    }
};

ONCEBOOK_SUITE(KeyTest);

} // namespace oncebook::test

#include "key_test.moc"
