# shellcheck shell=bash
_lander() {
  local word=${COMP_WORDS[COMP_CWORD]} choices=
  case ${COMP_WORDS[COMP_CWORD - 1]} in
    --view) choices='classic horizon' ;;
    --assist) choices='off steady full' ;;
    --size) choices='1280x720 1920x1080 3840x2160' ;;
    *)
      if [[ $word == -* ]]; then
        case ${COMP_WORDS[1]} in
          watch) choices='--view --assist --shapes --record' ;;
          verify) choices='--json' ;;
          trace) choices='--shapes' ;;
          render) choices='--output --tick --from --to --fps --size --view --shapes' ;;
          *) choices='--view --assist --shapes --record --new-game --help --version' ;;
        esac
      elif ((COMP_CWORD == 1)); then
        choices='watch verify trace render'
      fi
      ;;
  esac
  # shellcheck disable=SC2207 # the choices hold no spaces
  COMPREPLY=($(compgen -W "$choices" -- "$word"))
}
complete -o default -F _lander lander
