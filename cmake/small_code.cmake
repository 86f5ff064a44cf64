# The page is a download, so there the code that takes little of a frame is built for size.

# Adds `options` to the FILES that match, in src/, but for those that match the expression EXCEPT.
function(build_with options)
  cmake_parse_arguments(PARSE_ARGV 1 "" "" EXCEPT FILES)
  list(TRANSFORM _FILES PREPEND ${PROJECT_SOURCE_DIR}/src/)
  file(GLOB_RECURSE files ${_FILES})
  list(FILTER files EXCLUDE REGEX ${_EXCEPT})
  set_property(SOURCE ${files} TARGET_DIRECTORY lander_core APPEND PROPERTY COMPILE_OPTIONS ${options})
endfunction()

# A little of each frame or tick.
build_with("-Os;-fno-unroll-loops;-fno-vectorize;-fno-slp-vectorize"
  FILES app/hud/*.c base/slice.c base/utf8.c formats/replay_text.c modes/*.c render/classic/text.c
    render/describe/*.c render/horizon/daylight.c render/horizon/world.c render/mesh.c replay/*.c
    sound/*.c ui/font.c ui/paint.c world/modern/*.c
  EXCEPT "/minimap.c$|/modes/original/")

# Next to none, as with the gauges that work out no pixels. For a file in both lists, this later
# level wins. These files are optimised again as one, when they are linked.
build_with("-Oz;-flto;-fno-slp-vectorize"
  FILES app/*.c base/date.c base/error.c draft/*.c formats/*.c modes/challenge/*.c
    modes/invasion/*.c modes/mode_rules.c modes/modern/*.c modes/recent.c pilot/*.c render/camera.c
    render/describe/course.c render/describe/effects.c render/describe/invasion/*.c
    render/describe/modern/*.c render/describe/plan.c
    render/icon.c render/instant.c render/picture.c render/showcase.c replay/journal.c
    replay/replay.c replay/timeline.c settings/*.c sound/mode_sounds.c sound/score.c store/*.c
    ui/menu.c ui/notices.c ui/speech.c ui/stb_truetype.c world/modern/hazards.c
    world/modern/layout.c world/modern/load.c world/modern/ship.c
  EXCEPT "/(minimap|shaded_land|invasion/radar|replay_text).c$")
set_property(SOURCE platforms/common/opening.c platforms/web/opening.c platforms/web/shell.c
  TARGET_DIRECTORY lander_web APPEND PROPERTY COMPILE_OPTIONS -Oz)

# Loop strength reduction adds counters to loops, which costs more bytes than it saves.
# toolchains/Platform/WASI.cmake says why scalars must not be packed into vectors.
target_link_options(lander_core INTERFACE
  "LINKER:--lto-O2,-mllvm,-disable-lsr,-mllvm,-vectorize-slp=false")
