#include "widgets/c64/SpritesPanel.h"

#include "machines/c64/C64.h"
#include "widgets/core/Numerals.h"

#include <QGridLayout>
#include <QLabel>

namespace parlor::c64 {

namespace {

using namespace mos6567;

constexpr int spriteWidth = 24, spriteHeight = 21, enlargement = 3;

/// One sprite, as the chip's registers and memory describe it.
struct SpriteLook {
    const Mos6567& vic;
    const Memory& memory;
    int index;

    u8 reg(int number) const { return vic.peek(static_cast<u16>(number)); }
    bool has(int flags) const { return (reg(flags) >> index & 1) != 0; }
    int x() const { return reg(2 * index) + (has(SpriteXHigh) ? 0x100 : 0); }
    int y() const { return reg(2 * index + 1); }
    int color() const { return reg(SpriteColor0 + index) & 15; }
    int address() const { return memory[vic.spritePointers() + index] * 64; }

    /// A chequer shows where it is transparent.
    QImage picture() const {
        constexpr std::array<QRgb, 2> chequer{0xFF5C6068, 0xFF666A73};
        const std::array<int, 4> colors{0, reg(SpriteShared0) & 15, color(), reg(SpriteShared1) & 15};
        QImage image(spriteWidth, spriteHeight, QImage::Format_RGB32);
        for (int row = 0; row < spriteHeight; ++row) {
            for (int column = 0; column < spriteWidth; ++column) {
                const u8 bits = memory[address() + row * 3 + column / 8];
                const int pair = has(SpriteMulticolor) ? bits >> (~column & 6) & 3 : (bits >> (~column & 7) & 1) * 2;
                image.setPixel(column, row, pair != 0 ? mos6567::palette[colors[pair]] : chequer[(row + column) % 2]);
            }
        }
        return image.scaled(image.size() * enlargement);
    }
};

/// A copy of the chip that has drawn a frame with clear collision registers, since a program may never clear them.
Mos6567 afterAFrame(Mos6567 vic, const Memory& memory) {
    Output unseen = Output::discarding();
    for (const mos6567::Register latch : {SpriteHitsSprite, SpriteHitsGraphics}) {
        vic.read(latch);
        vic.run(2, memory, unseen);
    }
    vic.run(vic.timing().cycles * vic.timing().lines, memory, unseen);
    return vic;
}

QString colorName(int color) {
    const QStringList names{
        SpritesPanel::tr("black"),     SpritesPanel::tr("white"),       SpritesPanel::tr("red"),
        SpritesPanel::tr("cyan"),      SpritesPanel::tr("purple"),      SpritesPanel::tr("green"),
        SpritesPanel::tr("blue"),      SpritesPanel::tr("yellow"),      SpritesPanel::tr("orange"),
        SpritesPanel::tr("brown"),     SpritesPanel::tr("light red"),   SpritesPanel::tr("dark grey"),
        SpritesPanel::tr("grey"),      SpritesPanel::tr("light green"), SpritesPanel::tr("light blue"),
        SpritesPanel::tr("light grey")};
    return names[color];
}

QString describe(const SpriteLook& sprite) {
    QStringList traits{colorName(sprite.color())};
    for (const auto& [flags, word] : {std::pair{SpriteWide, SpritesPanel::tr("wide")},
                                      {SpriteTall, SpritesPanel::tr("tall")},
                                      {SpriteBehind, SpritesPanel::tr("behind")}}) {
        if (sprite.has(flags))
            traits << word;
    }
    const QString name = sprite.has(SpriteEnable) ? SpritesPanel::tr("Sprite %1") : SpritesPanel::tr("Sprite %1, off");
    QStringList lines{name.arg(sprite.index), SpritesPanel::tr("X %1, Y %2").arg(sprite.x()).arg(sprite.y()),
                      traits.join(QStringLiteral(", "))};
    if (sprite.has(SpriteHitsSprite))
        lines << SpritesPanel::tr("hits a sprite");
    if (sprite.has(SpriteHitsGraphics))
        lines << SpritesPanel::tr("hits graphics");
    return lines.join(u'\n');
}

} // namespace

SpritesPanel::SpritesPanel(QWidget* parent) : InspectorPanel(parent), latches_(new QLabel) {
    setWindowTitle(tr("Sprites"));
    auto* grid = new QGridLayout(this);
    grid->setVerticalSpacing(12);
    for (int index = 0; Card & card : cards_) {
        card = {new QLabel, new QLabel};
        card.picture->setFixedSize(QSize(spriteWidth, spriteHeight) * enlargement);
        card.picture->setObjectName(QStringLiteral("picture%1").arg(index));
        card.picture->setAccessibleName(tr("Shape of sprite %1").arg(index));
        card.details->setObjectName(QStringLiteral("details%1").arg(index));
        card.details->setAlignment(Qt::AlignTop);
        // A size of its own, so that new text does not lay the whole window out again.
        card.details->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        card.details->setMinimumWidth(fontMetrics().horizontalAdvance(tr("X %1, Y %2").arg(8888).arg(888)));
        card.details->setFixedHeight(5 * fontMetrics().lineSpacing());
        grid->addWidget(card.picture, index / 2, index % 2 * 2, Qt::AlignTop);
        grid->addWidget(card.details, index / 2, index % 2 * 2 + 1);
        ++index;
    }
    latches_->setWordWrap(true);
    grid->addWidget(latches_, grid->rowCount(), 0, 1, -1);
    grid->setRowStretch(grid->rowCount(), 1);
}

void SpritesPanel::setView(const View& view) {
    const auto* computer = dynamic_cast<const C64*>(view.machine.get());
    if (computer == nullptr)
        return;
    const Memory memory = computer->videoMemory();
    const Mos6567 vic = afterAFrame(computer->vic(), memory);
    for (int index = 0; const Card& card : cards_) {
        const SpriteLook sprite{vic, memory, index++};
        card.picture->setPixmap(QPixmap::fromImage(sprite.picture()));
        card.picture->setToolTip(tr("63 bytes at %1").arg(dollarHex(computer->videoBank() + sprite.address(), 4)));
        card.details->setText(describe(sprite));
        card.picture->setEnabled(sprite.has(SpriteEnable));
        card.details->setEnabled(sprite.has(SpriteEnable));
    }
    latches_->setText(
        tr("The chip keeps each hit until the program reads it: %1 with sprites ($D01E), %2 with graphics ($D01F).")
            .arg(binaryText(computer->vic().peek(SpriteHitsSprite), 8),
                 binaryText(computer->vic().peek(SpriteHitsGraphics), 8)));
}

} // namespace parlor::c64
