#include <gif_lib.h>

#include <memory>
#include <optional>

#include "harness/picture/sheet.hpp"

namespace swanlake {
namespace {

constexpr int gif_colours = 8;
constexpr int unchanged = gif_colours - 1;  // transparent, so that a frame holds only what melted
static_assert(inks.size() < gif_colours);

struct CloseGif {
    void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
};

void require_gif(bool done) {
    if (!done) throw Error("cannot encode the GIF");
}

void start_gif(GifFileType* gif, Size size) {
    std::array<GifColorType, gif_colours> colours{};
    for (std::size_t i = 0; i < inks.size(); ++i)
        colours[i] = {inks[i].rgb[0], inks[i].rgb[1], inks[i].rgb[2]};
    const ColorMapObject palette{gif_colours, 3, false, colours.data()};
    constexpr std::array<GifByteType, 3> loop_forever{1, 0, 0};
    EGifSetGifVersion(gif, true);
    require_gif(EGifPutScreenDesc(gif, size.cols, size.rows, 8, 0, &palette) == GIF_OK &&
                EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
                EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0") == GIF_OK &&
                EGifPutExtensionBlock(gif, 3, loop_forever.data()) == GIF_OK &&
                EGifPutExtensionTrailer(gif) == GIF_OK);
}

void add_frame(GifFileType* gif, const Grid<Paint>& frame,
               const std::optional<Grid<Paint>>& previous, int centiseconds) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, centiseconds, unchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    const auto [rows, cols] = frame.size();
    require_gif(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, 4, extension.data()) == GIF_OK &&
                EGifPutImageDesc(gif, 0, 0, cols, rows, false, nullptr) == GIF_OK);
    std::vector<GifPixelType> line(cols);
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            const Paint paint = frame[{row, col}];
            line[col] = previous && (*previous)[{row, col}] == paint
                            ? unchanged
                            : static_cast<GifPixelType>(paint);
        }
        require_gif(EGifPutLine(gif, line.data(), cols) == GIF_OK);
    }
}

}  // namespace

std::string draw_gif(const Scene& scene, const std::vector<Day>& days) {
    std::string bytes;
    const auto append = [](GifFileType* gif, const GifByteType* data, int count) {
        static_cast<std::string*>(gif->UserData)->append(data, data + count);
        return count;
    };
    std::unique_ptr<GifFileType, CloseGif> gif(EGifOpen(&bytes, append, nullptr));
    require_gif(gif != nullptr);
    const int count = static_cast<int>(days.size());
    std::optional<Grid<Paint>> previous;
    for (int i = 0; i < count; ++i) {
        Grid<Paint> frame = sheet_of(scene, {days[i]});
        if (i == 0) start_gif(gif.get(), frame.size());
        add_frame(gif.get(), frame, previous, i + 2 >= count ? 180 : std::min(90, 600 / count));
        previous = std::move(frame);
    }
    gif.reset();  // writes the end
    return bytes;
}

}  // namespace swanlake
