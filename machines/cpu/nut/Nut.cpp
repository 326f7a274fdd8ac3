#include "machines/cpu/nut/Nut.h"

#include "machines/core/Archive.h"

namespace parlor::nut {

void Nut::serialize(Archive& archive) {
    archive("a", a, 0, wordMask);
    archive("b", b, 0, wordMask);
    archive("c", c, 0, wordMask);
    archive("m", m, 0, wordMask);
    archive("n", n, 0, wordMask);
    archive("g", g);
    archive("f", f);
    archive("pointers", pointers, 0, 13);
    archive("selectedPointer", selectedPointer, 0, 1);
    archive("status", status, 0, 0x3FFF);
    archive("pc", pc);
    archive("stack", stack);
    archive("carry", carry);
    archive("decimal", decimal);
    archive("yielding", yielding);
    archive("ramAddress", ramAddress, 0, 0x3FF);
    archive("peripheral", peripheral);
}

} // namespace parlor::nut
