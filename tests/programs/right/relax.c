// First-in first-out relaxation from the target. It is right unless a flag gives it a fault or a bad habit.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef ORDER
#define ORDER "ULDR"
#endif
#ifndef INF
#define INF 1000000000
#endif
#ifndef RING
#define RING 16384
#endif
#ifndef MORE_CASES
#define MORE_CASES read_size()
#endif
#ifndef FIGHT_LINE
#define FIGHT_LINE "%ds:FIGHT AT (%d,%d)\n"
#endif
#ifndef FULL_STOP
#define FULL_STOP "."
#endif
#ifndef EXIT_CODE
#define EXIT_CODE 0
#endif

int step[4][2];
char map[102][102], queued[102][102];
int cost[102][102], way[102][102], n, m;
#ifdef LINE
struct { int cells[LINE], head, tail; } queue;
#define SLOT(place) queue.cells[place]
#else
struct { int cells[RING], head, tail; } queue;
#define SLOT(place) queue.cells[((place) % RING + RING) % RING]
#endif

int blood(int r, int c) { return map[r][c] == '.' ? 0 : map[r][c] - '0'; }
int is_barred(int r, int c) { return r < 0 || c < 0 || r >= n || c >= m || map[r][c] == 'X'; }

#if defined DEPTH_FIRST
// It goes on wherever `DEPTH_FIRST` holds.
void explore(int r, int c, int time, int from) {
    int k;
    if (is_barred(r, c) || queued[r][c] || (time += blood(r, c), !(DEPTH_FIRST))) return;
    if (time <= cost[r][c]) cost[r][c] = time, way[r][c] = from;
    queued[r][c] = 1;
    for (k = 0; k < 4; k++) explore(r + step[k][0], c + step[k][1], time + 1, k);
    queued[r][c] = 0;
}
void relax(void) { explore(n - 1, m - 1, 0, 0); }
#elif defined MEMOISED
int explore(int r, int c) {
    int k, best = INF;
    if (is_barred(r, c)) return INF;
    if (queued[r][c] || (r == n - 1 && c == m - 1)) return cost[r][c];
    queued[r][c] = 1;
    for (k = 0; k < 4; k++) {
        int time = explore(r - step[k][0], c - step[k][1]) + 1 + blood(r, c);
        if (time < best) best = time, way[r][c] = k;
    }
    return cost[r][c] = best;
}
void relax(void) { explore(0, 0); }
#else
// Improves the neighbours of a cell, and queues them.
void improve_around(int ar, int ac) {
    int k;
    for (k = 0; k < 4; k++) {
        int r = ar + step[k][0], c = ac + step[k][1];
        if (is_barred(r, c) || cost[ar][ac] + 1 + blood(r, c) >= cost[r][c]) continue;
        cost[r][c] = cost[ar][ac] + 1 + blood(r, c);
        way[r][c] = k;
        if (queued[r][c]) continue;
#ifndef NO_FLAG
        queued[r][c] = 1;
#endif
#ifdef SMALL_FIRST
        if (queue.head < queue.tail && cost[r][c] < cost[SLOT(queue.head) / m][SLOT(queue.head) % m])
            queue.head--, SLOT(queue.head) = r * m + c;
        else
#endif
            SLOT(queue.tail) = r * m + c, queue.tail++;
    }
}
void relax(void) {
    int at, pops = 0;
    queue.head = 0, queue.tail = 1, SLOT(0) = n * m - 1;
#ifdef SWEEPS
    for (; pops < SWEEPS; pops++)
        for (at = n * m - 1; at >= 0; at--)
            if (cost[at / m][at % m] < INF) improve_around(at / m, at % m);
    return;
#endif
    while (queue.head < queue.tail) {
#ifdef MOST_POPS
        if (++pops > MOST_POPS) return (void)(cost[0][0] = INF);
#endif
        at = SLOT(queue.head), queue.head++;
#ifndef NEVER_AGAIN
        queued[at / m][at % m] = 0;
#endif
        improve_around(at / m, at % m);
    }
}
#endif

void search(void) {
    int r, c;
    for (r = 0; r < n; r++)
        for (c = 0; c < m; c++) cost[r][c] = INF, queued[r][c] = 0;
#ifdef SKIPS_LAST_FIGHT
    cost[n - 1][m - 1] = 0;
#else
    cost[n - 1][m - 1] = blood(n - 1, m - 1);
#endif
#ifdef SKIPS_IF
    if (SKIPS_IF) return;
#endif
    relax();
}

void report(void) {
    int r = 0, c = 0, t = 0, i;
    printf("It takes %d seconds to reach the target position, let me show you the way.\n", cost[0][0]);
#ifndef NO_ROUTE_LINES
    while (r != n - 1 || c != m - 1) {
        int nr = r - step[way[r][c]][0], nc = c - step[way[r][c]][1];
        printf("%ds:(%d,%d)->(%d,%d)\n", ++t, r, c, nr, nc);
        r = nr, c = nc;
#ifdef ENDLESS_FIGHT
        while (blood(r, c) > 0) printf(FIGHT_LINE, ++t, r, c);
#endif
        for (i = blood(r, c); i > 0; i--) printf(FIGHT_LINE, ++t, r, c);
    }
#endif
}

#ifdef BUFFER
// It reads `BUFFER` bytes at a time, or with `READS_ONCE` only the first of them.
char buffer[BUFFER];
int filled, place, reads;
int next_byte(void) {
#ifdef READS_ONCE
    if (place == filled && reads++) return EOF;
#endif
    if (place == filled) filled = fread(buffer, 1, BUFFER, stdin), place = 0;
    return place < filled ? buffer[place++] : EOF;
}
int read_word(char *word) {
    int length = 0, byte;
    while ((byte = next_byte()) != EOF && (byte > ' ' || length == 0)) {
        if (byte > ' ') word[length++] = byte;
#ifdef CUTS_NUMBERS
        if (length > 0 && place == BUFFER && (word < map[0] || word > map[101])) break;
#endif
    }
    word[length] = 0;
    return length;
}
int read_size(void) {
    char rows[102], cols[102];
    return read_word(rows) && read_word(cols) && (n = atoi(rows), m = atoi(cols), 1);
}
#else
int read_word(char *word) { return scanf("%s", word); }
int read_size(void) { return scanf("%d %d", &n, &m) == 2; }
#endif

int main(void) {
    int r, cases = 0;
    for (r = 0; r < 4; r++)
        step[r][0] = (ORDER[r] == 'D') - (ORDER[r] == 'U'), step[r][1] = (ORDER[r] == 'R') - (ORDER[r] == 'L');
#ifdef FREOPEN
    freopen("in.txt", "r", stdin);
    freopen("out.txt", "w", stdout);
#endif
    for (; MORE_CASES; cases++) {
#ifdef SPINS
        if (!read_size()) continue;
#endif
#ifdef PROMPT
        printf("Enter the maze: ");
#endif
#ifdef LEAKS
        { char *volatile lost = (char *)malloc(40000); memset(lost, 1, 40000); }
#endif
#ifdef FGETS
        for (getchar(), r = 0; r < n; r++) fgets(map[r], FGETS, stdin);
#else
        for (r = 0; r < n; r++) read_word(map[r]);
#endif
        search();
#ifdef DEBUG_OUTPUT
        for (r = 0; r < n * m; r++) printf("%d%c", cost[r / m][r % m], r % m == m - 1 ? '\n' : ' ');
#endif
        if (cost[0][0] >= INF) printf("God please help our poor hero" FULL_STOP "\n");
        else report();
#ifdef NO_FINISH
        if (cost[0][0] < INF)
#endif
            printf("FINISH\n");
    }
    return EXIT_CODE;
}
