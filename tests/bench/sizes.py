#!/usr/bin/env python3
"""Gives parlor-cli each format at a usual size and at ten times that, and prints what the larger one costs.

Usage: tests/bench/sizes.py BUILD
A format that can grow is made with ten times the content. One of a fixed size is repeated ten times.
It exits with 1 if the larger file takes more than twenty times the CPU time or memory, or ends the program badly.
"""
import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

CLI = str(Path(sys.argv[1] if len(sys.argv) > 1 else sys.exit(__doc__)).resolve() / "bin" / "parlor-cli")
Maker = Callable[[int], bytes]


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    status: int
    message: str


def cli(command: str, script: str = "") -> Cost:
    Path("script").write_text(script)
    # GNU time, since a child of Python's would count Python's memory as its own.
    result = subprocess.run(["time", "--quiet", "--format=%U %S %M", "--output=cost", CLI, *command.split()],
                            stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, check=False)
    user, system, kilobytes = map(float, Path("cost").read_text().split())
    return Cost(max(user + system, 0.01), kilobytes / 1024, result.returncode, result.stderr.partition("\n")[0])


def made(name: str, command: str, script: str = "") -> bytes:
    cost = cli(command, script)
    if cost.status != 0:
        sys.exit(f"{command}: {cost.message}")
    return Path(name).read_bytes()


def exported(game: str, extension: str) -> bytes:
    return made(f"x.{extension}", f"export {game} x.{extension}")


def extracted(start: str, slot: str, extension: str) -> bytes:
    return made(f"x.{extension}", f"run {start} --script script", f"extract {slot} x.{extension}\n")


def converted(data: bytes, old: str, new: str) -> bytes:
    Path(f"x.{old}").write_bytes(data)
    return made(f"y.{new}", f"convert x.{old} y.{new}")


def repeated(data: bytes) -> Maker:
    return lambda times: data * times


def lines(count: int, line: Callable[[int], str]) -> Maker:
    return lambda times: "".join(line(number) + "\n" for number in range(1, count * times + 1)).encode()


def tap(times: int) -> bytes:
    one = exported("pool64", "tap")
    return one[:16] + (len(one[20:]) * times).to_bytes(4, "little") + one[20:] * times


def cartridge(times: int) -> bytes:
    """Magic Desk, in banks of 8K."""
    header = b"C64 CARTRIDGE   " + bytes([0, 0, 0, 64, 1, 0, 0, 19, 0, 1]).ljust(48, b"\0")
    return header + b"".join(b"CHIP" + bytes([0, 0, 0x20, 0x10, 0, 0, 0, bank, 0x80, 0, 0x20, 0]) + bytes(8192)
                             for bank in range(8 * times))


def module(times: int) -> bytes:
    header, page = bytearray(b"MOD1".ljust(729, b"\0")), bytearray(5188)
    header[696], page[29], page[31] = times, 0x1F, 1  # so many pages, each of which may lie anywhere
    return bytes(header + page * times)


def archive(times: int) -> bytes:
    program = exported("pool64", "prg")
    with zipfile.ZipFile("x.zip", "w", zipfile.ZIP_DEFLATED) as file:
        for number in range(20 * times):
            file.writestr(f"{number}.prg", program)
    return Path("x.zip").read_bytes()


def played(word: str) -> Maker:
    return lambda times: made("x.stored", "run vic20 --script script", "key A\nkey DEL\n" * 100 * times + f"{word} x.stored\n")


def main() -> int:
    basic = lines(150, lambda n: f'{n} IF A>{n} THEN PRINT "LINE";A:GOTO {n}')
    focal = lines(200, lambda n: f'LBL "P{n}"' if n == 1 else ["RCL 01", "1.5", "+", "STO 02"][n % 4])
    dsk, cas, prg = exported("moo", "dsk"), exported("moo", "cas"), exported("pool64", "prg")
    Path("disk.d64").write_bytes(exported("pool64", "d64"))
    Path("tune.sid").write_bytes(exported("pool64", "sid"))
    cases: list[tuple[str, Maker, str]] = [
        ("c64.bas", basic, "check {} --set machine=c64"),
        ("coco.bas", basic, "check {} --set machine=coco3"),
        ("a.mlx", lambda times: converted(b"\x00\x10" + bytes(range(256)) * 12 * times, "prg", "mlx"), "check {}"),
        ("focal.txt", focal, "convert {} y.raw"),
        ("a.raw", repeated(converted(focal(1), "txt", "raw")), "convert {} y.txt"),
        ("a.mod", module, "run hp41cx --insert port1={}"),
        ("a.rom", repeated(bytes(8192)), "run hp41cx --insert port1={}"),
        ("a.prg", repeated(prg), "run {}"),
        ("a.p00", lambda times: b"C64File\0POOL".ljust(26, b"\0") + prg * times, "run {}"),
        ("a.t64", repeated(exported("pool64", "t64")), "run c64 --insert tape={}"),
        ("a.tap", tap, "run c64 --insert tape={}"),
        ("a.d64", repeated(exported("pool64", "d64")), "run {}"),
        ("a.g64", repeated(extracted("c64 --insert disk=disk.d64", "disk", "g64")), "run c64 --insert disk={}"),
        ("a.crt", cartridge, "run c64 --insert cartridge={}"),
        ("a.sid", lambda times: exported("pool64", "sid") + bytes(4000 * (times - 1)), "run {}"),
        ("lengths.md5", lines(60_000, lambda n: f"{n:032x}=3:02 0:05"), "convert tune.sid y.wav --set lengths={} --set length=1 --seconds 1"),
        ("a.bin", lambda times: exported("moo", "bin")[:-5] * times + exported("moo", "bin")[-5:], "run {}"),
        ("a.ccc", repeated(b"\x20\xFE" * 8192), "run {}"),
        ("a.dsk", repeated(dsk), "run coco3 --insert disk={}"),
        ("a.dmk", repeated(converted(dsk, "dsk", "dmk")), "run coco3 --insert disk={}"),
        ("a.vdk", repeated(converted(dsk, "dsk", "vdk")), "run coco3 --insert disk={}"),
        ("a.cas", repeated(cas), "convert {} y.wav"),
        ("a.wav", lambda times: converted(cas * times, "cas", "wav"), "convert {} y.cas"),
        ("a.zip", archive, "run {}"),
        ("a.save", played("save"), "run {}"),
        ("a.replay", played("replay"), "run {}"),
        ("a.script", lines(2000, lambda n: ["peek 0x400 16", "frames 1", "poke 0x400 41"][n % 3]), "run coco3 --script {}"),
        ("a.asm", lines(2000, lambda n: f"l{n} ldx #l{n}"), "asm {} --cpu 6809 -o y.bin"),
    ]
    print("| File | Bytes | CPU seconds | MB | The larger one |\n|---|---|---|---|---|")
    faults = 0
    for name, make, command in cases:
        sizes = []
        costs = []
        for times in (1, 10):
            sizes.append(Path(name).write_bytes(make(times)))
            costs.append(cli(command.format(name)))
        usual, large = costs
        faults += (usual.status != 0 or large.status not in (0, 2) or large.seconds > 20 * usual.seconds
                   or large.megabytes > 20 * usual.megabytes)
        print(f"| {name} | {sizes[0]:,}; {sizes[1]:,} | {usual.seconds:.2f}; {large.seconds:.2f} | {usual.megabytes:.0f}; "
              f"{large.megabytes:.0f} | {usual.message or large.message or ('works' if large.status == 0 else 'is refused')} |", flush=True)
    return 1 if faults else 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        sys.exit(main())
