// name:
// number:
// Your A*. Fill in search(), and try it with:
//   g++ astar.cpp -o astar
//   astar-lab judge --kind puzzle -- ./astar
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

void pick(const std::string& board) {
    std::cout << "pick " << board << "\n";
}

// Returns the boards from start to goal, both included, or none if there is no path.
// A board is its nine tiles row by row, such as "283164705", and 0 is the blank. Each move costs 1.
// Call pick(board) in each round, the goal's too.
std::vector<std::string> search(const std::string& start, const std::string& goal) {
    throw std::logic_error("write the search here");
}

int main() {
    std::string start, goal;
    // Only two lines matter, and any other is skipped.
    for (std::string line; std::getline(std::cin, line);) {
        std::string key, value;
        std::istringstream(line) >> key >> value;
        if (key == "start:") start = value;
        if (key == "goal:") goal = value;
    }
    std::vector<std::string> path = search(start, goal);
    std::cout << (path.empty() ? "no path" : "path:");
    for (const std::string& step : path) std::cout << " " << step;
    std::cout << "\n";
}
