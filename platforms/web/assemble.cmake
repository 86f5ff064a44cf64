# Lays out the site in SITE, from the files in SOURCE and the module PROGRAM.
#
# The files that must agree with each other go into a folder that is named after their contents.
# Whatever a browser or a proxy has cached, a page can then get only its own version of each.

cmake_minimum_required(VERSION 3.25)

set(icons ${CMAKE_CURRENT_LIST_DIR}/../../packaging/icons)
file(GLOB parts ${SOURCE}/*.js ${SOURCE}/*.css)
list(REMOVE_ITEM parts ${SOURCE}/offline.js)
list(APPEND parts ${PROGRAM})

foreach(part ${parts})
  file(SHA256 ${part} digest)
  string(APPEND digests ${digest})
endforeach()
string(SHA256 digest "${digests}")
string(SUBSTRING ${digest} 0 12 digest)
set(VERSION version-${digest})

foreach(part ${parts})
  cmake_path(GET part FILENAME name)
  if(name MATCHES "\\.js$" AND NOT name STREQUAL start.js)
    string(APPEND MODULES "<link rel=\"modulepreload\" href=\"${VERSION}/${name}\" />")
  endif()
endforeach()

file(GLOB earlier_programs ${SITE}/version-*/lander.wasm)
foreach(earlier ${earlier_programs})
  cmake_path(GET earlier PARENT_PATH folder)
  file(REMOVE_RECURSE ${folder})
endforeach()

file(COPY ${parts} DESTINATION ${SITE}/${VERSION} NO_SOURCE_PERMISSIONS)
file(COPY ${SOURCE}/offline.js ${SOURCE}/manifest.json ${icons}/lander.svg ${icons}/lander.png
     DESTINATION ${SITE} NO_SOURCE_PERMISSIONS)
file(READ ${SOURCE}/index.html page)
string(REPLACE "<!-- modules -->" "${MODULES}" page "${page}")
string(REPLACE "@VERSION@" ${VERSION} page "${page}")
file(WRITE ${SITE}/index.html "${page}")
