// Tries again for ever when there is no more input.
// verdict: time-limit
// shrinks to: 2x2
// says: never ends
#include <stdio.h>

#define INF 1000000000
#define SIZE 16384
int step[4][2] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
char map[102][102], queued[102][102];
int cost[102][102], way[102][102], n, m;
int queue[SIZE];

int blood(int r, int c) { return map[r][c] == '.' ? 0 : map[r][c] - '0'; }

void search(void) {
    int head = 0, tail = 0, r, c, k;
    for (r = 0; r < n; r++)
        for (c = 0; c < m; c++) cost[r][c] = INF;
    cost[n - 1][m - 1] = blood(n - 1, m - 1);
    queue[tail++ % SIZE] = n * m - 1;
    while (head < tail) {
        int at = queue[head++ % SIZE], ar = at / m, ac = at % m;
        queued[ar][ac] = 0;
        for (k = 0; k < 4; k++) {
            r = ar + step[k][0], c = ac + step[k][1];
            if (r < 0 || c < 0 || r >= n || c >= m || map[r][c] == 'X') continue;
            if (cost[ar][ac] + 1 + blood(r, c) >= cost[r][c]) continue;
            cost[r][c] = cost[ar][ac] + 1 + blood(r, c);
            way[r][c] = k;
            if (!queued[r][c]) queue[tail++ % SIZE] = r * m + c;
            queued[r][c] = 1;
        }
    }
}

void report(void) {
    int r = 0, c = 0, t = 0, i;
    printf("It takes %d seconds to reach the target position, let me show you the way.\n", cost[0][0]);
    while (r != n - 1 || c != m - 1) {
        int nr = r - step[way[r][c]][0], nc = c - step[way[r][c]][1];
        printf("%ds:(%d,%d)->(%d,%d)\n", ++t, r, c, nr, nc);
        r = nr, c = nc;
        for (i = blood(r, c); i > 0; i--) printf("%ds:FIGHT AT (%d,%d)\n", ++t, r, c);
    }
}

int main(void) {
    int r;
    while (1) {
        if (scanf("%d %d", &n, &m) != 2) continue;
        for (r = 0; r < n; r++) scanf("%s", map[r]);
        search();
        if (cost[0][0] == INF) printf("God please help our poor hero.\n");
        else report();
        printf("FINISH\n");
    }
    return 0;
}
