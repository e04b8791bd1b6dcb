// Nothing that a setter has done to a package is lost.
#include "base/text.hpp"
#include "tests/shell.hpp"

namespace swanlake::test {
namespace {

class Updating : public Shell {
protected:
    Updating() {
        write("own/내 것.in", "1 6\nL.XX.L\n");
        write("story.md", "# Mine\n\nUp to {{max_side}}.\n");
        output(
            "swanlake pack --format kattis --max-side 7 --seed 9 -m 100 --add own --statement "
            "story.md -o p "
            "&& rm -r own story.md");
    }

    [[nodiscard]] std::string state() const {
        return output("find . -type f | sort | xargs -d '\\n' sha256sum");
    }
    [[nodiscard]] Json manifest() const { return Json::parse(read("p/manifest.json")); }
};

TEST_F(Updating, TheManifestHasEveryHashAndAnUpdateAloneChangesNothing) {
    const Json hashes = manifest()["sha256"];
    EXPECT_EQ(hashes.size() + 1, manifest()["files"].size());
    EXPECT_THAT(output("sha256sum p/problem.yaml"),
                testing::StartsWith(hashes["problem.yaml"].get<std::string>()));
    const std::string before = state();
    output("swanlake pack --update -o p && swanlake pack --update -o p");
    EXPECT_EQ(state(), before);
}

TEST_F(Updating, ChangesOnlyWhatTheFlagsSayAndKeepsTheSettersFiles) {
    const std::string uuid = manifest()["uuid"];
    output(
        "cd p && echo '# mine' >>problem.yaml && mkdir -p .git/refs && echo x >.git/HEAD && touch "
        ".itime && "
        "echo x >run.sh && chmod +x run.sh && rm submissions/accepted/dsu.cpp data/sample/01.ans");
    EXPECT_THAT(output("swanlake pack --update --max-side 8 -o p"),
                testing::StartsWith(
                    "kept as you edited it: problem.yaml\nkept as you added it: .git/, run.sh\n"
                    "left out, as you deleted it: submissions/accepted/dsu.cpp\n"
                    "written again, as it was missing: data/sample/01.ans\n"));
    EXPECT_THAT(output("swanlake pack --update -o p"), HasSubstr("edited it: problem.yaml\n"));
    output(
        "cd p && test -x run.sh -a -d .git/refs -a -e .itime -a ! -e submissions/accepted/dsu.cpp "
        "&& grep mine problem.yaml");
    EXPECT_THAT(read("p/problem_statement/problem.en.tex"),
                HasSubstr("\\problemname{Mine}\n\nUp to 8."));
    EXPECT_EQ(manifest()["uuid"], uuid);
    EXPECT_EQ(manifest()["seed"], 9);
    EXPECT_EQ(manifest()["tests"].back()["added"], "내 것.in");
    EXPECT_EQ(output("ls"), "p\n");
}

TEST_F(Updating, ChangesNothingIfItWouldChangeAnEditedOrAddedFile) {
    output(
        "echo '# mine' >>p/problem.yaml && mkdir p/data/secret/group1 && touch "
        "p/data/testdata.yaml");
    const std::string before = state();
    EXPECT_THAT(output("swanlake pack --update --subtask 7:100 -o p 2>&1", 2),
                HasSubstr("edited or added: data/testdata.yaml, problem.yaml."));
    EXPECT_THAT(output("swanlake pack --update --max-side 5 -o p 2>&1", 2),
                HasSubstr("내 것.in is 1x6"));
    EXPECT_EQ(state(), before);
    output(
        "swanlake pack --update --force --subtask 7:100 -o p && grep mine p.old/problem.yaml && "
        "grep scoring p/problem.yaml");
}

TEST_F(Updating, ForceKeepsAnEditedPackBesideTheNewOne) {
    const std::string force = "swanlake pack --max-side 3 --force -o p";
    output("rm -r p; " + force + "; touch p/.itime p/.import_error && " + force);
    EXPECT_EQ(output("ls"), "p\n");
    for (const std::string backup : {"p.old", "p.old2"}) {
        write("p/setter/validate.cpp", backup);
        EXPECT_THAT(run(force).err,
                    HasSubstr("kept as " + backup + ", since you have edited setter/validate.cpp"));
        EXPECT_EQ(read(backup + "/setter/validate.cpp"), backup);
    }
}

TEST_F(Updating, ForceKeepsAPackThatHeldWhatTheNewOneLacks) {
    write("own/a.in", "2 3\nLX.\n.XL\n");
    write("story.md", "# Mine\n");
    for (const std::string flags : {"--seed 5", "--add own", "--statement story.md",
                                    "--accepted '" SWANLAKE_ROOT "/tests/harness/contestant.c'"}) {
        const std::string pack = "swanlake pack --max-side 3 --force -o q ";
        output(formatted("rm -rf q q.old; {0}{1} && {0}{1} && test ! -e q.old", pack, flags));
        EXPECT_THAT(run(pack).err, HasSubstr("kept as q.old, since it holds a seed")) << flags;
    }
}

TEST_F(Updating, OfTwoAtOnceBothCountOrOneIsRefused) {
    write("a/a.in", "2 3\nLX.\n.XL\n");
    write("b/b.in", "2 3\n.XL\nLX.\n");
    const Strings statuses = split_words(output(
        "for name in a b; do (swanlake pack --update --add $name -o p >&2; echo $?) & done; wait"));
    const int kept = std::stoi(output("grep -c '\"added\": \"[ab].in' p/manifest.json"));
    EXPECT_GE(kept, 1);
    EXPECT_EQ(kept, std::ranges::count(statuses, "0"));
}

TEST_F(Updating, PermissionsAreKept) {
    output(
        "echo x >p/run.sh; chmod 750 p/run.sh; chmod 600 p/manifest.json; chmod 710 p/data; chmod "
        "700 p;"
        "cmake -E tar cf p.zip --format=zip p; chmod 640 p.zip");
    output(
        "for pack in p p.zip; do swanlake pack --update --seed 10 -o $pack || exit; done; unzip -q "
        "p.zip -d x");
    EXPECT_EQ(output("stat -c %a p p/data p.zip {,x/}p/{run.sh,manifest.json} | xargs"),
              "700 710 640 750 600 750 600\n");
    EXPECT_EQ(output("rm p/run.sh; swanlake pack --force --max-side 3 -o p >&2; stat -c %a p"),
              "700\n");
}

TEST_F(Updating, AZipKeepsItsEditsToo) {
    output(
        "echo '# mine' >>p/problem.yaml && echo x >p/notes.txt && cmake -E tar cf p.zip "
        "--format=zip p");
    output("swanlake pack --update --seed 10 -o p.zip");
    EXPECT_EQ(output("unzip -p p.zip p/problem.yaml p/notes.txt | grep -c '^# mine\\|^x'"), "2\n");
    EXPECT_THAT(output("unzip -p p.zip p/manifest.json"), HasSubstr("\"seed\": 10"));
}

TEST_F(Updating, AVersionOnePackGivesItsSettingsAndAddedTestsAndIsKept) {
    write("old/1.in", "1 6\nL.XX.L\n");
    write(
        "old/setter/manifest.json",
        R"({"made_by": "swanlake", "version": 1, "format": "plain", "seed": 7, "time_limit_seconds": 2.0,
              "memory_limit_mb": 64, "allow_zero": false, "files": ["1.in", "setter/manifest.json"],
              "tests": [{"name": "1", "added": "thin.in", "catches": "added by the setter"}]})");
    EXPECT_THAT(run("swanlake pack --update --max-side 7 -o old").err,
                HasSubstr("kept as old.old, since its manifest is of version 1"));
    EXPECT_EQ(output("cat old/*-thin.in"), read("old.old/1.in"));
    EXPECT_THAT(read("old/setter/statement.en.md"), HasSubstr("2 s. Memory limit: 64 MB"));
}

TEST_F(Updating, RemembersAnAddedTestThatIsLeftOutAsADuplicate) {
    output("mkdir twin && cp $(grep -l '^7 7' p/data/secret/*.in | tail -n 1) twin/copy.in");
    EXPECT_THAT(run("swanlake pack --update --add twin -o p").err, HasSubstr("copy.in: left out"));
    output("swanlake pack --update --seed 10 -o p && cmp twin/copy.in p/data/secret/*-copy.in");
}

TEST_F(Updating, NeedsASoundManifest) {
    EXPECT_THAT(run("swanlake pack --update -o none").err, HasSubstr("no pack to update"));
    const std::string sound = read("p/manifest.json");
    for (const auto& [from, to, cause] : std::vector<std::array<std::string, 3>>{
             {"\"version\": 3", "\"version\": 4", "from a later release"},
             {"\"max_side\": 7", "\"max_side\": 0", "out of range"},
             {"\"allow_zero\": false", "\"allow_zero\": []", "the manifest is damaged"},
             {"{", "", "the manifest is damaged"}}) {
        write("p/manifest.json", replace_all(sound, from, to));
        EXPECT_THAT(output("swanlake pack --update -o p 2>&1", 2), HasSubstr(cause));
    }
}

TEST_F(Updating, EachContestHasAUuidOfItsOwn) {
    EXPECT_EQ(output("for flags in '--seed 2' '--seed 3' '--seed 3 --title B' '--seed 2'; do "
                     "swanlake pack --max-side 3 --format icpc --force $flags -o q >&2; grep uuid "
                     "q/problem.yaml; "
                     "done | sort -u | wc -l"),
              "3\n");
}

}  // namespace
}  // namespace swanlake::test
