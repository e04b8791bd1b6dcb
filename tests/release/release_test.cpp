// What released versions gave, held in the files of this folder. A later version may add to these
// files, and never changes or removes what is in them.
#include <fstream>
#include <iterator>
#include <map>
#include <sstream>

#include "tests/shell.hpp"

namespace swanlake::test {
namespace {

using Words = std::vector<std::string>;
using Release = Shell;
using HeavyRelease = Shell;

constexpr const char* pins = SWANLAKE_ROOT "/tests/release/";

Words words_in(const std::string& text) {
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

// Each line is a name, and words that belong to it.
std::map<std::string, Words> pinned(const std::string& name) {
    std::map<std::string, Words> table;
    std::ifstream file(pins + name);
    for (std::string key, rest; file >> key && std::getline(file, rest);)
        std::ranges::copy(words_in(rest), std::back_inserter(table[key]));
    EXPECT_THAT(table, Not(testing::IsEmpty())) << name;
    return table;
}

Json pinned_json(const std::string& name) { return Json::parse(std::ifstream(pins + name)); }

TEST_F(Release, EveryFlagIsStillInItsHelp) {
    for (const auto& [command, flags] : pinned("flags.txt")) {
        const std::string help =
            output((command == "swanlake" ? command : "swanlake " + command) + " --help");
        for (const std::string& flag : flags)
            EXPECT_THAT(help, testing::ContainsRegex("\n  (-[a-z],)?" + flag + "[ ,\n]"))
                << command;
    }
}

TEST_F(Release, EveryNameIsStillInItsList) {
    for (const auto& [list, names] : pinned("names.txt"))
        EXPECT_THAT(words_in(output("swanlake list " + list + " | cut -f1")),
                    testing::IsSupersetOf(names));
}

TEST_F(Release, EveryJsonKeyIsStillThere) {
    write("t/1.in", "1 5\nLXXXL\n");
    const std::map<std::string, std::string> findings{
        {"crosscheck", "t --solver melts-in-place"},
        {"audit", "t"},
        {"judge", "--tests t -c 'echo 7'"},
        {"stress", "--count 5 -c 'echo 7'"},
        {"compare", "--tests t --runs 2 --solver dsu -c 'echo 7'"}};
    for (const auto& [command, keys] : pinned("json-keys.txt")) {
        const Json report =
            Json::parse(output("swanlake " + command + " --json " + findings.at(command), 1));
        for (const std::string& key : keys)
            EXPECT_TRUE(report.contains(Json::json_pointer('/' + key))) << command << ' ' << key;
    }
}

TEST_F(Release, TheSheetKeepsItsColumns) {
    write("t/1.in", "1 3\nLXL\n");
    output("swanlake judge -c 'echo 1' --tests t --csv s.csv");
    EXPECT_EQ(lines_of(read("s.csv"))[0],
              "\uFEFFprogram,verdict,passed,score,slowest_seconds,peak_memory_mb,first_failure,"
              "notes,1.in\r");
}

TEST_F(Release, AVersionTwoPackIsJudgedAndUpdatedWhole) {
    output("cp '" SWANLAKE_ROOT "/tests/release/pack-2.zip' p.zip");
    EXPECT_EQ(run("swanlake judge -c 'swanlake solve' --tests p.zip --json").json()["points"], 100);
    const Json before = run("unzip -p p.zip setter/manifest.json").json();
    const Json after =
        run("swanlake pack --update -o p.zip >&2 && unzip -p p.zip setter/manifest.json").json();
    for (const char* key :
         {"seed", "time_limit_seconds", "title", "uuid", "statements", "programs"})
        EXPECT_EQ(after.at(key), before.at(key)) << key;
    EXPECT_EQ(after["tests"].back()["lake"], before["tests"].back()["lake"]);
    EXPECT_EQ(after["subtasks"][1]["points"], 70);
}

TEST_F(Release, ABaselineWithItsYardstickIsCompared) {
    write("t/1.in", "1 3\nLXL\n");
    const Result result =
        run("swanlake compare -c 'echo 1' --no-solvers --tests t --json --baseline '" SWANLAKE_ROOT
            "/tests/release/race-2.json'");
    EXPECT_GT(result.json()["changes"].at(0)["ratio"], 0);
    EXPECT_THAT(result.err, Not(HasSubstr("yardstick")));
}

using SlowRelease = HeavyRelease;

TEST_F(SlowRelease, AVersionOneManifestRebuildsItsTestsAndItsPackCanBeReplaced) {
    const Json manifest = pinned_json("manifest-1.json");
    for (const Json& file : manifest["files"]) write("swan/" + file.get<std::string>(), "");
    write("swan/setter/manifest.json", manifest.dump(2));
    for (const Json& test : manifest["tests"]) {
        if (test.contains("added")) continue;
        const std::string make =
            test.contains("gen")
                ? test["gen"].get<std::string>()
                : "cat '" SWANLAKE_ROOT "/corpus/" + test["corpus"].get<std::string>() + ".in'";
        EXPECT_EQ(
            output(make + " >a.in && head -n 1 a.in && swanlake solve a.in"),
            test["rows"].dump() + ' ' + test["cols"].dump() + '\n' + test["answer"].dump() + '\n');
    }
    output("swanlake pack --seed 7 -o swan --force");
    const Json now = Json::parse(read("swan/setter/manifest.json"));
    for (const auto& entry : manifest.items())
        EXPECT_TRUE(now.contains(entry.key())) << entry.key();
    for (const auto& entry : manifest["tests"][0].items())
        EXPECT_EQ(now["tests"][0][entry.key()], entry.value());
}

TEST_F(SlowRelease, AuditCatchesAndMissesWhatItDid) {
    for (const Json& set : pinned_json("audit.json")) {
        const std::string make = set["make"];
        output("rm -rf t; mkdir t; corpus='" SWANLAKE_ROOT "/corpus'; " + make);
        const Json report = Json::parse(output("swanlake audit t --json", 1));
        for (const char* key : {"caught", "missed"})
            EXPECT_THAT(report[key].get<Words>(), testing::IsSupersetOf(words_in(set[key])))
                << key << " on " << make;
    }
}

TEST_F(HeavyRelease, TheConsumerBuildsAgainstTheInstalledLibrary) {
    output("cmake --install '" SWANLAKE_BUILD "' --prefix prefix");
    EXPECT_THAT(words_in(output("cd prefix/include && find . -type f")),
                testing::IsSupersetOf({"./swanlake/swanlake.hpp", "./swanlake/lake/lake.hpp"}));
    output("cmake -S '" SWANLAKE_ROOT
           "/examples/consumer' -B b -G Ninja -DCMAKE_PREFIX_PATH=$PWD/prefix && cmake --build b");
    EXPECT_EQ(output("b/consumer"), "7\n");
    EXPECT_THAT(output("mv prefix moved && moved/bin/swanlake judge -c 'echo 1' --max-side 2"),
                HasSubstr("AC: "));
}

}  // namespace
}  // namespace swanlake::test
