#!/usr/bin/env python3
"""Times `blanks solve --batch` beside hangman-solver-rs, on the same boards.

    pip install hangman-solver-rs==1.1.0
    scripts/bench_matching.py target/release/blanks

The list is the peer's English one. The peer is timed inside its calls, and
blanks as a whole process that also loads the list. Both times are CPU time.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import hangman_solver

LANGUAGE = hangman_solver.Language.En
LONGEST = 40
MISSES = 6
RUNS = 5


@dataclass
class Turn:
    """One board, and what the peer made of it."""

    board: str
    missed: str
    matches: int
    letters: dict[str, int]
    seconds: float


def ask_peer(board: str, missed: str) -> Turn:
    """The peer's timed reply to a board."""
    before = time.process_time()
    found = hangman_solver.solve(board, missed, LANGUAGE, 0)
    seconds = time.process_time() - before
    letters = {key.upper(): count for key, count in found.letter_frequency}
    return Turn(board, missed, found.matching_words_count, letters, seconds)


def play(secret: str) -> list[Turn]:
    """The turns of a game in which the most frequent letter is guessed."""
    turns: list[Turn] = []
    cells, missed = ["_"] * len(secret), ""
    while "_" in cells and len(missed) < MISSES:
        turns.append(ask_peer("".join(cells), missed))
        counts = turns[-1].letters
        guess = max(sorted(counts), key=counts.__getitem__).lower()
        cells = [s if s == guess else c for s, c in zip(secret, cells)]
        if guess not in secret:
            missed += guess
    return turns


def run_blanks(binary: str, words: Path, turns: list[Turn]) -> float:
    """The CPU seconds of one batch, whose counts must equal the peer's."""
    lines = "".join(f"{turn.board}\t{turn.missed}\n" for turn in turns)
    options = ["--batch", "--effort=0", "--top=0", f"--words={words}"]
    before = os.times()
    output = subprocess.check_output(
        [binary, "solve", *options], input=lines, text=True
    )
    after = os.times()
    for turn, line in zip(turns, output.splitlines(), strict=True):
        ours = json.loads(line)
        if (ours["matches"], ours["letters"]) != (turn.matches, turn.letters):
            raise SystemExit(f"The solvers disagree: {turn} but {line}")
    user = after.children_user - before.children_user
    return user + after.children_system - before.children_system


def main() -> None:
    """Plays the games, times both solvers and prints the ratio."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("blanks", help="the path of a release build")
    parser.add_argument("--games", type=int, default=2000)
    args = parser.parse_args()
    words: list[str] = []
    for length in range(1, LONGEST + 1):
        words += hangman_solver.read_words_with_length(LANGUAGE, length)
    secrets = random.Random(0).choices(words, k=args.games)
    turns = [turn for secret in secrets for turn in play(secret)]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "words.txt")
        path.write_text("\n".join(words), encoding="utf-8")
        runs = [run_blanks(args.blanks, path, turns) for _ in range(RUNS)]
    ours, peer = statistics.mean(runs), sum(turn.seconds for turn in turns)
    print(f"{len(turns):,} boards on {len(words):,} words, with equal counts")
    print(f"hangman-solver-rs {peer:.2f} s, blanks {ours:.3f} s")
    print(f"blanks is {peer / ours:.0f} times as fast")


if __name__ == "__main__":
    main()
