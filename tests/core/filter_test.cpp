#include "core/filter.h"
#include "core/filter_syntax.h"
#include "support/checks.h"

namespace oncebook::test {

class FilterTest : public QObject {
    Q_OBJECT

    static Filter parse(const QString& text) {
        return parseFilter(text, parseInstant("2027-01-02T16:00:00Z"), zoneNamed("Asia/Seoul"));
    }

private slots:
    void terms() {
        const Filter filter = parse("-STATE:needs-review,stuck  key:\"a b\"*,c 주문:4821 payload.a.b:1");
        QCOMPARE(std::ssize(filter.terms), 4);
        QVERIFY(filter.terms[0].negated);
        QCOMPARE(std::get<Status>(filter.terms[0].values.at(0)), Status::NeedsReview);
        QCOMPARE(std::get<TextMatch>(filter.terms[1].values.at(0)).text, "a b");
        QVERIFY(std::get<TextMatch>(filter.terms[1].values.at(0)).isPrefix);
        QVERIFY(!std::get<TextMatch>(filter.terms[1].values.at(1)).isPrefix);
        QCOMPARE(filter.terms[2].field, FilterField::Text);
        QCOMPARE(filter.terms[3].payloadPath, "a.b");
    }

    void daysBeginInTheZone() {
        const auto range = std::get<TimeRange>(parse("created:today").terms.at(0).values.at(0));
        QCOMPARE(formatInstant(*range.from), "2027-01-02T15:00:00.000Z");
        QCOMPARE(formatInstant(*range.until), "2027-01-03T15:00:00.000Z");
    }

    void mistakesArePointedAt_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("marked");
        const std::map<QString, QString> rows{
            {"a stat:failed", "stat:"},
            {"state:failed,stuk x", "stuk"},
            {"x key:", "key:"},
            {"key:\"a b", "\"a b"},
            {"age:2h", "2h"},
            {"age:>2", ">2"},
            {"amount:>ten", ">ten"},
            {"amount:..", ".."},
            {"created:2027-02-30", "2027-02-30"},
            {"payload:x", "payload:"},
            {"bulk:x", "x"},
            {"key:\"a\"b", "\"b"},
        };
        for (const auto& [text, marked] : rows) {
            QTest::newRow(qPrintable(text)) << text << marked;
        }
    }
    void mistakesArePointedAt() {
        QFETCH(const QString, text);
        QString marked;
        try {
            parse(text);
        } catch (const FilterMistake& mistake) {
            marked = text.mid(mistake.start(), mistake.length());
        }
        QTEST(marked, "marked");
    }

    void tooManyTerms() {
        QCOMPARE(problemOf([] { return parse(QString("a ").repeated(51)); }), "bad_filter");
    }

    void replacingATermKeepsTheRest() {
        QCOMPARE(withTermReplaced("flow:a \"x y\" -flow:c", FilterField::Flow, "flow:b"), "\"x y\" -flow:c flow:b");
    }
};

ONCEBOOK_SUITE(FilterTest);

} // namespace oncebook::test

#include "filter_test.moc"
