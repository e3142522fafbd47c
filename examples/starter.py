"""Your A*. Fill in search(), and try it with: astar-lab judge -- python3 starter.py"""
import sys


def search(rows, start, goal):
    """Returns the cells from start to goal, both included, or None if there is no path.

    A cell is (x, y), and rows[y][x] is its symbol. Call pick(cell) in each round, the goal's too.
    """
    raise NotImplementedError("write the search here")


def cost_to_enter(symbol):
    """None for a wall. Digits come only with --terrain."""
    return None if symbol == "#" else int(symbol) if symbol.isdigit() else 1


def pick(cell):
    print("pick (%d,%d)" % cell)


def main():
    # Lines with a colon are the header of a map that -o saved.
    rows = [line.strip() for line in sys.stdin if line.strip() and ":" not in line]
    start, goal = (next((row.index(end), y) for y, row in enumerate(rows) if end in row) for end in "SG")
    path = search(rows, start, goal)
    print("path: " + " ".join("(%d,%d)" % cell for cell in path) if path else "no path")


if __name__ == "__main__":
    main()
