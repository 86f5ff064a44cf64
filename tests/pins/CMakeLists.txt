add_library(pins STATIC pins.c)
target_include_directories(pins PUBLIC ..)
target_compile_definitions(pins PRIVATE CHANGES_DIR="${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(pins PUBLIC PkgConfig::CMOCKA)

foreach(suite app)
  lander_test(pins_${suite} ${suite}_test.c)
  target_link_libraries(test_pins_${suite} PRIVATE pins app_rig)
endforeach()

lander_test(pins_horizon horizon_test.c ../horizon/rig.c)
target_link_libraries(test_pins_horizon PRIVATE pins lander_common)

lander_test(pins_invasion invasion_test.c ../invasion/rig.c)
target_link_libraries(test_pins_invasion PRIVATE pins)
