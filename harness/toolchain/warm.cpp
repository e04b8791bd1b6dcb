#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <map>

#include "harness/toolchain/compile.hpp"
#include "lake/named.hpp"

namespace swanlake {

const std::map<std::string_view, std::string_view>& embedded_servers();

namespace {

constexpr const char* output_name = ".warm/output";

// For reading and writing, so that neither end waits for the other to open it.
int new_fifo(const fs::path& path) {
    return mkfifo(path.c_str(), 0600) == 0 ? open(path.c_str(), O_RDWR | O_CLOEXEC) : -1;
}

std::vector<fs::path> files_under(const fs::path& folder) {
    std::vector<fs::path> files(
        fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied),
        {});
    std::ranges::sort(files);
    return files;
}

}  // namespace

std::shared_ptr<const Scratch> build_server(const Program& program) {
    if (program.warm_command.empty()) return nullptr;
    const Language& language = find_named(all_languages(), "language", program.language);
    const std::string name(language.server);
    const std::string source(embedded_servers().at(name));
    const Compiled server = compile({{.text = name, .source = source}, language}, {});
    return server.program ? server.program->files : nullptr;
}

WarmRunner::WarmRunner(const Program& program, const Scratch& server) : folder_(program) {
    constexpr double forever = 1e9;
    constexpr int own_memory_mb = 512;
    constexpr int check_every_ms = 200;  // only its memory; a check costs as much as a run
    constexpr double start_seconds = 30;
    fs::copy(server.path(), folder_.path() / ".warm", fs::copy_options::recursive);
    output_ = open((folder_.path() / output_name).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    requests_ = new_fifo(folder_.path() / ".warm/requests");
    replies_ = new_fifo(folder_.path() / ".warm/replies");
    own_files_ = files_under(folder_.top());
    if (requests_ < 0 || replies_ < 0) return;
    Command command = folder_.command();
    command.arguments = {"/bin/sh", "-c", std::string("exec \"$@\" 2>/dev/null >>") + output_name,
                         "sh"};
    command.arguments.insert(command.arguments.end(), program.warm_command.begin(),
                             program.warm_command.end());
    const Limits& limits = program.limits;
    runner_.start(
        command,
        {forever, limits.memory_mb + own_memory_mb, limits.stack_mb.value_or(limits.memory_mb)},
        check_every_ms);
    is_ready_ = reply_within(start_seconds).value_or(0) != 0;
}

WarmRunner::~WarmRunner() {
    for (const int descriptor : {requests_, replies_, output_}) close(descriptor);
}

void WarmRunner::replace(const std::string& name, std::string_view bytes) const {
    fs::remove(folder_.path() / name);  // it is a link to the build's own
    write_file(folder_.path() / name, bytes);
}

std::optional<char> WarmRunner::reply_within(double seconds) const {
    const std::optional<bool> has_come = runner_.wait_for(replies_, seconds);
    if (!has_come) return std::nullopt;
    char reply = 0;
    return *has_come && read(replies_, &reply, 1) == 1 ? reply : '\0';
}

void WarmRunner::remove_what_the_run_left() const {
    for (const fs::path& file : files_under(folder_.top())) {
        if (!std::ranges::binary_search(own_files_, file)) remove_tree(file);
    }
}

std::optional<Execution> WarmRunner::run(std::string_view input, double seconds) {
    if (!is_ready_) return std::nullopt;
    runner_.set_input(input);
    const Stopwatch watch;
    const std::optional<char> reply = write(requests_, "r", 1) == 1 ? reply_within(seconds) : '\0';
    Execution execution;
    execution.cpu_seconds = execution.wall_seconds = watch.seconds();
    is_ready_ = reply.value_or(0) != 0;
    if (reply == '\0') return std::nullopt;
    if (!is_ready_) {
        execution.stopped = launch::Stopped::cpu_time;
        return execution;
    }
    execution.wait_status = reply == '0' ? 0 : 1 << 8;
    read_output(output_, execution);
    is_ready_ = ftruncate(output_, 0) == 0;
    folder_.collect_output(execution);
    remove_what_the_run_left();
    return execution;
}

}  // namespace swanlake
