cmake_minimum_required(VERSION 3.25)

file(STRINGS include/lander/base.h version_line REGEX "define LANDER_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(lander VERSION ${version} DESCRIPTION "The 1987 game Lander, exact and out to the horizon"
        LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
include(GNUInstallDirs)

# A fused multiply-add rounds differently, and every kernel must give the same pixels.
add_compile_options(-Wall -Wextra -ffp-contract=off -fno-math-errno)

# Everything but the tests links to this.
add_library(lander_strict INTERFACE)
target_compile_options(lander_strict INTERFACE -Wconversion -Wshadow)

# Inside another project, as through FetchContent, there is only the library.
if(NOT PROJECT_IS_TOP_LEVEL)
  add_subdirectory(src EXCLUDE_FROM_ALL)
  include(cmake/library.cmake)
  return()
endif()

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
option(BUILD_TESTING "Build the tests" ON)
enable_testing()
find_package(PkgConfig)

add_subdirectory(src)
if(CMAKE_SYSTEM_NAME STREQUAL WASI)
  add_subdirectory(platforms/web)
  add_subdirectory(platforms/inspector)
  include(cmake/small_code.cmake)
else()
  foreach(part platforms/common platforms/desktop platforms/libretro bench tools)
    add_subdirectory(${part})
  endforeach()
  include(cmake/library.cmake)
  add_subdirectory(packaging)
endif()

if(CMAKE_CROSSCOMPILING)
  add_subdirectory(tests/cross)
elseif(BUILD_TESTING)
  add_subdirectory(tests)
endif()
