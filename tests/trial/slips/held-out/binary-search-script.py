from collections import deque
from sys import stdin

n, m = map(int, stdin.readline().split())
arr = [stdin.readline().strip() for _ in range(n)]
d = [(0, 1), (1, 0), (0, -1), (-1, 0)]
t = [[-1] * m for _ in range(n)]
pos = []
dq = deque()
for i in range(n):
    for j in range(m):
        if arr[i][j] in '.L':
            t[i][j] = 0
            dq.append((i, j))
        if arr[i][j] == 'L':
            pos.append((i, j))

while dq:
    a, b = dq.pop()
    for da, db in d:
        na, nb = a + da, b + db
        if na < 0 or nb < 0 or na >= n or nb >= m:
            continue
        if t[na][nb] == -1:
            t[na][nb] = t[a][b] + 1
            dq.append((na, nb))


def check(k):
    seen = {pos[0]}
    todo = [pos[0]]
    while todo:
        a, b = todo.pop()
        for da, db in d:
            na, nb = a + da, b + db
            if na < 0 or nb < 0 or na >= n or nb >= m:
                continue
            if t[na][nb] <= k and (na, nb) not in seen:
                seen.add((na, nb))
                todo.append((na, nb))
    return pos[1] in seen


s, e = 0, max(map(max, t))
while s <= e:
    mid = (s + e) // 2
    if check(mid):
        e = mid - 1
    else:
        s = mid + 1
print(s)
