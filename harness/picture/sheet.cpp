#include <gd.h>
#include <gdfontg.h>

#include <algorithm>
#include <memory>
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

constexpr int line_height = first_panel.row - sheet_margin;
constexpr int letter_width = 9;  // of libgd's largest font

// Its palette is `inks`, so a pixel is a Paint.
using Image = std::unique_ptr<gdImage, void (*)(gdImagePtr)>;

Image blank_image(Size size) {
    Image image(gdImageCreate(size.cols, size.rows), gdImageDestroy);
    if (!image) throw std::bad_alloc();
    for (const Ink& ink : inks)
        gdImageColorAllocate(image.get(), ink.rgb[0], ink.rgb[1], ink.rgb[2]);
    return image;
}

// With a black frame, since the sheet has the colour of ice.
void paste(gdImage& sheet, Cell corner, const Grid<Paint>& panel) {
    for_each_cell({panel.size().rows + 2, panel.size().cols + 2}, [&](Cell framed) {
        const Cell at = framed + Cell{-1, -1};
        sheet.pixels[corner.row + at.row][corner.col + at.col] =
            static_cast<std::uint8_t>(panel.size().contains(at) ? panel[at] : Paint::swan);
    });
}

void write_label(gdImage& sheet, Cell corner, std::string text) {
    gdImageString(&sheet, gdFontGetGiant(), corner.col, corner.row,
                  reinterpret_cast<unsigned char*>(text.data()), static_cast<int>(Paint::swan));
}

// Calls encode(&size), which is one of libgd's functions that allocate their result.
std::string encoded(const auto& encode) {
    int size = 0;
    const std::unique_ptr<void, void (*)(void*)> bytes(encode(&size), gdFree);
    if (!bytes) throw Error("cannot encode the picture");
    return {static_cast<const char*>(bytes.get()), static_cast<std::size_t>(size)};
}

// Where each entry of the legend starts, in lines of some width.
std::vector<Cell> legend_places(int width) {
    std::vector<Cell> places;
    Cell next;
    for (const Ink& ink : inks) {
        const int length = (static_cast<int>(ink.meaning.size()) + 2) * letter_width;
        if (next.col + length > width) next = {next.row + line_height, 0};
        places.push_back(next);
        next.col += length + 2 * letter_width;
    }
    return places;
}

Image sheet_of(const Scene& scene, const std::vector<Day>& days, std::string_view hero = "swan") {
    constexpr int widest_label = 10 * letter_width;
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

    Image sheet = blank_image({legend.row + places.back().row + line_height + sheet_margin / 2,
                               width + 2 * sheet_margin});
    for (int i = 0; i <= more; ++i) {
        const Cell corner = first_panel + Cell{i * pitch.row, i * pitch.col};
        write_label(*sheet, corner + Cell{-line_height, 0}, "day " + std::to_string(days[i]));
        paste(*sheet, corner, panels[i]);
    }
    for (std::size_t i = 0; i < inks.size(); ++i) {
        paste(*sheet, legend + places[i], Grid({14, 14}, static_cast<Paint>(i)));
        write_label(*sheet, legend + places[i] + Cell{0, 2 * letter_width},
                    replace_all(inks[i].meaning, "swan", hero));
    }
    return sheet;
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

std::string draw_png(const Scene& scene, const std::vector<Day>& days, std::string_view hero) {
    const Image sheet = sheet_of(scene, days, hero);
    return encoded([&](int* size) { return gdImagePngPtr(sheet.get(), size); });
}

std::string draw_gif(const Scene& scene, const std::vector<Day>& days) {
    const int count = static_cast<int>(days.size());
    std::string bytes;
    Image previous(nullptr, gdImageDestroy);
    for (int i = 0; i < count; ++i) {
        Image frame = sheet_of(scene, {days[i]});
        if (i == 0)
            bytes =
                encoded([&](int* size) { return gdImageGifAnimBeginPtr(frame.get(), size, 1, 0); });
        // With a transparent colour, a frame holds only what has melted since the one before.
        gdImageColorTransparent(frame.get(), gdImageColorAllocate(frame.get(), 255, 0, 255));
        const int centiseconds = i + 2 >= count ? 180 : std::min(90, 600 / count);
        bytes += encoded([&](int* size) {
            return gdImageGifAnimAddPtr(frame.get(), size, 1, 0, 0, centiseconds, gdDisposalNone,
                                        previous.get());
        });
        previous = std::move(frame);
    }
    return bytes + encoded(gdImageGifAnimEndPtr);
}

}  // namespace swanlake
