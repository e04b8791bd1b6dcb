#include "tools/compare/compare.hpp"

namespace swanlake {
namespace {

// A value of the file, which may be missing, and the way to it for messages.
class Field {
public:
    Field(const Json& value, std::string place) : value_(&value), place_(std::move(place)) {}

    [[nodiscard]] bool is_missing() const { return value_->is_null(); }

    [[nodiscard]] Field operator[](const std::string& key) const {
        static const Json missing;
        require(value_->is_object(), "an object");
        return {value_->contains(key) ? value_->at(key) : missing, place_ + '/' + key};
    }

    [[nodiscard]] std::vector<Field> items() const {
        require(value_->is_array() && !value_->empty(), "a list that is not empty");
        std::vector<Field> all;
        for (const Json& item : *value_)
            all.emplace_back(item, formatted("{}/{}", place_, all.size()));
        return all;
    }

    [[nodiscard]] std::string text() const {
        require(value_->is_string(), "a string");
        return value_->get<std::string>();
    }

    [[nodiscard]] double seconds(bool may_be_zero = false) const {
        require(value_->is_number() && (*value_ > 0 || (may_be_zero && *value_ == 0)),
                "a time in seconds");
        return value_->get<double>();
    }

    void require(bool holds, std::string_view expected) const {
        if (holds) return;
        std::string found = value_->is_structured() ? formatted("an {}", value_->type_name())
                                                    : printable(value_->dump(), 40);
        if (is_missing()) found = "nothing";
        throw Error(formatted("at {}: found {}, expected {}", place_.empty() ? "the top" : place_,
                              found, expected));
    }

private:
    const Json* value_;
    std::string place_;
};

Verdict verdict_in(const Field& field) {
    const auto* const found = std::ranges::find(all_verdicts, field.text(), &NamedVerdict::name);
    field.require(found != all_verdicts.end(), "a verdict");
    return found->verdict;
}

Samples samples_in(const Field& result) {
    Samples samples;
    if (result["samples"].is_missing()) {
        for (const char* key : {"min_seconds", "median_seconds", "max_seconds"})
            samples.push_back({result[key].seconds(), result[key].seconds()});
        return samples;
    }
    for (const Field& wall : result["samples"].items())
        samples.push_back({wall.seconds(), wall.seconds()});
    for (const auto& [key, member] : sample_keys) {
        if (result[key].is_missing()) continue;
        const std::vector<Field> times = result[key].items();
        result[key].require(times.size() == samples.size(), "as many times as in `samples`");
        for (std::size_t i = 0; i < times.size(); ++i)
            samples[i].*member = times[i].seconds(/*may_be_zero=*/true);
    }
    return samples;
}

std::string text_or_empty(const Field& field) { return field.is_missing() ? "" : field.text(); }

}  // namespace

bool Baseline::Result::is_of(const std::string& other) const {
    return fs::path(program).lexically_normal() == fs::path(other).lexically_normal();
}

bool Baseline::Result::is_on(const RacedLake& other) const {
    return lake.checksum.empty() ? lake.name == other.name : lake.checksum == other.checksum;
}

const Baseline::Result* Baseline::find(const std::string& program, const RacedLake& lake) const {
    const Result* found = nullptr;
    for (const Result& result : results) {
        if (!result.is_on(lake) || !result.is_of(program)) continue;
        if (found == nullptr || result.lake.name == lake.name) found = &result;
    }
    return found;
}

Baseline read_baseline(const fs::path& path) {
    const std::string text = as_utf8(read_file(path, 256 << 20));
    const auto refusal = [&](std::string_view cause) {
        return Error(formatted("{}: {}; a baseline is the output of 'swanlake compare --json'",
                               path.string(), cause));
    };
    if (text.find_first_not_of(" \n") == std::string::npos) throw refusal("the file is empty");
    try {
        const auto document = parse_json(text);
        const Field top(document, "");
        Baseline baseline{path.string(), text_or_empty(top["machine"]), {}};
        for (const Field& result : top["results"].items()) {
            const Verdict verdict = verdict_in(result["verdict"]);
            baseline.results.push_back(
                {result["program"].text(),
                 {.name = result["lake"].text(), .checksum = text_or_empty(result["checksum"])},
                 verdict,
                 verdict == Verdict::AC ? samples_in(result) : Samples()});
        }
        return baseline;
    } catch (const Json::exception& error) {
        const std::string_view cause = error.what();  // it opens with the library's code for it
        throw refusal(printable(cause.substr(cause.find(' ') + 1), 200));
    } catch (const Error& error) {
        throw refusal(error.what());
    }
}

}  // namespace swanlake
