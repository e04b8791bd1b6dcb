#include <unistd.h>

#include <map>
#include <set>

#include "harness/toolchain/compile.hpp"
#include "lake/named.hpp"

namespace swanlake {
namespace {

struct Version {
    Compiled compiled;
    SampleRun sample = {};
};

// A source is at fault only if its compiler can build another.
void require_working_compiler(Compilation job) {
    job.spec.source = job.language.idle;
    const Compiled idle = compile(job, {});
    if (idle.program || idle.error.stopped) return;
    throw Error(
        formatted("the tools for {} are broken here{}, since they refuse an empty program too:\n{}",
                  job.language.name, is_sandbox_on() ? ", or need --no-sandbox" : "",
                  printable(idle.error.words, 1000)));
}

bool is_for_the_run(const Repair& repair) {
    return repair.remedy() == Remedy::input_file || repair.remedy() == Remedy::output_file ||
           repair.remedy() == Remedy::folder;
}

// Finds the fewest repairs with which a source or an executable gets furthest.
class RepairSearch {
public:
    explicit RepairSearch(Compilation job) : job_(std::move(job)) {}
    explicit RepairSearch(Program executable) { compiled_[{}] = {std::move(executable)}; }

    Build best_build(const ProgramSpec& spec) {
        Repairs kept = gathered();
        const Headway best = version(kept).sample.headway;
        if (!best.compiles) {
            if (job_) require_working_compiler(*job_);
            const auto is_guess = [](const Repair& repair) { return repair.habit->is_guess; };
            kept.erase(std::ranges::find_if(kept, is_guess), kept.end());
            return {version(kept).compiled, spec};
        }
        if (best <= version({}).sample.headway) kept.clear();
        for (const Repair& repair : Repairs(kept)) {
            Repairs fewer = kept;
            std::erase(fewer, repair);
            if (version(fewer).sample.headway >= best) kept = fewer;
        }
        const Version& furthest = version(kept);
        const bool is_repaired = std::erase_if(kept, std::not_fn(&Repair::is_tolerated)) > 0;
        Build built{version(kept).compiled, spec, "", furthest.compiled.program->repairs};
        if (is_repaired) built.repaired = furthest.compiled.program;
        std::ranges::copy(furthest.sample.beyond_repair, std::back_inserter(built.needed));
        return built;
    }

private:
    // A repair stays unless it stops the program early, since it may help only together with a
    // later one.
    Repairs gathered() {
        constexpr std::size_t most_tries = 40;
        Repairs kept;
        std::set<Repair> tried;
        while (!version(kept).sample.headway.works() && tried.size() < most_tries) {
            const SampleRun& sample = version(kept).sample;
            const auto next = std::ranges::find_if(
                sample.suggestions, [&](const Repair& repair) { return !tried.contains(repair); });
            if (next == sample.suggestions.end()) break;
            tried.insert(*next);
            Repairs more = kept;
            if (next->habit->is_a_clash)
                std::erase_if(more, [](const Repair& other) {
                    return other.habit->is_a_clash && other.is_tolerated();
                });
            more.push_back(*next);
            const Headway now = version(more).sample.headway;
            if (now.compiles >= sample.headway.compiles &&
                now.reads_the_lake >= sample.headway.reads_the_lake)
                kept = more;
        }
        return kept;
    }

    const Version& version(const Repairs& repairs) {
        if (const auto known = versions_.find(repairs); known != versions_.end())
            return known->second;
        Repairs to_build;
        Repairs to_run;
        for (const Repair& repair : repairs)
            (is_for_the_run(repair) ? to_run : to_build).push_back(repair);
        if (!compiled_.contains(to_build)) compiled_[to_build] = compile(job_.value(), to_build);
        Version made{compiled_[to_build]};
        if (std::optional<Program>& program = made.compiled.program) {
            program->repairs.insert(program->repairs.end(), to_run.begin(), to_run.end());
            made.sample = run_on_sample(*program);
        }
        // Kotlin compiles without a main function, and says so only when it is run.
        if (job_ && contains_any(made.sample.errors, {"no main manifest attribute"}))
            made = {{.error = {.lacks_main = true}}};
        // An interpreter finds some faults of the text only when it runs it.
        if (job_ && (!made.compiled.program ||
                     (job_->language.run != "./main" && !made.sample.headway.ends_well))) {
            const Repairs by_words =
                repairs_for(*job_, made.compiled.error.words + made.sample.errors);
            made.sample.suggestions.insert(made.sample.suggestions.begin(), by_words.begin(),
                                           by_words.end());
        }
        return versions_[repairs] = std::move(made);
    }

    std::optional<Compilation> job_;
    std::map<Repairs, Compiled> compiled_;
    std::map<Repairs, Version> versions_;
};

// It may read its own folder, and a script also the toolchains that it names.
Command command_for(const fs::path& executable) {
    Command command{{fs::absolute(executable)}};
    command.readable = {fs::canonical(executable), fs::canonical(executable).parent_path()};
    const Strings words =
        split_words(file_starts_with(executable, "#!") ? read_file(executable).substr(2) : "");
    Toolchain named{words.empty() ? Strings() : Strings{words[0]}};
    for (const Language& language : all_languages()) {
        const std::string tool = split_words(language.tools).back();
        if (std::ranges::count(words, tool) > 0)
            std::ranges::copy(located(language.locate, {tool}).files,
                              std::inserter(named.files, named.files.begin()));
    }
    named.lend_to(command);
    return command;
}

Build prepared(ProgramSpec spec) {
    if (!spec.obstacle.empty()) throw Error(spec.obstacle);
    const Language* language = spec.is_command ? nullptr : language_by_extension(spec.text);
    if (!spec.language.empty()) language = &find_named(all_languages(), "language", spec.language);
    const Limits allowed =
        language != nullptr ? language->allow(spec.limits, spec.dialect) : spec.limits;
    if (spec.is_command) {
        const Command command{.arguments = {"/bin/sh", "-c", spec.text}, .is_trusted = true};
        return {{Program{spec, spec.language, command, allowed}}, spec};
    }
    if (!spec.source) {
        if (fs::is_directory(spec.text)) throw Error("is a folder, expected a program");
        if (!fs::is_regular_file(spec.text)) throw Error("no such file; to run a command, use -c");
        if (language != nullptr && !file_starts_with(spec.text, "\177ELF"))
            spec.source = read_file(spec.text);
    }
    if (spec.source) return RepairSearch(Compilation{spec, *language}).best_build(spec);
    // On a Windows drive every file is executable.
    if (!file_starts_with(spec.text, "\177ELF") && !file_starts_with(spec.text, "#!"))
        throw Error(
            "neither an executable nor a source file with a known extension; pass --language "
            "with " +
            either_of(names_of(all_languages())));
    if (access(spec.text.c_str(), X_OK) != 0)
        throw Error("no permission to execute it; grant that with chmod +x");
    return RepairSearch(Program{spec, spec.language, command_for(spec.text), allowed})
        .best_build(spec);
}

void note_a_small_stack(const std::vector<Build>& builds) {
    for (const Build& built : builds) {
        if (!built.program) continue;
        const Limits& limits = built.program->limits;
        const int promised = limits.stack_mb.value_or(limits.memory_mb);
        if (stack_mb_granted(limits) < promised)
            return note(
                formatted("programs get {} MB of stack, not {} MB, since this shell's hard limit "
                          "(ulimit -Hs) is lower; a deep recursion may crash only here",
                          stack_mb_granted(limits), promised));
    }
}

}  // namespace

Build build(const ProgramSpec& spec) {
    try {
        return prepared(spec);
    } catch (const Error& error) {
        const std::string cause = error.what();
        return {{}, spec, cause.starts_with(spec.text + ": ") ? cause : spec.text + ": " + cause};
    }
}

Compiled rebuilt(const Program& program, std::string source, Variant variant) {
    Compilation job{program.spec, find_named(all_languages(), "language", program.language),
                    std::move(variant)};
    job.spec.source = std::move(source);
    return compile(job, program.repairs);
}

std::vector<Build> given_builds(const std::vector<ProgramSpec>& specs, int jobs) {
    hide_from_programs(cache_folder());
    std::vector<Build> builds(specs.size());
    in_parallel(specs.size(), jobs, [&](std::uint64_t i, int) {
        progress(i, specs.size());
        builds[i] = build(specs[i]);
        return true;
    });
    for (const Build& built : builds) {
        for (const std::string& change : advice(built.needed))
            note(one_line(built.spec.text) + ": " + change);
    }
    note_a_small_stack(builds);
    return builds;
}

Program required_program(const Build& built) {
    if (!built.program) throw Error(failure(built));
    return *built.program;
}

std::vector<Program> given_programs(const std::vector<ProgramSpec>& specs, int jobs) {
    std::vector<Program> programs;
    for (const Build& built : given_builds(specs, jobs))
        built.program ? programs.push_back(*built.program) : complain(failure(built));
    return programs;
}

}  // namespace swanlake
