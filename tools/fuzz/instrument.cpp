#include <map>

#include "tools/fuzz/fuzz.hpp"

namespace swanlake {

const std::map<std::string_view, std::string_view>& embedded_fuzz_kit();

namespace {

constexpr std::string_view idle_solver = R"(#include <swanlake/swanlake.hpp>
int solve_own(const swanlake::Lake&) { return 0; }
)";

// Symbols would cost each crash a tenth of a second or more, so only the last run asks for them.
Strings sanitizer_settings() {
    return {
        "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:allow_addr2line=1:symbolize=0:"
        "quarantine_size_mb=4:malloc_context_size=0:color=never",
        "UBSAN_OPTIONS=print_stacktrace=1", "DEBUGINFOD_URLS=", "GCOV_PREFIX_STRIP=99"};
}

constexpr const char* locate_clang = R"sh("$1" -print-prog-name=llvm-cov
    command -v "$1"; "$1" -print-resource-dir; "$1" -print-file-name=libstdc++.so; command -v objcopy)sh";

Execution run_tool(const Toolchain& toolchain, Strings arguments, const fs::path& folder,
                   const fs::path& also_readable) {
    Command command{std::move(arguments), {"LC_ALL=C"}, {also_readable}};
    command.arguments.insert(command.arguments.begin(), "/usr/bin/env");
    command.move_to(folder);
    command.room = build_room;
    toolchain.lend_to(command);
    return Runner().run(command, "", build_limits);
}

// The compiler's words, if it fails.
std::optional<std::string> refusal(const FuzzBuild& built, std::string_view source,
                                   const fs::path& home, const fs::path& folder) {
    write_file(folder / fuzzed_copy, source);
    const std::string sanitizers = "-fsanitize=fuzzer,address,undefined --coverage ";
    // Comparisons and the stack's depth would be traced for mutations of bytes, which we never
    // make.
    // Merged tails would leave a failed check without its line. Watching returned frames is slow.
    const std::string compile =
        "-c -std=gnu++20 -O1 -w -gdwarf-4 -gline-tables-only -D_GLIBCXX_ASSERTIONS "
        "-fno-sanitize-recover=all -fno-sanitize-coverage=trace-cmp,stack-depth "
        "-fsanitize-address-use-after-return=never -mllvm -enable-tail-merge=false "
        "-Iinclude -Iinclude/swanlake -include solve_own.h " +
        formatted("-fprofile-filter-files={0}$ {0} -o solver.o", fuzzed_copy);
    const std::string link = "solver.o -Wl,--whole-archive kit.a -Wl,--no-whole-archive -o fuzzer";
    const auto by_clang = [&](const std::string& step) {
        Strings arguments = split_words(sanitizers + step);
        arguments.insert(arguments.begin(), {built.clang, "-iquote", home});
        return arguments;
    };
    // So a global named `open` stays the user's own, and the driver gets the library's.
    const Strings localise =
        split_words("objcopy -w -L !main -L !DW.* -L !llvm* -L [!_]* solver.o");
    for (const Strings& step : {by_clang(compile), localise, by_clang(link)}) {
        const Execution run = run_tool(built.toolchain, step, folder, home);
        if (run.wait_status != 0) return replace_all(run.err.text(), folder.string() + '/', "");
    }
    return std::nullopt;
}

constexpr const char* how_to_install =
    "On Debian: sudo apt install clang-19 libclang-rt-19-dev llvm-19 g++. Without clang, 'swanlake "
    "stress' tests a whole program";

Error whole_program(const std::string& name) {
    return Error{
        formatted("{}: found a whole program, expected C++ that defines solve_own and no main. "
                  "Test a program with: swanlake stress {}",
                  name, path_word(name))};
}

Error no_function(const std::string& name) {
    return Error{name +
                 ": expected a definition of 'swanlake::Day solve_own(const swanlake::Lake& "
                 "lake)', with just these types, outside any namespace and not static. Include "
                 "<swanlake/swanlake.hpp> for the types"};
}

Error compile_error(const std::string& name, const std::string& words) {
    if (contains_any(words, {"multiple definition of `main'", "duplicate symbol: main"}))
        return whole_program(name);
    if (contains_any(words, {"undefined reference to `solve_own(swanlake::Lake const&)'",
                             "undefined symbol: solve_own(swanlake::Lake const&)",
                             "'solve_own' follows non-static", "'solve_own' has a different",
                             "differ only in their return type"}) &&
        contains_any(words, {"solve_own"}))
        return no_function(name);
    return Error{formatted("{} does not compile:\n{}", name,
                           printable(replace_all(words, fuzzed_copy, name), 4000))};
}

// It refuses what shows without a compiler, so that nobody installs one in vain.
std::string solver_in(const std::string& file) {
    if (fs::is_directory(file)) throw Error(file + ": is a folder, expected a C++ file");
    const Language* language = language_by_extension(file);
    if (file_starts_with(file, "\177ELF") || (language != nullptr && language->name != "c++"))
        throw whole_program(file);
    std::string source = as_utf8(read_file(file));
    if (contains_any(source, {"solve_own"})) return source;
    throw contains_any(source, {"main(", "main ("}) ? whole_program(file) : no_function(file);
}

}  // namespace

std::optional<std::vector<int>> unreached_lines(const FuzzBuild& built, const fs::path& folder) {
    const fs::path& files = built.program.files->path();
    for (const std::string_view name : {fuzzed_copy, std::string_view("solver.gcno")})
        fs::copy(files / name, folder, fs::copy_options::overwrite_existing);
    const Strings arguments{"llvm-cov", "gcov", "solver.gcda"};
    const fs::path listing = folder / formatted("{}.gcov", fuzzed_copy);
    if (run_tool(built.toolchain, arguments, folder, files).wait_status != 0 ||
        !fs::is_regular_file(listing)) {
        note(formatted(
            "the lines that no lake reached are not listed, since that needs the llvm-cov "
            "of {}. On Debian it is in a package such as llvm-19",
            built.clang));
        return std::nullopt;
    }
    std::vector<int> numbers;
    for (const std::string& line : lines_of(read_file(listing))) {
        // A closing brace has code of its own, which runs only if an exception passes.
        const std::string rest = line.starts_with("    #####:") ? line.substr(10) : "";
        const int number = std::atoi(rest.c_str());
        if (after(rest, ":").find_first_not_of("{}); \t\r") != std::string::npos)
            numbers.push_back(number);
    }
    return numbers;
}

Strings clangs_on_the_path() {
    return located(R"sh(IFS=:; for folder in $PATH; do command -p ls "$folder"; done |
        command -p grep -Ex 'clang\+\+(-[0-9]+)?' | command -p sort -ruV |
        while read -r name; do command -v "$name"; done)sh",
                   {})
        .files;
}

FuzzBuild instrument(ProgramSpec spec, const Strings& clangs) {
    spec.source = solver_in(spec.text);
    const auto files = std::make_shared<Scratch>();
    const fs::path home = fs::absolute(spec.text).parent_path();
    for (const auto& [name, bytes] : embedded_fuzz_kit()) write_file(files->path() / name, bytes);
    std::string obstacle =
        formatted("fuzz needs clang++, which is not on the PATH. {}", how_to_install);
    for (const std::string& clang : clangs) {
        FuzzBuild built{{}, clang, located(locate_clang, {clang})};
        const auto words = refusal(built, *spec.source, home, files->path());
        if (!words) {
            fs::permissions(files->path() / "fuzzer",
                            fs::perms::owner_read | fs::perms::owner_exec);
            Command command{{files->path() / "fuzzer"}, sanitizer_settings(), {files->path()}};
            command.fixes_addresses = true;
            built.toolchain.lend_to(command);
            // The sanitizers need memory of their own; the stack is the one that a judge gives.
            built.program = {
                spec, "c++", command, {spec.limits.seconds, 1024, Limits{}.memory_mb}, files};
            return built;
        }
        // The source is at fault only if this clang can build another.
        const auto own_fault = refusal(built, idle_solver, home, files->path());
        if (!own_fault) throw compile_error(spec.text, *words);
        if (clang == clangs[0])
            obstacle = formatted(
                "fuzz needs the libFuzzer and sanitizer runtimes and libstdc++, and {} cannot "
                "build with them. {}. The compiler said:\n{}",
                clang, how_to_install, printable(*own_fault, 600));
    }
    throw Error(obstacle);
}

}  // namespace swanlake
