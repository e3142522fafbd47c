# name:
# number:
"""Your A*. Fill in search(), and try it with: astar-lab judge --kind graph -- python3 astar.py"""

from __future__ import annotations

import sys


def search(
    edges: dict[str, list[tuple[str, int]]], h: dict[str, int], start: str, goal: str
) -> list[str] | None:
    """Returns the nodes from start to goal, both included, or None if there is no path.

    edges[node] lists a (neighbor, cost) for each one-way edge out of the node, and h[node] is its
    heuristic. Call pick(node) in each round, the goal's too.
    """
    raise NotImplementedError("write the search here")


def pick(node: str) -> None:
    print("pick", node)


def main() -> None:
    edges: dict[str, list[tuple[str, int]]] = {}
    h: dict[str, int] = {}
    start = goal = ""
    # Any other line is skipped.
    for words in (line.split() for line in sys.stdin):
        if len(words) == 2 and words[0] == "start:":
            start = words[1]
        elif len(words) == 2 and words[0] == "goal:":
            goal = words[1]
        elif len(words) == 4 and words[1] == "->":
            edges.setdefault(words[0], []).append((words[2].rstrip(":"), int(words[3])))
        elif len(words) == 3 and words[0].startswith("h("):
            node = words[0][2:-1]
            h[node] = int(words[2])
            edges.setdefault(node, [])

    path = search(edges, h, start, goal)
    if path:
        print("path:", *path)
    else:
        print("no path")


if __name__ == "__main__":
    main()
