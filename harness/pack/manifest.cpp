#include "harness/pack/manifest.hpp"

#include <nlohmann/json.hpp>

namespace swanlake {
namespace {

constexpr int manifest_version = 1;
constexpr std::string_view manifest_maker = "swanlake";

}  // namespace

std::string to_manifest(const Problem& problem, const Format& format, const Files& files) {
    using Json = nlohmann::ordered_json;
    Json tests = Json::array();
    for (const Test& test : problem.tests) {
        const Case& source = test.source;
        Json entry{{"name", test.number}, {"sample", test.is_sample}};
        if (source.recipe) {
            entry["gen"] = to_command(*source.recipe);
        } else if (!source.corpus_name.empty()) {
            entry["corpus"] = source.corpus_name;
        } else {
            entry["added"] = source.name;
        }
        entry.update({{"rows", source.lake.rows()},
                      {"cols", source.lake.cols()},
                      {"answer", source.answer.value()},
                      {"catches", source.purpose}});
        tests.push_back(std::move(entry));
    }
    std::set<std::string> paths{std::string(format.manifest)};
    for (const auto& file : files) paths.insert(file.first);
    const Json manifest{{"made_by", manifest_maker},
                        {"version", manifest_version},
                        {"format", format.name},
                        {"seed", problem.seed},
                        {"time_limit_seconds", problem.limits.seconds},
                        {"memory_limit_mb", problem.limits.memory_mb},
                        {"allow_zero", problem.rules.admits_answer(0)},
                        {"tests", tests},
                        {"files", paths}};
    return manifest.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::optional<std::set<std::string>> files_in_manifest(const std::string& text) {
    try {
        const auto manifest = nlohmann::ordered_json::parse(text);
        if (manifest.at("made_by").get<std::string>() == manifest_maker)
            return manifest.at("files").get<std::set<std::string>>();
        return std::nullopt;
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
}

}  // namespace swanlake
