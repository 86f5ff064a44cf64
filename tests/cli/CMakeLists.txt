if(NOT TARGET lander)
  return()
endif()

set(parts usage bad_files verifying pictures views series videos likeness encoders no_room interruption killing
  textures turned_model challenges flaws names invasion backups explaining)
if(PANGO_FOUND)
  list(APPEND parts system_font)
endif()
# The sanitizers need far more address space than the cap allows.
if(NOT CMAKE_C_FLAGS MATCHES sanitize AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  list(APPEND parts limits)
endif()
foreach(part ${parts})
  add_test(NAME cli_${part} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run $<TARGET_FILE:lander> ${part})
  set_tests_properties(cli_${part} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
lander_slow(cli_videos cli_no_room)
lander_measuring(cli_likeness)
