#include <fstream>

#include "harness/toolchain/toolchain.hpp"

namespace swanlake {

bool Program::needs_a_deep_folder() const {
    return std::ranges::any_of(
        repairs, [](const Repair& repair) { return repair.subject.starts_with(".."); });
}

Execution Program::run(const Runner& runner, std::string_view input, double seconds) const {
    const RunFolder folder(*this, needs_a_deep_folder());
    Execution execution =
        runner.run(folder.command(), input, {seconds, limits.memory_mb, limits.stack_mb});
    folder.collect_output(execution);
    return execution;
}

RunFolder::RunFolder(const Program& program, bool deep)
    : program_(program), path_(deep ? top() / "1/2/3" : top()) {
    using enum fs::copy_options;
    if (deep) fs::create_directories(path_);
    if (program.files)
        fs::copy(program.files->path(), path_, recursive | create_hard_links | copy_symlinks);
    for (const auto& [kind, subject] : program.repairs) {
        const fs::path wanted = (path_ / subject).lexically_normal();
        std::error_code taken;  // by another repair, which then serves or is dropped
        if (kind == RepairKind::missing_folder) fs::create_directories(wanted, taken);
        if (kind == RepairKind::input_file || kind == RepairKind::output_file)
            fs::create_directories(wanted.parent_path(), taken);
        if (kind == RepairKind::input_file) fs::create_symlink("/dev/stdin", wanted, taken);
    }
}

Command RunFolder::command() const {
    Command command = program_.command;
    command.environment.push_back("TMPDIR=" + path_.string());
    if (!program_.spec.is_command && !has(program_.repairs, RepairKind::users_folder))
        command.folder = path_;
    return command;
}

void RunFolder::collect_output(Execution& execution) const {
    const auto repair = std::ranges::find(program_.repairs, RepairKind::output_file, &Repair::kind);
    if (repair != program_.repairs.end() && fs::is_regular_file(path_ / repair->subject))
        read_output(path_ / repair->subject, execution);
}

void read_output(const fs::path& path, Execution& execution) {
    execution.out = {};
    std::ifstream file(path, std::ios::binary);
    for (std::array<char, 4096> block{}; file && execution.stopped == launch::Stopped::no;) {
        file.read(block.data(), block.size());
        execution.out.add({block.data(), static_cast<std::size_t>(file.gcount())}, true);
        if (execution.out.total() > launch::output_limit)
            execution.stopped = launch::Stopped::output;
    }
}

}  // namespace swanlake
