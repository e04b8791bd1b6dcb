#include "cases/case.hpp"
#include "lake/enumeration.hpp"
#include "props/support.hpp"
#include "solvers/counted/counted.hpp"
#include "solvers/wrong/fault.hpp"

namespace swanlake::test {
namespace {

TEST(Corpus, EverySolverGivesEveryStoredAnswer) {
    EXPECT_EQ(corpus_case("samples/1").answer, 3);
    for (const Case& stored : corpus()) {
        for (const Solver& solver : all_solvers())
            EXPECT_EQ(solver.solve(stored.lake), stored.answer)
                << stored.name << ' ' << solver.name;
    }
}

TEST(Faults, AHeaderThatMakesNoSenseIsRefusedWithItsFile) {
    const std::string sound =
        "Summary: A.\nHint: B.\nVerdict: RE\nKiller: LXL\n\nProse.\n--- a\n@@ -1 +1 @@\n";
    EXPECT_EQ(parse_fault("slip", sound).verdict, Verdict::RE);
    EXPECT_EQ(parse_fault("slip", sound).hunks, "@@ -1 +1 @@\n");
    for (const auto& [from, to, cause] : std::vector<std::array<std::string, 3>>{
             {"Hint:", "Tip:", "slip.diff: no text field is named 'Tip'"},
             {"RE", "crash", "slip.diff: no verdict is named 'crash'"},
             {"Killer: LXL\n", "", "slip.diff: expected a Summary"},
             {"\n\n", "\n", "slip.diff: found 'Prose.'"}}) {
        const std::string diff = replace_all(sound, from, to);
        EXPECT_THAT(error_of([&] { return parse_fault("slip", diff); }), HasSubstr(cause));
    }
}

TEST(Faults, EachEarnsItsVerdictOnItsLakeButNotOnItsNearMiss) {
    for (const Fault& fault : all_faults()) {
        const Case killer = killer_of(fault);
        const Limits limits{.seconds = 0.3, .memory_mb = 32};  // low, to be quick
        EXPECT_EQ(run_counted(fault, killer.lake, limits).verdict(killer.answer.value()),
                  fault.verdict)
            << fault.name;
        if (!fault.needs_size()) continue;
        const Generated near_miss = generate(parse_recipe(fault.near_miss));
        EXPECT_EQ(run_counted(fault, near_miss.lake).verdict(near_miss.answer.value()), Verdict::AC)
            << fault.name;
    }
}

TEST(HeavyFaults, NoSmallerLakeExposesASmallLakeFault) {
    for (const Fault& fault : all_faults()) {
        if (fault.needs_size()) continue;
        const Enumeration smaller(std::min(12, killer_of(fault).lake.size().cells() - 1));
        for (std::uint64_t index = 0; index < smaller.count(); ++index) {
            const Lake lake = smaller[index];
            const Day answer = answer_of(lake);
            if (answer == 0 && fault.trait != Trait::only_at_zero) continue;
            ASSERT_EQ(run_counted(fault, lake).verdict(answer), Verdict::AC) << fault.name << '\n'
                                                                             << lake;
        }
    }
}

}  // namespace
}  // namespace swanlake::test
