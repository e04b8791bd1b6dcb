#pragma once

#include <cstdint>
#include <vector>

namespace swanlake {

// The instruction sets that the Highway code is compiled for. `portable` is the compiler's
// baseline: NEON on 64-bit Arm, plain words where there is nothing better.
enum class VectorPath : std::uint8_t { portable, sse4, avx2 };

// Those that this CPU has, slowest first.
[[nodiscard]] const std::vector<VectorPath>& vector_paths();

[[nodiscard]] inline VectorPath best_vector_path() { return vector_paths().back(); }

template <class Function>
Function* pick_for_path(VectorPath path, Function* portable, Function* sse4, Function* avx2) {
    if (path == VectorPath::avx2 && avx2 != nullptr) return avx2;
    return path == VectorPath::sse4 && sse4 != nullptr ? sse4 : portable;
}

}  // namespace swanlake

// The build of a Highway function for a path. Highway's own dispatch needs libhwy.so, and loading
// that takes longer than solving a lake.
#define SWANLAKE_FOR_PATH(path, name)                   \
    pick_for_path<decltype(HWY_STATIC_DISPATCH(name))>( \
        path, HWY_STATIC_DISPATCH(name), HWY_CHOOSE_SSE4(name), HWY_CHOOSE_AVX2(name))
