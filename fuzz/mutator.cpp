// Edits lakes, not bytes, so that every input reaches the solvers and a finding is a plain lake.
// The `solvers` target and `swanlake fuzz` both use it.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "fuzz/target.hpp"
#include "gen/sample.hpp"
#include "lake/edit.hpp"
#include "lake/read.hpp"
#include "lake/write.hpp"

namespace swanlake::fuzz {
namespace {

// A run's time grows with its lake. So each doubling of the room is half as likely, and small,
// medium and large lakes get about the same share of the time.
int room_in_cells(Rng& rng) {
    int cells = 64;
    while (cells < 1 << 16 && rng.one_in(2)) cells *= 2;
    return cells;
}

// A window of at most so many cells. It is often thin, to keep a side that spans several words.
std::optional<Lake> cropped(const Lake& lake, int cells, Rng& rng) {
    if (lake.size().cells() <= cells) return lake;
    const int side = rng.between(1, rng.one_in(2) ? 3 : static_cast<int>(std::sqrt(cells)));
    const Size window = lake.rows() < lake.cols() ? Size{side, cells / std::min(side, lake.rows())}
                                                  : Size{cells / std::min(side, lake.cols()), side};
    const auto some_of = [&](int count, int most) {
        std::vector<int> lines(std::min(count, most));
        std::iota(lines.begin(), lines.end(), rng.between(0, std::max(0, count - most)));
        return lines;
    };
    const std::vector<int> rows = some_of(lake.rows(), window.rows);
    return with_lines(lake, rows, some_of(lake.cols(), window.cols));
}

// Some lines dropped, or one repeated; often by enough to cross a word's edge.
std::vector<int> resized_lines(int count, Rng& rng) {
    const int place = rng.below(count);
    const int length = rng.between(1, rng.one_in(4) ? 70 : 3);
    if (rng.one_in(2) || count + length > judge_side_limit)
        return lines_except(count, place, length);
    std::vector<int> lines = lines_except(count);
    lines.insert(lines.begin() + place, length, place);
    return lines;
}

Size size_within(int cells, Rng& rng) {
    const int rows = rng.on_log_scale(static_cast<int>(std::sqrt(cells)));
    const int most_cols = std::min(cells / rows, judge_side_limit);
    const Size size{rows, rng.between(most_cols / 2, most_cols)};
    return rng.one_in(2) ? size : Size{size.cols, size.rows};
}

std::optional<Lake> with_decisive_swans(const Surface& surface, Rng& rng) {
    const auto built = across_a_link(surface, all_swans.at(rng.below(all_swans.size())).swans, rng);
    return built ? std::optional(built->lake) : std::nullopt;
}

// A patch of one lake on another, which brings two textures together.
std::optional<Lake> crossed(const Lake& lake, const Lake& patch, Rng& rng) {
    Surface surface = lake.surface();
    const Cell corner = rng.cell(lake.size()) + Cell{-patch.rows() / 2, -patch.cols() / 2};
    const bool hides = rng.one_in(2);
    for_each_cell(patch.size(), [&](Cell cell) {
        if (lake.contains(corner + cell) && (hides || patch.is_water(cell)))
            surface.set(corner + cell, patch.is_water(cell));
    });
    return with_decisive_swans(surface, rng);
}

std::optional<Lake> edited(const Lake& lake, int room, Rng& rng) {
    const Cell cell = rng.cell(lake.size());
    const Size patch{rng.between(1, lake.rows()), rng.between(1, lake.cols())};
    switch (rng.below(13)) {
        case 0:
            return with_patch(lake, {cell.row, 0}, {rng.between(1, 3), patch.cols},
                              rng.one_in(3));  // a wall or a channel
        case 1:
            return with_patch(lake, {0, cell.col}, {patch.rows, rng.between(1, 3)}, rng.one_in(3));
        case 2: return with_patch(lake, cell, patch, rng.one_in(3));
        case 3: return with_swan(lake, rng.below(2), cell);
        case 4: return with_lines(lake, resized_lines(lake.rows(), rng), lines_except(lake.cols()));
        case 5: return with_lines(lake, lines_except(lake.rows()), resized_lines(lake.cols(), rng));
        case 6: return turned(lake, rng.below(turn_count));
        case 7: return generate(sample_recipe(size_within(room, rng), rng)).lake;
        case 8: return stretched(lake, size_within(room, rng));
        case 9: return with_decisive_swans(lake.surface(), rng);
        case 10: return crossed(lake, sample_lake(patch, rng), rng);
        default: return with_patch(lake, cell, {1, 1}, !lake.is_water(cell));
    }
}

// An edit may leave no lake, as when it drops both swans' lines; then another is tried.
Lake mutated(const std::optional<Lake>& given, Rng& rng) {
    constexpr int most_tries = 4;
    const int room = room_in_cells(rng);
    for (int tries = 0; given && tries < most_tries; ++tries) {
        std::optional<Lake> lake = cropped(*given, room, rng);
        if (lake) lake = edited(*lake, room, rng);
        if (lake && lake->size().cells() > 2 * room) lake = cropped(*lake, 2 * room, rng);
        if (lake && lake != given) return *std::move(lake);
    }
    return sample_lake({rng.between(1, 10), rng.between(1, 10)}, rng);
}

std::optional<Lake> lake_in(const std::uint8_t* data, std::size_t size) {
    return LakeOrError([&] { return parse_lake(as_text(data, size)); }).lake;
}

// Returns its length, or 0 if there is no room for it.
std::size_t put(const Lake& lake, std::uint8_t* data, std::size_t room) {
    const std::string text = to_text(lake);
    if (text.size() > room) return 0;
    std::ranges::copy(text, data);
    return text.size();
}

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
    Rng rng(seed);
    const std::size_t length = put(mutated(lake_in(data, size), rng), data, max_size);
    return length > 0 ? length : size;
}

extern "C" std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* data, std::size_t size,
                                                 const std::uint8_t* other, std::size_t other_size,
                                                 std::uint8_t* out, std::size_t max_size,
                                                 unsigned seed) {
    Rng rng(seed);
    const int room = room_in_cells(rng);
    std::optional<Lake> lake = lake_in(data, size);
    std::optional<Lake> patch = lake_in(other, other_size);
    if (lake) lake = cropped(*lake, room, rng);
    if (patch) patch = cropped(*patch, room, rng);
    if (lake && patch) lake = crossed(*lake, *patch, rng);
    return lake ? put(*lake, out, max_size) : 0;
}

}  // namespace swanlake::fuzz
