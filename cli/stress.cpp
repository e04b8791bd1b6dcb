#include "harness/explain/stress.hpp"

#include "cli/json.hpp"
#include "cli/options.hpp"
#include "cli/programs.hpp"
#include "harness/base/text.hpp"
#include "lake/write.hpp"

namespace swanlake::cli {
namespace {

std::string replay_command(const Options& options, const fs::path& file) {
    const ProgramSpec program = options.only_program();
    const auto path_word = [](const std::string& path) {
        return shell_word(path.starts_with('-') ? "./" + path : path);
    };
    std::string command =
        fmt::format("swanlake judge {} --tests {}",
                    program.is_command ? "-c " + shell_word(program.text) : path_word(program.text),
                    path_word(file));
    if (!options.language.empty()) command += " --language " + shell_word(options.language);
    if (options.limits.seconds != Limits{}.seconds)
        command += fmt::format(" -t {}", options.limits.seconds);
    if (options.limits.memory_mb != Limits{}.memory_mb)
        command += fmt::format(" -m {}", options.limits.memory_mb);
    if (options.limits.stack_mb) command += fmt::format(" --stack {}", *options.limits.stack_mb);
    return options.allow_zero ? command + " --allow-zero" : command;
}

Json to_json(const StressReport& report, const Options& options) {
    Json counterexample;
    if (report.failure) {
        const auto& [found, outcome] = *report.failure;
        counterexample = {{"file", report.file.string()},
                          {"rows", found.lake.rows()},
                          {"cols", found.lake.cols()},
                          {"expected", found.answer.value()},
                          {"got", outcome.printed},
                          {"detail", outcome.detail},
                          {"gen", found.recipe ? Json(to_command(*found.recipe)) : Json()},
                          {"replay", replay_command(options, report.file)}};
    }
    Json faults = Json::array();
    for (const Fault* fault : report.likely_faults) faults.push_back(fault->name);
    return {{"verdict", name_of(report.failure ? report.failure->outcome.verdict : Verdict::AC)},
            {"lakes", report.lakes},
            {"full_size_lakes", report.full_size_lakes},
            {"seconds", report.seconds},
            {"counterexample", counterexample},
            {"likely_faults", faults}};
}

void print_diagnosis(const std::vector<const Fault*>& faults) {
    if (faults.empty()) say("\nNo fault in the catalogue behaves like this program.");
    if (faults.size() == 1) say("\nLikely fault:");
    if (faults.size() > 1)
        say("\nLikely one of these faults, which its answers do not tell apart:");
    for (const Fault* fault : faults)
        say("  {}: {}\n  Hint: {}", fault->name, fault->summary, fault->hint);
}

void print_failure(const StressReport& report, const Failure& failure, const Options& options) {
    constexpr int most_days = 6;
    const Lake& lake = failure.found.lake;
    say("{} on a {} lake: {}", coloured(failure.outcome.verdict), to_text(lake.size()),
        failure.outcome.detail);
    if (failure.found.recipe) {
        say("Make it with: {}", failure.found.origin());
    } else if (lake.size() != report.first_size) {
        say("Shrunk from {} ({})", to_text(report.first_size), report.first_origin);
    }
    print_errors(failure.outcome);
    if (lake.size().cells() <= Examiner::tiny_cells) {
        const Scene scene(lake);
        if (lake.rows() <= 30 && lake.cols() <= 80) print('\n' + to_text(lake));
        print('\n' + draw_in_text(scene, scene.telling_days(most_days), screen()));
    } else {
        say("See it with: swanlake show {}", shell_word(report.file.string()));
    }
    say("The swans meet on day {}.", failure.found.answer.value());
    print_diagnosis(report.likely_faults);
    say("\nSaved as {} after {} lake(s) and {}. Replay:\n  {}", report.file.string(), report.lakes,
        duration_text(report.seconds), replay_command(options, report.file));
}

}  // namespace

Status run_stress(const Options& options) {
    StressOptions request{.hunt = {.count = options.count,
                                   .seed = options.seed.value_or(1),
                                   .shard = parse_shard(options.shard),
                                   .allow_zero = options.allow_zero},
                          .from = options.from,
                          .jobs = options.jobs};
    request.hunt.seconds = options.seconds.value_or(request.hunt.seconds);
    request.folder = options.output.value_or(request.folder);
    const Listener listener = console_listener();
    const Program program = prepare(options.only_program(), options.limits, listener);
    if (!options.json) print_program(program, options.limits);
    const StressReport report = stress(program, request, listener);
    if (options.json) {
        print_json(to_json(report, options));
    } else if (report.failure) {
        print_failure(report, *report.failure, options);
    } else {
        say("no failure in {} lakes ({} of full size, {})", report.lakes, report.full_size_lakes,
            duration_text(report.seconds));
    }
    return finding_if(report.failure.has_value());
}

}  // namespace swanlake::cli
