#include "tools/pack/parts.hpp"

namespace swanlake::formats {

void lay_out_domjudge(const Problem& problem, Files& files, Strings&) {
    // Releases up to 9.0 read the time limit from the ini file only. The name is in the YAML alone,
    // since PHP would expand ${...} in the other.
    files.insert({{"domjudge-problem.ini", formatted("timelimit = {:g}\n", problem.limits.seconds)},
                  {"problem.yaml", to_yaml({{"name", problem.shown_title()},
                                            {"source", problem_source},
                                            {"limits", {{"memory", problem.limits.memory_mb}}}})},
                  {"problem.html", to_html(problem.statements)},
                  {"input_validators/validate.cpp", validator_source(exits_42, problem)}});
    for (const Test& test : problem.tests) {
        if (!test.is_sample)
            files[formatted("data/secret/{}.desc", test.name)] = test.source.purpose + '\n';
    }
}

}  // namespace swanlake::formats
