#!/usr/bin/env python3
"""Plays the exported 64 Pool in MAME and in Parlor with the same joystick input, and compares where the balls stop.

usage: pool64.py PARLOR_CLI MAME_COMMODORE_PY ROM_FOLDER OUT_FOLDER
ROM_FOLDER holds kernal, basic and chargen, as Debian's Open ROMs do. MAME's last pictures are left in OUT_FOLDER.
"""
import subprocess
import sys
from pathlib import Path

# Port, line, frames held, frames waited: choose two players, place, break, and let player two move.
MOVES = [(2, "right", 4, 10), (2, "fire", 4, 20), (2, "up", 12, 10), (2, "fire", 4, 10), (2, "right", 90, 10),
         (2, "down", 12, 10), (2, "fire", 4, 300), (1, "left", 30, 10)]
TITLE_FRAME = 300
SHOWN_SCENE, QUEUE = 0x9001, 0x9100


def game_state(memory: bytes) -> bytes:
    """The phase, turn, scores and crosshair, and the balls' states and positions."""
    scene = memory[QUEUE + 256 * memory[SHOWN_SCENE]:]
    return scene[:15] + scene[32:39] + scene[46:88]


def in_parlor(cli: str, video: str) -> bytes:
    script = "".join(f"joy {port} {line}\nframes {held}\njoy {port} none\nframes {waited}\n"
                     for port, line, held, waited in MOVES) + "peek 0x9000 2304\n"
    run = subprocess.run([cli, "run", "pool64", "--seed", "1", "--set", f"video={video}", "--script", "-"],
                         input=script, capture_output=True, text=True, check=True)
    return game_state(bytes(0x9000) + bytes.fromhex(run.stdout))


def in_mame(driver: str, roms: Path, program: Path, machine: str, out: Path) -> bytes:
    command = [sys.executable, driver, machine, "--prg", str(program), "--type", "SYS49152\\n", "--out", str(out)]
    for name in ("kernal", "basic", "chargen"):
        command += [f"--{name}", str(roms / name)]
    frame = TITLE_FRAME
    for port, line, held, waited in MOVES:
        command += ["--joy", f"{frame}:{frame + held}:{port}:{line}"]
        frame += held + waited
    subprocess.run(command + ["--frames", str(frame)], check=True)
    return game_state((out / "memory.bin").read_bytes())


def main() -> int:
    if len(sys.argv) != 5:
        sys.exit(__doc__)
    cli, driver, roms, out = sys.argv[1], sys.argv[2], Path(sys.argv[3]), Path(sys.argv[4])
    out.mkdir(parents=True, exist_ok=True)
    program = out / "pool64.prg"
    subprocess.run([cli, "export", "pool64", str(program), "--seed", "1"], check=True)
    failures = 0
    for video, machine in (("ntsc", "c64"), ("pal", "c64p")):
        ours, theirs = in_parlor(cli, video), in_mame(driver, roms, program, machine, out / video)
        print(f"{video}: the same" if ours == theirs else f"{video}: differs\n{ours.hex()}\n{theirs.hex()}")
        failures += ours != theirs
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
