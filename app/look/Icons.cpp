#include "app/look/Icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace parlor {
namespace {

QPixmap renderSvg(const QString& path, QSize size, std::optional<QColor> tint) {
    QPixmap pixmap(size);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(path).render(&painter);
    if (tint) {
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(pixmap.rect(), *tint);
    }
    return pixmap;
}

class ThemedIconEngine : public QIconEngine {
public:
    ThemedIconEngine(QString name, QString checkedName)
        : name_(std::move(name)), checkedName_(std::move(checkedName)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(name_, checkedName_); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QColor colour = QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
            mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
        const QString path = ":/icons/" + (state == QIcon::On ? checkedName_ : name_) + ".svg";
        const QString key = path + colour.name() + QString::number(size.width());
        QPixmap drawn;
        if (!QPixmapCache::find(key, &drawn))
            QPixmapCache::insert(key, drawn = renderSvg(path, size, colour));
        return drawn;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

private:
    QString name_;
    QString checkedName_;
};

} // namespace

QIcon themedIcon(const QString& name, const QString& checkedName) {
    return QIcon(new ThemedIconEngine(name, checkedName.isEmpty() ? name : checkedName));
}

QIcon applicationIcon() {
    QIcon icon;
    for (const int size : {32, 64, 128})
        icon.addPixmap(renderSvg(":/parlor.svg", {size, size}, {}));
    return icon;
}

} // namespace parlor
