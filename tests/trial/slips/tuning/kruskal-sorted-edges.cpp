#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>

struct Edge {
    int u, v, w;
    bool operator<(const Edge& o) const { return w < o.w; }
};

class DisjointSet {
public:
    explicit DisjointSet(int n) : parent_(n), size_(n, 1) {
        std::iota(parent_.begin(), parent_.end(), 0);
    }
    int Find(int x) { return parent_[x] == x ? x : parent_[x] = Find(parent_[x]); }
    void Merge(int a, int b) {
        int ra = Find(a), rb = Find(b);
        if (ra == rb) return;
        if (size_[ra] < size_[rb]) std::swap(ra, rb);
        parent_[b] = ra;
        size_[ra] += size_[rb];
    }

private:
    std::vector<int> parent_, size_;
};

char line[1505];

int main() {
    int rows, cols;
    std::scanf("%d %d", &rows, &cols);
    std::vector<int> day(rows * cols, 0), swans;
    for (int r = 0; r < rows; ++r) {
        std::scanf("%s", line);
        for (int c = 0; c < cols; ++c) {
            if (line[c] == 'X') day[r * cols + c] = 10000;
            if (line[c] == 'L') swans.push_back(r * cols + c);
        }
    }
    // Distance to the nearest water, in two sweeps.
    const int total = rows * cols;
    for (int i = 0; i < total; ++i) {
        if (i >= cols) day[i] = std::min(day[i], day[i - cols] + 1);
        if (i % cols > 0) day[i] = std::min(day[i], day[i - 1] + 1);
    }
    for (int i = total - 1; i >= 0; --i) {
        if (i + cols < total) day[i] = std::min(day[i], day[i + cols] + 1);
        if (i % cols + 1 < cols) day[i] = std::min(day[i], day[i + 1] + 1);
    }
    std::vector<Edge> edges;
    for (int i = 0; i < total; ++i) {
        if (i + cols < total) edges.push_back({i, i + cols, std::max(day[i], day[i + cols])});
        if (i % cols + 1 < cols) edges.push_back({i, i + 1, std::max(day[i], day[i + 1])});
    }
    std::sort(edges.begin(), edges.end());
    DisjointSet sets(total);
    int answer = 0;
    for (const Edge& e : edges) {
        sets.Merge(e.u, e.v);
        answer = e.w;
        if (sets.Find(swans[0]) == sets.Find(swans[1])) break;
    }
    std::printf("%d\n", answer);
    return 0;
}
