#include "harness/toolchain/compile.hpp"

#include <unistd.h>

#include <map>

#include "lake/lines.hpp"

namespace swanlake {
namespace {

constexpr Limits compile_limits{.seconds = 120, .memory_mb = 4096, .stack_mb = 64};

// For any header that only Windows has: what Visual Studio's template uses, and the ways to keep a
// console open.
constexpr std::string_view windows_stand_in = R"(#define _tmain main
#define _TCHAR char
#define getch() 0
#define _getch() 0
#define Sleep(milliseconds) 0
)";

// What goes above a source in C or C++.
std::string_view prelude_for(RepairKind kind) {
    if (kind == RepairKind::secure_functions)
        return R"(#include <stdio.h>
#ifdef __cplusplus
#include <cstdio>
#endif
#define scanf_s scanf
#define printf_s printf
#define freopen_s(file, name, mode, stream) (!(*(file) = freopen(name, mode, stream)))
)";
    if (kind == RepairKind::bessel_names)
        return "#include <math.h>\n#define y0 y0_\n#define y1 y1_\n#define j0 j0_\n#define j1 "
               "j1_\n";
    if (kind == RepairKind::missing_headers)
        return R"(#include <algorithm>
#include <climits>
#include <cstdlib>
#include <cstring>
#if __cplusplus >= 201103L
#include <tuple>
#endif
)";
    return "";
}

// A source, its file name and the compiler's extra flags, after some repairs.
struct Draft {
    std::string text;
    std::string name;
    Strings flags = {};
};

Draft repaired(const Compilation& job, const Repairs& repairs, const fs::path& folder) {
    Draft draft{*job.spec.source, std::string(job.language.source), job.variant.flags};
    const std::string extension = lower_case(fs::path(job.spec.text).extension());
    if (job.language.name == "javascript") {
        if (extension == ".mjs" || extension == ".cjs") draft.name = "main" + extension;
        write_file(folder / "package.json",
                   "{}");  // so that no folder above decides how it is read
    }
    for (const auto& [name, bytes] : job.variant.files) write_file(folder / name, bytes);
    std::string prelude;
    // The other repairs need the text in UTF-8.
    if (has(repairs, RepairKind::encoding)) draft.text = as_utf8(draft.text);
    for (const auto& [kind, subject] : repairs) {
        if (kind == RepairKind::odd_spaces)
            draft.text = replace_all(replace_all(draft.text, "\u00A0", " "), "\u200B", "");
        if (kind == RepairKind::absolute_folder) draft.text = replace_all(draft.text, subject, ".");
        if (kind == RepairKind::windows_header) write_file(folder / subject, windows_stand_in);
        if (kind == RepairKind::windows_header) draft.flags.emplace_back("-I.");
        if (kind == RepairKind::neighbour)
            fs::create_symlink(job.home() / subject, folder / subject);
        if (kind == RepairKind::public_class) draft.name = subject + ".java";
        if (kind == RepairKind::module_syntax) draft.name = "main.mjs";
        if (kind == RepairKind::own_headers) draft.flags.push_back("-iquote" + job.home().string());
        if (kind == RepairKind::older_standard) draft.flags.push_back("-std=gnu++" + subject);
        prelude += prelude_for(kind);
    }
    if (!prelude.empty()) {
        write_file(folder / "prelude.h", prelude);
        draft.flags.insert(draft.flags.end(), {"-include", "prelude.h"});
    }
    return draft;
}

using Blanks = std::map<std::string, std::string>;

// Unless the user sets the limits, Java and Node get Baekjoon's heap and stack.
Blanks runtime_blanks(const Limits& given, const Limits& allowed) {
    constexpr int largest_java_stack_mb = 1024;
    const bool usual_heap = given.memory_mb == Limits{}.memory_mb;
    const bool usual_stack = usual_heap && !given.stack_mb;
    const int java_stack_mb =
        std::min(allowed.stack_mb.value_or(allowed.memory_mb), largest_java_stack_mb);
    const int node_stack_kb =
        std::max(1, stack_mb_granted(allowed)) * 960;  // Node needs some for itself
    return {
        {"{java_start}", usual_heap ? "-Xms1024m" : ""},
        {"{java_heap}", formatted("-Xmx{}m", usual_heap ? 1920 : allowed.memory_mb)},
        {"{java_stack}", formatted("-Xss{}m", usual_stack ? 512 : java_stack_mb)},
        {"{node_heap}", usual_heap ? "" : formatted("--max-old-space-size={}", allowed.memory_mb)},
        {"{node_stack}", formatted("--stack-size={}",
                                   usual_stack ? std::min(65536, node_stack_kb) : node_stack_kb)}};
}

Command filled(std::string_view pattern, const Language& language, const Blanks& blanks) {
    Command command{.arguments = {}, .environment = split_words(language.environment)};
    for (std::string& word : split_at(' ', pattern)) {
        if (blanks.contains(word)) word = blanks.at(word);
        if (!word.empty()) command.arguments.push_back(word);
    }
    return command;
}

fs::path installed_tool(const Compilation& job, const std::string& tool) {
    for (const std::string& folder : search_path()) {
        if (access((fs::path(folder) / tool).c_str(), X_OK) == 0)
            return fs::canonical(fs::path(folder) / tool);
    }
    throw Error(
        formatted("{}: it needs the command '{}', which is not installed", job.spec.text, tool));
}

std::string repairs_text(const Repairs& repairs) {
    std::string text;
    for (const auto& [kind, subject] : repairs)
        text += formatted("{}{} ",
                          kind == RepairKind::windows_header ? windows_stand_in : prelude_for(kind),
                          subject);
    return text;
}

// A missing header may be installed tomorrow, and a compiler that was killed may finish.
bool would_repeat(const CompilerResult& result) {
    return result.wait_status == 0 || (contains_any(result.words, {": error: "}) &&
                                       !contains_any(result.words, {"fatal", "collect2"}));
}

// From the class files, whose tables name the method and its type. Empty if none has it.
std::string java_main_class(const fs::path& folder, const std::string& public_class) {
    using namespace std::string_view_literals;
    Strings found;
    for (const fs::path& file : fs::recursive_directory_iterator(folder)) {
        const std::string bytes = file.extension() == ".class" ? read_file(file) : "";
        if (contains_any(bytes, {"\1\0\4main"sv}) &&
            contains_any(bytes, {"([Ljava/lang/String;)V"}))
            found.push_back(replace_all(
                file.lexically_relative(folder).replace_extension().string(), "/", "."));
    }
    std::ranges::sort(found, {}, [&](const std::string& name) {
        return std::tuple(name != "Main", !('.' + name).ends_with('.' + public_class), name);
    });
    return found.empty() ? "" : found[0];
}

}  // namespace

std::string as_utf8(const std::string& bytes) {
    Source source(bytes, "");
    Decoder decoder(source);
    std::string text;
    for (char32_t next = decoder.next(); next != Decoder::end; next = decoder.next())
        text += to_utf8(next);
    if (!decoder.is_utf8() || !contains_any(text, {"\uFFFD"})) return text;
    text.clear();
    for (const unsigned char byte : bytes.substr(bytes.starts_with("\uFEFF") ? 3 : 0))
        text += byte < 0x80 ? std::string(1, static_cast<char>(byte)) : formatted("x{:X}", byte);
    return text;
}

Compiled compile(const Compilation& job, const Repairs& repairs) {
    const Language& language = job.language;
    const auto files = std::make_shared<Scratch>();
    const Draft draft = repaired(job, repairs, files->path());
    fs::remove(files->path() / draft.name);  // a neighbour of that name must not be written through
    write_file(files->path() / draft.name, draft.text);
    const Limits allowed = language.allow(job.spec.limits);
    Blanks blanks = runtime_blanks(job.spec.limits, allowed);
    blanks["{source}"] = draft.name;
    Command command = filled(language.compile, language, blanks);
    command.arguments.insert(command.arguments.end(), draft.flags.begin(), draft.flags.end());
    if (job.variant.is_dynamic) std::erase(command.arguments, "-static");
    command.folder = files->path();
    command.environment.push_back("TMPDIR=" + command.folder);
    // What lies beside the source is no part of the key.
    const bool cached = language.is_cached && !job.variant.is_throwaway &&
                        !has(repairs, RepairKind::neighbour) &&
                        !has(repairs, RepairKind::own_headers);
    const std::string key =
        joined({stamp_of(installed_tool(job, command.arguments[0])), joined(command.arguments, " "),
                repairs_text(repairs), draft.text},
               "\n");
    std::optional<CompilerResult> result =
        cached ? restore_build(key, files->path()) : std::nullopt;
    if (!result) {
        if (job.variant.is_throwaway)
            command.arguments.insert(command.arguments.begin(),
                                     {"/bin/sh", "-c", R"(exec "$@" >.words 2>&1)", "sh"});
        const Execution run = Runner().run(command, "", compile_limits);
        const std::string said = job.variant.is_throwaway
                                     ? read_file(files->path() / ".words", SIZE_MAX / 2)
                                     : std::string(run.out.text()).append(run.err.text());
        result = {run.wait_status, replace_all(said, command.folder + '/', "")};
        if (run.stopped != launch::Stopped::no)
            return {.error = {result->words, false, true, draft.name}};
        if (run.wait_status != 0 &&
            contains_any(result->words,
                         {"File size limit exceeded", "File too large", "No space left on device"}))
            throw Error(formatted("{}: the compiler cannot write its files:\n{}", job.spec.text,
                                  result->words));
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
    blanks["{printed}"] = words.substr(0, words.find('\n'));
    if (language.name == "java") {
        const std::string& name = blanks["{class}"] =
            java_main_class(files->path(), fs::path(draft.name).stem());
        if (name.empty()) return {.error = {.lacks_main = true}};
        if (name != "Main") made.push_back({RepairKind::main_class, name});
    }
    // Go builds a package that is not "main" as an archive.
    if (language.run == "./main" && !file_starts_with(files->path() / "main", "\177ELF"))
        return {.error = {.lacks_main = true}};
    return {Program{job.spec, std::string(language.name), filled(language.run, language, blanks),
                    allowed, files, made, filled(language.warm, language, blanks).arguments,
                    draft.name},
            {},
            words};
}

}  // namespace swanlake
