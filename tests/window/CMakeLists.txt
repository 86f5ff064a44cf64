if(NOT TARGET lander OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR CMAKE_CROSSCOMPILING)
  return()
endif()

pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
add_library(window_hands MODULE hands.c)
set_target_properties(window_hands PROPERTIES
  C_VISIBILITY_PRESET default LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(window_hands PRIVATE PkgConfig::SDL2 ${CMAKE_DL_LIBS})

foreach(story mouse_flight first_lesson high_score watching drop_and_resize bad_surroundings
              rebinding late_gamepad unknown_joystick cursor_jump moved_escape key_names
              kill_and_continue record_beside games_screen thousands_of_games own_date
              remembered_window lost_display screen_saver turning_a_model wayland clips sound_device)
  add_test(NAME window_${story} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run
    $<TARGET_FILE:lander> $<TARGET_FILE:window_hands> ${story})
  set_tests_properties(window_${story} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 180)
  # These four take the mouse, a pad, files and a replay through the desktop's code.
  if(NOT story MATCHES "mouse_flight|late_gamepad|drop_and_resize|watching")
    lander_slow(window_${story})
  endif()
endforeach()
