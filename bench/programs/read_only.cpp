// The cost of any solve before it solves anything: a process that takes in its input and ends.
#include <unistd.h>

#include <array>

int main() {
    static std::array<char, 65536> block;
    ssize_t count = 1;
    while (count > 0) count = read(STDIN_FILENO, block.data(), block.size());
    return count == 0 ? 0 : 1;
}
