// Linked into a program, this makes it use 30% more CPU time, by working on at its end.
#include <ctime>

namespace {

[[gnu::destructor]] void work_on() {
    const std::clock_t end = std::clock() * 13 / 10;
    while (std::clock() < end) {
    }
}

}  // namespace
