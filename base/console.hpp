#pragma once

#include "base/document.hpp"
#include "lake/lake.hpp"

namespace swanlake {

// Results go to standard output; errors, notes and progress to standard error.

void print(std::string_view text);
void print(const Document& document);
void complain(std::string_view text);
void note(std::string_view text);
void note(const Strings& lines);

struct Screen {
    Size size{40, 80};  // in characters
    bool colour = false;
};

[[nodiscard]] Screen screen();

// Shows how far a long job has come, on a terminal only. Any thread may call it.
void show_progress(double share);
void clear_progress();

void progress(auto done, auto total) {
    show_progress(static_cast<double>(done) / static_cast<double>(total));
}

// While one exists, progress is that of one of several jobs in a row.
class ProgressPart {
public:
    ProgressPart(std::size_t index, std::size_t count);
    ProgressPart(const ProgressPart&) = delete;
    ProgressPart& operator=(const ProgressPart&) = delete;
    ~ProgressPart();
};

}  // namespace swanlake
