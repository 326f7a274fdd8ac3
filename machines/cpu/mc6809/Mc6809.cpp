#include "machines/cpu/mc6809/Mc6809.h"

namespace parlor::mc6809 {

void Mc6809::serialize(Archive& archive) {
    archive("pc", pc);
    archive("x", x);
    archive("y", y);
    archive("u", u);
    archive("s", s);
    archive("a", a);
    archive("b", b);
    archive("dp", dp);
    archive("cc", cc);
    archive("state", state, State::Running, State::Halted);
    archive("irq", irq);
    archive("firq", firq);
    archive("nmiPending", nmiPending);
    archive("nmiArmed", nmiArmed);
}

} // namespace parlor::mc6809
