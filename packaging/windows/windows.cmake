# Everything stands in one folder, and the libraries are linked in.
install(FILES ${documents} DESTINATION . OPTIONAL)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/build/windows-libraries/licences DESTINATION . OPTIONAL)

if(TARGET lander)
  enable_language(RC)
  add_library(lander_resources OBJECT windows/lander.rc)
  target_include_directories(lander_resources PRIVATE icons windows)
  target_sources(lander PRIVATE $<TARGET_OBJECTS:lander_resources>)
  install(TARGETS lander DESTINATION .)
  install(PROGRAMS ${PROJECT_BINARY_DIR}/lander.com DESTINATION .)
endif()

if(TARGET lander_libretro)
  install(TARGETS lander_libretro DESTINATION libretro)
  install(FILES ${PROJECT_BINARY_DIR}/lander_libretro.info DESTINATION libretro)
endif()
