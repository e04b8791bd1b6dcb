#include <algorithm>
#include <utility>

#include "harness/explain/patches.hpp"

namespace swanlake {

std::vector<Case> mutant_lakes(const Context& context) {
    constexpr int most_mutant_cells = 5000;
    std::vector<Case> lakes = context.small_lakes(150);
    if (context.failing_cells() <= most_mutant_cells)
        lakes.insert(lakes.begin(), context.failure->found);
    for (const int side : {40, 24, 16}) {
        if (context.failing_cells() <= side * side) continue;
        if (const std::optional<Case> smaller = context.scaled_down(side))
            lakes.insert(lakes.begin(), *smaller);
    }
    return lakes;
}

PatchSearch::PatchSearch(const Context& context, const std::vector<BadLine>& known, bool needs_size)
    : context_(context), needs_size_(needs_size), edits_(edits_of(*context.code)) {
    const auto is_known = [&](const Edit& edit) {
        return std::ranges::count(known, context.code->line_of(edit.splices[0].statement),
                                  &BadLine::line) > 0;
    };
    for (Edit& edit : edits_) edit.cost -= is_known(edit) ? 2 : 0;
    std::ranges::sort(edits_, {},
                      [](const Edit& edit) { return std::tie(edit.cost, edit.splices); });
    for (const Edit& edit : edits_) {
        if (is_known(edit)) on_known_lines_.insert(&edit);
    }
    const std::vector<Case> lakes = mutant_lakes(context);
    for (int worker = 0; worker < context.jobs; ++worker) runners_.emplace_back(context, lakes);
    plan();
}

bool PatchSearch::suits_a_large_lake(const Edit& edit) const {
    return needs_size_ &&
           (edit.aim == Aim::size || (edit.aim == Aim::speed && context_.failure->is_slow()));
}

void PatchSearch::plan() {
    constexpr int cost_of_a_build = 5;
    constexpr int head_start = 10;
    const Code& code = *context_.code;
    const bool has_schema = !is_script(code.syntax);
    const int room = has_schema ? 40'000 : INT32_MAX;  // a method in Java ends at 64 KB
    // The edits are dealt out like cards, so that every worker starts with likely ones.
    std::vector<std::pair<Batch, int>> hands(runners_.size());
    std::size_t turn = 0;
    for (const Edit& edit : edits_) {
        const int weight = has_schema ? weight_in_schema(code, edit) : 1;
        if (suits_a_large_lake(edit)) {
            const bool is_first_aim = (edit.aim == Aim::speed) == context_.failure->is_slow();
            batches_.push_back({{&edit}, true, edit.cost - (is_first_aim ? 2 : 1) * head_start});
        } else if (weight > 0) {
            auto& [batch, load] = hands[turn++ % hands.size()];
            if (load + weight > room && load > 0) batches_.push_back(std::exchange(batch, {}));
            if (batch.edits.empty()) std::tie(batch.cost, load) = std::pair(edit.cost, 0);
            batch.edits.push_back(&edit);
            load += weight;
        } else if (edit.aim != Aim::size) {
            batches_.push_back(
                {{&edit}, true, edit.cost > 0 ? edit.cost + cost_of_a_build : edit.cost});
        }
    }
    for (auto& [batch, load] : hands) {
        if (load > 0) batches_.push_back(std::move(batch));
    }
    std::ranges::sort(batches_, {},
                      [](const Batch& batch) { return std::pair(batch.cost, batch.edits[0]); });
}

// Where a MutantRunner cannot tell, only the likeliest edits are worth a build each.
void PatchSearch::do_without_mutants() {
    std::erase_if(batches_, [&](const Batch& batch) {
        return !batch.is_alone || (needs_size_ && !suits_a_large_lake(*batch.edits[0]));
    });
    for (const Edit& edit : edits_) {
        const bool is_likely = on_known_lines_.contains(&edit) || !needs_size_;
        if (edit.cost <= 3 && is_likely && !suits_a_large_lake(edit) && edit.aim != Aim::size)
            batches_.push_back({{&edit}, true, edit.cost});
    }
}

bool PatchSearch::is_wanted(const Edit& edit) {
    constexpr std::size_t enough = 8;
    constexpr int about_as_natural = 2;
    const std::scoped_lock lock(mutex_);
    return passed_.empty() || &edit < *passed_.begin() ||
           (edit.cost <= (*passed_.begin())->cost + about_as_natural && passed_.size() < enough &&
            seconds_left() > left_for_checks_);
}

void PatchSearch::work(MutantRunner& mutants) {
    const auto keep_if = [&](bool passes, const Edit* edit) {
        const std::scoped_lock lock(mutex_);
        if (passes && passed_.empty()) left_for_checks_ = 0.85 * seconds_left();
        if (passes) passed_.insert(edit);
    };
    while (true) {
        for (const Edit* edit = mutants.next(); edit != nullptr; edit = mutants.next()) {
            if (!is_wanted(*edit)) return;
            keep_if(mutants.try_next(), edit);
        }
        std::unique_lock lock(mutex_);
        if (batches_.empty() || !passed_.empty()) return;
        const Batch batch = std::move(batches_.front());
        batches_.pop_front();
        lock.unlock();
        if (batch.is_alone) {
            keep_if(is_promising(context_, *batch.edits[0]), batch.edits[0]);
            continue;
        }
        const bool can_tell = mutants.load(batch.edits);
        lock.lock();
        if (!std::exchange(has_loaded_, true) && !can_tell) do_without_mutants();
    }
}

std::vector<const Edit*> PatchSearch::next() {
    passed_.clear();
    in_parallel(runners_.size(), context_.jobs, [&](std::uint64_t worker, int) {
        work(runners_[worker]);
        return true;
    });
    return {passed_.begin(), passed_.end()};
}

}  // namespace swanlake
