// Remembers a time that was found while some neighbours were barred.
// verdict: wrong-answer
// shrinks to: 2x3
#include <stdio.h>
#include <string.h>

#define INF 1000000000
int step[4][2] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
char map[102][102];
int cost[102][102], way[102][102], n, m;

int blood(int r, int c) { return map[r][c] == '.' ? 0 : map[r][c] - '0'; }

int dfs(int r, int c) {
    int k;
    if (r < 0 || c < 0 || r >= n || c >= m || map[r][c] == 'X') return INF;
    if (r == n - 1 && c == m - 1) return blood(r, c);
    if (cost[r][c] >= 0) return cost[r][c];
    int best = cost[r][c] = INF;
    for (k = 0; k < 4; k++) {
        int time = dfs(r - step[k][0], c - step[k][1]) + 1 + blood(r, c);
        if (time < best) best = time, way[r][c] = k;
    }
    return cost[r][c] = best;
}

void search(void) {
    memset(cost, -1, sizeof cost);
    dfs(0, 0);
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
    while (scanf("%d %d", &n, &m) != EOF) {
        for (r = 0; r < n; r++) scanf("%s", map[r]);
        search();
        if (cost[0][0] == INF) printf("God please help our poor hero.\n");
        else report();
        printf("FINISH\n");
    }
    return 0;
}
