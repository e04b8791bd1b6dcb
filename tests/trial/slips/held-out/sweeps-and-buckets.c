#include <stdio.h>
#include <stdlib.h>
#define W 1502
#define BIG 4000
#define MIN(a, b) ((a) < (b) ? (a) : (b))

int t[W * W], link_to[W * W], bucket[BIG + 1];
char used[W * W];

void put(int day, int cell) {
    used[cell] = 1;
    link_to[cell] = bucket[day];
    bucket[day] = cell;
}

int main() {
    int r, c, a = 0, b = 0;
    int step[4] = {1, -1, W, -W};
    char ch;
    scanf("%d %d", &r, &c);
    for (int i = 0; i <= r + 1; i++) {
        for (int j = 0; j <= c + 1; j++) {
            t[i * W + j] = BIG;
            used[i * W + j] = (i == 0 || j == 0 || i > r || j > c);
        }
    }
    for (int i = 1; i <= r; i++) {
        for (int j = 1; j <= c; j++) {
            int p = i * W + j;
            scanf(" %c", &ch);
            if (ch != 'X') t[p] = 0;
            if (ch == 'L') {
                b = a;
                a = p;
            }
            t[p] = MIN(t[p], t[p - 1] + 1);
            t[p] = MIN(t[p], t[p - W] + 1);
        }
    }
    for (int i = r; i >= 1; i--) {
        for (int j = c; j > 1; j--) {
            int p = i * W + j;
            t[p] = MIN(t[p], t[p + 1] + 1);
            t[p] = MIN(t[p], t[p + W] + 1);
        }
    }
    put(0, a);
    for (int day = 0; day <= BIG; day++) {
        while (bucket[day]) {
            int p = bucket[day];
            bucket[day] = link_to[p];
            if (p == b) {
                printf("%d\n", day);
                exit(0);
            }
            for (int k = 0; k < 4; k++) {
                int q = p + step[k];
                if (!used[q]) put(t[q] > day ? t[q] : day, q);
            }
        }
    }
    return 0;
}
