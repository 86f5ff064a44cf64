pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
if(NOT CMOCKA_FOUND)
  message(STATUS "cmocka is missing, so the tests are left out")
  return()
endif()

# The tests' own code does little of the work, and compiles much sooner like this.
add_compile_options($<$<CONFIG:Release>:-O1>)

function(lander_test_code target)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${target} PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${target} PRIVATE lander_common PkgConfig::CMOCKA)
endfunction()

# lander_test(NAME SOURCE...) builds one cmocka program and has CTest run it. A folder's rig.c is
# compiled once, however many tests name it.
function(lander_test name)
  add_executable(test_${name})
  lander_test_code(test_${name})
  set_target_properties(test_${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  foreach(source ${ARGN})
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    if(source MATCHES "([^/]+)/rig\\.c$")
      set(rig ${CMAKE_MATCH_1}_rig)
      if(NOT TARGET ${rig})
        add_library(${rig} OBJECT ${source})
        lander_test_code(${rig})
      endif()
      target_link_libraries(test_${name} PRIVATE ${rig})
    else()
      target_sources(test_${name} PRIVATE ${source})
    endif()
  endforeach()
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

# lander_slow(NAME...) starts those tests first, and has them run in one build only: the release's
# in `scripts/test`, and the sanitizers' in `scripts/test --all`, if that has them.
function(lander_slow)
  set_tests_properties(${ARGN} PROPERTIES LABELS slow COST 10)
endfunction()

# lander_measuring(NAME...) is for slow tests that only measure code which others run. They are
# left to the release's build.
function(lander_measuring)
  set_tests_properties(${ARGN} PROPERTIES LABELS measuring COST 10)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite ${suites})
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
