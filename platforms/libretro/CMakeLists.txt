# The header suits any target, so a cross build takes the host's.
find_path(LIBRETRO_INCLUDE_DIR libretro.h PATH_SUFFIXES libretro-common libretro
  PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH)
if(NOT LIBRETRO_INCLUDE_DIR)
  message(STATUS "libretro.h is missing, so the libretro core is left out")
  return()
endif()

add_library(lander_libretro MODULE core.c)
target_include_directories(lander_libretro SYSTEM PUBLIC ${LIBRETRO_INCLUDE_DIR})
target_link_libraries(lander_libretro PRIVATE lander_common lander_strict)
set_target_properties(lander_libretro PROPERTIES PREFIX "" SUFFIX ${CMAKE_SHARED_LIBRARY_SUFFIX})
if(APPLE)
  target_link_options(lander_libretro PRIVATE -Wl,-exported_symbol,_retro_*)
elseif(UNIX)
  target_link_options(lander_libretro PRIVATE -Wl,--exclude-libs,ALL,--no-undefined)
endif()

configure_file(lander_libretro.info.in ${PROJECT_BINARY_DIR}/lander_libretro.info @ONLY)
