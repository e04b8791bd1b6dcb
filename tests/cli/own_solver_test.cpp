// Shell commands stand in for `swanlake solve --solver own`, which needs no build with each of
// them.
#include "crosscheck/crosscheck.hpp"
#include "harness/verdicts/verdicts.hpp"
#include "tests/shell.hpp"

namespace swanlake::test {
namespace {

class HeavyOwnSolver : public Shell {
protected:
    // It is right, except that it misbehaves first on a lake of three columns or more.
    static swanlake::Crosscheck checked(const std::string& misbehaviour) {
        const std::string script = formatted(
            "read rows cols; if [ $cols -ge 3 ]; then {}; fi; (echo $rows $cols; cat) | {} solve",
            misbehaviour, shell_word(SWANLAKE_BINARY));
        const Solver own{"own", "", answer_of};
        CrosscheckOptions options;
        options.solvers = {{"own", &own}};
        options.new_own_runner = [&] { return runner_for(build({script, true}).program.value()); };
        options.count = 32;
        options.jobs = 2;
        return crosscheck(options);
    }
};

TEST_F(HeavyOwnSolver, EachWayToGiveNoAnswerKeepsAShrunkLake) {
    for (const auto& [misbehaviour, verdict, account] :
         {std::tuple{"kill -ABRT $$", Verdict::RE, "killed by signal 6"},
          {"echo 'swanlake: no such column' >&2; exit 2", Verdict::RE, "it threw no such column"},
          {"exit", Verdict::RE, "it called exit"},
          {"while :; do :; done", Verdict::TLE, "ran longer than the time limit"}}) {
        const swanlake::Crosscheck result = checked(misbehaviour);
        ASSERT_EQ(result.disagreements.size(), 1U) << account;
        EXPECT_EQ(result.disagreements[0].lake.cols(), 3);
        EXPECT_EQ(result.disagreements[0].answers[0]->overrun, verdict);
        EXPECT_THAT(result.disagreements[0].detail, HasSubstr(account));
    }
}

TEST_F(HeavyOwnSolver, ItHasAJudgesMemoryAndStack) {
    std::string cause;
    const auto run_own = [&](const std::string& script) {
        return runner_for(build({script, true}).program.value())(lake_of("LXL"), 20, cause);
    };
    EXPECT_EQ(run_own("dd bs=300M count=1 if=/dev/zero of=/dev/null; echo 1").overrun,
              Verdict::MLE);
    EXPECT_EQ(run_own("ulimit -s").answer, stack_mb_granted({}) << 10);
    EXPECT_TRUE(checked(":").disagreements.empty());
}

}  // namespace
}  // namespace swanlake::test
