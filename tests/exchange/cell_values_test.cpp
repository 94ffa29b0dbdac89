#include "exchange/cell_values.h"
#include "support/checks.h"

namespace oncebook::test {

class CellValuesTest : public QObject {
    Q_OBJECT

private slots:
    void amountsAsPeopleWriteThem() {
        for (const char* cell :
             {"1234.50", "1,234.50", "1 234,50", "1.234,50", "$1,234.50", "1'234.50", "1234,50 руб."}) {
            QCOMPARE(amountIn(cell, {}).text(), "1234.50");
        }
        QCOMPARE(amountIn("(12.00)", {}).text(), "-12.00");
        QCOMPARE(amountIn("1,234", DecimalMark::Point).text(), "1234");
        QCOMPARE(amountIn("1,234", DecimalMark::Comma).text(), "1.234");
        QVERIFY(complaintOf([] { return amountIn("1,234", {}); }).contains("--decimal"));
        QVERIFY(
            complaintOf([] { return amountIn("1,5", DecimalMark::Point); }).contains("not written like the others"));
        QCOMPARE(problemOf([] { return amountIn("n/a", {}); }), "bad_request");
    }

    void timesAsPeopleWriteThem() {
        const TimeStyle seoul{.zone = QTimeZone("Asia/Seoul")};
        for (const char* cell :
             {"2026-12-25 18:00", "2026-12-25T09:00:00Z", "25.12.2026 18:00", "12/25/2026 6:00 PM",
              "2026. 12. 25. 오후 6:00", "Dec 25, 2026 18:00", "25 декабря 2026 18:00", "46381.75", "1798189200"}) {
            QCOMPARE(formatInstant(timeIn(cell, seoul)).left(16), "2026-12-25T09:00");
        }
        QVERIFY(complaintOf([&] { return timeIn("01/02/2027", seoul); }).contains("day first or month first"));
        QCOMPARE(dateIn("01/02/2027", {.order = DateOrder::DayFirst, .zone = seoul.zone}), QDate(2027, 2, 1));
        QCOMPARE(problemOf([&] { return timeIn("2027-02-30", seoul); }), "bad_request");
    }
};

ONCEBOOK_SUITE(CellValuesTest);

} // namespace oncebook::test

#include "cell_values_test.moc"
