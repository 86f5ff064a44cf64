add_test(NAME scripts_homebrew COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/homebrew)
