file(GLOB sources CONFIGURE_DEPENDS
  *.c activities/*.c screens/*.c snapshot/*.c ../settings/*.c ../store/*.c ../ui/notices.c)
target_sources(lander_app PRIVATE ${sources})
foreach(part hud input pilot sound ui)
  add_subdirectory(${part})
endforeach()
