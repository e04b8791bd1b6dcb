#include "harness/toolchain/toolchain.hpp"

namespace swanlake {
namespace {

// In place of the linker's words, which puzzle a beginner.
constexpr const char* no_main = "it has no main function, so there is nothing to run";

std::string compiler_words(const Build& built) {
    return built.error.copy.empty()
               ? ""
               : replace_all(built.error.words, built.error.copy, built.spec.text);
}

}  // namespace

Document headline(const Program& program) {
    const Limits& limits = program.limits;
    const Limits& given = program.spec.limits;
    const bool extended = limits.seconds != given.seconds || limits.memory_mb != given.memory_mb;
    return Document()
        .line("{}{}: limits {:g} s and {} MB{}", program.name(),
              program.language.empty() ? "" : " (" + program.language + ")", limits.seconds,
              limits.memory_mb, extended ? ", with the language's customary extra" : "")
        .append(unconfined({program.spec}));
}

Document conditions(const Limits& limits, const std::vector<ProgramSpec>& specs) {
    const auto text = [](const Limits& some) {
        return formatted("{:g} s and {} MB", some.seconds, some.memory_mb);
    };
    Strings parts{text(limits)};
    for (const Language& language : all_languages()) {
        const auto user = std::ranges::find_if(specs, [&](const ProgramSpec& spec) {
            return spec.language.empty()
                       ? !spec.is_command && language_by_extension(spec.text) == &language
                       : spec.language == language.name;
        });
        if (user != specs.end() && text(language.allow(limits, user->dialect)) != parts[0])
            parts.push_back(
                formatted("{} {}", language.name, text(language.allow(limits, user->dialect))));
    }
    return Document().line("Limits: {}.", joined(parts, "; ")).append(unconfined(specs));
}

Document unconfined(const std::vector<ProgramSpec>& specs) {
    if (are_programs_confined() || std::ranges::all_of(specs, &ProgramSpec::is_command)) return {};
    return Document().line(
        "Programs were not confined, {}.",
        is_sandbox_on() ? "since this kernel has no Landlock" : "as --no-sandbox asks");
}

std::string Build::what_to_change() const {
    Repairs refused = needed;
    std::erase_if(refused, std::mem_fn(&Repair::is_tolerated));
    return joined(advice(refused), ". Also, ");
}

std::string failure(const Build& built) {
    if (!built.obstacle.empty()) return built.obstacle;
    if (built.error.lacks_main || built.repaired)
        return formatted("{} does not compile: {}", built.spec.text, first_error(built));
    return formatted("{} does not compile{}:\n{}", built.spec.text,
                     built.error.stopped ? " within the limits" : "",
                     printable(compiler_words(built), 4000));
}

std::string first_error(const Build& built) {
    if (!built.obstacle.empty())
        return lines_of(built.obstacle.substr(built.spec.text.size() + 2))[0];
    if (built.repaired) return built.what_to_change();
    if (built.error.lacks_main) return no_main;
    if (built.error.stopped) return "the compiler ran past its limits";
    for (const std::string symptom : {"undefined reference to ", "multiple definition of "}) {
        if (const std::string name = after(built.error.words, symptom); !name.empty())
            return symptom + printable(name.substr(0, name.find(';')), 200);
    }
    // Some compilers give the place on an earlier line than the error.
    std::string place;
    std::string first;
    for (const std::string& said : lines_of(built.error.words)) {
        const std::string text = printable(said, 200);
        const std::size_t named = text.find(built.error.copy);
        const std::size_t digits = text.find_first_of(
            "0123456789", std::min(named, text.size()) + built.error.copy.size());
        if (digits != std::string::npos) place = formatted("line {}: ", std::atoi(&text[digits]));
        if (first.empty() && !text.starts_with('#')) first = text;
        if (const std::size_t error = text.find("error: "); error != std::string::npos)
            return place + text.substr(error + 7);
        if (contains_any(text, {"Error: ", "error["})) return place + text;
    }
    return first;
}

}  // namespace swanlake
