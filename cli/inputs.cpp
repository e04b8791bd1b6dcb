#include "cli/inputs.hpp"

#include <unistd.h>

#include "cli/console.hpp"
#include "harness/report/report.hpp"
#include "lake/read.hpp"

namespace swanlake::cli {

void hint_if_typing(const fs::path& file) {
    if (file == "-" && isatty(STDIN_FILENO) != 0)
        note("reading a lake from the keyboard; end it with Ctrl-D");
}

Lake given_lake(const std::string& file) {
    hint_if_typing(file);
    Source source(file);
    Reading reading = read_tolerant(source);
    note(reading.notes);
    return std::move(reading.lake);
}

LoadedTests given_tests(const std::string& path, const Rules& rules, std::vector<Defect> fatal) {
    LoadedTests loaded = load_tests(path, rules);
    fatal.push_back(Defect::unreadable);
    for (const LoadedTest& test : loaded.tests) {
        for (const Defect defect : fatal) {
            if (test.has(defect)) throw Error(report::text(test, defect, rules));
        }
    }
    note(report::notes(loaded));
    return loaded;
}

std::vector<Build> given_builds(const std::vector<ProgramSpec>& specs, int jobs) {
    std::vector<Build> builds = build_all(specs, jobs, progress_bar());
    for (const Build& built : builds) note(report::notes(built));
    note(report::notes_on_stack(builds));
    return builds;
}

Program required_program(const Build& built) {
    if (!built.program) throw Error(report::failure(built));
    return *built.program;
}

std::vector<Program> given_programs(const std::vector<ProgramSpec>& specs, int jobs) {
    std::vector<Program> programs;
    for (const Build& built : given_builds(specs, jobs))
        built.program ? programs.push_back(*built.program) : complain(report::failure(built));
    return programs;
}

}  // namespace swanlake::cli
