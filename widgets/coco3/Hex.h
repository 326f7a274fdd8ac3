#pragma once

#include <QString>

namespace parlor::coco3 {

/// As the CoCo's programmers write it: $36.
inline QString hex(qint64 value, int digits = 2) {
    return u'$' + QString::number(value, 16).toUpper().rightJustified(digits, u'0');
}

} // namespace parlor::coco3
