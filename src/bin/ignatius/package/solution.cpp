// Best-first search. A cell costs the same from every side, so its first way in is its best.
#include <cstdio>
#include <set>
#include <utility>
#include <vector>

const bool SEARCH_COUNTS_FIGHTS = true;

char maze[100][101];
int rows, cols;

int fight(int cell) {
    char glyph = maze[cell / cols][cell % cols];
    return glyph == '.' ? 0 : glyph - '0';
}

// The cells after the start, from the target backwards. It is empty where there is no route.
std::vector<int> search() {
    const int DOWN[] = {1, 0, -1, 0}, RIGHT[] = {0, 1, 0, -1};
    std::vector<int> parent(rows * cols, -1), route;
    std::set<std::pair<int, int>> frontier = {{0, 0}};
    parent[0] = 0;
    while (!frontier.empty()) {
        int seconds = frontier.begin()->first, cell = frontier.begin()->second;
        frontier.erase(frontier.begin());
        for (int way = 0; way < 4; way++) {
            int row = cell / cols + DOWN[way], col = cell % cols + RIGHT[way], next = row * cols + col;
            if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
            if (maze[row][col] == 'X' || parent[next] >= 0) continue;
            parent[next] = cell;
            frontier.insert({seconds + 1 + (SEARCH_COUNTS_FIGHTS ? fight(next) : 0), next});
        }
    }
    for (int cell = rows * cols - 1; cell != 0 && parent[cell] >= 0; cell = parent[cell]) route.push_back(cell);
    return route;
}

void print(std::vector<int> route) {
    int total = 0, second = 0;
    for (int cell : route) total += 1 + fight(cell);
    printf("It takes %d seconds to reach the target position, let me show you the way.\n", total);
    for (int from = 0; !route.empty(); from = route.back(), route.pop_back()) {
        int row = route.back() / cols, col = route.back() % cols;
        printf("%ds:(%d,%d)->(%d,%d)\n", ++second, from / cols, from % cols, row, col);
        for (int left = fight(route.back()); left > 0; left--) printf("%ds:FIGHT AT (%d,%d)\n", ++second, row, col);
    }
}

int main() {
    while (scanf("%d %d", &rows, &cols) == 2) {
        for (int row = 0; row < rows; row++)
            if (scanf("%100s", maze[row]) != 1) return 1;
        std::vector<int> route = search();
        if (route.empty()) puts("God please help our poor hero.");
        else print(route);
        puts("FINISH");
    }
}
