#include <fcntl.h>
#include <unistd.h>

#include "harness/toolchain/toolchain.hpp"

namespace swanlake {

namespace {

bool leads_up(const Repair& repair) { return repair.subject.starts_with(".."); }

}  // namespace

Program solver_program(const fs::path& swanlake, const std::string& name, const Limits& limits) {
    return {{name}, "", {{swanlake, "solve", "--solver", name}, {}, {swanlake}}, limits};
}

Execution Program::run(const Runner& runner, std::string_view input, double seconds) const {
    const RunFolder folder(*this);
    Execution execution =
        runner.run(folder.command(), input, {seconds, limits.memory_mb, limits.stack_mb});
    folder.collect_output(execution);
    return execution;
}

RunFolder::RunFolder(const Program& program, bool deep)
    : program_(program),
      path_(deep || std::ranges::any_of(program.repairs, leads_up) ? top() / "1/2/3" : top()) {
    if (path_ != top()) fs::create_directories(path_);
    if (program.files)
        fs::copy(program.files->path(), path_,
                 fs::copy_options::recursive | fs::copy_options::create_hard_links);
    for (const auto& [habit, subject] : program.repairs) {
        const Remedy remedy = habit->remedy;
        const fs::path wanted = (path_ / subject).lexically_normal();
        std::error_code taken;  // by another repair, which then serves or is dropped
        if (remedy == Remedy::folder) fs::create_directories(wanted, taken);
        if (remedy == Remedy::input_file || remedy == Remedy::output_file)
            fs::create_directories(wanted.parent_path(), taken);
        if (remedy == Remedy::input_file) fs::create_symlink("/dev/stdin", wanted, taken);
    }
}

Command RunFolder::command() const {
    Command command = program_.command;
    command.move_to(path_);
    command.writable[0] = top();
    if (program_.spec.is_command) command.folder.clear();
    return command;
}

void RunFolder::collect_output(Execution& execution) const {
    const auto repair = std::ranges::find(program_.repairs, Remedy::output_file, &Repair::remedy);
    if (repair != program_.repairs.end()) read_output(path_ / repair->subject, execution);
}

void read_output(const fs::path& path, Execution& execution) {
    // The program may have given that name to our link to standard input.
    const int file = open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file >= 0) read_output(file, execution);
    close(file);
}

void read_output(int file, Execution& execution) {
    launch::Capture& out = execution.out = {};
    std::array<char, 4096> block{};
    while (execution.stopped == launch::Stopped::no) {
        const ssize_t count =
            pread(file, block.data(), block.size(), static_cast<off_t>(out.total()));
        if (count <= 0) return;
        out.add({block.data(), static_cast<std::size_t>(count)}, true);
        if (out.total() > launch::output_limit) execution.stopped = launch::Stopped::output;
    }
}

}  // namespace swanlake
