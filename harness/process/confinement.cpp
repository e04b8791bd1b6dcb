#include "harness/process/confinement.hpp"

#include <glob.h>
#include <linux/landlock.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace swanlake {
namespace {

bool sandbox_is_on = true;

// Adds the real path of all that a shell's pattern matches in a folder, once each.
void add_matches(Strings& paths, const fs::path& folder, const char* pattern) {
    std::string whole;
    for (const char letter : folder.string() + '/')
        whole += letter == '/' ? "/" : std::string{'\\', letter};
    glob_t found{};
    glob((whole + pattern).c_str(), GLOB_BRACE, nullptr, &found);
    for (std::size_t i = 0; i < found.gl_pathc; ++i) {
        std::error_code dangles;
        const std::string path = fs::canonical(found.gl_pathv[i], dangles);
        if (!dangles && std::ranges::count(paths, path) == 0) paths.push_back(path);
    }
    globfree(&found);
}

Strings& hidden() {
    static Strings paths = [] {
        const fs::path helpers = fs::path(helper_program("")).parent_path();
        Strings found{helpers, "/usr/src"};
        add_matches(found, helpers, "../../{.,bin}/swanlake");
        for (const std::string& folder :
             split_at(':', "/usr/bin:/usr/local/bin:" + joined(search_path(), ":")))
            add_matches(found, folder, "{.,../libexec}/swanlake");
        return found;
    }();
    return paths;
}

}  // namespace

int landlock_abi() {
    static const long abi =
        syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
    return static_cast<int>(std::max(abi, 0L));
}

void turn_off_sandbox() { sandbox_is_on = false; }
bool is_sandbox_on() { return sandbox_is_on; }

void hide_from_programs(const fs::path& path) {
    std::error_code absent;
    if (const fs::path real = fs::canonical(path, absent); !absent) hidden().push_back(real);
}

const Strings& hidden_paths() { return hidden(); }

// Not all of /etc, which holds secrets that root can read, nor the other processes in /proc.
const Strings& system_paths() {
    static const Strings paths = [] {
        Strings found;
        add_matches(found, "",
                    "{usr,bin,lib,lib64,nix/store,snap,dev/{zero,random,urandom},"
                    "proc/{cpuinfo,meminfo,stat},sys/{devices/system/cpu,kernel/mm},"
                    "etc/{ld.so.*,java*,python*,pypy*,crypto-policies,{ssl,pki/tls}/openssl.cnf,"
                    "localtime,passwd,group,nsswitch.conf,os-release,debian_version}}");
        return found;
    }();
    return paths;
}

Strings installation_of(const fs::path& file) {
    std::error_code absent;
    Strings paths{fs::weakly_canonical(file, absent)};
    for (fs::path folder : {file.lexically_normal(), fs::path(paths[0])}) {
        const Strings parts{"bin", "lib", "lib64", "libexec"};
        while (folder.has_relative_path() &&
               std::ranges::count(parts, folder.filename().string()) == 0)
            folder = folder.parent_path();
        add_matches(paths, folder.parent_path(),
                    "{bin,lib,lib64,libexec,include,conf,ssl/openssl.cnf,*-linux-gnu,Cellar,"
                    "pyvenv.cfg,build.txt}");
    }
    std::erase_if(paths, [](const std::string& path) { return path.starts_with("/usr/"); });
    return paths;
}

std::string helper_program(std::string_view name) {
    static const fs::path folder = fs::read_symlink("/proc/self/exe").parent_path();
    return folder / name;
}

}  // namespace swanlake
