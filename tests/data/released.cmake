# What a release stored never changes. released.sha256 lists every file of released/, as sha256sum
# prints it from this folder, and only ever gains lines.
cmake_minimum_required(VERSION 3.25)
set(data ${CMAKE_CURRENT_LIST_DIR})
file(GLOB_RECURSE unlisted RELATIVE ${data} ${data}/released/*)
list(FILTER unlisted EXCLUDE REGEX "/\\.") # what file managers leave
file(STRINGS ${data}/released.sha256 rows)
foreach(row ${rows})
  string(SUBSTRING ${row} 66 -1 name)
  file(SHA256 ${data}/${name} sum)
  if(NOT row STREQUAL "${sum}  ${name}")
    message(SEND_ERROR "${name} has changed since it was released")
  endif()
  list(REMOVE_ITEM unlisted ${name})
endforeach()
if(unlisted)
  message(SEND_ERROR "Add these to released.sha256: ${unlisted}")
endif()
