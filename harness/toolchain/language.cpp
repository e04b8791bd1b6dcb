#include <array>

#include "harness/toolchain/toolchain.hpp"
#include "lake/named.hpp"

namespace swanlake {

std::span<const Language> all_languages() {
    // Python's check prints its real path: a version manager's shim takes longer than a small lake.
    // The locales keep g++'s words in English, and let the JVM name classes in Korean.
    static constexpr auto table = std::to_array<Language>({
        {"c++", ".cpp .cc .cxx .c++ .C", "main.cpp", "#include <cstdio>\nint main() {}",
         "g++ -O2 -static -DONLINE_JUDGE -DBOJ -std=gnu++20 {source} -o main -MD -MF .dependencies",
         "./main", "LC_ALL=C"},
        {"c", ".c", "main.c", "#include <stdio.h>\nint main() {}",
         "gcc -O2 -static -DONLINE_JUDGE -DBOJ -std=gnu11 {source} -o main -lm -MD -MF "
         ".dependencies",
         "./main", "LC_ALL=C"},
        {"java",
         ".java",
         "Main.java",
         "class Main { public static void main(String[] a) {} }",
         "javac -encoding UTF-8 -cp . -d . {source}",
         "java -XX:+UseSerialGC -XX:-UsePerfData {java_start} {java_heap} {java_stack} "
         "-Djava.io.tmpdir=. -DONLINE_JUDGE=1 -DBOJ=1 -cp . {class}",
         "LC_ALL=C.UTF-8",
         {2, 1},
         {2, 16},
         "Server.java",
         "java -XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 {java_heap} {java_stack} "
         "-Djava.io.tmpdir=. -DONLINE_JUDGE=1 -DBOJ=1 -cp .warm Main {class}"},
        {"python",
         ".py",
         "main.py",
         "",
         "python3 -c "
         "import\tsys;sys.tracebacklimit=0;compile(open('main.py','rb').read(),'main.py','exec');"
         "print(sys.executable)",
         "{printed} main.py",
         "PYTHONDONTWRITEBYTECODE=1",
         {3, 2},
         {2, 32},
         "server.py",
         "{printed} .warm/main.py",
         false},
        {"pypy",
         ".py",
         "main.py",
         "",
         "pypy3 -m py_compile {source}",
         "pypy3 main.py",
         "PYTHONDONTWRITEBYTECODE=1",
         {3, 2},
         {2, 128},
         "server.py",
         "pypy3 .warm/main.py",
         false},
        {"javascript",
         ".js .cjs .mjs",
         "main.js",
         "",
         "node --check {source}",
         "node {node_stack} {node_heap} {source}",
         "",
         {3, 2},
         {2, 0},
         "server.js",
         "node {node_stack} {node_heap} .warm/main.js {source}",
         false},
        {"rust", ".rs", "main.rs", "fn main() {}",
         "rustc --edition 2021 -O --cfg ONLINE_JUDGE --cfg BOJ {source} "
         "--emit=link=main,dep-info=.dependencies",
         "./main"},
        {"go",
         ".go",
         "main.go",
         "package main\nfunc main() {}",
         "go build -o main {source}",
         "./main",
         "",
         {1, 2},
         {1, 512}},
        {"kotlin",
         ".kt",
         "Main.kt",
         "fun main() {}",
         "kotlinc {source} -include-runtime -d main.jar",
         "java -XX:+UseSerialGC -XX:-UsePerfData {java_start} {java_heap} {java_stack} "
         "-Djava.io.tmpdir=. -DONLINE_JUDGE=1 -DBOJ=1 -jar main.jar",
         "LC_ALL=C.UTF-8",
         {2, 1},
         {2, 16}},
    });
    return table;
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
