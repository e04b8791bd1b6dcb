#include "cli/heap.hpp"

#include <malloc.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>

namespace swanlake::cli {
namespace {

constexpr int huge_page = 2 << 20;

// Only hints: if the kernel or the allocator declines, memory comes as before.
void move_heap_to_a_huge_page() {
#ifdef __GLIBC__
    // A block of twice the size holds an aligned page that nothing has touched. The part before the
    // page is kept for good, so that malloc goes on from there.
    mallopt(M_MMAP_THRESHOLD, 3 * huge_page);
    char* const block = static_cast<char*>(std::malloc(std::size_t{2} * huge_page));
    if (block == nullptr) return;
    const std::size_t before = huge_page - reinterpret_cast<std::uintptr_t>(block) % huge_page;
    madvise(block + before, huge_page, MADV_HUGEPAGE);
    mallopt(M_TOP_PAD, huge_page);  // or the heap would shrink again at once
    [[maybe_unused]] static void* volatile kept = std::realloc(block, before);
    mallopt(M_MMAP_THRESHOLD, huge_page);
#endif
}

}  // namespace

void prepare_heap_for(const std::string& file) {
    constexpr off_t least_bytes = 1'500'000;
    struct stat status{};
    const int failed = file == "-" ? fstat(STDIN_FILENO, &status) : stat(file.c_str(), &status);
    if (failed == 0 && status.st_size >= least_bytes) move_heap_to_a_huge_page();
}

}  // namespace swanlake::cli
