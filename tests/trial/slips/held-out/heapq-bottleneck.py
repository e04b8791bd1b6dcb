import heapq
import sys

INF = float("inf")


def neighbours(y, x, h, w):
    for ny, nx in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
        if 0 <= ny < h and 0 <= nx < w:
            yield ny, nx


def melting_days(lake, h, w):
    days = [[None if ch == "X" else 0 for ch in row] for row in lake]
    layer = [(y, x) for y in range(h) for x in range(w) if days[y][x] == 0]
    while layer:
        fresh = []
        for y, x in layer:
            for ny, nx in neighbours(y, x, h, w):
                if days[ny][nx] is None:
                    days[ny][nx] = days[y][x] + 1
                    fresh.append((ny, nx))
        layer = fresh
    return days


def solve():
    data = sys.stdin.read().split()
    h, w = int(data[0]), int(data[1])
    lake = data[2:]
    days = melting_days(lake, h, w)
    (sy, sx), goal = [(y, x) for y in range(h) for x in range(w) if lake[y][x] == "L"]
    best = [[INF] * w] * h
    best[sy][sx] = 0
    heap = [(0, sy, sx)]
    while heap:
        cost, y, x = heapq.heappop(heap)
        if (y, x) == goal:
            return cost
        for ny, nx in neighbours(y, x, h, w):
            new_cost = max(cost, days[ny][nx])
            if new_cost < best[ny][nx]:
                best[ny][nx] = new_cost
                heapq.heappush(heap, (new_cost, ny, nx))


if __name__ == "__main__":
    print(solve())
