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

private:
    void remove(Banner* banner);

    QList<Banner*> m_banners;
};

} // namespace oncebook::console
