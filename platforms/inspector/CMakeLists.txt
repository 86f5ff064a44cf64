add_executable(lander_inspector figures.c frame.c)
target_link_libraries(lander_inspector PRIVATE lander_explain lander_strict)
target_link_options(lander_inspector PRIVATE -mexec-model=reactor)
set_target_properties(lander_inspector PROPERTIES OUTPUT_NAME engine SUFFIX .wasm)

find_program(CMARK_GFM cmark-gfm REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS site/* ${PROJECT_SOURCE_DIR}/docs/*.md)
add_custom_command(OUTPUT ${LANDER_SITE}/inside/index.html
  DEPENDS lander_inspector assemble.cmake ${sources} ../web/site/link.js ../web/site/offline.js
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DSITE=${LANDER_SITE}
          -DPROGRAM=$<TARGET_FILE:lander_inspector> -DESBUILD=${ESBUILD} -DCMARK_GFM=${CMARK_GFM}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/assemble.cmake)
add_custom_target(lander_inspector_site ALL DEPENDS ${LANDER_SITE}/inside/index.html)
