#pragma once

#include <QString>

namespace parlor {

// Each is padded with zeros to at least `digits`.

inline QString hexText(quint64 value, int digits) {
    return QString::number(value, 16).toUpper().rightJustified(digits, u'0');
}

/// As 6502 and 6809 programmers write it: $36.
inline QString dollarHex(quint64 value, int digits = 2) {
    return u'$' + hexText(value, digits);
}

/// The lowest bits only.
inline QString binaryText(quint64 value, int digits) {
    return QString::number(value, 2).rightJustified(digits, u'0').right(digits);
}

} // namespace parlor
