#include "base/processes.hpp"

#include <unistd.h>

#include <fstream>
#include <iterator>
#include <sstream>

namespace swanlake {

namespace fs = std::filesystem;

std::vector<std::string> stat_fields(const fs::path& folder) {
    constexpr int most_fields = 50;
    std::string line;
    std::getline(std::ifstream(folder / "stat"), line, '\0');
    std::istringstream words(line.substr(line.rfind(')') + 1));
    std::vector<std::string> fields(std::istream_iterator<std::string>(words), {});
    fields.resize(most_fields, "0");
    return fields;
}

std::vector<Process> descendants_of(pid_t root, pid_t known, double most) {
    std::vector<Process> found{{root}};
    if (known != 0) found.push_back({known});
    for (std::size_t i = 0; i < found.size() && static_cast<double>(found.size()) < most + 2; ++i) {
        std::error_code gone;
        for (fs::directory_iterator thread(found[i].folder() / "task", gone), end; thread != end;
             thread.increment(gone)) {
            const std::string state = stat_fields(*thread)[0];
            found[i].runnable |= state == "R";
            ++found[i].threads;
            std::ifstream children(thread->path() / "children");
            for (pid_t child = 0; children >> child;) {
                if (child != known) found.push_back({child, state == "D"});
            }
        }
    }
    return {found.begin() + 1, found.end()};
}

double cpu_seconds_in(const std::vector<std::string>& fields) {
    constexpr int first_time_field = 11;
    double ticks = 0;
    for (int i = 0; i < 4; ++i) ticks += std::stod(fields[first_time_field + i]);
    return ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
}

}  // namespace swanlake
