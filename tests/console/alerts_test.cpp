#include "console_driver.h"
#include "core/alert_wording.h"
#include "ledger/requests/channels.h"
#include "support/test_target.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVirtualObject>
#include <QTabWidget>

namespace oncebook::test {

/// Stands in for the desktop's notification server, on the bus that these tests have started.
class NotificationServer : public QDBusVirtualObject {
public:
    NotificationServer() {
        m_bus.registerService("org.freedesktop.Notifications");
        m_bus.registerVirtualObject("/org/freedesktop/Notifications", this);
    }
    ~NotificationServer() override { QDBusConnection::disconnectFromBus("notifications"); }
    Q_DISABLE_COPY_MOVE(NotificationServer)

    [[nodiscard]] QString introspect(const QString& /*path*/) const override { return {}; }
    bool handleMessage(const QDBusMessage& message, const QDBusConnection& bus) override {
        if (message.member() != u"Notify") {
            return bus.send(message.createReply(QStringList{"body-markup"}));
        }
        QMetaObject::invokeMethod(this, [this, message] {
            shown << message.arguments().at(3).toString() << message.arguments().at(4).toString();
        });
        return bus.send(message.createReply(1U));
    }

    QStringList shown;

private:
    QDBusConnection m_bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "notifications");
};

class AlertsPageTest : public QObject {
    Q_OBJECT

private slots:
    void aChannelIsAddedAndTestedAndItsFailureStaysOnShow() {
        const TestLedger ledger;
        TestTarget pager;
        pager.script({{.status = 400}});
        const Console console(ledger);
        console.runCommand("Alerts");
        console.the<QTabWidget>("tabs")->setCurrentIndex(2);
        console.click("addButton");
        console.type("pager");
        QVERIFY(console.tabTo("url"));
        console.type(pager.url());
        console.press("Return");
        QTRY_VERIFY(console.text("secret").startsWith("whsec_"));
        console.press("Esc");
        QTRY_VERIFY(!console.hasDialog() && console.the("testButton")->isEnabled());
        console.click("testButton");
        QTRY_VERIFY(console.messages().contains("Alerts are not being delivered: pager (HTTP 400"));
        console.press("Ctrl+W");
        QVERIFY(console.messages().contains("not being delivered"));
        console.click("testButton");
        QTRY_VERIFY(console.messages().contains("It was accepted"));
        QTRY_VERIFY(!console.messages().contains("not being delivered"));
    }

    void anAlertLeadsToItsItemAndCanBeAcknowledgedOrSilenced() {
        TestLedger ledger;
        ledger.attempt("other", {ReportResult::Done});
        ledger.attempt("SO-1", {ReportResult::Unknown});
        ledger.advance(1min);
        const Console console(ledger);
        console.runCommand("Alerts");
        QTRY_COMPARE(console.column("alerts", 1), QStringList{"orders: 1 item to review"});
        console.click("acknowledgeButton");
        QTRY_COMPARE(console.column("alerts", 0), QStringList{"Acknowledged"});
        console.click("silenceButton");
        console.type("The supplier is migrating");
        console.press("Return");
        QTRY_VERIFY(console.text("detail").contains("The supplier is migrating"));
        console.click("showButton");
        QTRY_COMPARE(console.keys(), QStringList{"SO-1"});
    }

    void theDesktopGetsTheTestTextAsText() {
        const NotificationServer desktop;
        TestLedger ledger;
        ledger.call(AddChannel{"here", {{"kind", "desktop"}}});
        const std::vector<DeliveryId> ids = ledger.call(TestChannel{"here"}).deliveries;
        ledger.tick();
        QCOMPARE(ledger.call(CheckDeliveries{ids}).deliveries.at(0).status, DeliveryStatus::Waiting);
        const Console console(ledger);
        QTRY_COMPARE(desktop.shown, (QStringList{testMessage().title, testMessage().body.toHtmlEscaped()}));
        QTRY_COMPARE(ledger.call(CheckDeliveries{ids}).deliveries.at(0).status, DeliveryStatus::Delivered);
        ledger.call(RaiseAlert{"Disk"});
        QTRY_COMPARE(desktop.shown.mid(2, 1), QStringList{"Disk"});
        QCOMPARE(desktop.shown.size(), 4);
    }
};

ONCEBOOK_SUITE(AlertsPageTest);

} // namespace oncebook::test

#include "alerts_test.moc"
