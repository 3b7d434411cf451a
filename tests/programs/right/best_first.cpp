// Best-first search from the start. It is right unless a flag gives it a fault or a bad habit.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

#ifndef ORDER
#define ORDER "RDLU"
#endif
#ifndef TIME_TYPE
#define TIME_TYPE int
#endif
// What the queue is sorted by, for a cell (x,y) that is reached at time t.
#ifndef KEY
#define KEY t
#endif
#ifndef BEFORE
#define BEFORE >
#endif
#ifndef IS_TRAP
#define IS_TRAP(cell) (cell == 'X')
#endif
#ifndef IS_OUTSIDE
#define IS_OUTSIDE x < 0 || x >= n || y < 0 || y >= m
#endif
#ifndef IS_TARGET
#define IS_TARGET u.x == n - 1 && u.y == m - 1
#endif
#ifndef NO_ROUTE
#define NO_ROUTE -1
#endif
#ifndef TABLE
#define TABLE 105
#endif
#ifndef PRINT
#define PRINT printf
#endif

struct Node {
    int x, y, t;
    double key;
#ifdef UNSET_DELAY
    int delay;
#endif
    bool operator<(const Node &o) const { return key BEFORE o.key; }
};
char g[105][105];
TIME_TYPE dist[TABLE][TABLE];
int dx[4], dy[4], dir[105][105], n, m;

#if defined HEAP
struct Queue {
    Node nodes[HEAP];
    int size = 0;
    bool empty() { return size == 0; }
    Node top() { return nodes[0]; }
    void pop() { pop_heap(nodes, nodes + size--); }
    void push(Node node) { nodes[size++] = node, push_heap(nodes, nodes + size); }
};
#elif defined SORTED
struct Queue : vector<Node> {
    Node top() { return sort(begin(), end()), back(); }
    void pop() { pop_back(); }
    void push(Node node) { push_back(node); }
};
#else
typedef priority_queue<Node> Queue;
#endif

// A cell is seen if its mark equals the stamp of this case.
#ifdef STAMP_TYPE
STAMP_TYPE mark[105][105], stamp;
#else
int mark[105][105], stamp;
#endif

int hp(int x, int y) { return g[x][y] == '.' ? 0 : g[x][y] - '0'; }

void push(Queue &q, int x, int y, int t) {
    Node made;
    made.x = x, made.y = y, made.t = t, made.key = KEY;
    q.push(made);
}

#ifdef NO_RETURN
int forget() { memset(dir, 0, sizeof dir); }
#endif

int search() {
#ifdef STALE_QUEUE
    static
#endif
    Queue q;
#ifdef SAME_STAMP
    static int last_n, last_m;
    if (!(SAME_STAMP))
#endif
        stamp++;
#ifdef SAME_STAMP
    last_n = n, last_m = m;
#endif
#ifdef WASTEFUL
    memset(dist, -1, sizeof dist);
#endif
#ifdef UNSET_START
    Node start;
    start.x = start.y = start.key = 0;
    q.push(start);
#else
    push(q, 0, 0, 0);
#endif
#ifndef LAZY
    mark[0][0] = stamp;
#endif
    dist[0][0] = 0;
#ifdef PRUNE
    // The soonest time at which each anti-diagonal was reached, and the furthest of them.
    vector<int> soonest(n + m, 1 << 30);
    int furthest = 0;
#endif
    while (!q.empty()) {
        Node u = q.top();
        q.pop();
#ifdef UNSET_DELAY
        if (u.delay > 0 && u.x + u.y == 1) u.t++;
#endif
#ifdef LAZY
        if (mark[u.x][u.y] == stamp) continue;
        mark[u.x][u.y] = stamp;
#endif
        if (IS_TARGET) return (TIME_TYPE)u.t;
#ifdef PRUNE
        soonest[u.x + u.y] = min(soonest[u.x + u.y], u.t), furthest = max(furthest, u.x + u.y);
        if (PRUNE) continue;
#endif
        for (int d = 0; ORDER[d]; d++) {
            int x = u.x + dx[d], y = u.y + dy[d];
#ifdef LOOKS_FIRST
            if (g[x][y] == 'X') continue;
#endif
            if (IS_OUTSIDE || IS_TRAP(g[x][y])) continue;
            int t = u.t + 1 + hp(x, y);
#if defined LAZY
            static int pushed[105][105];
            if (mark[x][y] == stamp) continue;
            if (pushed[x][y] != stamp) pushed[x][y] = stamp, dist[x][y] = t, dir[x][y] = d;
#else
#if defined REQUEUE
            if (mark[x][y] == stamp && !(t REQUEUE dist[x][y])) continue;
#else
            if (mark[x][y] == stamp) continue;
#endif
            mark[x][y] = stamp, dist[x][y] = t, dir[x][y] = d;
#endif
            push(q, x, y, t);
        }
    }
    return NO_ROUTE;
}

#ifdef LOG
// One entry for each second.
struct { int x, y; } at[LOG];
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
#else
#ifndef PLACE
#define PLACE(x, y) x, y
#endif
#ifndef SECOND
#define SECOND ++t
#endif
#ifdef OUTPUT_BUFFER
struct { char text[OUTPUT_BUFFER]; int length; } out;
#undef PRINT
#define PRINT(...) out.length += sprintf(out.text + out.length, __VA_ARGS__)
#endif
#ifdef NO_RETURN
int show(int x, int y) {
    if (x == 0 && y == 0) return 0;
#else
void show(int x, int y) {
    if (x == 0 && y == 0) return;
#endif
#ifdef FRAME
    volatile char frame[FRAME];
    for (int i = 0; i < FRAME; i += 512) frame[i] = 0;
#endif
    int px = x - dx[dir[x][y]], py = y - dy[dir[x][y]], t = dist[px][py];
#ifndef BACKWARDS
    show(px, py);
#endif
    PRINT("%ds:(%d,%d)->(%d,%d)\n", SECOND, PLACE(px, py), PLACE(x, y));
    for (int i = 0; i < hp(x, y); i++) PRINT("%ds:FIGHT AT (%d,%d)\n", SECOND, PLACE(x, y));
#ifdef BACKWARDS
    show(px, py);
#endif
}
#endif

int main() {
    for (int d = 0; ORDER[d]; d++)
        dx[d] = (ORDER[d] == 'D') - (ORDER[d] == 'U'), dy[d] = (ORDER[d] == 'R') - (ORDER[d] == 'L');
#ifdef WASTEFUL
    setvbuf(stdout, NULL, _IOLBF, 0);
#endif
    while (scanf("%d%d", &n, &m) == 2) {
#ifdef SWAPS_SIDES
        swap(n, m);
#endif
        for (int i = 0; i < n; i++) scanf("%s", g[i]);
#ifdef WASTEFUL
        for (int i = 0; i < n; i++) fprintf(stderr, "row %d: %s\n", i, g[i]);
#endif
        int best = search();
        if (best == NO_ROUTE) {
            PRINT("God please help our poor hero.\n");
        } else {
#ifdef HEADER_LAST
            show(n - 1, m - 1);
#endif
            PRINT("It takes %d seconds to reach the target position, let me show you the way.\n", best);
#ifndef HEADER_LAST
            show(n - 1, m - 1);
#endif
        }
        PRINT("FINISH\n");
    }
#ifdef OUTPUT_BUFFER
    fwrite(out.text, 1, out.length, stdout);
#endif
    return 0;
}
