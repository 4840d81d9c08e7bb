"""The firmware's game, compiled for the host: crates/handheld/device/examples/twin.rs."""

import json
import subprocess
from typing import Any

from PIL import Image

from .boards import ROOT
from .panel import GAME_SIZE

TWIN = ROOT / "target/debug/examples/twin"
NO_PRESS = 7

Scene = dict[str, Any]
"""What the twin says about the screen."""


class Twin:
    def __init__(self, seed: int, saves: bytes) -> None:
        self._process = subprocess.Popen([TWIN], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._process.stdin
        assert self._process.stdout
        self._requests, self._answers = self._process.stdin, self._process.stdout
        self._requests.write(f"start {seed} {saves.hex()}\n".encode())

    def turn(self, now_ms: int, button: int) -> None:
        self._requests.write(f"turn {now_ms} {button}\n".encode())

    def _ask(self, request: str) -> None:
        self._requests.write(f"{request}\n".encode())
        self._requests.flush()

    def describe(self) -> Scene:
        self._ask("describe")
        return dict(json.loads(self._answers.readline()))

    def picture(self) -> Image.Image:
        self._ask("picture")
        pixels = self._answers.read(3 * GAME_SIZE[0] * GAME_SIZE[1])
        return Image.frombytes("RGB", GAME_SIZE, pixels)

    def save(self) -> bytes:
        self._ask("save")
        return bytes.fromhex(self._answers.readline().decode())

    def close(self) -> None:
        self._process.communicate()
