add_library(lander_readers STATIC readers.c stb_image.c
  $<IF:$<BOOL:${WIN32}>,apart_windows.c,apart_posix.c>)
target_link_libraries(lander_readers PUBLIC lander_common PRIVATE lander_strict PNG::PNG)
target_include_directories(lander_readers SYSTEM PRIVATE ${STB_TRUETYPE_DIR}) # stb_image.h is there
if(CMAKE_C_FLAGS MATCHES sanitize)
  target_compile_definitions(lander_readers PRIVATE IS_SANITIZED)
endif()

# Each of these may be missing, and the program then says so of a file that needs it.
function(lander_reader library formats is_found)
  if(is_found)
    string(TOUPPER ${library} macro)
    target_sources(lander_readers PRIVATE ${library}.c)
    target_compile_definitions(lander_readers PUBLIC HAS_${macro})
    target_link_libraries(lander_readers PRIVATE ${ARGN})
  else()
    message(STATUS "${library} is missing, so lander reads no ${formats}")
  endif()
endfunction()

if(PkgConfig_FOUND AND NOT CMAKE_CROSSCOMPILING)
  pkg_check_modules(ASSIMP QUIET IMPORTED_TARGET assimp>=5.2)
  pkg_check_modules(LIBZIP QUIET IMPORTED_TARGET libzip)
endif()
lander_reader(assimp "glTF or STL" "${ASSIMP_FOUND}" PkgConfig::ASSIMP)
lander_reader(libzip "zip files" "${LIBZIP_FOUND}" PkgConfig::LIBZIP)
