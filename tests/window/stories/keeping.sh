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

# Flies a new game until it is off the pad, and pauses it.
take_off() {
  start --new-game
  xdotool keydown space
  eventually has_taken_off "$1"
  xdotool keyup space key Escape
  expect 'Paused: Resume'
}

has_taken_off() {
  trace_has data/lander/replays/"$1"-*.replay "$airborne"
}

count_is() {
  [[ $(find "$1" -name '*.replay' | wc -l) == "$2" ]]
}

# The older of two unfinished games is saved twice, continued and ended. The newer is then deleted.
games_screen() {
  mkdir Downloads
  take_off 000001
  stop
  take_off 000002
  choose Title 'Title: Continue'
  choose 'Games and scores' 'Games and scores: Games'
  choose Games 'Games: *unfinished'
  xdotool key Down Return
  expect 'Game: Continue'
  move_to 'Save replay'
  xdotool key Return
  eventually count_is Downloads 1
  xdotool key Return
  eventually count_is Downloads 2
  local copy
  for copy in Downloads/*; do cmp "$copy" "$(first_replay)"; done

  choose Continue 'Paused: Resume'
  choose 'End game' 'Game over: *'
  eventually grep -qs 000001- data/lander/scores.tsv
  stop
  [[ $("$lander" verify "$(first_replay)") == *': verified;'* ]] || fail "the ended game"

  start
  choose 'Games and scores' 'Games and scores: Games'
  choose Games 'Games: *unfinished'
  xdotool key Return
  expect 'Game: Continue'
  choose Delete 'Delete this game?: Keep it'
  count_is data 2 || fail "deleted before the question"
  choose 'Delete it' 'Games: *'
  choose Back 'Games and scores: *'
  stop
  if ! count_is data 1 || [[ ! -f $(first_replay) ]]; then fail "the wrong game was deleted"; fi
}

# The unfinished game is the oldest of all.
thousands_of_games() {
  take_off 000001
  stop
  local finished number
  finished=$(<"$here/../data/released/game.replay")
  for number in {0002..5000}; do
    printf '%s\n' "$finished" >"data/lander/replays/00$number-2030-01-01.replay"
  done
  start
  expect 'Title: Continue'
  xdotool key Return
  expect 'Paused: Resume'
  choose Restart flying
  xdotool keydown space
  eventually has_taken_off 005001
  xdotool keyup space
  stop
  count_is data 5001 || fail "a game was pruned"
}

# At any hour, the date in Auckland or that on Baker Island differs from the one in Greenwich.
own_date() {
  local zone before
  for zone in NZDT-13 BIT12; do
    rm -rf data
    before=$(TZ=$zone date +%F)
    TZ=$zone take_off 000001
    choose 'End game' 'Game over: *'
    stop
    [[ $before == "$(TZ=$zone date +%F)" ]] || continue # midnight came
    [[ $(first_replay) == *-$before.replay ]] || fail "$(first_replay) on $before"
    grep -q "\s$before\s" data/lander/scores.tsv || fail "$(cat data/lander/scores.tsv) on $before"
  done
}
