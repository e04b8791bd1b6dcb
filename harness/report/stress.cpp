#include "harness/report/explanation.hpp"
#include "harness/report/shell.hpp"
#include "lake/named.hpp"
#include "lake/write.hpp"

namespace swanlake::report {
namespace {

std::string replay_command(const ProgramSpec& spec, const Rules& rules, const fs::path& file) {
    std::string command = formatted(
        "swanlake judge {} --tests {}",
        spec.is_command ? "-c " + shell_word(spec.text) : path_word(spec.text), path_word(file));
    const Limits& limits = spec.limits;
    if (!spec.language.empty()) command += " --language " + shell_word(spec.language);
    if (limits.seconds != Limits{}.seconds) command += formatted(" -t {}", limits.seconds);
    if (limits.memory_mb != Limits{}.memory_mb) command += formatted(" -m {}", limits.memory_mb);
    if (limits.stack_mb) command += formatted(" --stack {}", *limits.stack_mb);
    if (!rules.is_full_size()) command += formatted(" --max-side {}", rules.bound());
    return rules.admits_answer(0) ? command + " --allow-zero" : command;
}

Wording wording_of(const Search& search, const Program& program, const Rules& rules) {
    if (!search.failure) return {};
    return {detail(search.failure->outcome), last_words(search.failure->outcome),
            replay_command(program.spec, rules, search.file)};
}

std::string drawn(const Lake& lake, const Screen& screen, bool only_copy) {
    constexpr int most_days = 6;
    const Scene scene(lake);
    return (only_copy || (lake.rows() <= 30 && lake.cols() <= 80) ? '\n' + to_text(lake) : "") +
           '\n' + draw_in_text(scene, scene.telling_days(most_days), screen);
}

}  // namespace

Json counterexample_json(const Search& search, const Wording& wording) {
    Json counterexample;
    if (search.failure) {
        const auto& [found, outcome] = *search.failure;
        counterexample = {
            {"file", search.file.empty() ? Json() : Json(search.file.string())},
            {"rows", found.lake.rows()},
            {"cols", found.lake.cols()},
            {"expected", outcome.expected},
            {"got", outcome.printed},
            {"detail", wording.detail},
            {"gen", found.recipe ? Json(origin(found)) : Json()},
            {"replay", search.file.empty() ? Json() : Json(wording.replay)},
            {"lake", found.lake.size().cells() <= Examiner::tiny_cells ? Json(to_text(found.lake))
                                                                       : Json()}};
    }
    return counterexample;
}

std::string json(const Search& search, const Program& program, const Rules& rules,
                 const Explanation& explanation) {
    Json faults = Json::array();
    for (const KnownFaults& known : explanation.all<KnownFaults>()) {
        for (const Fault* fault : known.faults) faults.push_back(fault->name);
    }
    return dumped(
        {{"verdict", name_of(search.failure ? search.failure->outcome.verdict : Verdict::AC)},
         {"lakes", search.lakes},
         {"full_size_lakes", search.full_size_lakes},
         {"built_in_tests", search.built_in_tests},
         {"saved_lakes", search.saved_lakes},
         {"warm_lakes", search.warm_lakes},
         {"swept",
          {{"widths", search.widths.size()},
           {"heights", search.heights.size()},
           {"answers", search.answers.size()}}},
         {"seconds", search.seconds},
         {"counterexample", counterexample_json(search, wording_of(search, program, rules))},
         {"likely_faults", faults},
         {"explanation", explanation_json(explanation)}});
}

std::string text(const Search& search, const Program& program, const Rules& rules,
                 const Screen& screen) {
    if (!search.failure)
        return line("no failure in {} lakes ({} of full size, {})", search.lakes,
                    search.full_size_lakes, duration_text(search.seconds));
    return counterexample_text(search, wording_of(search, program, rules), screen);
}

std::string counterexample_text(const Search& search, const Wording& wording,
                                const Screen& screen) {
    const auto& [found, outcome] = *search.failure;
    const Size size = found.lake.size();
    std::string page = coloured(name_of(outcome.verdict), screen) +
                       line(" on a {} lake: {}", to_text(size), wording.detail);
    if (found.recipe) {
        page += line("Make it with: {}", origin(found));
    } else if (size != search.first->lake.size()) {
        page +=
            line("Shrunk from {} ({})", to_text(search.first->lake.size()), origin(*search.first));
    }
    page += wording.evidence;
    if (size.cells() <= Examiner::tiny_cells) {
        page += drawn(found.lake, screen, search.file.empty());
    } else if (!search.file.empty()) {
        page += line("See it with: swanlake show {}", path_word(search.file));
    } else if (!found.recipe) {
        page += '\n' + to_text(found.lake);
    }
    page += line("The swans meet on day {}.", outcome.expected);
    if (search.file.empty()) return page;
    return page + '\n' +
           line("Saved as {} after {} and {}. Replay:", search.file.string(),
                counted(search.lakes, "lake"), duration_text(search.seconds)) +
           line("  {}", wording.replay);
}

std::string first_sight(const Failure& failure) {
    const auto& [found, outcome] = failure;
    return formatted("{} on a {} lake ({}): {}. Looking for a smaller one",
                     name_of(outcome.verdict), to_text(found.lake.size()), origin(found),
                     detail(outcome));
}

Strings notes(const Search& search, const Program& program) {
    Strings all;
    for (const Case& lake : search.hung_once) {
        const bool spelled_out = !lake.recipe && lake.lake.size().cells() <= Examiner::tiny_cells;
        all.push_back(
            seen_once(program.name(), spelled_out ? printf_command(lake.lake) : origin(lake)));
    }
    if (!search.not_counted) return all;
    const auto& [found, outcome] = *search.not_counted;
    all.push_back(formatted(
        "{} on {}, where the swans start in the same water: {}. That counts only with --allow-zero",
        name_of(outcome.verdict), origin(found), detail(outcome)));
    return all;
}

}  // namespace swanlake::report
