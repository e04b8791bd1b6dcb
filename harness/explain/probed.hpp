#pragma once

#include "harness/edits/schema.hpp"
#include "harness/explain/inquiry.hpp"
#include "harness/toolchain/compile.hpp"

// A probed program calls a function from probes/ at its steps. That ends a run after a set number
// of them, so an endless loop costs a millisecond, whatever the load. It can also write the index
// of a statement to standard error, as "@17": once for each that runs near the end, or at
// intervals.
//
// Python and JavaScript are loaded from the file .draft, which can change between warm runs.
namespace swanlake {

// What the file .probe holds.
struct ProbeSettings {
    int edit = -1;  // of a schema
    std::int64_t steps = std::int64_t{1} << 50;
    std::int64_t traced_steps = 0;  // the last of them
    int sample_ms = 0;

    [[nodiscard]] std::string text() const;
};

[[nodiscard]] inline bool loads_drafts(Syntax syntax) { return syntax >= javascript; }

// What schema_of() calls the edit's number.
[[nodiscard]] std::string_view edit_number(Syntax syntax);

// The source that is compiled or loaded.
[[nodiscard]] std::string probed_text(const Code& code, Steps steps);

// `flags` are for C and C++.
[[nodiscard]] Compiled build_probed(const Inquiry& inquiry, const std::string& text,
                                    const Strings& flags = {});

}  // namespace swanlake
