"""Runs a Windows program under Wine: through pipes, or in a console."""

import os
import pty
import re
import select
import subprocess
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# This only ends a hang, so it leaves room for a busy machine.
PATIENCE = 180
ROWS, COLUMNS = 24, 80


@contextmanager
def windows() -> Iterator[None]:
    """Sets up a Windows of our own for `wine`, and ends all that runs in it."""
    with tempfile.TemporaryDirectory() as prefix:
        os.environ.update(
            WINEPREFIX=prefix,
            WINEDEBUG="-all",
            WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=",
            LC_ALL="C.UTF-8",
            TERM="xterm",
        )
        subprocess.run(["wineserver", "--persistent"], check=True)
        try:
            boot(Path(prefix))
            yield
        finally:
            subprocess.run(["wineserver", "--kill"], check=False)
            subprocess.run(["wineserver", "--wait"], check=False)


def boot(prefix: Path) -> None:
    """Fills an empty prefix, and adds the library that old Wines lack."""
    quiet = subprocess.DEVNULL
    subprocess.run(
        ["wineboot", "--init"], stdout=quiet, stderr=quiet, check=True
    )
    library = prefix / "drive_c/windows/system32/bcryptprimitives.dll"
    source = Path(__file__).parent / "data/process-prng.c"
    if not library.exists():
        compiler = ["x86_64-w64-mingw32-gcc", "-shared", "-o", str(library)]
        subprocess.run([*compiler, str(source), "-ladvapi32"], check=True)


class Console:
    """A program in a console, which is typed at and looked at."""

    def __init__(self, *command: str) -> None:
        self.written = b""
        self.keys, inside = pty.openpty()
        termios.tcsetwinsize(inside, (ROWS, COLUMNS))
        # Wine would take a line feed for Ctrl with Enter.
        modes = termios.tcgetattr(inside)
        modes[0] &= ~termios.ICRNL
        termios.tcsetattr(inside, termios.TCSANOW, modes)
        self.process = subprocess.Popen(
            ["setsid", "--ctty", "--wait", "wine", *command],
            stdin=inside,
            stdout=inside,
            stderr=inside,
        )
        os.close(inside)

    def text(self) -> str:
        """What it has written, run together: Wine garbles the layout."""
        text = self.written.decode(errors="replace")
        return re.sub(r"\x1b\[[\d;?]*[A-Za-z]|\s", "", text)

    def press(self, keys: str) -> "Console":
        """Sends keys all at once, as a paste does if there are several."""
        os.write(self.keys, keys.encode())
        return self

    def see(self, text: str) -> "Console":
        """Waits until this has been written."""
        deadline = time.monotonic() + PATIENCE
        while text.replace(" ", "") not in self.text():
            assert self.receive(deadline), f"no {text!r} in:\n{self.text()}"
        return self

    def finish(self) -> int:
        """Waits for the program to end, and gives its exit code."""
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            self.receive(time.monotonic() + 0.1)
        return self.process.wait(0)

    def receive(self, deadline: float) -> bool:
        """Reads what the program draws next, and says if there was any."""
        left = max(0, deadline - time.monotonic())
        if not select.select([self.keys], [], [], left)[0]:
            return False
        try:
            self.written += os.read(self.keys, 65536)
        except OSError:
            return False
        return True
