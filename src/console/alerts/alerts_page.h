#pragma once

#include "console/alerts/channels_tab.h"
#include "console/pages/page.h"
#include "ui_alerts_page.h"

namespace oncebook::console {

class AlertsPage : public Page {
    Q_OBJECT
public:
    explicit AlertsPage(Desk& desk);

    void showMessages() const { m_ui.tabs->setCurrentWidget(m_ui.messagesTab); }

protected:
    void refresh() override;

private:
    void showAlerts(AlertList list);
    void showAlert();
    void showDeliveries(DeliveryList list);
    void showDelivery();
    [[nodiscard]] const AlertView* current() const;

    Ui::AlertsPage m_ui;
    ChannelsTab* m_channels = nullptr;
    LiveQuery<ListAlerts> m_alertsQuery;
    LiveQuery<ListDeliveries> m_deliveriesQuery;
    std::vector<AlertView> m_alerts;
    std::vector<Dispatch> m_deliveries;
};

} // namespace oncebook::console
