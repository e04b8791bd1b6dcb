#include "base/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <utility>

#include "base/parallel.hpp"

namespace swanlake {
namespace {

std::mutex progress_mutex;
int shown_percent = -1;  // -1 while no bar is on the screen
double parts_done = 0;
double part_count = 1;

bool is_terminal(int descriptor) {
    const char* kind = std::getenv("TERM");
    return isatty(descriptor) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

}  // namespace

void show_progress(double share) {
    static const bool is_shown = is_terminal(STDERR_FILENO);
    if (!is_shown) return;
    constexpr int width = 40;
    const int percent =
        std::clamp(static_cast<int>((parts_done + share) / part_count * 100), 0, 100);
    const std::scoped_lock lock(progress_mutex);
    if (std::exchange(shown_percent, percent) == percent) return;
    std::fputs(
        formatted("\r[{:<{}}] {:3}%", std::string(percent * width / 100, '='), width, percent)
            .c_str(),
        stderr);
}

ProgressPart::ProgressPart(std::size_t index, std::size_t count) {
    parts_done = static_cast<double>(index);
    part_count = static_cast<double>(count);
}

ProgressPart::~ProgressPart() {
    parts_done = 0;
    part_count = 1;
}

void clear_progress() {
    const std::scoped_lock lock(progress_mutex);
    if (std::exchange(shown_percent, -1) >= 0) std::fputs("\r\033[K", stderr);
}

void print(std::string_view text) {
    clear_progress();
    // At once, also into a pipe: more work may follow.
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0)
        return;
    throw_if_interrupted();
    throw Error(formatted("cannot write the result: {}", std::strerror(errno)));
}

void print(const Document& document) { print(document.text(screen().colour)); }

void complain(std::string_view text) {
    clear_progress();
    std::fputs(formatted("swanlake: {}\n", printable(text)).c_str(), stderr);
}

void note(std::string_view text) { complain(formatted("note: {}", text)); }

void note(const Strings& lines) {
    for (const std::string& line : lines) note(line);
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

}  // namespace swanlake
