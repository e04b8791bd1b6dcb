# shellcheck shell=bash
# Sourced by the other scripts: the packages that each job needs, and how to build.
# shellcheck disable=SC2034  # each script uses only some of these
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
tools=$root/build/libexec/swanlake/swanlake-tools
suite_packages=(g++ cmake ninja-build libcli11-dev libfmt-dev libhwy-dev nlohmann-json3-dev
    libminizip-dev zlib1g-dev libutf8proc-dev)
binary_packages=("${suite_packages[@]}" patch libgd-dev libyaml-cpp-dev libcmark-gfm-dev
    libcmark-gfm-extensions-dev libpango1.0-dev libpugixml-dev libmd-dev uuid-dev libseccomp-dev strace)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev parallel unzip bsdutils
    poppler-utils fonts-nanum)
clang_packages=(clang-19 libclang-rt-19-dev llvm-19)
lint_packages=(clang-format-19 shellcheck flake8 mypy)

# Installs those that are missing, and says so on standard error.
need_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "Not Debian or Ubuntu; assuming that you have the equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *' installed' ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing${as_root[*]:+ with sudo}: ${missing[*]}" >&2
    quietly "${as_root[@]}" apt-get update
    quietly "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends "${missing[@]}"
}

# Runs a command away from our standard streams, and shows its output only if it fails.
quietly() {
    local log
    log=$("$@" 2>&1 </dev/null) && return
    printf '%s\n' "$log" >&2
    exit 2
}

# build_in FOLDER TARGET... shows each step on standard error, and nothing if all is up to date.
build_in() {
    cmake --build "$1" -j "$(nproc)" --target "${@:2}" 2>&1 </dev/null |
        sed -uE -e '/Re-checking globbed|Checking which folders|no work to do/d' \
            -e 's#Building CXX object .*CMakeFiles/(\w+)\.dir/.*#Compiling \1#' >&2 || exit 2
}

configure() {
    CMAKE_GENERATOR=Ninja quietly cmake -S "$root" -B "$root/build" "$@"
}

# Builds these targets in build/, which all scripts share.
build() (
    mkdir -p "$root/build"
    # Two of these in one pipeline must not build at once.
    exec 9>"$root/build/.lock"
    flock 9
    [[ -e $root/build/swanlake ]] || echo "Building build/swanlake" >&2
    # Until the tools exist, their libraries may have been installed since the last time.
    [[ -e $tools ]] || configure
    build_in "$root/build" "$@"
)

# The same, with the tests and the benchmarks.
build_tests() {
    need_packages "${binary_packages[@]}" "${test_packages[@]}"
    configure -DSWANLAKE_TESTS=ON -DCMAKE_REQUIRE_FIND_PACKAGE_{GTest,rapidcheck,benchmark}=ON
    build "$@"
}

# Configures and builds a preset; further arguments go to the configuration.
build_preset() {
    echo "Building in build-$1" >&2
    quietly cmake -S "$root" --preset "$@"
    build_in "$root/build-$1" all
}

# fill_in PAGE NAME puts standard input between the page's <!-- NAME --> and <!-- /NAME -->.
fill_in() {
    local text
    text=$(cat)
    [[ -n $text ]] || exit 2
    printf '\n%s\n\n' "$text" |
        sed -i -e "/<!-- $2 -->/r /dev/stdin" -e "/<!-- $2 -->/,/<!-- \/$2 -->/{/<!-- /!d}" "$1"
}
