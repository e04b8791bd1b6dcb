#include "cases/loader.hpp"
#include "cli/parser.hpp"

namespace swanlake {
namespace {

Status validate(const TestFile& file, const Rules& rules) {
    try {
        hint_if_typing(file.input.path);
        const Lake lake =
            file.input.read([&](Source& source) { return read_valid(source, rules); });
        const std::string name = file.input.path == "-" ? "<stdin>" : one_line(file.input.shown);
        print(name + ": valid\n");
        if (!rules.admits_answer(answer_of(lake)))
            note(name + ": the swans start in the same water, so the answer is 0");
        return Status::well;
    } catch (const Unreadable& error) {
        complain(error.what());
        return Status::failed;
    } catch (const Error& error) {
        print(one_line(error.what()) + '\n');
        return Status::finding;
    }
}

}  // namespace

Status run_validate(Parser& parser) {
    Strings paths;
    Rules rules;
    parser.repeated("FILE", "", paths,
                    "Lakes, or folders or zips of them; standard input if left out");
    bound_flag(parser, rules.largest_side);
    parser.parse();

    Status worst = Status::well;
    for (const std::string& path : paths.empty() ? Strings{"-"} : paths) {
        const Listing listing = find_tests(path);
        note_left_out(listing);
        for (const TestFile& file : listing.tests)
            worst = worse_of(worst, validate(file, listing.rules_under(rules)));
    }
    return worst;
}

}  // namespace swanlake
