"""A right solution: two queues on a flat lake with a rim of land."""
import sys


def solve() -> int:
    rows = sys.stdin.buffer.read().split()[2:]
    width = len(rows[0]) + 1
    rim = b"#" * width
    lake = bytearray(rim + b"#".join(rows) + b"#" + rim)
    ice, water, land = b"X.#"
    start, goal = lake.find(b"L"), lake.rfind(b"L")
    shore = [i for i, cell in enumerate(lake) if cell != ice and cell != land]
    seen = bytearray(cell == land for cell in lake)
    seen[start] = True
    reach = [start]
    day = 0
    while True:
        blocked = []
        while reach:
            at = reach.pop()
            if at == goal:
                return day
            for to in (at - 1, at + 1, at - width, at + width):
                if not seen[to]:
                    seen[to] = True
                    if lake[to] == ice:
                        blocked.append(to)
                    else:
                        reach.append(to)
        melted = []
        for at in shore:
            for to in (at - 1, at + 1, at - width, at + width):
                if lake[to] == ice:
                    lake[to] = water
                    melted.append(to)
        reach, shore, day = blocked, melted, day + 1


print(solve())
