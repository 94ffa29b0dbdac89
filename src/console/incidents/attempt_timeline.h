#pragma once

#include "ledger/requests/incidents.h"

#include <QWidget>

namespace oncebook::console {

/// Both attempts on a line, with the gap between them, and a tick for each refusal on the way.
class AttemptTimeline : public QWidget {
    Q_OBJECT
public:
    explicit AttemptTimeline(QWidget* parent = nullptr);

    /// Hidden for an incident that lacks either attempt.
    void setIncident(const IncidentDetail& detail);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// From 0 to 1. Where the history holds only a sample, one mark spans all the refusals in between.
    std::vector<std::pair<double, double>> m_marks;
    QString m_gap;
    QColor m_secondColor;
};

} // namespace oncebook::console
