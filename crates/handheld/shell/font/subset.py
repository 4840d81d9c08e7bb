"""Writes a file of glyphs for some characters. `cargo xtask` runs it.

A record is a little-endian code point (2 bytes), the advance (1 byte) and twelve rows of twelve
bits, as one little-endian number with the top left pixel in bit 0. They are sorted by code point.
"""

import struct
import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

ROWS = 12
ROW_BITS = 12
# Western punctuation may be drawn at the far side of a wide cell.
DRAWN_BITS = 16
PIXEL_BYTES = ROWS * ROW_BITS // 8
FIRST_WIDE = 0x2E80


def draw(character: str, font: ImageFont.FreeTypeFont, baseline: int) -> list[int]:
    image = Image.new("1", (DRAWN_BITS, ROWS))
    ImageDraw.Draw(image).text((0, baseline), character, font=font, fill=1, anchor="ls")
    return [sum(1 << x for x in range(DRAWN_BITS) if image.getpixel((x, y))) for y in range(ROWS)]


def record(character: str, narrow: ImageFont.FreeTypeFont, wide: ImageFont.FreeTypeFont) -> bytes:
    """Chinese needs twelve pixels to be legible; Latin at ten fits more on a line."""
    font, baseline = (wide, 10) if ord(character) >= FIRST_WIDE else (narrow, 9)
    rows = draw(character, font, baseline)
    if rows == draw("\uffff", font, baseline):
        sys.exit(f"the handheld's font has no {character} (U+{ord(character):04X})")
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
    if max(rows) >> ROW_BITS:
        sys.exit(f"{character} is wider than {ROW_BITS} pixels")
    pixels = sum(row << ROW_BITS * y for y, row in enumerate(rows))
    return struct.pack("<HB", ord(character), advance) + pixels.to_bytes(PIXEL_BYTES, "little")


def main() -> None:
    narrow_path, wide_path, output, characters = sys.argv[1:]
    narrow = ImageFont.truetype(narrow_path, 10, layout_engine=ImageFont.Layout.BASIC)
    wide = ImageFont.truetype(wide_path, 12, layout_engine=ImageFont.Layout.BASIC)
    glyphs = b"".join(record(character, narrow, wide) for character in sorted(characters))
    Path(output).write_bytes(glyphs)
    print(f"wrote {len(glyphs)} bytes to {output}")


if __name__ == "__main__":
    main()
