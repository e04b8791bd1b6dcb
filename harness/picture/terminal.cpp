#include <algorithm>
#include <set>

#include "harness/picture/picture.hpp"

namespace swanlake {
namespace {

using Rgb = std::array<std::uint8_t, 3>;

constexpr std::string_view plain_again = "\033[0m";

struct Spot {
    Paint paint = Paint::ice;
    Rgb rgb = {};
};

int divided_up(int count, int parts) { return (count + parts - 1) / parts; }

// One spot for each square of `step` cells a side. It takes the paint that matters most; water
// pales with the ice around it, but never so far that a thin corridor is lost.
Grid<Spot> scaled_down(const Grid<Paint>& paints, int step) {
    Grid<Spot> spots({divided_up(paints.size().rows, step), divided_up(paints.size().cols, step)});
    for_each_cell(spots.size(), [&](Cell at) {
        Spot& spot = spots[at];
        int cells = 0;
        int ice = 0;
        for_each_cell({step, step}, [&](Cell offset) {
            const Cell cell = Cell{at.row * step, at.col * step} + offset;
            if (!paints.size().contains(cell)) return;
            spot.paint = std::max(spot.paint, paints[cell]);
            ++cells;
            ice += paints[cell] == Paint::ice ? 1 : 0;
        });
        const int pale = spot.paint < Paint::route ? 60 * ice / cells : 0;
        for (int i = 0; i < 3; ++i) {
            spot.rgb[i] = static_cast<std::uint8_t>(
                (ink_of(spot.paint).rgb[i] * (100 - pale) + ink_of(Paint::ice).rgb[i] * pale) /
                100);
        }
    });
    return spots;
}

std::string channels(const Rgb& rgb) { return formatted("{};{};{}", rgb[0], rgb[1], rgb[2]); }

std::string colours(const Rgb& front, const Rgb& back) {
    return formatted("\033[38;2;{};48;2;{}m", channels(front), channels(back));
}

std::string swatch(Paint paint, bool colour) {
    const Ink& ink = ink_of(paint);
    if (!colour) return {ink.letter};
    const bool lettered = paint == Paint::swan || paint == Paint::barrier;
    return formatted("{}{} {}", colours({255, 255, 255}, ink.rgb), lettered ? ink.letter : ' ',
                     plain_again);
}

Strings in_swatches(const Grid<Spot>& spots, bool colour) {
    Strings lines(spots.size().rows);
    for_each_cell(spots.size(), [&](Cell at) { lines[at.row] += swatch(spots[at].paint, colour); });
    return lines;
}

// Two spots a character, one above the other.
Strings in_half_blocks(const Grid<Spot>& spots) {
    Strings lines(divided_up(spots.size().rows, 2));
    for_each_cell(spots.size(), [&](Cell at) {
        if (at.row % 2 != 0) return;
        const Cell below = at + Cell{1, 0};
        lines[at.row / 2] += spots.size().contains(below)
                                 ? colours(spots[at].rgb, spots[below].rgb) + "▀"
                                 : formatted("\033[38;2;{}m▀", channels(spots[at].rgb));
    });
    for (std::string& line : lines) line += plain_again;
    return lines;
}

std::string side_by_side(const std::vector<Strings>& panels, const std::vector<Day>& days,
                         int panel_width, int screen_width) {
    constexpr int widest_title = 8;
    const int pitch = std::max(panel_width, widest_title) + 2;
    const std::size_t across = std::max(1, (screen_width + 2) / pitch);
    std::string text;
    for (std::size_t first = 0; first < panels.size(); first += across) {
        const std::size_t last = std::min(first + across, panels.size()) - 1;
        for (std::size_t i = first; i < last; ++i)
            text += formatted("day {:<{}}", days[i], pitch - 4);
        text += formatted("day {}\n", days[last]);
        for (std::size_t line = 0; line < panels[0].size(); ++line) {
            for (std::size_t i = first; i < last; ++i)
                text += panels[i][line] + std::string(pitch - panel_width, ' ');
            text += panels[last][line] + '\n';
        }
    }
    return text;
}

}  // namespace

std::string draw_in_text(const Scene& scene, const std::vector<Day>& days, const Screen& screen) {
    const Size size = scene.size();
    const int height = std::max(8, screen.size.rows - 4);
    const bool roomy = size.rows <= height && 2 * size.cols <= screen.size.cols;
    const int step = std::max(divided_up(size.rows, height * (screen.colour ? 2 : 1)),
                              divided_up(size.cols, screen.size.cols));
    std::vector<Strings> panels;
    std::set<Paint> used;
    for (const Day day : days) {
        const Grid<Spot> spots = scaled_down(scene.on_day(day), step);
        for (const Spot& spot : spots.values()) used.insert(spot.paint);
        panels.push_back(screen.colour && !roomy ? in_half_blocks(spots)
                                                 : in_swatches(spots, screen.colour));
    }
    const int panel_width = divided_up(size.cols, step) * (screen.colour && roomy ? 2 : 1);
    std::string text = side_by_side(panels, days, panel_width, screen.size.cols);
    int legend_width = 0;
    for (const Paint paint : used) {
        const int width = static_cast<int>(ink_of(paint).meaning.size()) + (screen.colour ? 5 : 4);
        if (legend_width > 0) text += legend_width + width > screen.size.cols ? "\n" : "  ";
        legend_width = (text.back() == '\n' ? 0 : legend_width) + width;
        text += formatted("{} {}", swatch(paint, screen.colour), ink_of(paint).meaning);
    }
    return text + (step > 1 ? formatted("\neach spot is {0}x{0} cells\n", step) : "\n");
}

}  // namespace swanlake
