#include "harness/toolchain/habits.hpp"

#include <algorithm>
#include <cctype>
#include <sstream>

#include "harness/base/text.hpp"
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

// Puts the standard streams in place of the data files that a line opens, and returns their names.
std::vector<std::string> redirect_files(std::string& line) {
    std::vector<std::string> files;
    if (contains_any(line, {"/dev/std"})) return files;  // it chooses for itself
    std::size_t after_last = 0;
    for (std::size_t open = line.find_first_of("\"'"); open != std::string::npos;
         open = line.find_first_of("\"'", after_last)) {
        const std::size_t close = line.find(line[open], open + 1);
        const std::string before = line.substr(after_last, open - after_last);
        if (close == std::string::npos || contains_any(before, {"//", "#"})) break;
        const std::string file = line.substr(open + 1, close - open - 1);
        after_last = close + 1;
        const std::string extension =
            lower_case(file.substr(std::min(file.rfind('.'), file.size())));
        const bool is_data =
            extension == ".txt" || extension == ".in" || extension == ".inp" || extension == ".out";
        if (!is_data || !contains_any(before, {"open", "Open", "File", "fstream", "PrintStream",
                                               "PrintWriter"}))
            continue;
        const std::string mode = replace_all(line.substr(after_last, 6), " ", "");
        const bool writes = contains_any(before, {"ofstream", "Writer", "OutputStream",
                                                  "PrintStream", "writeFile"}) ||
                            contains_any(mode, {",\"w", ",'w"});
        const std::string stream = writes ? "/dev/stdout" : "/dev/stdin";
        line.replace(open + 1, file.size(), stream);
        after_last = open + stream.size() + 2;
        files.push_back(file);
    }
    return files;
}

}  // namespace

Mended mend_source(std::string_view bytes) {
    Source source(bytes, "");
    Decoder decoder(source);
    std::string text;
    for (char32_t next = decoder.next(); next != Decoder::end; next = decoder.next())
        text += next == Decoder::unknown ? "_" : to_utf8(next);

    Mended mended;
    std::istringstream lines(text);
    bool guarded = false;  // by #if, so that a judge never sees it
    bool spaces_noted = false;
    int number = 0;
    for (std::string line; std::getline(lines, line); mended.source += line + '\n') {
        ++number;
        const auto note = [&](Habit habit, const std::string& subject = "") {
            if (!guarded) mended.repairs.push_back({habit, subject, number});
        };
        guarded = contains_any(line, {"#if"}) || (guarded && !contains_any(line, {"#endif"}));
        if (contains_any(line, {"\u00A0", "\u200B"})) {
            line = replace_all(replace_all(line, "\u00A0", " "), "\u200B", "");
            if (!std::exchange(spaces_noted, true)) note(Habit::odd_spaces);
        }
        if (line.starts_with("#include") && contains_any(line, {"\"stdafx.h\"", "\"pch.h\""})) {
            line.clear();
            note(Habit::precompiled_header);
        }
        for (const std::string& file : redirect_files(line)) note(Habit::data_file, file);
    }
    return mended;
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

const std::vector<Remedy>& remedies() {
    static const std::vector<std::string_view> clashes{"is ambiguous", "redeclared as",
                                                       "conflicts with"};
    static const std::vector<Remedy> table{
        {{"scanf_s", "printf_s", "freopen_s"},
         "",
         "#include <stdio.h>\n#ifdef __cplusplus\n#include <cstdio>\n#endif\n#define scanf_s "
         "scanf\n#define printf_s printf\n"
         "#define freopen_s(file, name, mode, stream) (!(*(file) = freopen(name, mode, stream)))\n",
         Habit::secure_functions},
        {{"y1' redeclared", "y0' redeclared", "j1' redeclared", "j0' redeclared"},
         "",
         "#include <math.h>\n#define y0 y0_\n#define y1 y1_\n#define j0 j0_\n#define j1 j1_\n",
         Habit::bessel_names},
        {{"did you forget to", "was not declared in this scope", "is not a member of 'std'"},
         "",
         "#include <algorithm>\n#include <climits>\n#include <cstdint>\n#include "
         "<cstdio>\n#include <cstdlib>\n#include <cstring>\n#include <string>\n#include <tuple>\n",
         Habit::missing_headers},
        {clashes, "-std=gnu++14", "", Habit::needs_cpp14},
        {clashes, "-std=gnu++98", "", Habit::needs_cpp98},
    };
    return table;
}

}  // namespace swanlake
