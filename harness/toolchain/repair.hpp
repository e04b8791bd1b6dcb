#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace swanlake {

// What keeps a program from working on a judge, and can be made up for here.
enum class Habit : std::uint8_t {
    // Made up for by building it in another way.
    encoding,
    odd_spaces,
    windows_header,  // the header
    public_class,    // the class
    main_class,      // the class
    module_syntax,
    own_headers,
    neighbour,  // a file or folder beside the source
    secure_functions,
    bessel_names,
    missing_headers,
    older_standard,   // its year
    absolute_folder,  // the folder
    // Made up for in the folder where it runs.
    input_file,      // the file
    output_file,     // the file
    missing_folder,  // the folder
    users_folder,
};

struct Repair {
    Habit habit;
    std::string subject = {};  // as noted above

    [[nodiscard]] bool changes_the_build() const { return habit < Habit::input_file; }
    friend auto operator<=>(const Repair&, const Repair&) = default;
};

using Repairs = std::vector<Repair>;

[[nodiscard]] inline bool has(const Repairs& repairs, Habit habit) {
    return std::ranges::find(repairs, habit, &Repair::habit) != repairs.end();
}

}  // namespace swanlake
