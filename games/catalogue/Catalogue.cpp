#include "games/catalogue/Catalogue.h"

namespace parlor {

const std::vector<Game>& catalogue() {
    static const std::vector<Game> entries{
        // Games

        // Machines
    };
    return entries;
}

} // namespace parlor
