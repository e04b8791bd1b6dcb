#include "judge/run/habits.hpp"

#include <algorithm>
#include <cctype>
#include <sstream>

#include "judge/support/text.hpp"
#include "lake/decoder.hpp"

namespace swanlake {
namespace {

// Names and single signs, without comments and literals.
std::vector<std::string> java_tokens(std::string_view source) {
    const auto in_name = [](unsigned char c) {
        return std::isalnum(c) != 0 || c == '_' || c == '$' || c == '.' || c >= 0x80;
    };
    std::vector<std::string> tokens;
    while (!source.empty()) {
        std::size_t length = 1;
        if (source.starts_with("//")) {
            length = source.find('\n');
        } else if (source.starts_with("/*")) {
            length = std::min(source.find("*/", 2), source.size()) + 2;
        } else if (source[0] == '"' || source[0] == '\'') {
            while (length < source.size() && source[length] != source[0])
                length += source[length] == '\\' ? 2 : 1;
            ++length;
        } else if (std::isspace(static_cast<unsigned char>(source[0])) == 0) {
            while (in_name(source[0]) && length < source.size() && in_name(source[length]))
                ++length;
            tokens.emplace_back(source.substr(0, length));
        }
        source.remove_prefix(std::min(length, source.size()));
    }
    return tokens;
}

}  // namespace

std::string clean_source(std::string_view bytes) {
    Source source(bytes, "");
    Decoder decoder(source);
    std::string text;
    for (char32_t next = decoder.next(); next != Decoder::end; next = decoder.next())
        text += next == Decoder::unknown ? "_" : to_utf8(next);
    return text;
}

JavaNames java_names(const std::string& source) {
    const std::vector<std::string> tokens = java_tokens(source);
    JavaNames names;
    std::string package;
    std::string outer_class;
    bool is_public = false;
    bool main_found = false;
    int depth = 0;
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        const std::string& token = tokens[i];
        depth += (token == "{" ? 1 : 0) - (token == "}" ? 1 : 0);
        if (depth == 0 && token == "package") package = tokens[i + 1] + '.';
        if (depth == 0 && token == "public") is_public = true;
        if (depth == 0 &&
            (token == "class" || token == "interface" || token == "enum" || token == "record")) {
            outer_class = tokens[i + 1];
            if (std::exchange(is_public, false)) names.file_stem = outer_class;
        }
        if (depth == 1 && token == "void" && tokens[i + 1] == "main" &&
            (!main_found || outer_class == names.file_stem)) {
            names.main_class = package + outer_class;
            main_found = true;
        }
    }
    return names;
}

std::vector<Redirect> find_redirects(const std::string& source) {
    constexpr std::array openers{"open(", "open (",        "FileInputStream(", "FileReader(",
                                 "File(", "readFileSync(", "ifstream"};
    std::vector<Redirect> found;
    std::istringstream lines(source);
    bool guarded = false;
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        const auto has = [&](std::string_view text) {
            return line.find(text) != std::string::npos;
        };
        if (has("#if")) guarded = true;
        if (has("#endif")) guarded = false;
        std::size_t call = std::string::npos;
        for (const std::string_view opener : openers) call = std::min(call, line.find(opener));
        const std::size_t open = line.find_first_of("\"'", call);
        if (open == std::string::npos || guarded ||
            std::min(line.find("//"), line.find('#')) < call)
            continue;
        const std::string file = line.substr(open + 1, line.find(line[open], open + 1) - open - 1);
        const bool named_as_data = file.ends_with(".txt") || file.ends_with(".in") ||
                                   file.ends_with(".inp") || file.ends_with(".out");
        if (!named_as_data || has("/dev/std")) continue;
        found.push_back({file, number, has("\"w") || has("'w")});
    }
    return found;
}

const std::vector<Remedy>& remedies() {
    static const std::vector<std::string_view> clashes{"is ambiguous", "redeclared as",
                                                       "conflicts with"};
    static const std::vector<Remedy> table{
        {{"scanf_s", "printf_s", "freopen_s"},
         "",
         "#include <stdio.h>\n#ifdef __cplusplus\n#include <cstdio>\n#endif\n#define scanf_s "
         "scanf\n#define printf_s printf\n"
         "#define freopen_s(file, name, mode, stream) (!(*(file) = freopen(name, mode, stream)))\n",
         "scanf_s and its kin exist only in Visual Studio; they ran here as scanf and so on. "
         "Change them before you submit"},
        {{"y1' redeclared", "y0' redeclared", "j1' redeclared", "j0' redeclared"},
         "",
         "#include <math.h>\n#define y0 y0_\n#define y1 y1_\n#define j0 j0_\n#define j1 j1_\n",
         "a global named y0, y1, j0 or j1 clashes with <math.h>; it was renamed here. Rename it "
         "before you submit"},
        {{"did you forget to", "was not declared in this scope", "is not a member of 'std'"},
         "",
         "#include <algorithm>\n#include <climits>\n#include <cstdint>\n#include "
         "<cstdio>\n#include <cstdlib>\n#include <cstring>\n#include <string>\n#include <tuple>\n",
         "it compiles only with more headers, such as <cstring> or <climits>; they were added "
         "here. Include them before you submit"},
        {clashes, "-std=gnu++14", "",
         "a global's name clashes with the library in C++17 and later, so it was compiled as "
         "C++14"},
        {clashes, "-std=gnu++98", "",
         "a global's name clashes with the library in C++11 and later, so it was compiled as "
         "C++98"},
    };
    return table;
}

}  // namespace swanlake
