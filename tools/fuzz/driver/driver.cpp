// Linked with a user's solve_own and libFuzzer by `swanlake fuzz`. It is compiled with swanlake and
// carried inside it, so that only the user's file is compiled and instrumented there.
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "fuzz/target.hpp"
#include "lake/read.hpp"
#include "solvers/bitplane/bitplane.hpp"
#include "tools/fuzz/shared_state.hpp"

swanlake::Day solve_own(const swanlake::Lake& lake);

// From clang's runtime libraries.
extern "C" void __gcov_dump();
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();

namespace swanlake::fuzz {
namespace {

constexpr int ticks_to_a_hang = 10;
constexpr std::size_t most_leaked_bytes = 512 << 20;

SharedState* shared = nullptr;
int answer_descriptor = -1;

// Coverage that every input has. A process without seeds starts from text that is no lake and so
// reaches no instrumented code, at which an older libFuzzer would give up.
[[gnu::used, gnu::section("__libfuzzer_extra_counters")]] std::array<std::uint8_t, 8> has_run{};

// Before the user's constructors, which may print too.
[[gnu::constructor(101)]] void discard_standard_output() {
    answer_descriptor = dup(STDOUT_FILENO);
    dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDOUT_FILENO);
}

Lake lake_in(const std::string& file) {
    Source source(file);
    return read_tolerant(source).lake;
}

[[noreturn]] void solve_one(const char* earlier) {
    std::atexit([] {
        std::fputs("solve_own called exit, and must return the day instead\n", stderr);
        _exit(EXIT_FAILURE);
    });
    const Lake lake = lake_in("-");
    if (earlier != nullptr) solve_own(earlier == twice_flag ? lake : lake_in(earlier));
    dprintf(answer_descriptor, "%d\n", solve_own(lake));
    _exit(EXIT_SUCCESS);
}

[[noreturn]] void end_in(Phase phase) {
    shared->phase = phase;
    if (phase == Phase::finished || phase == Phase::bloated) __gcov_dump();
    _exit(EXIT_SUCCESS);
}

// libFuzzer's own timeout is by the wall clock, on which a busy machine looks like a hang.
void watch_cpu_time() {
    std::signal(SIGPROF, [](int) {
        static std::uint64_t lake = 0;
        static int ticks = 0;
        ticks = shared->phase == Phase::solving && shared->lakes == lake ? ticks + 1 : 0;
        lake = shared->lakes;
        if (ticks == ticks_to_a_hang) end_in(Phase::hung);
    });
    const auto microseconds = static_cast<long>(shared->hang_seconds * 1e6 / ticks_to_a_hang);
    const timeval tick{microseconds / 1'000'000, microseconds % 1'000'000};
    const itimerval timer{tick, tick};
    setitimer(ITIMER_PROF, &timer, nullptr);
}

void try_lake(std::string_view text) {
    has_run[0] = 1;
    if (shared->lakes >= shared->quota) end_in(Phase::finished);
    const std::optional<Lake> lake = LakeOrError([&] { return parse_lake(text); }).lake;
    if (!lake || std::max(lake->rows(), lake->cols()) > judge_side_limit) return;
    const Day expected = bitplane::solve(*lake);
    if (expected == 0 && !shared->allow_zero) return;

    LakeText& slot = shared->latest[++shared->lakes % 2];
    slot.size = text.copy(slot.bytes.data(), slot.bytes.size());
    shared->phase = Phase::solving;
    shared->answer = solve_own(*lake);
    if (shared->answer != expected) end_in(Phase::wrong);
    shared->phase = Phase::between_lakes;
    if (__sanitizer_get_current_allocated_bytes() > most_leaked_bytes) end_in(Phase::bloated);
}

}  // namespace
}  // namespace swanlake::fuzz

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** argv) {
    using namespace swanlake::fuzz;
    const char* const file = std::getenv(shared_variable);
    if (file == nullptr) solve_one((*argv)[1]);
    void* const mapped = mmap(nullptr, sizeof(SharedState), PROT_READ | PROT_WRITE, MAP_SHARED,
                              open(file, O_RDWR | O_CLOEXEC), 0);
    if (mapped == MAP_FAILED) report("cannot map the shared state");
    shared = static_cast<SharedState*>(mapped);
    watch_cpu_time();
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    swanlake::fuzz::try_lake(swanlake::fuzz::as_text(data, size));
    return 0;
}
