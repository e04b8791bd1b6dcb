#include "harness/pack/pack.hpp"

#include "cli/console.hpp"
#include "cli/options.hpp"

namespace swanlake::cli {

Status run_pack(const Options& options) {
    const PackOptions request{options.format,
                              options.output.value(),
                              options.seed.value_or(1),
                              options.added,
                              options.limits,
                              options.allow_zero,
                              options.force,
                              options.jobs};
    const PackSummary summary = pack(request, console_listener());
    say("wrote {}: {} format, {} tests, {} submissions", request.path, request.format,
        summary.tests, summary.submissions);
    if (!options.seed)
        note(
            "these tests are public: anyone can generate them. For secret ones, pass --seed with a "
            "large number of your own");
    return Status::well;
}

}  // namespace swanlake::cli
