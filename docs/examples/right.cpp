// Right: best-first search from the target, so that the route reads forwards from the start.
#include <cstdio>
#include <functional>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

typedef tuple<int, int, int> Visit;  // the seconds left, the cell, and the next cell on its way

int main() {
    for (int n, m; scanf("%d%d", &n, &m) == 2; puts("FINISH")) {
        string maze;
        char row[105];
        for (int r = 0; r < n && scanf("%100s", row) == 1; r++) maze += row;
        auto fight = [&](int at) { return maze[at] == '.' ? 0 : maze[at] - '0'; };

        const int target = n * m - 1;
        vector<int> left(n * m, -1), onward(n * m);
        priority_queue<Visit, vector<Visit>, greater<Visit>> queue;
        for (queue.emplace(0, target, target); !queue.empty();) {
            int time, at, to;
            tie(time, at, to) = queue.top();
            queue.pop();
            if (left[at] >= 0) continue;
            left[at] = time, onward[at] = to;
            for (int from : {at - m, at + m, at % m > 0 ? at - 1 : -1, at % m < m - 1 ? at + 1 : -1})
                if (from >= 0 && from <= target && maze[from] != 'X' && left[from] < 0)
                    queue.emplace(time + 1 + fight(at), from, at);
        }

        if (left[0] < 0) {
            puts("God please help our poor hero.");
            continue;
        }
        printf("It takes %d seconds to reach the target position, let me show you the way.\n", left[0]);
        for (int at = 0, t = 0; at != target; at = onward[at]) {
            int to = onward[at];
            printf("%ds:(%d,%d)->(%d,%d)\n", ++t, at / m, at % m, to / m, to % m);
            for (int i = 0; i < fight(to); i++) printf("%ds:FIGHT AT (%d,%d)\n", ++t, to / m, to % m);
        }
    }
}
