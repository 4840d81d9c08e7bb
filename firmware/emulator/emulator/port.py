"""The pins, and the buttons and shift register on them."""

from collections.abc import Callable

from .boards import BUTTONS, Board, multiplexing
from .registers import PORT_GROUP_SIZE, Peripheral, require

SHIFTED = range(1000, 1008)
ANALOGUE = range(1100, 1300)
PINS = range(64)


class Group(Peripheral):
    """One port of 32 pins."""

    def __init__(self, pins: "Pins", number: int) -> None:
        super().__init__("port", "port/group", number * PORT_GROUP_SIZE)
        self.pins = pins
        self.first = 32 * number

    def read(self, register: str, index: int) -> int:
        if register == "in_":
            return self.pins.inputs() >> self.first & 0xFFFF_FFFF
        return super().read(register, index)

    def write(self, register: str, index: int, value: int) -> None:
        super().write(register, index, value)
        self.pins.change(register, value << self.first)


class Pins:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.groups = [Group(self, 0), Group(self, 1)]
        self.pressed: set[str] = set()
        self.touched = False
        self.watchers: dict[int | None, Callable[[bool], None]] = {
            board.pin("latch"): self._latch,
            board.pin("clock"): self._shift,
        }
        self._multiplexing = multiplexing()
        self._outputs = sum(1 << pin for pin in board.outputs() if pin is not None)
        self._driven = 0
        self._out = 0
        self._shifted = 0
        self._direct: int | None = None

    def set_button(self, button: str, *, down: bool) -> None:
        self.pressed = self.pressed | {button} if down else self.pressed - {button}
        self._direct = None

    def change(self, register: str, mask: int) -> None:
        self.touched = True
        before = self._driven & self._out
        if register == "outset":
            self._out |= mask
        elif register == "outclr":
            self._out &= ~mask
        elif register == "dirset":
            require(mask & ~self._outputs == 0, "a pin that is no output is driven")
            self._driven |= mask
        elif register == "dirclr":
            self._driven &= ~mask
        if not register.startswith("out") or mask & ~self._driven:
            self._direct = None
        changed = before ^ self._driven & self._out
        while changed:
            pin = changed.bit_length() - 1
            changed ^= 1 << pin
            if pin in self.watchers:
                self.watchers[pin](bool(self._out >> pin & 1))

    def level(self, key: str) -> bool | None:
        """The level of one of the board's outputs; None if it is not driven."""
        pin = self.board.pin(key)
        return None if pin is None or not self._driven >> pin & 1 else bool(self._out >> pin & 1)

    def is_on(self, key: str) -> bool:
        return self.level(key) == (not self.board.values.get(key, 0) >> 16 & 1)

    def _setting(self, pin: int, name: str) -> int:
        return self.groups[pin // 32].field("pincfg", name, pin % 32)

    def function(self, pin: int) -> int | None:
        """The number of the peripheral function that has the pin."""
        half = "pmuxo" if pin % 2 else "pmuxe"
        selected = self.groups[pin // 32].field("pmux", half, pin % 32 // 2)
        return selected if self._setting(pin, "pmuxen") else None

    def pad(self, pin: int | None, peripheral: str) -> int | None:
        """The peripheral's pad or input that the pin is connected to now."""
        if pin is None or (function := self.function(pin)) is None:
            return None
        return self._multiplexing.get((pin, function, peripheral))

    def inputs(self) -> int:
        if self._direct is None:
            self._direct = sum(self._button_level(button) for button in BUTTONS)
        data = self.board.pin("data")
        if data is None or not self._setting(data, "inen"):
            return self._direct
        return self._direct | (self._shifted >> 7 & 1) << data

    def _button_level(self, button: str) -> int:
        value = self.board.values[button]
        pin, active_high = value & 0xFFFF, value >> 16 & 1
        if pin not in PINS or not self._setting(pin, "inen"):
            return 0
        if button in self.pressed:
            return active_high << pin
        require(self._setting(pin, "pullen"), f"the pin of {button} floats")
        return self._out & 1 << pin

    def _latch(self, high: bool) -> None:
        if not high:
            values = (self.board.values[button] for button in self.pressed)
            self._shifted = sum(1 << SHIFTED.index(value) for value in values if value in SHIFTED)

    def _shift(self, high: bool) -> None:
        if high and self.level("latch"):
            self._shifted = self._shifted << 1 & 0xFF

    def stick(self, adc: str, channel: int) -> int:
        """The 10-bit reading of an ADC's input, which must be an axis of the stick."""
        ends = {
            button: value
            for button in BUTTONS
            if (value := self.board.values[button]) in ANALOGUE
            and self.pad(value % 100, adc) == channel
        }
        require(ends, f"input {channel} of {adc} is not connected to the stick")
        leans = (490 if ends[button] < 1200 else -490 for button in self.pressed & set(ends))
        return 520 + sum(leans)
