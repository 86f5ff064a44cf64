if(NOT TARGET lander_common)
  return()
endif()

add_executable(lander-bench app_frame.c invasion_frame.c main.c measure.c packs.c samples.c ticks.c
  title.c)
target_link_libraries(lander-bench PRIVATE lander_common lander_strict)

if(PkgConfig_FOUND AND NOT CMAKE_CROSSCOMPILING)
  pkg_check_modules(MESA IMPORTED_TARGET egl opengl)
endif()
if(MESA_FOUND)
  target_sources(lander-bench PRIVATE llvmpipe.c)
  target_link_libraries(lander-bench PRIVATE PkgConfig::MESA)
else()
  message(STATUS "EGL or OpenGL is missing, so lander-bench leaves out llvmpipe")
  target_sources(lander-bench PRIVATE no_llvmpipe.c)
endif()
