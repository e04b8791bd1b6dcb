#include "harness/report/page.hpp"

#include <algorithm>

namespace swanlake::report {
namespace {

// Colour codes take no room.
int width_on_screen(std::string text) {
    for (auto code = text.find('\033'); code != std::string::npos; code = text.find('\033'))
        text.erase(code, std::min(text.find('m', code), text.size()) + 1 - code);
    return width_of(text);
}

bool is_left(std::string_view alignment, std::size_t column) {
    return alignment[std::min(column, alignment.size() - 1)] == '<';
}

}  // namespace

std::string coloured(Verdict verdict, const Screen& screen) {
    if (!screen.colour) return std::string(name_of(verdict));
    return formatted("\033[1;{}m{}\033[0m", verdict == Verdict::AC ? 32 : 31, name_of(verdict));
}

std::string duration_text(double seconds) {
    if (seconds >= 1) return formatted("{:.1f} s", seconds);
    return formatted("{:.{}f} ms", seconds * 1000, seconds < 0.01 ? 1 : 0);
}

std::string plain_table(const Table& table, std::string_view alignment) {
    std::vector<int> widths(table[0].size());
    for (const Strings& row : table) {
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], width_on_screen(row[i]));
    }
    std::string text;
    for (const Strings& row : table) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string padding(widths[i] - width_on_screen(row[i]), ' ');
            text += (is_left(alignment, i) ? row[i] + padding : padding + row[i]) + "  ";
        }
        text.erase(text.find_last_not_of(' ') + 1) += '\n';
    }
    return text;
}

std::string markdown_table(const Table& table, std::string_view alignment) {
    std::string text;
    for (const Strings& row : table) {
        std::string rule;
        for (std::size_t i = 0; i < row.size(); ++i) {
            std::string cell = replace_all(row[i], "\n", " ");
            for (const char* sign : {"\\", "|", "<", "*", "`", "[", "_", "&"})
                cell = replace_all(cell, sign, formatted("\\{}", sign));
            text += "| " + cell + ' ';
            rule += is_left(alignment, i) ? "|---" : "|--:";
        }
        text += &row == table.data() ? "|\n" + rule + "|\n" : "|\n";
    }
    return text;
}

std::string dumped(const Json& object) {
    return object.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace swanlake::report
