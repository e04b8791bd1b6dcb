#include "harness/report/page.hpp"

namespace swanlake::report {

std::string text(const Scene& scene, const std::vector<Day>& days, const std::string& file,
                 const Screen& screen) {
    const std::string meeting = line("the swans meet on day {}", scene.meeting_day());
    if (file.empty()) return draw_in_text(scene, days, screen) + meeting;
    Strings numbers(days.size());
    std::ranges::transform(days, numbers.begin(), [](Day day) { return std::to_string(day); });
    const std::string page =
        line("wrote {}: day {}", file,
             days.size() > 3 ? "0 to " + numbers.back() : joined(numbers, ", "));
    return page + meeting;
}

}  // namespace swanlake::report
