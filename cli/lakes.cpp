// The commands that handle single lakes: solve, gen, validate, show.
#include <fmt/ranges.h>
#include <unistd.h>

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "harness/base/text.hpp"
#include "harness/cases/folder.hpp"
#include "harness/picture/raster.hpp"
#include "lake/read.hpp"
#include "lake/write.hpp"
#include "solvers/entrant.hpp"

namespace swanlake::cli {
namespace {

void hint_if_typing(const fs::path& file) {
    if (file == "-" && isatty(STDIN_FILENO) != 0)
        note("reading a lake from the keyboard; end it with Ctrl-D");
}

Lake read_given_lake(const Options& options) {
    hint_if_typing(options.file);
    return read_lake(options.file, {.note = note});
}

Status validate_one(const fs::path& input) {
    try {
        hint_if_typing(input);
        Source source(input.string());
        const Lake lake = read_strict(source);
        say("{}: valid", source.name());
        if (answer_of(lake) == 0)
            note(source.name() + ": the swans start in the same water, so the answer is 0");
        return Status::well;
    } catch (const Unreadable& error) {
        complain(error.what());
        return Status::failed;
    } catch (const Error& error) {
        say("{}", error.what());
        return Status::finding;
    }
}

}  // namespace

Status run_solve(const Options& options) {
    const Entrant entrant = find_entrant(options.name.empty() ? default_solver : options.name);
    const Attempt result = entrant.run(read_given_lake(options));
    if (result.overrun) {
        complain(fmt::format("{} gives no answer on this lake: it would get {}", entrant.name,
                             result.text()));
        return Status::finding;
    }
    say("{}", result.answer);
    return Status::well;
}

Status run_gen(const Options& options) {
    Recipe recipe = options.recipe;
    recipe.seed = options.seed.value_or(1);
    recipe.ice_corridors = options.corridor == "ice";
    const std::string text = to_text(generate(recipe).lake);
    if (options.output && options.output != "-") {
        save_file(*options.output, text, options.force);
    } else {
        print(text);
    }
    return Status::well;
}

Status run_validate(const Options& options) {
    Status worst = Status::well;
    for (const std::string& path :
         options.files.empty() ? std::vector<std::string>{"-"} : options.files) {
        for (const fs::path& input : find_inputs(path))
            worst = std::max(worst, validate_one(input));
    }
    return worst;
}

Status run_show(const Options& options) {
    constexpr int most_frames = 80;
    const std::string kind = lower_case(fs::path(options.output.value_or("")).extension());
    if (options.output && kind != ".png" && kind != ".gif")
        throw Error(*options.output + ": expected a name that ends in .png or .gif");
    const Scene scene(read_given_lake(options));
    const int most_days =
        kind == ".gif" ? most_frames : (kind.empty() && scene.size().cells() <= 200 ? 6 : 3);
    const std::vector<Day> days =
        options.day ? std::vector{*options.day} : scene.telling_days(most_days);
    if (!options.output) {
        print(draw_in_text(scene, days, screen()));
    } else {
        save_file(*options.output, kind == ".gif" ? draw_gif(scene, days) : draw_png(scene, days),
                  options.force);
        say("wrote {}: day {}", *options.output,
            days.size() > 3 ? fmt::format("0 to {}", days.back())
                            : fmt::format("{}", fmt::join(days, ", ")));
        for (const Ink& ink : inks) say("  {:<11} {}", ink.colour, ink.meaning);
    }
    say("the swans meet on day {}", scene.meeting_day());
    return Status::well;
}

}  // namespace swanlake::cli
