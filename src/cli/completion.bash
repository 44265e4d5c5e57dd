# Bash completion for umpire. The program itself says what may come next: see cli/complete.h.
# shellcheck shell=bash

_umpire() {
    local line=${COMP_LINE:0:COMP_POINT} from_shell word
    # Bash replaces only $2, which is what follows the word's last = or :.
    local settled=${line%"$2"}
    settled=${settled##*[[:space:]]}
    settled=${settled//[\"\']/}

    COMPREPLY=()
    {
        read -r from_shell
        while IFS= read -r word; do
            word=${word#"$settled"}
            # A rule set may have any characters in its names.
            [[ $word == *[![:alnum:]_=,.+-]* ]] && printf -v word %q "$word"
            COMPREPLY+=("$word")
        done
    } < <("${1/#\~\//$HOME/}" --complete "$line" </dev/null 2>/dev/null)

    # The bash 3 of macOS has no compopt.
    case $from_shell in
    files | folders)
        compopt -o filenames 2>/dev/null
        local action=file
        [[ $from_shell == folders ]] && action=directory
        while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -A "$action" -- "$2")
        ;;
    *)
        [[ ${COMPREPLY[0]-} == *= ]] && compopt -o nospace 2>/dev/null
        ;;
    esac
    return 0
}

complete -F _umpire umpire
