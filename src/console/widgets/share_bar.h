#pragma once

#include "console/widgets/figure_row.h"

namespace oncebook::console {

/// One bar, divided among figures that are also shown as numbers. Muted ones are the part still to come.
class ShareBar : public QWidget {
public:
    explicit ShareBar(QWidget* parent = nullptr) : QWidget(parent) { setFixedHeight(10); }

    void setFigures(std::vector<Figure> figures) {
        m_figures = std::move(figures);
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Figure> m_figures;
};

} // namespace oncebook::console
