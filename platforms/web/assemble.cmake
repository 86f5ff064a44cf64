# Lays out the site in SITE, from the files in SOURCE and the module PROGRAM, with ESBUILD.
#
# The files that must agree with each other go into a folder that is named after their contents.
# Whatever a browser or a proxy has cached, a page can then get only its own version of each.

cmake_minimum_required(VERSION 3.25)

set(icons ${CMAKE_CURRENT_LIST_DIR}/../../packaging/icons)
set(minified ${CMAKE_CURRENT_BINARY_DIR}/minified)

function(minify)
  execute_process(COMMAND ${ESBUILD} ${ARGN} --minify --log-level=warning --outdir=${minified}
    WORKING_DIRECTORY ${SOURCE} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

minify(main.js --bundle --format=esm --target=es2022)
minify(start.js --target=es5)
minify(offline.js style.css --target=es2022)
set(parts ${minified}/main.js ${minified}/start.js ${minified}/style.css ${PROGRAM})

foreach(part ${parts})
  file(SHA256 ${part} digest)
  string(APPEND digests ${digest})
endforeach()
string(SHA256 digest "${digests}")
string(SUBSTRING ${digest} 0 12 digest)
set(VERSION version-${digest})

file(GLOB earlier_programs ${SITE}/version-*/lander.wasm)
foreach(earlier ${earlier_programs})
  cmake_path(GET earlier PARENT_PATH folder)
  file(REMOVE_RECURSE ${folder})
endforeach()

file(COPY ${parts} DESTINATION ${SITE}/${VERSION} NO_SOURCE_PERMISSIONS)
file(COPY ${minified}/offline.js ${SOURCE}/manifest.json ${icons}/lander.svg ${icons}/lander.png
     DESTINATION ${SITE} NO_SOURCE_PERMISSIONS)
file(READ ${SOURCE}/index.html page)
string(REPLACE "@VERSION@" ${VERSION} page "${page}")
file(WRITE ${SITE}/index.html "${page}")
