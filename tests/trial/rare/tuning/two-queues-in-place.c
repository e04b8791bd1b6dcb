#include <stdio.h>
#include <stdlib.h>

#define N 1500
#define CELLS (N * (N + 1))

static char buf[CELLS + 8];
static char seen[CELLS];
static int water[CELLS], walk[CELLS], later[CELLS];

int main(void) {
    fread(buf, 1, sizeof buf - 1, stdin);
    char* g;
    int R = strtol(buf, &g, 10);
    int C = strtol(g, &g, 10);
    while (*g <= ' ') g++;
    int W = C + 1, total = R * W;
    int step[4] = {1, -1, W, -W};
    int head = 0, tail = 0, start = 0, waiting = 0;
    for (int i = 0; i < total; i++) {
        if (g[i] == 'L') start = i;
        if (g[i] == 'L' || g[i] == '.') water[tail++] = i;
    }
    seen[start] = 1;
    later[waiting++] = start;
    for (int day = 0; waiting; day++) {
        int top = 0;
        while (waiting) walk[top++] = later[--waiting];
        while (top) {
            int p = walk[--top];
            for (int k = 0; k < 4; k++) {
                int q = p + step[k];
                if ((unsigned)q >= (unsigned)total || seen[q]) continue;
                seen[q] = 1;
                if (g[q] == 'L') {
                    printf("%d\n", day);
                    return 0;
                }
                if (g[q] == '.')
                    walk[top++] = q;
                else if (g[q] == 'X')
                    later[waiting++] = q;
            }
        }
        for (int end = tail; head < end; head++) {
            for (int k = 0; k < 4; k++) {
                int q = water[head] + step[k];
                if ((unsigned)q < (unsigned)total && g[q] == 'X') {
                    g[q] = '.';
                    water[tail++] = q;
                }
            }
        }
    }
    return 0;
}
