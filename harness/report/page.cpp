#include "harness/report/page.hpp"

#include <algorithm>

namespace swanlake::report {
namespace {

char kind_of(std::size_t column, std::string_view alignment) {
    return alignment[std::min(column, alignment.size() - 1)];
}

}  // namespace

std::string coloured(std::string_view verdict, const Screen& screen) {
    if (!screen.colour) return std::string(verdict);
    return formatted("\033[1;{}m{}\033[0m", verdict == name_of(Verdict::AC) ? 32 : 31, verdict);
}

std::string duration_text(double seconds) {
    if (seconds >= 1) return formatted("{:.1f} s", seconds);
    return formatted("{:.{}f} ms", seconds * 1000, seconds < 0.01 ? 1 : 0);
}

std::string plain_table(Table table, std::string_view alignment, const Screen& screen) {
    std::vector<int> widths(table[0].size());
    for (Strings& row : table) {
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], width_of(row[i] = one_line(row[i])));
    }
    std::string text;
    for (const Strings& row : table) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const char kind = kind_of(i, alignment);
            const std::string cell =
                kind == 'v' && &row != table.data() ? coloured(row[i], screen) : row[i];
            const std::string padding(widths[i] - width_of(row[i]), ' ');
            text += (kind == '>' ? padding + cell : cell + padding) + "  ";
        }
        text.erase(text.find_last_not_of(' ') + 1) += '\n';
    }
    return text;
}

std::string csv_table(const Table& table) {
    std::string text = "\uFEFF";  // without the mark, Excel takes it for the local encoding
    for (const Strings& row : table) {
        Strings cells;
        for (const std::string& cell : row) {
            const bool like_formula = cell.find_first_of("=+-@") == cell.find_first_not_of(' ') &&
                                      !split_words(cell).empty();
            const std::string safe = (like_formula ? "'" : "") + composed(one_line(cell));
            cells.push_back(contains_any(safe, {",", ";", "\""})
                                ? '"' + replace_all(safe, "\"", "\"\"") + '"'
                                : safe);
        }
        text += joined(cells, ",") + "\r\n";
    }
    return text;
}

std::string markdown_text(std::string_view text) {
    std::string escaped = one_line(text);
    for (const char* sign : {"\\", "|", "<", "*", "`", "[", "_", "&", "$", "~"})
        escaped = replace_all(escaped, sign, formatted("\\{}", sign));
    return escaped;
}

std::string markdown_table(const Table& table, std::string_view alignment) {
    std::string text;
    for (const Strings& row : table) {
        std::string rule;
        for (std::size_t i = 0; i < row.size(); ++i) {
            text += "| " + markdown_text(row[i]) + ' ';
            rule += kind_of(i, alignment) == '>' ? "|--:" : "|---";
        }
        text += &row == table.data() ? "|\n" + rule + "|\n" : "|\n";
    }
    return text;
}

std::string dumped(const Json& object) {
    return object.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace swanlake::report
