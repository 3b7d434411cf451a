# Never catches the end of the input.
# verdict: runtime-error
# shrinks to: 2x2
# says: after EOFError
# says: reads past the end
from heapq import heappop, heappush


def search(maze, n, m):
    before = {(0, 0): None}
    heap = [(0, 0, 0)]
    while heap:
        time, r, c = heappop(heap)
        if (r, c) == (n - 1, m - 1):
            return time, before
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= y < n and 0 <= x < m and maze[y][x] != "X" and (y, x) not in before:
                before[y, x] = (r, c)
                heappush(heap, (time + 1 + fight(maze[y][x]), y, x))
    return None, before


def fight(cell):
    return 0 if cell == "." else int(cell)


def route(before, at):
    cells = []
    while at:
        cells.append(at)
        at = before[at]
    return cells[::-1]


while True:
    n, m = map(int, input().split())
    maze = [input() for _ in range(n)]
    time, before = search(maze, n, m)
    if time is None:
        print("God please help our poor hero.\nFINISH")
        continue
    cells, acts = route(before, (n - 1, m - 1)), []
    for (r, c), (y, x) in zip(cells, cells[1:]):
        acts += [f"({r},{c})->({y},{x})"] + [f"FIGHT AT ({y},{x})"] * fight(maze[y][x])
    print(f"It takes {time} seconds to reach the target position, let me show you the way.")
    print("\n".join([f"{second}s:{act}" for second, act in enumerate(acts, 1)] + ["FINISH"]))
