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

// The same picture on about so many cells, which makes wide pools and thick walls.
std::optional<Lake> stretched(const Lake& lake, int cells, Rng& rng) {
    const auto spread = [](int count, int wanted) {
        std::vector<int> lines(wanted);
        for (int i = 0; i < wanted; ++i) lines[i] = i * count / wanted;
        return lines;
    };
    const int side = static_cast<int>(std::sqrt(cells));
    const int rows = rng.between(side / 2, side);
    return with_lines(lake, spread(lake.rows(), rows),
                      spread(lake.cols(), rng.between(side / 2, cells / rows)));
}

std::optional<Lake> edited(const Lake& lake, int room, Rng& rng) {
    const Cell cell = rng.cell(lake.size());
    const Size patch{rng.between(1, lake.rows()), rng.between(1, lake.cols())};
    switch (rng.below(11)) {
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
        case 7: return sample_lake(patch, rng);
        case 8: return stretched(lake, room, rng);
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

}  // namespace
}  // namespace swanlake::fuzz

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
    using namespace swanlake;
    Rng rng(seed);
    const std::optional<Lake> given =
        fuzz::LakeOrError([&] { return parse_lake(fuzz::as_text(data, size)); }).lake;
    const std::string text = to_text(fuzz::mutated(given, rng));
    if (text.size() > max_size) return size;
    std::ranges::copy(text, data);
    return text.size();
}
