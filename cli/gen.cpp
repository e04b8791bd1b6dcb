#include <climits>

#include "cli/parser.hpp"
#include "lake/named.hpp"
#include "lake/write.hpp"

namespace swanlake {

Status run_gen(Parser& parser) {
    Recipe recipe;
    std::string output = "-";
    bool force = false;
    parser.text("FAMILY", "", recipe.family, "See 'swanlake list families'")->required();
    parser.number("--rows", "R", recipe.rows, 1, side_limit, "Default 1500");
    parser.number("--cols", "C", recipe.cols, 1, side_limit, "Default 1500");
    seed_flag(parser, recipe.seed);
    parser.number("--answer", "D", recipe.answer, INT_MIN, INT_MAX,
                  "Build the lake so that this is its answer");
    parser.number("--turn", "T", recipe.turn, 0, 7,
                  "1 mirrors columns, 2 rows, 4 transposes; add them up (default: by the seed)");
    parser.number("--ice", "PERCENT", recipe.ice_percent, 0, 100, "For random (default 50)");
    const auto set_corridor = [&](const std::string& kind) {
        recipe.ice_corridors = kind == "ice";
        if (kind != "ice" && kind != "water")
            throw Error("found '" + kind + "', expected water or ice");
    };
    parser.value("--corridor", "water|ice",
                 "For spiral, serpentine, maze, rings and fractal (default water)", set_corridor);
    parser.value("--swans", "link|sides|detour",
                 "Move the swans to both sides of a link that alone decides the answer",
                 [&](const std::string& name) {
                     recipe.swans = find_named(all_swans, "place", name).swans;
                 });
    parser.text("-o,--output", "FILE", output, "In place of standard output");
    force_flag(parser, force);
    parser.parse();

    const std::string text = to_text(generate(recipe).lake);
    output == "-" ? print(text) : save_file(output, text, force);
    return Status::well;
}

}  // namespace swanlake
