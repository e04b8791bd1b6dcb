#include <stdio.h>
#include <stdlib.h>

#define MAX 1500
#define W (MAX + 2)

static char in[MAX * (MAX + 1) + 1];
static char state[W * W]; /* 0 bank, 1 ice, 2 melting, 3 water */
static int up[W * W], que[MAX * MAX], tail;

static int root(int x) {
    while (up[x] != x) x = up[x] = up[up[x]];
    return x;
}

static void flood(int p) {
    static const int step[4] = {-W, -1, 1, W};
    state[p] = 3;
    for (int i = 0; i < 4; i++) {
        int q = p + step[i];
        if (state[q] == 1) {
            state[q] = 2;
            que[tail++] = q;
        } else if (state[q] == 3) {
            int a = root(p), b = root(q);
            if (a < b)
                up[b] = a;
            else
                up[a] = b;
        }
    }
}

int main(void) {
    char *s = in, *end = in + fread(in, 1, sizeof in - 1, stdin);
    int R = strtol(s, &s, 10), C = strtol(s, &s, 10);
    int swan[2] = {0, 0}, k = 0;
    for (int r = 1; r <= R; r++) {
        while (s < end && *s <= ' ') s++;
        for (int p = r * W + 1; p <= r * W + C && s < end; p++, s++) {
            up[p] = p;
            state[p] = *s == 'X' ? 1 : 3;
            if (*s == 'L') swan[k++] = p;
        }
    }
    for (int r = 1; r <= R; r++)
        for (int p = r * W + 1; p <= r * W + C; p++)
            if (state[p] == 3) flood(p);
    int day = 0, head = 0;
    while (head < tail && root(swan[0]) != root(swan[1])) {
        for (int stop = tail; head < stop; head++) flood(que[head]);
        day++;
    }
    printf("%d\n", day);
    return 0;
}
