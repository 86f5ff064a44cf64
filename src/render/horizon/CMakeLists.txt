target_sources(lander_core PRIVATE
  air.c band.c figure.c ground.c horizon.c kernel_scalar.c scenery.c
  sprites.c stage.c world.c vector/128.c vector/avx2.c vector/avx512.c)

# GCC for Windows spills wide vectors to a stack that it has not aligned for them.
if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL GNU)
  target_compile_options(lander_core PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
