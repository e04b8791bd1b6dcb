#include "harness/picture/sheet.hpp"

#include <algorithm>

#include "harness/picture/lettering.hpp"
#include "harness/picture/raster.hpp"

namespace swanlake {
namespace {

constexpr int line_height = first_panel.row - sheet_margin;

// With a black frame, since the sheet has the colour of ice.
void paste(Grid<Paint>& sheet, Cell corner, const Grid<Paint>& panel) {
    for_each_cell({panel.size().rows + 2, panel.size().cols + 2}, [&](Cell framed) {
        const Cell at = framed + Cell{-1, -1};
        sheet[corner + at] = panel.size().contains(at) ? panel[at] : Paint::swan;
    });
}

// Where each entry of the legend starts, in lines of some width.
std::vector<Cell> legend_places(int width) {
    std::vector<Cell> places;
    Cell next;
    for (const Ink& ink : inks) {
        const int length = (static_cast<int>(ink.meaning.size()) + 2) * letter_size.cols;
        if (next.col + length > width) next = {next.row + line_height, 0};
        places.push_back(next);
        next.col += length + 2 * letter_size.cols;
    }
    return places;
}

}  // namespace

Grid<Paint> sheet_of(const Scene& scene, const std::vector<Day>& days) {
    constexpr int widest_label = 10 * letter_size.cols;
    constexpr int least_width = 600;
    std::vector<Grid<Paint>> panels;
    panels.reserve(days.size());
    for (const Day day : days) panels.push_back(rasterise(scene, day));
    const Size panel = panels[0].size();
    const Cell pitch = panel.cols > 2 * panel.rows
                           ? Cell{panel.rows + sheet_margin + line_height, 0}
                           : Cell{0, std::max(panel.cols, widest_label) + sheet_margin};
    const int more = static_cast<int>(days.size()) - 1;
    const int width = std::max(std::max(panel.cols, widest_label) + more * pitch.col, least_width);
    const Cell legend = first_panel + Cell{panel.rows + more * pitch.row + sheet_margin, 0};
    const std::vector<Cell> places = legend_places(width);

    Grid<Paint> sheet(
        {legend.row + places.back().row + line_height + sheet_margin / 2, width + 2 * sheet_margin},
        Paint::ice);
    for (int i = 0; i <= more; ++i) {
        const Cell corner = first_panel + Cell{i * pitch.row, i * pitch.col};
        write_letters(sheet, corner + Cell{-line_height, 0}, "day " + std::to_string(days[i]));
        paste(sheet, corner, panels[i]);
    }
    for (std::size_t i = 0; i < inks.size(); ++i) {
        paste(sheet, legend + places[i], Grid({14, 14}, static_cast<Paint>(i)));
        write_letters(sheet, legend + places[i] + Cell{0, 2 * letter_size.cols}, inks[i].meaning);
    }
    return sheet;
}

}  // namespace swanlake
