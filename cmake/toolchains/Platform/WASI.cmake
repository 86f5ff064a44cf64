set(CMAKE_EXECUTABLE_SUFFIX .wasm)
set(CMAKE_C_COMPILE_OPTIONS_PIC "")
set(CMAKE_C_COMPILE_OPTIONS_PIE "")
set_property(GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS FALSE)

# When Clang 14 packs scalars into a vector, it can move a load past a call that overwrites the
# value, as tests/cross/run shows. Any -O turns the packing on again, so this flag must come last.
set(CMAKE_C_COMPILE_OBJECT
  "<CMAKE_C_COMPILER> <DEFINES> <INCLUDES> <FLAGS> -fno-slp-vectorize -o <OBJECT> -c <SOURCE>")

# Every program goes through wasm-opt, so that the probes test what the page runs. Given -O when
# linking, clang would run it as well, so no compiler flags go in. The lowest addresses are the far
# end of the stack. Inlining large functions into their one caller would compress worse.
# Any pass after the last -Oz would throw away what that did to the stack code.
find_program(WASM_OPT wasm-opt REQUIRED)
set(CMAKE_C_LINK_EXECUTABLE
  "<CMAKE_C_COMPILER> <LINK_FLAGS> -Wl,--strip-debug <OBJECTS> -o <TARGET> <LINK_LIBRARIES>"
  "\"${WASM_OPT}\" --strip-producers -ocimfs 20 -Oz -Oz --low-memory-unused <TARGET> -o <TARGET>")
