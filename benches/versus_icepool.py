#!/usr/bin/env python3
"""Times Rollcall's distributions beside icepool's, and checks that they agree.

Every sample is the first call in a new process, so no cache is warm; start-up and
imports are not timed. icepool counts in big integers, and Rollcall uses floats.
Exits with 1 if Rollcall is less than 20 times as fast, or differs by 1e-9.
"""

import json
import os
import statistics
import subprocess
import sys
import venv
from pathlib import Path

ICEPOOL_VERSION = "2.1.3"
SAMPLES = 21
LEAST_SPEED_UP = 20
TOLERANCE = 1e-9
ROOT = Path(__file__).resolve().parent.parent

# Depth 15 is the least that leaves a die's exploding tail below 1e-12.
ROLLS = {
    "100d6": "100 @ d(6)",
    "10d10kh3": "d(10).pool(10).highest(3).sum()",
    "20d20kh10": "d(20).pool(20).highest(10).sum()",
    "50d10kh25": "d(10).pool(50).highest(25).sum()",
    "8d6!": "8 @ d(6).explode(depth=15)",
}

ICEPOOL_PROGRAM = """
from time import perf_counter
from icepool import d
start = perf_counter()
die = {code}
print(perf_counter() - start)
for total, ways in die.items():
    print(total, ways / die.denominator())
"""


def output_of(command: list[str]) -> list[str]:
    """Runs a command in the project's root and returns the lines that it prints."""
    run = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True)
    return run.stdout.splitlines()


def install_icepool() -> str:
    """Returns a Python that has icepool, kept in the user's cache folder."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    home = cache / "rollcall" / f"icepool-{ICEPOOL_VERSION}"
    python = home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        venv.create(home, with_pip=True)
    output_of([str(python), "-m", "pip", "install", f"icepool=={ICEPOOL_VERSION}"])
    return str(python)


def build_bench() -> str:
    """Returns the bench program, whose profile inherits the release settings."""
    build = ["cargo", "bench", "--bench", "distribution", "--no-run"]
    for line in output_of([*build, "--message-format=json"]):
        message = json.loads(line)
        if message.get("executable") and message["target"]["kind"] == ["bench"]:
            return str(message["executable"])
    sys.exit("cargo built no bench program")


def sample(command: list[str]) -> tuple[float, dict[int, float]]:
    """Returns the seconds that one new process reports, and its chances by total."""
    seconds, *rows = output_of(command)
    chances = {int(total): float(chance) for total, chance in map(str.split, rows)}
    return float(seconds), chances


def compare(ours: list[str], theirs: list[str]) -> tuple[float, float, float]:
    """Returns the two median times and the largest difference in any chance."""
    our_times, their_times = [], []
    # Taking turns spreads any other load on the machine over both.
    for _ in range(SAMPLES):
        seconds, our_chances = sample(ours)
        our_times.append(seconds)
        seconds, their_chances = sample(theirs)
        their_times.append(seconds)
    difference = max(
        abs(our_chances.get(total, 0) - their_chances.get(total, 0)) for total in our_chances | their_chances
    )
    return statistics.median(our_times), statistics.median(their_times), difference


def main() -> int:
    """Prints the comparison as a Markdown table."""
    python, bench = install_icepool(), build_bench()
    print(f"| Roll | Rollcall | icepool {ICEPOOL_VERSION} | Speed-up | Difference |")
    print("| --- | ---: | ---: | ---: | ---: |")
    passed = True
    for roll, code in ROLLS.items():
        icepool = [python, "-c", ICEPOOL_PROGRAM.format(code=code)]
        ours, theirs, difference = compare([bench, roll], icepool)
        print(f"| `{roll}` | {ours * 1e3:.3f} ms | {theirs * 1e3:.1f} ms | {theirs / ours:.0f}x | {difference:.0e} |")
        passed &= theirs / ours >= LEAST_SPEED_UP and difference < TOLERANCE
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
