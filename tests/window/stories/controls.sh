# shellcheck shell=bash disable=SC2016,SC2154,SC2034
# Keys, the mouse and pads.

rebinding() {
  start
  move_to Settings
  xdotool key Return
  expect 'Settings: *'
  move_to Keys
  xdotool key Return
  expect 'Keys and buttons: *'
  move_to Fire
  xdotool key Return key x
  eventually grep -qs '^bind_fire = X, ' config/lander/settings.conf
  stop
  start --new-game
  xdotool key f key f key x
  eventually first_replay_has '$11 < 500'
  stop
  ! first_replay_has '$11 < 499' || fail "the old key still fires"
}

late_gamepad() {
  start
  order plug 'axis 4 -32768' 'axis 5 -32768' 'button 12 1' 'button 12 0'
  expect 'Title: Play'
  order 'button 0 1' 'button 0 0'
  expect flying
  order 'axis 0 -32768'
  eventually first_replay_has "$airborne"' && $6 "" > "f0000000" && $6 "" < "fff00000"'
  order unplug
  expect 'Paused: *'
  stop
}

# The mouse is still on its way when the game takes it.
cursor_jump() {
  start --new-game --assist off
  expect flying
  xdotool keydown shift
  eventually first_replay_has '$1 >= 1'
  xdotool keyup shift key Escape
  expect 'Paused: Resume'
  order 'before-capture xdotool mousemove_relative -- -200 0' 'saver armed'
  eventually grep -q 'saver armed' errors
  xdotool key Escape
  expect flying
  xdotool keydown space
  eventually first_replay_has "$airborne"
  xdotool keyup space
  stop
  ! grep -E '^[0-9]+ [0-9]+ [0-9]+ ' "$(first_replay)" | grep -v ' 511 511 ' || fail "it steered"
}

moved_escape() {
  needs setxkbmap
  local option caps_lock=66 # X's number for the key's position
  for option in caps:escape caps:swapescape; do
    setxkbmap -option '' -option $option
    start --new-game
    xdotool key $caps_lock
    expect 'Paused: Resume'
    xdotool key $caps_lock
    expect flying
    stop
  done
}
