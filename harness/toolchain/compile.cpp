#include "harness/toolchain/compile.hpp"

#include <unistd.h>

#include <map>

namespace swanlake {
namespace {

// What goes to the compiler, after some repairs.
struct Draft {
    std::string name;  // of the source
    Files files;
    Strings flags;
};

// They keep their places round the program, which for that reason includes its headers as if it lay
// some folders deep. A repair compiles the sources that are named, or all: one may be an old copy.
void add_companions(const Compilation& job, const Repairs& repairs, Draft& draft) {
    const fs::path deep = ".own/1/2/3/4";
    std::string which;
    for (const Repair& repair : repairs)
        which += repair.remedy() == Remedy::companions ? repair.habit->text : "";
    for (const auto& [name, bytes] : job.spec.companions) {
        const fs::path path = job.is_c_family() || name.starts_with("..") || name == draft.name
                                  ? (deep / name).lexically_normal()
                                  : fs::path(name);
        if (path.string().starts_with("..") || path.is_absolute()) continue;
        draft.files[path] = job.language.name == "python" ? bytes : as_utf8(bytes);
        const bool is_included = contains_any(*job.spec.source, {path.filename().string() + '"'});
        const bool is_named =
            !which.empty() && contains_any(*job.spec.source, {path.stem().string() + '.'});
        if (language_by_extension(path) != nullptr && !is_included &&
            (is_named || contains_any(which, {"all"})))
            draft.flags.insert(draft.flags.begin(), "./" + path.string());
        if (!job.is_c_family()) continue;
        draft.files[deep / ".keep"];
        draft.flags.insert(draft.flags.end(), {"-iquote" + deep.string(),
                                               "-idirafter./" + path.parent_path().string()});
    }
}

Draft repaired(const Compilation& job, const Repairs& repairs) {
    Draft draft{std::string(job.language.source), job.variant.files, job.variant.flags};
    if (job.language.name == "javascript") {
        const std::string extension = lower_case(fs::path(job.spec.text).extension());
        if (extension == ".mjs" || extension == ".cjs") draft.name = "main" + extension;
        draft.files["package.json"] = "{}";  // so that no folder above decides how it is read
    }
    add_companions(job, repairs, draft);
    std::string source = *job.spec.source;
    for (const auto& [habit, subject] : repairs) {
        const std::string text = replace_all(habit->text, "{}", subject);
        switch (habit->remedy) {
            case Remedy::rewrite: source = habit->rewrite(source); break;
            case Remedy::file_name: draft.name = text; break;
            case Remedy::own_file: draft.files.merge(own_files(job, subject)); break;
            case Remedy::flag: draft.flags.push_back(text); break;
            case Remedy::header:
                draft.files[subject] = text;
                draft.flags.emplace_back("-I.");
                break;
            case Remedy::prelude:
                draft.files[".prelude.h"] += text;
                draft.flags.emplace_back("-include.prelude.h");
                break;
            default: break;
        }
    }
    draft.files[draft.name] = std::move(source);
    return draft;
}

using Blanks = std::map<std::string, Strings>;

// Unless the user sets the limits, Java and Node get Baekjoon's heap and stack.
Blanks runtime_blanks(const ProgramSpec& spec, const Limits& allowed) {
    const Limits& given = spec.limits;
    constexpr int largest_java_stack_mb = 1024;
    const bool usual_heap =
        given.memory_mb == Limits{}.memory_mb && spec.dialect.extra == Dialect::Extra::by_language;
    const bool usual_stack = usual_heap && !given.stack_mb;
    const int java_stack_mb =
        std::min(allowed.stack_mb.value_or(allowed.memory_mb), largest_java_stack_mb);
    const int node_stack_kb =
        std::max(1, stack_mb_granted(allowed)) * 960;  // Node needs some for itself
    return {{"{java_start}", {usual_heap ? "-Xms1024m" : ""}},
            {"{jvm}",
             {"-XX:+UseSerialGC", "-XX:-UsePerfData", "-Djava.io.tmpdir=.",
              formatted("-Xmx{}m", usual_heap ? 1920 : allowed.memory_mb),
              formatted("-Xss{}m", usual_stack ? 512 : java_stack_mb)}},
            {"{node}",
             {formatted("--stack-size={}",
                        usual_stack ? std::min(65536, node_stack_kb) : node_stack_kb),
              usual_heap ? "" : formatted("--max-old-space-size={}", allowed.memory_mb)}}};
}

Blanks blanks_for(const Compilation& job, const Draft& draft) {
    Blanks blanks = runtime_blanks(job.spec, job.language.allow(job.spec.limits, job.spec.dialect));
    const Strings& files = toolchain_of(job.language).files;
    blanks.insert({{"{1}", {files[0]}},
                   {"{2}", {files[files.size() > 1 ? 1 : 0]}},
                   {"{source}", {draft.name}},
                   {"{standard}", {formatted("-std={}", job.spec.dialect.cpp_standard)}}});
    for (const std::string& macro : split_words(job.spec.dialect.macros)) {
        blanks["{macros}"].push_back("-D" + macro);
        blanks["{cfg}"].push_back("--cfg=" + macro);
        blanks["{properties}"].push_back("-D" + macro + "=1");
    }
    return blanks;
}

Command filled(std::string_view pattern, const Language& language, Blanks& blanks) {
    Command command{.arguments = {}, .environment = split_words(language.environment)};
    for (const std::string& word : split_words(pattern))
        std::ranges::copy(word.starts_with('{') ? blanks[word] : Strings{word},
                          std::back_inserter(command.arguments));
    std::erase(command.arguments, "");
    toolchain_of(language).lend_to(command);
    return command;
}

// Go compiles its own library on first use, which takes seconds. It runs none of a user's code.
void share_gos_cache(Command& command) {
    std::error_code barred;
    fs::create_directories(cache_folder() / "go", barred);
    command.writable.push_back(barred ? command.folder + "/.cache"
                                      : cache_folder().string() + "/go");
    command.environment.push_back("GOCACHE=" + command.writable.back());
}

// All that goes into a build. Only the preprocessor knows which headers that is today.
std::string cache_key(const Compilation& job, const Draft& draft, Command command) {
    std::string key = joined(command.arguments, " ");
    std::error_code absent;
    for (const std::string& file : toolchain_of(job.language).files)
        key += formatted("\n{} {} {}", fs::canonical(file, absent).string(),
                         fs::file_size(file, absent),
                         fs::last_write_time(file, absent).time_since_epoch().count());
    for (const auto& [name, bytes] : draft.files)
        key += formatted("\n{} {}\n{}", name, bytes.size(), bytes);
    std::string unseen = are_programs_confined() ? "" : "not confined";
    for (char** entry = environ; !is_sandbox_on() && *entry != nullptr; ++entry) unseen += *entry;
    if (job.is_c_family()) {
        const fs::path expanded = fs::path(command.folder) / "main";
        command.arguments.insert(command.arguments.end(), {"-E", "-fno-working-directory"});
        unseen += Runner().run(command, "", build_limits).err.text();
        if (fs::exists(expanded)) unseen += read_file(expanded, SIZE_MAX / 2);
        fs::remove(expanded);
    }
    return formatted("{}\n{}", key, std::hash<std::string>{}(unseen));
}

// A compiler that was killed may finish tomorrow, and a missing library may be installed.
bool would_repeat(const CompilerResult& result) {
    return result.wait_status == 0 || (contains_any(result.words, {": error: "}) &&
                                       !contains_any(result.words, {"fatal", "collect2"}));
}

// From the class files, whose tables name the method and its type. Empty if none has it.
std::string java_main_class(const fs::path& folder, const std::string& public_class) {
    using namespace std::string_view_literals;
    std::vector<std::tuple<bool, bool, bool, std::string>> best_first;
    for (const fs::path& file : fs::recursive_directory_iterator(folder)) {
        const std::string bytes = file.extension() == ".class" ? read_file(file) : "";
        const std::string name =
            replace_all(file.lexically_relative(folder).replace_extension().string(), "/", ".");
        // Since Java 25, main need take no arguments.
        if (contains_any(bytes, {"\1\0\4main"sv}))
            best_first.emplace_back(!contains_any(bytes, {"([Ljava/lang/String;)V"}),
                                    !('.' + name).ends_with('.' + public_class), name != "Main",
                                    name);
    }
    return best_first.empty() ? "" : std::get<std::string>(std::ranges::min(best_first));
}

// No run can change what was built, since the sandbox has no chmod. Nor had the linker.
void seal(const fs::path& folder) {
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(folder)) {
        if (file.is_regular_file())
            fs::permissions(file, fs::perms::owner_read | fs::perms::owner_exec);
    }
}

}  // namespace

Compiled compile(const Compilation& job, const Repairs& repairs) {
    const Language& language = job.language;
    const auto files = std::make_shared<Scratch>();
    const Draft draft = repaired(job, repairs);
    for (const auto& [name, bytes] : draft.files) write_file(files->path() / name, bytes);
    Blanks blanks = blanks_for(job, draft);
    Command command = filled(language.compile, language, blanks);
    command.arguments.insert(command.arguments.end(), draft.flags.begin(), draft.flags.end());
    if (job.variant.is_dynamic) std::erase(command.arguments, "-static");
    command.move_to(files->path());
    command.room = build_room;
    if (language.name == "go") share_gos_cache(command);
    // A language without an idle program only has its syntax checked.
    const bool cached = !language.idle.empty() && !job.variant.is_throwaway;
    const std::string key = cached ? cache_key(job, draft, command) : "";
    std::optional<CompilerResult> result =
        cached ? restore_build(key, files->path()) : std::nullopt;
    if (!result) {
        if (job.variant.is_throwaway)
            command.arguments.insert(command.arguments.begin(),
                                     {"/bin/sh", "-c", R"(exec "$@" >.words 2>&1)", "sh"});
        const Execution run = Runner().run(command, "", build_limits);
        const std::string said = job.variant.is_throwaway
                                     ? read_file(files->path() / ".words", SIZE_MAX / 2)
                                     : std::string(run.out.text()).append(run.err.text());
        result = {run.wait_status, replace_all(said, command.folder + '/', "")};
        if (run.stopped != launch::Stopped::no)
            return {.error = {result->words, false, true, draft.name}};
        if (run.wait_status != 0 &&
            contains_any(result->words,
                         {"File size limit exceeded", "File too large", "No space left on device"}))
            throw Error("the compiler cannot write its files:\n" + result->words);
        if (cached && would_repeat(*result)) keep_build(key, files->path(), *result);
    }
    const std::string& words = result->words;
    if (result->wait_status != 0) {
        const bool lacks_main =
            contains_any(words, {"undefined reference to `main'", "`main` function not found",
                                 "function main is undeclared"});
        return {.error = {words, lacks_main, false, draft.name}};
    }
    Repairs made = repairs;
    if (language.name == "java") {
        const std::string name = java_main_class(files->path(), fs::path(draft.name).stem());
        if (name.empty()) return {.error = {.lacks_main = true}};
        if (name != "Main") made.push_back(repair_by(Remedy::main_class, name));
        blanks["{class}"] = {name};
    }
    // Go builds a package that is not "main" as an archive.
    if (language.run == "./main" && !file_starts_with(files->path() / "main", "\177ELF"))
        return {.error = {.lacks_main = true}};
    seal(files->path());
    return {Program{job.spec, std::string(language.name), filled(language.run, language, blanks),
                    language.allow(job.spec.limits, job.spec.dialect), files, made,
                    filled(language.warm, language, blanks).arguments, draft.name},
            {},
            words};
}

}  // namespace swanlake
