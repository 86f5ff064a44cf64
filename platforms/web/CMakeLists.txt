# The site goes to a folder of its own, with nothing of the build's in it.
set(LANDER_SITE ${PROJECT_BINARY_DIR}/site CACHE PATH "Where the web site is written")

add_executable(lander_web ../common/opening.c files.c page_storage.c shell.c)
target_include_directories(lander_web PRIVATE ..)
target_link_libraries(lander_web PRIVATE lander_app lander_strict)
target_link_options(lander_web PRIVATE -mexec-model=reactor -Wl,--strip-all)
set_target_properties(lander_web PROPERTIES
  OUTPUT_NAME lander SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${LANDER_SITE})

file(GLOB pages CONFIGURE_DEPENDS site/*)
list(APPEND pages
  ${PROJECT_SOURCE_DIR}/packaging/icons/lander.svg ${PROJECT_SOURCE_DIR}/packaging/icons/lander.png)
foreach(page ${pages})
  cmake_path(GET page FILENAME name)
  add_custom_command(OUTPUT ${LANDER_SITE}/${name} DEPENDS ${page}
    COMMAND ${CMAKE_COMMAND} -E copy ${page} ${LANDER_SITE}/${name})
  list(APPEND copies ${LANDER_SITE}/${name})
endforeach()
add_custom_target(lander_site ALL DEPENDS ${copies})
