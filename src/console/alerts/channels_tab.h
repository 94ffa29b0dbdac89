#pragma once

#include "console/session/desk.h"
#include "ledger/requests/channels.h"
#include "ui_channels_tab.h"

namespace oncebook::console {

class ChannelsTab : public QWidget {
    Q_OBJECT
public:
    explicit ChannelsTab(Desk& desk);

    void refresh();

private:
    void showChannels(ChannelList list);
    void edit();
    void remove();
    void follow(const QueuedMessages& queued);
    void tellOutcome(const DeliveryList& list);

    Desk& m_desk;
    Ui::ChannelsTab m_ui;
    LiveQuery<ListChannels> m_query;
    LiveQuery<CheckDeliveries> m_outcome;
    std::vector<ChannelView> m_channels;
};

} // namespace oncebook::console
