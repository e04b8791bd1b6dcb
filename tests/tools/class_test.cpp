// A class as Moodle and Canvas export it.
#include "tests/harness/sources.hpp"

namespace swanlake::test {
namespace {

using Rows = std::map<std::string, std::string>;

class HeavyClass : public Sources {
protected:
    // Each row's verdict, or its cause, by the name below the class.
    [[nodiscard]] Rows rows_of(const std::string& name) const {
        const Json report =
            run(prefix_ + formatted("swanlake judge {} --tests t --json{}", name, sandbox_flag()))
                .json();
        Rows rows;
        for (const Json& row : report.at("programs"))
            rows[row["program"].get<std::string>().substr(name.size() + 1)] =
                row[row["verdict"].is_null() ? "detail" : "verdict"];
        return rows;
    }
    void zip(const std::string& folder) const {
        output(
            formatted("cd {0} && cmake -E tar cf ../$(basename {0}).zip --format=zip * && cd .. && "
                      "rm -r $(basename {0})",
                      folder));
    }
    void write_three_files(const std::string& folder) const {
        write(folder + "src/main.c",
              "#include \"../include/lake.h\"\n" + replace_all(c_doing(""), "7", "offset()"));
        write(folder + "src/lake.c", "#include \"lake.h\"\nint offset(void) { return 7; }\n");
        write(folder + "include/lake.h", "int offset(void);\n");
    }
};

TEST_F(HeavyClass, EveryHandInGetsItsRowInAFolderAndInAZip) {
    const std::string wrong = replace_all(c_doing(""), "7", "6");
    write_three_files("m/Ana_1_assignsubmission_file/");
    write_three_files("m/Bo_2_assignsubmission_file/work/");
    zip("m/Bo_2_assignsubmission_file/work");
    write("m/Ana_1_assignsubmission_file/src/lake_old.c", "int offset(void) { return 6; }\n");
    write("m/Ana_1_assignsubmission_file/tests/test_lake.c", "#include <no_such_framework.h>\n");
    write("m/Cy_3_assignsubmission_file/final.rar", "");
    write("m/Cy_3_assignsubmission_file/part.cpp", "int solve();\n");
    write("m/Cy_3_assignsubmission_file/first.c", wrong);
    write("m/Cy_3_assignsubmission_file/second.c", c_doing(""));
    write("m/Cy_3_assignsubmission_file/build/CMakeFiles/probe.c", wrong);
    write("m/Di_4_assignsubmission_file/report.pdf", "%PDF");
    write("m/Ed_5_assignsubmission_file/cut.zip", "PK");
    output("mkdir -p m/Fay_6_assignsubmission_file m/Gus_7_assignsubmission_file/src");
    write("m/loose.c", "#include \"Cy_3_assignsubmission_file/second.c\"\n");
    write("m/__MACOSX/loose.c", "");
    const auto expected = testing::ElementsAre(
        testing::Pair("Ana_1_assignsubmission_file/src/main.c", "AC"),
        testing::Pair("Bo_2_assignsubmission_file/work.zip/src/main.c", "AC"),
        testing::Pair("Cy_3_assignsubmission_file/first.c", "WA"),
        testing::Pair("Cy_3_assignsubmission_file/part.cpp", "CE"),
        testing::Pair("Cy_3_assignsubmission_file/second.c", "AC"),
        testing::Pair("Di_4_assignsubmission_file", HasSubstr("only report.pdf")),
        testing::Pair("Ed_5_assignsubmission_file",
                      HasSubstr("cut.zip: the zip is empty, damaged")),
        testing::Pair("Fay_6_assignsubmission_file", HasSubstr("it is empty")),
        testing::Pair("Gus_7_assignsubmission_file", HasSubstr("it is empty")),
        testing::Pair("loose.c", "CE"));
    EXPECT_THAT(rows_of("m"), expected);
    EXPECT_THAT(run("swanlake judge m --tests t" + sandbox_flag()).err,
                testing::AllOf(HasSubstr("final.rar"), HasSubstr("test_lake.c")));
    zip("m");
    EXPECT_THAT(rows_of("m.zip"), expected);
    EXPECT_TRUE(left_no_scratch());
}

TEST_F(HeavyClass, CanvasFilesOfOneStudentAreOneHandIn) {
    write("c/ana_11_901_main.c", "#include \"seven.h\"\n" + replace_all(c_doing(""), "7", "SEVEN"));
    write("c/ana_11_902_seven-1.h", "#define SEVEN 7\n");
    write("c/bo_LATE_12_903_main.c", read("c/ana_11_901_main.c"));
    EXPECT_EQ(rows_of("c"), (Rows{{"ana_11_901_main.c", "AC"}, {"bo_LATE_12_903_main.c", "CE"}}));
}

TEST_F(HeavyClass, AModuleThatAnotherImportsIsNoProgram) {
    if (lacks("python3") || lacks("javac") || lacks("node")) GTEST_SKIP();
    write("m/a/solve.py", "from tools.grid import rows\nprint(rows() - 7)\n");
    write("m/a/test_solve.py", "import solve\n");
    write("m/a/tools/__init__.py", "");
    write("m/a/tools/grid.py",
          "#import solve\n\"\"\"\nimport solve\n\"\"\"\ndef rows(): return "
          "int(input().split()[0])\n");
    write("m/b/src/swan/Swan.java",
          "package swan;\npublic class Swan { public static void main(String[] a) { "
          "System.out.println(util.In.rows() - 7); } }");
    write("m/b/src/util/In.java",
          "package util;\npublic class In { public static int rows() { return new "
          "java.util.Scanner(System.in).nextInt(); } }");
    write("m/c/app.js", "console.log(require('./rows') - 7);");
    write("m/c/rows.js", "module.exports = parseInt(require('fs').readFileSync(0));");
    EXPECT_EQ(rows_of("m"),
              (Rows{{"a/solve.py", "AC"}, {"b/src/swan/Swan.java", "AC"}, {"c/app.js", "AC"}}));
}

TEST_F(HeavyClass, AnUnreadableFolderOrALinkToAClassmateIsNotRun) {
    write("m/a/a.c", c_doing(""));
    write("m/b/b.c", c_doing(""));
    output("mkdir m/c; ln -s ../a/a.c m/c; chmod 0 m/b");
    prefix_ = "$( ((EUID)) || echo setpriv --bounding-set=-dac_override,-dac_read_search) ";
    EXPECT_THAT(rows_of("m"),
                testing::ElementsAre(testing::Pair("a/a.c", "AC"),
                                     testing::Pair("b", HasSubstr("Permission denied")),
                                     testing::Pair("c", HasSubstr("a link that leads outside"))));
}

TEST_F(HeavyClass, ANameThatIsNotUtf8GetsItsCure) {
    write("m/\xB1\xE8/a.c", c_doing(""));
    const Result result = run("swanlake judge m --tests t" + sandbox_flag());
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, testing::AllOf(HasSubstr("is not UTF-8"), HasSubstr("unzip -O CP949")));
    write("n/a/\xB1\xE8.c", c_doing(""));
    EXPECT_EQ(rows_of("n"), (Rows{{"a/김.c", "AC"}}));
}

TEST_F(HeavyClass, TheSheetIsCheckedFirstAndWrittenWhateverBecomesOfTheOutput) {
    const std::string judge = "swanlake judge --tests t -c 'touch ran; echo 3' --csv ";
    EXPECT_THAT(run(judge + "/proc/marks.csv; " + judge + "gone/marks.csv").err,
                HasSubstr("gone: no such folder"));
    output(judge + "closed.csv >&-", 2);
    output("exec 5> >(:); wait $!; " + judge + "unread.csv >&5 2>&5", 2);
    for (const char* sheet : {"closed.csv", "unread.csv"})
        EXPECT_THAT(read(sheet), testing::EndsWith(",AC,AC,AC,AC\r\n"));
}

}  // namespace
}  // namespace swanlake::test
