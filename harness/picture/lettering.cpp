#include "harness/picture/lettering.hpp"

namespace swanlake {
namespace {

constexpr int dot = 2;  // pixels

struct Glyphs {
    std::string_view letters;
    std::array<std::string_view, letter_size.rows / dot> rows;
};

// clang-format off
constexpr std::array<Glyphs, 3> font{{
    {"0123456789'", {
        " ###    #    ###  ####     #  #####  ###  #####  ###   ###    #   ",
        "#   #  ##   #   #     #   ##  #     #         # #   # #   #   #   ",
        "#   #   #       #     #  # #  ####  #        #  #   # #   #  #    ",
        "#   #   #      #   ###  #  #      # ####    #    ###   ####       ",
        "#   #   #     #       # #####     # #   #   #   #   #     #       ",
        "#   #   #    #        #    #  #   # #   #   #   #   #     #       ",
        " ###   ###  ##### ####     #   ###   ###    #    ###   ###        "}},
    {"abcdefghijklm", {
        "      #               #         ##        #       #      #  #      ##         ",
        "      #               #        #          #                 #       #         ",
        " ###  ####   ####  ####  ###  ####   #### ####   ##     ##  #  #    #   ## #  ",
        "    # #   # #     #   # #   #  #    #   # #   #   #      #  # #     #   # # # ",
        " #### #   # #     #   # #####  #    #   # #   #   #      #  ##      #   # # # ",
        "#   # #   # #     #   # #      #    #   # #   #   #      #  # #     #   # # # ",
        " #### ####   ####  ####  ####  #     #### #   #  ###     #  #  #   ###  # # # ",
        "                                        #                #                    ",
        "                                     ###               ##                     "}},
    {"nopqrstuvwxyz", {
        "                                                                              ",
        "                                     #                                        ",
        "####   ###  ####   #### # ##   #### ####  #   # #   # #   # #   # #   # ##### ",
        "#   # #   # #   # #   # ##  # #      #    #   # #   # #   #  # #  #   #    #  ",
        "#   # #   # #   # #   # #      ###   #    #   # #   # # # #   #   #   #   #   ",
        "#   # #   # #   # #   # #         #  #    #   #  # #  # # #  # #  #   #  #    ",
        "#   #  ###  ####   #### #     ####    ##   ####   #    # #  #   #  #### ##### ",
        "            #         #                                               #       ",
        "            #         #                                            ###        "}},
}};
// clang-format on

}  // namespace

void write_letters(Grid<Paint>& pixels, Cell corner, std::string_view text) {
    for (const char letter : text) {
        for (const Glyphs& glyphs : font) {
            const std::size_t place = glyphs.letters.find(letter);
            if (place == std::string_view::npos) continue;
            for_each_cell(letter_size, [&](Cell at) {
                const std::string_view row = glyphs.rows[at.row / dot];
                const std::size_t col = (place * letter_size.cols + at.col) / dot;
                if (col < row.size() && row[col] == '#' && pixels.size().contains(corner + at))
                    pixels[corner + at] = Paint::swan;
            });
        }
        corner.col += letter_size.cols;
    }
}

}  // namespace swanlake
