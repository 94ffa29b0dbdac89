#include "console/widgets/banner_stack.h"

#include "core/instant.h"

#include <QTimer>
#include <QVBoxLayout>

namespace oncebook::console {

namespace {
constexpr qsizetype bannersShown = 3;
constexpr Duration goodNewsTime = 10s;
} // namespace

BannerStack::BannerStack(QWidget* parent) : QWidget(parent) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 6, 20, 6);
    layout->setSpacing(4);
    hide();
}

void BannerStack::present(const Notice& notice) {
    for (Banner* old : QList(m_banners)) {
        if (!notice.topic.isEmpty() && old->notice().topic == notice.topic && old->notice().text == notice.text) {
            return;
        }
        if (old->notice().tone == Tone::Good || (!notice.topic.isEmpty() && old->notice().topic == notice.topic)) {
            remove(old);
        }
    }
    if (m_banners.size() >= bannersShown) {
        remove(m_banners.first());
    }
    auto* banner = new Banner(this);
    banner->setClosable(true);
    layout()->addWidget(banner);
    banner->present(notice);
    m_banners << banner;
    connect(banner, &Banner::closed, this, [this, banner] { remove(banner); });
    if (notice.tone == Tone::Good) {
        QTimer::singleShot(goodNewsTime, banner, &Banner::closed);
    }
    show();
}

void BannerStack::closeAll() {
    while (!m_banners.isEmpty()) {
        remove(m_banners.first());
    }
}

void BannerStack::remove(Banner* banner) {
    m_banners.removeOne(banner);
    banner->hide();
    banner->deleteLater();
    fit();
}

Banner* BannerStack::addStanding() {
    auto* banner = new Banner(this);
    layout()->addWidget(banner);
    banner->clear();
    return banner;
}

void BannerStack::setStanding(Banner* banner, const Notice& notice) {
    if (banner->notice().text != notice.text) {
        banner->present(notice);
        fit();
    }
}

void BannerStack::fit() {
    setVisible(!std::ranges::all_of(findChildren<Banner*>(Qt::FindDirectChildrenOnly), &QWidget::isHidden));
}

} // namespace oncebook::console
