# shellcheck shell=bash disable=SC2016,SC2154,SC2034
# The window itself, under a window manager and under Wayland.

start_openbox() {
  needs openbox wmctrl xwininfo
  openbox --sm-disable >/dev/null 2>&1 &
  manager=$!
  eventually wmctrl -m >/dev/null 2>&1
}

# The width, height, x and y of the picture.
area() {
  xwininfo -id "$window" | awk '/Absolute/ { place = place " " $NF } /Width|Height/ { size = size " " $NF }
    END { print substr(size, 2) place }'
}

area_is() {
  # shellcheck disable=SC2053 # the argument is a pattern
  [[ $(area) == $1 ]]
}

# A key that moves the menu on shows that all before it have been seen.
stop_when_seen() {
  local before
  before=$(title)
  xdotool key Down
  eventually title_is_not "$before"
  stop
}

remembered_window() {
  start_openbox
  start
  wmctrl -i -r "$window" -e 0,60,70,400,300
  eventually area_is '400 300 6? *'
  local place
  place=$(area)
  stop_when_seen
  start
  eventually area_is "$place"

  xdotool key alt+Return
  eventually area_is '800 600 0 0'
  xdotool key Down
  expect 'Title: Challenges'
  stop
  start
  eventually area_is '800 600 0 0'
  xdotool key F11
  eventually area_is "$place"
  stop_when_seen
  start --fullscreen
  eventually area_is '800 600 0 0'
  xdotool key F11
  eventually area_is "$place"
  wmctrl -i -r "$window" -b add,maximized_vert,maximized_horz
  eventually area_is '800 5?? *'
  stop_when_seen
  start
  eventually area_is '800 5?? *'
  wmctrl -i -r "$window" -b remove,maximized_vert,maximized_horz
  eventually area_is "$place"
  stop
}

# The window was last on a larger display, which has gone, and its file has been edited.
lost_display() {
  start_openbox
  mkdir -p data/lander
  printf '\xef\xbb\xbfSIZE=3000  400 # wide\r\n\r\nposition = 4000 -900\r\nfullscreen = perhaps\r\n?' >data/lander/window.conf
  start
  eventually area_is '79? 400 ? 1??'
  stop
}

saver_is() {
  : >errors
  order 'saver now'
  eventually grep -q 'saver now' errors
  grep -q "$1" errors
}

screen_saver() {
  start --new-game
  eventually saver_is held
  xdotool key Escape
  expect 'Paused: *'
  eventually saver_is free
  stop
}

# Whether the X screen has the game's green land on it, which Weston's grey desktop has not.
screen_shows_land() {
  ffmpeg -v error -f x11grab -i "$DISPLAY" -frames:v 1 -s 80x60 -f rawvideo -pix_fmt rgb24 - |
    od -An -v -tu1 -w3 | awk '$2 > $1 + 20 && $2 > $3 + 20 { n++ } END { exit n < 10 }'
}

wayland() {
  needs weston
  mkdir -m 700 runtime
  export XDG_RUNTIME_DIR=$work/runtime
  weston --backend=x11-backend.so --use-pixman --no-config --socket=test --width=800 --height=600 \
    >weston.log 2>&1 &
  manager=$!
  eventually test -S runtime/test
  ! screen_shows_land || fail "the desktop is green"
  DISPLAY='' WAYLAND_DISPLAY=test SDL_VIDEODRIVER=wayland LIBGL_ALWAYS_SOFTWARE=1 \
    "$lander" --new-game --view classic 2>>errors &
  game=$!
  eventually screen_shows_land
  xdotool mousemove 400 300 keydown space
  eventually first_replay_has "$airborne"
  xdotool keyup space
  stop
}

# To SDL's disk driver a pipe is a device, which is unplugged when its reader goes.
sound_device() {
  local plugging
  SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=$work/socket/speaker start
  eventually grep -q 'no audio device' errors
  for plugging in late again; do
    mkdir plug
    mkfifo plug/speaker
    exec 4<>plug/speaker
    mv plug socket
    timeout 60 head -c 20000 <&4 >heard || fail "no sound on a device that was plugged in $plugging"
    rm -r socket
    exec 4<&-
  done
  stop
}
