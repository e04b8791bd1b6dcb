#include "harness/picture/picture.hpp"

#include <gd.h>

#include <set>

#include "gen/sample.hpp"
#include "solvers/solver.hpp"
#include "solvers/wrong/fault.hpp"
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

Grid<Paint> decoded(std::string png) {
    gdImagePtr image = gdImageCreateFromPngPtr(static_cast<int>(png.size()), png.data());
    Grid<Paint> paints({image->sy, image->sx});
    for_each_cell(paints.size(), [&](Cell pixel) {
        const int colour = gdImageGetTrueColorPixel(image, pixel.col, pixel.row);
        const auto is_it = [&](const Ink& ink) {
            return gdTrueColor(ink.rgb[0], ink.rgb[1], ink.rgb[2]) == colour;
        };
        paints[pixel] = static_cast<Paint>(std::ranges::find_if(inks, is_it) - inks.begin());
    });
    gdImageDestroy(image);
    return paints;
}

TEST_F(Pictures, ThePngDecodesToAnEnlargedLake) {
    const Grid<Paint> sheet = decoded(draw_png(Scene(lake_of("L.XL")), {0}));
    EXPECT_EQ((sheet[first_panel + Cell{0, 90}]), Paint::first_swans_water);
    EXPECT_EQ((sheet[first_panel + Cell{0, 150}]), Paint::barrier);
}

TEST_F(Pictures, ASheetHasEachDaysLabelAndALegendOfAllInks) {
    const Scene scene(lake_of("LXXXL"));
    const auto rows = [&](Day day, int first, int end) {
        const Grid<Paint> sheet = decoded(draw_png(scene, {day}));
        const auto [height, width] = sheet.size();
        return std::vector(sheet.values().begin() + first * width,
                           sheet.values().begin() + std::min(end, height) * width);
    };
    EXPECT_NE(rows(7, 0, first_panel.row - 1), rows(8, 0, first_panel.row - 1));
    const std::vector<Paint> legend = rows(0, first_panel.row + 62, 1000);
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
        // Each frame starts with a control block, whose flags say that it is drawn over the last.
        const std::string gif = read("m.gif");
        EXPECT_EQ(gif.size() - replace_all(gif, "\x21\xF9\x04\x05", "").size(), 4U * frames);
        EXPECT_THAT(gif, testing::AllOf(testing::StartsWith("GIF89a"), HasSubstr("NETSCAPE2.0"),
                                        testing::EndsWith(";")));
    }
}

TEST(Scenes, ShowTheSolversDayWithIceInTheWayOnItsEve) {
    Rng rng(1);
    for (int round = 0; round < 200; ++round) {
        const Lake lake = sample_lake({rng.between(1, 8), rng.between(2, 70)}, rng);
        const Scene scene(lake);
        ASSERT_EQ(scene.meeting_day(), answer_of(lake)) << lake;
        if (scene.meeting_day() == 0) continue;
        ASSERT_THAT(scene.on_day(scene.meeting_day() - 1).values(),
                    testing::Contains(Paint::barrier))
            << lake;
    }
}

}  // namespace
}  // namespace swanlake::test
