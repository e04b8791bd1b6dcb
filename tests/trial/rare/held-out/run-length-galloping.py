import re
import sys


def main():
    data = sys.stdin.read().split()
    rows, cols = int(data[0]), int(data[1])
    width = cols + 1
    text = "X".join(data[2:2 + rows]) + "X"
    swans = text.index("L"), text.rindex("L")
    water = int(text.translate(str.maketrans(".LX", "110")), 2)
    inside = int(("1" * cols + "0") * rows, 2)
    runs_of = re.compile("1+").finditer

    def melted(bits, days):
        for _ in range(days):
            bits = (bits | bits << 1 | bits >> 1 | bits << width | bits >> width) & inside
        return bits

    def meets(bits):
        cells = format(bits, "0%db" % len(text))
        parent, homes, above = [], [], []

        def find(x):
            if parent[x] != x:
                parent[x] = find(parent[x])
            return parent[x]

        for base in range(0, len(cells), width):
            here, i = [], 0
            for match in runs_of(cells, base, base + cols):
                start, end = match.span()
                me = len(parent)
                parent.append(me)
                for swan in swans:
                    if start <= swan < end:
                        homes.append(me)
                start -= base
                end -= base
                while i < len(above) and above[i][1] <= start:
                    i += 1
                j = i
                while j < len(above) and above[j][0] < end:
                    parent[find(above[j][2])] = me
                    j += 1
                here.append((start, end, me))
            above = here
        return find(homes[0]) == find(homes[1])

    if meets(water):
        print(0)
        return
    day, jump, growing = 0, 1, True
    while jump:
        later = melted(water, jump)
        if meets(later):
            growing = False
        else:
            water = later
            day += jump
        jump = jump * 2 if growing else jump // 2
    print(day + 1)


main()
