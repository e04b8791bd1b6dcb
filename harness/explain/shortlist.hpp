#pragma once

#include <deque>
#include <mutex>

#include "harness/explain/findings.hpp"
#include "harness/explain/tryout.hpp"

namespace swanlake {

// Goes through the table's edits of a failing program, the most natural first and those on `known`
// lines before others, to find the few that are worth a proof.
class Shortlist {
public:
    // `needs_size`: small lakes are unlikely to show the failure.
    Shortlist(const Inquiry& inquiry, const std::vector<BadLine>& known, bool needs_size);

    // Some that are about equally natural, the best first. Empty when no edit is left.
    [[nodiscard]] std::vector<const Edit*> next();

private:
    // Edits that are tried with one build: many in a Tryout, or one alone on the failing lake.
    struct Batch {
        std::vector<const Edit*> edits;
        bool is_alone;
        int cost;
    };

    [[nodiscard]] bool suits_a_large_lake(const Edit& edit) const;
    void plan();
    void do_without_tryouts();
    [[nodiscard]] std::optional<Batch> take_batch();
    [[nodiscard]] bool is_wanted(const Edit& edit);
    void work(Tryout& tryout);

    const Inquiry& inquiry_;
    bool needs_size_;
    std::vector<Edit> edits_;  // the likeliest first
    std::set<const Edit*> on_known_lines_;
    std::deque<Tryout> tryouts_;

    std::mutex mutex_;  // for all below
    std::deque<Batch> batches_;
    std::set<const Edit*> passed_;
    bool has_loaded_ = false;
};

}  // namespace swanlake
