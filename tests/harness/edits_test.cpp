#include "harness/edits/edits.hpp"

#include <gmock/gmock.h>

#include "base/files.hpp"
#include "gen/rng.hpp"

namespace swanlake::test {
namespace {

struct Slip {
    Syntax syntax;
    std::string source;  // with "«wrong¦right»" at each place that changes
};

std::string side_of(std::string text, bool right) {
    for (std::size_t open = 0; (open = text.find("«")) != std::string::npos;) {
        const std::size_t bar = text.find("¦");
        const std::size_t close = text.find("»");
        text.replace(
            open, close + 2 - open,
            right ? text.substr(bar + 2, close - bar - 2) : text.substr(open + 2, bar - open - 2));
    }
    return text;
}

std::string in_cpp(const std::string& body) {
    return "int R, C;\nbool seen[9][9];\nchar a[9][9];\nvoid f(int y, int x) {\n"
           "    for (int i = 0; i < R; ++i) for (int j = 0; j < C; ++j) g(a[i][j]);\n"
           "    for (int d = 0; d < 4; ++d) {\n        int ny = y + dy[d], nx = x + dx[d];\n       "
           " " +
           body + "\n    }\n}\n";
}

TEST(Edits, UndoEachKindOfSlip) {
    const std::vector<Slip> slips{
        {cpp, in_cpp("if (ny «>¦>=» R) continue;")},
        {cpp, in_cpp("if (ny «>¦>=» R || nx «>¦>=» C) continue;")},
        {cpp, in_cpp("if (nx >= «R¦C») continue;")},
        {cpp, in_cpp("seen[ny][«x¦nx»] = true;")},
        {cpp, in_cpp("seen[«nx][ny¦ny][nx»] = true;")},
        {cpp, in_cpp("if (a[ny][nx] «== '.'¦!= 'X'») h();")},
        {cpp, in_cpp("«¦if (ny < 0 || ny >= R || nx < 0 || nx >= C) continue;\n        "
                     "»seen[ny][nx] = 1; if (y < 0 || y >= R || x < 0 || x >= C) g(a[y][x]);")},
        {cpp, in_cpp("if («¦nx < 0 || »ny < 0 || ny >= R || nx >= C) continue;\n g(a[ny][nx]);")},
        {cpp, in_cpp("if (ny < R«¦ && !seen[ny][nx]») q.push({ny, nx}); seen[y][x] = true;")},
        {cpp, in_cpp("if (ny) h(); «else ¦»if (nx) g();")},
        {cpp, in_cpp("q.push({ny, nx});«¦\n        seen[ny][nx] = true;»\n if (seen[y][x]) h();")},
        {cpp, in_cpp("for (int k = 0«; k < q.size()¦, today = q.size(); k < today»; ++k) h();")},
        {cpp, in_cpp("int count«¦ = 0»;")},
        {cpp, in_cpp("h(«ny¦(ny + 1)» / 2);")},
        {python, "day = (t[a] + t[b]«¦ + 1») // 2\n"},
        {python, "if «¦0 <= »a < R and «¦0 <= »b < C: f()\n"},
        {cpp, "«unsigned char¦int» day[9][9];"},
        {c_syntax, "char a[«1500¦1503»][«1500¦1503»];"},
        {c_syntax, "#define ID(a, b) ((a) * «n¦m» + (b))\nint n, m;\nint main() { ID(n, m); }"},
        {c_syntax, "struct P { int x, y; } p; void f(int x, int y) { p.x = p.y + «x¦y»; }"},
        {javascript,
         "function f(a, b) {\n  var q = [a, b];«¦\n  seen[a][b] = 1;»\n  for (;;) {\n"
         "    seen[y][x] = 1;\n  }\n}\nvar seen;\n"},
        {c_syntax, "#define MAX «1000000¦2256004»\n"},
        {c_syntax, "int dy[] = {1, -1, 0, 0}, dx[] = {0, 0, 1, «1¦-1»};"},
        {java, "class Main { void f() { for (int i = 0; i < «3¦4»; i++) g(); } }"},
        {java,
         "class Main { int find(int x) { return x; } void f() { if («p[a] == p[b]¦find(a) == "
         "find(b)») g(); } }"},
        {python, "if a[i][j] «== \".\"¦!= \"X\"»: f()\n"},
        {python, "seen = [[0] * C«] * R¦ for _ in range(R)]»\n"},
        {python, "def f():\n    «¦global q\n    »q = later\n"},
        {python, "«¦from collections import deque\n»q = «[]¦deque()»\nq.«pop(0)¦popleft()»\n"},
        {python,
         "while q:\n    y, x = q.pop()\n    seen[y][x] = True\n    for b, a in f(y, x):\n"
         "        q.append((b, a))«¦\n        seen[b][a] = True»\n"},
        {python, "for y in r:\n    f(y)\n«    ¦»day += 1\n"},
        {javascript,
         "«¦let taken = 0;\n»while (q.length«¦ - taken») {\n  "
         "f(q«.shift()¦[taken++]»)\n}«¦\nq.splice(0, taken);»\n"},
        {javascript,
         "seen[a] = true\nwhile (q.length) {\n  seen[b] = 1\n  if (f(b)) {\n    q.push(b)«¦\n    "
         "seen[b] = true;»\n  }\n}\n"},
    };
    for (const auto& [syntax, source] : slips) {
        const Code code(side_of(source, false), syntax);
        Strings results;
        for (const Edit& edit : edits_of(code)) results.push_back(spliced(code.text, edit.splices));
        EXPECT_EQ(std::ranges::count(results, side_of(source, true)), 1) << source;
    }
}

TEST(Edits, NeverPutInANameThatHasNothingToDoWithTheOldOne) {
    const Code code("int day; int low, high; void f() { low = high; }", cpp);
    Strings results;
    for (const Edit& edit : edits_of(code)) results.push_back(spliced(code.text, edit.splices));
    EXPECT_THAT(results, testing::Contains(testing::HasSubstr("{ high = low; }")));
    EXPECT_THAT(results, testing::Each(testing::Not(testing::ContainsRegex("[{].*day"))));
}

TEST(Edits, NeverDivideByOneOrPartACaseFromItsLabel) {
    const Code code("void f(int d) { switch (d) { case 0: d /= 3; break; case 1: g(d / 2); } }",
                    cpp);
    for (const Edit& edit : edits_of(code)) {
        EXPECT_THAT(spliced(code.text, edit.splices),
                    testing::Not(testing::ContainsRegex("/ 1|case 1.*case 0: d")));
    }
}

TEST(Edits, NeverUseAFieldAsAVariable) {
    const Code code("struct P { int day; } p; void f(int day) { p.day = day; } void g() { h(); }",
                    c_syntax);
    for (const Edit& edit : edits_of(code))
        EXPECT_THAT(after(spliced(code.text, edit.splices), "void g"),
                    testing::Not(testing::HasSubstr("= day")));
}

TEST(Edits, LeaveCommentsStringsAndTypesAlone) {
    for (const auto& [syntax, source] : std::vector<Slip>{
             {cpp,
              "#include <queue>\n// a < b\n/* c > d */ queue<pair<P, P>> q; auto s = \"a < b\";"},
             {python, "# a < b\n\"\"\" c > d\n\"\"\"\n"},
             {javascript, "const a = /<|>/, b = `x < y`\n"}}) {
        const Code code(source, syntax);
        for (const Edit& edit : edits_of(code))
            EXPECT_FALSE(contains_any(spliced(code.text, edit.splices), {"<=", ">="})) << source;
    }
}

TEST(Edits, AreShownAsWholeLinesWithANeighbourForAnAddedOne) {
    const Hunk changed = difference("a\nb\nc\n", "a\nB\nc\n");
    EXPECT_EQ(std::tie(changed.line, changed.before, changed.after),
              std::tuple(2, Strings{"b"}, Strings{"B"}));
    const Hunk added = difference("a\nb\n}\n", "a\nb\nnew\n}\n");
    EXPECT_EQ(std::tie(added.line, added.before, added.after),
              std::tuple(2, Strings{"b"}, Strings{"b", "new"}));
    EXPECT_THAT(hunks_of("a\nb\nc\nd\n", {{0, 1, "A"}, {6, 7, "D"}}), testing::SizeIs(2));
}

TEST(Schemas, CopyAStatementWithItsElseAndADeclarationWithItsBlock) {
    const Code code("int g = 1; void f() { if (a < b) x(); else y(); int n = 1; z(n); }", cpp);
    const auto edit_at = [&](int token, const char* text) {
        return Edit{{replacing(code, {token, token + 1}, text)}, 1};
    };
    const Edit global = edit_at(3, "2");
    const Edit bound = edit_at(13, "<=");
    const Edit first_value = edit_at(28, "0");
    EXPECT_EQ(weight_in_schema(code, global), 0);
    const std::string schema = schema_of(code, std::array{&bound, &first_value}, "K");
    EXPECT_THAT(joined(split_words(schema), " "),
                testing::EndsWith(
                    "{ //@0 if (K == 0) { if (a <= b) x(); else y(); } else //@-1 {if (a < b) x(); "
                    "else y();}} "
                    "{ //@1 if (K == 1) { int n = 0; z(n); } else //@-1 {int n = 1; z(n);}} }"));
    EXPECT_THAT(owners_of_lines(schema),
                testing::ElementsAre(-1, -1, 0, 0, 0, -1, -1, 1, 1, 1, -1, -1));
}

// Macros let a source that compiles have any shape.
TEST(Edits, TakeAnyText) {
    Rng rng(1);
    std::size_t offered = 0;
    for (const auto& [syntax, file] : std::vector<Slip>{{cpp, "/examples/my.cpp"},
                                                        {java, "/examples/right/Main.java"},
                                                        {javascript, "/examples/right/swan.js"},
                                                        {python, "/examples/right/swan.py"}}) {
        const Code whole(read_file(SWANLAKE_ROOT + file), syntax);
        for (int round = 0; round < 40; ++round) {
            std::string text;
            for (int piece = 0; piece < 6; ++piece) {
                const int first = rng.below(whole.size() - 20);
                text += whole.spelled({first, first + rng.between(1, 20)}) +
                        (rng.one_in(2) ? " " : "\n");
            }
            const Code code(text, syntax);
            EXPECT_GE(with_steps(code, Steps::statements, "s").size(), text.size());
            for (const Edit& edit : edits_of(code)) {
                ++offered;
                EXPECT_NE(spliced(text, edit.splices), text);
                if (weight_in_schema(code, edit) == 0) continue;
                EXPECT_GT(schema_of(code, std::array{&edit}, "K").size(), text.size());
            }
        }
    }
    EXPECT_GT(offered, 1000U);
}

}  // namespace
}  // namespace swanlake::test
