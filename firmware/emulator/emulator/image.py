"""The firmware, read from the very file that a player copies to the board."""

import struct
from dataclasses import dataclass

from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from .boards import BOOTLOADER_BYTES, ROOT
from .registers import require

UF2 = ROOT / "target/lianliankan.uf2"
ELF = ROOT / "target/firmware/thumbv7em-none-eabihf/release/firmware"


@dataclass(frozen=True)
class Firmware:
    flash: bytes
    """From the end of the bootloader on."""
    trace_turn: int
    heap: range

    @staticmethod
    def load() -> "Firmware":
        """The linked program gives only the addresses of two symbols."""
        with ELF.open("rb") as file:
            table = ELFFile(file).get_section_by_name(".symtab")
            assert isinstance(table, SymbolTableSection)
            symbols = {symbol.name: symbol.entry for symbol in table.iter_symbols()}
        start, size = symbols["HEAP_MEMORY"]["st_value"], symbols["HEAP_MEMORY"]["st_size"]
        trace_turn = symbols["trace_turn"]["st_value"] & ~1
        return Firmware(_unpack(UF2.read_bytes()), trace_turn, range(start, start + size))


def _unpack(uf2: bytes) -> bytes:
    """Takes only blocks that the bootloader would, and only in one run from its end."""
    blocks = list(struct.iter_unpack("<8I476sI", uf2))
    for index, (*header, _, end) in enumerate(blocks):
        address = BOOTLOADER_BYTES + 256 * index
        wanted = [0x0A324655, 0x9E5D5157, 0x2000, address, 256, index, len(blocks), 0x55114460]
        require(header == wanted and end == 0x0AB16F30, f"block {index} of the UF2 is wrong")
    return b"".join(block[8][:256] for block in blocks)
