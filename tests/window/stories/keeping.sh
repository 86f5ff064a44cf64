# shellcheck shell=bash disable=SC2016,SC2154,SC2034
# Games, and the files that keep them.

kill_and_continue() {
  start --new-game
  xdotool keydown w
  eventually first_replay_has '$1 >= 45'
  kill -KILL "$game"
  wait "$game" || true
  xdotool keyup w
  "$lander" trace "$(first_replay)" >before.tsv
  printf '7 51' >>"$(first_replay)"

  start
  expect 'Title: Continue'
  xdotool key Return
  expect 'Paused: Resume'
  xdotool key Return
  eventually first_replay_has "\$1 > $(wc -l <before.tsv) + 15"
  stop
  "$lander" verify "$(first_replay)"
  "$lander" trace "$(first_replay)" >after.tsv
  cmp -n "$(wc -c <before.tsv)" before.tsv after.tsv
}

record_beside() {
  printf 'lander-replay 1\n300 512 512 T\n' | tee theirs.before >theirs.replay
  start watch theirs.replay --record theirs.replay
  xdotool key t
  expect flying
  xdotool keydown space
  eventually trace_has theirs-2.replay "$airborne"
  xdotool keyup space
  stop
  cmp theirs.before theirs.replay
  "$lander" verify theirs-2.replay
  grep -q 'theirs.replay is taken.* theirs-2.replay' errors || fail "nothing was said"
}
