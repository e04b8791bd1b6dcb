#include "cli/commands.hpp"
#include "lake/read.hpp"

namespace swanlake::cli {
namespace {

Status validate(const TestFile& file) {
    try {
        hint_if_typing(file.input);
        Source source(file.input);
        const Lake lake = read_strict(source);
        print(source.name() + ": valid\n");
        if (!Rules{}.admits_answer(answer_of(lake)))
            note(source.name() + ": the swans start in the same water, so the answer is 0");
        return Status::well;
    } catch (const Unreadable& error) {
        complain(error.what());
        return Status::failed;
    } catch (const Error& error) {
        print(std::string(error.what()) + '\n');
        return Status::finding;
    }
}

}  // namespace

Status run_validate(Parser& parser) {
    Strings paths;
    parser.repeated("FILE", "", paths, "Lakes, or folders of them; standard input if left out");
    parser.parse();

    Status worst = Status::well;
    for (const std::string& path : paths.empty() ? Strings{"-"} : paths) {
        for (const TestFile& file : find_tests(path).tests) worst = std::max(worst, validate(file));
    }
    return worst;
}

}  // namespace swanlake::cli
