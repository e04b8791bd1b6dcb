#include "harness/report/page.hpp"
#include "lake/write.hpp"

namespace swanlake::report {

std::string origin(const Case& lake) {
    if (lake.recipe) return to_command(*lake.recipe);
    return lake.corpus_name.empty() ? lake.name : "corpus/" + lake.corpus_name + ".in";
}

std::string text(const LoadedTest& test, Defect defect, const Rules& rules) {
    if (defect == Defect::unreadable || defect == Defect::unreadable_answer)
        return test.defects.at(defect);
    const Case& found = test.lake.value();
    if (defect == Defect::too_large)
        return formatted("{}:1:1: the lake is {}, but a test has at most {} a side", found.name,
                         to_text(found.lake.size()), rules.largest_side);
    if (defect == Defect::answer_zero)
        return found.name + ": the answer is 0, which counts only with --allow-zero";
    if (defect == Defect::no_answer)
        return formatted("{}: no .out or .ans file; the answer is {}", found.name, *found.answer);
    return formatted("{}: its answer file says {}, but the answer is {}", found.name, *test.stated,
                     *found.answer);
}

Strings notes(const LoadedTests& loaded) {
    Strings all;
    int zeros = 0;
    for (const LoadedTest& test : loaded.tests) {
        all.insert(all.end(), test.notes.begin(), test.notes.end());
        for (const Defect defect : {Defect::unreadable_answer, Defect::wrong_answer}) {
            if (test.has(defect)) all.push_back(text(test, defect, loaded.rules));
        }
        zeros += test.has(Defect::answer_zero) ? 1 : 0;
    }
    if (zeros > 0)
        all.push_back(
            formatted("left out {} test(s) with the answer 0; --allow-zero counts them", zeros));
    return all;
}

}  // namespace swanlake::report
