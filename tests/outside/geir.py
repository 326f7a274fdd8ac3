#!/usr/bin/env python3
"""Imports the FOCAL listings of isene/hp-41_GEIR.ROM and checks their answers.

usage: tests/outside/geir.py CHECKOUT [SYSTEM.mod]
"""

import json
import math
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

CLI = Path(__file__).resolve().parents[2] / "build/bin/parlor-cli"
State = dict[str, Any]


def stack(x: float, y: float | None = None) -> Callable[[State], bool]:
    """The programs round as they go, so the last digit or two may be off."""
    wanted = {"x": x} if y is None else {"x": x, "y": y}
    return lambda state: all(math.isclose(float(state[name]), value, rel_tol=1e-8) for name, value in wanted.items())


def says(text: str) -> Callable[[State], bool]:
    return lambda state: state["lcd"].strip() == text


def factors(k: int, n: int) -> Callable[[State], bool]:
    divisors = [d for d in range(1, n + 1) if n % d == 0]
    return stack(sum(d**k for d in divisors), sum(math.gcd(n, m) == 1 for m in range(1, n + 1)))


def alpha(text: str) -> str:
    return f"key ALPHA\ntype {text}\nkey ALPHA"


# File, label, what is keyed in first, and what must hold afterwards.
CASES: list[tuple[str, str, str, Callable[[State], bool]]] = [
    ("TPERC", "T%", r"type 200\n50", stack(25)),
    ("DPERC", "D%", r"type 80\n100", stack(25)),  # its steps divide by Y, though its manual says X
    ("COMB", "COMB", r"type 52\n5", stack(math.comb(52, 5))),
    ("COMB", "PERM", r"type 10\n3", stack(math.perm(10, 3))),
    ("RNR", "RNR", r"type 3.14159\n16", stack(3.125)),
    ("FACTOR", "FACTOR", r"type 1\n3238704", factors(1, 3238704)),
    ("FACTOR", "FACTOR", r"type 7\n24", factors(7, 24)),
    ("FACTOR", "FACTOR", r"type 0\n999983", factors(0, 999983)),
    ("LUHN", "LUHN", alpha("79927398713"), says("VALID")),
    ("LUHN", "LUHN", alpha("79927398710"), says("INVALID")),
    ("RAND", "RAND", "", lambda state: 0 < float(state["x"]) < 1),
    ("BEEPY", "BEEPY", "", says("0.0000")),
]


def main() -> int:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    rom = ["--rom", f"system={sys.argv[2]}"] if len(sys.argv) == 3 else []
    failures = 0
    for file, label, keys, holds in CASES:
        listing = Path(sys.argv[1]) / "src" / f"{file}.rpn"
        script = f"{keys}\nkey XEQ\n{alpha(label)}\nwait 60\nstate\n"
        run = subprocess.run([CLI, "run", listing, *rom, "--script", "-"], input=script, text=True, capture_output=True)
        state = json.loads(run.stdout) if run.returncode == 0 else None
        right = state is not None and holds(state)
        failures += not right
        print("right" if right else "WRONG", label, state["lcd"] if state else run.stderr.strip(), sep="\t")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
