"""The ADCs, the noise source, and the DAC with the timer that makes tones on it."""

import math

from .boards import SPEAKER_PIN
from .clocks import Clocks
from .port import Pins
from .registers import Peripheral, require

ANALOGUE_FUNCTION = 1


class Adc(Peripheral):
    def __init__(self, name: str, pins: Pins, clocks: Clocks) -> None:
        super().__init__(name, "adc0")
        self.pins = pins
        self.clocks = clocks

    def read(self, register: str, index: int) -> int:
        if register == "result":
            self.held["intflag"][0] = 0
        return super().read(register, index)

    def write(self, register: str, index: int, value: int) -> None:
        super().write(register, index, value)
        if register != "swtrig":
            return
        require(self.field("ctrla", "enable"), "the ADC is off")
        require(self.holds("ctrlb", "ressel", "_10bit"), "only 10 bits are modelled")
        require(self.holds("refctrl", "refsel", "Intvcc1"), "the stick spans the whole supply")
        require(self.holds("inputctrl", "muxneg", "Gnd"), "the input is not single-ended")
        hertz = self.clocks.hertz(self.name) / (2 << self.field("ctrla", "prescaler"))
        require(hertz <= 16e6, "the ADC's clock is too fast")
        self.clocks.now += (self.field("sampctrl", "samplen") + 12) / hertz
        self.held["result"][0] = self.pins.stick(self.name, self.field("inputctrl", "muxpos"))
        self.held["intflag"][0] = self.bit("intflag", "resrdy")


class Noise(Peripheral):
    def __init__(self, seed: int) -> None:
        super().__init__("trng", "trng")
        self.seed = seed

    def read(self, register: str, index: int) -> int:
        require(self.field("ctrla", "enable"), "the noise source is off")
        answers = {"intflag": self.bit("intflag", "datardy"), "data": self.seed}
        return answers.get(register, super().read(register, index))


class Dac(Peripheral):
    def __init__(self, pins: Pins, clocks: Clocks) -> None:
        super().__init__("dac", "dac")
        self.pins = pins
        self.clocks = clocks
        self.audible_rises: list[float] = []

    def read(self, register: str, index: int) -> int:
        if register == "status":
            return self.field("ctrla", "enable") & self.field("dacctrl", "enable")
        return super().read(register, index)

    def write(self, register: str, index: int, value: int) -> None:
        if register == "data":
            require(self.read("status", 0) and value < 4096, "the DAC cannot take this level")
            require(self.clocks.hertz("dac") <= 12e6, "the DAC's clock is too fast")
            require(self.pins.function(SPEAKER_PIN) == ANALOGUE_FUNCTION, "the DAC has no pin")
            if value > self.held["data"][0] and self.pins.is_on("amplifier"):
                self.audible_rises.append(self.clocks.now)
        else:
            require(not self.field("ctrla", "enable"), f"{register} is written while enabled")
        super().write(register, index, value)


class Timer(Peripheral):
    def __init__(self, clocks: Clocks) -> None:
        super().__init__("tc3", "tc0/count16")
        self.clocks = clocks
        self.period = math.inf
        self.due = math.inf

    def write(self, register: str, index: int, value: int) -> None:
        super().write(register, index, value)
        if register != "ctrla":
            return
        self.period = math.inf
        if self.field("ctrla", "enable") and self.field("intenset", "ovf"):
            require(self.holds("wave", "wavegen", "Mfrq"), "only match frequency is modelled")
            self.period = (self.field("cc", "cc") + 1) / self.clocks.hertz("tc3")
        self.due = self.clocks.now + self.period
