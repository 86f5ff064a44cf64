if(TARGET lander_libretro AND UNIX)
  # The core is loaded as a front end would load it, so nothing but its exports is in reach.
  lander_test(libretro core_test.c front_end.c ../common/scratch.c)
  add_dependencies(test_libretro lander_libretro)
  target_include_directories(test_libretro SYSTEM PRIVATE ${LIBRETRO_INCLUDE_DIR})
  target_link_libraries(test_libretro PRIVATE lander_common ${CMAKE_DL_LIBS})
  target_compile_definitions(test_libretro PRIVATE
    _XOPEN_SOURCE=700 _DARWIN_C_SOURCE CORE_PATH="$<TARGET_FILE:lander_libretro>")
endif()
