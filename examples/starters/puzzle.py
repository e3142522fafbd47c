# name:
# number:
"""Your A*. Fill in search(), and try it with: astar-lab judge --kind puzzle -- python3 astar.py"""

from __future__ import annotations

import sys


def search(start: str, goal: str) -> list[str] | None:
    """Returns the boards from start to goal, both included, or None if there is no path.

    A board is its nine tiles row by row, such as "283164705", and 0 is the blank. Each move costs 1.
    Call pick(board) in each round, the goal's too.
    """
    raise NotImplementedError("write the search here")


def pick(board: str) -> None:
    print("pick", board)


def main() -> None:
    # Only two lines matter, and any other is skipped.
    lines = [line.split() for line in sys.stdin]
    values = {words[0]: words[1] for words in lines if len(words) == 2}
    path = search(values["start:"], values["goal:"])
    if path:
        print("path:", *path)
    else:
        print("no path")


if __name__ == "__main__":
    main()
