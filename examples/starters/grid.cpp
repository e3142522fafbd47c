// name:
// number:
// Your A*. Fill in search(), and try it with:
//   g++ astar.cpp -o astar
//   astar-lab judge -- ./astar
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

struct Cell {
    int x, y;
};

// 0 for a wall. Digits come only with --terrain.
int cost_to_enter(char symbol) {
    return symbol == '#' ? 0 : symbol >= '2' && symbol <= '9' ? symbol - '0' : 1;
}

void pick(Cell cell) {
    std::cout << "pick (" << cell.x << "," << cell.y << ")\n";
}

// Returns the cells from start to goal, both included, or none if there is no path.
// rows[y][x] is a cell's symbol. Call pick(cell) in each round, the goal's too.
std::vector<Cell> search(const std::vector<std::string>& rows, Cell start, Cell goal) {
    throw std::logic_error("write the search here");
}

int main() {
    std::vector<std::string> rows;
    Cell start = {0, 0}, goal = {0, 0};
    for (std::string row; std::getline(std::cin, row);) {
        // Lines with a colon are the header of a map that -o saved.
        if (row.empty() || row.find(':') != std::string::npos) continue;
        for (int x = 0, y = rows.size(); x < (int)row.size(); x++) {
            if (row[x] == 'S') start = {x, y};
            if (row[x] == 'G') goal = {x, y};
        }
        rows.push_back(row);
    }
    std::vector<Cell> path = search(rows, start, goal);
    std::cout << (path.empty() ? "no path" : "path:");
    for (Cell cell : path) std::cout << " (" << cell.x << "," << cell.y << ")";
    std::cout << "\n";
}
