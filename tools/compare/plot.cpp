#include <cmath>
#include <map>
#include <ranges>

#include "tools/compare/compare.hpp"

namespace swanlake {
namespace {

constexpr int plot_width = 860;
constexpr int plot_left = 170;
constexpr int plot_right = 760;
constexpr int line_height = 20;

// Okabe and Ito's colours; the shapes differ too.
constexpr std::array program_colours{"#D55E00", "#0072B2", "#009E73", "#CC79A7",
                                     "#000000", "#E69F00", "#56B4E9"};
constexpr std::array program_shapes{"m-4,-4h8v8h-8z", "m0,-5.5l5.5,5.5l-5.5,5.5l-5.5,-5.5z",
                                    "m0,-5l5.5,9.5h-11z", "m0,5l5.5,-9.5h-11z",
                                    "m-4.5,0a4.5,4.5 0 1 0 9,0a4.5,4.5 0 1 0 -9,0"};

const char* colour_of(std::size_t program) {
    return program_colours[program % program_colours.size()];
}

std::string marker(std::size_t program, double x, double y) {
    return formatted("<path d='M{:.1f},{:.1f}{}' fill='{}'/>\n", x, y,
                     program_shapes[program % program_shapes.size()], colour_of(program));
}

std::string label(double x, double y, std::string_view anchor, std::string_view text) {
    return formatted("<text x='{:.1f}' y='{:.1f}' text-anchor='{}'>{}</text>\n", x, y + 4, anchor,
                     xml_text(one_line(text)));
}

std::string opening(int height) {
    return formatted(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {0} {1}' width='{0}' height='{1}' "
        "font-family='sans-serif' font-size='13'>\n"
        "<rect width='100%' height='100%' fill='white'/>\n",
        plot_width, height);
}

// A log scale between two pixels.
struct LogAxis {
    double low;  // as powers of ten
    double high;
    double from;
    double to;

    [[nodiscard]] double operator()(double value) const {
        return from + (std::log10(value) - low) / (high - low) * (to - from);
    }
    [[nodiscard]] std::vector<double> ticks() const {
        std::vector<double> all;
        for (auto decade = static_cast<int>(std::ceil(low)); decade <= high; ++decade)
            all.push_back(std::pow(10, decade));
        return all;
    }
};

// The least and the most of all runs, by some measure, and of `also`.
std::pair<double, double> time_range(const Race& race, auto measure, double also) {
    double least = 1;
    double most = also;
    for (const Timing& timing : std::views::join(race.timings)) {
        for (const Sample& sample : timing.samples) {
            least = std::min(least, std::invoke(measure, sample));
            most = std::max(most, std::invoke(measure, sample));
        }
    }
    return {std::min(least, most), most};
}

std::string tick_text(double seconds) {
    return seconds < 1 ? formatted("{:g} ms", seconds * 1000) : formatted("{:g} s", seconds);
}

std::string time_caption(const Race& race) {
    return formatted(
        "time of the whole process{}, log scale: {}", race.scale ? " less waits for a core" : "",
        race.runs == 1 ? "one run" : formatted("median and range of {} runs", race.runs));
}

// A program's line. Where it failed, its verdict stands on the time limit.
std::string growth_line(const Race& race, std::size_t program, const LogAxis& x_of,
                        const LogAxis& y_of, std::vector<int>& failures_by_lake) {
    std::string line;
    std::string marks;
    for (std::size_t lake = 0; lake < race.lakes.size(); ++lake) {
        const Timing& timing = race.timings[lake][program];
        if (timing.dropped_out) continue;
        const double x = x_of(race.lakes[lake].size.cells());
        if (timing.verdict != Verdict::AC) {
            const double y =
                y_of(race.summaries[program].time_limit) + 14 * failures_by_lake[lake]++;
            marks += marker(program, x, y) + label(x + 8, y + 8, "start", name_of(timing.verdict));
            continue;
        }
        const auto [quickest, slowest] = std::ranges::minmax(timing.samples, {}, &Sample::own_time);
        const double y = y_of(median_of(timing.samples, &Sample::own_time));
        line += formatted("{:.1f},{:.1f} ", x, y);
        marks += formatted("<path d='M{:.1f},{:.1f}V{:.1f}' stroke='{}'/>\n", x,
                           y_of(quickest.own_time()), y_of(slowest.own_time()), colour_of(program));
        marks += marker(program, x, y);
    }
    return formatted("<polyline points='{}' fill='none' stroke='{}' stroke-width='1.5'/>\n", line,
                     colour_of(program)) +
           marks;
}

std::string growth_plot(const Race& race) {
    constexpr double left = 70;
    constexpr double right = 590;
    constexpr double top = 40;
    constexpr double bottom = 440;
    std::map<double, Strings> limits;  // languages have their allowances
    for (std::size_t i = 0; i < race.programs.size(); ++i)
        limits[race.summaries[i].time_limit].push_back(race.programs[i]);
    const auto [least, most] = time_range(race, &Sample::own_time, limits.rbegin()->first);
    const LogAxis y_of{std::log10(std::min(least, limits.begin()->first)) - 0.3,
                       std::log10(most) + 0.3, bottom, top};
    const LogAxis x_of{std::log10(race.lakes.front().size.cells()) - 0.2,
                       std::log10(race.lakes.back().size.cells()) + 0.3, left, right};
    const auto legend_y = [](std::size_t program) {
        return top + 24 + line_height * static_cast<double>(program);
    };
    std::string image =
        opening(static_cast<int>(std::max(bottom + 55, legend_y(race.programs.size()))));
    image += label(left, 20, "start", time_caption(race));
    for (const double seconds : y_of.ticks()) {
        image += formatted("<path d='M{},{:.1f}H{}' stroke='#ddd'/>\n", left, y_of(seconds), right);
        image += label(left - 8, y_of(seconds), "end", tick_text(seconds));
    }
    for (const double cells : x_of.ticks()) {
        image += formatted("<path d='M{:.1f},{}V{}' stroke='#ddd'/>\n", x_of(cells), top, bottom);
        image += label(x_of(cells), bottom + 14, "middle", formatted("{:.0f}", cells));
    }
    image +=
        formatted("<path d='M{},{}V{}H{}' fill='none' stroke='#888'/>\n", left, top, bottom, right);
    image += label(
        (left + right) / 2, bottom + 38, "middle",
        formatted("cells, log scale: {} to {}", race.lakes.front().name, race.lakes.back().name));
    for (const auto& [limit, programs] : limits) {
        image += formatted("<path d='M{},{:.1f}H{}' stroke='#c00' stroke-dasharray='6 4'/>\n", left,
                           y_of(limit), right);
        const std::string whose = limit == limits.begin()->first
                                      ? ""
                                      : ", for " + tail_within(joined(programs, ", "), 40);
        image +=
            label(left + 6, y_of(limit) - 10, "start", "time limit, " + tick_text(limit) + whose);
    }
    image += label(plot_width - 12, top, "end", "exponent");
    std::vector<int> failures_by_lake(race.lakes.size());
    for (std::size_t i = 0; i < race.programs.size(); ++i) {
        const std::optional<double>& exponent = race.summaries[i].growth.exponent;
        image += growth_line(race, i, x_of, y_of, failures_by_lake);
        image += marker(i, right + 24, legend_y(i));
        image += label(right + 36, legend_y(i), "start", tail_within(race.programs[i], 24));
        image += label(plot_width - 12, legend_y(i), "end",
                       exponent ? formatted("{:.2f}", *exponent) : "-");
    }
    return image + "</svg>\n";
}

std::string lakes_plot(const Race& race) {
    const auto [least, most] = time_range(race, &Sample::wall, 0.001);
    const double low = std::floor(std::log10(least));
    const LogAxis x_of{low, std::max(low + 1, std::ceil(std::log10(most))), plot_left, plot_right};
    const int programs = static_cast<int>(race.programs.size());
    const int row_height = 10 + 5 * programs;
    const int top = line_height * ((programs + 2) / 3) + 20;
    const int bottom = top + row_height * static_cast<int>(race.lakes.size());
    std::string image = opening(bottom + 55);
    for (int i = 0; i < programs; ++i) {
        const int x = plot_left + i % 3 * 220;
        const int y = 18 + i / 3 * line_height;
        image += marker(i, x, y) + label(x + 12, y, "start", tail_within(race.programs[i], 26));
    }
    for (std::size_t lake = 0; lake < race.lakes.size(); lake += 2) {
        image += formatted("<rect y='{}' width='100%' height='{}' fill='#f2f2f2'/>\n",
                           top + lake * row_height, row_height);
    }
    for (const double seconds : x_of.ticks()) {
        image += formatted("<path d='M{:.1f},{}V{}' stroke='#bbb'/>\n", x_of(seconds), top, bottom);
        image += label(x_of(seconds), bottom + 14, "middle", tick_text(seconds));
    }
    for (std::size_t lake = 0; lake < race.lakes.size(); ++lake) {
        const double middle = top + (static_cast<double>(lake) + 0.5) * row_height;
        image += label(plot_left - 12, middle, "end", tail_within(race.lakes[lake].name, 22));
        int failures = 0;
        for (int i = 0; i < programs; ++i) {
            const Timing& timing = race.timings[lake][i];
            const double y = middle + (i - (programs - 1) / 2.0) * 5;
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
    return image +
           label((plot_left + plot_right) / 2.0, bottom + 38, "middle", time_caption(race)) +
           "</svg>\n";
}

}  // namespace

std::string plot_of(const Race& race) { return race.scale ? growth_plot(race) : lakes_plot(race); }

}  // namespace swanlake
