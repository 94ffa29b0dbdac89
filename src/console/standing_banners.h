#pragma once

#include "console/session/desk.h"
#include "console/widgets/banner_stack.h"

namespace oncebook::console {

/// What stays on show for as long as it is so: an outage, a ledger that is a backup, and alerts that do not arrive.
class StandingBanners : public QObject {
    Q_OBJECT
public:
    StandingBanners(Desk& desk, BannerStack& stack);

signals:
    void messagesWanted();
    void tokenWanted();

private:
    void update();

    Desk& m_desk;
    BannerStack& m_stack;
    Banner* m_outage;
    Banner* m_backup;
    Banner* m_undelivered;
};

} // namespace oncebook::console
