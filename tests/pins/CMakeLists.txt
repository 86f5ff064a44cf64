find_package(PNG QUIET)
if(NOT PNG_FOUND)
  message(STATUS "libpng is missing, so the pins are left out")
  return()
endif()

add_library(pins STATIC pins.c)
target_include_directories(pins PUBLIC ..)
target_compile_definitions(pins PRIVATE
  PINS_DIR="${CMAKE_CURRENT_SOURCE_DIR}" CHANGES_DIR="${PROJECT_BINARY_DIR}/changed-pins")
target_link_libraries(pins PUBLIC lander_common PkgConfig::CMOCKA PRIVATE PNG::PNG)

lander_test(pins_app app_test.c)
target_link_libraries(test_pins_app PRIVATE pins app_rig)

lander_test(pins_horizon horizon_test.c ../horizon/rig.c)
target_link_libraries(test_pins_horizon PRIVATE pins)

lander_test(pins_invasion invasion_test.c ../invasion/rig.c)
target_link_libraries(test_pins_invasion PRIVATE pins)
