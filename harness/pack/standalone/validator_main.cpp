#include <cstdio>

#include "lake/strict.hpp"
#include "solvers/two_queue.hpp"

extern const int valid_status;
extern const int invalid_status;
extern const bool allow_crlf;
extern const bool allow_zero;

// Reads a test from standard input. Any arguments are the judge's own, and are ignored.
int main() {
    const auto next_byte = [] {
        const int byte = std::getchar();
        if (byte != '\r' || !allow_crlf) return byte;
        return std::getchar() == '\n' ? int{'\n'} : byte;
    };
    try {
        const swanlake::Lake lake = swanlake::StrictReader(next_byte, "input").read();
        if (allow_zero || swanlake::two_queue::solve(lake) > 0) return valid_status;
        std::fputs("the swans start in the same water, which the statement excludes\n", stderr);
    } catch (const swanlake::Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
    }
    return invalid_status;
}
