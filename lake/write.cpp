#include "lake/write.hpp"

#include <array>
#include <cstring>

#include "lake/tiles.hpp"

namespace swanlake {
namespace {

// The letters for eight cells of a tile's row.
constexpr auto spelled = [] {
    std::array<std::array<char, 8>, 256> table{};
    for (int bits = 0; bits < 256; ++bits) {
        for (int col = 0; col < 8; ++col) table[bits][col] = (bits >> col & 1) != 0 ? '.' : 'X';
    }
    return table;
}();

}  // namespace

std::string to_text(const Lake& lake) {
    std::string text = std::to_string(lake.rows()) + ' ' + std::to_string(lake.cols()) + '\n';
    const auto header = static_cast<int>(text.size());
    const int line = lake.cols() + 1;
    text.resize(header + lake.rows() * line, '\n');
    const Surface& surface = lake.surface();
    for (int row = 0; row < lake.rows(); ++row) {
        char* const out = &text[header + row * line];
        const Tile* const tiles = Tiles::of(surface) + Tiles::index(surface, {row, 0});
        const auto letters = [&](int col) {
            return spelled[tiles[col / 8] >> row % 8 * 8 & 0xFF].data();
        };
        int col = 0;
        for (; col + 8 < line; col += 8) std::memcpy(out + col, letters(col), 8);
        std::memcpy(out + col, letters(col), line - 1 - col);
    }
    for (const Cell swan : lake.swans()) text[header + swan.row * line + swan.col] = 'L';
    return text;
}

std::string to_text(Size size) {
    return std::to_string(size.rows) + 'x' + std::to_string(size.cols);
}

}  // namespace swanlake
