#compdef lander
_arguments \
  '--view[the 1987 picture, or the whole world]:view:(classic horizon)' \
  '--assist[how much the game helps]:assist:(off steady full)' \
  '--shapes[an OBJ file, or the 1987 program]:file:_files' \
  '--record[write the replay here as well]:file:_files' \
  '--new-game[fly at once]' \
  '--json[make verify print JSON]' \
  '(-o --output)'{-o,--output}'[the file that render makes]:file:_files' \
  '--tick[the tick of one picture]:tick:' \
  '--from[the first tick]:tick:' \
  '--to[the last tick]:tick:' \
  '--fps[pictures a second]:rate:' \
  '--size[width x height]:size:' \
  '(-h --help)'{-h,--help}'[show the usage]' \
  '--version[show the version]' \
  '1:command:(watch verify trace render)' \
  '*:replay:_files -g "*.replay"'
