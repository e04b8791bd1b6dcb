#include "harness/cases/folder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/text.hpp"
#include "lake/lines.hpp"
#include "lake/read.hpp"
#include "lake/write.hpp"

namespace swanlake {
namespace {

bool is_input(const fs::path& path) { return lower_case(path.extension()) == ".in"; }

Day read_answer(const fs::path& path) {
    Source source(path.string());
    Lines lines(source);
    const Line* line = lines.next();
    const std::vector<Number> numbers = line != nullptr ? line->numbers() : std::vector<Number>{};
    if (numbers.size() != 1 || numbers[0].text.size() > 9 || lines.next() != nullptr) {
        throw Error(lines.at(std::max(1, lines.line_number()), 1,
                             "expected one whole number, the answer, and nothing else"));
    }
    return std::stoi(numbers[0].text);
}

}  // namespace

std::vector<fs::path> find_inputs(const fs::path& path) {
    if (!fs::is_directory(path)) return {path};
    std::vector<fs::path> inputs;
    for (fs::recursive_directory_iterator entry(path), end; entry != end; ++entry) {
        // Hidden names hold such things as a Mac's resource forks, never tests.
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (is_input(entry->path()) && !entry->is_directory()) {
            inputs.push_back(entry->path());
        }
    }
    if (inputs.empty())
        throw Error(fmt::format("{}: holds no test, expected files named NAME.in", path.string()));
    std::ranges::sort(inputs, natural_less, [](const fs::path& input) { return input.string(); });
    return inputs;
}

std::optional<Day> read_answer_beside(const fs::path& input) {
    std::optional<Day> answer;
    for (const char* extension : {".out", ".ans", ".OUT", ".ANS"}) {
        const fs::path path = fs::path(input).replace_extension(extension);
        if (!is_input(input) || !fs::exists(path)) continue;
        const Day found = read_answer(path);
        if (answer && found != answer)
            throw Error(fmt::format("{}:1:1: says {}, but another answer file beside it says {}",
                                    path.string(), found, *answer));
        answer = found;
    }
    return answer;
}

Lake read_lake(const fs::path& input, const Listener& listener) {
    Source source(input.string());
    Reading reading = read_tolerant(source);
    for (const std::string& note : reading.notes) listener.note(note);
    return std::move(reading.lake);
}

Case read_case(const fs::path& input, const Listener& listener) {
    Lake lake = read_lake(input, listener);
    const std::optional<Day> answer = read_answer_beside(input);
    return {input.string(), std::move(lake), answer};
}

std::vector<Case> read_cases(const fs::path& path, const Listener& listener) {
    std::vector<Case> cases;
    for (const fs::path& input : find_inputs(path)) cases.push_back(read_case(input, listener));
    return cases;
}

fs::path save_case(const fs::path& folder, const std::string& stem, const Lake& lake, Day answer) {
    fs::create_directories(folder);
    const std::string text = to_text(lake);
    const std::string answer_text = fmt::format("{}\n", answer);
    const Scratch scratch(folder / stem);
    write_file(scratch.path() / "in", text);
    write_file(scratch.path() / "out", answer_text);
    const auto holds = [](const fs::path& path, const std::string& bytes) {
        return fs::is_regular_file(path) && fs::file_size(path) == bytes.size() &&
               read_file(path, bytes.size()) == bytes;
    };
    for (int copy = 1;; ++copy) {
        const std::string name = copy == 1 ? stem : fmt::format("{}-{}", stem, copy);
        fs::path input = folder / (name + ".in");
        const fs::path output = folder / (name + ".out");
        if (holds(input, text) && holds(output, answer_text)) return input;
        if (fs::exists(output) || fs::exists(folder / (name + ".ans"))) continue;
        if (move_to_free_path(scratch.path() / "in", input)) {
            if (move_to_free_path(scratch.path() / "out", output)) return input;
            fs::rename(input, scratch.path() / "in");
        }
    }
}

}  // namespace swanlake
