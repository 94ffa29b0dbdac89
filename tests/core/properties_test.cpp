#include "core/filter_syntax.h"
#include "core/key.h"
#include "core/payload_diff.h"
#include "support/checks.h"

#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

namespace oncebook::test {

class PropertiesTest : public QObject {
    Q_OBJECT

    /// Made of the characters that mean something to keys, JSON and filters.
    static QString someText() {
        static const QString alphabet = u"aeA1 \t\"'\\|,:*-./<>\u0301Я주"_qs;
        QString text;
        for (int left = *rc::gen::inRange(0, 12); left > 0; --left) {
            text += *rc::gen::elementOf(alphabet.toStdU16String());
        }
        return text;
    }

    template <class Property>
    static void check(Property property) {
        rc::detail::TestParams parameters;
        parameters.seed = 4821;
        parameters.maxSuccess = 300;
        rc::detail::TestListenerAdapter quiet;
        const rc::detail::TestResult result =
            rc::detail::checkTestable(property, rc::detail::TestMetadata{}, parameters, quiet);
        std::ostringstream message;
        rc::detail::printResultMessage(result, message);
        QVERIFY2(result.is<rc::detail::SuccessResult>(), message.str().c_str());
    }

private slots:
    void aKeptKeyIsKeptAgain() {
        check([] {
            const QString text = someText();
            if (problemOf([&] { return Key::parse(text); }) == u"none") {
                RC_ASSERT(Key::parse(Key::parse(text).text()) == Key::parse(text));
            }
        });
    }

    void differentPartsMakeDifferentKeys() {
        check([] {
            const auto part =
                rc::gen::nonEmpty(rc::gen::container<std::string>(rc::gen::elementOf(std::string("a|\\"))));
            const QString a = QString::fromStdString(*rc::gen::resize(4, part));
            const QString b = QString::fromStdString(*rc::gen::resize(4, part));
            RC_ASSERT(Key::fromParts({a, b}) != Key::fromParts({a + u'|' + b}));
            RC_ASSERT(Key::fromParts({a + u'|' + a, b}) != Key::fromParts({a, a + u'|' + b}));
        });
    }

    void onlyValuesCountInPayloads() {
        check([] {
            QByteArrayList members;
            for (const quint64 number : *rc::gen::nonEmpty<std::vector<quint64>>()) {
                members << toJson(QString::number(members.size()) + u' ' + someText()) + ":9"
                               + QByteArray::number(number);
            }
            const JsonText original = json('{' + members.join(',') + '}');
            std::ranges::reverse(members);
            RC_ASSERT(!differs(original, json("{ " + members.join(".0 ,\n") + "e0 }"), {}));
            RC_ASSERT(differences(original, json('{' + members.join(',') + ".000000000000000000001}"), {}).size()
                      == 1U);
        });
    }

    void quotedValuesReadBack() {
        check([] {
            const QString first = someText();
            const QString second = someText();
            const std::vector<WrittenTerm> terms =
                splitFilter(writeTerm(FilterField::Key, QStringList{first, second}) + u' ' + quotedForFilter(first));
            RC_ASSERT(terms.size() == 2U && terms[0].values.size() == 2U && terms[1].field.isEmpty()
                      && !terms[1].negated);
            RC_ASSERT_FALSE(terms[0].values[0].isPrefix || terms[0].values[1].isPrefix);
            RC_ASSERT_FALSE(terms[0].values[0].text != first || terms[0].values[1].text != second
                            || terms[1].values[0].text != first);
        });
    }

    void anyFilterIsReadOrPointedAt() {
        check([] {
            const QString text =
                *rc::gen::element<const char*>("", "key:", "age:", "created:", "amount:", "payload.") + someText();
            try {
                parseFilter(text, {}, QTimeZone::utc());
            } catch (const FilterMistake& mistake) {
                RC_ASSERT(mistake.start() >= 0 && mistake.start() + mistake.length() <= text.size());
            }
        });
    }
};

ONCEBOOK_SUITE(PropertiesTest);

} // namespace oncebook::test

#include "properties_test.moc"
