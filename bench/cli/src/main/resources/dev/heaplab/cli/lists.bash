
# heaplab's addition to picocli's script: completes the last name of a comma-separated list, falls back on files, and
# leaves no space after a parameter's "=".
function _complete_heaplab_lists() {
  local word=${COMP_WORDS[COMP_CWORD]}
  local last=${word##*,}
  local earlier=${word%"$last"}
  COMP_WORDS[COMP_CWORD]=$last
  _complete_heaplab
  if [[ -n $earlier && ${#COMPREPLY[@]} -gt 0 ]]; then
    COMPREPLY=("${COMPREPLY[@]/#/$earlier}")
  fi
  if [[ -n ${BASH_VERSION:-} ]]; then
    compopt -o default
    [[ ${COMPREPLY[0]:-} != *= ]] || compopt -o nospace
  elif [[ -d ${COMPREPLY[0]:-} ]]; then
    COMPREPLY=() # zsh's own completion of files goes into a folder, where this would end the word.
  fi
}
complete -F _complete_heaplab_lists -o default heaplab
