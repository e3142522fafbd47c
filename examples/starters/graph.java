// name:
// number:
// Your A*. Save this as Main.java, fill in search(), and try it with:
//   javac Main.java
//   astar-lab judge --kind graph -- java Main
import java.util.*;

class Main {
    record Edge(String to, int cost) {}

    // Returns the nodes from start to goal, both included, or none if there is no path.
    // Both maps have every node. Edges are one-way. Call pick(node) in each round, the goal's too.
    static List<String> search(Map<String, List<Edge>> edges, Map<String, Integer> h, String start, String goal) {
        throw new UnsupportedOperationException("write the search here");
    }

    static void pick(String node) {
        System.out.println("pick " + node);
    }

    public static void main(String[] arguments) {
        Map<String, List<Edge>> edges = new HashMap<>();
        Map<String, Integer> h = new HashMap<>();
        String start = "", goal = "";
        // Any other line is skipped.
        for (Scanner input = new Scanner(System.in); input.hasNextLine();) {
            String[] words = input.nextLine().trim().split(" ");
            if (words[0].equals("start:")) {
                start = words[1];
            } else if (words[0].equals("goal:")) {
                goal = words[1];
            } else if (words.length == 4 && words[1].equals("->")) {
                Edge edge = new Edge(words[2].replace(":", ""), Integer.parseInt(words[3]));
                edges.computeIfAbsent(words[0], node -> new ArrayList<>()).add(edge);
            } else if (words[0].startsWith("h(")) {
                String node = words[0].substring(2, words[0].length() - 1);
                h.put(node, Integer.parseInt(words[2]));
                edges.putIfAbsent(node, new ArrayList<>());
            }
        }
        List<String> path = search(edges, h, start, goal);
        System.out.println(path.isEmpty() ? "no path" : "path: " + String.join(" ", path));
    }
}
