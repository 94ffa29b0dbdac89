#include "console/look/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace oncebook::console {

namespace {

class TintedSvg : public QIconEngine {
public:
    TintedSvg(QString path, QColor color) : m_path(std::move(path)), m_color(color) {}

    [[nodiscard]] QIconEngine* clone() const override { return new TintedSvg(m_path, m_color); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QString color = (mode == QIcon::Disabled ? colors().faint : m_color).name();
        const QString cacheKey = m_path + color + QString::number(size.width());
        QPixmap drawn;
        if (!QPixmapCache::find(cacheKey, &drawn) && !size.isEmpty()) {
            QFile file(m_path);
            file.open(QIODevice::ReadOnly);
            drawn = QPixmap(size);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            QSvgRenderer(file.readAll().replace("currentColor", color.toLatin1())).render(&painter);
            painter.end();
            QPixmapCache::insert(cacheKey, drawn);
        }
        return drawn;
    }

private:
    QString m_path;
    QColor m_color;
};

} // namespace

QIcon icon(Icon which, const QColor& color) {
    return QIcon(new TintedSvg(":/icons/" + nameOf(which) + ".svg", color));
}

QIcon applicationIcon() {
    return QIcon(new TintedSvg(":/oncebook.svg", {}));
}

} // namespace oncebook::console
