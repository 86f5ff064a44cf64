# Lays out the site in SITE, from the files in SOURCE and the modules PROGRAM and IMPORTER, with
# ESBUILD. LETTERS is the font's whole table.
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
minify(offline.js painter.js style.css --target=es2022)
set(parts ${minified}/main.js ${minified}/painter.js ${minified}/start.js ${minified}/style.css
  ${PROGRAM} ${IMPORTER} ${LETTERS})

# The readers of models are bundled from npm, each in a file that is fetched when it is needed.
cmake_path(SET modules NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../node_modules)
set(readers ${minified}/readers)
file(REMOVE_RECURSE ${readers})
if(EXISTS ${modules}/@gltf-transform)
  execute_process(COMMAND ${ESBUILD} ${CMAKE_CURRENT_LIST_DIR}/readers/worker.js --bundle --splitting
    --format=esm --target=es2022 --external:node:* --loader:.wasm=binary --minify --log-level=warning
    --outdir=${readers} COMMAND_ERROR_IS_FATAL ANY)
  file(WRITE ${SITE}/licences/readers.txt "draco3dgltf\n\nCopyright The Draco Authors, under the Apache "
    "License, Version 2.0: https://www.apache.org/licenses/LICENSE-2.0\n")
  foreach(package @gltf-transform/core @gltf-transform/extensions property-graph meshoptimizer three
                  @zip.js/zip.js)
    file(GLOB licence ${modules}/${package}/LICENSE*)
    file(READ ${licence} terms)
    file(APPEND ${SITE}/licences/readers.txt "\n${package}\n\n${terms}")
  endforeach()
else()
  message(STATUS "node_modules is missing, so the page reads no glTF, STL or zip files")
  file(WRITE ${readers}/worker.js "onmessage = () => postMessage({ isLeftOut: true });\n")
endif()
file(GLOB reader_parts ${readers}/*)

# So is the maker of QR codes.
if(EXISTS ${modules}/qrcode-generator)
  minify(qr.js --bundle --format=esm --target=es2022)
  list(APPEND parts ${minified}/qr.js)
  file(WRITE ${SITE}/licences/qrcode-generator.txt "qrcode-generator\n\nCopyright (c) 2009 Kazuhiko "
    "Arase, under the MIT licence: https://opensource.org/license/mit\n")
else()
  message(STATUS "qrcode-generator is missing from node_modules, so the page shows no QR codes")
endif()

foreach(part ${parts} ${reader_parts})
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

file(COPY ${parts} ${readers} DESTINATION ${SITE}/${VERSION} NO_SOURCE_PERMISSIONS)
file(COPY ${minified}/offline.js ${SOURCE}/manifest.json ${icons}/lander.svg ${icons}/lander.png
     DESTINATION ${SITE} NO_SOURCE_PERMISSIONS)
file(READ ${SOURCE}/index.html page)
string(REPLACE "@VERSION@" ${VERSION} page "${page}")
file(WRITE ${SITE}/index.html "${page}")
