import re
import sys

RUN = re.compile("1+")


def main():
    data = sys.stdin.read().split()
    rows, cols = int(data[0]), int(data[1])
    width = cols + 1
    text = "X".join(data[2:])
    swans = text.index("L"), text.rindex("L")
    lake = int(text.translate(str.maketrans(".LX", "110")), 2)
    inside = int("0".join(["1" * cols] * rows), 2)

    def melt(water, days):
        for _ in range(days):
            water = inside & (water | water << 1 | water >> 1 | water << width | water >> width)
        return water

    def connected(water):
        starts, ends, parent, homes = [], [], [], []

        def find(x):
            if parent[x] != x:
                parent[x] = find(parent[x])
            return parent[x]

        first = 0
        for run, match in enumerate(RUN.finditer(format(water, "b").zfill(len(text)))):
            a, b = match.span()
            starts.append(a + width)
            ends.append(b + width)
            parent.append(run)
            homes += [run for s in swans if a <= s < b]
            while ends[first] <= a:
                first += 1
            above = first
            while starts[above] < b:
                parent[find(run)] = find(above)
                above += 1
        return find(homes[0]) == find(homes[1])

    if connected(lake):
        print(0)
        return
    day, step = 0, 1
    while not connected(later := melt(lake, step)):
        lake, day, step = later, day + step, step * 2
    while step := step // 2:
        if not connected(later := melt(lake, step)):
            lake, day = later, day + step
    print(day + 1)


main()
