lander_test(library_simulation simulation_test.c)

if(TARGET lander_shared AND NOT APPLE)
  separate_arguments(flags UNIX_COMMAND "${CMAKE_C_FLAGS}")
  foreach(part released racer)
    add_test(NAME library_${part}
      COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run ${part} ${PROJECT_BINARY_DIR} ${CMAKE_C_COMPILER} ${flags})
  endforeach()
endif()
