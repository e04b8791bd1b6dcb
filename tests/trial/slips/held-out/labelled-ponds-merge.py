import sys
R, C = map(int, sys.stdin.readline().split())
W = C + 2
cells = ['#'] * W
for _ in range(R):
    cells += ['#'] + list(sys.stdin.readline().strip()) + ['#']
cells += ['#'] * W
a, b = [i for i, v in enumerate(cells) if v == 'L']
cells[a] = cells[b] = '.'
label = [0] * len(cells)
boss = [0]


def find(x):
    while boss[x] != x:
        boss[x] = boss[boss[x]]
        x = boss[x]
    return x


# number the ponds
shore = []
for s in range(len(cells)):
    if cells[s] != '.' or label[s]:
        continue
    k = len(boss)
    boss.append(k)
    label[s] = k
    stack = [s]
    while stack:
        p = stack.pop()
        for q in (p - 1, p + 1, p - W, p + W):
            if label[q] or cells[q] == '#':
                continue
            label[q] = k
            if cells[q] == '.':
                stack.append(q)
            else:
                shore.append(q)

ans = 0
while find(label[a]) != find(label[b]):
    new_shore = []
    for p in shore:
        cells[p] = '.'
        for q in (p - 1, p + 1, p - W, p + W):
            if cells[q] == '.':
                boss[find(label[q])] = find(label[p])
            elif cells[q] == 'X' and not label[q]:
                label[q] = label[p]
                new_shore.append(q)
        ans += 1
    shore = new_shore
print(ans)
