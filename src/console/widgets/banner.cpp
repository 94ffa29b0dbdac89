#include "console/widgets/banner.h"

#include "console/look/formats.h"
#include "console/look/icons.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace oncebook::console {

namespace {
Icon bannerIcon(Tone tone) {
    if (tone == Tone::Good) {
        return Icon::Done;
    }
    return tone == Tone::Warning || tone == Tone::Danger ? Icon::Warning : Icon::Info;
}
} // namespace

Banner::Banner(QWidget* parent)
    : QFrame(parent), m_icon(new QLabel), m_text(new QLabel), m_remedy(new QPushButton), m_close(new QToolButton) {
    m_icon->setTextFormat(Qt::PlainText);
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_remedy->setAutoDefault(false);
    setLook(m_remedy, "link");
    m_close->setAutoRaise(true);
    m_close->setIcon(icon(Icon::Close));
    m_close->setIconSize({12, 12});
    m_close->setAccessibleName(tr("Close this message"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 6, 8, 6);
    layout->addWidget(m_icon);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_remedy);
    layout->addWidget(m_close);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(m_remedy, &QPushButton::clicked, this, [this] { std::function(m_notice.onRemedy)(); });
    connect(m_close, &QToolButton::clicked, this, &Banner::closed);
    setClosable(false);
    hide();
}

void Banner::present(const Notice& notice) {
    const bool isNews = notice.text != m_notice.text;
    m_notice = notice;
    m_icon->setPixmap(icon(bannerIcon(notice.tone), notice.tone).pixmap({16, 16}, devicePixelRatioF()));
    m_text->setText(wrappable(shortened(notice.text, 600)));
    m_remedy->setText(plainCaption(notice.remedy));
    m_remedy->setVisible(!notice.remedy.isEmpty());
    setAccessibleName(notice.text);
    setVisible(!notice.text.isEmpty());
    update();
    if (isNews && !notice.text.isEmpty()) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void Banner::setClosable(bool closable) {
    m_close->setVisible(closable);
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(washOf(m_notice.tone));
    painter.drawRoundedRect(rect(), 6, 6);
}

} // namespace oncebook::console
