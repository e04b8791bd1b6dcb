#include <yaml-cpp/yaml.h>

#include <pugixml.hpp>

#include "tests/shell.hpp"
#include "tools/pack/contest.hpp"
#include "tools/pack/statement/markdown.hpp"

namespace swanlake::test {
namespace {

using Statements = Shell;
using HeavyStatements = Shell;

constexpr const char* awkward_title = R"("A": ]]> $5 100% <script> \x & *백조*)";

TEST(MarkdownText, StaysTextInHtmlAndTex) {
    const std::string text =
        "<script>a</script>\n\n$x$ 5% \\input{f} <b> <!-- hidden "
        "-->\n\n```\n\\end{verbatim}\n```\n";
    EXPECT_EQ(markdown_to_html(text),
              "<p>&lt;script&gt;a&lt;/script&gt;</p>\n<p>$x$ 5% \\input{f} &lt;b&gt; </p>\n"
              "<pre><code>\\end{verbatim}\n</code></pre>\n");
    EXPECT_THAT(markdown_to_tex(text),
                testing::AllOf(HasSubstr(R"(\$x\$ 5\% \textbackslash{}input\{f\})"),
                               Not(HasSubstr("\\end{verbatim}")), Not(HasSubstr("hidden"))));
    EXPECT_EQ(literally("*a* $b$ <c>"), R"(\*a\* \$b\$ \<c\>)");
}

TEST_F(Statements, AreReadAsPeopleSaveThem) {
    write("clean.md", "# 호수\n\n물과 얼음\n");
    output(
        R"((printf '\xEF\xBB\xBF'; sed 's/$/\r/' clean.md) >marked.md && iconv -f UTF-8 -t UTF-16 clean.md >wide.md &&
              iconv -f UTF-8 -t CP949 clean.md >local.md && cp clean.md named.de.md && touch empty.md)");
    for (const char* name : {"clean.md", "marked.md", "wide.md"}) {
        EXPECT_EQ(read_draft(path(name)).text, read("clean.md"));
        EXPECT_EQ(read_draft(path(name)).language, "ko");
    }
    EXPECT_EQ(read_draft(path("named.de.md")).language, "de");
    write("picture.md", "a\n\n![](gone.png)\n");
    for (const auto& [name, cause] :
         {std::pair{"local.md", "local.md:1:"},
          {"empty.md", "is empty"},
          {"picture.md", "picture.md:3:1: found the picture 'gone.png'"},
          {"clean.md --statement wide.md", "both in the language 'ko'"}})
        EXPECT_THAT(output(std::string("swanlake pack -o p 2>&1 --statement ") + name, 2),
                    HasSubstr(cause));
}

TEST_F(Statements, HaveTheBoundsAndLabelledSamplesAndNoCredit) {
    write("s.md",
          "Story.\n\n### Input format\n\nAt most {{max_side}}.\n\n### "
          "Remarks\n\nLast.\n\n{{typo}}\n");
    EXPECT_THAT(run("swanlake pack --subtask 3:40 --subtask 5:60 --statement s.md -o p").err,
                testing::AllOf(HasSubstr("lacks a heading"), HasSubstr("still has '{{'")));
    const std::string page = read("p/setter/statement.en.md");
    for (const char* part : {"## Input\n\nAt most 5.\n\n## Output\n\nPrint one",
                             "1. Points: 40. The grid has at most 3 rows", "## Sample input 1\n",
                             "![](melting.png)", "```\n\n### Remarks\n\nLast.\n"})
        EXPECT_THAT(page, HasSubstr(part));
    EXPECT_THAT(read("p/setter/statement.en.html"), HasSubstr("src=\"data:image/png;base64,iVBOR"));
    EXPECT_FALSE(fs::exists(path("p/setter/statement.ko.md")));
    EXPECT_EQ(
        output("swanlake pack --max-side 3 -o q >&2 && grep -rl 'LABUDOVI\\|Baekjoon Online' q"),
        "q/setter/README.md\n");
}

TEST_F(Statements, ATitleStaysTextInEveryFormat) {
    const auto pack = [&](const std::string& format) {
        output("swanlake pack --max-side 3 --title '" + std::string(awkward_title) + "' -o " +
               format + " --format " + format);
    };
    for (const std::string format : {"kattis", "icpc", "domjudge", "hydro"}) {
        pack(format);
        EXPECT_EQ(YAML::Load(read(format + "/problem.yaml"))[format == "hydro" ? "title" : "name"]
                      .as<std::string>(),
                  awkward_title);
    }
    EXPECT_THAT(read("domjudge/problem.html"),
                testing::AllOf(HasSubstr("&lt;script&gt; \\x &amp; *백조*</h1>"),
                               Not(HasSubstr("<script>"))));
    EXPECT_THAT(
        read("kattis/problem_statement/problem.en.tex"),
        HasSubstr(
            R"(\$5 100\% \textless{}script\textgreater{} \textbackslash{}x \& *\eastasian{백조}*})"));
    pack("fps");
    pugi::xml_document document;
    ASSERT_TRUE(document.load_file(path("fps/problem.xml").c_str()));
    EXPECT_EQ(pugi::xpath_query("string(/fps/item/title)").evaluate_string(document),
              awkward_title);
    EXPECT_EQ(document.select_nodes("/fps/item/test_output").size(),
              Json::parse(read("fps/setter/manifest.json"))["tests"].size());
    EXPECT_THAT(run("swanlake pack --title $'a\\nb' -o p").err, HasSubstr("expected one line"));
}

TEST_F(HeavyStatements, APdfEmbedsItsFontsOrIsLeftOut) {
    output(
        "swanlake pack --format cms --max-side 9 -o p && swanlake pack --format cms --max-side 9 "
        "-o q && diff -r p/statement q/statement");
    EXPECT_THAT(output("pdftotext p/statement/korean.pdf -"), HasSubstr("백조의 호수"));
    EXPECT_EQ(
        output("pdffonts p/statement/korean.pdf | awk 'NR > 2 { print $(NF - 4) }' | sort -u"),
        "yes\n");

    write("rare.zh.md", "# \U0010FFF0\n");
    const std::string pack = "swanlake pack --format cms --max-side 3 --statement rare.zh.md -o r";
    EXPECT_THAT(output(pack + " 2>&1", 2), HasSubstr("CMS needs a PDF, and no installed font"));
    write("plain.en.md", "# Plain\n");
    EXPECT_THAT(run(pack + " --statement plain.en.md").err,
                HasSubstr("the PDF in 'zh' is left out"));
    EXPECT_EQ(output("ls r/statement"), "statement.pdf\n");
}

TEST_F(HeavyStatements, AFormulaIsSetWhereTheFormatCanAndReadableElsewhere) {
    write("s.md", R"(# $2^{10}$ Otters

$1 \le R_1, C_2 \le 10^9$ and $\frac{a+b}{2}$ cost $5 or $6, \$x\$, `$y$` and $\input{z}$.

| a | b |
|---|---|
| $|x|$ | $y_1$ |
)");
    const auto packed = [&](const std::string& format, const std::string& command) {
        const Result result = run(
            formatted("swanlake pack --max-side 3 --statement s.md -o {0} --format {0}", format));
        EXPECT_THAT(result.err, HasSubstr("$\\input{z}$ stays text"));
        return output("cd " + format + "; " + command);
    };
    EXPECT_THAT(
        packed("kattis", "cat problem_statement/*.tex"),
        HasSubstr(
            R"($1 \le R_1, C_2 \le 10^9$ and $\frac{a+b}{2}$ cost \$5 or \$6, \$x\$, \texttt{\$y\$} and \$\textbackslash{}input)"));
    EXPECT_THAT(read("kattis/problem_statement/problem.en.tex"),
                HasSubstr(R"($\vert x\vert$ & $y_1$)"));
    EXPECT_THAT(packed("hydro", "cat problem_en.md"),
                HasSubstr(R"($1 \le R_1, C_2 \le 10^9$ and $\frac{a+b}{2}$ cost \$5)"));
    EXPECT_THAT(packed("dmoj", "cat setter/statement.en.md"), HasSubstr(R"(~\frac{a+b}{2}~)"));
    for (const std::string& page :
         {packed("domjudge", "cat problem.html"), packed("cms", "pdftotext statement/*.pdf -")})
        EXPECT_THAT(page, testing::AllOf(HasSubstr("1 ≤ R_1, C_2 ≤ 10⁹ and (a+b)/2 cost $5"),
                                         HasSubstr("2¹⁰ Otters")));
}

TEST_F(Statements, BesideAStoryOfTheSettersNothingNamesASwan) {
    for (const char* name : {"s.en.md", "s.ko.md", "s.zh.md"}) write(name, "Otters.\n");
    output(
        "swanlake pack --format icpc --allow-zero --max-side 3 --statement s.en.md --statement "
        "s.ko.md --statement s.zh.md -o p");
    output(
        "grep -riE 'swan|백조|天鹅' p/statement p/attachments/*.zh.html p/problem.yaml "
        "--exclude='*.png' | grep -v base64",
        1);
    output(
        "swanlake pack --format icpc --allow-zero --max-side 3 -o q; cmp "
        "{p,q}/statement/melting.png",
        1);
    EXPECT_EQ(YAML::Load(read("p/.bapctools.yaml"))["lang"].as<Strings>(), Strings{"en"});
}

}  // namespace
}  // namespace swanlake::test
