# shellcheck shell=bash
# Bash completion. It asks the binary for its commands, flags and names, so it never goes stale.
_swanlake() {
    local program=${COMP_WORDS[0]} command=${COMP_WORDS[1]} word=${COMP_WORDS[COMP_CWORD]}
    local previous=${COMP_WORDS[COMP_CWORD - 1]} choices=
    if [[ $word == -* ]]; then
        ((COMP_CWORD > 1)) || command=--help
        choices=$("$program" "$command" --help 2>/dev/null | grep -E '^ +-' | cut -c 1-30 |
            grep -oE -- '--[a-z-]+')
    elif ((COMP_CWORD == 1)); then
        choices=$("$program" --help | sed -n '/^Subcommands/I,/^$/s/^  \([a-z][a-z]*\) .*/\1/p')
    else
        case $previous in
            gen) choices=$("$program" list families | cut -f 1) ;;
            list) choices='solvers families faults formats' ;;
            --solver) choices=$({ "$program" list solvers && "$program" list faults; } | cut -f 1) ;;
            --format) choices=$("$program" list formats | cut -f 1) ;;
            --corridor) choices='water ice' ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _swanlake swanlake
