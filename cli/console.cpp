#include "cli/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <mutex>

#include "harness/base/text.hpp"

namespace swanlake::cli {
namespace {

std::mutex progress_mutex;
int shown_percent = -1;  // -1 while no bar is on the screen

bool is_terminal(int descriptor) {
    const char* kind = std::getenv("TERM");
    return isatty(descriptor) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

void show_progress(double done) {
    constexpr int width = 40;
    const int percent = std::clamp(static_cast<int>(done * 100), 0, 100);
    const std::scoped_lock lock(progress_mutex);
    if (std::exchange(shown_percent, percent) == percent) return;
    std::fputs(
        fmt::format("\r[{:<{}}] {:3}%", std::string(percent * width / 100, '='), width, percent)
            .c_str(),
        stderr);
}

// Colour codes take no room, and letters of three bytes, as Korean ones are, take two places.
std::size_t width_on_screen(std::string_view text) {
    std::size_t width = 0;
    bool in_code = false;
    for (const unsigned char byte : text) {
        in_code = in_code || byte == '\033';
        if (!in_code && (byte < 0x80 || byte >= 0xC0)) width += byte >= 0xE3 ? 2 : 1;
        in_code = in_code && byte != 'm';
    }
    return width;
}

bool is_left(std::string_view alignment, std::size_t column) {
    return alignment[std::min(column, alignment.size() - 1)] == '<';
}

}  // namespace

void clear_progress() {
    const std::scoped_lock lock(progress_mutex);
    if (std::exchange(shown_percent, -1) >= 0) std::fputs("\r\033[K", stderr);
}

void print(std::string_view text) {
    clear_progress();
    std::fwrite(text.data(), 1, text.size(), stdout);
}

void complain(std::string_view text) {
    clear_progress();
    std::fflush(stdout);
    std::fputs(fmt::format("swanlake: {}\n", printable(text, text.size())).c_str(), stderr);
}

void note(std::string_view text) { complain(fmt::format("note: {}", text)); }

Listener console_listener() {
    Listener listener{.note = note};
    if (is_terminal(STDERR_FILENO)) listener.progress = show_progress;
    return listener;
}

Screen screen() {
    Screen result;
    if (!is_terminal(STDOUT_FILENO)) return result;
    const char* no_colour = std::getenv("NO_COLOR");
    result.colour = no_colour == nullptr || *no_colour == '\0';
    winsize window{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0)
        result.size = {window.ws_row, window.ws_col};
    return result;
}

std::string coloured(Verdict verdict) {
    if (!screen().colour) return std::string(name_of(verdict));
    return fmt::format("\033[1;{}m{}\033[0m", verdict == Verdict::AC ? 32 : 31, name_of(verdict));
}

std::string duration_text(double seconds) {
    if (seconds >= 1) return fmt::format("{:.1f} s", seconds);
    return fmt::format("{:.{}f} ms", seconds * 1000, seconds < 0.01 ? 1 : 0);
}

void print_table(const Table& table, std::string_view alignment) {
    std::vector<std::size_t> widths(table[0].size());
    for (const auto& row : table) {
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], width_on_screen(row[i]));
    }
    for (const auto& row : table) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string padding(widths[i] - width_on_screen(row[i]), ' ');
            line += (is_left(alignment, i) ? row[i] + padding : padding + row[i]) + "  ";
        }
        say("{}", line.erase(line.find_last_not_of(' ') + 1));
    }
}

void print_markdown(const Table& table, std::string_view alignment) {
    for (const auto& row : table) {
        std::string rule;
        for (std::size_t i = 0; i < row.size(); ++i) {
            std::string cell = replace_all(row[i], "\n", " ");
            for (const char* sign : {"\\", "|", "<", "*", "`", "[", "_", "&"})
                cell = replace_all(cell, sign, fmt::format("\\{}", sign));
            print(fmt::format("| {} ", cell));
            rule += is_left(alignment, i) ? "|---" : "|--:";
        }
        print(&row == table.data() ? "|\n" + rule + "|\n" : "|\n");
    }
}

}  // namespace swanlake::cli
