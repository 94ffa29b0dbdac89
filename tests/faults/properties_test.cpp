#include "core/filter_syntax.h"
#include "dice.h"
#include "exchange/export.h"
#include "exchange/import.h"
#include "ledger/requests/item_lists.h"
#include "quick_folder.h"
#include "support/test_ledger.h"

#include <QJsonArray>
#include <QJsonObject>

namespace oncebook::test {

/// Those that need a ledger or a second opinion. The others are in tests/core.
class PropertiesTest : public QObject {
    Q_OBJECT

    struct Row {
        QString key;
        QString batch;
        int cents = 0;
        bool isDone = false;
    };
    struct Term {
        QString text;
        std::function<bool(const Row&)> holds;
    };

    static int cases(int cost = 1) { return std::max(1, countFrom("ONCEBOOK_CASES", 1000) / cost); }
    static QString decimal(int cents) { return QString::number(cents / 100.0, 'f', 2); }

    /// Of what means something to keys, filters, SQL patterns, CSV, XML and spreadsheets.
    QString awkwardText() {
        static const QStringList pieces =
            QString("a~A~b~0~7~ ~\"~'~\\~|~,~;~:~*~%~_~?~[~-~=~+~.~<~&~_x0041_~é~e\u0301~Я~주~\u110c\u116e~😀")
                .split(u'~');
        QString text;
        for (int left = 1 + m_dice.below(4); left > 0; --left) {
            text += m_dice.among(pieces);
        }
        return text.trimmed().isEmpty() ? awkwardText() : text;
    }

    /// From so few values that two are often equal.
    QJsonValue someValue(int depth) {
        if (depth == 0 || m_dice.oneIn(3)) {
            return m_dice.among<QJsonValue>({0, 10, "10", true, QJsonValue::Null});
        }
        QJsonArray array;
        QJsonObject object;
        for (int left = m_dice.below(3); left > 0; --left) {
            array << someValue(depth - 1);
            object[m_dice.among({"a", "b", "a.b", ""})] = array.last();
        }
        return m_dice.oneIn(2) ? QJsonValue(array) : QJsonValue(object);
    }

    /// One of the many ways to write it.
    QByteArray spelled(const QJsonValue& value) {
        QByteArrayList parts;
        if (value.isArray()) {
            for (const auto& element : value.toArray()) {
                parts << spelled(element);
            }
            return "[ " + parts.join(',') + ']';
        }
        if (value.isObject()) {
            for (const QString& name : value.toObject().keys()) {
                parts.insert(m_dice.below(parts.size() + 1), toJson(name) + ':' + spelled(value[name]));
            }
            return '{' + parts.join(",\n") + '}';
        }
        if (value.isDouble()) {
            return value == 0 ? m_dice.among({"0", "-0", "0.0e5"}) : m_dice.among({"10", "10.00", "1e1", "100E-1"});
        }
        if (value.isString()) {
            return m_dice.among({"\"10\"", "\"\\u00310\""});
        }
        return value.isNull() ? "null" : "true";
    }

    Term someTerm(const std::vector<Row>& rows) {
        const Row one = m_dice.among(rows);
        const Row other = m_dice.among(rows);
        const QString prefix = one.key.left(one.key.front().isHighSurrogate() ? 2 : 1);
        Term term = m_dice.among<Term>(
            {{writeTerm(FilterField::Key, {one.key, other.key}),
              [=](const Row& row) { return row.key == one.key || row.key == other.key; }},
             {"key:" + quotedForFilter(prefix) + u'*', [=](const Row& row) { return row.key.startsWith(prefix); }},
             {quotedForFilter(one.key),
              [=](const Row& row) {
                  return row.key.contains(one.key, Qt::CaseInsensitive)
                         || row.batch.contains(one.key, Qt::CaseInsensitive);
              }},
             {"batch:*", [](const Row& row) { return !row.batch.isEmpty(); }},
             {"batch:xy", [](const Row& row) { return row.batch == u"xy"; }},
             {"amount:>" + decimal(one.cents), [=](const Row& row) { return row.cents > one.cents; }},
             {"amount:<=" + decimal(one.cents), [=](const Row& row) { return row.cents <= one.cents; }},
             {"state:done", [](const Row& row) { return row.isDone; }}});
        if (m_dice.oneIn(2)) {
            return term;
        }
        return {u'-' + term.text, [holds = term.holds](const Row& row) { return !holds(row); }};
    }

    static QStringList contentOf(TestLedger& book) {
        QStringList lines;
        for (const QString& key : book.keys("")) {
            const ItemDetail detail = book.detail(key);
            const Item& item = detail.view.item;
            lines << QStringList{key,
                                 nameOf(item.state),
                                 item.externalId,
                                 item.money.amount.text(),
                                 item.money.currency,
                                 item.source,
                                 item.run,
                                 item.batch,
                                 item.error,
                                 formatInstant(item.createdAt),
                                 QString::number(item.attempts),
                                 QString::number(item.duplicates),
                                 detail.payload.bytes(),
                                 detail.view.data.bytes()}
                         .join(" ¦ ");
        }
        return lines;
    }

    Dice m_dice{0};

private slots:
    void initTestCase() { useQuickFolders(); }

    void init() { m_dice = Dice(firstSeed()); }

    void keysAreTheSameOnlyIfTheirPartsAre() {
        std::map<QString, QStringList> partsByKey;
        for (int left = cases() * 10; left > 0; --left) {
            QStringList parts;
            QStringList respelled;
            for (int count = 1 + m_dice.below(3); count > 0; --count) {
                parts << (m_dice.oneIn(4) ? awkwardText() : m_dice.among({"a", "|", "\\", "a|", "|a", "a\\", "\\|"}))
                             .trimmed()
                             .normalized(QString::NormalizationForm_C);
                respelled << " \t" + parts.last().normalized(QString::NormalizationForm_D) + u' ';
            }
            const QString key = Key::fromParts(parts).text();
            QCOMPARE(Key::fromParts(respelled).text(), key);
            QCOMPARE(partsByKey.try_emplace(key, parts).first->second, parts);
        }
    }

    void payloadsDifferExactlyWhenQtSaysSo() {
        int equal = 0;
        for (int left = cases() * 10; left > 0; --left) {
            const QJsonArray first{someValue(2)};
            const QJsonArray second = m_dice.oneIn(4) ? first : QJsonArray{someValue(2)};
            const JsonText before = json(spelled(first));
            const JsonText after = json(spelled(second));
            QVERIFY2(differs(before, after, {}) == (first != second), before.bytes() + " and " + after.bytes());
            equal += first == second ? 1 : 0;

            const JsonText one = json("{\"x\":" + before.bytes() + ",\"xy\":" + before.bytes() + '}');
            const JsonText other = json("{\"x\":" + after.bytes() + ",\"xy\":" + spelled(first) + '}');
            QVERIFY(!differs(one, other, {.ignore = {"x"}}) && !differs(one, other, {.compare = {"xy"}}));
            QCOMPARE(differs(one, other, {.ignore = {"xy"}}), first != second);
            QCOMPARE(differs(one, other, {.compare = {"x"}}), first != second);
        }
        QVERIFY(equal > 0);
    }

    void filtersFindWhatAPlainScanFinds() {
        TestLedger book;
        std::vector<Row> rows;
        while (rows.size() < 80) {
            const Row row{.key = Key::parse(awkwardText()).text(),
                          .batch = m_dice.among({"", "xy", "xyz"}),
                          .cents = m_dice.below(2400) - 400,
                          .isDone = m_dice.oneIn(2)};
            const ClaimResult claim =
                book.claim(row.key, {.money = {Amount::parse(decimal(row.cents)), "USD"}, .batch = row.batch});
            if (claim.ticket) {
                book.report(*claim.ticket, {row.isDone ? ReportResult::Done : ReportResult::Unknown});
                rows.push_back(row);
            }
            // So that some of the text is in the index, and some is not yet.
            if (rows.size() == 50) {
                book.tick();
            }
        }
        for (int left = cases(2); left > 0; --left) {
            const Term first = someTerm(rows);
            const Term second = someTerm(rows);
            QStringList expected;
            for (const Row& row : rows) {
                if (first.holds(row) && second.holds(row)) {
                    expected << row.key;
                }
            }
            const QString filter = first.text + u' ' + second.text;
            QVERIFY2(book.keys(filter) == expected, qPrintable(filter));
            QVERIFY2(book.call(CountItems{{filter}}).count == expected.size(), qPrintable(filter));
        }
    }

    void anExportImportsAsItWas_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("xlsx") << "out.xlsx";
        QTest::newRow("jsonl") << "out.jsonl";
        QTest::newRow("csv") << "out.csv";
    }
    void anExportImportsAsItWas() {
        QFETCH(const QString, name);
        TestLedger book;
        for (int left = cases(10); left > 0; --left) {
            book.advance(Duration(m_dice.below(100'000'000)));
            const auto amount = m_dice.among<QString>(
                {"", decimal(m_dice.below(1'000'000) - 5000), "1.230", "1000", "0.001", "123456789012345678.5"});
            const Work work{
                .payload = json(m_dice.oneIn(4) ? QByteArray() : toJson(QStringList{awkwardText()})),
                .money = {Amount::parse(amount), amount.isEmpty() ? "" : m_dice.among({"USD", "KRW", "KWD"})},
                .source = awkwardText(),
                .run = awkwardText(),
                .batch = awkwardText()};
            if (const ClaimResult claim = book.claim(awkwardText(), work); claim.ticket) {
                book.report(*claim.ticket, m_dice.oneIn(2) ? Report{.result = ReportResult::Unknown,
                                                                    .error = awkwardText() + u'\n' + awkwardText()}
                                                           : Report{.result = ReportResult::Done,
                                                                    .externalId = awkwardText(),
                                                                    .data = json(toJson(awkwardText()))});
            }
        }
        const QString path = book.file(name);
        runExport(book.ledger(), {.target = {.path = path, .format = formatOfName(path)}});
        TestLedger copy;
        copy.advance(book.now() - copy.now());
        QCOMPARE(complaintOf([&] { return runImport(copy.ledger(), {.path = path}); }), QString());
        QCOMPARE(contentOf(copy), contentOf(book));
        QCOMPARE(runImport(copy.ledger(), {.path = path}).outcomes[ImportOutcome::Unchanged], book.keys("").size());
    }
};

ONCEBOOK_SUITE(PropertiesTest);

} // namespace oncebook::test

#include "properties_test.moc"
