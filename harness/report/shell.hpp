#pragma once

#include <string>
#include <string_view>

#include "lake/lake.hpp"

// Parts of the commands that we print for the user to paste.
namespace swanlake::report {

[[nodiscard]] std::string shell_word(std::string_view text);

// A path that cannot be taken for a flag.
[[nodiscard]] std::string path_word(const std::string& path);

[[nodiscard]] std::string printf_command(const Lake& lake);

}  // namespace swanlake::report
