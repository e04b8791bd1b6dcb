#include "harness/report/page.hpp"

namespace swanlake::report {
namespace {

std::string caveat_text(Caveat caveat, const Limits& limits) {
    switch (caveat) {
        case Caveat::folder_is_no_id:
            return "this judge takes the folder's name as the problem's id; use only lower-case "
                   "letters and digits, as in 'swan'";
        case Caveat::slow_submissions_left_out:
            return "with a limit over 2 s, some slow solutions may pass, so the too-slow "
                   "submissions are left out";
        case Caveat::limits_too_tight:
            return "under 0.5 s or 64 MB, the accepted submissions may not pass";
        case Caveat::dmoj_takes_no_limits:
            return formatted(
                "on the DMOJ site, enter the limits ({:g} s, {} MB) and setter/statement.en.md",
                limits.seconds, limits.memory_mb);
        case Caveat::over_hydros_limits:
            return "Hydro's judge refuses over 60 s for all tests together, or over 512 MB, unless "
                   "the domain is trusted";
        case Caveat::kattis_derives_the_limit:
            return formatted(
                "this format has no time limit: Kattis sets {:g} times the slowest accepted run, "
                "rounded up to whole seconds",
                kattis_multiplier(limits));
    }
    return "";
}

}  // namespace

std::string text(const Pack& pack, const PackOptions& options) {
    return line("wrote {}: {} format, {} tests, {} submissions", options.path, options.format,
                pack.tests, pack.submissions);
}

Strings notes(const Pack& pack, const PackOptions& options) {
    Strings all;
    for (const auto& [name, twin] : pack.duplicates)
        all.push_back(formatted("{}: left out, since test {} is the same lake", name, twin));
    for (const Caveat caveat : pack.caveats) all.push_back(caveat_text(caveat, options.limits));
    if (!options.seed)
        all.emplace_back(
            "these tests are public: anyone can generate them. For secret ones, pass --seed with a "
            "large number of your own");
    return all;
}

}  // namespace swanlake::report
