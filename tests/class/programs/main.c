#include <stdio.h>
#include "maze.h"

static char cells[100][128];

int main(void) {
    int rows, cols;
    while (scanf("%d %d", &rows, &cols) == 2) {
        for (int row = 0; row < rows; row++)
            if (scanf("%127s", cells[row]) != 1) return 1;
        solve(rows, cols, cells);
    }
    return 0;
}
