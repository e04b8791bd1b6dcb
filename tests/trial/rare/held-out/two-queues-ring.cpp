#include <cstdio>
#include <vector>
using namespace std;

const int W = 1502, RING = 1 << 16;
char lake[W * W];
bool seen[W * W];
int ring[RING];
const int step[4] = {1, -1, W, -W};

int main() {
    int R, C, from = 0, to = 0;
    if (scanf("%d %d", &R, &C) != 2) return 0;
    for (int r = 1; r <= R; r++)
        if (scanf("%s", lake + r * W + 1) != 1) return 0;
    vector<int> shore, fresh, blocked;
    for (int r = 1; r <= R; r++)
        for (int p = r * W + 1; p <= r * W + C; p++) {
            if (lake[p] == 'X') continue;
            if (lake[p] == 'L') {
                to = from;
                from = p;
            }
            if (lake[p - 1] == 'X' || lake[p + 1] == 'X' || lake[p - W] == 'X' ||
                lake[p + W] == 'X')
                shore.push_back(p);
        }
    blocked.push_back(from);
    seen[from] = true;
    int day = 0;
    for (; !blocked.empty(); day++) {
        unsigned head = 0, tail = 0;
        for (int p : blocked) ring[tail++ % RING] = p;
        blocked.clear();
        while (head != tail) {
            int p = ring[head++ % RING];
            for (int s : step) {
                int q = p + s;
                if (!lake[q] || seen[q]) continue;
                seen[q] = true;
                if (lake[q] == 'X')
                    blocked.push_back(q);
                else
                    ring[tail++ % RING] = q;
            }
        }
        if (seen[to]) break;
        fresh.clear();
        for (int p : shore)
            for (int s : step)
                if (lake[p + s] == 'X') {
                    lake[p + s] = '.';
                    fresh.push_back(p + s);
                }
        shore.swap(fresh);
    }
    printf("%d\n", day);
}
