// A second at a time, with a package line and a class that is not Main.
// It is right unless a flag gives it a fault.
package hdu.search;

import java.util.*;

public class Hero {
    static final String FLAGS = "";
    static final int[] DR = {0, -1, 0, 1}, DC = {-1, 0, 1, 0};

    static class Second {
        final int row, col, time, left;
        final Second before;

        Second(int row, int col, int left, Second before) {
            this.row = row;
            this.col = col;
            this.left = left;
            this.before = before;
            this.time = before == null ? 0 : before.time + 1;
        }
    }

    // A fight goes to the back of the queue once for each second, so breadth-first order is right.
    static Second search(char[][] maze, int n, int m) {
        Queue<Second> queue = new ArrayDeque<>();
        queue.add(new Second(0, 0, 0, null));
        maze[0][0] = 'X';
        while (!queue.isEmpty()) {
            Second at = queue.poll();
            if (at.left > 0) {
                queue.add(new Second(at.row, at.col, at.left - 1, at));
                continue;
            }
            if (at.row == n - 1 && at.col == m - 1) return at;
            for (int d = 0; d < 4; d++) {
                int r = at.row + DR[d], c = at.col + DC[d];
                if (r < 0 || c < 0 || r >= n || c >= m || maze[r][c] == 'X') continue;
                queue.add(new Second(r, c, maze[r][c] == '.' ? 0 : maze[r][c] - '0', at));
                maze[r][c] = 'X';
            }
        }
        return null;
    }

    static void print(Second last, StringBuilder out) {
        if (FLAGS.contains("RECURSES")) {
            if (last.before.before != null) print(last.before, out);
            line(last, out);
            return;
        }
        Deque<Second> route = new ArrayDeque<>();
        for (Second at = last; at.before != null; at = at.before) route.push(at);
        for (Second at : route) line(at, out);
    }

    static void line(Second at, StringBuilder out) {
        out.append(at.time).append("s:");
        if (at.before.left > 0) out.append("FIGHT AT (");
        else out.append('(').append(at.before.row).append(',').append(at.before.col).append(")->(");
        out.append(at.row).append(',').append(at.col).append(")\n");
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNext()) {
            int n = in.nextInt(), m = in.nextInt();
            char[][] maze = new char[n][];
            for (int r = 0; r < n; r++) maze[r] = in.next().toCharArray();
            Second last = search(maze, n, m);
            StringBuilder out = new StringBuilder();
            if (last == null) {
                out.append("God please help our poor hero.\n");
            } else {
                out.append("It takes ").append(last.time);
                out.append(" seconds to reach the target position, let me show you the way.\n");
                print(last, out);
            }
            out.append("FINISH");
            out.toString().lines().forEach(System.out::println);
        }
    }
}
