#pragma once

#include <string>
#include <string_view>
#include <vector>

// What it takes to build sources as people keep them. Only our copy of a source is ever changed.
namespace swanlake {

struct Mended {
    std::string source;
    std::vector<std::string> notes;  // "LINE: what a judge would object to"
};

// As UTF-8 with LF and no mark; bytes of another encoding, such as CP949 in comments, become '_'.
// Files such as input.txt become the standard streams. Lines keep their numbers.
[[nodiscard]] Mended mend_source(std::string_view bytes);

struct JavaNames {
    std::string file_stem = "Main";   // the public class
    std::string main_class = "Main";  // with its package
};

[[nodiscard]] JavaNames java_names(const std::string& source);

// Another way to compile C or C++, worth a try when the compiler's words hold a symptom.
struct Remedy {
    std::vector<std::string_view> symptoms;
    std::string_view standard;  // replaces the -std flag
    std::string_view prelude;   // goes above the source
    std::string_view note;
};

[[nodiscard]] const std::vector<Remedy>& remedies();

}  // namespace swanlake
