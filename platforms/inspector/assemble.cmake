# Lays out the inspector in SITE/inside and the tour in SITE/tour. Each has a service worker of its
# own, so that the game's keeps neither. As for the game, what they share goes into a folder that
# is named after its contents.

cmake_minimum_required(VERSION 3.25)

set(source ${CMAKE_CURRENT_LIST_DIR}/site)
set(parts ${CMAKE_CURRENT_BINARY_DIR}/parts)

file(REMOVE_RECURSE ${parts} ${SITE}/inside ${SITE}/tour)
execute_process(COMMAND ${ESBUILD} inspector.js tour.js style.css --bundle --format=esm --minify
    --target=es2022 --log-level=warning --outdir=${parts}
  WORKING_DIRECTORY ${source} COMMAND_ERROR_IS_FATAL ANY)
file(COPY ${PROGRAM} DESTINATION ${parts} NO_SOURCE_PERMISSIONS)
file(COPY_FILE ${ROOT}/tests/data/flights/04-tour.replay ${parts}/example.replay)

file(GLOB files ${parts}/*)
foreach(part ${files})
  file(SHA256 ${part} digest)
  string(APPEND digests ${digest})
endforeach()
string(SHA256 digest "${digests}")
string(SUBSTRING ${digest} 0 12 digest)
set(VERSION version-${digest})
file(COPY ${files} DESTINATION ${SITE}/inside/${VERSION})

execute_process(COMMAND ${CMARK_GFM} --extension table ${ROOT}/docs/engine.md
  OUTPUT_VARIABLE TOUR COMMAND_ERROR_IS_FATAL ANY)

# Each picture gives way to its live figure.
string(REGEX REPLACE "<p><img src=\"images/engine/([a-z-]+)\\.png\" alt=\"([^\"]*)\" /></p>"
  "<figure id=\"\\1\" aria-label=\"\\2\"></figure>" TOUR "${TOUR}")

# Each file that the tour links to comes along, as text that any server will let a browser show.
string(REGEX MATCHALL "href=\"[^\":#]+\\.(c|h|md)" links "${TOUR}")
list(TRANSFORM links REPLACE "href=\"" "")
list(REMOVE_DUPLICATES links)
string(ASCII 239 187 191 byte_order_mark)
foreach(link ${links})
  string(REPLACE "../" "" name ${link})
  file(READ ${ROOT}/docs/${link} text)
  file(WRITE ${SITE}/tour/source/${name}.txt "${byte_order_mark}${text}")
  string(REPLACE "href=\"${link}" "href=\"source/${name}.txt" TOUR "${TOUR}")
endforeach()

foreach(folder inside tour)
  execute_process(COMMAND ${ESBUILD} ${ROOT}/platforms/web/site/offline.js --minify
    --log-level=warning --outdir=${SITE}/${folder} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
configure_file(${source}/tour.html ${SITE}/tour/index.html @ONLY NO_SOURCE_PERMISSIONS)
configure_file(${source}/index.html ${SITE}/inside/index.html @ONLY NO_SOURCE_PERMISSIONS)
