# Gives lander_app its font: the part of Inter that tools/make_font.c takes from the font's package,
# and stb_truetype to draw it. Both suit any target, so a cross build takes the build machine's.
find_path(STB_DIR stb_truetype.h PATHS /usr/include /usr/local/include ${PROJECT_SOURCE_DIR}/build
  PATH_SUFFIXES stb NO_CMAKE_FIND_ROOT_PATH DOC "The folder of stb_truetype.h and stb_image.h")
find_file(LANDER_FONT NAMES Inter-Medium.otf Inter-Medium.ttf Inter.ttc
  PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
    $ENV{HOME}/Library/Fonts /Library/Fonts
  PATH_SUFFIXES opentype/inter truetype/inter inter rsms-inter-fonts rsms-inter
  NO_CMAKE_FIND_ROOT_PATH DOC "The file of the font Inter Medium")
if(NOT STB_DIR OR NOT LANDER_FONT)
  message(FATAL_ERROR "The game needs stb_truetype.h and the font Inter, which Debian has in "
    "libstb-dev and fonts-inter. Install them, or set STB_DIR and LANDER_FONT.")
endif()

# The font's licence must go wherever its letters do.
find_file(LANDER_FONT_LICENCE NAMES copyright LICENSE.txt LICENSE
  PATHS /usr/share/doc/fonts-inter /usr/share/licenses/rsms-inter-fonts /usr/share/licenses/inter-font
  NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH DOC "The licence of the font Inter")
if(LANDER_FONT_LICENCE)
  configure_file(${LANDER_FONT_LICENCE} ${PROJECT_BINARY_DIR}/LICENSE-Inter.txt COPYONLY)
else()
  message(STATUS "Inter's licence is missing, so set LANDER_FONT_LICENCE before you pass this on")
endif()

set(generated ${PROJECT_BINARY_DIR}/generated)
set(sources tools/make_font.c src/base/crc.c src/ui/stb_truetype.c)
list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/)
if(CMAKE_SYSTEM_NAME STREQUAL WASI)
  set(letters ${generated}/letters.bin)
endif()
add_custom_command(OUTPUT ${generated}/font_table.c ${letters}
  COMMAND ${LANDER_HOST_CC} -std=c11 -ffp-contract=off -I${PROJECT_SOURCE_DIR}/src
    -I${STB_DIR} ${sources} ${generated}/crc_table.c -lm -o ${generated}/make_font
  COMMAND ${generated}/make_font ${LANDER_FONT} ${letters} > ${generated}/font_table.c
  DEPENDS ${sources} ${PROJECT_SOURCE_DIR}/src/ui/font_table.h ${generated}/crc_table.c
    ${LANDER_FONT}
  COMMENT "Taking letters from the font" VERBATIM)
target_sources(lander_app PRIVATE ${generated}/font_table.c)
target_include_directories(lander_app SYSTEM PRIVATE ${STB_DIR})
