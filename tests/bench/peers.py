#!/usr/bin/env python3
"""Runs Parlor and its peers in turn on the same firmware and programs, with no input, and prints ratios of CPU time.

Usage: tests/bench/peers.py BUILD [REFERENCE]
REFERENCE holds the scripts that drive MAME; it defaults to $PARLOR_REFERENCE, or ../shared/reference.
A peer's start-up is measured by a second, short run, and taken off. $PARLOR_CASES picks rows by part of their name.
"""
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

SECONDS = 40
ROUNDS = 5
SOURCE = Path(__file__).resolve().parents[2]
BASIC = "10 FOR I=1 TO 99:A=SQR(I)*I:PRINT STR$(A);:NEXT:GOTO 10\n"

BUILD = Path(sys.argv[1] if len(sys.argv) > 1 else sys.exit(__doc__)).resolve()
REFERENCE = Path(sys.argv[2] if len(sys.argv) > 2 else os.environ.get("PARLOR_REFERENCE", "../shared/reference")).resolve()
CLI = str(BUILD / "bin" / "parlor-cli")


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def cpu_seconds(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output_of(*command)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def speed_of(command: Callable[[int], list[str]]) -> float:
    """Machine seconds per CPU second, of a command that runs for the machine seconds that it is given."""
    return SECONDS / (cpu_seconds(command(SECONDS + 1)) - cpu_seconds(command(1)))


def bench(file: str, machine: str) -> Callable[[], float]:
    command = [CLI, "bench", file, "--set", f"machine={machine}", "--seconds", str(SECONDS)]
    return lambda: float(json.loads(output_of(*command).splitlines()[-1])["realtime"])


def mame_coco(*start: str) -> Callable[[], float]:
    return lambda: speed_of(lambda seconds: [
        sys.executable, str(REFERENCE / "coco3" / "mame_coco3.py"), "--rom", "coco3/system.rom", "--out", "out",
        "--timeout", "600", "wait:30", *start, f"wait:{60 * seconds}"])


def mame_commodore(machine: str, program: str, start: str) -> Callable[[], float]:
    roms = [word for name in ("kernal", "basic", "chargen") for word in (f"--{name}", f"{machine}/{name}.rom")]
    return lambda: speed_of(lambda seconds: [
        sys.executable, str(REFERENCE / "commodore" / "mame-commodore.py"), machine, *roms, "--prg", program,
        "--load-at", "30", "--type", start + "\\n", "--wav", "--out", "out", "--frames", str(60 * (seconds + 2))])


def main() -> None:
    for target, out in [("coco3", "coco3"), ("c64", "c64"), ("vic20", "vic20"), ("pool64", "pool64.prg"),
                        ("poolvic", "poolvic.prg"), ("pool64", "rag.sid")]:
        output_of(CLI, "export", target, out)
    output_of(CLI, "asm", str(SOURCE / "tests/bench/repaint.asm"), "--cpu", "6809", "-I", str(SOURCE), "-o", "repaint.bin")
    entry = int.from_bytes(Path("repaint.bin").read_bytes()[-2:], "big")
    Path("loop.bas").write_text(BASIC)
    for machine in ("c64", "vic20"):
        output_of(CLI, "convert", "loop.bas", f"{machine}.prg", "--set", f"machine={machine}")
    works: list[tuple[str, Callable[[], float], Callable[[], float]]] = [
        ("CoCo 3, repainting", bench("repaint.bin", "coco3"), mame_coco("load:repaint.bin", f"type:EXEC {entry}\\n")),
        ("CoCo 3, BASIC", bench("loop.bas", "coco3"), mame_coco(f"type:{BASIC.strip()}\\nRUN\\n")),
        ("C64, Pool's title", bench("pool64.prg", "c64"), mame_commodore("c64", "pool64.prg", "SYS49152")),
        ("C64, BASIC", bench("c64.prg", "c64"), mame_commodore("c64", "c64.prg", "RUN")),
        ("VIC-20, Pool's title", bench("poolvic.prg", "vic20"), mame_commodore("vic20", "poolvic.prg", "RUN")),
        ("VIC-20, BASIC", bench("vic20.prg", "vic20"), mame_commodore("vic20", "vic20.prg", "RUN")),
        ("A .sid to WAV at 48 kHz",
         lambda: speed_of(lambda s: [CLI, "convert", "rag.sid", "ours.wav", "--seconds", str(s)]),
         lambda: speed_of(lambda s: ["sidplayfp", f"-t{s}", "-f48000", "-m", "-q", "-wtheirs.wav", "rag.sid"])),
    ]
    print("| Work | Parlor | Peer | Ratio (least to most) |\n|---|---|---|---|")
    for name, ours, peer in works:
        if os.environ.get("PARLOR_CASES", "") not in name:
            continue
        pairs = [(ours(), peer()) for _ in range(ROUNDS)]
        ratios = sorted(a / b for a, b in pairs)
        medians = [statistics.median(column) for column in zip(*pairs)]
        print(f"| {name} | {medians[0]:.0f} | {medians[1]:.1f} | {statistics.median(ratios):.1f} "
              f"({ratios[0]:.1f} to {ratios[-1]:.1f}) |", flush=True)


if __name__ == "__main__":
    os.environ.setdefault("MAME", "/usr/games/mame")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        main()
