if(NOT CMAKE_C_FLAGS MATCHES fuzzer)
  return()
endif()

add_library(fuzz_common STATIC fuzz.c)
target_include_directories(fuzz_common PUBLIC ..)
target_compile_definitions(fuzz_common PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzz_common PUBLIC app_rig lander_common)

add_custom_target(fuzzers)
foreach(reader backup challenge import journal kept_shapes mtl obj own_games records replay scores settings
               snapshot table)
  add_executable(fuzz_${reader} ${reader}.c)
  target_link_libraries(fuzz_${reader} PRIVATE fuzz_common)
  target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${reader})
endforeach()
