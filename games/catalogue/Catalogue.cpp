#include "games/catalogue/Catalogue.h"

#include "games/jigsaw/Jigsaw.h"
#include "games/moo/Moo.h"
#include "games/pool64/Pool64.h"
#include "games/poolvic/PoolVic.h"
#include "machines/c64/C64.h"
#include "machines/coco3/Coco3.h"
#include "machines/hp41cx/Hp41cx.h"
#include "machines/sid/Player.h"
#include "machines/vic20/Vic20.h"

namespace parlor {

const std::vector<Game>& catalogue() {
    static const std::vector<Game> entries{
        // Games
        moo::game(),
        jigsaw::game(),
        pool64::game(),
        poolvic::game(),

        // Machines
        bareMachine(coco3::type()),
        bareMachine(hp41cx::type()),
        bareMachine(c64::type()),
        bareMachine(vic20::type()),
        bareMachine(sid::type()),
    };
    return entries;
}

} // namespace parlor
