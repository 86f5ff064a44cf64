target_sources(lander_core PRIVATE
  blocks.c daylight.c figures.c frame.c horizon.c rays.c sky.c sprites.c world.c
  scalar/kernel.c vector/128.c vector/avx2.c vector/avx512.c)

# GCC for Windows spills wide vectors to a stack that it has not aligned for them.
if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL GNU)
  target_compile_options(lander_core PRIVATE -Wa,-muse-unaligned-vector-move)
endif()

# No floating-point exception is ever looked at. Told so, GCC can vectorise a loop that clamps.
target_compile_options(lander_core PRIVATE -fno-trapping-math)

# The kernels' loops are short, and one that is unrolled ends in one more branch to guess at.
set_source_files_properties(vector/128.c TARGET_DIRECTORY lander_core PROPERTIES
  COMPILE_OPTIONS "$<$<C_COMPILER_ID:Clang>:-mllvm;-unroll-runtime=false>")

# Without this, Clang makes plain operations of the atomic ones by which threads share out the bands.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  set_source_files_properties(horizon.c TARGET_DIRECTORY lander_core PROPERTIES
    COMPILE_OPTIONS -matomics)
endif()
