#include <array>

#include "tools/pack/problem.hpp"

namespace swanlake {
namespace formats {

extern const Format plain, kattis, icpc, domjudge, dmoj, cms, hydro, polygon, fps;

}  // namespace formats

std::span<const Format> all_formats() {
    using namespace formats;
    static const std::array table{plain, kattis, icpc, domjudge, dmoj, cms, hydro, polygon, fps};
    return table;
}

std::string list_formats() {
    std::string text;
    for (const Format& format : all_formats())
        text += formatted("{}\t{}\n", format.name, format.summary);
    return text;
}

}  // namespace swanlake
