# bench/against-release adds this to the release's build too.
add_executable(lander-stalls ${CMAKE_CURRENT_LIST_DIR}/stalls.c)
target_link_libraries(lander-stalls PRIVATE lander_common lander_strict)
set_target_properties(lander-stalls PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
