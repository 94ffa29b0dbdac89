#pragma once

#include "console/session/desk.h"

#include <QSystemTrayIcon>

namespace oncebook::console {

/// The desktop channel, and the tray icon. Every open console shows each message, and the first says that it has.
class DesktopNotifier : public QObject {
    Q_OBJECT
public:
    DesktopNotifier(Desk& desk, QWidget* window);
    ~DesktopNotifier() override;
    Q_DISABLE_COPY_MOVE(DesktopNotifier)

private:
    void present(const DeliveryList& list);
    void showOnDesktop(const AlertMessage& message);
    void showCounts();

    Desk& m_desk;
    QWidget* m_window;
    QSystemTrayIcon m_tray;
    LiveQuery<ListDesktopMessages> m_query;
    std::optional<DeliveryId> m_lastShown;
};

} // namespace oncebook::console
