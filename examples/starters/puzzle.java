// name:
// number:
// Your A*. Save this as Main.java, fill in search(), and try it with:
//   javac Main.java
//   astar-lab judge --kind puzzle -- java Main
import java.util.*;

class Main {
    // Returns the boards from start to goal, both included, or none if there is no path.
    // A board is its nine tiles row by row, such as "283164705", and 0 is the blank. Each move costs 1.
    // Call pick(board) in each round, the goal's too.
    static List<String> search(String start, String goal) {
        throw new UnsupportedOperationException("write the search here");
    }

    static void pick(String board) {
        System.out.println("pick " + board);
    }

    public static void main(String[] arguments) {
        String start = "", goal = "";
        // Only two lines matter, and any other is skipped.
        for (Scanner input = new Scanner(System.in); input.hasNextLine();) {
            String[] words = input.nextLine().trim().split(" ");
            if (words[0].equals("start:")) start = words[1];
            if (words[0].equals("goal:")) goal = words[1];
        }
        List<String> path = search(start, goal);
        System.out.println(path.isEmpty() ? "no path" : "path: " + String.join(" ", path));
    }
}
