from collections import deque

R, C = map(int, input().split())
grid = [input().strip() for _ in range(R)]
label = [[-1] * C for _ in range(R)]
root = []
birds = []
edge = []


def near(a, b):
    for p, q in ((a + 1, b), (a - 1, b), (a, b + 1), (a, b - 1)):
        if 0 <= p < R and 0 <= q < C:
            yield p, q


def find(v):
    while root[v] != v:
        root[v] = root[root[v]]
        v = root[v]
    return v


# give every pond a number
for i in range(R):
    for j in range(C):
        if grid[i][j] != "X" and label[i][j] < 0:
            label[i][j] = len(root)
            root.append(len(root))
            todo = deque([(i, j)])
            while todo:
                a, b = todo.popleft()
                edge.append((a, b))
                for p, q in near(a, b):
                    if grid[p][q] != "X" and label[p][q] < 0:
                        label[p][q] = label[a][b]
                        todo.append((p, q))
        if grid[i][j] == "L":
            birds.append(label[i][j])

answer = 0
while find(birds[0]) != find(birds[1]):
    fresh = []
    for a, b in edge:
        for p, q in near(a, b):
            if label[p][q] < 0:
                label[p][q] = label[a][b]
                fresh.append((p, q))
    for a, b in fresh:
        for p, q in near(a, b):
            if label[p][q] >= 0:
                u, v = find(label[a][b]), find(label[p][q])
                root[u] = v
        answer += 1
    edge = fresh
print(answer)
