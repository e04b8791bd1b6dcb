#include "harness/toolchain/build.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <map>
#include <sstream>

#include "harness/base/text.hpp"
#include "harness/toolchain/language.hpp"
#include "lake/named.hpp"

namespace swanlake {
namespace {

constexpr Limits compile_limits{.seconds = 120, .memory_mb = 4096, .stack_mb = 64};

const Language* language_of(const ProgramSpec& spec) {
    if (!spec.language.empty()) return &find_named(all_languages(), "language", spec.language);
    const std::string extension = spec.is_command ? "" : fs::path(spec.text).extension().string();
    for (const std::string& spelling : {extension, lower_case(extension)}) {  // .C is C++
        for (const Language& language : all_languages()) {
            if (std::ranges::count(split_words(language.extensions), spelling) > 0)
                return &language;
        }
    }
    return nullptr;
}

bool is_installed(const std::string& tool) {
    const char* path = std::getenv("PATH");
    std::istringstream folders(path != nullptr ? path : "");
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (access((fs::path(folder) / tool).c_str(), X_OK) == 0) return true;
    }
    return false;
}

class Builder {
public:
    Builder(const ProgramSpec& spec, const Language& language, const Limits& limits)
        : path_(spec.text), language_(language), result_{spec} {
        Mended mended = mend_source(spec.source ? *spec.source : read_file(path_));
        source_ = std::move(mended.source);
        result_.repairs = std::move(mended.repairs);
        const int stack_mb = limits.stack_mb.value_or(limits.memory_mb);
        constexpr int largest_java_stack_mb = 1024;
        values_ = {{"{source}", std::string(language.source)},
                   {"{home}", fs::absolute(path_).parent_path().string()},
                   {"{memory}", std::to_string(limits.memory_mb)},
                   {"{stack}", std::to_string(std::min(stack_mb, largest_java_stack_mb))},
                   {"{stack_kb}", std::to_string(stack_mb * 960)}};  // Node needs some for itself
        if (language.name == "java") name_java_class();
    }

    Build build(const Limits& limits) {
        if (compile())
            result_.program = {result_.spec, std::string(language_.name), fill(language_.run),
                               limits, files_};
        return result_;
    }

private:
    [[nodiscard]] Command fill(std::string_view pattern) const {
        Command command{{}, files_->path(), {"TMPDIR=" + files_->path().string()}};
        std::istringstream words{std::string(pattern)};
        for (std::string word; std::getline(words, word, ' ');) {
            const auto named = std::ranges::find_if(values_, [&](const auto& value) {
                return word.find(value.first) != std::string::npos;
            });
            command.arguments.push_back(
                named == values_.end() ? word : replace_all(word, named->first, named->second));
        }
        return command;
    }

    void name_java_class() {
        const JavaNames names = java_names(source_);
        // The JVM cannot name files outside ASCII in every locale.
        if (std::ranges::any_of(names.file_stem + names.main_class,
                                [](unsigned char c) { return c >= 0x80; })) {
            source_ = replace_all(source_, "class " + names.file_stem, "class Main");
        }
        const JavaNames used = java_names(source_);
        values_["{source}"] = used.file_stem + ".java";
        values_["{class}"] = used.main_class;
        if (names.main_class != "Main")
            result_.repairs.push_back({Habit::main_class, names.main_class});
    }

    Execution compile_with(const std::vector<const Remedy*>& applied) const {
        Command command = fill(language_.compile);
        std::string text;
        for (const Remedy* remedy : applied) {
            text += remedy->prelude;
            if (!remedy->standard.empty()) command.arguments.emplace_back(remedy->standard);
        }
        if (!text.empty()) text += "#line 1\n";
        write_file(files_->path() / values_.at("{source}"), text + source_);
        if (!is_installed(command.arguments[0])) {
            throw Error(formatted("{}: {} needs {}, which is not installed", path_.string(),
                                  language_.name, command.arguments[0]));
        }
        // The remedies know the compiler's words in English.
        if (is_c_family()) command.environment.emplace_back("LC_ALL=C");
        return runner_.run(command, "", compile_limits);
    }

    [[nodiscard]] bool is_c_family() const {
        return language_.name == "c" || language_.name == "c++";
    }

    bool compile() {
        std::vector<const Remedy*> applied;
        const Execution first = compile_with(applied);
        Execution last = first;
        for (const Remedy& remedy : remedies()) {
            if (last.wait_status == 0 || !is_c_family() ||
                !contains_any(last.err.text(), remedy.symptoms))
                continue;
            if (!remedy.standard.empty())
                std::erase_if(applied,
                              [](const Remedy* other) { return !other->standard.empty(); });
            applied.push_back(&remedy);
            last = compile_with(applied);
        }
        if (last.wait_status != 0) {
            const std::string words = std::string(first.out.text()) + std::string(first.err.text());
            result_.compiler_words = replace_all(words, values_.at("{source}"), path_.string());
            result_.compiler_stopped = first.stopped != launch::Stopped::no;
            return false;
        }
        for (const Remedy* remedy : applied) result_.repairs.push_back({remedy->habit});
        values_["{printed}"] = std::string(last.out.text().substr(0, last.out.text().find('\n')));
        return true;
    }

    fs::path path_;
    const Language& language_;
    Build result_;
    std::string source_;
    std::shared_ptr<Scratch> files_ = std::make_shared<Scratch>();
    Runner runner_;
    std::map<std::string, std::string> values_;
};

bool file_starts_with(const fs::path& path, std::string_view mark) {
    std::string start(mark.size(), '\0');
    std::ifstream(path).read(start.data(), std::ssize(start));
    return start == mark;
}

}  // namespace

Build build(const ProgramSpec& spec) {
    const Language* language = language_of(spec);
    const Limits allowed = language != nullptr ? language->allow(spec.limits) : spec.limits;
    if (spec.is_command)
        return {spec, Program{spec, spec.language, {{"/bin/sh", "-c", spec.text}}, allowed}};
    if (spec.source) return Builder(spec, *language, allowed).build(allowed);
    if (fs::is_directory(spec.text)) throw Error(spec.text + ": is a folder, expected a program");
    if (!fs::is_regular_file(spec.text))
        throw Error(formatted("{}: no such file; to run a command, use -c", spec.text));
    const bool is_machine_code = file_starts_with(spec.text, "\177ELF");
    if (language != nullptr && !is_machine_code)
        return Builder(spec, *language, allowed).build(allowed);
    // On a Windows drive every file is executable, and execvp would hand any text to a shell.
    if (access(spec.text.c_str(), X_OK) != 0 ||
        !(is_machine_code || file_starts_with(spec.text, "#!"))) {
        throw Error(
            formatted("{}: neither an executable nor a source file with a known extension; pass "
                      "--language with {}",
                      spec.text, either_of(names_of(all_languages()))));
    }
    return {spec, Program{spec, spec.language, {{fs::absolute(spec.text).string()}}, allowed}};
}

}  // namespace swanlake
