// Edits lakes, not bytes, so that every input reaches the solvers and a finding is a plain lake.
#include <algorithm>

#include "fuzz/target.hpp"
#include "gen/sample.hpp"
#include "lake/edit.hpp"
#include "lake/read.hpp"
#include "lake/write.hpp"

namespace swanlake::fuzz {
namespace {

// Some lines dropped, or one repeated; often by enough to cross a word's edge.
std::vector<int> resized_lines(int count, Rng& rng) {
    const int place = rng.below(count);
    const int length = rng.between(1, rng.one_in(4) ? 70 : 3);
    if (rng.one_in(2) || count + length > side_limit) return lines_except(count, place, length);
    std::vector<int> lines = lines_except(count);
    lines.insert(lines.begin() + place, length, place);
    return lines;
}

std::optional<Lake> edited(const Lake& lake, Rng& rng) {
    const Cell cell = rng.cell(lake.size());
    const Size patch{rng.between(1, lake.rows()), rng.between(1, lake.cols())};
    switch (rng.below(10)) {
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
        default: return with_patch(lake, cell, {1, 1}, !lake.is_water(cell));
    }
}

}  // namespace
}  // namespace swanlake::fuzz

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
    using namespace swanlake;
    Rng rng(seed);
    const std::optional<Lake> given =
        fuzz::LakeOrError([&] { return parse_lake(fuzz::as_text(data, size)); }).lake;
    const std::optional<Lake> lake = given ? fuzz::edited(*given, rng) : sample_lake({3, 3}, rng);
    const std::string text = lake ? to_text(*lake) : "";
    if (text.empty() || text.size() > max_size) return size;
    std::ranges::copy(text, data);
    return text.size();
}
