#!/usr/bin/env python3
"""Runs Parlor and its peers in turn on the same firmware and programs, and prints ratios of CPU time.

Usage: tests/bench/peers.py BUILD [REFERENCE]
REFERENCE holds the scripts that drive MAME; it defaults to $PARLOR_REFERENCE, or ../shared/reference.
A peer's start-up is measured by a second, short run, and taken off.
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

SECONDS = 20
ROUNDS = 7
NONPAREIL = 15e6  # Nut instructions a CPU second: a stated baseline, not run here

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


def bench(game: str) -> float:
    return float(json.loads(output_of(CLI, "bench", game, "--seconds", str(SECONDS)).splitlines()[-1])["realtime"])


def mame_moo(seconds: int) -> list[str]:
    entry = int.from_bytes(Path("moo.bin").read_bytes()[-2:], "big")
    guesses = ["type:1234\\n", "wait:80"] * (seconds // 2)
    return [sys.executable, str(REFERENCE / "coco3" / "mame_coco3.py"), "--rom", "coco3/system.rom", "--out", "out",
            "--timeout", "600", "wait:30", "load:moo.bin", f"type:EXEC {entry}\\n", "wait:30", *guesses]


def mame_commodore(machine: str, game: str, start: str, stick: list[str]) -> Callable[[int], list[str]]:
    roms = [word for name in ("kernal", "basic", "chargen") for word in (f"--{name}", f"{machine}/{name}.rom")]
    return lambda seconds: [
        sys.executable, str(REFERENCE / "commodore" / "mame-commodore.py"), machine, *roms, "--prg", f"{game}.prg",
        "--load-at", "30", "--type", start + "\\n", "--wav", "--out", "out", "--frames", str(60 * (seconds + 2)),
        *(f"--joy={move}" for move in stick)]


def main() -> None:
    for target, out in [("coco3", "coco3"), ("c64", "c64"), ("vic20", "vic20"), ("moo", "moo.bin"),
                        ("pool64", "pool64.prg"), ("poolvic", "poolvic.prg"), ("pool64", "rag.sid")]:
        output_of(CLI, "export", target, out)
    pool = mame_commodore("c64", "pool64", "SYS49152", ["300:310:2:fire", "400:410:2:fire", "420:500:2:right", "510:520:2:fire"])
    vic = mame_commodore("vic20", "poolvic", "RUN", [f"{at}:{at + 5}:1:fire" for at in (200, 260, 600, 900, 1200)])
    works: list[tuple[str, Callable[[], float], Callable[[], float]]] = [
        ("CoCo 3, Moo", lambda: bench("moo"), lambda: speed_of(mame_moo)),
        ("C64, Pool's title and break", lambda: bench("pool64"), lambda: speed_of(pool)),
        ("VIC-20, VIC Pool", lambda: bench("poolvic"), lambda: speed_of(vic)),
        ("A .sid to WAV at 48 kHz",
         lambda: speed_of(lambda s: [CLI, "convert", "rag.sid", "ours.wav", "--seconds", str(s)]),
         lambda: speed_of(lambda s: ["sidplayfp", f"-t{s}", "-f48000", "-m", "-q", "-wtheirs.wav", "rag.sid"])),
    ]
    print("| Work | Parlor | Peer | Ratio (least to most) |\n|---|---|---|---|")
    for name, ours, peer in works:
        pairs = [(ours(), peer()) for _ in range(ROUNDS)]
        ratios = sorted(a / b for a, b in pairs)
        medians = [statistics.median(column) for column in zip(*pairs)]
        print(f"| {name} | {medians[0]:.0f} | {medians[1]:.1f} | {statistics.median(ratios):.1f} "
              f"({ratios[0]:.1f} to {ratios[-1]:.1f}) |", flush=True)
    results = json.loads(output_of(str(BUILD / "tests" / "bin" / "parlor-bench-nut"), "--benchmark_format=json"))
    nut = min(result["instructions"] for result in results["benchmarks"])
    print(f"| Nut instructions a CPU second | {nut / 1e6:.0f} million | 15 million, as stated | {nut / NONPAREIL:.1f} |")


if __name__ == "__main__":
    os.environ.setdefault("MAME", "/usr/games/mame")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        main()
