#include "harness/toolchain/language.hpp"

#include <array>

namespace swanlake {

std::span<const Language> all_languages() {
    // Python's check prints its real path: a version manager's shim takes longer than a small lake.
    static constexpr auto table = std::to_array<Language>({
        {"c++", ".cpp .cc .cxx .c++ .C", "main.cpp",
         "g++ -O2 -static -DONLINE_JUDGE -DBOJ -std=gnu++20 -iquote {home} {source} -o main",
         "./main"},
        {"c", ".c", "main.c",
         "gcc -O2 -static -DONLINE_JUDGE -DBOJ -std=gnu11 -iquote {home} {source} -o main -lm",
         "./main"},
        {"java",
         ".java",
         "Main.java",
         "javac -encoding UTF-8 -d . {source}",
         "java -XX:+UseSerialGC -XX:-UsePerfData -Xmx{memory}m -Xss{stack}m -DONLINE_JUDGE=1 "
         "-DBOJ=1 -cp . {class}",
         {2, 1},
         {2, 16}},
        {"python",
         ".py",
         "main.py",
         "python3 -c "
         "import\tsys;sys.tracebacklimit=0;compile(open('main.py','rb').read(),'main.py','exec');"
         "print(sys.executable)",
         "{printed} main.py",
         {3, 2},
         {2, 32}},
        {"pypy",
         ".py",
         "main.py",
         "pypy3 -m py_compile {source}",
         "pypy3 main.py",
         {3, 2},
         {2, 128}},
        {"javascript",
         ".js .cjs",
         "main.cjs",
         "node --check {source}",
         "node --stack-size={stack_kb} --max-old-space-size={memory} main.cjs",
         {3, 2},
         {2, 0}},
        {"rust", ".rs", "main.rs",
         "rustc --edition 2021 -O --cfg ONLINE_JUDGE --cfg BOJ {source} -o main", "./main"},
        {"go", ".go", "main.go", "go build -o main {source}", "./main", {1, 2}, {1, 512}},
        {"kotlin",
         ".kt",
         "Main.kt",
         "kotlinc {source} -include-runtime -d main.jar",
         "java -XX:+UseSerialGC -XX:-UsePerfData -Xmx{memory}m -Xss{stack}m -DONLINE_JUDGE=1 "
         "-DBOJ=1 -jar main.jar",
         {2, 1},
         {2, 16}},
    });
    return table;
}

}  // namespace swanlake
