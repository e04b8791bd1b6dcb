#include <png.h>

#include "harness/picture/sheet.hpp"

namespace swanlake {

std::string draw_png(const Scene& scene, const std::vector<Day>& days) {
    const Grid<Paint> pixels = sheet_of(scene, days);
    std::vector<std::uint8_t> palette;
    for (const Ink& ink : inks) palette.insert(palette.end(), ink.rgb.begin(), ink.rgb.end());

    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = pixels.size().cols;
    image.height = pixels.size().rows;
    image.format = PNG_FORMAT_RGB_COLORMAP;
    image.colormap_entries = inks.size();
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
