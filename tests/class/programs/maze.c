/* A breadth-first search from the target, in which a cell goes round the queue until its fight is over. */
#include <stdio.h>
#include "maze.h"

static int queue[110000], next_cell[10000], waiting[10000], time_left[10000];

static int fight(char cell) { return cell == '.' ? 0 : cell - '0'; }

void solve(int rows, int cols, char cells[][128]) {
    int target = rows * cols - 1, head = 0, tail = 0, second = 0;
    for (int at = 0; at < target; at++) time_left[at] = -1;
    time_left[target] = waiting[target] = fight(cells[rows - 1][cols - 1]);
    queue[tail++] = target;
    while (head < tail) {
        int at = queue[head++];
        if (waiting[at]-- > 0) {
            queue[tail++] = at;
            continue;
        }
        for (int way = 0; way < 4; way++) {
            int row = at / cols + (way == 0) - (way == 1), col = at % cols + (way == 2) - (way == 3);
            int to = row * cols + col;
            if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
            if (cells[row][col] == 'X' || time_left[to] >= 0) continue;
            waiting[to] = fight(cells[row][col]);
            time_left[to] = time_left[at] + 1 + fight(cells[row][col]);
            next_cell[to] = at;
            queue[tail++] = to;
        }
    }
    if (time_left[0] < 0) puts("God please help our poor hero.");
    else printf("It takes %d seconds to reach the target position, let me show you the way.\n", time_left[0]);
    for (int at = 0; time_left[0] >= 0 && at != target; at = next_cell[at]) {
        int row = next_cell[at] / cols, col = next_cell[at] % cols;
        printf("%ds:(%d,%d)->(%d,%d)\n", ++second, at / cols, at % cols, row, col);
        for (int left = fight(cells[row][col]); left > 0; left--) printf("%ds:FIGHT AT (%d,%d)\n", ++second, row, col);
    }
    puts("FINISH");
}
