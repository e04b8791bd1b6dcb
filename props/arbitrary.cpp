#include "props/arbitrary.hpp"

#include "gen/sample.hpp"
#include "lake/edit.hpp"

namespace swanlake::test {
namespace {

Size any_size(Rng& rng) {
    if (!rng.one_in(5)) return {rng.between(1, 8), rng.between(1, 8)};
    constexpr std::array widths{8, 64, 128, 512};
    const int longer = widths.at(rng.below(widths.size()));
    const Size size{rng.between(1, longer > 64 ? 3 : 10), longer + rng.between(-2, 2)};
    return rng.one_in(2) ? size : Size{size.cols, size.rows};
}

rc::Seq<Lake> simpler_lakes(const Lake& lake) {
    std::vector<Lake> simpler;
    const auto add = [&](std::optional<Lake> other) {
        if (other && *other != lake) simpler.push_back(std::move(*other));
    };
    for (int length = std::max(lake.rows(), lake.cols()); length > 0; length /= 2) {
        for (int first = 0; first < std::min(8 * length, std::max(lake.rows(), lake.cols()));
             first += length) {
            add(with_lines(lake, lines_except(lake.rows(), first, length),
                           lines_except(lake.cols())));
            add(with_lines(lake, lines_except(lake.rows()),
                           lines_except(lake.cols(), first, length)));
        }
    }
    if (lake.size().cells() <= 100)
        for_each_cell(lake.size(), [&](Cell cell) { add(with_patch(lake, cell, {1, 1}, false)); });
    return rc::seq::fromContainer(std::move(simpler));
}

template <class Make>
auto from_seed(Make make) {
    const auto seeds =
        rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
    return rc::gen::map(seeds, [make](std::uint64_t seed) {
        Rng rng(seed);
        return make(any_size(rng), rng);
    });
}

}  // namespace

rc::Gen<Lake> any_lake() { return rc::gen::shrink(from_seed(sample_lake), &simpler_lakes); }

rc::Gen<Recipe> any_recipe() {
    return from_seed([](Size size, Rng& rng) {
        const int stretch = rng.one_in(4) && size.cells() < 100 ? 6 : 1;
        return sample_recipe({size.rows * stretch, size.cols * stretch}, rng);
    });
}

}  // namespace swanlake::test
