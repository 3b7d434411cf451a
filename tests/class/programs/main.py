import sys

from maze import solve

if __name__ == "__main__":
    for size in sys.stdin:
        rows, cols = map(int, size.split())
        sys.stdout.write(solve("".join(next(sys.stdin).strip() + "X" for _ in range(rows)), cols + 1))
