# liblander as others get it: static and shared, with only the public names visible in either.
if(WIN32)
  return()
endif()

# An archive would show every name that its files share, so they are merged into one object
# first. Apple's linker makes the hidden names local as it merges.
set_target_properties(lander_core PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
set(merged ${PROJECT_BINARY_DIR}/liblander.o)
set(core $<TARGET_FILE:lander_core>)
if(APPLE)
  set(merge COMMAND ${CMAKE_C_COMPILER} -r -nostdlib -Wl,-force_load,${core} -o ${merged})
else()
  set(merge
    COMMAND ${CMAKE_LINKER} -r --whole-archive ${core} -o ${merged}
    COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${merged})
endif()
add_custom_command(OUTPUT ${merged} ${merge} DEPENDS lander_core VERBATIM)
add_custom_target(lander_merged DEPENDS ${merged})

add_library(lander_static STATIC ${merged})
add_library(lander_shared SHARED ${merged})
foreach(library lander_static lander_shared)
  add_dependencies(${library} lander_merged)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME lander LINKER_LANGUAGE C)
  target_link_libraries(${library} PUBLIC m)
  target_include_directories(${library} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()
set_target_properties(lander_static PROPERTIES EXPORT_NAME static)
# SOVERSION rises whenever the layout of a public struct changes. Source needs only a rebuild.
set_target_properties(lander_shared PROPERTIES EXPORT_NAME lander SOVERSION 2)
add_library(lander::lander ALIAS lander_shared)
add_library(lander::static ALIAS lander_static)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/lander)
install(TARGETS lander_static lander_shared EXPORT lander)
install(DIRECTORY include/lander TYPE INCLUDE)
install(EXPORT lander NAMESPACE lander:: FILE lander-targets.cmake DESTINATION ${package_folder})
include(CMakePackageConfigHelpers)
write_basic_package_version_file(lander-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/lander-config.cmake ${PROJECT_BINARY_DIR}/lander-config-version.cmake
  DESTINATION ${package_folder})

# lander.pc finds everything from where it stands, so it is right under any prefix.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR
  BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig OUTPUT_VARIABLE way_to_headers)
configure_file(cmake/lander.pc.in lander.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/lander.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
