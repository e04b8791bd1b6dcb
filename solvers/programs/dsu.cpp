// Union-find: takes the cells in the order in which they melt, and joins each to the water beside
// it until both swans are in one set. The time is nearly O(RC).
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Cell {
    int row, col;
};

const Cell steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

bool inside(Cell cell, int rows, int cols) {
    return 0 <= cell.row && cell.row < rows && 0 <= cell.col && cell.col < cols;
}

using Days = vector<vector<int>>;

// The day on which each cell turns to water.
Days melt_days(vector<string> lake) {
    const int rows = lake.size(), cols = lake[0].size();
    Days melts_on(rows, vector<int>(cols));
    queue<Cell> water;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            if (lake[row][col] != 'X') water.push({row, col});
        }
    }
    while (!water.empty()) {
        const Cell cell = water.front();
        water.pop();
        for (const Cell step : steps) {
            const Cell next{cell.row + step.row, cell.col + step.col};
            if (!inside(next, rows, cols) || lake[next.row][next.col] != 'X') continue;
            lake[next.row][next.col] = '.';
            melts_on[next.row][next.col] = melts_on[cell.row][cell.col] + 1;
            water.push(next);
        }
    }
    return melts_on;
}

struct Sets {
    vector<int> parent;  // at a root, minus the size of its set

    explicit Sets(int count) : parent(count, -1) {}
    int find(int id) { return parent[id] < 0 ? id : parent[id] = find(parent[id]); }
    void join(int a, int b) {
        a = find(a);
        b = find(b);
        if (a == b) return;
        if (parent[a] > parent[b]) swap(a, b);
        parent[a] += parent[b];
        parent[b] = a;
    }
};

int solve(const vector<string>& lake) {
    const int rows = lake.size(), cols = lake[0].size();
    const Days melts_on = melt_days(lake);
    vector<vector<Cell>> melting(rows + cols);
    vector<Cell> swans;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            melting[melts_on[row][col]].push_back({row, col});
            if (lake[row][col] == 'L') swans.push_back({row, col});
        }
    }

    const auto id = [&](Cell cell) { return cell.row * cols + cell.col; };
    Sets sets(id({rows - 1, cols - 1}) + 1);
    for (int day = 0;; ++day) {
        for (const Cell cell : melting[day]) {
            for (const Cell step : steps) {
                const Cell next{cell.row + step.row, cell.col + step.col};
                if (!inside(next, rows, cols) || melts_on[next.row][next.col] > day) continue;
                sets.join(id(cell), id(next));
            }
        }
        if (sets.find(id(swans[0])) == sets.find(id(swans[1]))) return day;
    }
}

int main() {
    ios::sync_with_stdio(false);
    int rows, cols;
    cin >> rows >> cols;
    vector<string> lake(rows);
    for (string& row : lake) cin >> row;
    cout << solve(lake) << '\n';
}
