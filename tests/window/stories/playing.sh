# shellcheck shell=bash disable=SC2016,SC2154
# What players do, one function each. `run` supplies the helpers and the variables.

mouse_flight() {
  start --new-game --assist off --view classic --record flight.replay
  expect flying
  xdotool mousedown 1
  eventually trace_has flight.replay "$airborne"
  xdotool mousedown 3 mousedown 2 mousemove_relative 150 0
  eventually trace_has flight.replay '$11 < 500 && $6 "" > "00010000" && $6 "" < "10000000"'
  xdotool mouseup 1 mouseup 2 mouseup 3 key Escape
  expect 'Paused: *'
  xdotool key Escape
  expect flying
  stop INT
  grep -q ' THF$' flight.replay || fail "the three buttons were never down together"
  "$lander" verify flight.replay
  cmp flight.replay "$(first_replay)"
}

first_lesson() {
  start
  expect 'Title: First flight'
  choose 'The 1987 ship' 'The 1987 ship: *'
  choose 'Flight school' 'Flight school: 1.*'
  xdotool key Return
  expect 'lesson 1'
  xdotool keydown space
  expect 'Lesson passed: Next: Hover'
  xdotool keyup space
  stop
  start
  choose 'The 1987 ship' 'The 1987 ship: *'
  choose 'Flight school' 'Flight school: 2.*'
  xdotool key Return
  expect 'lesson 2'
  stop
}

roll_over() {
  xdotool mousemove_relative 300 0 mousemove_relative 300 0
  title_is 'Game over: *'
}

high_score() {
  mkdir -p config/lander
  printf 'speed = 50\r\nassist = off\r\nfuture = kept\r\n' >config/lander/settings.conf
  start --new-game
  xdotool key f
  eventually roll_over
  stop
  cp data/lander/scores.tsv scores.before

  start
  move_to Settings
  xdotool key Return
  expect 'Settings: Volume'
  move_to Assist
  xdotool key Right
  eventually grep -q '^assist = steady' config/lander/settings.conf
  stop
  grep -q '^future = kept' config/lander/settings.conf

  start
  choose 'Games and scores' 'Games and scores: Games'
  move_to 'High scores'
  xdotool key Return
  expect 'High scores: *'
  move_to "1.  $("$lander" trace "$(first_replay)" | tail -n 1 | cut -f 11)"
  xdotool key Return
  expect 'watching*'
  stop
  cmp scores.before data/lander/scores.tsv
}

# The middle of the picture, clear of the gauges and the deck, as raw pixels.
middle_of() {
  ffmpeg -v error -i "$1" -vf crop=400:170:120:100 -f rawvideo -pix_fmt rgb24 -
}

# Whether the window shows the same as `lander render` does for a tick.
shows_tick() {
  take_screenshot
  "$lander" render "$1" --tick "$2" --view classic --size 640x360 -o expected.png
  cmp <(middle_of data/lander/screenshots/2*.png) <(middle_of expected.png)
}

watching() {
  local replay=$here/../data/flights/06-gunnery.replay tick
  start watch "$replay" --view classic
  xdotool key space key End
  expect 'watching 900/900'
  xdotool mousemove --window "$window" 200 322 click 1
  expect 'watching 1??/900'
  tick=$(title | sed 's/[^0-9]*\([0-9]*\).*/\1/')
  xdotool key Left key Left key Left key Right
  tick=$((tick - 2))
  expect "watching $tick/900"
  shows_tick "$replay" "$tick"

  xdotool key t
  expect flying
  eventually first_replay_has "\$1 > $tick + 10"
  stop
  grep -qx practice "$(first_replay)"
  "$lander" verify "$(first_replay)"
  "$lander" trace "$replay" >theirs.tsv
  "$lander" trace "$(first_replay)" >mine.tsv
  cmp <(head -n $((tick + 1)) theirs.tsv) <(head -n $((tick + 1)) mine.tsv)
  [[ $(sed -n $((tick + 10))p theirs.tsv) != $(sed -n $((tick + 10))p mine.tsv) ]] || fail "the replay flew on"
}

screenshot_is() {
  take_screenshot
  [[ $(ffprobe -v error -show_entries stream=width,height -of csv=p=0 data/lander/screenshots/2*.png) == "$1" ]]
}

drop_and_resize() {
  printf 'lander-replay 1\n3 512 512 Q\n' >bad.replay
  printf 'lander-replay 1\n3 512 512 T\n' >"-a 'hop': é"
  printf 'mtllib paint.mtl\no ship\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl red\nf 1 2 3\n' >wedge.obj
  mkdir elsewhere
  printf 'newmtl red\nKd 1 0 0\n' >elsewhere/paint.mtl
  printf 'PK\3\4' >pack.zip
  start
  order "drop $work/bad.replay"
  eventually grep -q 'bad.replay:2: ' errors
  expect 'Title: *'
  order "drop $work/-a 'hop': é"
  expect 'watching 3/3'
  printf 'lander-replay 2\nmode challenge\nchallenge name Łódź – Круг 湾\nchallenge land\n' >named.replay
  order "drop $work/named.replay"
  eventually title_is_not 'watching*'
  [[ $(xdotool getwindowname "$window") == 'Lander - Łódź – Круг 湾: Race this' ]] || fail "the title"
  order "drop $work/elsewhere/paint.mtl|$work/wedge.obj|$work/pack.zip"
  eventually grep -q 'pack.zip: not opened' errors
  if grep paint.mtl errors; then fail "the MTL file was not taken with its model"; fi
  eventually grep -qsF "shapes = \"$work/wedge.obj\"" config/lander/settings.conf
  expect 'Model: Done'
  xdotool windowsize "$window" 333 555
  eventually screenshot_is 333,555
  stop
}

# A model from the command line is shown until it has been seen, and one that is dropped always is.
turning_a_model() {
  printf 'solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 9 0\nvertex -4 0 0\nvertex 4 0 1\n' >a.stl
  printf 'endloop\nendfacet\nendsolid a\n' >>a.stl
  start --shapes a.stl
  expect 'Model: Done'
  xdotool key Down Right Right
  eventually grep -qs 'back.down' data/lander/turns.tsv
  stop
  start --shapes a.stl
  expect 'Title: *'
  order "drop $work/a.stl"
  expect 'Model: Done'
  xdotool key Down Right
  eventually grep -qs 'left.down' data/lander/turns.tsv
  stop
}

bad_surroundings() {
  local status=0
  echo earlier >kept.replay
  DISPLAY='' "$lander" --record kept.replay 2>errors || status=$?
  [[ $status == 1 && $(cat kept.replay) == earlier ]] || fail "no display"
  grep -q 'no display.*render' errors || fail "no pointer to render"
  status=0
  "$lander" --record missing/x.replay 2>errors || status=$?
  [[ $status == 1 && $(cat errors) == 'lander: missing/x.replay: '* ]] || fail "unwritable record"

  : >errors
  XDG_DATA_HOME=$work/kept.replay SDL_AUDIODRIVER=none start --new-game --record flight.replay
  xdotool keydown w
  eventually trace_has flight.replay '$1 >= 45'
  xdotool keyup w
  stop
  local message
  for message in 'no audio device' 'keep Lander open' 'not everything was saved'; do
    [[ $(grep -c "$message" errors) == 1 ]] || fail "not said once: $message"
  done
}
