#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <memory>

namespace swanlake {

// A fault on a fresh page costs more than melting it, so ask for a large block's pages at once.
// Only a hint: where the kernel declines, they come one by one.
inline void prefault([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_POPULATE_WRITE
    constexpr std::size_t page = 4096;
    if (std::align(page, 8 * page, start, bytes) != nullptr)
        madvise(start, bytes / page * page, MADV_POPULATE_WRITE);
#endif
}

}  // namespace swanlake
