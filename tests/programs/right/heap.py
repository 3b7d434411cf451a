# Best-first search, with ties to the top left. It is right unless a flag gives it a fault.
import sys
from heapq import heappop, heappush

FLAGS = ""
LEAST_ROW = -1 if "WRAPS" in FLAGS else 0
key = str if "TEXT_KEYS" in FLAGS else int


def search(maze, n, m):
    before = {(0, 0): None}
    last_row = n + 1 if "PAST_THE_EDGE" in FLAGS else n
    heap = [(key(0), 0, 0)]
    while heap:
        time, r, c = heappop(heap)
        time = int(time)
        if (r, c) == (n - 1, m - 1):
            return time, before
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if LEAST_ROW <= y < last_row and 0 <= x < m and maze[y][x] != "X" and (y, x) not in before:
                before[y, x] = (r, c)
                heappush(heap, (key(time + 1 + fight(maze[y][x])), y, x))
    return None, before


def fight(cell):
    return 0 if cell == "." else int(cell)


def route(before, at):
    if "RECURSES" in FLAGS:
        return route(before, before[at]) + [at] if at else []
    cells = []
    while at:
        cells.append(at)
        at = before[at]
    return cells[::-1]


def words_by_line():
    while True:
        yield from input().split()


words = words_by_line() if "READS_ON" in FLAGS else iter(sys.stdin.read().split())
for word in words:
    n, m = int(word), int(next(words))
    maze = [next(words) for _ in range(n)]
    time, before = search(maze, n, m)
    if time is None:
        print("God please help our poor hero.\nFINISH")
        continue
    cells, acts = route(before, (n - 1, m - 1)), []
    for (r, c), (y, x) in zip(cells, cells[1:]):
        acts += [f"({r},{c})->({y},{x})"] + [f"FIGHT AT ({y},{x})"] * fight(maze[y][x])
    print(f"It takes {time} seconds to reach the target position, let me show you the way.")
    print("\n".join([f"{second}s:{act}" for second, act in enumerate(acts, 1)] + ["FINISH"]))
