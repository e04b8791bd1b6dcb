#include "lake/write.hpp"
#include "props/arbitrary.hpp"

namespace swanlake::test {
namespace {

TEST(Recipes, EachGivesAValidLakeOfItsSizeEveryTime) {
    EXPECT_TRUE(holds([] {
        const Recipe recipe = *any_recipe();
        RC_LOG() << to_command(recipe);
        const Generated built = generate(recipe);
        RC_ASSERT(built.lake.rows() == recipe.rows && built.lake.cols() == recipe.cols);
        RC_ASSERT(!recipe.answer || built.answer == recipe.answer);
        RC_ASSERT(strictly(to_text(built.lake)) ==
                  generate(parse_recipe(to_arguments(recipe))).lake);
    }));
}

}  // namespace
}  // namespace swanlake::test
