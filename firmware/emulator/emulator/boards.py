"""Boards, as their bootloaders describe them."""

import struct
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
BOOTLOADER_BYTES = 0x4000
TABLE_ADDRESS = 0x3A00
BUTTONS = ("up", "down", "left", "right", "a", "b", "menu")
SPEAKER_PIN = 2

KEYS = {
    "a": 4, "b": 5, "amplifier": 26, "sck": 32, "mosi": 34, "cs": 35, "dc": 36, "width": 37,
    "height": 38, "cfg0": 39, "cfg1": 40, "cfg2": 41, "reset": 43, "backlight": 44, "left": 47,
    "right": 48, "up": 49, "down": 50, "menu": 51, "volume": 59, "latch": 71, "clock": 72,
    "data": 73, "motor": 76, "power": 77, "controller": 78,
}  # fmt: skip
OUTPUTS = ("sck", "mosi", "cs", "dc", "reset", "backlight", "latch", "clock")
SWITCHES = ("amplifier", "motor", "power")


def pin(name: str) -> int:
    return 32 * "AB".index(name[1]) + int(name[2:])


def multiplexing() -> dict[tuple[int, int, str], int]:
    """The pad or input that each pin, function number and peripheral select."""
    text = (ROOT / "crates/handheld/device/tests/fixtures/multiplexing.txt").read_text()
    rows = (line.split() for line in text.splitlines() if not line.startswith("#"))
    return {
        (pin(name), ord(function) - ord("A"), unit.lower()): int(place)
        for name, function, unit, place in rows
    }


@dataclass(frozen=True)
class Board:
    name: str
    values: dict[str, int]
    has_table: bool = True

    def changed(self, name: str, **values: int) -> "Board":
        return Board(name, self.values | values)

    def pin(self, key: str) -> int | None:
        return self.values[key] & 0xFFFF if key in self.values else None

    def outputs(self) -> set[int | None]:
        return {self.pin(key) for key in OUTPUTS + SWITCHES}

    def bootloader(self) -> bytes:
        """Its flash, with nothing in it but the CF2 table and the pointer to that."""
        flash = bytearray(b"\xff" * BOOTLOADER_BYTES)
        if self.has_table:
            entries = sorted((KEYS[key], value) for key, value in self.values.items())
            words = [0x1E9E10F1, 0x20227A79, len(entries), 100]
            words += [word for entry in entries for word in entry] + [0, 0]
            struct.pack_into(f"<{len(words)}I", flash, TABLE_ADDRESS, *words)
            struct.pack_into("<I", flash, BOOTLOADER_BYTES - 16, TABLE_ADDRESS)
        return bytes(flash)


def _pins(**names: str) -> dict[str, int]:
    return {key: pin(name) for key, name in names.items()}


_PANEL = {"width": 160, "height": 128, "cfg2": 24}

# These four have the values of boards/arcade_* in Microsoft's uf2-samdx1 bootloader.
FEATHER = Board(
    "feather",
    _PANEL
    | {"cfg0": 0x90, "cfg1": 0xE14FF, "volume": 512}
    | _pins(sck="PA17", mosi="PB23", cs="PB08", dc="PB09", reset="PA04", backlight="PA06")
    | _pins(up="PA20", down="PA22", left="PA21", right="PA19", a="PA13", b="PA18", menu="PA12")
    | _pins(amplifier="PA14"),
)
ITSYBITSY = FEATHER.changed(
    "itsybitsy", **_pins(sck="PA01", mosi="PA00", down="PA23", amplifier="PA07")
)
PYBADGE = Board(
    "pybadge",
    _PANEL
    | {"cfg0": 0x80, "cfg1": 0x12C2D, "volume": 64}
    | _pins(sck="PB13", mosi="PB15", cs="PB07", dc="PB05", reset="PA00", backlight="PA01")
    | {"up": 1001, "down": 1002, "left": 1000, "right": 1003, "a": 1006, "b": 1007, "menu": 1004}
    | _pins(latch="PB00", clock="PB31", data="PB30", amplifier="PA27"),
)
PYGAMER = PYBADGE.changed("pygamer", cs=pin("PB12"), up=1238, down=1138, left=1239, right=1139)

# These two are invented, to reach what no published table does.
WITH_MOTOR = FEATHER.changed(
    "with-motor",
    **_pins(sck="PA08", mosi="PA09", motor="PB17", power="PB16"),
    amplifier=1 << 16 | pin("PA14"),
    a=0x11 << 16 | pin("PA13"),
    cfg0=0x1020140,
)
LARGE_PANEL = FEATHER.changed(
    "large-panel", **_pins(sck="PB03", mosi="PB02"), controller=9341, width=320, height=240, cfg2=30
)
