#pragma once

#include "console/widgets/figure_row.h"
#include "ledger/requests/summaries.h"

namespace oncebook::console {

/// A stacked bar for each day. A part of a bar opens its rows, by a click or by the arrow keys and Enter.
class OutcomeChart : public QWidget {
    Q_OBJECT

public:
    explicit OutcomeChart(QWidget* parent = nullptr);

    void setDays(std::vector<DayOutcomes> days);

signals:
    void chosen(const QString& filter);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] qint64 axisTop() const;
    [[nodiscard]] QRectF column(int day) const;
    /// The parts of a day's bar, from the bottom up.
    [[nodiscard]] std::vector<std::pair<QRectF, Figure>> parts(int day) const;
    [[nodiscard]] QString dayText(int day) const;
    void point(int day);
    void paintAxes(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;

    std::vector<DayOutcomes> m_days;
    int m_pointed = -1;
};

} // namespace oncebook::console
