#include <algorithm>
#include <tuple>

#include "harness/picture/picture.hpp"

namespace swanlake {
namespace {

constexpr int wanted_side = 600;
constexpr int largest_cell = 60;
constexpr int least_ruled_cell = 40;  // lines between the cells let a reader count them
constexpr int thinnest_side = 24;

// Whether a mark is so rare that it can be enlarged without hiding the lake.
bool is_rare(const Grid<Paint>& cells, Paint paint) {
    return std::ranges::count(cells.values(), paint) <=
           4L * (cells.size().rows + cells.size().cols);
}

void stamp_discs(const Grid<Paint>& cells, Size scale, Paint where, Paint with, int radius,
                 Grid<Paint>& pixels) {
    for_each_cell(cells.size(), [&](Cell cell) {
        if (cells[cell] != where) return;
        const Cell centre{cell.row * scale.rows + scale.rows / 2,
                          cell.col * scale.cols + scale.cols / 2};
        for_each_cell({2 * radius + 1, 2 * radius + 1}, [&](Cell corner_offset) {
            const Cell offset = corner_offset + Cell{-radius, -radius};
            const bool inside =
                offset.row * offset.row + offset.col * offset.col <= radius * radius;
            if (inside && pixels.size().contains(centre + offset)) pixels[centre + offset] = with;
        });
    });
}

// In black, so that it shows on either swan's water and on ice.
void outline_the_route(Grid<Paint>& pixels) {
    const Grid<Paint> before = pixels;
    for_each_cell(pixels.size(), [&](Cell pixel) {
        const auto is_route = [&](Cell step) {
            return before.size().contains(pixel + step) && before[pixel + step] == Paint::route;
        };
        if (!is_route({}) && std::ranges::any_of(edge_steps, is_route)) pixels[pixel] = Paint::swan;
    });
}

}  // namespace

Grid<Paint> rasterise(const Scene& scene, Day day) {
    const Grid<Paint> cells = scene.on_day(day);
    const Size size = cells.size();
    const int longer = std::max(size.rows, size.cols);
    const int zoom = std::clamp(wanted_side / longer, 1, largest_cell);
    const Size scale{std::max(zoom, thinnest_side / size.rows),
                     std::max(zoom, thinnest_side / size.cols)};
    Grid<Paint> pixels({size.rows * scale.rows, size.cols * scale.cols});
    for_each_cell(pixels.size(), [&](Cell pixel) {
        const bool is_ruled = zoom >= least_ruled_cell &&
                              ((pixel.row + 1) % zoom == 0 || (pixel.col + 1) % zoom == 0);
        pixels[pixel] =
            is_ruled ? Paint::swan : cells[{pixel.row / scale.rows, pixel.col / scale.cols}];
    });
    const int unit = std::max(1, longer * zoom / wanted_side);
    if (zoom >= 6 && zoom < least_ruled_cell) outline_the_route(pixels);
    for (const auto& [paint, with, radius] : {std::tuple{Paint::water, Paint::water, 1},
                                              {Paint::route, Paint::swan, 3},
                                              {Paint::route, Paint::route, 2},
                                              {Paint::barrier, Paint::barrier, 3}}) {
        if (zoom < (paint == Paint::route ? 6 : 3) && is_rare(cells, paint))
            stamp_discs(cells, scale, paint, with, radius * unit, pixels);
    }
    if (zoom < 12) {
        stamp_discs(cells, scale, Paint::swan, Paint::ice, 10 * unit, pixels);
        stamp_discs(cells, scale, Paint::swan, Paint::swan, 8 * unit, pixels);
    }
    return pixels;
}

}  // namespace swanlake
