# shellcheck shell=bash disable=SC2154 # ../run sets the variables

# For this story the program is build/windows/lander.exe, and `native` is Linux's.
under_wine() {
  local built=${lander%/*} flights=$here/../data/flights program
  native=$built/../release/lander
  export WINEPREFIX=$work/wine WINEDEBUG=-all WINEPATH="$built;$work" LC_ALL=C.UTF-8
  export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' # none of these is to be installed
  trap 'wineserver --kill || true; finish' EXIT
  mkdir "$WINEPREFIX" Downloads
  for program in ffmpeg double_click; do
    x86_64-w64-mingw32-gcc "$here/${program}_windows.c" -o $program.exe
  done
  wineserver --persistent
  wine wineboot --init 2>>errors

  x86_64-w64-mingw32-objdump -p "$built/lander.exe" >headers
  grep -q '^Subsystem.*GUI' headers || fail "a double click would open a console"
  # With no console, an error comes in a box.
  wine double_click.exe 'lander.exe watch missing.replay'
  eventually xdotool search --onlyvisible --name '^Lander$' windowfocus --sync key Return >/dev/null
  commands_under_wine "$flights"
  other_scripts_under_wine

  printf '#!/bin/sh\nexec wine "%s" "$@"\n' "$lander" >windowed
  chmod +x windowed
  lander=$work/windowed
  window_under_wine
}

commands_under_wine() {
  local program status=0
  cp "$1/04-tour.replay" tour.replay
  cp "$1/08-rocks.replay" rocks.replay
  "$native" verify rocks.replay tour.replay >expected
  for program in lander lander.exe; do
    wine cmd /c "$program verify *.replay" >got 2>>errors || fail "$program verify *.replay"
    cmp expected got || fail "$program verify *.replay printed $(cat got)"
  done
  wine cmd /c 'lander verify missing.replay' 2>got || status=$?
  [[ $status == 1 && $(cat got) == 'lander: missing.replay: '* ]] || fail "no error: $(cat got)"

  cmp <("$native" trace tour.replay) <(wine "$lander" trace tour.replay) || fail "traces differ"
  "$native" render tour.replay --tick 200 -o linux.png
  echo earlier >windows.png
  wine "$lander" render tour.replay --tick 200 -o windows.png 2>>errors || fail "no picture"
  cmp <(ffmpeg -v error -i linux.png -f rawvideo -) <(ffmpeg -v error -i windows.png -f rawvideo -) ||
    fail "pictures differ"
}

# Wine has no Segoe UI, and seeks no other font for a letter that is missing. As boxes, these two
# Hebrew letters would look alike.
other_scripts_under_wine() {
  local name number=0
  wine reg add 'HKCU\Software\Wine\Fonts\Replacements' /v 'Segoe UI' /d 'DejaVu Sans' >/dev/null
  for name in $'\xD7\x90' $'\xD7\x91'; do
    printf 'lander-replay 2\nmode challenge\nchallenge name %s\nchallenge land\n' "$name" >name.replay
    wine "$lander" render name.replay --size 640x400 --gauges -o $((++number)).png 2>>errors
  done
  if cmp -s 1.png 2.png; then fail "two letters look alike"; fi
}

close_under_wine() {
  wine taskkill /im lander.exe >/dev/null
  wait "$game" || fail "exit status $?"
  game=
}

window_under_wine() {
  start --new-game --record flight.replay
  xdotool keydown space
  eventually trace_has_natively flight.replay "$airborne"
  xdotool keyup space
  close_under_wine
  start
  choose Continue 'Paused: *'
  close_under_wine

  printf 'lander-replay 1\n9 512 512 T\n600 512 512 -\n' >hop.replay
  start watch hop.replay --view classic
  mark_a_clip
  eventually clips_are 1
  close_under_wine
  (($(cat Downloads/*) >= 24 * 960 * 720)) || fail "the clip has too few pictures"
}

trace_has_natively() {
  lander=$native trace_has "$@"
}
