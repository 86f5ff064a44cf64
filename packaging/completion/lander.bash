# shellcheck shell=bash

# Where this offers nothing, bash completes file names.
_lander() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} word
  local playing='--view --assist --shapes --record --fullscreen'
  local options="$playing --new-game --version" choices=''
  # Bash makes three words of --view=classic.
  if [[ $current == = ]]; then
    current=''
  elif [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  local commands='invasion challenge watch verify trace render explain backup restore'
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case $word in
    invasion) options="$playing --difficulty" ;;
    challenge) options="$playing --print" ;;
    watch) options=$playing ;;
    verify) options='--json' ;;
    trace) options='--shapes' ;;
    render) options='--view --shapes --output --tick --from --to --fps --size --gauges' ;;
    explain) options='--shapes --tick --pixel --json' ;;
    backup | restore) options='' ;;
    *) continue ;;
    esac
    commands=''
    break
  done
  case $previous in
  --view) choices='chase horizon classic' ;;
  --assist) choices='off steady full' ;;
  --difficulty) choices='easy normal hard' ;;
  --size) choices='640x480 1280x720 1920x1080 3840x2160' ;;
  --shapes | --record | --output | -o | --tick | --pixel | --from | --to | --fps) ;;
  *) if [[ $current == -* ]]; then choices="$options --help"; else choices=$commands; fi ;;
  esac
  COMPREPLY=()
  for word in $choices; do
    if [[ $word == "$current"* ]]; then COMPREPLY+=("$word"); fi
  done
}

complete -o default -F _lander lander
