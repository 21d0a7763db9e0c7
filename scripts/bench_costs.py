#!/usr/bin/env python3
"""Times what should not slow down as the work around it grows.

Usage: bench_costs.py BLANKS

Each row is one action's median time under a light load and a heavy one.
Needs a Unix pseudo-terminal.
"""

import json
import os
import pty
import random
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import termios
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

View = dict[str, Any]
Action = Callable[[], object]

VISITORS = 6
RARE_LETTERS = "zqxjkvwfybghmpdcu"
HOME_PAGE = ["home", "history", "lists", "rooms?latest=20", "projectors"]

# Copies the one game, and the one pupil's attempt, with 30 attempts to a
# pupil and 30 pupils to a class.
MULTIPLY = """
CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS
    (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3 * {games})
    SELECT i FROM n;
CREATE TEMP TABLE g AS SELECT games.*, i FROM games, n WHERE i < {games};
UPDATE g SET id = 'g' || i, touched = touched - i * 1000000;
ALTER TABLE g DROP COLUMN i;
INSERT INTO games SELECT * FROM g ORDER BY touched;
CREATE TEMP TABLE r AS SELECT rooms.*, i FROM rooms, n WHERE i <= {games} / 300;
UPDATE r SET id = 'r' || i, open = 0, started = started - i;
ALTER TABLE r DROP COLUMN i;
INSERT INTO rooms SELECT * FROM r;
CREATE TEMP TABLE s AS SELECT seats.*, i FROM seats, n WHERE i <= {games} / 10;
UPDATE s SET id = 's' || i, room = 'r' || (1 + i % ({games} / 300)),
    nickname = 'Pupil ' || i;
ALTER TABLE s DROP COLUMN i;
INSERT INTO seats SELECT * FROM s;
INSERT INTO attempts
    SELECT 'a' || i, 's' || (1 + i % ({games} / 10)), word, moves, i
    FROM (SELECT * FROM attempts LIMIT 1), n;
"""


class Client:
    """One connection to a server: the host's, if it has the key."""

    def __init__(self, address: str, key: str = "") -> None:
        self.address = address
        self.connection = HTTPConnection(address)
        self.headers = {"content-type": "application/json"}
        if key:
            self.headers["authorization"] = f"Bearer {key}"

    def ask(self, path: str, body: View | None = None) -> Any:
        method, text = ("POST", json.dumps(body)) if body else ("GET", None)
        self.connection.request(method, f"/api/{path}", text, self.headers)
        reply = self.connection.getresponse()
        answer = json.load(reply)
        if reply.status != 200:
            raise RuntimeError(f"{path}: {answer}")
        return answer


class Player:
    """A sitting or a seat, with its latest view."""

    def __init__(self, client: Client, kind: str, request: View) -> None:
        self.client = client
        self.path = f"{kind}/{client.ask(kind, request)['id']}"
        self.view: View = client.ask(self.path)

    def send(self, command: str, **fields: str) -> None:
        order = {"command": command, "turn": self.view["turn"], **fields}
        self.view = self.client.ask(self.path, order)

    def untried(self) -> str:
        """A letter that is likely to miss."""
        keys = self.view["game"]["keys"]
        left: list[str] = [
            it["letter"].lower() for it in keys if it["state"] == "untried"
        ]
        return min(left, key=(RARE_LETTERS + "".join(left)).index)

    def is_playing(self) -> bool:
        return bool(self.view["game"]["status"] == "playing")

    def finish(self) -> None:
        while self.is_playing():
            self.send("guess", text=self.untried())


class Home:
    """A data folder, and the program that uses it."""

    def __init__(self, blanks: str, folder: Path) -> None:
        self.blanks, self.folder = blanks, folder
        self.env = {**os.environ, "BLANKS_HOME": str(folder), "TERM": "xterm"}

    def run(self, *args: str, typed: str = "") -> None:
        subprocess.run(
            [self.blanks, *args],
            input=typed.encode(),
            env=self.env,
            capture_output=True,
            check=True,
        )

    @contextmanager
    def serve(self) -> Iterator[Client]:
        command = [self.blanks, "serve", "--no-open", "--port", "0"]
        with subprocess.Popen(
            command, env=self.env, stdout=subprocess.PIPE, text=True
        ) as server:
            lines: Iterable[str] = server.stdout or []
            link = urlsplit(next(it for it in lines if "/host/" in it).strip())
            try:
                yield Client(link.netloc, link.path.split("/")[2])
            finally:
                server.terminate()

    def open_menu(self) -> None:
        ours, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, (30, 100))
        with subprocess.Popen(
            self.blanks, env=self.env, stdin=theirs, stdout=theirs
        ) as menu:
            screen = b""
            while b"Hangman" not in screen:
                screen += os.read(ours, 1 << 16)
            menu.kill()
        os.close(ours)
        os.close(theirs)

    def fill(self, games: int) -> None:
        """Stores so many games, and three times as many pupils' attempts."""
        with self.serve() as host:
            Player(host, "sittings", {"mode": "hangman"}).finish()
            room = host.ask("rooms", {"kind": "class", "list": "animals"})
            seat = {"code": room["code"], "nickname": "Ann"}
            Player(host, "seats", seat).finish()
        with closing(sqlite3.connect(self.folder / "blanks.db")) as database:
            database.executescript(MULTIPLY.format(games=games))


def timed(action: Action) -> float:
    began = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - began)


def report(name: str, light: list[float], heavy: list[float]) -> None:
    before, after = statistics.median(light), statistics.median(heavy)
    print(f"| {name} | {before:.2f} | {after:.2f} | {after / before:.1f}× |")


def compare(name: str, light: Action, heavy: Action, runs: int = 21) -> None:
    """The two take turns, so that a busy spell slows them alike."""
    pairs = [(timed(light), timed(heavy)) for _ in range(runs)]
    report(name, [it[0] for it in pairs], [it[1] for it in pairs])


def guesses(projector: Player) -> list[float]:
    times = []
    for _ in range(200):
        time.sleep(0.04)
        if not projector.is_playing():
            projector.send("next")
        times.append(
            timed(lambda: projector.send("guess", text=projector.untried()))
        )
    return times


def keep_reviewing(address: str, stop: threading.Event) -> None:
    """Each game is new, since a repeated review would cost nothing."""
    visitor = Player(Client(address), "sittings", {"mode": "hangman"})
    while not stop.is_set():
        visitor.finish()
        visitor.send("review")
        visitor.send("next")


def beside_reviews(host: Client) -> None:
    projector = Player(host, "sittings", {"mode": "projector"})
    quiet, stop = guesses(projector), threading.Event()
    with ThreadPoolExecutor(VISITORS) as pool:
        visitors = [
            pool.submit(keep_reviewing, host.address, stop)
            for _ in range(VISITORS)
        ]
        try:
            busy = guesses(projector)
        finally:
            stop.set()
    for visitor in visitors:
        visitor.result()
    report("A projector's guess: alone; beside six reviewers", quiet, busy)


def long_show(host: Client) -> None:
    request: View = {"kind": "show", "list": "phrases", "players": ["A", "B"]}
    request |= {"quick": True, "no_timers": True}
    path = f"rooms/{host.ask('rooms', request)['id']}"
    host.ask(path, {"command": "start"})
    times, sizes = [], []
    for _ in range(2000):
        view = host.ask(path)
        order = {"command": "solve", "turn": view["show"]["turn"]}
        order["text"] = "no" + " " * 400 + "idea"
        times.append(timed(partial(host.ask, path, order)))
        sizes.append(len(json.dumps(view)) / 1000)
    report("A show's move: 100 in; 2,000 in", times[50:150], times[-100:])
    report("Its view, in KB", sizes[50:150], sizes[-100:])


def long_history(small: Home, large: Home) -> None:
    small.fill(1000)
    large.fill(100_000)
    name = ": 1,000 games; 100,000"
    compare(
        f"Starting a game{name}",
        lambda: small.run("hangman", "--plain"),
        lambda: large.run("hangman", "--plain"),
    )
    compare(f"The menu{name}", small.open_menu, large.open_menu)
    with small.serve() as few, large.serve() as many:
        compare(
            f"The home page's requests{name}",
            lambda: [few.ask(path) for path in HOME_PAGE],
            lambda: [many.ask(path) for path in HOME_PAGE],
        )


def long_term(host: Client) -> None:
    def term(lessons: int) -> Action:
        names = [f"Pupil {chr(0x410 + it)}" for it in range(30)]
        register = host.ask("registers", {"names": "\n".join(names)})["id"]
        request = {"kind": "class", "list": "animals", "register": register}
        for _ in range(lessons):
            room = host.ask("rooms", {**request, "words": 10})
            for name in names[:20]:
                seat = {"code": room["code"], "nickname": name}
                Player(host, "seats", seat).send("give_up")
            host.ask(f"rooms/{room['id']}", {"command": "close"})
        return lambda: host.ask(f"registers/{register}")

    compare("A term: 40 lessons; 400", term(40), term(400), runs=5)


def wide_alphabet(home: Home) -> None:
    def dodge(letters: int) -> Action:
        alphabet = [chr(0x4E00 + it) for it in range(letters)]
        chance, path = random.Random(1), home.folder / f"{letters}.txt"
        words = ("".join(chance.choices(alphabet, k=4)) for _ in range(50_000))
        path.write_text("\n".join(words), encoding="utf-8")
        args = ["hangman", "--evil", "--seed", "1", "--words", str(path)]
        return lambda: home.run(*args, typed=f"{alphabet[0]}\n")

    name = "An evil guess on 50,000 words: 26 letters; 256"
    compare(name, dodge(26), dodge(256), runs=3)


def main(blanks: str) -> None:
    print("| Action: light load; heavy | Light, ms | Heavy, ms | Ratio |")
    print("|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        fresh, small, large = (Home(blanks, Path(folder, it)) for it in "abc")
        with fresh.serve() as host:
            beside_reviews(host)
            long_show(host)
            long_term(host)
        long_history(small, large)
        wide_alphabet(fresh)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
