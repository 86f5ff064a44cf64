#compdef lander

local view='--view=[behind the ship, facing north, or the 1987 picture]:view:(chase horizon classic)'
local shapes='--shapes=[a model, or the 1987 program]:shapes:_files'
local replay='replay:_files -g "*.replay(-.)"'
local -a playing=(
  $view $shapes
  '--assist=[how much the game helps you to fly]:assist:(off steady full)'
  '--record=[write the replay here as well]:replay:_files'
  '--fullscreen[fill the screen]'
)

case $words[2] in
  invasion) _arguments $playing '--difficulty=[how hard it is]:difficulty:(easy normal hard)' ':command:' ;;
  challenge) _arguments $playing '--print[write its text instead]' ':command:' '::challenge:_files' ;;
  watch) _arguments $playing ':command:' ":$replay" ;;
  verify) _arguments '--json[give the findings as JSON]' ':command:' "*:$replay" ;;
  trace) _arguments $shapes ':command:' ":$replay" ;;
  explain)
    _arguments $shapes ':command:' ":$replay" '--tick=[the tick to explain]:tick:' \
      '--pixel=[only what painted this pixel]:X,Y:' '--json[give the draws as JSON]'
    ;;
  backup | restore) _arguments ':command:' ':backup:_files' ;;
  render)
    _arguments $view $shapes ':command:' ":$replay" \
      '(-o --output)'{-o+,--output=}'[the picture, sound or video to make]:output:_files' \
      '--tick=[the tick of a single picture]:tick:' \
      '--from=[the tick at which to start]:tick:' \
      '--to=[the tick at which to end]:tick:' \
      '--gauges[add the gauges]' \
      '--fps=[pictures a second]:rate:' \
      '--size=[width and height]:size:(640x480 1280x720 1920x1080 3840x2160)'
    ;;
  *)
    _arguments $playing '--new-game[fly at once, past the title]' \
      '(- :)'{-h,--help}'[show the usage]' '(- :)--version[show the version]' \
      ':command:((invasion\:"begin the campaign" challenge\:"list the challenges, or fly one"
        watch\:"watch a replay" verify\:"test the checksums of replays"
        trace\:"print the state after each tick" render\:"make a picture, a sound or a video"
        explain\:"tell how a picture is painted"
        backup\:"put everything in one file" restore\:"add what a backup holds"))'
    ;;
esac
