#pragma once

#include "games/catalogue/Targets.h"

#include <QString>

class QImage;

namespace parlor {

// Each throws BadInput, naming the file and the cause.

/// Refuses a file larger than `limit` without reading it all.
File readFile(const QString& path, std::size_t limit = largestFile);
/// The file is either wholly the old one or wholly the new, whenever the process or the power fails.
void writeFile(const QString& path, ByteView bytes);

Bytes encodePng(const QImage& image);

} // namespace parlor
