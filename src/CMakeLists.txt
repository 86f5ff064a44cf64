# liblander with its private names in reach, for the project's own programs and tests. It never
# allocates, so whatever does goes into lander_app.
add_library(lander_core STATIC)
target_include_directories(lander_core PUBLIC ${PROJECT_SOURCE_DIR}/include .)
target_link_libraries(lander_core PUBLIC m PRIVATE lander_strict)

add_library(lander_app STATIC)
target_link_libraries(lander_app PUBLIC lander_core PRIVATE lander_strict)

include(${PROJECT_SOURCE_DIR}/cmake/embed_texts.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/make_tables.cmake)
if(PROJECT_IS_TOP_LEVEL)
  include(${PROJECT_SOURCE_DIR}/cmake/font.cmake)
endif()
foreach(layer base maths world modes render formats replay explain app)
  add_subdirectory(${layer})
endforeach()

# The page is a download, so there the code that takes next to none of a frame is made small.
if(CMAKE_SYSTEM_NAME STREQUAL WASI)
  file(GLOB_RECURSE seldom_run app/*.c base/date.c draft/*.c formats/*.c modes/challenge/*.c
    modes/modern/*.c pilot/*.c render/describe/course.c render/describe/effects.c
    render/describe/modern/*.c render/describe/plan.c render/showcase.c replay/journal.c
    settings/*.c sound/mode_sounds.c sound/score.c store/*.c ui/menu.c ui/notices.c ui/speech.c
    ui/stb_truetype.c world/modern/hazards.c world/modern/layout.c world/modern/load.c
    world/modern/ship.c)
  list(FILTER seldom_run EXCLUDE REGEX "/app/hud/|/replay_text.c$")
  file(GLOB_RECURSE briefly_run app/hud/*.c base/utf8.c formats/replay_text.c modes/*.c render/camera.c
    render/describe/*.c render/instant.c render/mesh.c render/picture.c replay/*.c sound/*.c
    ui/font.c ui/paint.c world/modern/*.c)
  list(FILTER briefly_run EXCLUDE REGEX "/minimap.c$|/modes/original/")
  list(REMOVE_ITEM briefly_run ${seldom_run})
  set_property(SOURCE ${seldom_run} APPEND PROPERTY COMPILE_OPTIONS -Oz)
  set_property(SOURCE ${briefly_run} APPEND PROPERTY COMPILE_OPTIONS -Os)
endif()

# Checking each pointer takes a third of the sanitized tests' time, most of it in the simulation.
# That uses only its own arrays, whose bounds are still watched, and the fuzzers check it in full.
if(CMAKE_C_FLAGS MATCHES "-fsanitize=address")
  file(GLOB_RECURSE simulation base/crc.c maths/*.c modes/*.c pilot/*.c world/*.c)
  set_property(SOURCE ${simulation} APPEND PROPERTY COMPILE_OPTIONS
    -fno-sanitize=alignment,null,object-size,pointer-overflow)
endif()
