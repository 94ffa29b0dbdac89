#pragma once

#include "console/look/marks.h"

#include <QWidget>

namespace oncebook::console {

/// A count, and the filter that shows what was counted.
struct Figure {
    Mark mark;
    qint64 count = 0;
    QString filter;
};

/// Figures side by side, each a button that opens its rows.
class FigureRow : public QWidget {
    Q_OBJECT

public:
    explicit FigureRow(QWidget* parent = nullptr);

    /// Always the same number of them.
    void setFigures(const std::vector<Figure>& figures);

signals:
    void chosen(const QString& filter);

private:
    class Tile;
    std::vector<Tile*> m_tiles;
};

} // namespace oncebook::console
