#include "base/document.hpp"
#include "base/text.hpp"
#include "props/support.hpp"

namespace swanlake::test {
namespace {

TEST(Text, WidthIsThatOnATerminal) {
    EXPECT_EQ(width_of("a백조"), 5);
    EXPECT_EQ(width_of("e\u0301ᄇ"), 3);  // an accent takes no room; a lone Korean letter takes two
    EXPECT_EQ(width_of("\u1107\u1162\u11A8"), 2);  // one syllable, as a Mac saves it
    EXPECT_EQ(width_of("ﬁ"), 1);
}

TEST(Text, PrintableCutsBetweenCharactersAndDisarmsControls) {
    EXPECT_EQ(printable("백조의 호수", 2), "백조...");
    EXPECT_EQ(printable("a\033[0m\r\n\xFF\xC2\x9B"), "a\uFFFD[0m\n\uFFFD\uFFFD");
}

Document with_every_block() {
    Document page;
    page.heading(1, "a_b").verdict(Verdict::WA, ": {*}").line("{}", "\033<i>").gap();
    page.table({{"name", "verdict"}, {"백", "AC"}}, "<v").code("```").image("it", "p.png");
    return page;
}

TEST(Documents, AreLaidOutForATerminal) {
    EXPECT_EQ(with_every_block().text(),
              "a_b\nWA: {*}\n\uFFFD<i>\n\nname  verdict\n백    AC\n```\nit\n");
    EXPECT_NE(with_every_block().text(true).find("\033[1;31mWA\033[0m: {*}"), std::string::npos);
}

TEST(Documents, StayTextInMarkdown) {
    EXPECT_EQ(with_every_block().markdown(),
              "# a\\_b\n\nWA: {\\*}\n\uFFFD\\<i>\n\n| name | verdict |\n|---|---|\n| 백 | AC |\n\n"
              "````text\n```\n````\n\n![it](<p.png>)\n");
}

}  // namespace
}  // namespace swanlake::test
