#include "core/call_template.h"
#include "core/filter.h"
#include "core/key_rule.h"
#include "core/payload_fields.h"
#include "exchange/cell_values.h"
#include "fuzz.h"
#include "ledger/requests/item_lists.h"
#include "service/http_message.h"
#include "support/test_ledger.h"

#include <QUrl>

namespace oncebook::test {

class FuzzTextTest : public QObject {
    Q_OBJECT

    static QByteArrayList filterSamples() {
        return {"state:failed,stuck flow:orders age:>2h -batch:test* \"no stock\"",
                "key:\"a \\\"b\"*,c payload.lines[0].sku:A-1 -payload.to.city:서울",
                "created:2027-01-02T09:30..2027-02 updated:<=yesterday age:1d..7d",
                "amount:10.5..20 -amount:>=100 currency:USD",
                "bulk:12/failed lookup:absent cause:\"no # left\" holder:*",
                "SO-48 주문 run:7 external_id:PO-1"};
    }

    static QByteArray quoted(QByteArray text) { return text.replace('\'', '"'); }

    /// What a form has read, it must write as JSON.
    template <class Form>
    static void fuzzForm(const QByteArray& sample) {
        fuzz({quoted(sample)}, [](const QByteArray& input) {
            const QByteArray written = toJson(fromJson<Form>(input));
            insist(problemOf([&] { return JsonDocument(written); }) == u"none", "what it writes is not JSON");
        });
    }

private slots:
    void filters() {
        fuzz(
            filterSamples(),
            [](const QByteArray& input) {
                const QString text = QString::fromUtf8(input);
                try {
                    parseFilter(text, parseInstant("2027-01-02T09:00:00Z"), zoneNamed("Asia/Seoul"));
                } catch (const FilterMistake& mistake) {
                    insist(mistake.start() >= 0 && mistake.start() + mistake.length() <= text.size(),
                           "it points outside");
                    throw;
                }
            },
            2);
    }

    void filtersAsSearches() {
        TestLedger book;
        book.attempt("SO-4821", {.result = ReportResult::NotDone, .error = "no stock"},
                     {.payload = json(quoted("{'lines':[{'sku':'A-1'}]}")), .money = {Amount::parse("12.5"), "USD"}});
        book.tick();
        fuzz(filterSamples(), [&](const QByteArray& input) { book.keys(QString::fromUtf8(input)); }, 5);
    }

    void keys() {
        fuzz({"\"SO-4821 e\\u0301\"", quoted("['a|b', 7, 'c\\\\']"), "12345678901234567890"},
             [](const QByteArray& input) {
                 const Key key = fromJson<Key>(input);
                 insist(problemOf([&] { return Key::parse(key.text()); }) == u"none", "a kept key is refused as text");
                 insist(Key::parse(key.text()) == key, "a kept key changes");
             });
    }

    void keyRules() {
        const Message message{
            .headers = {{"x-shop", "7"}}, .query = {{"n", "1"}}, .body = quoted("{'order':{'id':5},'l':[1]}")};
        fuzz({"header:X-Shop,body:order.id", "query:n,body:l[0]"}, [&](const QByteArray& input) {
            keyByRule(parseKeyRule(QString::fromUtf8(input)), message, message.payload());
        });
    }

    void durations() {
        fuzz({"1d2h30m", "45s", "500ms", "1h 5m"}, [](const QByteArray& input) {
            const Duration duration = parseDuration(QString::fromUtf8(input));
            insist(duration >= 0s, "it is negative");
            const QString written = formatDuration(duration);
            insist(problemOf([&] { return parseDuration(written); }) == u"none" && parseDuration(written) == duration,
                   "it does not read back");
        });
    }

    void templates() {
        const TemplateValues values{.ofItem = [](const QString&) { return "x@elsewhere.invalid/?#\r\n"; },
                                    .ofSecret = [](SecretSource, const QString&) { return "s"; }};
        fuzz({"https://a.invalid:8/{key}/x?id={payload.a.b}&t=${env:NAME}", "http://a.invalid/${file:/a/b}/{flow}"},
             [&](const QByteArray& input) {
                 const QString url = fillUrl(checkedUrlTemplate(QString::fromUtf8(input)), values);
                 insist(!QUrl(url).host().contains("elsewhere.invalid"), "a value chose the host");
             });
        fuzz({"Bearer ${env:NAME}", "${file:/a/b}", "id={key}; {payload.a}"}, [&](const QByteArray& input) {
            const QString text = fillText(checkedTextTemplate(QString::fromUtf8(input)), values);
            insist(!text.contains(u'\n'), "it starts another header");
        });
    }

    void flowSettings() {
        const SettingValues sound{{"target.mode", "direct"},
                                  {"target.url", "https://a.invalid/{key}"},
                                  {"lookup.url", "https://a.invalid/?id={key}"},
                                  {"time_zone", "UTC"},
                                  {"compare", "a"}};
        const Policy policy = withSettings({}, sound);
        QByteArrayList samples{"30s",
                               "1m,5m,1h",
                               "400,422",
                               "a.b,c[0]",
                               "Asia/Seoul",
                               "body:id,header:X-Id",
                               "status=paid",
                               "https://a.invalid/{run}",
                               "X-Key: ${env:NAME}",
                               "${env:NAME}",
                               "7"};
        for (const Setting& setting : allSettings()) {
            samples << setting.read(policy).toUtf8() << setting.choices.value(1).toUtf8();
        }
        samples.removeAll("");
        fuzz(
            samples,
            [&](const QByteArray& input) {
                for (const Setting& setting : allSettings()) {
                    SettingValues stored;
                    if (problemOf([&] {
                            return stored =
                                       settingsOf(withSettings(policy, {{setting.name, QString::fromUtf8(input)}}));
                        })
                        == u"none") {
                        // A flow is kept as this text, so one that did not read back would be unusable.
                        insist(problemOf([&] { return withSettings({}, stored); }) == u"none"
                                   && settingsOf(withSettings({}, stored)) == stored,
                               qPrintable(setting.name + " does not read back"));
                    }
                }
            },
            20);
    }

    void payloads() {
        fuzz({quoted("{'a':[1.10,-2e3,{'b':null}],'c\\u00e9':'x\\n','d':true}"), "[[],{},0.5E-1]"},
             [](const QByteArray& input) {
                 const JsonText payload = JsonText::parse(input);
                 const JsonDocument document(input);
                 for (const QString& path : fieldPaths(document.root())) {
                     fieldValues(document.root(), path);
                 }
                 insist(!differs(payload, json(prettyJson(payload).toUtf8()), {}), "indenting changes it");
             });
    }

    void jsonForms() {
        fuzzForm<ClaimKey>(
            "{'flow':'f','key':['a',1],'payload':{'n':1},'amount':'1.50','currency':'USD','lease_seconds':30}");
        fuzzForm<ReportAttempts>("{'reports':[{'ticket':'t1-0-abc','result':'done','data':[1],'retryable':false}]}");
        fuzzForm<AnnounceItems>("{'flow':'f','batch':'b','items':['a',7,{'key':'b','amount':2.5}]}");
        fuzzForm<Decide>("{'decision_id':'1','action':'hold','flow':'f','key':'a','version':3,'note':'n'}");
    }

    void queryStrings() {
        TestLedger book;
        book.announce("night", {"a", "b", "c"});
        const QByteArray cursor = book.call(ListItems{.limit = 1}).nextCursor.toUtf8().toPercentEncoding();
        fuzz(
            {"q=state%3Afailed+%EC%A3%BC&zone=Asia/Seoul&sort=key&descending=false", "limit=2&cursor=" + cursor,
             "fields=a.b&limit=10"},
            [&](const QByteArray& input) { book.call(fromJson<ListItems>(parseQuery(input))); }, 2);
    }

    void amountsInCells() {
        fuzz({"1,234.50", "1 234,50", "(12.00)", "-7", "$1'000", "1.23E+5"}, [](const QByteArray& input) {
            const QString cell = QString::fromUtf8(input);
            const Amount amount = amountIn(cell, decimalMarkShownBy(cell, "USD"));
            insist(problemOf([&] { return Amount::parse(amount.text()); }) == u"none", "it is not an amount");
            intactId(cell);
        });
    }

    void timesInCells() {
        fuzz({"2027-01-02T09:30:00.123+09:00", "31.12.2026 23:59", "1/2/27 9:05 PM", "46381.75",
              "2027. 1. 2. 오후 3:04", "1798880400", "20270102"},
             [](const QByteArray& input) {
                 const QString cell = QString::fromUtf8(input);
                 const TimeStyle style{.order = dateOrderShownBy(cell).value_or(DateOrder::DayFirst),
                                       .zone = QTimeZone::utc()};
                 const Instant time = timeIn(cell, style);
                 const QString written = formatInstant(time);
                 insist(problemOf([&] { return parseInstant(written); }) == u"none" && parseInstant(written) == time,
                        "it cannot be exported");
                 dateIn(cell, style);
             });
    }
};

ONCEBOOK_SUITE(FuzzTextTest);

} // namespace oncebook::test

#include "fuzz_text_test.moc"
