#!/usr/bin/env python3
"""Times loading a word list and counting one board, beside grep.

Usage: bench_load.py BLANKS [LIST]

LIST defaults to Debian's wamerican-insane. It is measured as it is, and
again at ten times the size. Needs Linux, grep and GNU time.
"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

DEFAULT_LIST = "/usr/share/dict/american-english-insane"
BOARD = "_a__e__"
PATTERN = "^[^ae]a[^ae]{2}e[^ae]{2}$"
RUNS = 9
MIB = 1 << 20


class Timing(NamedTuple):
    """Seconds on the clock, and seconds of user and system CPU time."""

    wall: float
    cpu: float


def run(command: list[str]) -> str:
    """Runs a command with its output piped, and gives its standard error.

    With its output thrown away, grep would stop at the first match.
    """
    environment = {**os.environ, "LC_ALL": "C"}
    return subprocess.run(
        command,
        input="",
        env=environment,
        capture_output=True,
        text=True,
        check=True,
    ).stderr


def cpu_so_far() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(command: list[str]) -> Timing:
    wall, cpu = time.perf_counter(), cpu_so_far()
    run(command)
    return Timing(time.perf_counter() - wall, cpu_so_far() - cpu)


def medians(*commands: list[str]) -> list[Timing]:
    """The commands take turns, so that a busy spell slows them alike."""
    rounds = [[timed(command) for command in commands] for _ in range(RUNS)]
    return [
        Timing(*map(statistics.median, zip(*timings)))
        for timings in zip(*rounds)
    ]


def peak_bytes(command: list[str]) -> int:
    """Asks GNU time, as a child of this script inherits the script's peak."""
    return 1024 * int(run(["time", "-f", "%M", *command]).split()[-1])


def measure(blanks: str, path: Path) -> str:
    """One row of the table."""
    ours = [blanks, "solve", BOARD, "--words", str(path)]
    ours += ["--effort", "0", "--top", "0"]
    us, grep = medians(ours, ["grep", "-cE", PATTERN, str(path)])
    size, peak = path.stat().st_size, peak_bytes(ours)
    cells = [f"{len(path.read_bytes().splitlines()):,}"]
    for mine, theirs in zip(us, grep):
        cells.append(
            f"{mine * 1000:.0f} ms / {theirs * 1000:.0f} ms"
            f" = {mine / theirs:.1f}×"
        )
    cells.append(f"{peak / MIB:.0f} MiB = {peak / size:.1f}× the file")
    return f"| {' | '.join(cells)} |"


def tenfold(words: list[bytes]) -> list[bytes]:
    """Ten copies with different last letters, so that few are duplicates."""
    endings = [b"", *(bytes([letter]) for letter in b"bfjkpqvwz")]
    return [word + end + b"\n" for end in endings for word in words]


def main(blanks: str, listing: str = DEFAULT_LIST) -> None:
    print("| Lines | Clock: blanks / grep | CPU: blanks / grep | Memory |")
    print("|---|---|---|---|")
    print(measure(blanks, Path(listing)))
    with tempfile.TemporaryDirectory() as folder:
        larger = Path(folder, "tenfold.txt")
        lines = tenfold(Path(listing).read_bytes().splitlines())
        # Sorted as the original is, and then as ten lists end to end.
        for order in (sorted(lines), lines):
            larger.write_bytes(b"".join(order))
            print(measure(blanks, larger))
    [start] = medians([blanks, "hangman", "--plain"])
    print(
        f"\nFirst prompt on the built-in list: {start.wall * 1000:.0f} ms"
        f" ({start.cpu * 1000:.0f} ms of CPU)"
    )


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
