// Keeps its heap in an array of 1,000.
// says: heap-of-1000.cpp:
#include <algorithm>
#include <cstdio>
#include <cstring>
using namespace std;

struct Node {
    int x, y, t;
    bool operator<(const Node &o) const { return t > o.t; }
};
int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
char g[105][105];
int dist[105][105], dir[105][105], n, m;

struct Heap {
    int size = 0;
    Node nodes[1000];
    bool empty() { return size == 0; }
    Node top() { return nodes[0]; }
    void pop() { pop_heap(nodes, nodes + size--); }
    void push(Node node) {
        nodes[size++] = node;
        push_heap(nodes, nodes + size);
    }
};

int hp(int x, int y) { return g[x][y] == '.' ? 0 : g[x][y] - '0'; }

int bfs() {
    memset(dist, -1, sizeof dist);
    Heap q;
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

void show(int x, int y) {
    if (x == 0 && y == 0) return;
    int px = x - dx[dir[x][y]], py = y - dy[dir[x][y]], t = dist[px][py];
    show(px, py);
    printf("%ds:(%d,%d)->(%d,%d)\n", ++t, px, py, x, y);
    for (int i = 0; i < hp(x, y); i++) printf("%ds:FIGHT AT (%d,%d)\n", ++t, x, y);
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
