foreach(part enemies kinds weapons campaign assists state picture sound)
  lander_test(invasion_${part} ${part}.c rig.c)
endforeach()
lander_test(invasion_replays replays.c)
target_link_libraries(test_invasion_replays PRIVATE lander_common)
lander_test(invasion_frozen frozen.c)
target_link_libraries(test_invasion_frozen PRIVATE lander_common)
lander_test(invasion_library library.c)

if(TARGET lander-balance AND TARGET lander AND CMAKE_BUILD_TYPE STREQUAL Release)
  add_test(NAME invasion_balance
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/balance $<TARGET_FILE:lander-balance> $<TARGET_FILE:lander>)
endif()
