import java.util.*;

/** Dijkstra's search from the target. */
class Maze {
    static int fight(char cell) { return cell == '.' ? 0 : cell - '0'; }

    static void solve(String cells, int cols, StringBuilder out) {
        int target = cells.length() - 1, second = 0;
        int[] next = new int[target + 1], time = new int[target + 1];
        Arrays.fill(time, -1);
        time[target] = fight(cells.charAt(target));
        PriorityQueue<Integer> heap = new PriorityQueue<>(Comparator.comparingInt(at -> time[at]));
        for (heap.add(target); !heap.isEmpty();) {
            int at = heap.poll();
            for (int to : new int[] {at - cols, at + cols, at % cols > 0 ? at - 1 : -1, (at + 1) % cols > 0 ? at + 1 : -1}) {
                if (to < 0 || to > target || cells.charAt(to) == 'X' || time[to] >= 0) continue;
                time[to] = time[at] + 1 + fight(cells.charAt(to));
                next[to] = at;
                heap.add(to);
            }
        }
        if (time[0] < 0) out.append("God please help our poor hero.\n");
        else out.append("It takes " + time[0] + " seconds to reach the target position, let me show you the way.\n");
        for (int at = 0; time[0] >= 0 && at != target; at = next[at]) {
            String to = "(" + next[at] / cols + "," + next[at] % cols + ")\n";
            out.append(++second + "s:(" + at / cols + "," + at % cols + ")->" + to);
            for (int left = fight(cells.charAt(next[at])); left > 0; left--) out.append(++second + "s:FIGHT AT " + to);
        }
        out.append("FINISH\n");
    }
}
