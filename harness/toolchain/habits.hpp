#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// What it takes to build sources as people keep them. Only our copy of a source is ever changed.
namespace swanlake {

enum class Habit : std::uint8_t {
    odd_spaces,
    precompiled_header,
    data_file,
    main_class,
    secure_functions,
    bessel_names,
    missing_headers,
    needs_cpp14,
    needs_cpp98
};

// Something that a judge would object to.
struct Repair {
    Habit habit;
    std::string subject = {};  // a file or a class
    int line = 0;
};

struct Mended {
    std::string source;
    std::vector<Repair> repairs;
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
    Habit habit;
};

[[nodiscard]] const std::vector<Remedy>& remedies();

}  // namespace swanlake
