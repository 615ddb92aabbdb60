# Completion for fish. oraksil --complete knows the words; where it has none, files are offered.
function __oraksil_choices
    set -l last (commandline -ct)
    oraksil --complete (commandline -opc)[2..] "$last"
    or __fish_complete_path "$last"
end
complete -c oraksil -f -a '(__oraksil_choices)'
