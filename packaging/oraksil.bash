# shellcheck shell=bash
# Completion for bash. oraksil --complete knows the words; where it has none, files are offered.
_oraksil() { mapfile -t COMPREPLY < <(oraksil --complete "${COMP_WORDS[@]:1:COMP_CWORD}"); }
complete -o default -F _oraksil oraksil
