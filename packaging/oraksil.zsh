#compdef oraksil
# Completion for zsh. oraksil --complete knows the words; where it has none, files are offered.
local -a choices=(${(f)"$(oraksil --complete "${(@)words[2,CURRENT]}")"})
compadd -a choices || _files
