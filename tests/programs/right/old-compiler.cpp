// Only HDU's old Windows compiler took this as it is.
#include "stdafx.h"
#include <ctime>
#include <iostream>
#include <queue>
using namespace std;

struct Node {
    int x, y, t;
    bool operator<(const Node &o) const { return t > o.t; }
};
int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
char g[105][105];
int time[105][105], next[105][105], n, m;

int hp(int x, int y) { return g[x][y] == '.' ? 0 : g[x][y] - '0'; }

int bfs() {
    memset(time, -1, sizeof time);
    priority_queue<Node> q;
    q.push({0, 0, time[0][0] = 0});
    while (!q.empty()) {
        Node u = q.top();
        q.pop();
        if (u.x == n - 1 && u.y == m - 1) return u.t;
        for (int d = 0; d < 4; d++) {
            int x = u.x + dx[d], y = u.y + dy[d];
            if (x < 0 || x >= n || y < 0 || y >= m || g[x][y] == 'X' || time[x][y] >= 0) continue;
            time[x][y] = u.t + 1 + hp(x, y);
            next[x][y] = d;
            q.push({x, y, time[x][y]});
        }
    }
    return INT_MAX;
}

void show(int x, int y) {
    if (x == 0 && y == 0) return;
    int px = x - dx[next[x][y]], py = y - dy[next[x][y]], t = time[px][py];
    show(px, py);
    printf("%ds:(%d,%d)->(%d,%d)\n", ++t, px, py, x, y);
    for (int i = 0; i < hp(x, y); i++) printf("%ds:FIGHT AT (%d,%d)\n", ++t, x, y);
}

void main() {
#ifndef ONLINE_JUDGE
    freopen("in.txt", "r", stdin);
#endif
    while (scanf("%d%d", &n, &m) == 2) {
        getchar();
        for (int i = 0; i < n; i++) gets(g[i]);
        __int64 best = bfs();
        if (best == INT_MAX) {
            puts("God please help our poor hero.");
        } else {
            printf("It takes %I64d seconds to reach the target position, let me show you the way.\n", best);
            show(n - 1, m - 1);
        }
        puts("FINISH");
    }
    system("pause");
}
