"""Writes glyphs.bin with every character of the game's texts. Run it through ./update.

A record is a little-endian code point (2 bytes), the advance (1 byte) and twelve little-endian rows
(2 bytes each) with the leftmost pixel in bit 0. Records are sorted by code point.
"""

import struct
import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

HERE = Path(__file__).resolve().parent
CRATES = HERE.parent.parent
ROWS = 12
ROW_BITS = 16
FIRST_WIDE = 0x2E80


def used_characters() -> list[str]:
    """Printable ASCII, and whatever else the sources and the levels hold."""
    files = [
        *CRATES.glob("app/src/**/*.rs"),
        *CRATES.glob("app/levels/**/*"),
        *CRATES.glob("handheld/src/**/*.rs"),
    ]
    text = "".join(file.read_text(encoding="utf-8") for file in files if file.is_file())
    found = {character for character in text if 0xA0 <= ord(character) <= 0xFFFF}
    return sorted(found | {chr(code) for code in range(0x20, 0x7F)})


def draw(character: str, font: ImageFont.FreeTypeFont, baseline: int) -> list[int]:
    image = Image.new("1", (ROW_BITS, ROWS))
    ImageDraw.Draw(image).text((0, baseline), character, font=font, fill=1, anchor="ls")
    return [sum(1 << x for x in range(ROW_BITS) if image.getpixel((x, y))) for y in range(ROWS)]


def record(character: str, narrow: ImageFont.FreeTypeFont, wide: ImageFont.FreeTypeFont) -> bytes:
    """Chinese needs twelve pixels to be legible; Latin at ten fits more on a line."""
    font, baseline = (wide, 10) if ord(character) >= FIRST_WIDE else (narrow, 9)
    rows = draw(character, font, baseline)
    if rows == draw("\uffff", font, baseline):
        print(f"left out, as the font lacks it: U+{ord(character):04X}", file=sys.stderr)
        return b""
    if character == "0":
        # At this size its slash makes it an eight.
        rows = [0b1001 if row & 1 else row for row in rows]
    advance = round(font.getlength(character))
    if character.isspace():
        advance = 3
    elif font is narrow and not character.isdigit():
        # The font gives some Western punctuation the full width of a Chinese character.
        while any(rows) and not any(row & 1 for row in rows):
            rows = [row >> 1 for row in rows]
        advance = max(row.bit_length() for row in rows) + 1
    return struct.pack(f"<HB{ROWS}H", ord(character), advance, *rows)


def main() -> None:
    narrow_path, wide_path = sys.argv[1:]
    narrow = ImageFont.truetype(narrow_path, 10, layout_engine=ImageFont.Layout.BASIC)
    wide = ImageFont.truetype(wide_path, 12, layout_engine=ImageFont.Layout.BASIC)
    glyphs = b"".join(record(character, narrow, wide) for character in used_characters())
    (HERE / "glyphs.bin").write_bytes(glyphs)
    print(f"wrote {len(glyphs)} bytes to {HERE / 'glyphs.bin'}")


if __name__ == "__main__":
    main()
