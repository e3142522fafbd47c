"""A student's A*, for the judge's tests. Each argument gives it a habit, right or wrong."""
import heapq
import math
import os
import sys

sys.dont_write_bytecode = True
sys.path.insert(0, os.path.join(os.path.dirname(__file__), "..", "..", "examples", "starters"))
import grid as starter

has = set(sys.argv[1:]).__contains__
STRAIGHT, DIAGONAL = (1, math.sqrt(2)) if has("exact") else (10, 14)
WAYS = [(0, -1), (-1, 0), (1, 0), (0, 1)] + [(1, 1), (-1, -1), (1, -1), (-1, 1)] * has("eight")


def search(rows, start, goal):
    def cost(x, y):
        if has("wraps") and -len(rows) <= y < len(rows) and -len(rows[0]) <= x < len(rows[0]):
            return starter.cost_to_enter(rows[y][x])
        return starter.cost_to_enter(rows[y][x]) if 0 <= y < len(rows) and 0 <= x < len(rows[0]) else None

    def h(cell):
        near, far = sorted(abs(a - b) for a, b in zip(cell, goal))
        if has("squared"):
            return STRAIGHT * (near * near + far * far)
        if has("euclidean"):
            return STRAIGHT * math.hypot(near, far)
        guess = STRAIGHT * far + near * (DIAGONAL - STRAIGHT if has("eight") and not has("manhattan") else STRAIGHT)
        return 0 if has("ignores-h") else 3 * guess if has("triple") else guess

    def written(cell):
        return tuple(n + has("counts-from-one") for n in (cell[::-1] if has("swapped-xy") else cell))

    def path_to(cell):
        path = [cell]
        while path[-1] in parent:
            path.append(parent[path[-1]])
        return [written(cell) for cell in (path if has("backward") else path[::-1])]

    heap, g, parent, closed, age = [(0, 0, start)], {start: 0}, {}, set(), 0
    while heap:
        cur = heapq.heappop(heap)[-1]
        if has("picks") and (cur not in closed or has("prints-beaten")):
            starter.pick(written(cur))
        if cur in closed:
            continue
        closed.add(cur)
        if cur == goal:
            return path_to(goal)
        if has("gives-up") and len(closed) > 12:
            return None
        for dx, dy in WAYS:
            x, y = n = cur[0] + dx, cur[1] + dy
            if not cost(x, y) or n in closed:
                continue
            if not (cost(x, cur[1]) and cost(cur[0], y) or has("cuts-corners")):
                continue
            step = (DIAGONAL if dx and dy else STRAIGHT) * (1 if has("ignores-terrain") else cost(x, y))
            offer = g[cur] + step + has("h-in-g") * h(cur)
            if n in g and (g[n] <= offer or has("no-update")):
                continue
            g[n], parent[n], age = offer, cur, age + 1
            tie = -age if has("newest") else n if has("by-cell") else age
            heapq.heappush(heap, (h(n) + (0 if has("ignores-g") else offer), tie, n))
        if has("early-stop") and goal in g:
            return path_to(goal)
    while has("misses-empty-list"):
        pass


starter.search = search
starter.main()
