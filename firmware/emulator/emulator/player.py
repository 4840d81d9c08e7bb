"""Plays the emulated handheld by its buttons, and holds its screen against the host's."""

import random
from collections.abc import Callable

from PIL import ImageChops

from .boards import BUTTONS, ROOT, Board
from .image import Firmware
from .machine import Machine
from .moves import Moves
from .registers import FaultError, require
from .twin import Scene, Twin

SHOTS = ROOT / "target/emulator"
PATIENCE_SECONDS = 2.0
# Keeps the bits of red, green and blue that a panel has.
RGB565 = [level & mask for mask in (0xF8, 0xFC, 0xF8) for level in range(256)]


class Player(Moves):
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
        self.scene, picture = self.twin.describe(), self.twin.picture()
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
