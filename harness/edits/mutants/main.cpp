// For scripts/mutants: writes a sample of a source's one-place edits, each as a file of its own.
#include <iostream>

#include "base/files.hpp"
#include "gen/rng.hpp"
#include "harness/edits/edits.hpp"

int main(int argc, char** argv) {
    using namespace swanlake;
    if (argc != 4) {
        std::cerr << "usage: write_mutants SOURCE.cpp COUNT SEED\n";
        return 2;
    }
    constexpr int commonest = 5;
    const Code code(read_file(argv[1]), cpp);
    std::vector<Edit> edits = edits_of(code);
    std::erase_if(
        edits, [](const Edit& edit) { return edit.cost > commonest || edit.splices.size() > 1; });
    Rng rng(std::stoull(argv[3]));
    for (int left = std::stoi(argv[2]); left > 0 && !edits.empty(); --left) {
        const auto drawn = edits.begin() + rng.below(static_cast<int>(edits.size()));
        const std::string mutant = spliced(code.text, drawn->splices);
        const Hunk hunk = difference(code.text, mutant);
        write_file(fs::absolute(formatted("{}-{:03}.cpp", fs::path(argv[1]).stem().string(), left)),
                   formatted("// {} => {}\n{}", joined(hunk.before, " "), joined(hunk.after, " "),
                             mutant));
        edits.erase(drawn);
    }
}
