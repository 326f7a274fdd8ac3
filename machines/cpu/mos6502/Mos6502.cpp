#include "machines/cpu/mos6502/Mos6502.h"

#include "machines/core/Archive.h"

namespace parlor {

void Mos6502::serialize(Archive& archive) {
    archive("pc", pc);
    archive("a", a);
    archive("x", x);
    archive("y", y);
    archive("s", s);
    archive("p", p);
    archive("requests", requests_, 0, nmi | irq);
    archive("due", due_);
    archive("nmiLine", nmiLine_);
}

} // namespace parlor
