#include "harness/race/provenance.hpp"

#include <sys/utsname.h>

#include <array>
#include <ctime>
#include <fstream>

#include "harness/base/parallel.hpp"
#include "harness/base/text.hpp"

namespace swanlake {
namespace {

std::string cpu_model() {
    std::ifstream info("/proc/cpuinfo");
    for (std::string line; std::getline(info, line);) {
        if (line.starts_with("model name"))
            return joined(split_words(line.substr(line.find(':') + 1)), " ");
    }
    return "unnamed CPU";
}

}  // namespace

Provenance here_and_now() {
    utsname system{};
    uname(&system);
    const std::time_t now = std::time(nullptr);
    std::tm utc{};
    std::array<char, 32> date{};
    std::strftime(date.data(), date.size(), "%FT%TZ", gmtime_r(&now, &utc));
    return {formatted("{}, {} core(s), {} {} on {}, compiler {}", cpu_model(), default_jobs(),
                      system.sysname, system.release, system.machine, __VERSION__),
            SWANLAKE_VERSION, date.data()};
}

}  // namespace swanlake
