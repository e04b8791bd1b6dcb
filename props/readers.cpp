#include "base/text.hpp"
#include "lake/write.hpp"
#include "props/arbitrary.hpp"

namespace swanlake::test {
namespace {

using namespace std::string_literals;

TEST(Reading, EveryReaderUndoesWriting) {
    EXPECT_TRUE(holds([] {
        const Lake lake = *any_lake();
        const std::string text = to_text(lake);
        RC_ASSERT(strictly(text) == lake);
        RC_ASSERT(tolerantly(text, std::nullopt).lake == lake);
        for (const VectorPath path : vector_paths()) {
            RC_ASSERT(tolerantly(text, path).lake == lake);
            RC_ASSERT(tolerantly(replace_all(text, "\n", "\r\n"), path).lake == lake);
        }
    }));
}

TEST(Reading, ReadersAgreeOnDamagedText) {
    EXPECT_TRUE(holds([] {
        std::string text = to_text(*any_lake());
        text[*rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, text.size()))] =
            *rc::gen::elementOf(".XLx #\n\r1"s);
        const std::string error = error_of([&] { return tolerantly(text, std::nullopt); });
        for (const VectorPath path : vector_paths())
            RC_ASSERT(error_of([&] { return tolerantly(text, path); }) == error);
        if (error_of([&] { return strictly(text); }) == "no error")
            RC_ASSERT(strictly(text) == tolerantly(text).lake);
    }));
}

}  // namespace
}  // namespace swanlake::test
