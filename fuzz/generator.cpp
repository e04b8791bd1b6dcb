// Any parameters give an Error, or a lake of the asked size that has its planted answer.
#include <set>

#include "fuzz/target.hpp"
#include "gen/recipe.hpp"
#include "solvers/wrong/fault.hpp"

namespace {

swanlake::Recipe recipe_from(std::string_view bytes) {
    const auto byte = [&](std::size_t i) -> int {
        return i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0;
    };
    const auto flag = [&](int bit) { return (byte(1) >> bit & 1) != 0; };
    const auto if_flag = [&](int bit, int value) {
        return flag(bit) ? std::optional(value) : std::nullopt;
    };
    const auto families = swanlake::all_families();
    // One side may be long, while the other stays short enough for many runs a second.
    swanlake::Recipe recipe{.family = std::string(families[byte(0) % families.size()].name),
                            .rows = byte(2) % 72 - 1,
                            .cols = flag(0) ? byte(3) * 3 : byte(3) % 72 - 1,
                            .answer = if_flag(1, byte(4) - 2),
                            .turn = if_flag(2, byte(5) % 10 - 1),
                            .ice_percent = if_flag(3, byte(6) - 2),
                            .ice_corridors = flag(4)};
    if (flag(5)) std::swap(recipe.rows, recipe.cols);
    if (flag(6)) recipe.swans = swanlake::all_swans.at(byte(15) % swanlake::all_swans.size()).swans;
    for (std::size_t i = 7; i < 15; ++i) recipe.seed = recipe.seed << 8 | byte(i);
    return recipe;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace swanlake;
    const Recipe recipe = recipe_from(fuzz::as_text(data, size));
    std::optional<Day> planted;
    const fuzz::LakeOrError built([&] {
        Generated generated = generate(recipe);
        planted = generated.answer;
        return std::move(generated.lake);
    });
    const auto require = [&](bool holds, const std::string& finding) {
        if (!holds) fuzz::report(to_command(recipe) + ": " + finding);
    };
    // That message is the Lake's own, for a family that misplaced a swan.
    require(built.error.find("swans need") == std::string::npos, built.error);
    if (!built.lake) return 0;
    require(built.lake->rows() == recipe.rows && built.lake->cols() == recipe.cols, "wrong size");
    require(!recipe.answer || planted == recipe.answer, "another answer was planted");
    require(!planted || answer_of(*built.lake) == planted, "the planted answer is wrong");
    require(generate(recipe).lake == built.lake, "another lake the second time");
    static std::set<std::string> reached;
    if (reached.insert(recipe.family).second && reached.size() == all_families().size())
        std::fputs("every family has been built\n", stderr);
    return 0;
}
