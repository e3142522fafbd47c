// name:
// number:
// Your A*. Fill in search(), and try it with:
//   g++ astar.cpp -o astar
//   astar-lab judge --kind graph -- ./astar
#include <iostream>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

struct Edge {
    std::string to;
    int cost;
};

// Both maps have every node. Edges are one-way.
struct Graph {
    std::map<std::string, std::vector<Edge>> edges;
    std::map<std::string, int> h;
};

void pick(const std::string& node) {
    std::cout << "pick " << node << "\n";
}

// Returns the nodes from start to goal, both included, or none if there is no path.
// Call pick(node) in each round, the goal's too.
std::vector<std::string> search(Graph& graph, const std::string& start, const std::string& goal) {
    throw std::logic_error("write the search here");
}

int main() {
    Graph graph;
    std::string start, goal;
    // Any other line is skipped.
    for (std::string line; std::getline(std::cin, line);) {
        std::string first, second, third, fourth;
        std::istringstream(line) >> first >> second >> third >> fourth;
        if (first == "start:") {
            start = second;
        } else if (first == "goal:") {
            goal = second;
        } else if (second == "->") {
            graph.edges[first].push_back({third.substr(0, third.size() - 1), std::stoi(fourth)});
        } else if (first.substr(0, 2) == "h(") {
            std::string node = first.substr(2, first.size() - 3);
            graph.h[node] = std::stoi(third);
            graph.edges.insert({node, {}});
        }
    }
    std::vector<std::string> path = search(graph, start, goal);
    std::cout << (path.empty() ? "no path" : "path:");
    for (const std::string& step : path) std::cout << " " << step;
    std::cout << "\n";
}
