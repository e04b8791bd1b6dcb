#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What it takes to build sources as people keep them. Only our copy of a source is ever changed.
namespace swanlake {

// UTF-8 with LF and no mark. Bytes of another encoding, such as CP949 in comments, become '_'.
[[nodiscard]] std::string clean_source(std::string_view bytes);

struct JavaNames {
    std::string file_stem = "Main";   // the public class
    std::string main_class = "Main";  // with its package
};

[[nodiscard]] JavaNames java_names(const std::string& source);

// A file that the source opens in place of standard input or output.
struct Redirect {
    std::string file;
    int line = 0;
    bool output = false;
};

[[nodiscard]] std::vector<Redirect> find_redirects(const std::string& source);

// Another way to compile C or C++, worth a try when the compiler's words hold a symptom.
struct Remedy {
    std::vector<std::string_view> symptoms;
    std::string_view standard;  // replaces the -std flag
    std::string_view prelude;   // goes above the source
    std::string_view note;
};

[[nodiscard]] const std::vector<Remedy>& remedies();

}  // namespace swanlake
