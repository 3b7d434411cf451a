// Wrong, though it passes the official sample: breadth-first search finds the fewest steps,
// which are not the fewest seconds.
#include <cstdio>
#include <cstring>
#include <queue>

const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};
char maze[105][105];
int seconds[105][105], way[105][105], n, m;

int fight(int r, int c) { return maze[r][c] == '.' ? 0 : maze[r][c] - '0'; }

void print(int r, int c) {
    if (r == 0 && c == 0) return;
    int pr = r - DR[way[r][c]], pc = c - DC[way[r][c]], t = seconds[pr][pc];
    print(pr, pc);
    printf("%ds:(%d,%d)->(%d,%d)\n", ++t, pr, pc, r, c);
    while (t < seconds[r][c]) printf("%ds:FIGHT AT (%d,%d)\n", ++t, r, c);
}

int main() {
    while (scanf("%d%d", &n, &m) == 2) {
        for (int r = 0; r < n; r++) scanf("%s", maze[r]);
        memset(seconds, -1, sizeof seconds);
        seconds[0][0] = 0;
        std::queue<int> queue;
        for (queue.push(0); !queue.empty(); queue.pop()) {
            int pr = queue.front() / m, pc = queue.front() % m;
            for (int d = 0; d < 4; d++) {
                int r = pr + DR[d], c = pc + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= m || maze[r][c] == 'X' || seconds[r][c] >= 0) continue;
                seconds[r][c] = seconds[pr][pc] + 1 + fight(r, c);
                way[r][c] = d;
                queue.push(r * m + c);
            }
        }
        int total = seconds[n - 1][m - 1];
        if (total < 0) {
            puts("God please help our poor hero.");
        } else {
            printf("It takes %d seconds to reach the target position, let me show you the way.\n", total);
            print(n - 1, m - 1);
        }
        puts("FINISH");
    }
}
