set -l seen __fish_seen_subcommand_from
set -l no_command "not $seen invasion challenge watch verify trace render explain backup restore"
set -l playing "not $seen verify trace render explain backup restore"

complete -c lander -n $no_command -f -a invasion -d 'Begin the campaign'
complete -c lander -n $no_command -f -a challenge -d 'List the challenges, or fly one'
complete -c lander -n $no_command -f -a watch -d 'Watch a replay'
complete -c lander -n $no_command -f -a verify -d 'Test the checksums of replays'
complete -c lander -n $no_command -f -a trace -d 'Print the state after each tick'
complete -c lander -n $no_command -f -a render -d 'Make a picture, a sound or a video'
complete -c lander -n $no_command -f -a explain -d 'Tell how a picture is painted'
complete -c lander -n $no_command -f -a backup -d 'Put everything in one file'
complete -c lander -n $no_command -f -a restore -d 'Add what a backup holds'
complete -c lander -n $no_command -l new-game -d 'Fly at once, past the title'
complete -c lander -n $no_command -l version -d 'Show the version'
complete -c lander -s h -l help -d 'Show the usage'

complete -c lander -n "not $seen verify trace" -l view -x -a 'chase horizon classic' -d 'The view'
complete -c lander -n "not $seen verify" -l shapes -r -F -d 'A model, or the 1987 program'
complete -c lander -n $playing -l assist -x -a 'off steady full' -d 'How much help to give'
complete -c lander -n $playing -l record -r -F -d 'Write the replay here as well'
complete -c lander -n $playing -l fullscreen -d 'Fill the screen'
complete -c lander -n "$seen invasion" -l difficulty -x -a 'easy normal hard' -d 'The difficulty'
complete -c lander -n "$seen challenge" -l print -d 'Write its text instead'
complete -c lander -n "$seen verify" -l json -d 'Give the findings as JSON'

complete -c lander -n "$seen render" -s o -l output -r -F -d 'The picture, sound or video to make'
complete -c lander -n "$seen render" -l tick -x -d 'The tick of a single picture'
complete -c lander -n "$seen render" -l from -x -d 'The tick at which to start'
complete -c lander -n "$seen render" -l to -x -d 'The tick at which to end'
complete -c lander -n "$seen render" -l fps -x -d 'Pictures a second'
complete -c lander -n "$seen render" -l gauges -d 'Add the gauges'
complete -c lander -n "$seen render" -l size -x -a '640x480 1280x720 1920x1080 3840x2160' -d Size
complete -c lander -n "$seen explain" -l tick -x -d 'The tick to explain'
complete -c lander -n "$seen explain" -l pixel -x -d 'Only what painted this pixel'
complete -c lander -n "$seen explain" -l json -d 'Give the draws as JSON'
complete -c lander -n "$seen explain" -l shapes -r -F -d 'Other shapes'
