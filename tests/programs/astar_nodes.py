"""A student's A* on graphs and puzzles, for the judge's tests.

The first argument is "graph" or "puzzle". Each further one gives it a habit, right or wrong.
"""

import heapq
import importlib
import os
import sys

sys.dont_write_bytecode = True
sys.path.insert(0, os.path.join(os.path.dirname(__file__), "..", "..", "examples", "starters"))
starter = importlib.import_module(sys.argv[1])
HABITS = set(sys.argv[2:])


def search(neighbors, h, start, goal):
    heap, g, parent, closed, age = [(0, 0, start)], {start: 0}, {}, set(), 0
    while heap:
        current = heapq.heappop(heap)[-1]
        if current in closed:
            continue
        closed.add(current)
        if "picks" in HABITS:
            starter.pick(current)
        if current == goal:
            path = [goal]
            while path[-1] in parent:
                path.append(parent[path[-1]])
            return path[::-1]

        for node, cost in neighbors(current):
            is_new = node not in g
            if node in closed or not (is_new or g[current] + cost < g[node]):
                continue
            g[node] = g[current] + cost
            if is_new or "old-parent" not in HABITS:
                parent[node] = current
            if is_new or "stale-queue" not in HABITS:
                age += 1
                heapq.heappush(heap, (g[node] + (0 if "ignores-h" in HABITS else h(node)), age, node))
    return None


def search_graph(edges, h, start, goal):
    return search(edges.get, h.get, start, goal)


def distance(slot, other):
    return abs(slot % 3 - other % 3) + abs(slot // 3 - other // 3)


def search_puzzle(start, goal):
    def moves(board):
        tiles = [tile for slot, tile in enumerate(board) if distance(slot, board.index("0")) == 1]
        return [(board.translate(str.maketrans("0" + tile, tile + "0")), 1) for tile in tiles]

    def manhattan(board):
        return sum(distance(slot, goal.index(tile)) for slot, tile in enumerate(board) if tile != "0")

    return search(moves, manhattan, start, goal)


starter.search = search_graph if sys.argv[1] == "graph" else search_puzzle
starter.main()
