#include "lake/vector_path.hpp"

namespace swanlake {

const std::vector<VectorPath>& vector_paths() {
    static const std::vector<VectorPath> paths = [] {
        std::vector<VectorPath> found{VectorPath::portable};
#if defined(__x86_64__)
        // Highway's targets also assume the extensions that came with each set.
        if (__builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("pclmul") &&
            __builtin_cpu_supports("aes")) {
            found.push_back(VectorPath::sse4);
            if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
                __builtin_cpu_supports("fma")) {
                found.push_back(VectorPath::avx2);
            }
        }
#endif
        return found;
    }();
    return paths;
}

}  // namespace swanlake
