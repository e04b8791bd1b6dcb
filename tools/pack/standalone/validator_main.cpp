#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#include "lake/strict.hpp"
#include "solvers/two_queue.hpp"

extern const int valid_status;
extern const int invalid_status;
extern const bool allow_crlf;
extern const bool allow_zero;
extern const std::vector<int> largest_sides;  // of the whole problem, and then of each subtask

// Subtask N is named by "--group N", or by a first argument N, as DMOJ does it. Any other arguments
// are the judge's own.
static int largest_side(int argc, char** argv) {
    int group = argc > 1 ? std::atoi(argv[1]) : 0;
    for (int i = 1; i + 1 < argc; ++i) {
        if (std::string(argv[i]) == "--group") group = std::atoi(argv[i + 1]);
    }
    return largest_sides[group > 0 && group < static_cast<int>(largest_sides.size()) ? group : 0];
}

// Reads a test from standard input.
int main(int argc, char** argv) {
    const auto next_byte = [] {
        const int byte = std::getchar();
        if (byte != '\r' || !allow_crlf) return byte;
        return std::getchar() == '\n' ? int{'\n'} : byte;
    };
    try {
        const swanlake::Lake lake = swanlake::StrictReader(next_byte, "input").read();
        const int side = largest_side(argc, argv);
        if (lake.rows() > side || lake.cols() > side)
            throw swanlake::Error("input:1:1: found a side over " + std::to_string(side));
        if (allow_zero || swanlake::two_queue::solve(lake) > 0) return valid_status;
        std::fputs("the swans start in the same water, which the statement excludes\n", stderr);
    } catch (const swanlake::Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
    }
    return invalid_status;
}
