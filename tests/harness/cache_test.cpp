#include "harness/toolchain/compile.hpp"
#include "tests/harness/sources.hpp"

namespace swanlake::test {
namespace {

class BuildCache : public Sources {
protected:
    void SetUp() override {
        Sources::SetUp();
        output(
            R"sh(mkdir bin; printf '#!/bin/sh\necho >>%s/calls\nexec %s "$@"\n' "$PWD" "$(command -v gcc)" >bin/gcc; chmod +x bin/gcc)sh");
        prefix_ = "XDG_CACHE_HOME=$PWD/cache PATH=$PWD/bin:$PATH ";
    }
    [[nodiscard]] std::size_t compilations() const { return read("calls").size(); }
};

TEST_F(BuildCache, TheSameBytesAreCompiledOnceWithTheirRepairs) {
    const std::string source = c_doing("\u00A0");
    expect_accepted("a.c", source, {"no-break"});
    expect_accepted("a.c", source, {"no-break"});
    expect_accepted("renamed.c", source, {"no-break"});
    EXPECT_EQ(compilations(), 2U);  // untouched, and repaired
    EXPECT_EQ(judged("a.c", c_doing("puts(\"more\");")).status, 1);
}

TEST_F(BuildCache, AChangedHeaderOrCompilerOrADamagedEntryIsCompiledAgain) {
    const std::string source =
        "#include \"" + path("my step.h").string() + "\"\n" + c_doing("STEP;");
    write("my step.h", "#define STEP\n");
    expect_accepted("a.c", source);
    write("my step.h", "#define STEP return 1\n");
    EXPECT_EQ(judged("a.c", source).status, 1);
    write("my step.h", "#define STEP\n");
    expect_accepted("a.c", source);
    output("truncate -s 100 cache/swanlake/builds/*/files/main");
    expect_accepted("a.c", source);
    output("echo >>bin/gcc");
    expect_accepted("a.c", source);
    EXPECT_EQ(compilations(), 5U);
    prefix_ = "XDG_CACHE_HOME=/dev/null ";
    expect_accepted("a.c", source);
}

TEST_F(BuildCache, TheBuildUsedLongestAgoMakesRoom) {
    const std::string usual = std::getenv("XDG_CACHE_HOME");
    setenv("XDG_CACHE_HOME", path("cache").c_str(), 1);
    write("built/main", std::string(400'000, 'x'));
    const auto is_kept = [&](const std::string& key) {
        return restore_build(key, Scratch().path()).has_value();
    };
    for (const char* key : {"first", "second"}) keep_build(key, path("built"), {}, 1'000'000);
    output("touch -d yesterday cache/swanlake/builds/*");
    EXPECT_TRUE(is_kept("first"));
    keep_build("third", path("built"), {}, 1'000'000);
    EXPECT_TRUE(is_kept("first") && is_kept("third"));
    EXPECT_FALSE(is_kept("second"));
    setenv("XDG_CACHE_HOME", usual.c_str(), 1);
}

}  // namespace
}  // namespace swanlake::test
