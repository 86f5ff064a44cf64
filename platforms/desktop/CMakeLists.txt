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

if(PKG_CONFIG_FOUND AND NOT CMAKE_CROSSCOMPILING)
  pkg_check_modules(PANGO QUIET IMPORTED_TARGET pangocairo)
endif()
add_library(lander_system_font STATIC)
target_link_libraries(lander_system_font PUBLIC lander_common PRIVATE lander_strict)
if(WIN32)
  target_sources(lander_system_font PRIVATE system_font_windows.c)
elseif(PANGO_FOUND)
  target_sources(lander_system_font PRIVATE system_font_pango.c)
  target_link_libraries(lander_system_font PRIVATE PkgConfig::PANGO)
else()
  message(STATUS "Pango is missing, so scripts that the game's own font lacks will show as boxes")
  target_sources(lander_system_font PRIVATE system_font_none.c)
endif()
target_link_libraries(lander PRIVATE lander_system_font)
