#pragma once

#include "console/widgets/banner.h"

namespace oncebook::console {

/// The latest few notices. It takes no room while there are none.
class BannerStack : public QWidget {
    Q_OBJECT

public:
    explicit BannerStack(QWidget* parent = nullptr);

    void present(const Notice& notice);
    void closeAll();
    /// A banner that cannot be closed, for something that lasts. A notice with no text hides it.
    Banner* addStanding();
    void setStanding(Banner* banner, const Notice& notice);

private:
    void remove(Banner* banner);
    void fit();

    QList<Banner*> m_banners;
};

} // namespace oncebook::console
