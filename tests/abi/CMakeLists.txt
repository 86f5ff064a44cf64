if(TARGET lander_shared AND NOT APPLE)
  separate_arguments(flags UNIX_COMMAND "${CMAKE_C_FLAGS}")
  add_test(NAME released_library COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run
    $<TARGET_FILE_DIR:lander_shared> ${CMAKE_C_COMPILER} ${flags})
endif()
