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
  expect 'Title: Challenges'
  choose 'The 1987 ship' 'The 1987 ship: *'
  move_to 'Free flight'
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

# The list of controls, over a ship that stands still, with two keys bound by their US names.
picture_of_keys() {
  setxkbmap "$1"
  mkdir -p config/lander
  printf 'bind_left = %s\nbind_right = %s\n' "$2" "$3" >config/lander/settings.conf
  start --new-game --view classic
  xdotool key Escape
  expect 'Paused: Resume'
  choose Settings 'Settings: *'
  choose Keys 'Keys and buttons: Left'
  take_screenshot
  stop
  ffmpeg -v error -i data/lander/screenshots/2*.png -vf "$first_two_rows" -f rawvideo "$4"
}

key_names() {
  needs setxkbmap
  local first_two_rows=crop=640:36:0:62
  picture_of_keys us Q Z us.raw
  picture_of_keys fr A W azerty.raw
  picture_of_keys 'us(dvorak)' X Slash dvorak.raw
  picture_of_keys us A W other.raw
  cmp us.raw azerty.raw
  cmp us.raw dvorak.raw
  ! cmp -s us.raw other.raw || fail "the names are not in the picture"
}

# Before it is bound, its first button would choose in a menu if it were taken for a gamepad's.
unknown_joystick() {
  start
  order plug-unknown 'button 0 1' 'button 0 0' 'saver pressed'
  eventually grep -q 'saver pressed' errors
  choose Settings 'Settings: *'
  choose Keys 'Keys and buttons: *'
  choose Left 'Left: *'
  order 'axis 2 -32768' 'axis 2 0'
  expect 'Keys and buttons: *'
  choose Thrust 'Thrust*: *'
  order 'hat 0 1' 'hat 0 0'
  expect 'Keys and buttons: *'
  stop
  grep -q '^bind_thrust = .*Button 21' config/lander/settings.conf || fail "the hat is not bound"

  start --new-game
  order plug-unknown 'axis 2 0' 'hat 0 1' 'axis 2 -32768'
  eventually first_replay_has "$airborne"' && $6 "" > "f0000000" && $6 "" < "fff00000"'
  order unplug
  expect 'Paused: *'
  stop
}
