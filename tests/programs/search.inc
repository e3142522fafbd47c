// The body of search() in examples/starters/grid.cpp, as a student might write it.
int width = rows[0].size(), count = width * rows.size();
std::vector<int> g(count, -1), parent(count, -1), closed(count);
auto at = [&](int i) { return Cell{i % width, i / width}; };
auto apart = [](int a, int b) { return a > b ? a - b : b - a; };
auto steps = [&](Cell a, Cell b) { return apart(a.x, b.x) + apart(a.y, b.y); };
auto f = [&](int i) { return g[i] + steps(at(i), goal); };
g[start.y * width + start.x] = 0;
while (true) {
    int best = -1;
    for (int i = 0; i < count; i++)
        if (g[i] >= 0 && !closed[i] && (best < 0 || f(i) <= f(best))) best = i;
    if (best < 0) return {};
    pick(at(best));
    closed[best] = true;
    if (steps(at(best), goal) == 0) {
        std::vector<Cell> path;
        for (int i = best; i >= 0; i = parent[i]) path.insert(path.begin(), at(i));
        return path;
    }
    for (int i : {best - width, best - 1, best + 1, best + width}) {
        if (i < 0 || i >= count || closed[i] || steps(at(i), at(best)) != 1) continue;
        int cost = cost_to_enter(rows[at(i).y][at(i).x]);
        if (cost && (g[i] < 0 || g[best] + cost < g[i])) g[i] = g[best] + cost, parent[i] = best;
    }
}
