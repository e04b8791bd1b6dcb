#include "harness/toolchain/compile.hpp"
#include "tests/harness/sources.hpp"

namespace swanlake::test {
namespace {

// The compiler counts its builds in a file, which it cannot do in the sandbox.
class BuildCache : public Sources {
protected:
    void SetUp() override {
        Sources::SetUp();
        write("bin/gcc",
              formatted(
                  "#!/bin/sh\ncase $* in *-E*|-print*) ;; *) echo >>{} ;; esac\nexec {} \"$@\"\n",
                  path("calls").string(), lines_of(output("command -v gcc"))[0]));
        output("chmod +x bin/gcc");
        prefix_ = "XDG_CACHE_HOME=$PWD/cache PATH=$PWD/bin:$PATH CPATH=$PWD/first:$PWD/second ";
    }
    [[nodiscard]] int status_of(const std::string& source, const std::string& name = "a.c") const {
        return judged(name, source, " --no-sandbox --repair").status;
    }
    [[nodiscard]] std::size_t compilations() const { return read("calls").size(); }
};

TEST_F(BuildCache, TheSameBytesAreCompiledOnceWithTheirRepairs) {
    for (const char* name : {"a.c", "a.c", "renamed.c"})
        EXPECT_EQ(status_of(c_doing("\u00A0"), name), 0);
    EXPECT_EQ(compilations(), 2U);  // untouched, and repaired
    EXPECT_EQ(status_of(c_doing("puts(\"more\");")), 1);
}

TEST_F(BuildCache, AChangedHeaderIncludePathOrCompilerOrADamagedEntryIsCompiledAgain) {
    const std::string source = "#include <step.h>\n" + c_doing("STEP;");
    write("second/step.h", "#define STEP oops\n");
    EXPECT_EQ(status_of(source), 2);
    write("second/step.h", "#define STEP\n");
    EXPECT_EQ(status_of(source), 0);
    EXPECT_EQ(judged("a.c", source).status, 2) << "the sandbox has no CPATH";
    write("first/step.h", "#define STEP return 1\n");
    EXPECT_EQ(status_of(source), 1);
    output("rm first/step.h calls; truncate -s 100 cache/swanlake/builds/*/files/main");
    EXPECT_EQ(status_of(source), 0);
    output("echo >>bin/gcc");
    EXPECT_EQ(status_of(source), 0);
    EXPECT_EQ(compilations(), 2U);
    prefix_ = "XDG_CACHE_HOME=/dev/null ";
    expect_accepted("a.c", c_doing(""));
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
