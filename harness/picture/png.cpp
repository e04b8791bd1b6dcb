#include <png.h>

#include "harness/picture/raster.hpp"

namespace swanlake {

std::string draw_png(const Scene& scene, const std::vector<Day>& days) {
    constexpr int gap = 12;
    constexpr auto gap_colour = static_cast<std::uint8_t>(inks.size());
    std::vector<Grid<Paint>> panels;
    panels.reserve(days.size());
    for (const Day day : days) panels.push_back(rasterise(scene, day));
    const Size panel = panels[0].size();
    const Cell pitch =
        panel.cols > 2 * panel.rows ? Cell{panel.rows + gap, 0} : Cell{0, panel.cols + gap};
    const int more = static_cast<int>(panels.size()) - 1;
    Grid<std::uint8_t> pixels({panel.rows + more * pitch.row, panel.cols + more * pitch.col},
                              gap_colour);
    for (int i = 0; i <= more; ++i) {
        for_each_cell(panel, [&](Cell at) {
            pixels[at + Cell{i * pitch.row, i * pitch.col}] =
                static_cast<std::uint8_t>(panels[i][at]);
        });
    }
    std::vector<std::uint8_t> palette;
    for (const Ink& ink : inks) palette.insert(palette.end(), ink.rgb.begin(), ink.rgb.end());
    palette.insert(palette.end(), 3, 128);

    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = pixels.size().cols;
    image.height = pixels.size().rows;
    image.format = PNG_FORMAT_RGB_COLORMAP;
    image.colormap_entries = gap_colour + 1;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels.values().data(), 0,
                                  palette.data()) == 0) {
        throw Error(std::string("cannot encode the PNG: ") + image.message);
    }
    bytes.resize(size);
    return bytes;
}

}  // namespace swanlake
