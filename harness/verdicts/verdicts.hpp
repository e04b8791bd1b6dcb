#pragma once

#include <atomic>
#include <deque>
#include <mutex>
#include <string>
#include <vector>

#include "base/parallel.hpp"
#include "cases/case.hpp"
#include "harness/process/runner.hpp"
#include "harness/toolchain/toolchain.hpp"
#include "solvers/wrong/fault.hpp"

namespace swanlake {

// Where a package keeps the submissions that earn a verdict, as Kattis names the folders.
inline constexpr std::array<std::pair<Verdict, std::string_view>, 4> verdict_folders{
    {{Verdict::AC, "accepted"},
     {Verdict::WA, "wrong_answer"},
     {Verdict::TLE, "time_limit_exceeded"},
     {Verdict::RE, "run_time_error"}}};

// Where packages keep submissions that fail in no one way, or only some subtasks.
inline constexpr std::string_view rejected_folder = "rejected";
inline constexpr std::string_view partial_folder = "partially_accepted";

// A run, judged.
struct Outcome : launch::Ending {
    Verdict verdict = Verdict::AC;
    Day expected = 0;
    std::string printed;        // its tokens, cut short
    std::string errors;         // the start and the end of its standard error
    bool passed_later = false;  // on the same lake
    bool is_warm = false;
    bool hung_when_warm = false;  // just before this run

    // Whether it ran to its end and exited well, whatever it printed.
    [[nodiscard]] bool has_ended() const {
        return verdict == Verdict::AC || verdict == Verdict::WA;
    }
};

[[nodiscard]] Outcome judge_execution(const Execution& execution, Day expected);

// Why it is not AC, in a line.
[[nodiscard]] std::string detail(const Outcome& outcome);
// As in "IndexError: list index out of range". Empty if standard error names none.
[[nodiscard]] std::string exception_in(const std::string& errors);
// What a crashed run wrote to standard error.
[[nodiscard]] Document last_words(const Outcome& outcome);
void note_seen_once(const std::string& program, const std::string& lake);

// Runs one program on lakes, from up to `jobs` threads.
class Judge {
public:
    Judge(Program program, int jobs) : program_(std::move(program)), workers_(jobs) {}

    [[nodiscard]] const Program& program() const { return program_; }
    [[nodiscard]] int jobs() const { return static_cast<int>(workers_.size()); }

    // An ordinary run, as on a judge.
    [[nodiscard]] Outcome run(const Lake& lake, Day expected, int worker = 0) const;

    // Builds the server for warm runs now, and not during the first of them.
    void warm_up() const;

    // A small lake may pass by a warm run; a failure always comes from an ordinary one.
    [[nodiscard]] Outcome run_warm_first(const Lake& lake, Day expected, int worker = 0) const;

    // Warm if it can be, and on a tiny lake it waits only a few times as long as such lakes have
    // taken, so that an endless loop costs little. Its failure is a suspicion, for run() to
    // confirm.
    [[nodiscard]] Outcome run_impatiently(const Lake& lake, Day expected, int worker = 0) const;

    static constexpr int tiny_cells = 900;

private:
    struct Worker {
        Runner cold;
        std::optional<WarmRunner> warm;
    };

    [[nodiscard]] Outcome run_cold(double seconds, const Lake& lake, Day expected,
                                   int worker) const;
    [[nodiscard]] std::optional<Outcome> run_warm(double seconds, const Lake& lake, Day expected,
                                                  int worker) const;

    Program program_;
    mutable std::deque<Worker> workers_;
    mutable std::once_flag server_built_;
    mutable std::shared_ptr<const Scratch> server_;
    mutable std::atomic<bool> has_compared_ = false;  // a warm run with an ordinary one
    mutable std::atomic<bool> has_agreed_ = false;
    mutable std::atomic<bool> is_cold_ = false;     // for good, once a warm run has misled
    mutable std::atomic<double> slowest_cold_ = 0;  // on a tiny lake
    mutable std::atomic<double> slowest_warm_ = 0;
};

// One ordinary run on a lake that has its answer, under other limits than the program's own.
[[nodiscard]] Outcome run_under(Program program, const Case& lake, const Limits& limits);

// For one thread. Its memory limit grows with a lake that is larger than the problem's.
[[nodiscard]] OwnRunner runner_for(Program own);

enum class Until : std::uint8_t { last_test, few_timeouts, first_failure };

// A program's outcomes, in the order of the tests.
struct Grade {
    std::vector<Outcome> outcomes;
    std::vector<std::size_t> hung_once = {};  // tests whose TLE did not repeat

    [[nodiscard]] std::size_t passed() const;
    [[nodiscard]] double slowest_seconds() const;
    [[nodiscard]] double peak_memory_mb() const;
    // The number of outcomes if there is none.
    [[nodiscard]] std::size_t first_failure() const;
    // That of the first failure, as a judge reports it.
    [[nodiscard]] Verdict verdict() const;
};

// Hears of each outcome, in order and at once. Returns whether the tests to come matter for more
// than the verdict, as they do for points.
using GradeListener = std::function<bool(const Grade&)>;

// The first TLE stands only if it repeats in a run alone.
[[nodiscard]] Grade grade(const Judge& judge, const std::vector<Case>& tests,
                          Until until = Until::last_test, const GradeListener& listener = {});

}  // namespace swanlake
