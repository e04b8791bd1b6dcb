#include <regex.h>

#include "harness/toolchain/compile.hpp"

namespace swanlake {
namespace {

std::string with_plain_spaces(const std::string& text) {
    return replace_all(replace_all(text, "\u00A0", " "), "\u200B", "");
}

// What Visual Studio's template uses, and the ways to keep a console open.
constexpr const char* windows_stand_in = R"(#define _tmain main
#define _TCHAR char
#define getch() 0
#define _getch() 0
#define Sleep(milliseconds) 0
)";

constexpr const char* secure_functions = R"(#include <stdio.h>
#ifdef __cplusplus
#include <cstdio>
#endif
#define scanf_s scanf
#define printf_s printf
#define freopen_s(file, name, mode, stream) (!(*(file) = freopen(name, mode, stream)))
)";

// The library's own use of the name has to come first.
constexpr const char* renaming = R"(#ifdef __cplusplus
#include <bits/stdc++.h>
#endif
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#define {} {}_
)";

constexpr const char* clash = "is ambiguous|redeclared as|conflicts with";
constexpr const char* lacks_a_definition =
    "undefined reference|cannot find symbol|does not exist|unresolved reference|undefined:";

// In the order in which they are tried. Each piece of advice starts with "it".
constexpr auto habits = std::to_array<Habit>({
    {.remedy = Remedy::rewrite,
     .advice = "it is saved as UTF-16, as CP949 or with a mark, which not every judge takes; save "
               "it as plain UTF-8",
     .is_tolerated = true,
     .rewrite = as_utf8},
    {.remedy = Remedy::rewrite,
     .advice = "it has no-break or zero-width spaces, as text copied from a web page does; replace "
               "them with plain ones",
     .rewrite = with_plain_spaces},
    {Remedy::file_name, "java", "should be declared in a file named ([^./]+)", "{}.java", "", true},
    {Remedy::main_class, "", nullptr, "",
     "its main class is {}; Baekjoon wants Main, with no package line", true},
    {Remedy::file_name, "javascript", "outside a module|Unexpected token 'export'", "main.mjs",
     "it is an ES module, which Node before 20.19 runs only under a name that ends in .mjs", true},
    {Remedy::own_file, "",
     "No module named '([^']+)|Cannot find module '([^']+)|file not found for module `([^`]+)|"
     "symbol: +[a-z]+ ([^ (]+)|error: package ([^ ]+) does not exist|"
     "^([^ :]+:[0-9:]+ fatal error: [^:]+): No such file",
     "", "it uses {} from beside it, which a judge does not have; paste that in before you submit",
     true},
    {Remedy::companions, "", lacks_a_definition, "named", "", true},
    {Remedy::companions, "", lacks_a_definition, "all", "", true},
    {Remedy::header, "c c++", "fatal error: ((stdafx|pch|tchar|conio|windows)\\.h)",
     windows_stand_in,
     "it includes {}, which only Windows has; remove that, with any _tmain, getch or Sleep"},
    {Remedy::prelude, "c c++", "scanf_s|printf_s|freopen_s", secure_functions,
     "it calls scanf_s or its kin, which only Visual Studio has; use scanf, printf and freopen"},
    {Remedy::flag, "c", "error: .*\\[-W", "-fpermissive",
     "it is older C, such as a call without its header, which gcc 14 and later refuse", true},
    {Remedy::flag, "c++", clash, "-std=gnu++17",
     "it has a global whose name the library took after C++17", true, true, true},
    {Remedy::flag, "c++", clash, "-std=gnu++14",
     "it has a global whose name the library took after C++14", true, true, true},
    {Remedy::flag, "c++", clash, "-std=gnu++98",
     "it has a global whose name the library took after C++98", true, true, true},
    {Remedy::prelude, "c c++",
     "([a-z_][a-z_0-9]*)[][0-9 ]*' redeclared as|reference to '([a-z_0-9]+)' is ambiguous|"
     "conflicting types for '([a-z_0-9]+)'|ambiguating new declaration of '[^(]* ([a-z_0-9]+)\\(",
     renaming, "it defines {}, which the standard library has already; choose another name", false,
     true, true},
    {Remedy::prelude, "c++",
     "was not declared in this scope|is not a member of 'std'|did you forget to",
     "#include <algorithm>\n#include <climits>\n#include <cstdlib>\n#include <cstring>\n"
     "#if __cplusplus >= 201103L\n#include <tuple>\n#endif\n",
     "it lacks a standard header; include <algorithm>, <climits>, <cstdlib>, <cstring> or <tuple>",
     false, true},
    {Remedy::input_file, "", nullptr, "",
     "it opens '{}', which a judge does not have; read standard input"},
    {Remedy::output_file, "", nullptr, "",
     "it writes its answer to '{}', where a judge does not look; print it"},
    {Remedy::folder, "", nullptr, "",
     "it writes into the folder '{}', which a judge does not have; remove that"},
    {Remedy::none, "", nullptr, "",
     "it opens '{}', which is outside its own folder; use only standard input and output"},
});

// For each line that matches, the first group that took part, or else an empty text.
Strings matches(const char* pattern, const std::string& words) {
    regex_t compiled{};
    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_ICASE) != 0)
        throw Error(formatted("not a regular expression: {}", pattern));
    Strings found;
    for (const std::string& line : lines_of(words)) {
        std::array<regmatch_t, 8> groups{};
        if (regexec(&compiled, line.substr(0, 400).c_str(), groups.size(), groups.data(), 0) != 0)
            continue;
        const auto* const group = std::find_if(groups.begin() + 1, groups.end(),
                                               [](regmatch_t one) { return one.rm_so >= 0; });
        found.push_back(
            group == groups.end() ? "" : line.substr(group->rm_so, group->rm_eo - group->rm_so));
    }
    regfree(&compiled);
    return found;
}

// Only what is asked for by name, since a classmate's queue.py must not hide the library's.
std::optional<std::string> own_file_named(const Compilation& job, const std::string& asked) {
    // A header is looked for beside the file that includes it.
    const fs::path path = job.is_c_family()
                              ? fs::path(asked.substr(0, asked.find(':'))).parent_path() /
                                    asked.substr(asked.find("error: ") + 7)
                              : fs::path(asked);
    const fs::path extension = fs::path(job.language.source).extension();
    for (const fs::path& part :
         job.is_c_family() ? std::vector{path} : std::vector<fs::path>(path.begin(), path.end())) {
        for (const fs::path& name :
             {part, part.stem(), fs::path(part).concat(extension.string())}) {
            if (!own_files(job, name).empty()) return name.lexically_normal();
        }
    }
    return std::nullopt;
}

}  // namespace

Files own_files(const Compilation& job, const fs::path& name) {
    const fs::path start = (job.home() / name).lexically_normal();
    std::error_code absent;
    if (job.spec.stands_alone || name.is_absolute() || !start.has_filename() ||
        name.lexically_normal().string().starts_with("..") || !fs::exists(start, absent))
        return {};
    Files files;
    for (const auto& [rest, path] : fs::is_directory(start) ? walk(start) : Tree{{"", start}}) {
        const bool suits =
            job.is_c_family() ? rest.empty() : takes_extension(job.language.name, path);
        const std::string real = fs::canonical(path, absent);
        const auto holds_it = [&](const std::string& hidden) {
            return (real + '/').starts_with(hidden + '/') &&
                   hidden.size() > job.home().string().size();
        };
        if (suits && real.starts_with((job.home() / "").string()) &&
            std::ranges::none_of(hidden_paths(), holds_it))
            files[path.lexically_relative(job.home())] = read_file(path);
    }
    return files;
}

Repair repair_by(Remedy remedy, std::string subject) {
    return {&*std::ranges::find(habits, remedy, &Habit::remedy), std::move(subject)};
}

Repairs repairs_for(const Compilation& job, const std::string& words) {
    const std::string source = replace_all(*job.spec.source, "\r\n", "\n");
    Repairs repairs;
    for (const Habit& habit : habits) {
        if (habit.rewrite != nullptr && habit.rewrite(source) != source)
            repairs.push_back({&habit});
        const Strings languages = split_words(habit.languages);
        if (habit.symptom == nullptr ||
            (habit.remedy == Remedy::companions && job.spec.companions.empty()) ||
            (!languages.empty() && std::ranges::count(languages, job.language.name) == 0))
            continue;
        for (const std::string& subject : matches(habit.symptom, words)) {
            if (habit.remedy != Remedy::own_file) {
                repairs.push_back({&habit, subject});
            } else if (const std::optional<std::string> name = own_file_named(job, subject)) {
                repairs.push_back({&habit, *name});
            }
        }
    }
    return repairs;
}

Strings advice(const Repairs& repairs) {
    Strings sentences;
    for (const Habit& habit : habits) {
        Strings subjects;
        for (const Repair& repair : repairs) {
            if (repair.habit == &habit) subjects.push_back(one_line(repair.subject));
        }
        if (!subjects.empty() && !habit.advice.empty())
            sentences.push_back(replace_all(habit.advice, "{}", joined(subjects, " and ")));
    }
    return sentences;
}

}  // namespace swanlake
