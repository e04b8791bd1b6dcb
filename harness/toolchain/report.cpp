
#include "harness/toolchain/toolchain.hpp"
namespace swanlake {
namespace {

std::string advice_on(const Repair& repair) {
    const std::string subject = one_line(repair.subject);
    switch (repair.kind) {
        case RepairKind::encoding:
            return "it is saved as UTF-16, as CP949 or with a mark, and was converted here. Save "
                   "it as plain UTF-8 before you submit";
        case RepairKind::odd_spaces:
            return "has no-break or zero-width spaces, as text copied from a web page does; here "
                   "they are plain. Replace them before you submit";
        case RepairKind::windows_header:
            return formatted(
                "includes {}, which only Windows has; a stand-in served here. Remove it, with any "
                "_tmain, getch or Sleep, before you submit",
                subject);
        case RepairKind::public_class:
            return formatted("its public class is {}; Baekjoon wants Main to be the only one",
                             subject);
        case RepairKind::main_class:
            return formatted("its main class is {}; Baekjoon wants Main, with no package line",
                             subject);
        case RepairKind::module_syntax:
            return "it is an ES module, which Node before 20.19 runs only under a name that ends "
                   "in .mjs; it got one here";
        case RepairKind::own_headers:
            return "includes a header from beside it, which a judge does not have. Paste it in "
                   "before you submit";
        case RepairKind::neighbour:
            return formatted(
                "uses {} from beside it, which a judge does not have. Paste it in before you "
                "submit",
                subject);
        case RepairKind::secure_functions:
            return "scanf_s and its kin exist only in Visual Studio; they ran here as scanf and so "
                   "on. Change them before you submit";
        case RepairKind::bessel_names:
            return "a global named y0, y1, j0 or j1 clashes with <math.h>; it was renamed here. "
                   "Rename it before you submit";
        case RepairKind::missing_headers:
            return "it compiles only with more headers, such as <cstring> or <climits>; they were "
                   "added here. Include them before you submit";
        case RepairKind::older_standard:
            return formatted(
                "a global's name clashes with the library of later standards, so it was compiled "
                "as C++{}",
                subject);
        case RepairKind::absolute_folder:
            return formatted(
                "uses the folder '{}', which a judge does not have; here the run's own folder "
                "stands in for it",
                subject);
        case RepairKind::input_file:
            return formatted(
                "opens '{}', which a judge does not have; here that file held the lake. Read "
                "standard input before you submit",
                subject);
        case RepairKind::output_file:
            return formatted(
                "writes its answer to '{}', where a judge does not look; here it was read from "
                "there. Print it before you submit",
                subject);
        case RepairKind::missing_folder:
            return formatted(
                "writes into the folder '{}', which a judge does not have; it was made here",
                subject);
        case RepairKind::users_folder:
            return "needs files in the current folder, so it runs there, one test at a time";
    }
    return "";
}

// In place of the linker's words, which puzzle a beginner.
constexpr const char* no_main = "it has no main function, so there is nothing to run";

std::string compiler_words(const Build& built) {
    return built.error.copy.empty()
               ? ""
               : replace_all(built.error.words, built.error.copy, built.spec.text);
}

}  // namespace

Document headline(const Program& program) {
    const Limits& limits = program.limits;
    const Limits& given = program.spec.limits;
    const bool extended = limits.seconds != given.seconds || limits.memory_mb != given.memory_mb;
    return Document().line("{}{}: limits {:g} s and {} MB{}", program.name(),
                           program.language.empty() ? "" : " (" + program.language + ")",
                           limits.seconds, limits.memory_mb,
                           extended ? ", with the language's customary extra" : "");
}

std::string failure(const Build& built) {
    if (!built.obstacle.empty()) return built.obstacle;
    if (built.error.lacks_main)
        return formatted("{} does not compile: {}", built.spec.text, no_main);
    return formatted("{} does not compile{}:\n{}", built.spec.text,
                     built.error.stopped ? " within the limits" : "",
                     printable(compiler_words(built), 4000));
}

std::string first_error(const Build& built) {
    const auto without_name = [&](const std::string& text) {
        return text.starts_with(built.spec.text + ": ") ? text.substr(built.spec.text.size() + 2)
                                                        : text;
    };
    if (!built.obstacle.empty())
        return without_name(built.obstacle.substr(0, built.obstacle.find('\n')));
    if (built.error.lacks_main) return no_main;
    if (built.error.stopped) return "the compiler ran past its limits";
    // Some compilers give the place on an earlier line than the error.
    std::string place;
    std::string first;
    for (const std::string& said : lines_of(built.error.words)) {
        const std::string text = printable(said, 200);
        const std::size_t named = text.find(built.error.copy);
        const std::size_t digits = text.find_first_of(
            "0123456789", std::min(named, text.size()) + built.error.copy.size());
        if (digits != std::string::npos) place = formatted("line {}: ", std::atoi(&text[digits]));
        if (first.empty() && !text.starts_with('#')) first = text;
        if (const std::size_t error = text.find("error: "); error != std::string::npos)
            return place + text.substr(error + 7);
        if (contains_any(text, {"Error: ", "error["})) return place + text;
    }
    return first;
}

Strings advice(const Build& built) {
    if (!built.program) return {};
    const Repairs& repairs = built.program->repairs;
    Strings all;
    for (const Repair& repair : repairs) {
        if (repair.kind == RepairKind::public_class && has(repairs, RepairKind::main_class))
            continue;
        all.push_back(advice_on(repair));
    }
    return all;
}

}  // namespace swanlake
