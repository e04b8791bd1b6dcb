#include <gif_lib.h>
#include <png.h>

#include <set>

#include "harness/picture/raster.hpp"
#include "harness/picture/sheet.hpp"
#include "harness/picture/terminal.hpp"
#include "solvers/entrant.hpp"
#include "tests/shell.hpp"

namespace swanlake::test {
namespace {

using Pictures = Shell;

TEST_F(Pictures, MarkEachSwansWaterTheLastIceAndARoute) {
    const Scene scene(lake_of("L.XXXXL/XXXXXXX/XXXXXXX/XXXXXX."));
    EXPECT_EQ(draw_in_text(scene, scene.telling_days(6), {}),
              "day 0     day 1     day 2\n"
              "LaXXXXL   Laa##bL   L*****L\n"
              "XXXXXXX   aaXXXXb   aaaXXbb\n"
              "XXXXXXX   XXXXXXb   aaXXXbb\n"
              "XXXXXX.   XXXXXbb   XXXXbbb\n"
              "X ice  . water  a first swan's water  b second swan's water  * route\n"
              "# last ice in the way  L swan\n");
}

TEST_F(Pictures, AThinCorridorSurvivesScaling) {
    Surface surface({400, 400});
    for (int row = 0; row < 400; ++row) surface.set({row, 201}, true);
    const Scene scene(Lake(surface, {0, 0}, {399, 399}));
    EXPECT_EQ(std::ranges::count(draw_in_text(scene, {0}, {{24, 80}, false}), '.'),
              20 + 1);  // and the legend
    EXPECT_THAT(draw_in_text(scene, {0}, {{24, 80}, true}),
                HasSubstr("\033[38;2;194;223;244;48;2;194;223;244m▀"));
    EXPECT_EQ((rasterise(scene, 0)[{100, 201}]), Paint::water);
}

TEST_F(Pictures, ThePngDecodesToAnEnlargedLake) {
    const std::string bytes = draw_png(Scene(lake_of("L.XL")), {0});
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    ASSERT_TRUE(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()));
    image.format = PNG_FORMAT_RGB;
    std::vector<std::array<std::uint8_t, 3>> pixels(std::size_t{image.width} * image.height);
    ASSERT_TRUE(png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr));
    const auto at = [&](int col) {
        return pixels[first_panel.row * image.width + first_panel.col + col];
    };
    EXPECT_EQ(at(90), ink_of(Paint::first_swans_water).rgb);
    EXPECT_EQ(at(150), ink_of(Paint::barrier).rgb);
}

TEST_F(Pictures, ASheetHasEachDaysLabelAndALegendOfAllInks) {
    const Scene scene(lake_of("LXXXL"));
    const auto rows = [&](Day day, int first, int end) {
        const Grid<Paint> sheet = sheet_of(scene, {day});
        return std::vector(sheet.values().begin() + first * sheet.size().cols,
                           sheet.values().begin() + end * sheet.size().cols);
    };
    EXPECT_NE(rows(7, 0, first_panel.row - 1), rows(8, 0, first_panel.row - 1));
    const std::vector<Paint> legend =
        rows(0, first_panel.row + 62, sheet_of(scene, {0}).size().rows);
    EXPECT_EQ(std::set(legend.begin(), legend.end()).size(), inks.size());
}

TEST_F(Pictures, TheRouteHasADarkEdgeOnEitherSwansWater) {
    const Grid<Paint> pixels =
        rasterise(Scene(lake_of("L........X.........L/.........X..........")), 1);
    for (const int col : {100, 500}) {
        EXPECT_EQ((pixels[{29, col}]), Paint::route);
        EXPECT_EQ((pixels[{30, col}]), Paint::swan);
    }
}

TEST_F(Pictures, TheGifHasAFrameADayUpToALimit) {
    for (const auto& [cols, frames] : {std::pair{9, 5}, {1500, 80}}) {
        output("swanlake gen solid --rows 1 --cols " + std::to_string(cols) +
               " | swanlake show -o m.gif --force");
        GifFileType* gif = DGifOpenFileName(path("m.gif").c_str(), nullptr);
        ASSERT_NE(gif, nullptr);
        EXPECT_EQ(DGifSlurp(gif), GIF_OK);
        EXPECT_EQ(gif->ImageCount, frames);
        DGifCloseFile(gif, nullptr);
    }
}

}  // namespace
}  // namespace swanlake::test
