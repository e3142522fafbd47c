#!/usr/bin/env python3
"""Makes the READMEs' pictures by running the release build in a pseudo-terminal.

    cargo build --release && python3 docs/record.py

Needs the Python packages pyte and pillow, and the DejaVu and WenQuanYi Micro Hei fonts.
"""
import fcntl
import os
import pty
import select
import struct
import subprocess
import tempfile
import termios
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

DOCS = Path(__file__).resolve().parent
COLUMNS, ROWS = 80, 24
WIDTH, HEIGHT = 10, 20
RIGHT, DOWN, END = "\x1b[C", "\x1b[B", "\x1b[F"
PLAIN = ImageFont.truetype("DejaVuSansMono.ttf", 16)
BOLD = ImageFont.truetype("DejaVuSansMono-Bold.ttf", 16)
WIDE = ImageFont.truetype("wqy-microhei.ttc", 18)


def click(column, row):
    return f"\x1b[<0;{column + 1};{row + 1}M\x1b[<0;{column + 1};{row + 1}m"


def braille(pen, left, top, cell):
    """A graph's roads, for which the font has no glyphs."""
    for column, bits in enumerate([(0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80)]):
        for row, bit in enumerate(bits):
            if ord(cell.data) & bit:
                x, y = left + 1 + column * WIDTH // 2, top + 1 + row * HEIGHT // 4
                pen.rectangle((x, y, x + 2, y + 2), fill=f"#{cell.fg}")


def picture(screen):
    image = Image.new("RGB", (COLUMNS * WIDTH, ROWS * HEIGHT))
    pen = ImageDraw.Draw(image)
    for y in range(ROWS):
        row = screen.buffer[y]
        for x in range(COLUMNS):
            cell, left, top = row[x], x * WIDTH, y * HEIGHT
            if not cell.data:
                continue  # the second half of a wide character
            span = 2 if x + 1 < COLUMNS and not row[x + 1].data else 1
            pen.rectangle((left, top, left + span * WIDTH, top + HEIGHT), fill=f"#{cell.bg}")
            if "\u2800" <= cell.data <= "\u28ff":
                braille(pen, left, top, cell)
                continue
            font = WIDE if span == 2 else BOLD if cell.bold else PLAIN
            pen.text((left, top), cell.data, font=font, fill=f"#{cell.fg}")
    return image


def record(arguments, presses):
    """Returns the screen after each press."""
    screen = pyte.Screen(COLUMNS, ROWS)
    stream = pyte.ByteStream(screen)
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", ROWS, COLUMNS, 0, 0))
    with tempfile.TemporaryDirectory() as home:
        program = subprocess.Popen(
            [DOCS.parent / "target/release/astar-lab", *arguments],
            stdin=theirs, stdout=theirs, env={"HOME": home}, start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))
        pictures = []
        for keys in presses:
            os.write(ours, keys.encode())
            while select.select([ours], [], [], 0.3)[0]:
                stream.feed(os.read(ours, 1 << 16))
            pictures.append(picture(screen))
        program.kill()
        program.wait()
    return pictures


# Each press, and for how many milliseconds its screen stays.
SCRIPT = [("", 2000), (RIGHT, 900), (RIGHT, 900), (RIGHT, 2000), (RIGHT, 900), (RIGHT, 900),
          (RIGHT, 2500), (RIGHT, 2000), *[(DOWN, 500)] * 7, (click(29, 14), 2500),
          *[(DOWN, 500)] * 4, (END, 4000)]

first, *rest = record(["--lang", "en"], [keys for keys, _ in SCRIPT])
first.save(DOCS / "images/lesson.gif", save_all=True, append_images=rest, loop=0,
           duration=[stay for _, stay in SCRIPT])
record(["--lang", "zh"], ["", DOWN * 2])[-1].save(DOCS / "images/lesson.zh.png", optimize=True)
record(["graph", "--lang", "en"], ["", DOWN * 2])[-1].save(DOCS / "images/graph.png", optimize=True)
