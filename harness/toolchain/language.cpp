#include <unistd.h>

#include <map>
#include <mutex>

#include "harness/toolchain/compile.hpp"
#include "lake/named.hpp"

namespace swanlake {
namespace {

constexpr std::string_view locate_gcc = R"(command -v "$1"; "$1" -print-prog-name=cc1
    "$1" -print-file-name=libc.a; "$1" -print-file-name=libstdc++.a; command -v ld)";

// Conda's kotlinc needs the user's environment to find the real one.
constexpr std::string_view locate_jdk = R"(tool=$(command -v "$1")
    home=$(java -XshowSettings:properties -version 2>&1 | command -p sed -n 's/^ *java.home = //p')
    printf '%s\n' "$home/bin/java" "$home/bin/$1" "${tool%/*}/../libexec/kotlin/bin/$1" "$tool"
    command -v java)";

constexpr std::string_view locate_python = R"("$1" -c 'import site, sys
print(sys.executable, sys.base_prefix + "/bin", site.getuserbase() + "/bin", sep="\n")')";

constexpr Language python_by(std::string_view name, std::string_view tool, int more_memory_mb) {
    return {.name = name,
            .extensions = ".py",
            .source = "main.py",
            .tools = tool,
            .locate = locate_python,
            .compile =
                "{1} -c __import__('sys').tracebacklimit=0;"
                "compile(open('main.py','rb').read(),'main.py','exec')",
            .run = "{1} main.py",
            .environment = "PYTHONDONTWRITEBYTECODE=1",
            .time = {3, 2},
            .memory = {2, more_memory_mb},
            .server = "server.py",
            .warm = "{1} .warm/main.py"};
}

// The locales keep g++'s words in English, and let the JVM name classes in Korean.
constexpr auto language_table = std::to_array<Language>({
    {"c++", ".cpp .cc .cxx .c++ .C", "main.cpp", "#include <cstdio>\nint main() {}", "g++",
     locate_gcc, "{1} -O2 -static {macros} {standard} {source} -o main", "./main",
     "LC_ALL=C CCACHE_DISABLE=1"},
    {"c", ".c", "main.c", "#include <stdio.h>\nint main() {}", "gcc", locate_gcc,
     "{1} -O2 -static {macros} -std=gnu11 {source} -o main -lm", "./main",
     "LC_ALL=C CCACHE_DISABLE=1"},
    {"java",
     ".java",
     "Main.java",
     "class Main { public static void main(String[] a) {} }",
     "javac java",
     locate_jdk,
     "{2} -J-XX:-UsePerfData -encoding UTF-8 -cp . -d . {source}",
     "{1} {jvm} {java_start} {properties} -cp . {class}",
     "LC_ALL=C.UTF-8",
     {2, 1},
     {2, 16},
     "Server.java",
     "{1} {jvm} -XX:TieredStopAtLevel=1 {properties} -cp .warm Main {class}"},
    python_by("python", "python3", 32),
    python_by("pypy", "pypy3", 128),
    {"javascript",
     ".js .cjs .mjs",
     "main.js",
     "",
     "node",
     "node -p process.execPath",
     "{1} --check {source}",
     "{1} {node} {source}",
     "FORCE_COLOR=0",
     {3, 2},
     {2, 0},
     "server.js",
     "{1} {node} .warm/main.js {source}"},
    {"rust", ".rs", "main.rs", "fn main() {}", "rustc",
     R"sh(echo "$(rustc --print sysroot)/bin/rustc"; command -v cc)sh",
     "{1} --edition 2021 -O {cfg} {source} -o main", "./main"},
    {"go",
     ".go",
     "main.go",
     "package main\nfunc main() {}",
     "go",
     R"sh(echo "$(go env GOROOT)/bin/go"; go env GOROOT)sh",
     "{1} build -o main {source}",
     "./main",
     "CGO_ENABLED=0",
     {1, 2},
     {1, 512}},
    {"kotlin",
     ".kt",
     "Main.kt",
     "fun main() {}",
     "kotlinc java",
     locate_jdk,
     "{2} {source} -include-runtime -d main.jar",
     "{1} {jvm} {java_start} {properties} -jar main.jar",
     "LC_ALL=C.UTF-8",
     {2, 1},
     {2, 16}},
});

}  // namespace

Toolchain located(std::string_view script, const Strings& tools) {
    // To standard error, since a Runner squeezes the spaces in standard output.
    Command command{
        {"/bin/sh", "-c",
         formatted("for tool; do command -v \"$tool\" || exit; done; exec >&2 2>/dev/null\n{}",
                   script),
         "sh"}};
    command.arguments.insert(command.arguments.end(), tools.begin(), tools.end());
    Strings folders = search_path();
    for (std::string& folder : folders) folder = fs::current_path() / folder;
    command.environment = {"PATH=" + joined(folders, ":")};
    command.is_trusted = true;
    command.folder = "/";  // where no user's file can choose the version
    Toolchain found{lines_of(Runner().run(command, "", build_limits).err.text())};
    std::erase_if(found.files, [](const std::string& file) {
        return !file.starts_with('/') || access(file.c_str(), F_OK) != 0;
    });
    return found;
}

Dialect dialect_of(std::string_view format) {
    using enum Dialect::Extra;
    static const std::map<std::string_view, Dialect> table{
        {"kattis", {"", "gnu++23", none}},
        {"icpc", {"", "gnu++23", none}},
        {"domjudge", {"", "gnu++17", none}},
        {"dmoj", {"ONLINE_JUDGE", "gnu++20", none}},
        {"cms", {"EVAL", "gnu++20", none}},
        {"hydro", {"", "gnu++20", double_time_for_the_jvm}},
        {"polygon", {"ONLINE_JUDGE", "gnu++20", none}},
        {"fps", {"ONLINE_JUDGE", "gnu++14", none}}};
    return table.contains(format) ? table.at(format) : Dialect();
}

Limits Language::allow(Limits limits, const Dialect& dialect) const {
    if (dialect.extra == Dialect::Extra::double_time_for_the_jvm && locate == locate_jdk)
        limits.seconds *= 2;
    if (dialect.extra != Dialect::Extra::by_language) return limits;
    return {limits.seconds * time.times + time.plus, limits.memory_mb * memory.times + memory.plus,
            limits.stack_mb};
}

std::span<const Language> all_languages() { return language_table; }

const Toolchain& toolchain_of(const Language& language) {
    static std::mutex mutex;
    static std::map<std::string_view, Toolchain> known;
    const std::scoped_lock lock(mutex);
    Toolchain& found = known[language.name];
    const Strings tools = split_words(language.tools);
    if (found.files.empty()) found = located(language.locate, tools);
    if (found.files.empty())
        throw Error(formatted("it needs the command '{}', which is not installed or does not start",
                              tools[0]));
    return found;
}

void Toolchain::lend_to(Command& command) const {
    Strings folders;
    for (const fs::path file : files) {
        std::ranges::copy(installation_of(file), std::back_inserter(command.readable));
        folders.push_back(file.parent_path());
    }
    folders.push_back(is_sandbox_on() ? "/usr/local/bin:/usr/bin:/bin"
                                      : joined(search_path(), ":"));
    command.environment.push_back("PATH=" + joined(folders, ":"));
    std::ranges::sort(command.readable);
    command.readable.erase(std::ranges::unique(command.readable).begin(), command.readable.end());
}

bool takes_extension(std::string_view language, const std::filesystem::path& file) {
    const Strings extensions =
        split_words(find_named(all_languages(), "language", language).extensions);
    return std::ranges::count(extensions, file.extension().string()) > 0;
}

const Language* language_by_extension(const std::filesystem::path& file) {
    for (const std::string& spelling : {file.string(), lower_case(file)}) {  // .C is C++
        for (const Language& language : all_languages()) {
            if (takes_extension(language.name, spelling)) return &language;
        }
    }
    return nullptr;
}

}  // namespace swanlake
