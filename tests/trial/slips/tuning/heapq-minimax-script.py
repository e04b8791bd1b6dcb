import heapq
import sys

read = sys.stdin.readline
INF = 10 ** 9

N, M = map(int, read().split())
arr = [read().strip() for _ in range(N)]
d = [(1, 0), (0, 1), (-1, 0), (0, -1)]

when = [[INF] * M for _ in range(N)]
cur = []
pos = []
for r in range(N):
    for c in range(M):
        if arr[r][c] in '.L':
            when[r][c] = 0
            cur.append((r, c))
        if arr[r][c] == 'L':
            pos.append((r, c))

t = 0
while cur:
    t += 1
    tmp = []
    for r, c in cur:
        for dr, dc in d:
            nr, nc = r + dr, c + dc
            if nr < 0 or nr >= N or nc < 0 or nc >= M:
                continue
            if when[nr][nc] == INF:
                when[nr][nc] = t
                tmp.append((nr, nc))
    cur = tmp

(sr, sc), (er, ec) = pos
best = [[INF] * M for _ in range(N)]
best[sr][sc] = 0
heap = [(0, sr, sc)]
while heap:
    cost, r, c = heapq.heappop(heap)
    if cost > best[r][c]:
        continue
    for dr, dc in d:
        nr, nc = r + dr, c + dc
        if nr < 0 or nr >= N or nc < 0 or nc >= M:
            break
        ncost = max(cost, when[nr][nc])
        if ncost < best[nr][nc]:
            best[nr][nc] = ncost
            heapq.heappush(heap, (ncost, nr, nc))

print(best[er][ec])
