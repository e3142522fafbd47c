# name:
# number:
"""Your A*. Fill in search(), and try it with: astar-lab judge -- python3 astar.py"""

from __future__ import annotations

import sys
from typing import Tuple

Cell = Tuple[int, int]


def search(rows: list[str], start: Cell, goal: Cell) -> list[Cell] | None:
    """Returns the cells from start to goal, both included, or None if there is no path.

    A cell is (x, y), and rows[y][x] is its symbol. Call pick(cell) in each round, the goal's too.
    """
    raise NotImplementedError("write the search here")


def cost_to_enter(symbol: str) -> int | None:
    """None for a wall. Digits come only with --terrain."""
    if symbol == "#":
        return None
    return int(symbol) if symbol.isdigit() else 1


def pick(cell: Cell) -> None:
    print("pick", cell)


def find(rows: list[str], symbol: str) -> Cell:
    return next((row.index(symbol), y) for y, row in enumerate(rows) if symbol in row)


def main() -> None:
    # Lines with a colon are the header of a map that -o saved.
    rows = [line.strip() for line in sys.stdin if line.strip() and ":" not in line]
    path = search(rows, find(rows, "S"), find(rows, "G"))
    if path:
        print("path:", *path)
    else:
        print("no path")


if __name__ == "__main__":
    main()
