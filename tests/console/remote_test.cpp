#include "console_driver.h"
#include "ledger/requests/tokens.h"
#include "support/program.h"
#include "support/service_thread.h"
#include "support/test_target.h"

#include <QAction>
#include <QDirIterator>
#include <QLineEdit>
#include <QPushButton>

namespace oncebook::test {

class RemoteConsoleTest : public QObject {
    Q_OBJECT

private slots:
    void twoConsolesThatClickRerunTogetherSendOnce() {
        const TestTarget target;
        TestLedger ledger(target.settings(), Time::Real);
        const RunningService service(ledger.path());
        const QString url = "http://127.0.0.1:" + QString::number(service.port());
        const Console first(url, {.user = "a", .token = ledger.addToken("operator-a", Role::Operator)});
        const Console second(url, {.user = "b", .token = ledger.addToken("operator-b", Role::Operator)});
        for (int round = 1; round <= 3; ++round) {
            const QString key = "SO-" + QString::number(round);
            ledger.attempt(key, {ReportResult::NotDone}, {.payload = json("1")});
            for (const Console* console : {&first, &second}) {
                console->select(key);
                console->open("Ctrl+R");
                QTRY_VERIFY(console->the("confirmButton")->isEnabled());
            }
            // No event is handled between the two, so both requests are on their way at once.
            const std::array buttons{first.the<QPushButton>("confirmButton"), second.the<QPushButton>("confirmButton")};
            for (QPushButton* button : buttons) {
                QTest::mouseClick(button, Qt::LeftButton);
            }
            const auto told = [&] { return first.messages() + u'\n' + second.messages(); };
            QTRY_COMPARE(told().count(key + ": Sent once, and done."), 1);
            QTRY_COMPARE(told().count(key + ": “Re-run” was refused. operator-"), 1);
            QCOMPARE(target.count(), round);
        }
    }

    void itSaysThatItIsStaleDisablesActionsAndReconnects() {
        TestLedger ledger;
        ledger.attempt("SO-1", {ReportResult::Unknown});
        std::optional<ServiceThread> service(ledger.openAgain());
        const Endpoint endpoint = service->endpoint();
        const Console console(endpoint.url(), {.token = ledger.addToken("operator-a", Role::Operator)});
        console.select("SO-1");
        QVERIFY(console.action(Action::Happened)->isEnabled());

        service.reset();
        QTRY_VERIFY(console.messages().startsWith("What you see is stale"));
        QVERIFY(!console.action(Action::Happened)->isEnabled() && !console.the("suggestedButton")->isEnabled());
        QCOMPARE(console.messages().count(u'\n'), 0);
        QCOMPARE(console.keys(), QStringList{"SO-1"});

        ledger.decide(Action::Happened, "SO-1");
        service.emplace(ledger.openAgain(), endpoint);
        QTRY_COMPARE(console.messages(), "");
        QTRY_COMPARE(console.text("state"), "Done");
        QTRY_VERIFY(console.action(Action::Note)->isEnabled() && !console.action(Action::Happened)->isEnabled());

        ledger.call(RevokeToken{"operator-a"});
        QTRY_VERIFY(console.messages().contains("revoked"));
    }

    void itAsksForATokenAndKeepsItNowhereButInTheKeychain() {
        TestLedger ledger;
        const ServiceThread service(ledger.openAgain());
        const QString token = ledger.addToken("viewer-a", Role::Viewer);
        {
            const Console console(service.endpoint().url(), {});
            console.type("ob_wrong");
            console.press("Return");
            QTRY_VERIFY(console.messages().contains("not known"));
            console.the<QLineEdit>("token")->setText(token);
            console.press("Return");
            // These tests' bus has no keychain.
            QTRY_VERIFY(console.messages().contains("The keychain did not take the token"));
            QCOMPARE(console.window().session()->actor().name, "viewer-a");
            for (const char* page :
                 {"Incidents", "Alerts", "Decision log", "Flows", "Recovery", "Batches", "All items"}) {
                console.runCommand(page);
                QTRY_VERIFY(!console.hasDialog());
            }
            QCOMPARE(console.messages().count(u'\n'), 0);
            console.runCommand("Sign out");
            QTRY_VERIFY(console.window().session() == nullptr);
        }
        for (QDirIterator files(qEnvironmentVariable("XDG_CONFIG_HOME"), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            QVERIFY(!readFile(files.next()).contains(token.toLatin1()));
        }
    }
};

ONCEBOOK_SUITE(RemoteConsoleTest);

} // namespace oncebook::test

#include "remote_test.moc"
