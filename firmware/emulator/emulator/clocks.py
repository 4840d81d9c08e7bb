"""Time, and the clock tree that gives each peripheral its rate."""

from .registers import CHANNELS, DPLL0_OFFSET, Peripheral, require

DFLL_HERTZ = 48_000_000
CORE_LIMIT_HERTZ = 120_000_000


class Pll(Peripheral):
    def read(self, register: str, index: int) -> int:
        if register == "dpllstatus" and self.field("dpllctrla", "enable"):
            return self.bit(register, "lock") | self.bit(register, "clkrdy")
        return super().read(register, index)


class Clocks(Peripheral):
    """The generic clock controller. It also keeps the time, in seconds."""

    def __init__(self) -> None:
        super().__init__("gclk", "gclk")
        self.bus = Peripheral("mclk", "mclk")
        self.pll = Pll("oscctrl", "oscctrl/dpll", DPLL0_OFFSET)
        self.now = 0.0
        self.core_hertz = DFLL_HERTZ

    def write(self, register: str, index: int, value: int) -> None:
        super().write(register, index, value)
        if (register, index) == ("genctrl", 0):
            self.core_hertz = self._generator_hertz(0)
            require(self.core_hertz <= CORE_LIMIT_HERTZ, "the core is overclocked")

    def _generator_hertz(self, index: int) -> int:
        require(self.field("genctrl", "genen", index), f"generator {index} is off")
        if self.holds("genctrl", "src", "Dfll", index):
            source = DFLL_HERTZ
        else:
            require(self.holds("genctrl", "src", "Dpll0", index), "a crystal may not be fitted")
            require(self.pll.field("dpllctrla", "enable"), "the PLL is off")
            require(self.pll.holds("dpllctrlb", "refclk", "Gclk"), "a crystal may not be fitted")
            reference = self.hertz("dpll0")
            require(32_000 <= reference <= 3_200_000, "the PLL's reference is out of range")
            source = reference * (self.pll.field("dpllratio", "ldr") + 1)
        return source // max(1, self.field("genctrl", "div", index))

    def hertz(self, name: str) -> int:
        require(self.field("pchctrl", "chen", CHANNELS[name]), f"{name} has no clock")
        return self._generator_hertz(self.field("pchctrl", "gen", CHANNELS[name]))

    def require_bus(self, name: str) -> None:
        """Peripherals with no bit in the layout are on from reset."""
        for key, register in self.bus.registers.items():
            if f"{name}_" in register.fields:
                require(self.bus.field(key, f"{name}_"), f"{name} has no bus clock")
