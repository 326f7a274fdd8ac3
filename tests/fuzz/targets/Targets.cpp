#include "tests/fuzz/targets/Targets.h"

#include "games/play/Guide.h"
#include "machines/base/BadInput.h"
#include "machines/base/CborCheck.h"
#include "machines/core/Snapshot.h"

#include <nlohmann/json.hpp>

namespace parlor::fuzz {

bool Target::accepts(ByteView input) const {
    try {
        run(input);
        return true;
    } catch (const BadInput&) {
        return false;
    }
}

const std::vector<Target>& targets() {
    static const std::vector<Target> all{filesTarget("coco-files", {"coco3"}, {"bin", "dsk", "ccc", "cas"}),
                                         cocoDisksTarget(),
                                         cocoTapesTarget(),
                                         cocoBasicTarget(),
                                         filesTarget("commodore-files", {"c64", "vic20"}, {"prg", "d64", "t64", "mlx"}),
                                         commodoreMediaTarget(),
                                         filesTarget("tunes", {"sid"}, {"sid"}),
                                         filesTarget("calculator-files", {"hp41cx"}, {"raw", "txt", "mod", "rom"}),
                                         storedFilesTarget(),
                                         musicFilesTarget(),
                                         archivesTarget(),
                                         snapshotsTarget(),
                                         commodoreDisksTarget(),
                                         diskCommandsTarget(),
                                         listingsTarget(),
                                         scriptsTarget(),
                                         assemblerTarget(),
                                         codeTarget()};
    return all;
}

Json bodyIn(ByteView input) {
    Json body = isTameCbor(input) ? Json::from_cbor(input, true, false) : Json();
    if (!body.is_object())
        throw BadInput("no body");
    return body;
}

void exercise(const Game& game, Machine& machine, Time duration) {
    Output output{.wantsVoices = true, .wantsWrites = true};
    machine.runUntil(machine.now() + duration, output);
    Debugging& cpu = *machine.as<Debugging>();
    cpu.step(output);

    Json state;
    machine.describe(state);
    machine.screenText();
    machine.still();
    machine.trouble();
    cpu.registers();
    cpu.disassemble(cpu.programCounter());
    if (const auto* keys = machine.as<Typing>())
        keys->keysFor(U'A');
    for (const Slot& slot : machine.type().mediaSlots)
        machine.as<MediaHolder>()->medium(slot.name);
    machine.quietUntil();
    if (game.status)
        game.status(machine);
    if (game.progress)
        game.progress(machine);
    // A coach thinks for far longer than all the rest takes.
    if (game.advise && stateHash(machine) % 8 == 0)
        game.advise(machine);
    if (game.guide)
        game.guide(machine);
    if (game.makePilot)
        game.makePilot({})->steer(machine);
}

} // namespace parlor::fuzz
