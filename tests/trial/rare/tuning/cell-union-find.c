#include <stdio.h>

#define MAX (1500 * 1500 + 2)

static char g[MAX], state[MAX]; /* 0 ice, 1 queued, 2 open */
static int up[MAX], queue[MAX], tail;

static inline int find(int x) {
    while (up[x] >= 0) {
        if (up[up[x]] >= 0) up[x] = up[up[x]];
        x = up[x];
    }
    return x;
}

static inline void touch(int p, int q) {
    if (state[q] == 0) {
        state[q] = 1;
        queue[tail++] = q;
    } else if (state[q] == 2) {
        int a = find(p), b = find(q);
        if (a == b) return;
        if (up[a] > up[b]) {
            int t = a;
            a = b;
            b = t;
        }
        up[a] += up[b];
        up[b] = a;
    }
}

int main(void) {
    int R, C, swan[2], swans = 0;
    scanf("%d %d", &R, &C);
    for (int r = 0; r < R; r++) scanf("%s", g + r * C);
    int n = R * C;
    for (int i = 0; i < n; i++) {
        up[i] = -1;
        if (g[i] == 'X') continue;
        if (g[i] == 'L') swan[swans++] = i;
        state[i] = 1;
        queue[tail++] = i;
    }
    const double inv = 1.0 / C;
    int head = 0, day = 0;
    for (; head < tail; day++) {
        for (int end = tail; head < end; head++) {
            int p = queue[head];
            int c = p - (int)(p * inv) * C;
            state[p] = 2;
            if (c > 0) touch(p, p - 1);
            if (c + 1 < C) touch(p, p + 1);
            if (p >= C) touch(p, p - C);
            if (p + C < n) touch(p, p + C);
        }
        if (find(swan[0]) == find(swan[1])) break;
    }
    printf("%d\n", day);
    return 0;
}
