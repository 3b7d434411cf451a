"""Dijkstra's search from the target. Each row ends with a trap, so that no step wraps round."""

from heapq import heappop, heappush

FIGHT: dict[str, int] = {cell: fight for fight, cell in enumerate(".123456789")}


def solve(cells: str, width: int) -> str:
    target = len(cells) - 2
    fights = [FIGHT.get(cell, -1) for cell in cells] + [-1] * width
    unseen, following, heap = fights[:], {}, [(fights[target], target)]
    unseen[target] = -1
    while heap and 0 not in following:
        time, at = heappop(heap)
        for to in (at - width, at + width, at - 1, at + 1):
            if unseen[to] >= 0:
                unseen[to], following[to] = -1, at
                heappush(heap, (time + 1 + fights[to], to))
    if 0 not in following:
        return "God please help our poor hero.\nFINISH\n"
    at, steps = 0, []
    while at != target:
        place = "(%d,%d)" % divmod(following[at], width)
        steps.append("(%d,%d)->" % divmod(at, width) + place)
        at = following[at]
        steps += ["FIGHT AT " + place] * fights[at]
    lines = "".join([f"{second}s:{step}\n" for second, step in enumerate(steps, 1)])
    return f"It takes {len(steps)} seconds to reach the target position, let me show you the way.\n{lines}FINISH\n"
