#include "cli/feedback.hpp"

#include "cli/console.hpp"
#include "harness/picture/sheet.hpp"
#include "harness/report/report.hpp"
#include "lake/named.hpp"
#include "lake/write.hpp"

namespace swanlake::cli {

void explain_flag(Parser& parser, double& seconds) {
    parser.number(
        "--explain", "SECONDS", seconds, 0.0, 1e6,
        "Time to look for a program's bad line and its cure (default 30; 0 turns it off)");
}

FeedbackFolder::FeedbackFolder(fs::path folder, const std::vector<ProgramSpec>& specs, bool force)
    : folder_(std::move(folder)), names_(page_names(specs)), force_(force) {
    if (fs::exists(folder_) && !fs::is_directory(folder_))
        throw Error(folder_.string() + ": is a file, expected a folder for the feedback");
    fs::create_directories(folder_);
    for (const std::string& name : names_) {
        for (const char* extension : {".md", ".in", ".png"})
            require_free(folder_ / (name + extension), force);
    }
}

void FeedbackFolder::fill(const std::vector<Entry>& entries, const std::vector<Case>& tests,
                          const ExplainOptions& options) const {
    int pages = 0;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const std::string stem = folder_ / names_[i];
        progress_bar()(i, entries.size());
        if (entries[i].verdict().value_or(Verdict::AC) == Verdict::AC) {
            if (fs::exists(stem + ".md"))
                note(stem + ".md is from an earlier run, and was left as it is");
            continue;
        }
        const Feedback feedback = feedback_for(entries[i], tests, options);
        if (feedback.failure) {
            const Scene scene(feedback.failure->found.lake);
            save_file(stem + ".in", to_text(feedback.failure->found.lake), force_);
            save_file(stem + ".png", draw_png(scene, scene.telling_days(3)), force_);
        }
        save_file(stem + ".md", report::markdown(feedback, entries[i], names_[i], options.seconds),
                  force_);
        ++pages;
    }
    note(formatted("wrote {} of feedback in {}", counted(pages, "page"), folder_.string()));
}

}  // namespace swanlake::cli
