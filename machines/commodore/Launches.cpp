#include "machines/commodore/Launches.h"

#include "machines/commodore/Computer.h"
#include "machines/commodore/Placement.h"
#include "machines/core/BadInput.h"
#include "machines/formats/cbm/D64.h"
#include "machines/formats/cbm/Mlx.h"
#include "machines/formats/cbm/T64.h"

#include <algorithm>

namespace parlor::commodore {

namespace {

/// A program, and what it was found in.
struct Source {
    /// PETSCII; empty for a file of its own.
    std::string name;
    cbm::Program program;
    Rom disk;
    /// Why it cannot be read, if so.
    std::string fault;
};

std::unique_ptr<Machine> launch(const MachineType& type, const Source& source, const Placement& placement,
                                Setup setup) {
    if (!placement.memory.empty() && setup.settings.text("memory").empty())
        setup.settings.set("memory", placement.memory);
    std::unique_ptr<Machine> machine = type.create(setup);
    auto& computer = dynamic_cast<Computer&>(*machine);
    if (source.disk.size() != 0)
        computer.insertDisk(source.disk);
    switch (placement.start) {
    case Placement::Start::Run: computer.start(source.program); break;
    case Placement::Start::Sys: computer.start(source.program, placement.entry); break;
    case Placement::Start::Cartridge: computer.insertCartridge(source.program); break;
    case Placement::Start::WhileLoading:
        // It takes over by loading into the stack or the vectors, which works only with a true LOAD.
        if (source.disk.size() == 0)
            computer.insertDisk(Rom(cbm::encodeD64("PARLOR", {{"PROGRAM", cbm::encodePrg(source.program)}})));
        computer.boot();
        computer.enterCommand("LOAD\"" + (source.disk.size() == 0 ? "*" : source.name) + "\",8,1");
        break;
    }
    return machine;
}

std::string labelOf(const Source& source, const Placement& placement) {
    std::string how = placement.start == Placement::Start::Cartridge      ? "Start it as a cartridge"
                      : placement.start == Placement::Start::WhileLoading ? "Load it, and let it start itself"
                      : placement.start == Placement::Start::Run          ? "RUN"
                      : placement.entry == source.program.address
                          ? fmt::format("Start at its load address, {}", placement.entry)
                          : fmt::format("Start at {}", placement.entry);
    if (!placement.memory.empty() && placement.memory != "none")
        how += fmt::format(", with {} more memory", upperCase(placement.memory));
    if (source.name.empty())
        return how;
    const std::size_t blocks = (source.program.bytes.size() + 2 + 253) / 254;
    return fmt::format("{}, {} block{}: {}", cbm::displayName(source.name), blocks, blocks == 1 ? "" : "s", how);
}

/// It is offered so that whoever looks for it learns what is wrong.
Launch damagedLaunch(const MachineType& type, const Source& source) {
    const std::string name = cbm::displayName(source.name);
    return {.type = &type,
            .entry = name,
            .label = name + ", damaged",
            .confidence = 0,
            .start = [fault = source.fault](const Setup&) -> std::unique_ptr<Machine> { throw BadInput("{}", fault); }};
}

std::vector<Source> sourcesOnDisk(const File& file) {
    const Rom image(file.bytes);
    const cbm::D64 disk(image.bytes());
    std::vector<Source> sources;
    std::size_t count = 0;
    for (const cbm::D64::Entry& entry : disk.directory()) {
        // Entries without blocks only decorate the directory.
        if (entry.kind != cbm::D64::Kind::Program || !entry.closed || entry.track == 0 || ++count > 144)
            continue;
        try {
            sources.push_back({entry.name, cbm::decodePrg(disk.read(entry)), image});
        } catch (const BadInput& error) {
            // Disks often carry false entries after their first program, and still run.
            if (sources.empty())
                throw;
            sources.push_back({.name = entry.name, .fault = error.what()});
        }
    }
    if (sources.empty())
        throw BadInput("the disk holds no program");
    return sources;
}

std::vector<Source> sourcesOnTape(const File& file) {
    std::vector<Source> sources;
    for (const cbm::NamedFile& named : cbm::decodeT64(file.bytes)) {
        sources.push_back({named.name, cbm::decodePrg(named.prg)});
        checkWhole(sources.back().program);
    }
    if (sources.empty())
        throw BadInput("the tape holds no program");
    return sources;
}

/// A .prg has no signature, so any file would pass for one. These are known to be something else.
void refuseOtherKinds(ByteView bytes) {
    constexpr std::pair<std::string_view, std::string_view> kinds[] = {{"PSID", "a SID tune"},
                                                                       {"RSID", "a SID tune"},
                                                                       {"PK\x03\x04", "a ZIP archive"},
                                                                       {"\x1F\x8B\x08", "a gzip archive"},
                                                                       {"\x89PNG", "a picture"},
                                                                       {"C64 CARTRIDGE", "a .crt cartridge"},
                                                                       {"C64-TAPE-RAW", "a .tap recording"},
                                                                       {"GCR-1541", "a .g64 disk"}};
    for (const auto& [signature, kind] : kinds)
        if (asText(bytes).starts_with(signature))
            throw BadInput("it is {}, not a program", kind);
    if (std::ranges::all_of(bytes,
                            [](u8 byte) { return (byte >= ' ' && byte < 0x7F) || (byte >= '\t' && byte <= '\r'); }))
        throw BadInput("it is text, not a program");
}

bool looksLikeProgram(const File& file) {
    try {
        const cbm::Program program = cbm::decodePrg(file.bytes);
        return (program.address & 0xFF) == 1 && cbm::sysAddress(program, program.address);
    } catch (const BadInput&) {
        return false;
    }
}

/// Judges by content first, and by name only where the content says nothing.
std::vector<Source> sourcesIn(const File& file) {
    const std::string extension = file.extension();
    const bool named = extension == "d64" || extension == "prg" || extension == "t64" || extension == "mlx";
    if (cbm::isT64(file.bytes))
        return sourcesOnTape(file);
    if (cbm::D64::hasImageSize(file.bytes.size()) && (named || cbm::D64(file.bytes).sectorAt(18, 0)[0] == 18))
        return sourcesOnDisk(file);
    if (cbm::isMlx(file.bytes) || (extension == "mlx" && !looksLikeProgram(file)))
        return {{"", cbm::decodeMlx(file.bytes)}};
    if (extension == "prg" || looksLikeProgram(file)) {
        refuseOtherKinds(file.bytes);
        const cbm::Program program = cbm::decodePrg(file.bytes);
        checkWhole(program);
        return {{"", program}};
    }
    return extension == "d64" ? sourcesOnDisk(file) : extension == "t64" ? sourcesOnTape(file) : std::vector<Source>();
}

} // namespace

std::vector<Launch> launches(const MachineType& type, Model model, const File& file) {
    const std::vector<Source> sources = sourcesIn(file);
    std::vector<Launch> found;
    for (const Source& source : sources) {
        if (!source.fault.empty()) {
            if (model == Model::C64)
                found.push_back(damagedLaunch(type, source));
            continue;
        }
        try {
            for (const Placement& placement : placements(model, source.program))
                found.push_back({.type = &type,
                                 .entry = cbm::displayName(source.name),
                                 .label = labelOf(source, placement),
                                 .confidence = placement.confidence,
                                 .start = [&type, source, placement](const Setup& setup) {
                                     return launch(type, source, placement, setup);
                                 }});
        } catch (const BadInput&) {
            if (sources.size() == 1)
                throw;
        }
    }
    return found;
}

std::vector<Converter> converters() {
    const auto toMlx = [](const File& file, const ConvertOptions& /*options*/) {
        refuseOtherKinds(file.bytes);
        return cbm::encodeMlx(cbm::decodePrg(file.bytes), "MLX listing");
    };
    const auto toPrg = [](const File& file, const ConvertOptions& /*options*/) {
        return cbm::encodePrg(cbm::decodeMlx(file.bytes));
    };
    return {{"prg", "mlx", toMlx}, {"mlx", "prg", toPrg}};
}

} // namespace parlor::commodore
