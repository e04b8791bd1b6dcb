#include <algorithm>
#include <array>
#include <cmath>

#include "harness/report/report.hpp"

namespace swanlake::report {
namespace {

constexpr int plot_width = 860;
constexpr int plot_left = 170;
constexpr int plot_right = 760;
constexpr int line_height = 20;

// Okabe and Ito's colours; the shapes differ too.
constexpr std::array entrant_colours{"#D55E00", "#0072B2", "#009E73", "#CC79A7",
                                     "#000000", "#E69F00", "#56B4E9"};
constexpr std::array entrant_shapes{"m-4,-4h8v8h-8z", "m0,-5.5l5.5,5.5l-5.5,5.5l-5.5,-5.5z",
                                    "m0,-5l5.5,9.5h-11z", "m0,5l5.5,-9.5h-11z",
                                    "m-4.5,0a4.5,4.5 0 1 0 9,0a4.5,4.5 0 1 0 -9,0"};

const char* colour_of(std::size_t entrant) {
    return entrant_colours[entrant % entrant_colours.size()];
}

std::string marker(std::size_t entrant, double x, double y) {
    return formatted("<path d='M{:.1f},{:.1f}{}' fill='{}'/>\n", x, y,
                     entrant_shapes[entrant % entrant_shapes.size()], colour_of(entrant));
}

std::string label(double x, double y, std::string_view anchor, std::string_view text) {
    return formatted("<text x='{:.1f}' y='{:.1f}' text-anchor='{}'>{}</text>\n", x, y + 4, anchor,
                     xml_text(one_line(text)));
}

// Whole powers of ten, in seconds.
std::pair<int, int> decades_of(const Race& race) {
    double least = 1;
    double most = 0.001;
    for (const std::vector<Timing>& row : race.timings) {
        for (const Timing& timing : row) {
            if (timing.verdict != Verdict::AC) continue;
            least = std::min(least, timing.least);
            most = std::max(most, timing.most);
        }
    }
    const auto low = static_cast<int>(std::floor(std::log10(std::min(least, most))));
    return {low, std::max(low + 1, static_cast<int>(std::ceil(std::log10(most))))};
}

}  // namespace

std::string svg(const Race& race) {
    const std::pair<int, int> decades = decades_of(race);
    const auto x_of = [&](double seconds) {
        return plot_left + (std::log10(seconds) - decades.first) /
                               (decades.second - decades.first) * (plot_right - plot_left);
    };
    const int entrants = static_cast<int>(race.entrants.size());
    const int row_height = 10 + 5 * entrants;
    const int top = line_height * ((entrants + 2) / 3) + 20;
    const int bottom = top + row_height * static_cast<int>(race.lakes.size());
    std::string image = formatted(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {0} {1}' width='{0}' height='{1}' "
        "font-family='sans-serif' font-size='13'>\n"
        "<rect width='100%' height='100%' fill='white'/>\n",
        plot_width, bottom + 55);
    for (int i = 0; i < entrants; ++i) {
        const int x = plot_left + i % 3 * 220;
        const int y = 18 + i / 3 * line_height;
        image += marker(i, x, y) + label(x + 12, y, "start", tail_within(race.entrants[i], 26));
    }
    for (std::size_t lake = 0; lake < race.lakes.size(); lake += 2) {
        image += formatted("<rect y='{}' width='100%' height='{}' fill='#f2f2f2'/>\n",
                           top + lake * row_height, row_height);
    }
    for (int decade = decades.first; decade <= decades.second; ++decade) {
        const double seconds = std::pow(10, decade);
        image += formatted("<path d='M{:.1f},{}V{}' stroke='#bbb'/>\n", x_of(seconds), top, bottom);
        image +=
            label(x_of(seconds), bottom + 14, "middle",
                  decade < 0 ? formatted("{:g} ms", seconds * 1000) : formatted("{:g} s", seconds));
    }
    for (std::size_t lake = 0; lake < race.lakes.size(); ++lake) {
        const double middle = top + (static_cast<double>(lake) + 0.5) * row_height;
        image += label(plot_left - 12, middle, "end", tail_within(race.lakes[lake], 22));
        int failures = 0;
        for (int i = 0; i < entrants; ++i) {
            const Timing& timing = race.timings[lake][i];
            const double y = middle + (i - (entrants - 1) / 2.0) * 5;
            if (timing.verdict == Verdict::AC) {
                image += formatted("<path d='M{:.1f},{:.1f}H{:.1f}' stroke='{}'/>\n",
                                   x_of(timing.least), y, x_of(timing.most), colour_of(i));
                image += marker(i, x_of(timing.median), y);
            } else {
                const int x = plot_right + 14 + failures % 2 * 46;
                const double line = middle + (failures++ >> 1) * 11;
                image += marker(i, x, line) + label(x + 8, line, "start", name_of(timing.verdict));
            }
        }
    }
    const std::string caption =
        formatted("time of the whole process, log scale: median and range of {} runs", race.runs);
    return image + label((plot_left + plot_right) / 2.0, bottom + 38, "middle", caption) +
           "</svg>\n";
}

}  // namespace swanlake::report
