#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/console.hpp"
#include "lake/grid.hpp"

namespace swanlake {

// Where cells must share a spot in a picture, the later paint matters more.
enum class Paint : std::uint8_t {
    ice,
    water,
    first_swans_water,
    second_swans_water,
    route,
    barrier,
    swan
};

struct Ink {
    std::array<std::uint8_t, 3> rgb;
    char letter;
    std::string_view meaning;
};

// By Paint. The hues follow Okabe and Ito, and differ in lightness too, for colour-blind readers.
inline constexpr std::array<Ink, 7> inks{{
    {{240, 244, 248}, 'X', "ice"},
    {{140, 200, 240}, '.', "water"},
    {{0, 114, 178}, 'a', "first swan's water"},
    {{213, 94, 0}, 'b', "second swan's water"},
    {{255, 240, 80}, '*', "route"},
    {{110, 10, 100}, '#', "last ice in the way"},
    {{0, 0, 0}, 'L', "swan"},
}};

[[nodiscard]] inline const Ink& ink_of(Paint paint) {
    return inks.at(static_cast<std::size_t>(paint));
}

// What there is to see on any day of a lake's melt.
class Scene {
public:
    explicit Scene(const Lake& lake);

    [[nodiscard]] Size size() const { return melts_.size(); }
    [[nodiscard]] Day meeting_day() const { return reached_[0][swans_[1]]; }
    [[nodiscard]] Grid<Paint> on_day(Day day) const;

    // The first day, the eve of the meeting and the meeting, with others spread evenly between
    // the first two: `most` days at most, which is 3 or more.
    [[nodiscard]] std::vector<Day> telling_days(int most) const;

private:
    [[nodiscard]] Grid<std::int8_t> nearer_swan() const;
    [[nodiscard]] std::vector<Cell> plainest_route() const;
    void paint_barrier(Grid<Paint>& paints) const;

    std::array<Cell, 2> swans_;
    Grid<Day> melts_;
    std::array<Grid<Day>, 2> reached_;
    Grid<std::int8_t> side_;
    std::vector<Cell> route_;
};

// One day in pixels. A cell is never less than a pixel, a small lake is enlarged, and where cells
// are small the swans, the barrier, the route and lone ponds are drawn larger than life.
[[nodiscard]] Grid<Paint> rasterise(const Scene& scene, Day day);

inline constexpr int sheet_margin = 12;

// Where the first panel starts on a sheet.
inline constexpr Cell first_panel{sheet_margin + 24, sheet_margin};

// The bytes of a PNG: a panel for each day, with its label above it, and below them the legend.
[[nodiscard]] std::string draw_png(const Scene& scene, const std::vector<Day>& days,
                                   std::string_view hero = "swan");

// The bytes of a looping GIF with a sheet for each day, which lingers on the last two.
[[nodiscard]] std::string draw_gif(const Scene& scene, const std::vector<Day>& days);

// The days side by side as far as they fit, scaled to the screen, with a legend.
[[nodiscard]] std::string draw_in_text(const Scene& scene, const std::vector<Day>& days,
                                       const Screen& screen);

}  // namespace swanlake
