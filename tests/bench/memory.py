#!/usr/bin/env python3
"""Gives each game, and the calculator's keypad, an hour of machine time of random input, and prints resident memory.

Usage: tests/bench/memory.py BUILD
Rewind and the recording run, as they do in the window.
"""
import json
import mmap
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

CLI = str(Path(sys.argv[1] if len(sys.argv) > 1 else sys.exit(__doc__)).resolve() / "bin" / "parlor-cli")
MINUTES = (15, 30, 45, 60)
LINES = 60_000  # more than any of them plays in an hour
DIGITS = list("0123456789")
KEYPAD = [*DIGITS, *"ON USER PRGM ALPHA SHIFT XEQ STO RCL SST ENTER CHS EEX R/S SIN COS TAN LOG LN + - * / .".split()]


def stick(port: int) -> str:
    lines = [random.choice(pair) for pair in (("up", "down", ""), ("left", "right", ""), ("fire", ""))]
    return f"joy {port} {'+'.join(filter(None, lines)) or 'none'}\nframes {random.randint(1, 30)}"


def key(names: list[str]) -> str:
    return f"key {random.choice(names)}\nframes {random.randint(0, 30)}"


PLAYERS: dict[str, Callable[[], str]] = {
    "moo": lambda: key([*DIGITS, "ENTER", "ENTER", "LEFT", "P", "SPACE"]),
    "jigsaw --set mode=numeric --set timeout=4": lambda: key([*DIGITS, "R/S"]),
    "pool64 --set players=1": lambda: key(["1", "SPACE", "RETURN"]) if random.random() < 0.05 else stick(2),
    "poolvic": lambda: key(["Y", "SPACE", "RETURN"]) if random.random() < 0.05 else stick(1),
    "hp41cx": lambda: key(KEYPAD),
}


def megabytes_at_each_mark(target: str, script: str) -> list[float]:
    sizes: list[float] = []
    with subprocess.Popen([CLI, "run", *target.split(), "--script", script], stdout=subprocess.PIPE) as process:
        assert process.stdout
        for line in process.stdout:
            if json.loads(line)["time"] >= 60 * MINUTES[len(sizes)]:
                sizes.append(int(Path(f"/proc/{process.pid}/statm").read_text().split()[1]) * mmap.PAGESIZE / 1e6)
            if len(sizes) == len(MINUTES):
                process.terminate()
                return sizes
    sys.exit(f"{target} ended before its hour was up")


def main() -> None:
    print(f"| MB resident after | {' | '.join(f'{minutes} min' for minutes in MINUTES)} |\n|---{'|---' * len(MINUTES)}|")
    for target, play in PLAYERS.items():
        random.seed(1)
        with tempfile.NamedTemporaryFile("w") as script:
            script.writelines(play() + ("\nstate\n" if line % 20 == 0 else "\n") for line in range(LINES))
            script.flush()
            sizes = megabytes_at_each_mark(target, script.name)
        print(f"| `{target.split()[0]}` | {' | '.join(f'{size:.0f}' for size in sizes)} |", flush=True)


if __name__ == "__main__":
    main()
