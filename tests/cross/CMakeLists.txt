# tests/cross/run builds this for each processor, and compares what it prints.
add_executable(probe EXCLUDE_FROM_ALL probe.c)
target_link_libraries(probe PRIVATE lander_app)
set_target_properties(probe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
