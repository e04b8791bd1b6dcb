#include <iostream>
#include <swanlake/swanlake.hpp>

int main() {
    const swanlake::Lake lake = swanlake::generate_lake("wall", {20, 60}, 1, 7);
    std::cout << swanlake::solve(swanlake::parse_lake(swanlake::to_text(lake))) << '\n';
}
