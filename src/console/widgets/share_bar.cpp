#include "console/widgets/share_bar.h"

#include <QPainter>
#include <QPainterPath>

namespace oncebook::console {

void ShareBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(rect(), 5, 5);
    painter.fillPath(outline, colors().line);
    painter.setClipPath(outline);
    double total = 0;
    for (const Figure& figure : m_figures) {
        total += static_cast<double>(figure.count);
    }
    double left = 0;
    for (const Figure& figure : m_figures) {
        if (figure.count > 0 && figure.mark.tone != Tone::Muted) {
            const double length = width() * static_cast<double>(figure.count) / total;
            painter.fillRect(QRectF(left, 0, std::max(length, 2.0), height()), colorOf(figure.mark.tone));
            left += length;
        }
    }
}

} // namespace oncebook::console
