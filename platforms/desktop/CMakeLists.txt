find_package(SDL2 CONFIG QUIET)
find_package(PNG QUIET)
if(NOT SDL2_FOUND OR NOT PNG_FOUND)
  message(STATUS "SDL2 or libpng is missing, so the program lander is left out")
  return()
endif()

add_executable(lander
  audio.c audit.c complaint.c opening.c console.c film.c image.c input.c main.c material.c options.c play.c
  play_record.c render.c trace.c verify.c video.c window.c
  $<IF:$<BOOL:${WIN32}>,child_windows.c,child_posix.c>)
target_compile_definitions(lander PRIVATE SDL_MAIN_HANDLED)
target_link_libraries(lander PRIVATE lander_common lander_strict SDL2::SDL2 PNG::PNG)
