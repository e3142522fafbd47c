// name:
// number:
// Your A*. Save this as Main.java, fill in search(), and try it with:
//   javac Main.java
//   astar-lab judge -- java Main
import java.util.*;

class Main {
    record Cell(int x, int y) {
        public String toString() {
            return "(" + x + "," + y + ")";
        }
    }

    // Returns the cells from start to goal, both included, or none if there is no path.
    // rows.get(y).charAt(x) is a cell's symbol. Call pick(cell) in each round, the goal's too.
    static List<Cell> search(List<String> rows, Cell start, Cell goal) {
        throw new UnsupportedOperationException("write the search here");
    }

    // 0 for a wall. Digits come only with --terrain.
    static int costToEnter(char symbol) {
        if (symbol == '#') return 0;
        return Character.isDigit(symbol) ? symbol - '0' : 1;
    }

    static void pick(Cell cell) {
        System.out.println("pick " + cell);
    }

    public static void main(String[] arguments) {
        List<String> rows = new ArrayList<>();
        Cell start = null, goal = null;
        for (Scanner input = new Scanner(System.in); input.hasNextLine();) {
            String row = input.nextLine().trim();
            // Lines with a colon are the header of a map that -o saved.
            if (row.isEmpty() || row.contains(":")) continue;
            if (row.contains("S")) start = new Cell(row.indexOf('S'), rows.size());
            if (row.contains("G")) goal = new Cell(row.indexOf('G'), rows.size());
            rows.add(row);
        }
        List<Cell> path = search(rows, start, goal);
        System.out.print(path.isEmpty() ? "no path" : "path:");
        for (Cell cell : path) System.out.print(" " + cell);
        System.out.println();
    }
}
