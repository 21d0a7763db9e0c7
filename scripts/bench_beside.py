#!/usr/bin/env python3
"""Times builds of Blanks beside an earlier one, to catch what has slowed.

Usage: bench_beside.py EARLIER BLANKS...

The builds take turns at each action, so that a busy spell slows them alike.
Needs Debian's wamerican-huge and wfrench, and a Unix pseudo-terminal.
"""

import re
import statistics
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from bench_costs import HOME_PAGE, Action, Client, Home, Player, View, timed

DICTIONARIES = Path("/usr/share/dict")

# An action's name, how often it is timed, and the action.
Row = tuple[str, int, Action]


def give_a_history(home: Home) -> None:
    with home.serve() as host:
        for _ in range(20):
            Player(host, "sittings", {"mode": "hangman"}).finish()


def commands(home: Home, folder: Path) -> Iterator[Row]:
    text = (DICTIONARIES / "american-english-huge").read_text()
    words = re.findall(r"(?m)^[a-z]+$", text)
    long, short, table = (str(folder / it) for it in ["a", "b", "c.csv"])
    Path(long).write_text("\n".join(words))
    Path(short).write_text("\n".join(words[::8]))
    pairs = zip(words[::3], reversed(words))
    Path(table).write_text("".join(f"{a},not quite {b}\n" for a, b in pairs))
    french = str(DICTIONARIES / "french")
    solve = partial(partial, home.run, "solve")
    count = partial(solve, "_a__e__", "--effort", "0", "--words")
    yield "The first prompt", 41, partial(home.run, "hangman", "--plain")
    yield "The menu", 41, home.open_menu
    yield "Loading French", 21, count(french)
    yield "Loading a table of clues", 21, count(table)
    yield "A search", 21, solve("_____")
    yield "A phrase", 21, solve("t_e ___c_ _r__n ___")
    yield "Self-play", 21, solve("--self-play", "--effort=1", "--words", short)
    unlisted = solve("_" * 9, "--unlisted", "--words", long)
    yield "A first unlisted reply", 21, unlisted


def requests(host: Client) -> Iterator[Row]:
    yield "The home page", 201, lambda: [host.ask(it) for it in HOME_PAGE]
    projector = Player(host, "sittings", {"mode": "projector"})

    def play() -> None:
        projector.finish()
        projector.send("next")

    yield "A projector's game", 101, play
    request: View = {"kind": "show", "list": "phrases", "players": ["A", "B"]}
    request |= {"quick": True, "no_timers": True}
    path = f"rooms/{host.ask('rooms', request)['id']}"
    host.ask(path, {"command": "start"})

    def move() -> None:
        turn = host.ask(path)["show"]["turn"]
        host.ask(path, {"command": "solve", "turn": turn, "text": "no idea"})

    yield "A show's move", 501, move


def compare(rows: tuple[Row, ...]) -> None:
    name, runs, _ = rows[0]
    rounds = [[timed(row[2]) for row in rows] for _ in range(runs)]
    cells = [name, f"{statistics.median(it[0] for it in rounds):.1f}"]
    for build in range(1, len(rows)):
        ratio = statistics.median(it[build] / it[0] for it in rounds)
        cells.append(f"{ratio:.2f}")
    print(f"| {' | '.join(cells)} |")


def main(builds: list[str]) -> None:
    print(f"| Action | Earlier, ms | {' | '.join(builds[1:])} |")
    print("|---|" + "--:|" * len(builds))
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        homes = [Home(it, folder / str(n)) for n, it in enumerate(builds)]
        for home in homes:
            give_a_history(home)
        for rows in zip(*(commands(home, folder) for home in homes)):
            compare(rows)
        hosts = [stack.enter_context(home.serve()) for home in homes]
        for rows in zip(*map(requests, hosts)):
            compare(rows)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(sys.argv[1:])
