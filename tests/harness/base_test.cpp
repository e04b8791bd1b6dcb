#include "harness/base/text.hpp"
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

}  // namespace
}  // namespace swanlake::test
