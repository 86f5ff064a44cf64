# tests/cross/run builds this for each processor, and compares what it prints.
add_executable(probe EXCLUDE_FROM_ALL probe.c)
target_link_libraries(probe PRIVATE lander_app)
set_target_properties(probe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_executable(probe_courses EXCLUDE_FROM_ALL courses.c)
target_link_libraries(probe_courses PRIVATE lander_app)
set_target_properties(probe_courses PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(probe probe_courses)

add_executable(probe_campaigns EXCLUDE_FROM_ALL campaigns.c)
target_link_libraries(probe_campaigns PRIVATE lander_app)
set_target_properties(probe_campaigns PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(probe probe_campaigns)
