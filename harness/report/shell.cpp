#include "harness/report/shell.hpp"

#include <algorithm>
#include <cctype>

#include "harness/base/text.hpp"
#include "lake/write.hpp"

namespace swanlake::report {

std::string shell_word(std::string_view text) {
    const auto is_plain = [](unsigned char c) {
        return std::isalnum(c) != 0 ||
               std::string_view("+,-./:@_").find(static_cast<char>(c)) != std::string_view::npos;
    };
    if (!text.empty() && std::ranges::all_of(text, is_plain)) return std::string(text);
    if (one_line(text) != text) {
        std::string escaped;
        for (const unsigned char byte : text)
            escaped += is_plain(byte) ? std::string(1, static_cast<char>(byte))
                                      : formatted("\\x{:02X}", byte);
        return "$'" + escaped + '\'';
    }
    return '\'' + replace_all(text, "'", "'\\''") + '\'';
}

std::string path_word(const std::string& path) {
    return shell_word(path.starts_with('-') && path != "-" ? "./" + path : path);
}

std::string printf_command(const Lake& lake) {
    return "printf '" + replace_all(to_text(lake), "\n", "\\n") + "'";
}

}  // namespace swanlake::report
