#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cmath>
#include <cstring>
#include <deque>
#include <thread>

#include "gen/sample.hpp"
#include "lake/edit.hpp"
#include "lake/write.hpp"
#include "tools/fuzz/fuzz.hpp"

namespace swanlake {
namespace {

using fuzz::Phase;
using fuzz::SharedState;

// The corpus, a small lake of each family, and thin lakes of full length, which no few edits make.
void write_seeds(const fs::path& folder, std::uint64_t seed) {
    Strings names;
    const auto add = [&](const Lake& lake) {
        names.push_back(formatted("seeds/{}", names.size()));
        write_file(folder / names.back(), to_text(lake));
    };
    for (const Case& known : corpus()) add(known.lake);
    Rng rng(seed);
    for (const Family& family : all_families())
        add(generate(sample_recipe(family, {12, 12}, rng)).lake);
    for (const int rows : {1, 3}) {
        const Lake wide(Surface({rows, judge_side_limit}), {0, 0},
                        {rows - 1, judge_side_limit - 1});
        add(wide);
        add(turned(wide, transpose));
    }
    // As a list, since the order of a folder's files differs from one machine to the next.
    write_file(folder / "seed-list", joined(names, ","));
}

// The user's code cannot write to the corpus itself, so lakes are copied in and out.
void copy_new_lakes(const fs::path& from, const fs::path& to) {
    fs::create_directories(from);
    fs::create_directories(to);
    for (const auto& [name, path] : walk(from)) {
        if (!fs::exists(to / name) && holds_a_lake(path) &&
            fs::file_size(path) <= fuzz::most_lake_bytes)
            write_file(to / name, read_file(path, SIZE_MAX / 2));
    }
}

// One libFuzzer process at a time, and what we share with it.
class FuzzWorker {
public:
    FuzzWorker(const Program& fuzzer, const FuzzOptions& options, fs::path folder, int number)
        : fuzzer_(fuzzer), options_(options), folder_(std::move(folder)), number_(number) {
        write_file(folder_ / shared_file(), std::string(sizeof(SharedState), '\0'));
        const int file = open((folder_ / shared_file()).c_str(), O_RDWR | O_CLOEXEC);
        void* const mapped =
            mmap(nullptr, sizeof(SharedState), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
        close(file);
        if (mapped == MAP_FAILED)
            throw Error(formatted("cannot share memory with the fuzzer: {}", std::strerror(errno)));
        shared_ = new (mapped) SharedState;
        // Longer than the limit, so that a replay is sure to pass it too.
        shared_->hang_seconds = 1.25 * fuzzer.limits.seconds;
        shared_->allow_zero = options.rules.admits_answer(0);
        shared_->quota =
            options.count ? Shard{number + 1U, static_cast<std::uint64_t>(options.jobs)}.share_of(
                                *options.count)
                          : UINT64_MAX;
    }
    FuzzWorker(const FuzzWorker&) = delete;
    FuzzWorker& operator=(const FuzzWorker&) = delete;
    ~FuzzWorker() { munmap(shared_, sizeof(SharedState)); }

    [[nodiscard]] std::uint64_t lakes() const { return shared_->lakes; }
    [[nodiscard]] std::uint64_t restarts() const { return restarts_; }
    [[nodiscard]] const std::optional<FuzzerFailure>& failure() const { return failure_; }

    void stop_after(std::uint64_t lakes) {
        for (std::uint64_t quota = shared_->quota;
             lakes < quota && !shared_->quota.compare_exchange_weak(quota, lakes);) {
        }
    }

    void run() {
        constexpr std::uint64_t short_life = 5000;
        const Limits limits{1e9, 2 * fuzzer_.limits.memory_mb, fuzzer_.limits.stack_mb};
        const Runner runner;
        for (bool from_seeds = true; lakes() < shared_->quota; ++restarts_) {
            const std::uint64_t before = lakes();
            shared_->phase = Phase::between_lakes;
            const Execution ending = runner.run(command(from_seeds), "", limits);
            if (shared_->phase == Phase::finished) return;
            if (shared_->phase != Phase::bloated) {
                failure_ = failure_in(ending, lakes() - before);
                return;
            }
            // Processes that leak this fast would spend their whole lives on the same seeds.
            from_seeds = from_seeds && lakes() - before > short_life;
        }
    }

private:
    [[nodiscard]] std::string shared_file() const { return formatted("shared-{}", number_); }

    [[nodiscard]] Command command(bool from_seeds) const {
        Rng rng(Rng(options_.seed, number_).next(), restarts_);
        Command command = fuzzer_.command;
        command.move_to(folder_);
        command.room = build_room;
        command.environment.push_back("GCOV_PREFIX=" + folder_.string());
        command.environment.push_back(formatted("{}={}", fuzz::shared_variable, shared_file()));
        // The timeout is for a solver that sleeps. The Runner watches the memory.
        for (const std::string& flag : split_words(formatted(
                 "-seed={} -max_len={} -timeout={} -reload={} -rss_limit_mb=0 -detect_leaks=0 "
                 "-close_fd_mask=2 -verbosity=0 -print_funcs=0",
                 rng.between(1, 1 << 30), fuzz::most_lake_bytes,
                 std::ceil(3 * fuzzer_.limits.seconds + 2), options_.count ? 0 : 1)))
            command.arguments.push_back(flag);
        if (!from_seeds) return command;
        const fs::path grown =
            folder_ / formatted("grown-{}", options_.count && !options_.corpus ? number_ : 0);
        fs::create_directories(grown);
        command.arguments.insert(command.arguments.end(), {"-seed_inputs=@seed-list", grown});
        return command;
    }

    [[nodiscard]] FuzzerFailure failure_in(Execution ending, std::uint64_t calls) const {
        constexpr int libfuzzer_timeout_status = 70 << 8;
        if (calls == 0)
            throw Error("the fuzzer ended before its first lake:\n" +
                        printable(ending.err.text(), 2000));
        const auto lake = [&](std::uint64_t n) {
            return parse_lake(shared_->latest[n % 2].text());
        };
        if (shared_->phase == Phase::wrong) ending.out.add(std::to_string(shared_->answer), true);
        if (shared_->phase == Phase::hung || ending.wait_status == libfuzzer_timeout_status)
            ending.stopped = launch::Stopped::cpu_time;
        const Lake last = lake(lakes());
        const Day answer = answer_of(last);
        return {{{"a fuzzed lake", last, answer}, judge_execution(ending, answer)},
                calls > 1 ? std::optional(lake(lakes() - 1)) : std::nullopt};
    }

    const Program& fuzzer_;
    const FuzzOptions& options_;
    fs::path folder_;
    int number_;
    SharedState* shared_ = nullptr;
    std::uint64_t restarts_ = 0;
    std::optional<FuzzerFailure> failure_;
};

}  // namespace

FuzzerRun run_fuzzers(const Program& fuzzer, const FuzzOptions& options, const fs::path& folder) {
    const Stopwatch watch;
    const double seconds = options.seconds.value_or(SearchOptions::usual_seconds);
    write_seeds(folder, options.seed);
    if (options.corpus) copy_new_lakes(*options.corpus, folder / "grown-0");
    std::deque<FuzzWorker> workers;
    for (int number = 0; number < options.jobs; ++number)
        workers.emplace_back(fuzzer, options, folder, number);
    const auto stop_all_after = [&](std::uint64_t lakes) {
        for (FuzzWorker& worker : workers) worker.stop_after(lakes);
    };
    const auto lakes_up_to = [&](std::uint64_t most_each) {
        std::uint64_t lakes = 0;
        for (const FuzzWorker& worker : workers) lakes += std::min(worker.lakes(), most_each);
        return lakes;
    };
    std::mutex copying;
    const auto keep_the_corpus = [&] {
        const std::scoped_lock lock(copying);
        if (options.corpus) copy_new_lakes(folder / "grown-0", *options.corpus);
    };
    {
        const std::jthread clock([&](const std::stop_token& over) {
            for (; !over.stop_requested(); usleep(20'000)) {
                options.count ? progress(lakes_up_to(UINT64_MAX), *options.count)
                              : progress(watch.seconds(), seconds);
                if (!options.count && watch.seconds() >= seconds) stop_all_after(1);
            }
        });
        in_parallel(workers.size(), options.jobs, [&](std::uint64_t number, int) {
            FuzzWorker& worker = workers[number];
            try {
                worker.run();
            } catch (...) {
                stop_all_after(0);
                keep_the_corpus();
                throw;
            }
            // With a count the others catch up, so that no race decides which failure is first.
            if (worker.failure()) stop_all_after(options.count ? worker.lakes() : 0);
            return true;
        });
    }
    keep_the_corpus();
    FuzzerRun result;
    std::uint64_t first_failure = UINT64_MAX;
    for (const FuzzWorker& worker : workers) {
        result.restarts += worker.restarts();
        if (!worker.failure() || worker.lakes() >= first_failure) continue;
        first_failure = worker.lakes();
        result.failure = worker.failure();
    }
    result.lakes = lakes_up_to(options.count ? first_failure : UINT64_MAX);
    return result;
}

}  // namespace swanlake
