#include <map>

#include "harness/explain/patches.hpp"

namespace swanlake {

const std::map<std::string_view, std::string_view>& embedded_probes();

namespace {

std::string probe(std::string_view name) { return std::string(embedded_probes().at(name)); }

// The server of warm runs loads these once, and not for each run.
std::string imports_of(const Code& code) {
    std::string lines;
    for (const int statement : code.statements[0].body) {
        const Span span = code.statements[statement];
        if (code.is(span.first, "import from") && !code.has(span, "__future__"))
            lines += code.spelled(span) + '\n';
    }
    return lines;
}

}  // namespace

std::string probed_text(const Code& code, Steps steps) {
    return (is_c_like(code.syntax) ? "extern int swanlake_edit; void swanlake_step(int);\n" : "") +
           with_steps(code, steps, code.syntax == java ? "swanlake.Probe.step" : "swanlake_step");
}

Compiled build_probed(const Context& context, const std::string& text, const Strings& flags) {
    const Syntax syntax = context.code->syntax;
    Variant variant{.files = {{".probe", ""}}, .is_throwaway = true};
    std::string source = text;
    if (is_script(syntax)) {
        variant.files.emplace(".draft", text);
        source = syntax == python ? imports_of(*context.code).append(probe("probe.py"))
                                  : probe("probe.js");
    } else if (syntax == java) {
        // A schema sets a final field in several places. Constants stay so, for the sake of
        // switches.
        source = replace_all(replace_all(text, "final ", "/**/ "), "static /**/", "static final");
        variant.files.emplace("swanlake/Probe.java", probe("Probe.java"));
        variant.flags = {"-Xmaxerrs",          "100000",   "-nowarn", "-J-XX:TieredStopAtLevel=1",
                         "-J-XX:+UseSerialGC", "-J-Xss16m"};
    } else {
        variant.files.emplace("swanlake_probe.c", probe("probe.c"));
        variant.flags = flags;
        // With -fwhole-program, a global named `wait` stays the program's own.
        variant.flags.insert(variant.flags.end(),
                             {"swanlake_probe.c", "-fwhole-program", "-w",
                              "-fno-diagnostics-show-caret", "-ftrack-macro-expansion=0"});
    }
    Compiled built = rebuilt(context.program, source, variant);
    if (!built.program) return built;
    Strings& warm = built.program->warm_command;
    if (is_c_like(syntax)) warm = built.program->command.arguments;
    // Checking a class of a thousand edits takes longer than a run.
    if (syntax == java)
        warm.insert(warm.begin() + 1,
                    {"-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UnlockDiagnosticVMOptions",
                     "-XX:-BytecodeVerificationRemote"});
    return built;
}

}  // namespace swanlake
