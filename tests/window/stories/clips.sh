# shellcheck shell=bash

# The first step pauses, so that no tick passes after Home.
mark_a_clip() {
  xdotool key Right Home Right k Right Right Right Right Right Right
  expect 'watching 7/*'
  xdotool key k
}

clips_are() {
  [[ $(find Downloads -type f | wc -l) == "$1" && $(find Downloads -name 'lander-*' | wc -l) == "$1" ]]
}

clips() {
  mkdir Downloads
  printf 'lander-replay 1\n9 512 512 T\n600 512 512 -\n' >hop.replay
  start watch hop.replay --view classic
  mark_a_clip
  xdotool key Right
  expect 'watching 8/*'
  eventually clips_are 1
  stop
  [[ $(ffprobe -v error -select_streams v -show_entries stream=width,height,nb_frames \
    -of csv=p=0 Downloads/*) == 960,720,24 ]] || fail "the clip is not as marked"

  rm Downloads/*
  mkdir no-ffmpeg
  ln -s "$(command -v xdotool)" "$(command -v sed)" "$(command -v sleep)" no-ffmpeg
  PATH=$PWD/no-ffmpeg start watch hop.replay
  mark_a_clip
  eventually grep -q 'needs ffmpeg' errors
  stop
  clips_are 0 || fail "a file was left"
}
