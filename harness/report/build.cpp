#include "harness/report/page.hpp"

namespace swanlake::report {
namespace {

std::string advice(const Repair& repair) {
    switch (repair.habit) {
        case Habit::odd_spaces:
            return "has no-break or zero-width spaces, as text copied from a web page does; here "
                   "they are plain. Change that before you submit";
        case Habit::precompiled_header:
            return "includes Visual Studio's precompiled header, which was left out here. Change "
                   "that before you submit";
        case Habit::data_file:
            return "opens '" + repair.subject +
                   "', which a judge does not have; here it stands for the standard stream. Change "
                   "that before you submit";
        case Habit::main_class:
            return "its main class is " + repair.subject +
                   "; Baekjoon wants Main, with no package line";
        case Habit::secure_functions:
            return "scanf_s and its kin exist only in Visual Studio; they ran here as scanf and so "
                   "on. Change them before you submit";
        case Habit::bessel_names:
            return "a global named y0, y1, j0 or j1 clashes with <math.h>; it was renamed here. "
                   "Rename it before you submit";
        case Habit::missing_headers:
            return "it compiles only with more headers, such as <cstring> or <climits>; they were "
                   "added here. Include them before you submit";
        case Habit::needs_cpp14:
            return "a global's name clashes with the library in C++17 and later, so it was "
                   "compiled as C++14";
        case Habit::needs_cpp98:
            return "a global's name clashes with the library in C++11 and later, so it was "
                   "compiled as C++98";
    }
    return "";
}

}  // namespace

std::string text(const Program& program) {
    const Limits& limits = program.limits;
    const Limits& given = program.spec.limits;
    const bool extended = limits.seconds != given.seconds || limits.memory_mb != given.memory_mb;
    return line("{}{}: limits {:g} s and {} MB{}", program.name(),
                program.language.empty() ? "" : " (" + program.language + ")", limits.seconds,
                limits.memory_mb, extended ? ", with the language's customary extra" : "");
}

std::string compile_error(const Build& built) {
    return formatted("{} does not compile{}:\n{}", built.spec.text,
                     built.compiler_stopped ? " within the limits" : "",
                     printable(built.compiler_words, 4000));
}

Strings notes(const Build& built) {
    Strings all;
    for (const Repair& repair : built.repairs)
        all.push_back(formatted("{}{}: {}", built.spec.text,
                                repair.line > 0 ? ':' + std::to_string(repair.line) : "",
                                advice(repair)));
    return all;
}

}  // namespace swanlake::report
