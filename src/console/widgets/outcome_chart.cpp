#include "console/widgets/outcome_chart.h"

#include "console/look/formats.h"
#include "core/filter_syntax.h"

#include <QKeyEvent>
#include <QPainter>

namespace oncebook::console {

namespace {

/// One failure among a million must still be seen, and be possible to click.
constexpr double thinnestPart = 3;

std::vector<Figure> figuresOfDay(const DayOutcomes& day) {
    const auto figure = [&day](Mark mark, qint64 count, const QString& states) {
        return Figure{std::move(mark), count, writeTerm(FilterField::Created, day.date) + " state:" + states};
    };
    const CountsBy<State>& states = day.states;
    return {figure(markOf(Status::Done), states[State::Done], "done"),
            figure(markOf(Status::Dismissed), states[State::Dismissed], "dismissed"),
            figure({Text::tr("Pending"), Icon::Waiting, Tone::Info},
                   states[State::Received] + states[State::Processing], "received,processing"),
            figure(markOf(Status::NeedsReview), states[State::NeedsReview], "needs_review"),
            figure(markOf(Status::Failed), states[State::Failed], "failed")};
}

/// Good work is calm, and each kind of trouble has a hatching as well as a colour.
void fillPart(QPainter& painter, const QRectF& rect, Tone tone) {
    QColor color = colorOf(tone);
    color.setAlphaF(tone == Tone::Good ? 0.45F : 1.0F);
    painter.fillRect(rect, color);
    if (tone == Tone::Info || tone == Tone::Warning) {
        painter.fillRect(rect, QBrush(colors().surface, tone == Tone::Info ? Qt::BDiagPattern : Qt::Dense6Pattern));
    }
}

} // namespace

OutcomeChart::OutcomeChart(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void OutcomeChart::setDays(std::vector<DayOutcomes> days) {
    if (days != m_days) {
        m_days = std::move(days);
        update();
    }
}

qint64 OutcomeChart::axisTop() const {
    qint64 highest = 2;
    for (const DayOutcomes& day : m_days) {
        highest = std::max(highest, day.states.total());
    }
    qint64 step = 1;
    while (step * 20 < highest) {
        step *= 10;
    }
    return (highest + (2 * step) - 1) / (2 * step) * 2 * step;
}

QRectF OutcomeChart::plot() const {
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance(countText(axisTop())) + 8, line / 2.0, 0,
                                   (-2 * line) - 10);
}

QRectF OutcomeChart::column(int day) const {
    const QRectF area = plot();
    const double width = area.width() / static_cast<double>(m_days.size());
    return {area.left() + (day * width), area.top(), width, area.height()};
}

std::vector<std::pair<QRectF, Figure>> OutcomeChart::parts(int day) const {
    const QRectF bar = column(day).adjusted(2, 0, -2, 0);
    std::vector<std::pair<QRectF, Figure>> stacked;
    double bottom = bar.bottom();
    for (const Figure& figure : figuresOfDay(m_days.at(day))) {
        if (figure.count > 0) {
            const double height = std::max(thinnestPart, bar.height() * static_cast<double>(figure.count)
                                                             / static_cast<double>(axisTop()));
            bottom -= height;
            stacked.emplace_back(QRectF(bar.left(), bottom, bar.width(), height), figure);
        }
    }
    return stacked;
}

QString OutcomeChart::dayText(int day) const {
    return QLocale().toString(QDate::fromString(m_days.at(day).date, Qt::ISODate),
                              tr("MMM d", "the format of a day on a chart"));
}

void OutcomeChart::paintEvent(QPaintEvent* /*event*/) {
    if (m_days.empty()) {
        return;
    }
    QPainter painter(this);
    if (hasFocus() && m_pointed < 0) {
        m_pointed = static_cast<int>(m_days.size()) - 1;
    }
    if (m_pointed >= 0) {
        painter.fillRect(column(m_pointed), colors().selection);
    }
    paintAxes(painter);
    for (int day = 0; day < std::ssize(m_days); ++day) {
        for (const auto& [rect, figure] : parts(day)) {
            fillPart(painter, rect, figure.mark.tone);
        }
    }
    paintLegend(painter);
}

void OutcomeChart::paintAxes(QPainter& painter) const {
    const QRectF area = plot();
    const int line = fontMetrics().height();
    for (int half = 0; half <= 2; ++half) {
        const double y = area.bottom() - (area.height() * half / 2);
        painter.setPen(colors().line);
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(colors().muted);
        painter.drawText(QRectF(0, y - (line / 2.0), area.left() - 6, line), Qt::AlignRight | Qt::AlignVCenter,
                         countText(axisTop() * half / 2));
    }
    for (int day = static_cast<int>(m_days.size()) - 1; day > 3; day -= 7) {
        painter.drawText(QRectF(column(day).right() - 100, area.bottom() + 2, 100, line), Qt::AlignRight, dayText(day));
    }
}

// With the pointed day's numbers, so that nothing has to be read off a colour.
void OutcomeChart::paintLegend(QPainter& painter) const {
    const int line = fontMetrics().height();
    QRectF room(0, height() - line, width(), line);
    const auto write = [&](const QString& text) {
        painter.drawText(room, Qt::AlignVCenter, text);
        room.setLeft(room.left() + fontMetrics().horizontalAdvance(text) + 12);
    };
    painter.setPen(m_pointed < 0 ? colors().muted : colors().text);
    if (m_pointed >= 0) {
        write(dayText(m_pointed));
    }
    for (const Figure& figure : figuresOfDay(m_days.at(std::max(m_pointed, 0)))) {
        if (m_pointed >= 0 && figure.count == 0) {
            continue;
        }
        fillPart(painter, QRectF(room.left(), room.center().y() - 5, 10, 10), figure.mark.tone);
        room.setLeft(room.left() + 15);
        write(m_pointed < 0 ? figure.mark.text : figure.mark.text + u' ' + countText(figure.count));
    }
}

void OutcomeChart::point(int day) {
    m_pointed = day < std::ssize(m_days) ? day : -1;
    QStringList words;
    if (m_pointed >= 0) {
        words << dayText(m_pointed);
        for (const auto& [rect, figure] : parts(m_pointed)) {
            words << figure.mark.text + u' ' + countText(figure.count);
        }
    }
    setAccessibleDescription(words.join(", "));
    update();
}

void OutcomeChart::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x() - plot().left();
    point(m_days.empty() || x < 0 ? -1 : static_cast<int>(x / column(0).width()));
}

void OutcomeChart::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (m_pointed < 0) {
        return;
    }
    QString filter = writeTerm(FilterField::Created, m_days.at(m_pointed).date);
    for (const auto& [rect, figure] : parts(m_pointed)) {
        filter = rect.contains(event->position()) ? figure.filter : filter;
    }
    emit chosen(filter);
}

void OutcomeChart::keyPressEvent(QKeyEvent* event) {
    const int last = static_cast<int>(m_days.size()) - 1;
    if (last >= 0 && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
        point(std::clamp(m_pointed + (event->key() == Qt::Key_Left ? -1 : 1), 0, last));
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && m_pointed >= 0) {
        emit chosen(writeTerm(FilterField::Created, m_days.at(m_pointed).date));
    } else {
        QWidget::keyPressEvent(event);
    }
}

void OutcomeChart::leaveEvent(QEvent* /*event*/) {
    point(-1);
}

} // namespace oncebook::console
