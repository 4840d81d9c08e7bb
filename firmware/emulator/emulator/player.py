"""Plays the emulated handheld by its buttons, and holds its screen against the host's."""

import json
import random
import subprocess
from collections.abc import Callable
from typing import Any

from PIL import Image, ImageChops

from .boards import BUTTONS, ROOT, Board
from .flash import SAVES
from .image import Firmware
from .machine import Machine
from .panel import GAME_SIZE
from .registers import FaultError, require

TWIN = ROOT / "target/debug/examples/twin"
SHOTS = ROOT / "target/emulator"
BLANK = b"\xff" * len(SAVES)
PATIENCE_SECONDS = 2.0
# Keeps the bits of red, green and blue that a panel has.
RGB565 = [level & mask for mask in (0xF8, 0xFC, 0xF8) for level in range(256)]

Scene = dict[str, Any]
"""What the twin says about the screen."""


class Twin:
    """The same game, compiled for the host."""

    def __init__(self, seed: int, saves: bytes) -> None:
        self._process = subprocess.Popen([TWIN], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._process.stdin
        assert self._process.stdout
        self._requests, self._answers = self._process.stdin, self._process.stdout
        self._requests.write(f"start {seed} {saves.hex()}\n".encode())

    def turn(self, now_ms: int, button: int) -> None:
        self._requests.write(f"turn {now_ms} {button}\n".encode())

    def look(self) -> tuple[Scene, Image.Image]:
        self._requests.write(b"look\n")
        self._requests.flush()
        scene = json.loads(self._answers.readline())
        pixels = self._answers.read(3 * GAME_SIZE[0] * GAME_SIZE[1])
        return scene, Image.frombytes("RGB", GAME_SIZE, pixels)

    def close(self) -> None:
        self._process.communicate()


class Player:
    """Every press is timed, and every look checks the panel pixel for pixel."""

    def __init__(self, firmware: Firmware, board: Board, saves: bytes, seed: int) -> None:
        self.machine = Machine(firmware, board, saves, seed)
        self.twin = Twin(seed, saves)
        self.latencies: list[tuple[float, str]] = []
        self.scene: Scene = {}
        self._random = random.Random(seed)
        self._turns_passed_on = 0

    def switch_on(self) -> None:
        self._run_until("the first turn", lambda: self.machine.turns)
        self.look()

    def _run_until(self, what: str, condition: Callable[[], object]) -> None:
        require(self.machine.run(PATIENCE_SECONDS, condition), f"{what} never came")

    def _finish_turn(self) -> int:
        """Runs until the panel has all of the turn under way, and counts the finished turns."""
        machine, begun = self.machine, len(self.machine.turns)
        self._run_until("the end of a turn", lambda: machine.asleep or len(machine.turns) > begun)
        # A turn that has only just begun has sent nothing yet.
        return len(machine.turns) - (0 if machine.asleep else 1)

    def look(self) -> Scene:
        finished = self._finish_turn()
        for turn in self.machine.turns[self._turns_passed_on : finished]:
            self.twin.turn(*turn)
        self._turns_passed_on = finished
        self.scene, picture = self.twin.look()
        glass, wanted = self.machine.panel.glass(), self.machine.panel.framed(picture)
        if area := ImageChops.difference(glass.point(RGB565), wanted.point(RGB565)).getbbox():
            SHOTS.mkdir(exist_ok=True)
            glass.save(SHOTS / "emulated.png")
            wanted.save(SHOTS / "host.png")
            raise FaultError(f"the screens differ within {area}: see {SHOTS}")
        return self.scene

    def wait(self, seconds: float) -> Scene:
        self.machine.run(seconds)
        return self.look()

    def press(self, *buttons: str) -> Scene:
        for button in buttons:
            self._press(button)
        return self.scene

    def _press(self, button: str) -> None:
        machine, index = self.machine, BUTTONS.index(button)
        # An uneven pace lands presses at every moment of a frame and of the solver's work.
        machine.run(self._random.uniform(0.020, 0.045))
        pressed_at, earlier = machine.clocks.now, len(machine.turns)
        machine.pins.set_button(button, down=True)
        self._run_until(button, lambda: any(t.button == index for t in machine.turns[earlier:]))
        machine.pins.set_button(button, down=False)
        before = self.scene["title"]
        self.look()
        if machine.panel.last_pixel_at > pressed_at:
            what = f"{button} from {before} to {self.scene['title']}"
            self.latencies.append((machine.panel.last_pixel_at - pressed_at, what))

    def choose(self, label: str) -> Scene:
        """Presses A on the menu's row that starts with this label."""
        rows = [row.startswith(label) for row in self.scene.get("rows", [])]
        require(any(rows), f"there is no {label} in {self.scene}")
        for _ in range(100):
            if self.scene["selected"] == rows.index(True):
                return self.press("a")
            self.press("down")
        raise FaultError(f"the pad does not reach {label}")

    def pick(self, cell: list[int]) -> None:
        """Takes the cursor to a cell by the shortest way, round the edges too, and presses A."""
        for axis, (back, forth) in enumerate([("left", "right"), ("up", "down")]):
            size = self.scene["size"][axis]
            ahead = (cell[axis] - self.scene["cursor"][axis]) % size
            self.press(*([forth] * ahead if 2 * ahead <= size else [back] * (size - ahead)))
        require(self.scene["cursor"] == cell, f"the cursor missed {cell}")
        self.press("a")

    def match(self, which: str = "safe_pair") -> None:
        """Removes the next pair of the winning line, or the `first_pair` in reading order."""
        for _ in range(100):
            if self.scene[which]:
                break
            self.wait(0.1)
        for cell in self.scene[which]:
            self.pick(cell)

    def clear_board(self) -> Scene:
        while self.scene.get("tiles"):
            self.match()
        return self.wait_for_menu(PATIENCE_SECONDS)

    def wait_for_menu(self, seconds: float) -> Scene:
        end = self.machine.clocks.now + seconds
        while self.scene["page"] == "Board" and self.machine.clocks.now < end:
            self.wait(0.5)
        return self.scene
