#pragma once

#include "cli/parser.hpp"
#include "harness/explain/feedback.hpp"

namespace swanlake::cli {

void explain_flag(Parser& parser, double& seconds);

// The folder of `judge --feedback`.
class FeedbackFolder {
public:
    // Fails now, not after long work, if a page could not be written.
    FeedbackFolder(fs::path folder, const std::vector<ProgramSpec>& specs, bool force);

    // A page for each entry that was tried and not accepted, with its lake and picture.
    void fill(const std::vector<Entry>& entries, const std::vector<Case>& tests,
              const ExplainOptions& options) const;

private:
    fs::path folder_;
    Strings names_;
    bool force_;
};

}  // namespace swanlake::cli
