#include <array>

#include "harness/pack/format.hpp"

namespace swanlake {
namespace formats {

extern const Format plain, kattis, icpc, domjudge, dmoj, cms, hydro, polygon, fps;

}  // namespace formats

std::span<const Format> all_formats() {
    using namespace formats;
    static const std::array table{plain, kattis, icpc, domjudge, dmoj, cms, hydro, polygon, fps};
    return table;
}

}  // namespace swanlake
