// A contestant's program that passes the samples and is wrong. Ask `swanlake stress` why.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

int main() {
    int rows = 0;
    int cols = 0;
    std::cin >> rows >> cols;
    std::string lake;
    for (std::string row; std::cin >> row;) lake += row;
    const auto neighbours = [&](int cell) {
        std::vector<int> found;
        if (cell >= cols) found.push_back(cell - cols);
        if (cell < (rows - 1) * cols) found.push_back(cell + cols);
        if (cell % cols > 0) found.push_back(cell - 1);
        if (cell % cols < cols - 1) found.push_back(cell + 1);
        return found;
    };

    std::vector<int> melts(lake.size(), -1);
    std::queue<int> queue;
    for (int cell = 0; cell < rows * cols; ++cell) {
        if (lake[cell] == 'X') continue;
        melts[cell] = 0;
        queue.push(cell);
    }
    for (; !queue.empty(); queue.pop()) {
        for (const int next : neighbours(queue.front())) {
            if (melts[next] >= 0) continue;
            melts[next] = melts[queue.front()] + 1;
            queue.push(next);
        }
    }

    std::vector<int> reached(lake.size(), -1);
    queue.push(static_cast<int>(lake.find('L')));
    for (reached[queue.front()] = 0; !queue.empty(); queue.pop()) {
        for (const int next : neighbours(queue.front())) {
            if (reached[next] >= 0) continue;
            reached[next] = std::max(reached[queue.front()], melts[next]);
            queue.push(next);
        }
    }
    std::cout << reached[lake.rfind('L')] << '\n';
}
