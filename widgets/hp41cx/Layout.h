#pragma once

#include <QRectF>
#include <QString>
#include <vector>

namespace parlor::hp41cx {

// The faceplate in its own units, five to the millimetre.

inline constexpr QRectF caseRect{0, 0, 400, 736};
/// The case with room for its shadow.
inline constexpr QRectF sceneRect{-14, -8, 428, 758};
inline constexpr QRectF lcdRect{31, 35, 338, 66};

/// A key or switch, and what is printed on and above it.
struct KeyFace {
    enum class Kind : unsigned char { Key, GoldKey, LeftOfRocker, RightOfRocker };

    int code = 0;
    Kind kind = Kind::Key;
    QRectF rect;
    QString white;
    QString gold;
    QString blue;
    /// For tooltips and screen readers.
    QString name;
    QString hostKey;
};

/// The four switches and the 35 keys, row by row.
std::vector<KeyFace> keyFaces();

} // namespace parlor::hp41cx
