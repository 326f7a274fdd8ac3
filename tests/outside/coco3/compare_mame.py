#!/usr/bin/env python3
"""Compares Parlor's CoCo 3 with MAME's, both on our firmware: a test picture in each video mode, and a game of Moo.

usage: compare_mame.py PARLOR_CLI MAME_COCO3_PY [FOLDER]

MAME_COCO3_PY is the reference material's runner. FOLDER keeps the pictures. ImageMagick must be installed.
"""
import pathlib
import subprocess
import sys
import tempfile
from typing import NamedTuple

HERE = pathlib.Path(__file__).resolve().parent
WIDTH, HEIGHT = 639, 239  # MAME's picture
SIDE_BORDER = 40  # which ours has as well
NOISE, BLANKS, LETTERS = 0x60000, 0x6A000, 0x6C000
PALETTE = [0, 9, 18, 27, 36, 45, 54, 63, 7, 56, 1, 2, 4, 8, 16, 32]

Write = tuple[int, int, int]  # lines to wait, address, value


class Picture(NamedTuple):
    name: str
    writes: list[Write]
    # The fonts differ, so where there are glyphs, cells of this size must hold the same colours.
    cell: tuple[int, int] = (1, 1)
    # MAME adds a television's colour fringes even on RGB, so only pixels away from an edge count.
    fringes: bool = False


def registers(init: int, video: list[int]) -> list[Write]:
    return [(0, 0xFF90, init | 0x20)] + [(0, 0xFF98 + i, v) for i, v in enumerate(video)] + [
        (0, 0xFFB0 + i, v) for i, v in enumerate(PALETTE)]


def native(mode: int, resolution: int, start: int, scroll: int = 0, offset: int = 0) -> list[Write]:
    return registers(0x4C, [mode, resolution, 21, 0, scroll, start >> 11, start >> 3 & 255, offset])


def legacy(mode: int, sam: int, start: int = NOISE + 0x600) -> list[Write]:
    bits = sam | (start & 0xFFFF) >> 9 << 3
    return registers(0xCC, [0, 0, 21, 0, 15, start >> 16 << 5, 0, 0]) + [(0, 0xFF22, mode)] + [
        (0, 0xFFC0 + 2 * i + (bits >> i & 1), 0) for i in range(10)]


def pictures() -> list[Picture]:
    found = []
    for size, count in enumerate([16, 20, 32, 40, 64, 80, 128, 160]):
        for depth, colours in enumerate([2, 4, 16]):
            found.append(Picture(f"graphics-{count}-bytes-{colours}-colours", native(0x80, size << 2 | depth, NOISE)))
    for field, lines in [(0x20, 200), (0x60, 225)]:
        found.append(Picture(f"graphics-{lines}-lines", native(0x80, field | 0x1E, NOISE)))
        found.append(Picture(f"text-{lines}-lines", native(3, field | 0x15, BLANKS)))
    for rows in range(1, 8):
        found.append(Picture(f"graphics-row-height-{rows}", native(0x80 | rows, 0x15, NOISE)))
    for rows in range(2, 7):
        found.append(Picture(f"text-row-height-{rows}", native(rows, 0x01, BLANKS)))
    for bits, columns in [(0, 32), (4, 40), (0x10, 64), (0x14, 80)]:
        cell = (16 if columns < 64 else 8, 8)
        found.append(Picture(f"text-{columns}-attributes", native(3, bits | 1, BLANKS)))
        found.append(Picture(f"text-{columns}-letters", native(3, bits | 1, LETTERS), cell))
        found.append(Picture(f"text-{columns}-plain", native(3, bits, NOISE), cell))
    # MAME gives SAM mode 1 one line a row, where the SAM's data sheet gives three, so the first two use mode 2.
    for size, sam in enumerate([2, 2, 2, 3, 4, 5, 6, 6]):
        for colours in (0, 8):
            found.append(Picture(f"legacy-graphics-{size}-set-{colours // 8}", legacy(0x80 | size << 4 | colours, sam),
                                 fringes=size == 7))
    for mode in range(0, 0x80, 8):
        found.append(Picture(f"legacy-text-{mode:02x}", legacy(mode, 0), (16, 12)))
    found += [
        # MAME 0.251 shows no effect of the fine vertical scroll, so that is not compared.
        Picture("scroll-start", native(0x80, 0x1E, NOISE + 0x1238)),
        Picture("scroll-wide-rows", native(0x80, 0x5 << 2 | 2, NOISE, offset=0x80 | 100)),
        Picture("scroll-wide-text", native(3, 0x15, BLANKS, offset=0x80 | 70)),
        Picture("scroll-offset", native(0x80, 0x16, NOISE, offset=9)),
        Picture("midframe-palette", native(0x80, 0x14, NOISE) + [(30, 0xFFB0, v) for v in range(8, 64, 8)]),
        Picture("midframe-border", native(0x80, 0x10, NOISE) + [(25, 0xFF9A, v) for v in range(1, 10)]),
        Picture("midframe-depth", native(0x80, 0x14, NOISE) + [(100, 0xFF99, 0x15), (50, 0xFF99, 0x16)]),
        Picture("midframe-size", native(0x80, 0x14, NOISE) + [(100, 0xFF99, 0x0D), (50, 0xFF99, 0x1E)]),
        Picture("midframe-offset", native(0x80, 0x16, NOISE, offset=0x80) + [(40, 0xFF9F, 0x80 | v) for v in (3, 6, 9)]),
        Picture("midframe-start", native(0x80, 0x16, NOISE) + [(100, 0xFF9D, 0xC4)]),
        # These change what begins a frame, so they come last.
        Picture("field-sync-rising", native(0x80, 0x10, NOISE) + [(0, 0xFF03, 0x36), (60, 0xFF9A, 9)]),
        Picture("vertical-border", native(0x80, 0x10, NOISE) + [(0, 0x2FFF, 1), (0, 0xFF92, 8), (90, 0xFF9A, 9)]),
    ]
    return found


def pixels(path: pathlib.Path, left: int) -> list[bytes]:
    raw = subprocess.check_output(["convert", path, "-crop", f"{WIDTH}x{HEIGHT}+{left}+0", "-depth", "8", "rgb:-"])
    return [raw[y * WIDTH * 3:(y + 1) * WIDTH * 3] for y in range(HEIGHT)]


def differing_rows(ours: list[bytes], theirs: list[bytes], picture: Picture) -> list[int]:
    width, height = picture.cell
    if picture.fringes:
        return [y for y in range(HEIGHT) for x in range(18, WIDTH * 3 - 21, 3)
                if ours[y][x - 18:x + 21] == ours[y][x:x + 3] * 13 and ours[y][x:x + 3] != theirs[y][x:x + 3]]
    if picture.cell == (1, 1):
        return [y for y in range(HEIGHT) if ours[y] != theirs[y]]

    def colours(rows: list[bytes], x: int, y: int) -> set[bytes]:
        return {row[at:at + 3] for row in rows[max(y, 0):y + height] for at in range(x * 3, (x + width) * 3, 3)}

    return [y for y in range(25 % height - height, HEIGHT, height)
            if any(colours(ours, x, y) != colours(theirs, x, y) for x in range(0, WIDTH, width))]


class Rig:
    def __init__(self, cli: str, runner: str, folder: pathlib.Path) -> None:
        self.cli, self.runner, self.folder = cli, runner, folder
        subprocess.check_call([cli, "export", "coco3", folder])

    def parlor(self, program: pathlib.Path, script: list[str]) -> str:
        return subprocess.check_output([self.cli, "run", program, "--script", "-"], input="\n".join(script), text=True)

    def mame(self, program: pathlib.Path, steps: list[str]) -> None:
        entry = int.from_bytes(program.read_bytes()[-2:], "big")
        subprocess.run([self.runner, "--rom", self.folder / "system.rom", "--out", self.folder, "--timeout", "600",
                        "wait:30", f"load:{program}", f"type:EXEC {entry}\\n", *steps], check=True, capture_output=True)


def compare_pictures(rig: Rig) -> bool:
    program = rig.folder / "pictures.bin"
    subprocess.check_call([rig.cli, "asm", HERE / "pictures.asm", "--cpu", "6809", "-I", HERE.parents[2], "-o", program])
    script, steps = ["frames 200"], ["wait:200"]
    for name, writes, *_ in pictures():
        data = "".join(f"{lines:02x}{address:04x}{value:02x}" for lines, address, value in writes) + "000000"
        script += [f"poke 0x3000 {data}", "frames 4", f"png {rig.folder / name}-parlor.png"]
        steps += [f"poke:0x3000:{data}", "wait:4", f"snap:{name}-mame.png"]
    rig.parlor(program, script)
    rig.mame(program, steps)
    same = 0
    for picture in pictures():
        name = picture.name
        rows = differing_rows(pixels(rig.folder / f"{name}-parlor.png", SIDE_BORDER),
                              pixels(rig.folder / f"{name}-mame.png", 0), picture)
        same += not rows
        if rows:
            print(f"{name}: {len(rows)} rows differ: {rows[:12]}")
    print(f"{same} of {len(pictures())} pictures match")
    return same == len(pictures())


def compare_moo(rig: Rig) -> bool:
    program = rig.folder / "moo.bin"
    subprocess.check_call([rig.cli, "export", "moo", program, "--seed", "7"])
    # A short guess, a refused key, wrapping, the palette, a lost game, and the start of the next
    moves = ["", "12\\n", "0", "34\\n", "567891", "\\nP", "8888\\n" * 12, " 1234\\n"]
    script, steps = ["frames 30"], ["wait:30"]
    for number, keys in enumerate(moves):
        script += ["key SPACE"] * keys.startswith(" ") + [f"type {keys.strip()}"] * bool(keys)
        script += ["frames 10", f"peek phys:{LETTERS:#x} 3840"]
        steps += [f"type:{keys}", "wait:10", f"phys:moo-{number}.screen:{LETTERS}:3840"]
    ours = [bytes.fromhex(line) for line in rig.parlor(program, script).splitlines()]
    rig.mame(program, steps)
    same = sum(screen == (rig.folder / f"moo-{number}.screen").read_bytes() for number, screen in enumerate(ours))
    print(f"{same} of {len(moves)} screens of Moo match, in characters and attributes")
    return same == len(moves)


def main() -> int:
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        rig = Rig(sys.argv[1], sys.argv[2], pathlib.Path(sys.argv[3] if len(sys.argv) == 4 else scratch).resolve())
        return 0 if all([compare_moo(rig), compare_pictures(rig)]) else 1


if __name__ == "__main__":
    sys.exit(main())
