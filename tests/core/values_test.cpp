#include "core/error_cause.h"
#include "core/flow_settings.h"
#include "core/money.h"
#include "core/send_rules.h"
#include "support/checks.h"

namespace oncebook::test {

class ValuesTest : public QObject {
    Q_OBJECT

    static SettingValues settingsIn(const QString& text) {
        SettingValues settings;
        for (const QString& pair : text.split(u' ')) {
            settings[pair.section(u'=', 0, 0)] = pair.section(u'=', 1);
        }
        return settings;
    }

private slots:
    void amountsAreExact() {
        const auto sum = [](const char* a, const char* b) { return (Amount::parse(a) + Amount::parse(b)).text(); };
        QCOMPARE(sum("0.1", "0.20"), "0.30");
        QCOMPARE(sum("-1", "0.95"), "-0.05");
        QCOMPARE(sum("999999999999999999.99", "0.01"), "1000000000000000000.00");
        QCOMPARE(Amount::parse("1.50").compare(Amount::parse("1.5")), 0);
        QVERIFY(Amount::parse("9").compare(Amount::parse("10")) < 0);
        for (const char* text : {"1,000", "1e3", "$5", ".5", "1234567890123456789"}) {
            QCOMPARE(problemOf([text] { return Amount::parse(text); }), "bad_request");
        }
    }

    void currenciesAreNeverMixed() {
        std::vector<Money> totals;
        for (const char* currency : {"usd", "KRW", "USD"}) {
            addTo(totals, Money{Amount::parse("2"), currency}.checked());
        }
        QCOMPARE(toJson(totals), "[{\"amount\":\"4\",\"currency\":\"USD\"},{\"amount\":\"2\",\"currency\":\"KRW\"}]");
    }

    void settingsReadBack() {
        const Policy policy = withSettings(
            {}, settingsIn(
                    "lease=90s compare=a,b.c on_change=new_revision period=week time_zone=Asia/Seoul "
                    "repeat_safe_for=always target.mode=direct target.command=[\"a\",\"'\"] target.not_done_on=6,7"));
        QVERIFY(withSettings({}, settingsOf(policy)) == policy);
        QCOMPARE(settingsOf(policy).at("lease"), "1m30s");
        QCOMPARE(settingsOf(withSettings(policy, {{"lease", ""}})).at("lease"), "5m");
        QCOMPARE(std::ssize(changesBetween({}, policy)), 9);
    }

    void badSettings_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("named");
        const std::map<QString, QString> rows{
            {"leese=5m", "leese"},
            {"lease=30", "lease"},
            {"lease=0s", "lease"},
            {"lease=2d", "attempt_time_limit"},
            {"max_attempts=0", "max_attempts"},
            {"on_change=new_revision", "compare"},
            {"period=day", "time_zone"},
            {"time_zone=Mars/Base", "time_zone"},
            {"target.command=x", "target.mode"},
            {"target.url=file:///x", "target.url"},
            {"target.url=https://a:b@shop.example", "password"},
            {"run_url=https://shop.example", "{run}"},
            {"target.mode=direct target.url=https://shop.example target.command=x", "not both"},
            {"target.mode=direct target.url=https://shop.example target.not_done_on=200", "not_done_on"},
        };
        for (const auto& [settings, named] : rows) {
            QTest::newRow(qPrintable(settings)) << settings << named;
        }
    }
    void badSettings() {
        QFETCH(const QString, settings);
        QFETCH(const QString, named);
        QVERIFY(complaintOf([&] { return withSettings({}, settingsIn(settings)); }).contains(named));
    }

    void causesFoldIdsButNotStatuses() {
        QCOMPARE(errorCause("HTTP 409: order SO-4801 refused for a@shop.example"),
                 errorCause("HTTP 409: order SO-77 refused for b@shop.example"));
        QCOMPARE(errorCause("run 6f6e6365-626f failed\nat 2027-01-02T09:00:00Z"), "run # failed at #");
        QVERIFY(errorCause("HTTP 409: no") != errorCause("HTTP 500: no"));
    }

    void targetReplies() {
        const auto result = [](Answer answer, int code) {
            return reportFor({.answer = answer, .code = code}, {7, 422}).result;
        };
        QCOMPARE(result(Answer::Status, 201), ReportResult::Done);
        QCOMPARE(result(Answer::ExitCode, 0), ReportResult::Done);
        QCOMPARE(result(Answer::Status, 202), ReportResult::Accepted);
        QCOMPARE(result(Answer::NeverReached, 0), ReportResult::NotDone);
        QCOMPARE(result(Answer::Status, 422), ReportResult::NotDone);
        QCOMPARE(result(Answer::ExitCode, 7), ReportResult::NotDone);
        for (const int status : {302, 400, 429, 500, 503}) {
            QCOMPARE(result(Answer::Status, status), ReportResult::Unknown);
        }
        QCOMPARE(result(Answer::ExitCode, 200), ReportResult::Unknown);
        QCOMPARE(result(Answer::Broken, 7), ReportResult::Unknown);
        QCOMPARE(result(Answer::TimedOut, 200), ReportResult::Unknown);
    }
};

ONCEBOOK_SUITE(ValuesTest);

} // namespace oncebook::test

#include "values_test.moc"
