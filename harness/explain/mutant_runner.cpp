#include <algorithm>
#include <cstdlib>

#include "harness/explain/patches.hpp"
#include "lake/write.hpp"

namespace swanlake {
namespace {

// The edits in whose copies a compiler's errors lie, and -1 for an error in none. One in a template
// is put down to its user.
std::set<int> edits_in_error(const CompileError& error, const std::vector<int>& owners) {
    std::set<int> blamed;
    int user = -1;
    for (const std::string& line : lines_of(error.words)) {
        const std::size_t number =
            line.starts_with(error.copy + ':') ? std::atoi(&line[error.copy.size() + 1]) : 0;
        const int owner = number < owners.size() ? owners[number] : -1;
        if (contains_any(line, {"required from here"})) user = owner;
        if (contains_any(line, {" error: "})) blamed.insert(owner >= 0 ? owner : user);
    }
    return blamed;
}

// A compiler of C reports an unknown name only once, so these make the other edits with it compile.
std::string declarations_for(const CompileError& error) {
    std::string declarations;
    for (const std::string& line : lines_of(error.words)) {
        if (contains_any(line, {"' undeclared"}))
            declarations += formatted("int {}; ", split_at('\'', line)[1]);
    }
    return declarations;
}

// Java wants each variable set and each result returned on every path, and says so far from the
// edit that breaks this.
bool changes_the_flow(const Code& code, const Edit& edit) {
    return std::ranges::any_of(edit.splices, [&](const Splice& splice) {
        const Statement& changed = code.statements[splice.statement];
        const bool is_at_start =
            splice.begin == code.tokens[changed.first].begin && splice.end > splice.begin;
        return (is_at_start && (code.jumps(splice.statement) || code.is(changed.first + 1, "=") ||
                                code.has(changed, "return"))) ||
               (splice.text.empty() && changed.kind != Statement::simple) ||
               splice.text.starts_with("return") || splice.text.starts_with("break") ||
               code.spelled(code.condition(splice.statement)) == "true";
    });
}

bool is_within_a_statement(const Code& code, const Edit& edit) {
    return std::ranges::all_of(edit.splices, [&](const Splice& splice) {
        const Statement& changed = code.statements[splice.statement];
        return splice.begin > code.tokens[changed.first].begin &&
               splice.end < code.tokens[changed.end - 1].end;
    });
}

}  // namespace

bool MutantRunner::build(std::vector<const Edit*>& edits) {
    constexpr int most_rounds = 8;
    const Code& code = *context_.code;
    if (is_script(code.syntax)) {
        draft_ = probed_text(code, Steps::rounds);
        if (!program_) program_ = build_probed(context_, draft_).program;
        return program_.has_value();
    }
    runner_.reset();
    const char* const number = code.syntax == java ? "swanlake.Probe.edit" : "swanlake_edit";
    std::string declarations;
    for (int round = 0; round < most_rounds; ++round) {
        const std::string text =
            declarations +
            probed_text(Code(schema_of(code, edits, number), code.syntax), Steps::rounds);
        Compiled built =
            build_probed(context_, text,
                         {"-O0", "-fsanitize=bounds,return", "-fsanitize-undefined-trap-on-error",
                          "-D_GLIBCXX_ASSERTIONS", fill_locals_flag});
        program_ = std::move(built.program);
        if (program_) {
            program_->command.environment.emplace_back(fill_heap_setting);
            return true;
        }
        declarations += declarations_for(built.error);
        const std::set<int> blamed = edits_in_error(built.error, owners_of_lines(text));
        const auto dropped = std::ranges::count(edits, nullptr);
        for (int i = 0; const Edit*& edit : edits) {
            if (blamed.contains(i++) ||
                (blamed.contains(-1) && edit != nullptr && changes_the_flow(code, *edit)))
                edit = nullptr;
        }
        if (std::ranges::count(edits, nullptr) > dropped) continue;
        // The last resort keeps the edits that change a word or two within a statement.
        for (const Edit*& edit : edits) {
            if (edit != nullptr && !is_within_a_statement(code, *edit)) edit = nullptr;
        }
        if (std::ranges::count(edits, nullptr) == dropped) break;
    }
    return false;
}

Outcome MutantRunner::run(const Case& lake, const ProbeSettings& settings) {
    const double patience = context_.code->syntax == java ? 1.5 : 0.5;
    if (!runner_) runner_.emplace(*program_, *server_);
    runner_->replace(".probe", settings.text());
    if (!draft_.empty()) runner_->replace(".draft", draft_);
    std::optional<Execution> execution = runner_->run(to_text(lake.lake), patience);
    if (!execution) execution.emplace().stopped = launch::Stopped::memory;
    if (execution->stopped != launch::Stopped::no) runner_.reset();
    return judge_execution(*execution, *lake.answer);
}

// Some programs fill full-size tables before they look at the lake.
std::int64_t MutantRunner::steps_to_start() {
    constexpr std::int64_t fewest = 3000;
    const bool has_full_size = std::ranges::any_of(
        numbers_in(context_.source), [](int number) { return number >= judge_side_limit; });
    const std::int64_t most =
        has_full_size && context_.code->syntax != python ? 30'000'000 : 50'000;
    for (std::int64_t steps = fewest; steps < most; steps *= 4) {
        for (std::size_t i = 0; i < (steps < 50'000 ? 8U : 1U); ++i) {
            if (run(context_.small_lake(i * 5), {.steps = steps}).wait_status == 0) return steps;
        }
    }
    return fewest;
}

bool MutantRunner::passes(int edit) {
    constexpr int steps_a_cell = 300;
    const auto failed = std::ranges::find_if(lakes_, [&](const Case& lake) {
        const std::int64_t steps = 2 * start_steps_ + steps_a_cell * lake.lake.size().cells();
        return run(lake, {edit, steps}).verdict != Verdict::AC;
    });
    if (failed != lakes_.end()) std::rotate(lakes_.begin(), failed, failed + 1);
    return failed == lakes_.end();
}

bool MutantRunner::load(std::vector<const Edit*> edits) {
    waiting_.clear();
    if (!build(edits)) return false;
    if (!server_) {
        // In C and C++ the probe is its own server.
        server_ = context_.is_c_family() ? std::make_shared<Scratch>() : build_server(*program_);
        if (!server_) return false;
        start_steps_ = steps_to_start();
        can_tell_ = runner_ && !passes(-1);
    }
    for (int number = 0; can_tell_ && number < std::ssize(edits); ++number) {
        if (edits[number] != nullptr) waiting_.emplace_back(number, edits[number]);
    }
    return can_tell_;
}

bool MutantRunner::try_next() {
    const Code& code = *context_.code;
    const auto [number, edit] = waiting_.front();
    waiting_.pop_front();
    if (is_script(code.syntax))
        draft_ = probed_text(Code(spliced(code.text, edit->splices), code.syntax), Steps::rounds);
    return passes(number);
}

const Edit* MutantRunner::first_to_pass(std::vector<const Edit*> edits) {
    const Edit* edit = load(std::move(edits)) ? next() : nullptr;
    while (edit != nullptr && !try_next()) edit = next();
    return edit;
}

}  // namespace swanlake
