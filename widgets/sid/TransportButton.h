#pragma once

#include <QToolButton>

namespace parlor::sid {

/// A button with a tape recorder's symbol, in the theme's text colour.
class TransportButton : public QToolButton {
    Q_OBJECT

public:
    enum class Symbol : quint8 { Play, Pause, Previous, Next };

    TransportButton(Symbol symbol, const QString& name, int side);

    void setSymbol(Symbol symbol, const QString& name);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Symbol symbol_;
};

} // namespace parlor::sid
