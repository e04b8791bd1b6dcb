#pragma once

#include "base/text.hpp"
#include "tests/shell.hpp"

namespace swanlake::test {

// Judges small programs that show a habit and are no solutions. On the tests, copies of a lake of
// 10 rows whose answer is 3, a program is right if it prints the number of rows less 7.
class Sources : public Shell {
protected:
    void SetUp() override {
        output("mkdir t && for n in 1 2 3 4; do cp '" SWANLAKE_ROOT
               "/corpus/samples/1.in' t/$n.in; echo 3 >t/$n.out; done");
    }
    [[nodiscard]] Result judged(const std::string& name, const std::string& source,
                                const std::string& flags = "") const {
        write(name, source);
        return run(prefix_ + "swanlake judge --tests t " + shell_word(name) + flags);
    }
    // It is accepted, with exactly one note for each of `notes`.
    void expect_accepted(const std::string& name, const std::string& source,
                         const Strings& notes = {}, const std::string& flags = "") const {
        const Result result = judged(name, source, flags);
        EXPECT_EQ(result.status, 0) << name << '\n' << result.out << result.err;
        EXPECT_EQ(std::ranges::count(result.err, '\n'), std::ssize(notes)) << name << '\n'
                                                                           << result.err;
        for (const std::string& note : notes) EXPECT_THAT(result.err, HasSubstr(note));
        EXPECT_EQ(read(name), source);
        EXPECT_TRUE(left_no_scratch());
    }
    // It gets the verdict as it stands, with what to change, and is accepted only with --repair.
    void expect_repaired(const std::string& name, const std::string& source,
                         const std::string& verdict, const Strings& notes) const {
        const Result result = judged(name, source, " --json");
        EXPECT_EQ(result.status, 1) << name << '\n' << result.err;
        EXPECT_EQ(result.json()["verdict"], verdict) << name;
        EXPECT_THAT(result.json()["detail"].get<std::string>(), HasSubstr(notes.back()));
        expect_accepted(name, source, notes, " --repair");
    }
    // A program in C or C++ that does something first.
    static std::string c_doing(const std::string& first) {
        return "#include <stdio.h>\n#include <stdlib.h>\nint main() {\n" + first +
               "\nint rows = 0; scanf(\"%d\", &rows); printf(\"%d\\n\", rows - 7); }\n";
    }
    // With a mark, CRLF and a comment in CP949.
    static std::string from_korean_windows(const std::string& comment, const std::string& source) {
        return "\xEF\xBB\xBF" + replace_all(comment + " \xB9\xE9\xC1\xB6\n" + source, "\n", "\r\n");
    }

    std::string prefix_;  // of the command
};

}  // namespace swanlake::test
