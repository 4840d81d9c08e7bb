"""The emulator's register map against the chip's, as its register crate has it from the SVD."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from emulator import registers
from emulator.boards import ROOT


@pytest.fixture(scope="module")
def source():
    command = ["cargo", "metadata", "--format-version=1", "--filter-platform=thumbv7em-none-eabihf"]
    packages = json.loads(subprocess.check_output(command, cwd=ROOT / "firmware"))["packages"]
    (manifest,) = (each["manifest_path"] for each in packages if each["name"] == "atsamd51j")
    return lambda name: (Path(manifest).parent / "src" / f"{name}.rs").read_text()


def documented(text, function):
    """The documentation line of the first function of this name."""
    pattern = rf'#\[doc = "(.*)"\]\s*(?:#\[\w+\S*\]\s*)+pub (?:const )?fn (?:r#)?{function}\('
    return re.search(pattern, text)[1]


def offset(text, function):
    return int(re.match(r"0x\w+", documented(text, function))[0], 16)


@pytest.mark.parametrize("layout", registers.LAYOUTS)
def test_registers_and_fields_are_where_the_chip_has_them(source, layout):
    for name, register in registers.LAYOUTS[layout].items():
        text = source(f"{layout}/{name}")
        assert offset(source(layout), name) == register.offset, name
        assert f"type Ux = u{8 * register.size};" in text, name
        reset = re.search(r"RESET_VALUE: \w+ = (\w+);", text)
        assert (int(reset[1], 0) if reset else 0) == register.reset, name
        for field, (lowest, highest) in register.fields.items():
            bits = f"Bit {lowest} " if lowest == highest else f"Bits {lowest}:{highest} "
            assert documented(text, field).startswith(bits), (name, field)


def test_peripherals_are_where_the_chip_has_them(source):
    chip = source("lib")
    for name, base in registers.BASES.items():
        address = re.search(rf"impl {name.title()} {{.*?PTR: [^=]*= (\w+)", chip, re.DOTALL)[1]
        assert int(address, 16) == base, name
    assert f"TC3 = {registers.TC3_INTERRUPT}," in chip
    assert offset(source("oscctrl"), "dpll") == registers.DPLL0_OFFSET
    assert f".add({registers.PORT_GROUP_SIZE} * n)" in source("port")


def test_values_mean_what_the_chip_takes_them_to(source):
    for (layout, name), values in registers.VALUES.items():
        for meaning, value in values.items():
            assert f"    {meaning} = {value}," in source(f"{layout}/{name}"), (name, meaning)
