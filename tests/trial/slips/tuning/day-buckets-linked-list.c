#include <stdio.h>

char s[1505][1505];
int t[2250000], link_to[2250000], que[2250000];
char used[2250000];
int bucket[3005];
int row, col;
int mx[4] = {1, -1, 0, 0};
int my[4] = {0, 0, 1, 1};

void put(int day, int v) {
    used[v] = 1;
    link_to[v] = bucket[day];
    bucket[day] = v;
}

int neighbour(int v, int dir) {
    int x = v / col + mx[dir];
    int y = v % col + my[dir];
    if (x < 0 || y < 0 || x >= row || y >= col) return -1;
    return x * col + y;
}

int main() {
    int a = -1, b = -1, f = 0, e = 0;
    scanf("%d %d", &row, &col);
    for (int i = 0; i < row; i++) {
        scanf("%s", s[i]);
        for (int j = 0; j < col; j++) {
            int v = i * col + j;
            t[v] = s[i][j] == 'X' ? -1 : 0;
            if (t[v] == 0) que[e++] = v;
            if (s[i][j] == 'L') {
                b = a;
                a = v;
            }
        }
    }
    while (f < e) {
        int v = que[f++];
        for (int i = 0; i < 4; i++) {
            int w = neighbour(v, i);
            if (w >= 0 && t[w] < 0) {
                t[w] = t[v] + 1;
                que[e++] = w;
            }
        }
    }
    for (int i = 0; i < 3005; i++) bucket[i] = -1;
    put(0, b);
    for (int day = 0; day < 3005; day++) {
        while (bucket[day] != -1) {
            int v = bucket[day];
            bucket[day] = link_to[v];
            if (v == a) {
                printf("%d\n", day);
                return 0;
            }
            for (int i = 0; i < 4; i++) {
                int w = neighbour(v, i);
                if (w < 0 || used[w]) continue;
                put(t[w] > day ? t[w] : day, w);
            }
        }
    }
    return 0;
}
