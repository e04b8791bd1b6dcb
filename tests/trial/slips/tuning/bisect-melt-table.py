import sys
from collections import deque

STEPS = ((0, 1), (0, -1), (1, 0), (-1, 0))


def melt_table(rows, n, m):
    table = [[None] * m for _ in range(n)]
    dq = deque()
    for y, row in enumerate(rows):
        for x, ch in enumerate(row):
            if ch != "X":
                table[y][x] = 0
                dq.append((y, x))
    while dq:
        y, x = dq.pop()
        for dy, dx in STEPS:
            ny, nx = y + dy, x + dx
            if 0 <= ny < n and 0 <= nx < m and table[ny][nx] is None:
                table[ny][nx] = table[y][x] + 1
                dq.append((ny, nx))
    return table


def reachable(table, n, m, src, dst, day):
    seen = [bytearray(m) for _ in range(n)]
    seen[src[0]][src[1]] = 1
    stack = [src]
    while stack:
        y, x = stack.pop()
        if (y, x) == dst:
            return True
        for dy, dx in STEPS:
            ny, nx = y + dy, x + dx
            if not (0 <= ny < n and 0 <= nx < m):
                continue
            if not seen[ny][nx] and table[ny][nx] <= day:
                seen[ny][nx] = 1
                stack.append((ny, nx))
    return False


def main():
    data = sys.stdin.read().split()
    n, m = int(data[0]), int(data[1])
    rows = data[2:]
    src, dst = [(y, x) for y in range(n) for x in range(m) if rows[y][x] == "L"]
    table = melt_table(rows, n, m)
    bad, good = -1, max(map(max, table))
    while good - bad > 1:
        mid = (bad + good) // 2
        if reachable(table, n, m, src, dst, mid):
            good = mid
        else:
            bad = mid
    print(good)


if __name__ == "__main__":
    main()
