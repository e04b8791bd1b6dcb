#include "cli/commands.hpp"

namespace swanlake::cli {

Status run_pack(Parser& parser) {
    PackOptions options;
    Strings added;
    parser.text("--format", "NAME", options.format, "See 'swanlake list formats' (default plain)");
    parser.text("-o,--output", "PATH", options.path, "A folder, or a name that ends in .zip")
        .required = true;
    seed_flag(parser, options.seed, "A number of your own makes the tests secret");
    parser.repeated("--add", "DIR", added, "Also include these lakes");
    limits_flags(parser, options.limits);
    rules_flags(parser, options.rules);
    parser.toggle("--force", options.force, "Replace an earlier pack");
    parser.parse();

    for (const std::string& path : added) {
        options.added.push_back(given_tests(path, options.rules,
                                            {Defect::too_large, Defect::unreadable_answer,
                                             Defect::wrong_answer, Defect::answer_zero}));
    }
    const Pack result = pack(options, progress_bar());
    note(report::notes(result, options));
    print(report::text(result, options));
    return Status::well;
}

}  // namespace swanlake::cli
