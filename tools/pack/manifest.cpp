#include <cctype>
#include <set>

#include "tools/pack/destination.hpp"
#include "tools/pack/parts.hpp"

namespace swanlake {
namespace {

Json test_entry(const Test& test) {
    const Case& source = test.source;
    Json entry{{"name", test.name}, {"sample", test.is_sample}};
    if (source.recipe) {
        entry["gen"] = to_command(*source.recipe);
    } else if (!source.corpus_name.empty()) {
        entry["corpus"] = source.corpus_name;
    } else {
        if (test.is_added) entry["added"] = source.name;
        entry["lake"] = test.input;
    }
    entry.update({{"rows", source.lake.rows()},
                  {"cols", source.lake.cols()},
                  {"answer", source.answer.value()},
                  {"catches", source.purpose}});
    return entry;
}

Json subtask_entry(std::size_t group, const Problem& problem, const Format& format) {
    const Subtask& subtask = problem.subtasks[group];
    Json entry{{"max_side", subtask.largest_side}, {"points", subtask.points}};
    for (const Test& test : problem.tests) {
        if (!test.is_in(subtask)) continue;
        entry["tests"].push_back(test.name);
        entry["inputs"].push_back(
            formats::test_path(format.input_and_answer.first, problem, test, group));
    }
    return entry;
}

Json draft_entry(const StatementDraft& draft) {
    Json pictures = Json::object();
    for (const auto& [name, bytes] : draft.pictures) pictures[name] = to_base64(bytes);
    return {{"language", draft.language}, {"text", draft.text}, {"pictures", pictures}};
}

// A source may be in any encoding, so it cannot be JSON's text.
Json program_entry(const Submission& submission) {
    return {{"name", submission.own->name()},
            {"accepted", submission.own->must_pass},
            {"file", submission.path},
            {"source", to_base64(submission.source)}};
}

// Version 1 does not hold the lake, or say which file does.
std::string added_lake_of_version_1(const EarlierPack& earlier, const std::string& number) {
    for (const std::string& name :
         {number + ".in", "data/secret/" + number + ".in", "testdata/" + number + ".in",
          "tests/" + number, formatted("input/input{}.txt", std::atoi(number.c_str()) - 1)}) {
        if (earlier.present.contains(name)) return read_file(earlier.present.at(name));
    }
    throw Error(formatted("the file of the added test {} is gone", number));
}

void read_added_tests(const Json& tests, const EarlierPack& earlier, Contest& contest) {
    for (const Json& test : tests) {
        if (!test.contains("added")) continue;
        Lake lake =
            parse_lake(test.contains("lake") ? test["lake"].get<std::string>()
                                             : added_lake_of_version_1(earlier, test.at("name")));
        const Day answer = answer_of(lake);
        contest.added.push_back({.name = test["added"],
                                 .lake = std::move(lake),
                                 .answer = answer,
                                 .purpose = test.at("catches")});
    }
}

StatementDraft read_draft_entry(const Json& entry) {
    StatementDraft draft{entry.at("language"), entry.at("text")};
    // It becomes part of a path.
    if (draft.language.size() != 2 ||
        !std::ranges::all_of(draft.language, [](unsigned char c) { return std::islower(c) != 0; }))
        throw Error(
            formatted("found the language '{}', expected two small letters", draft.language));
    for (const auto& picture : entry.at("pictures").items())
        draft.pictures[picture.key()] = from_base64(picture.value());
    return draft;
}

}  // namespace

std::string to_manifest(const Problem& problem, const Format& format, const Files& files) {
    Json manifest{{"made_by", "swanlake"},
                  {"version", manifest_version},
                  {"format", format.name},
                  {"seed", problem.seed.value_or(1)},
                  {"time_limit_seconds", problem.limits.seconds},
                  {"memory_limit_mb", problem.limits.memory_mb},
                  {"allow_zero", problem.rules.admits_answer(0)},
                  {"max_side", problem.rules.bound()},
                  {"title", problem.title},
                  {"author", problem.author},
                  {"uuid", problem.uuid}};
    if (!format.jvm_time_config.empty())
        manifest["java_time_doubles"] =
            !contains_any(files.at(std::string(format.jvm_time_config)), {"time_limit_rate"});
    for (const char* list : {"subtasks", "statements", "programs", "tests", "duplicates"})
        manifest[list] = Json::array();
    for (std::size_t group = 0; group < problem.subtasks.size(); ++group)
        manifest["subtasks"].push_back(subtask_entry(group, problem, format));
    for (const StatementDraft& draft : problem.drafts)
        manifest["statements"].push_back(draft_entry(draft));
    for (const Submission& submission : problem.submissions) {
        if (submission.own != nullptr) manifest["programs"].push_back(program_entry(submission));
    }
    for (const Test& test : problem.tests) manifest["tests"].push_back(test_entry(test));
    for (std::set<std::string> seen; const Case& added : problem.added) {
        const auto holds_it = [&](const Test& test) {
            return test.is_added && test.source.lake == added.lake;
        };
        if (std::ranges::none_of(problem.tests, holds_it) &&
            seen.insert(to_text(added.lake)).second)
            manifest["duplicates"].push_back(
                {{"added", added.name}, {"lake", to_text(added.lake)}, {"catches", added.purpose}});
    }
    std::set<std::string> paths{std::string(format.manifest)};
    std::map<std::string, std::string> hashes;
    for (const auto& [name, bytes] : files) {
        paths.insert(name);
        hashes[name] = sha256(bytes);
    }
    manifest["files"] = paths;
    manifest["sha256"] = hashes;
    return dumped(manifest);
}

Contest contest_of(const EarlierPack& earlier) try {
    const Manifest& manifest = earlier.manifest;
    const Json& json = *manifest.json;
    Contest contest{manifest.format,   {},
                    manifest.limits,   manifest.rules,
                    manifest.subtasks, json.at("title"),
                    json.at("author"), json.at("uuid")};
    if (json.at("seed") != 1) contest.seed = json["seed"].get<std::uint64_t>();
    for (const Json& entry : json.at("statements"))
        contest.drafts.push_back(read_draft_entry(entry));
    for (const Json& entry : json.at("programs")) {
        // To delete its file is the way to withdraw a program.
        if (earlier.present.contains(entry.at("file")))
            contest.programs.push_back(
                {entry.at("name"), entry.at("accepted"), from_base64(entry.at("source"))});
    }
    for (const char* key : {"tests", "duplicates"})
        read_added_tests(json.at(key), earlier, contest);
    return contest;
} catch (const std::exception& error) {
    throw earlier.manifest.damaged(error.what());
}

}  // namespace swanlake
