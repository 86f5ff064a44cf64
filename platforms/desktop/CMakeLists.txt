find_package(SDL2 CONFIG QUIET)
find_package(PNG QUIET)
if(NOT SDL2_FOUND OR NOT PNG_FOUND)
  message(STATUS "SDL2 or libpng is missing, so the program lander is left out")
  return()
endif()

add_executable(lander
  main.c options.c console.c commands.c verify.c render.c video.c yuv.c
  play.c window.c input.c opening.c record.c saving.c
  $<IF:$<BOOL:${WIN32}>,child_windows.c,child_posix.c>)
target_compile_definitions(lander PRIVATE SDL_MAIN_HANDLED)
target_link_libraries(lander PRIVATE lander_common lander_explain lander_strict SDL2::SDL2 PNG::PNG)
