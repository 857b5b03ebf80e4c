# shellcheck shell=bash
# Bash completion. The words come from the program's own help, so they cannot go stale.

_rowhopper() {
    local word=${COMP_WORDS[COMP_CWORD]} command=() words=
    [[ $COMP_CWORD -gt 1 && ${COMP_WORDS[1]} != -* ]] && command=("${COMP_WORDS[1]}")
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --without) words="hop jump slide dash wall_run climb wall_jump attack" ;;
    --tuning) words="classic runner" ;;
    *)
        if [[ $word == -* ]]; then
            words=$("$1" "${command[@]}" --help 2>/dev/null | grep -oE -- ' --[a-z-]+')
        elif [[ $COMP_CWORD -eq 1 ]]; then
            words=$("$1" --help 2>/dev/null | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p')
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _rowhopper rowhopper
