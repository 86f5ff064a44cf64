set(CMAKE_SYSTEM_NAME WASI)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR}) # CMake 3.25 has no Platform/WASI.cmake
set(CMAKE_C_COMPILER clang)
execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/../../scripts/wasi-target
  OUTPUT_VARIABLE CMAKE_C_COMPILER_TARGET OUTPUT_STRIP_TRAILING_WHITESPACE)
if(NOT CMAKE_C_COMPILER_TARGET)
  message(FATAL_ERROR "clang cannot link a WASI program. scripts/play --web installs what it needs.")
endif()
if(DEFINED ENV{WASI_SYSROOT})
  set(CMAKE_SYSROOT $ENV{WASI_SYSROOT})
endif()
set(CMAKE_C_FLAGS_INIT "-msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext")

# With the stack below the data, an overflow traps instead of corrupting it.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,--stack-first,-z,stack-size=1048576")
