#include "console/widgets/figure_row.h"

#include "console/look/formats.h"

#include <QAbstractButton>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace oncebook::console {

class FigureRow::Tile : public QAbstractButton {
public:
    Tile() {
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    void setFigure(const Figure& shown) {
        figure = shown;
        setText(shown.mark.text + ": " + countText(shown.count));
    }

    [[nodiscard]] QSize sizeHint() const override {
        return {120, QFontMetrics(numberFont()).height() + fontMetrics().height() + 16};
    }

    Figure figure;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Tone tone = figure.count > 0 ? figure.mark.tone : Tone::Muted;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(colors().accent, 2) : QPen(colors().line));
        painter.setBrush(underMouse() ? colors().selection : colors().surface);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);

        const int line = fontMetrics().height();
        const QRect caption(34, 9, width() - 40, line);
        console::icon(figure.mark.icon, tone).paint(&painter, QRect(13, 9, 15, line));
        painter.setPen(colors().muted);
        painter.drawText(caption, Qt::AlignVCenter,
                         fontMetrics().elidedText(figure.mark.text, Qt::ElideRight, caption.width()));
        painter.setFont(numberFont());
        painter.setPen(figure.count > 0 ? colors().text : colors().faint);
        painter.drawText(rect().adjusted(13, 9 + line, 0, -6), Qt::AlignVCenter, countText(figure.count));
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            click();
        } else {
            QAbstractButton::keyPressEvent(event);
        }
    }

private:
    [[nodiscard]] QFont numberFont() const {
        QFont large = font();
        large.setPointSizeF(large.pointSizeF() * 1.7);
        large.setWeight(QFont::DemiBold);
        return large;
    }
};

FigureRow::FigureRow(QWidget* parent) : QWidget(parent) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
}

void FigureRow::setFigures(const std::vector<Figure>& figures) {
    // Qt orders only widgets that can take the focus.
    setFocusPolicy(Qt::TabFocus);
    for (size_t i = 0; i < figures.size(); ++i) {
        if (i == m_tiles.size()) {
            Tile* tile = m_tiles.emplace_back(new Tile);
            layout()->addWidget(tile);
            connect(tile, &Tile::clicked, this, [this, tile] { emit chosen(tile->figure.filter); });
            // Made after the form, so it would otherwise come last for the Tab key.
            setTabOrder(i == 0 ? static_cast<QWidget*>(this) : m_tiles[i - 1], tile);
        }
        m_tiles[i]->setFigure(figures[i]);
    }
    setFocusPolicy(Qt::NoFocus);
}

} // namespace oncebook::console
