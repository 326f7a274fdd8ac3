#include "machines/core/Archive.h"

#include "machines/core/BadInput.h"

namespace parlor {

void Archive::require(bool holds, std::string_view what) const {
    if (loading() && !holds)
        throw BadInput("the saved state is damaged: {}", what);
}

} // namespace parlor
