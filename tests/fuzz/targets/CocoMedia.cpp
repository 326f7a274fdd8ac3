#include "machines/coco3/Coco3.h"
#include "machines/coco3/Media.h"
#include "machines/formats/cas/Recording.h"
#include "machines/formats/cas/Signal.h"
#include "machines/formats/colorbasic/Listing.h"
#include "machines/formats/floppy/Images.h"
#include "tests/fuzz/targets/Targets.h"

namespace parlor::fuzz {
namespace {

File cocoListing(const std::string& name = "a.bas") {
    return {name, toBytes(asBytes("Title\n10 if a$=\"{143}\" then ? sin(1) else 20 ' x\n20 data a:end\n"))};
}

/// Reads a file into a slot, and does with it all that the media bar can.
void useInSlot(const Slot& slot, const Bytes& bytes) {
    const File file{"a." + std::string(slot.extensions.front()), bytes};
    Medium medium = slot.read(file);
    if (!slot.list(medium).empty())
        slot.take(medium, 0);
    // The rest costs far more than reading does.
    const u64 luck = Rom(bytes).hash();
    if (luck % 4 != 0)
        return;
    coco3::type().launches(file);
    slot.write(medium, slot.extensions[luck / 4 % slot.extensions.size()]);
    slot.add(medium, cocoListing("b.bas"));
    if (slot.remove)
        slot.remove(medium, 0);
}

/// The same medium in each of a slot's formats.
std::vector<Bytes> samplesFor(const Slot& slot) {
    Medium medium = slot.blank();
    slot.add(medium, cocoListing());
    std::vector<Bytes> files;
    files.reserve(slot.extensions.size());
    for (const std::string_view extension : slot.extensions)
        files.push_back(slot.write(medium, extension));
    return files;
}

constexpr u8 directoryMark = 0xFE;
/// The table of granules, and the first sector of names after it.
constexpr std::size_t directoryAt = (17 * 18 + 1) * 256, directorySize = 2 * 256;

/// What follows the mark is laid over a good disk's directory, so that changes fall where they matter.
void useDisk(ByteView input) {
    const Slot& slot = coco3::type().slot(coco3::slot::disk);
    if (input.empty() || input[0] != directoryMark)
        return useInSlot(slot, toBytes(input));
    static const Bytes good = samplesFor(slot).front();
    Bytes disk = good;
    std::ranges::copy(input.subspan(1, std::min(input.size() - 1, 4 * directorySize)), &disk[directoryAt]);
    useInSlot(slot, disk);
}

std::vector<Bytes> cocoDiskSeeds() {
    const Bytes good = samplesFor(coco3::type().slot(coco3::slot::disk)).front();
    std::vector<Bytes> seeds{{directoryMark}};
    std::copy_n(&good[directoryAt], directorySize, std::back_inserter(seeds.back()));
    // Disks of one short track, so that most changes fall on headers.
    const floppy::Floppy tiny = floppy::diskOf(Bytes(512, 1), {.sectors = 2});
    for (const floppy::Format format : {floppy::Format::Jvc, floppy::Format::Dmk})
        seeds.push_back(floppy::writeImage(tiny, format));
    seeds.push_back(floppy::writeImage(floppy::diskOf(Bytes(std::size_t{18} * 256, 1)), floppy::Format::Vdk));
    return seeds;
}

std::vector<Bytes> cocoTapeSeeds() {
    // A recording of one block, with hardly any leader.
    Bytes tape;
    cas::appendBytes(tape, asBytes(std::string_view("UUUU<\0\17NAME    \0\0\0\0\0\0\0\xB0U", 24)));
    return {samplesFor(coco3::type().slot(coco3::slot::tape)).front(), cas::wavOf(tape)};
}

} // namespace

Target cocoDisksTarget() {
    return {"coco-disks", useDisk, cocoDiskSeeds};
}

Target cocoTapesTarget() {
    return {"coco-tapes", [](ByteView input) { useInSlot(coco3::type().slot(coco3::slot::tape), toBytes(input)); },
            cocoTapeSeeds};
}

Target cocoBasicTarget() {
    return {"coco-basic",
            [](ByteView input) {
                const colorbasic::Program program = colorbasic::readProgram(input);
                colorbasic::listingOf(program);
                colorbasic::savedFileOf(program);
            },
            [] {
                return std::vector{cocoListing().bytes,
                                   colorbasic::savedFileOf(colorbasic::readProgram(cocoListing().bytes))};
            }};
}

} // namespace parlor::fuzz
