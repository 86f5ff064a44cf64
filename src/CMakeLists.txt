# liblander with its private names in reach, for the project's own programs and tests. It never
# allocates, so whatever does goes into lander_app.
add_library(lander_core STATIC)
target_include_directories(lander_core PUBLIC ${PROJECT_SOURCE_DIR}/include .)
target_link_libraries(lander_core PUBLIC m PRIVATE lander_strict)

add_library(lander_app STATIC)
target_link_libraries(lander_app PUBLIC lander_core PRIVATE lander_strict)

include(${PROJECT_SOURCE_DIR}/cmake/embed_texts.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/make_tables.cmake)
if(PROJECT_IS_TOP_LEVEL)
  include(${PROJECT_SOURCE_DIR}/cmake/font.cmake)
endif()
foreach(layer base maths world modes render formats replay explain app)
  add_subdirectory(${layer})
endforeach()

# Checking each pointer takes a third of the sanitized tests' time, most of it in the simulation.
# That uses only its own arrays, whose bounds are still watched, and the fuzzers check it in full.
if(CMAKE_C_FLAGS MATCHES "-fsanitize=address")
  file(GLOB_RECURSE simulation base/crc.c maths/*.c modes/*.c pilot/*.c world/*.c)
  set_property(SOURCE ${simulation} APPEND PROPERTY COMPILE_OPTIONS
    -fno-sanitize=alignment,null,object-size,pointer-overflow)
endif()
