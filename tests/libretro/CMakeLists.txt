if(NOT TARGET lander_libretro OR NOT UNIX)
  return()
endif()

# The core is loaded as a front end would load it, so nothing but its exports is in reach.
foreach(subject core states netplay)
  set(name libretro_${subject})
  lander_test(${name} ${subject}_test.c front_end.c player.c ../common/scratch.c)
  add_dependencies(test_${name} lander_libretro)
  target_include_directories(test_${name} SYSTEM PRIVATE ${LIBRETRO_INCLUDE_DIR})
  target_link_libraries(test_${name} PRIVATE lander_common ${CMAKE_DL_LIBS})
  target_compile_definitions(test_${name} PRIVATE
    _XOPEN_SOURCE=700 _DARWIN_C_SOURCE CORE_PATH="$<TARGET_FILE:lander_libretro>"
    RELEASED_STATE="${PROJECT_SOURCE_DIR}/tests/data/released/tick-30.state")
endforeach()

# For netplay.js, which has RetroArch load it in the core's place.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_BUILD_TYPE STREQUAL Release)
  add_library(witness MODULE witness.c)
  add_dependencies(witness lander_libretro)
  target_include_directories(witness PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
  target_include_directories(witness SYSTEM PRIVATE ${LIBRETRO_INCLUDE_DIR})
  target_compile_definitions(witness PRIVATE CORE_PATH="$<TARGET_FILE:lander_libretro>")
  target_link_directories(witness PRIVATE $<TARGET_FILE_DIR:lander_libretro>)
  target_link_libraries(witness PRIVATE -Wl,--no-as-needed -l:lander_libretro.so ${CMAKE_DL_LIBS})
  set_target_properties(witness PROPERTIES PREFIX "" C_VISIBILITY_PRESET default)
endif()
