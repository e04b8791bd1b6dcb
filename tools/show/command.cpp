#include "cases/loader.hpp"
#include "cli/parser.hpp"
#include "harness/picture/picture.hpp"

namespace swanlake {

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
    if (output.empty()) {
        print(draw_in_text(scene, days, screen()));
    } else {
        save_file(output, kind == ".gif" ? draw_gif(scene, days) : draw_png(scene, days), force);
        Strings numbers(days.size());
        std::ranges::transform(days, numbers.begin(),
                               [](Day next) { return std::to_string(next); });
        print(Document().line("wrote {}: day {}", output,
                              days.size() > 3 ? "0 to " + numbers.back() : joined(numbers, ", ")));
    }
    print(formatted("the swans meet on day {}\n", scene.meeting_day()));
    return Status::well;
}

}  // namespace swanlake
