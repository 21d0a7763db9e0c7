#!/usr/bin/env python3
"""Plays the Windows program under Wine: check_windows.py BLANKS.EXE"""

import json
import os
import subprocess
import sys
import tempfile
import unittest
import urllib.request
from pathlib import Path
from typing import Any

from wine import PATIENCE, Console, windows

PROGRAM = str(Path(sys.argv[1]).resolve())
ESCAPE = "\x1b"
HANGMAN = ("hangman", "--words", "wörter.txt")


def output(*arguments: str, typed: str = "") -> str:
    """What a run that must succeed writes."""
    return subprocess.run(
        ["wine", PROGRAM, *arguments],
        input="".join(f"{letter}\r\n" for letter in typed),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        timeout=PATIENCE,
        check=True,
    ).stdout


class Server:
    """A `blanks serve`, and requests to it as its host."""

    def __init__(self) -> None:
        self.process = subprocess.Popen(
            ["wine", PROGRAM, "serve", "--no-open", "--port", "0"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        link = next(it for it in self.process.stdout or [] if "/host/" in it)
        self.origin, self.key = link.strip().split("/host/")

    def text(self, path: str, body: object = None, method: str = "") -> str:
        request = urllib.request.Request(
            self.origin + path,
            method=method or ("POST" if body else "GET"),
            data=json.dumps(body).encode() if body else None,
            headers={
                "Authorization": f"Bearer {self.key}",
                "Content-Type": "application/json",
            },
        )
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=PATIENCE) as reply:
            return str(reply.read().decode())

    def api(self, path: str, body: object = None, method: str = "") -> Any:
        return json.loads(self.text(f"/api/{path}", body, method))

    def guess(self, path: str, text: str) -> Any:
        turn = self.api(path)["turn"]
        return self.api(path, {"command": "guess", "text": text, "turn": turn})

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()


class OnWindows(unittest.TestCase):
    def setUp(self) -> None:
        folder = self.enterContext(tempfile.TemporaryDirectory())
        os.chdir(folder)
        self.addCleanup(os.chdir, "/")
        os.environ["BLANKS_HOME"] = f"Z:{folder}/Zoë's data".replace("/", "\\")
        Path("wörter.txt").write_bytes("café\r\n".encode())

    def test_line_mode_plays_and_a_game_outlives_the_program(self) -> None:
        self.assertIn("no Z", output(*HANGMAN, typed="zc"))
        won = output("--continue", typed="afé")
        self.assertIn("You won! The word was CAFÉ", won)
        rows = output("history", "--csv").splitlines()
        self.assertEqual(sum("CAFÉ" in row.upper() for row in rows), 1)

    def test_a_served_class_outlives_the_switch_and_a_kill(self) -> None:
        server = Server()
        self.assertIn("/static/pages/join.js", server.text("/join"))
        self.assertIn("joinRoom", server.text("/static/pages/join.js"))
        words = server.api("lists", {"entries": [{"text": "owl"}]})
        room = server.api("rooms", {"kind": "class", "list": words["id"]})
        seat = server.api("seats", {"code": room["code"], "nickname": "Ann"})
        for lan in (True, False) * 20:
            network = server.api("network", {"lan": lan}, "PUT")
            self.assertEqual(network["lan"], lan)
        server.guess(f"seats/{seat['id']}", "z")
        server.kill()
        server = Server()
        self.addCleanup(server.kill)
        game = server.guess(f"seats/{seat['id']}", "owl")["game"]
        self.assertEqual((game["status"], game["misses"]), ("won", 1))

    def test_a_key_is_a_guess_and_a_paste_is_not(self) -> None:
        for arguments, keys in [(HANGMAN, "z"), (("--continue",), "qxjvkw")]:
            console = Console(PROGRAM, *arguments).see("Leave")
            self.assertEqual(console.press(keys + ESCAPE).finish(), 0)
        self.assertIn("5 misses left", output("--continue"))

    def test_an_error_after_a_double_click_waits_to_be_read(self) -> None:
        dropped = f"Z:{Path('wörter.txt').resolve()}"
        console = Console(PROGRAM, dropped).see("Press Enter to close")
        self.assertIn("error", console.text())
        self.assertIsNone(console.process.poll())
        self.assertEqual(console.press("\r").finish(), 2)


if __name__ == "__main__":
    with windows():
        unittest.main(argv=[sys.argv[0], "--verbose", *sys.argv[2:]])
