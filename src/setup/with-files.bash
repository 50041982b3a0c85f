
# Where built-in patterns are offered, which come last, files are too.
_hravo_with_files() {
    _hravo "$@"
    [[ " NAMES " == *" ${COMPREPLY[*]: -1} "* ]] || return 0
    compopt -o filenames 2>/dev/null
    local file
    while IFS= read -r file; do
        COMPREPLY+=("$file")
    done < <(compgen -f -- "$2")
}
