#compdef rowhopper
# The words come from the program's own help, so they cannot go stale.

if [[ $PREFIX == -* ]]; then
    local -a command
    (( CURRENT > 2 )) && [[ $words[2] != -* ]] && command=($words[2])
    compadd -- $($words[1] $command --help 2>/dev/null | grep -oE -- ' --[a-z-]+')
elif (( CURRENT == 2 )); then
    compadd -- $($words[1] --help 2>/dev/null | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p')
else
    _files
fi
