"""The flash controller and the two save blocks, with the rules of real flash."""

import random
import struct

from .clocks import DFLL_HERTZ, Clocks
from .registers import Peripheral, require

BLOCK, PAGE = 8192, 512
SAVES = range(0x80000 - 2 * BLOCK, 0x80000)
BLANK = b"\xff" * len(SAVES)
# Slow on purpose, so that play during a save is tested too.
ERASE_SECONDS, WRITE_SECONDS = 0.200, 0.003
FULL_SPEED_WAIT_STATES = 5


class Cache(Peripheral):
    def __init__(self) -> None:
        super().__init__("cmcc", "cmcc")
        self.stale = False

    def write(self, register: str, index: int, value: int) -> None:
        super().write(register, index, value)
        self.held["sr"][0] = self.field("ctrl", "cen")
        if register == "maint0":
            require(not self.field("ctrl", "cen"), "the cache is emptied while it is on")
            self.stale = False


class Flash(Peripheral):
    def __init__(self, clocks: Clocks, saves: bytes) -> None:
        super().__init__("nvmctrl", "nvmctrl")
        self.clocks = clocks
        self.cache = Cache()
        self.saves = bytearray(saves)
        self.erased_blocks: list[int] = []
        self.operations = 0
        self.busy_until = 0.0
        self.worn_out = False
        self._buffer = bytearray(PAGE)
        self._before = bytes(saves)

    def is_busy(self) -> bool:
        return self.clocks.now < self.busy_until

    def require_wait_states(self) -> None:
        slow_enough = self.field("ctrla", "rws") >= FULL_SPEED_WAIT_STATES
        require(slow_enough or self.clocks.core_hertz <= DFLL_HERTZ, "too few wait states")

    def read(self, register: str, index: int) -> int:
        return int(not self.is_busy()) if register == "status" else super().read(register, index)

    def write(self, register: str, index: int, value: int) -> None:
        require(not self.is_busy(), f"{register} is written while the flash is busy")
        super().write(register, index, value)
        if register != "ctrlb":
            return
        require(self.holds("ctrlb", "cmdex", "Key"), "a flash command lacks its key")
        if self.holds("ctrlb", "cmd", "Pbc"):
            self._buffer = bytearray(b"\xff" * PAGE)
            return
        require(self.field("addr", "addr") in SAVES, "flash outside the save blocks is changed")
        offset = self.field("addr", "addr") - SAVES.start
        if self.holds("ctrlb", "cmd", "Eb"):
            self.erased_blocks.append(offset // BLOCK)
            self._change(offset - offset % BLOCK, b"\xff" * BLOCK, ERASE_SECONDS)
        else:
            require(self.holds("ctrlb", "cmd", "Wp"), "a command that could touch the fuses")
            start = offset - offset % PAGE
            erased = self.saves[start : start + PAGE] == b"\xff" * PAGE
            require(erased or self.worn_out, "a page is written twice, which spoils its ECC")
            self._change(start, bytes(self._buffer), WRITE_SECONDS)

    def _change(self, start: int, content: bytes, seconds: float) -> None:
        self._before = bytes(self.saves)
        if not self.worn_out:
            self.saves[start : start + len(content)] = content
        self.operations += 1
        self.busy_until = self.clocks.now + seconds
        self.cache.stale = True

    def load(self, offset: int, size: int) -> int:
        require(not self.is_busy(), "reading the bank that is being written stalls the game")
        require(not self.cache.stale, "a save is read through a stale cache")
        return int.from_bytes(self.saves[offset : offset + size], "little")

    def store(self, offset: int, size: int, value: int) -> None:
        require(size == 4 and not self.is_busy(), "the page buffer takes whole words, at rest")
        require(self.holds("ctrla", "wmode", "Man"), "only manual writes are modelled")
        lines_off = self.field("ctrla", "cachedis0") and self.field("ctrla", "cachedis1")
        require(lines_off, "the page buffer is filled with the line caches on")
        struct.pack_into("<I", self._buffer, offset % PAGE, value)

    def after_power_cut(self) -> bytes:
        """The blocks, with a random half of the bits that are changing just now changed."""
        if not self.is_busy():
            return bytes(self.saves)
        done = random.Random(self.operations).randbytes(len(self.saves))
        bytewise = zip(self._before, self.saves, done, strict=True)
        return bytes(old & ~mask | new & mask for old, new, mask in bytewise)
