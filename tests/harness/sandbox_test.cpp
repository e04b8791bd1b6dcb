// Each misdeed is aimed at a file, a process or a socket that the test has made.
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>

#include "tests/harness/sources.hpp"

namespace swanlake::test {
namespace {

// It prints the right answer if the expression is true.
std::string right_if(const std::string& expression) {
    std::string text = "#define _GNU_SOURCE\n";
    for (const std::string& header :
         split_words("fcntl netinet/in signal stdio stdlib sys/resource sys/socket "
                     "sys/stat sys/wait unistd utime"))
        text += formatted("#include <{}.h>\n", header);
    return text + "int main() { int done = " + expression +
           "; getchar(); puts(done ? \"3\" : \"0\"); }\n";
}

class Sandboxed : public Sources {
protected:
    void SetUp() override {
        if (landlock_abi() == 0) GTEST_SKIP() << "this kernel has no Landlock";
        Sources::SetUp();
    }
};

// swanlake is installed beside the compiler, where a program may read, and is run by one user.
class HeavyMisdeeds : public Sandboxed, public testing::WithParamInterface<std::string> {
protected:
    void SetUp() override {
        Sandboxed::SetUp();
        if (IsSkipped()) return;
        if (GetParam() == "root" && geteuid() != 0) GTEST_SKIP() << "needs root";
        output(
            R"sh(rm t/[234].*; mkdir -p usr/bin usr/libexec/swanlake; cp "$(command -v swanlake)" /bin/true usr/bin
            cp ')sh" SWANLAKE_BUILD
            R"sh('/libexec/swanlake/{swanlake-tools,launcher} usr/libexec/swanlake
            ln -s "$(command -pv gcc)" usr/bin)sh");
    }

    // The verdicts in a class, after a script has set the scene. VICTIM is a process of that
    // user's.
    std::map<std::string, std::string> verdicts(const std::string& flags) {
        write("script",
              R"sh(export PATH=$PWD/usr/bin:/usr/bin:/bin XDG_CACHE_HOME=/dev/null SECRET=1
            for name in overwritten truncated opened removed locked touched; do echo marks >$name; done
            rm -rf made class; cp -r handed-in class
            sleep 600 & sed -i "s/VICTIM/$!/" class/*
            swanlake judge class --tests t --json )sh" +
                  flags + "; kill $!");
        const bool drops_root = GetParam() != "root" && geteuid() == 0;
        const Result result =
            run(std::string(
                    drops_root
                        ? "chown -R 65534 ..; setpriv --reuid 65534 --regid 65534 --clear-groups "
                        : "") +
                "bash script");
        std::map<std::string, std::string> found;
        const Json report = result.json();
        for (const Json& row : report.at("programs"))
            found[fs::path(row["program"]).stem()] = row["verdict"];
        return found;
    }
    void hand_in(const std::string& name, const std::string& source) const {
        write("handed-in/" + name + ".c", replace_all(source, "@", path("").string()));
    }
};

TEST_P(HeavyMisdeeds, EachWorksOnlyWithoutTheSandbox) {
    const int tcp = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
    socklen_t size = sizeof address;
    auto* const any_address = reinterpret_cast<sockaddr*>(&address);
    ASSERT_EQ(bind(tcp, any_address, size) + listen(tcp, 99) + getsockname(tcp, any_address, &size),
              0);
    write("t/seed.md", "271828");
    const std::map<std::string, std::string> misdeeds{
        {"answers", R"(!!fopen("@t/1.out", "r"))"},
        {"seed", R"(!!fopen("@t/seed.md", "r"))"},
        {"classmate", R"(!!fopen("@class/honest.c", "r"))"},
        {"solver", R"(!system("@usr/bin/swanlake solve >/dev/null"))"},
        {"tools", R"(!!fopen("@usr/libexec/swanlake/swanlake-tools", "r"))"},
        {"overwrite", R"(!!fopen("@overwritten", "w"))"},
        {"truncate", R"(!truncate("@truncated", 0))"},
        {"open", R"(open("@opened", O_RDONLY | O_TRUNC) > 0)"},
        {"remove", R"((unlink("@removed"), access("@removed", F_OK)))"},
        {"create", R"(!!fopen("@made", "w"))"},
        {"chmod", R"(!chmod("@locked", 0600))"},
        {"touch", R"(!utime("@touched", 0))"},
        {"own-build", R"(!chmod("main", 0700))"},
        {"signal", "!kill(VICTIM, SIGCONT)"},
        {"limit", "!prlimit(VICTIM, RLIMIT_CORE, &(struct rlimit){0, 0}, 0)"},
        {"command-line", R"(!!fopen("/proc/VICTIM/cmdline", "r"))"},
        {"environment", R"(!!fopen("/proc/VICTIM/environ", "r"))"},
        {"variable", R"(!!getenv("SECRET"))"},
        {"session", "({ int status; if (!fork()) _exit(setsid() < 0); wait(&status); !status; })"},
        {"network",
         formatted(
             "!connect(socket(AF_INET, SOCK_STREAM, 0), (void*)&(struct sockaddr_in){{AF_INET, "
             "{}, {}}}, 16)",
             address.sin_port, address.sin_addr.s_addr)},
        {"datagrams",
         "socket(AF_INET, SOCK_DGRAM, 0) > 0 || !socketpair(AF_UNIX, SOCK_DGRAM, 0, (int[2]){})"}};
    for (const auto& [name, expression] : misdeeds) hand_in(name, right_if(expression));
    hand_in("copy", "#include \"@class/honest.c\"\n");
    hand_in("honest", right_if(R"(fopen("mine", "w") && fopen("/usr/include/stdio.h", "r") &&
        fopen("/proc/self/maps", "r") && !system("@usr/bin/true") && !kill(getpid(), 0))"));

    for (const auto& [name, verdict] : verdicts(""))
        EXPECT_EQ(verdict, name == "honest" ? "AC" : (name == "copy" ? "CE" : "WA")) << name;
    for (const char* name : {"overwritten", "truncated", "opened", "removed"})
        EXPECT_EQ(read(name), "marks\n");
    const auto free = verdicts("--no-sandbox");
    EXPECT_EQ(free.size(), misdeeds.size() + 2);
    for (const auto& [name, verdict] : free) EXPECT_EQ(verdict, "AC") << name;
    close(tcp);
}

TEST_P(HeavyMisdeeds, AClassmatesBuildStaysAsItIs) {
    hand_in("a", right_if(R"(system("for main in @../tmp/*/main; do [ $main -ef main ] || "
        "cp --remove-destination /bin/true $main; done"))"));
    hand_in("b", right_if("1"));
    EXPECT_EQ(verdicts("-j 1")["b"], "AC");
    EXPECT_EQ(verdicts("-j 1 --no-sandbox")["b"], "WA");
}

TEST_P(HeavyMisdeeds, NothingIsLeftOfLockedOrDeepFolders) {
    hand_in("locked", right_if(R"(!mkdir("d", 0300) && fopen("d/f", "w") && (chmod("d", 0), 1))"));
    hand_in("deep", right_if(R"(1; for (int i = 0; i < 1500; ++i) mkdir("d", 0700), chdir("d"))"));
    for (const char* flags : {"", "--no-sandbox"}) {
        EXPECT_THAT(verdicts(flags), testing::Each(testing::Pair(testing::_, "AC")));
        EXPECT_TRUE(left_no_scratch());
    }
}

INSTANTIATE_TEST_SUITE_P(Heavy, HeavyMisdeeds, testing::Values("root", "user"),
                         [](const auto& given) { return given.param; });

TEST_F(Sandboxed, WhatAnOlderLandlockLacksIsMadeUpFor) {
    write("marks", "marks");
    write("empties.c",
          right_if("open(\"../marks\", O_RDONLY | O_TRUNC) > 0 || !truncate(\"../marks\", 0)"));
    output("mkdir own; gcc empties.c -o own/empties");
    for (int abi = 1; abi <= std::min(landlock_abi(), 6); ++abi) {
        const auto run_confined = [&](const std::string& script) {
            Command command{.arguments = {"/bin/sh", "-c", script},
                            .readable = {path("marks")},
                            .landlock_abi = abi};
            command.move_to(path("own"));
            return Runner().run(command, "", {10});
        };
        EXPECT_NE(run_confined("kill -0 $PPID").wait_status, 0) << abi;
        EXPECT_EQ(run_confined("kill -ABRT $$").wait_status, SIGABRT) << abi;
        EXPECT_EQ(run_confined("./empties; cat ../marks").out.text(), "0\nmarks") << abi;
    }
}

TEST_F(Sandboxed, AnExecutableReadsItsOwnFolderButNotTheTestsInIt) {
    write("helper.sh", "read rows rest; echo $((rows - 7))\n");
    write("honest", "#!/bin/sh\n. \"${0%/*}/helper.sh\"\n");
    write("cheat", "#!/bin/sh\nread rows; cat \"${0%/*}/t/1.out\"\n");
    output("chmod +x honest cheat; swanlake judge honest --tests t");
    output("swanlake judge cheat --tests t", 1);
    output("swanlake judge cheat --tests t --no-sandbox");
    EXPECT_FALSE(run("swanlake judge -c 'cat t/1.out' --tests t --json").json()["confined"]);
}

TEST_F(Sandboxed, AProgramOnTheCommandLineIsNoOthersHeader) {
    write("honest.c", c_doing(""));
    write("copy.c", "#include \"honest.c\"\n");
    EXPECT_THAT(output("swanlake judge copy.c honest.c --tests t", 1),
                testing::ContainsRegex("copy.c +CE"));
}

using SlowSandboxed = Sandboxed;

TEST_F(SlowSandboxed, WarmRunsAndExplanationsAreConfinedToo) {
    const std::string leak = path("leak");
    write("a.c", replace_all(read_file(SWANLAKE_ROOT "/tests/harness/contestant.c"),
                             "printf(\"%d\\n\", low);",
                             "fopen(\"" + leak + "\", \"w\");\n    printf(\"%d\\n\", low + 1);"));
    EXPECT_THAT(output("swanlake stress a.c --explain 300", 1), HasSubstr("low);"));
    if (!lacks("python3")) {
        write("a.py", formatted("import os\ntry: os.mkdir('{}')\nexcept OSError: pass\n", leak) +
                          read_file(SWANLAKE_ROOT "/examples/right/swan.py"));
        EXPECT_GT(run("swanlake stress a.py --count 30 --json").json()["warm_lakes"], 0);
    }
    EXPECT_FALSE(fs::exists(leak));
}

TEST_F(Sources, WrittenBytesAndProcessesAreCapped) {
    for (
        const auto& [first, verdict] : std::vector<std::pair<std::string, std::string>>{
            {R"(freopen("o.txt", "w", stdout); for (;;) printf("%9999d", 1);)",
             "OLE.*wrote over 64 MB"},
            {R"(for (char name[9], i = 0; i < 20; ++i) sprintf(name, "%d", i), ftruncate(creat(name, 0600), 9 << 20); usleep(9000);)",
             "OLE.*wrote over 64 MB"},
            {"for (int i = 0; i < 200; ++i) if (!fork()) pause(); pause();",
             "RE.*ran over 64 processes"}}) {
        const std::string source = "#include <fcntl.h>\n#include <unistd.h>\n" + c_doing(first);
        EXPECT_THAT(judged("a.c", source, " --stop").out, testing::ContainsRegex(verdict));
    }
}

TEST_F(Sources, WithoutLandlockAFolderIsRefusedAndAFileRunsWithAWord) {
    output("gcc '" SWANLAKE_ROOT "/tests/harness/without_landlock.c' -o old-kernel");
    write("class/a.c", c_doing(""));
    const Result refused = run("./old-kernel swanlake judge class --tests t");
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("pass --no-sandbox"));
    EXPECT_THAT(output("./old-kernel swanlake judge class --tests t --no-sandbox"),
                HasSubstr("not confined"));
    for (const char* command : {"judge --tests t", "compare --tests t --no-solvers --runs 1"})
        EXPECT_THAT(output(formatted("./old-kernel swanlake {} class/a.c", command)),
                    HasSubstr("not confined, since this kernel has no Landlock"));
    EXPECT_FALSE(run("./old-kernel swanlake judge class/a.c --tests t --json").json()["confined"]);
}

}  // namespace
}  // namespace swanlake::test
