#include "cli/commands.hpp"
#include "harness/picture/sheet.hpp"

namespace swanlake::cli {

Status run_show(Parser& parser) {
    std::string file = "-";
    std::optional<Day> day;
    std::string output;
    bool force = false;
    lake_flag(parser, file);
    parser.number("--day", "D", day, 0, 2 * side_limit,
                  "Only this day (default: from day 0 to the meeting)");
    parser.text("-o,--output", "FILE", output,
                "A .png, or a .gif of the melt, in place of the terminal");
    force_flag(parser, force);
    parser.parse();

    constexpr int most_frames = 80;
    const std::string kind = lower_case(fs::path(output).extension());
    if (!output.empty() && kind != ".png" && kind != ".gif")
        throw Error(output + ": expected a name that ends in .png or .gif");
    const Scene scene(given_lake(file));
    const int most_days =
        kind == ".gif" ? most_frames : (kind.empty() && scene.size().cells() <= 200 ? 6 : 3);
    const std::vector<Day> days = day ? std::vector{*day} : scene.telling_days(most_days);
    if (!output.empty())
        save_file(output, kind == ".gif" ? draw_gif(scene, days) : draw_png(scene, days), force);
    print(report::text(scene, days, output, screen()));
    return Status::well;
}

}  // namespace swanlake::cli
