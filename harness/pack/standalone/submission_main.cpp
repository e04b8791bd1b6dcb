#include <iostream>
#include <string>
#include <vector>

#include "lake/lake.hpp"

swanlake::Day solve_submission(const swanlake::Lake& lake);

int main() {
    std::ios::sync_with_stdio(false);
    swanlake::Size size;
    std::cin >> size.rows >> size.cols;
    swanlake::Surface surface(size);
    std::vector<swanlake::Cell> swans;
    std::string line;
    for (int row = 0; row < size.rows && std::cin >> line; ++row) {
        for (int col = 0; col < size.cols; ++col) {
            surface.set({row, col}, line[col] != 'X');
            if (line[col] == 'L') swans.push_back({row, col});
        }
    }
    std::cout << solve_submission({surface, swans.at(0), swans.at(1)}) << '\n';
}
