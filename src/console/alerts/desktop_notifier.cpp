#include "console/alerts/desktop_notifier.h"

#include "console/look/formats.h"
#include "console/look/icons.h"
#include "core/console_link.h"

#include <QWidget>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusReply>
#endif

namespace oncebook::console {

DesktopNotifier::DesktopNotifier(Desk& desk, QWidget* window)
    : m_desk(desk), m_window(window),
      m_query(desk.session.ledger(), [this](const DeliveryList& list) { present(list); }, [](const Failure&) {}) {
    const auto open = [this] {
        m_window->window()->setWindowState(m_window->window()->windowState() & ~Qt::WindowMinimized);
        m_window->window()->activateWindow();
        emit m_desk.showPage(PageId::Alerts);
    };
    connect(&m_tray, &QSystemTrayIcon::activated, this, open);
    connect(&m_tray, &QSystemTrayIcon::messageClicked, this, open);
    connect(&desk.session, &Session::summaryChanged, this, &DesktopNotifier::showCounts);
    if (desk.session.actor().may(Permission::Operate)) {
        connect(&desk.session, &Session::changed, this, [this] { m_query.refresh(); });
        m_query.ask({});
    }
    showCounts();
}

DesktopNotifier::~DesktopNotifier() {
    m_tray.hide();
}

void DesktopNotifier::showCounts() {
    const Summary& summary = m_desk.session.summary();
    const QString tip =
        "Oncebook: "
        + (summary.alerts > 0 ? tr("%Ln open alert(s)", nullptr, plural(summary.alerts)) : tr("No alerts"));
    if (tip != m_tray.toolTip()) {
        m_tray.setToolTip(tip);
        m_tray.setIcon((summary.alerts > 0 ? icon(Icon::Alerts, Tone::Danger) : applicationIcon()).pixmap(64));
        m_tray.setVisible(QSystemTrayIcon::isSystemTrayAvailable());
    }
}

void DesktopNotifier::present(const DeliveryList& list) {
    const std::optional<DeliveryId> before = std::exchange(m_lastShown, list.latest);
    for (const Dispatch& each : list.deliveries) {
        const QString link = each.message.body.section(u'\n', -1);
        const bool leadsSomewhere = each.purpose == Purpose::Alert && ConsoleLink::parse(link);
        m_desk.notify({.tone = each.purpose == Purpose::Alert ? Tone::Warning : Tone::Good,
                       .text = each.message.title,
                       .remedy = tr("Show it"),
                       .onRemedy = [&desk = m_desk,
                                    to = leadsSomewhere ? link : ConsoleLink().text()] { emit desk.followLink(to); },
                       .topic = "alert"});
        showOnDesktop(each.message);
        m_desk.session.change(ConfirmDesktopMessage{each.id}, this, {}, [](const Failure&) {});
    }
    if (before != m_lastShown) {
        m_query.ask({m_lastShown});
    }
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): without D-Bus it uses the tray
void DesktopNotifier::showOnDesktop(const AlertMessage& message) {
#ifdef QT_DBUS_LIB
    // Not through the tray, which GNOME lacks, and which would hand the text over to be read as markup.
    QThreadPool::globalInstance()->start([message] {
        const auto call = [](const char* method, const QVariantList& arguments) {
            QDBusMessage request =
                QDBusMessage::createMethodCall("org.freedesktop.Notifications", "/org/freedesktop/Notifications",
                                               "org.freedesktop.Notifications", method);
            request.setArguments(arguments);
            return QDBusConnection::sessionBus().call(request, QDBus::Block, 3000);
        };
        const bool readsMarkup = QDBusReply<QStringList>(call("GetCapabilities", {})).value().contains("body-markup");
        call("Notify",
             {"Oncebook", 0U, "oncebook", message.title, readsMarkup ? message.body.toHtmlEscaped() : message.body,
              QStringList(), QVariantMap{{"desktop-entry", "oncebook-console"}}, -1});
    });
#else
    m_tray.showMessage(message.title, message.body);
#endif
}

} // namespace oncebook::console
