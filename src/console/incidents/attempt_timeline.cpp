#include "console/incidents/attempt_timeline.h"

#include "console/look/formats.h"
#include "console/look/marks.h"

#include <QPainter>

namespace oncebook::console {

AttemptTimeline::AttemptTimeline(QWidget* parent) : QWidget(parent) {
    setFixedHeight(fontMetrics().height() + 26);
}

void AttemptTimeline::setIncident(const IncidentDetail& detail) {
    setVisible(detail.first && detail.second);
    if (!detail.first || !detail.second) {
        return;
    }
    const Instant start = detail.first->event.at;
    const Duration gap = std::max(detail.second->event.at - start, 1ms);
    m_gap = tr("Gap: %1").arg(durationText(gap));
    m_secondColor = colorOf(markOf(detail.incident.kind).tone);
    m_marks.clear();
    qint64 lastSighting = 0;
    for (const Event& event : detail.history) {
        if (event.sighting && event.at > start && event.at < start + gap) {
            const double place = static_cast<double>((event.at - start).count()) / static_cast<double>(gap.count());
            const bool followsHole =
                std::exchange(lastSighting, *event.sighting) + 1 < *event.sighting && !m_marks.empty();
            m_marks.emplace_back(followsHole ? m_marks.back().second : place, place);
        }
    }
    setAccessibleDescription(m_gap);
    update();
}

void AttemptTimeline::paintEvent(QPaintEvent* /*event*/) {
    constexpr double radius = 10;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QLineF line(radius + 1, height() - radius - 2, width() - radius - 1, height() - radius - 2);
    painter.setPen(QPen(colors().edge, 2));
    painter.drawLine(line);
    painter.setPen(colors().muted);
    for (const auto& [from, to] : m_marks) {
        painter.fillRect(QRectF(line.pointAt(from) - QPointF(0.5, 4), line.pointAt(to) + QPointF(0.5, 4)),
                         colors().muted);
    }
    painter.drawText(rect().adjusted(0, 4, 0, 0), Qt::AlignHCenter | Qt::AlignTop, m_gap);
    for (const auto& [centre, color, number] :
         {std::tuple{line.p1(), colors().accent, "1"}, {line.p2(), m_secondColor, "2"}}) {
        const QRectF disc(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawEllipse(disc);
        painter.setPen(colors().onAccent);
        painter.drawText(disc, Qt::AlignCenter, number);
    }
}

} // namespace oncebook::console
