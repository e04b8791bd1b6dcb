#pragma once

#include "harness/explain/probed.hpp"

namespace swanlake {

// Runs many edits of a program on small lakes, in about a millisecond each. It only rules edits
// out: its builds are not a judge's. For one thread.
class Tryout {
public:
    Tryout(const Inquiry& inquiry, std::vector<Case> lakes);

    // Takes the edits to try next; in a compiled language, each must have a weight in a schema.
    // False if it cannot tell, since the program cannot be probed or passes as it is.
    [[nodiscard]] bool load(std::vector<const Edit*> edits);

    // Null when all have been tried.
    [[nodiscard]] const Edit* next() const {
        return edits_.size() > tried_ ? edits_[tried_] : nullptr;
    }
    // Whether that one passes every lake.
    [[nodiscard]] bool try_next();

private:
    // Leaves null in place of the edits that do not compile.
    [[nodiscard]] bool build(std::vector<const Edit*>& edits);
    void skip_the_dropped();
    [[nodiscard]] Outcome run(const Case& lake, const ProbeSettings& settings);
    [[nodiscard]] std::int64_t steps_to_start();
    [[nodiscard]] bool passes(int edit);

    const Inquiry& inquiry_;
    std::vector<Case> lakes_;  // the one that last ruled out an edit comes first
    std::vector<const Edit*> edits_;
    std::size_t tried_ = 0;
    std::optional<Program> program_;
    std::shared_ptr<const Scratch> server_;
    std::optional<WarmRunner> runner_;
    std::string draft_;
    std::int64_t start_steps_ = 0;
    bool can_tell_ = false;
};

}  // namespace swanlake
