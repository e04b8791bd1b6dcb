#include <array>

#include "base/text.hpp"
#include "harness/toolchain/compile.hpp"

namespace swanlake {
namespace {

constexpr std::array windows_headers{"stdafx.h", "pch.h", "tchar.h", "conio.h", "windows.h"};

// What follows `lead` in the words, up to one of the `ends`.
std::string text_after(const std::string& words, std::string_view lead, const char* ends) {
    const std::size_t at = words.find(lead);
    if (at == std::string::npos) return "";
    const std::string rest = words.substr(at + lead.size());
    return rest.substr(0, rest.find_first_of(ends));
}

// Only what is asked for by name, since a classmate's queue.py must not hide the library's.
void add_neighbours(const Compilation& job, const std::string& words, Repairs& repairs) {
    for (const char* lead :
         {"No module named '", "Cannot find module '", "file not found for module `",
          "symbol:   class ", "symbol:   variable "}) {
        const fs::path wanted = text_after(words, lead, "'`\n");
        std::error_code unreadable;
        for (const fs::path& part : wanted) {
            for (const fs::path& entry : fs::directory_iterator(job.home(), unreadable)) {
                const bool named = entry.filename() == part || entry.stem() == part;
                if (named && entry.filename() != fs::path(job.spec.text).filename() &&
                    entry.filename() != "package.json")
                    repairs.push_back({Habit::neighbour, entry.filename()});
            }
        }
    }
}

}  // namespace

Repairs repairs_for(const Compilation& job, const std::string& words) {
    Repairs repairs;
    const auto add_if = [&](bool shown, Habit habit, const std::string& subject = "") {
        if (shown) repairs.push_back({habit, subject});
    };
    const std::string text = as_utf8(*job.spec.source);
    add_if(replace_all(*job.spec.source, "\r\n", "\n") != replace_all(text, "\r\n", "\n"),
           Habit::encoding);
    add_if(contains_any(text, {"\u00A0", "\u200B"}), Habit::odd_spaces);
    const std::string public_class =
        text_after(words, "should be declared in a file named ", "./\n");
    add_if(!public_class.empty(), Habit::public_class, public_class);
    add_if(job.language.name == "javascript" &&
               contains_any(words, {"outside a module", "Unexpected token 'export'"}),
           Habit::module_syntax);
    add_neighbours(job, words, repairs);
    if (!job.is_c_family()) return repairs;

    const std::string header = text_after(words, "fatal error: ", ":");
    add_if(std::ranges::count(windows_headers, lower_case(header)) > 0, Habit::windows_header,
           header);
    add_if(!header.empty(), Habit::own_headers);
    add_if(contains_any(words, {"scanf_s", "printf_s", "freopen_s"}), Habit::secure_functions);
    add_if(contains_any(words,
                        {"y0' redeclared", "y1' redeclared", "j0' redeclared", "j1' redeclared"}),
           Habit::bessel_names);
    if (job.language.name == "c") return repairs;

    const bool clashes = contains_any(words, {"is ambiguous", "redeclared as", "conflicts with"});
    add_if(clashes, Habit::older_standard, "17");
    add_if(clashes, Habit::older_standard, "14");
    add_if(contains_any(words, {"did you forget to", "was not declared in this scope",
                                "is not a member of 'std'"}),
           Habit::missing_headers);
    add_if(clashes, Habit::older_standard, "98");
    return repairs;
}

bool is_guess(const Repair& repair) {
    return repair.habit == Habit::older_standard || repair.habit == Habit::missing_headers;
}

}  // namespace swanlake
