import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        for (String line; (line = in.readLine()) != null; out.setLength(0)) {
            String[] rows = new String[Integer.parseInt(line.split(" ")[0])];
            for (int row = 0; row < rows.length; row++) rows[row] = in.readLine();
            Maze.solve(String.join("", rows), rows[0].length(), out);
            System.out.print(out);
        }
    }
}
