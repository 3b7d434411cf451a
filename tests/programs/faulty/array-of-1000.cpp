// Keeps one entry for each second, in an array of 1,000.
// says: out of bounds
#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

struct Node {
    int x, y, t;
    bool operator<(const Node &o) const { return t > o.t; }
};
int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
char g[105][105];
int dist[105][105], dir[105][105], n, m;

int hp(int x, int y) { return g[x][y] == '.' ? 0 : g[x][y] - '0'; }

int bfs() {
    memset(dist, -1, sizeof dist);
    priority_queue<Node> q;
    q.push({0, 0, dist[0][0] = 0});
    while (!q.empty()) {
        Node u = q.top();
        q.pop();
        if (u.x == n - 1 && u.y == m - 1) return u.t;
        for (int d = 0; d < 4; d++) {
            int x = u.x + dx[d], y = u.y + dy[d];
            if (x < 0 || x >= n || y < 0 || y >= m || g[x][y] == 'X' || dist[x][y] >= 0) continue;
            dist[x][y] = u.t + 1 + hp(x, y);
            dir[x][y] = d;
            q.push({x, y, dist[x][y]});
        }
    }
    return -1;
}

struct { int x, y; } at[1000];

void show(int x, int y) {
    int total = dist[x][y];
    for (int t = total; t > 0; t--) {
        at[t] = {x, y};
        int d = dir[x][y];
        if (t == dist[x][y] - hp(x, y)) x -= dx[d], y -= dy[d];
    }
    for (int t = 1; t <= total; t++) {
        if (at[t].x == at[t - 1].x && at[t].y == at[t - 1].y) printf("%ds:FIGHT AT (%d,%d)\n", t, at[t].x, at[t].y);
        else printf("%ds:(%d,%d)->(%d,%d)\n", t, at[t - 1].x, at[t - 1].y, at[t].x, at[t].y);
    }
}

int main() {
    while (scanf("%d%d", &n, &m) == 2) {
        for (int i = 0; i < n; i++) scanf("%s", g[i]);
        int best = bfs();
        if (best < 0) {
            puts("God please help our poor hero.");
        } else {
            printf("It takes %d seconds to reach the target position, let me show you the way.\n", best);
            show(n - 1, m - 1);
        }
        puts("FINISH");
    }
    return 0;
}
