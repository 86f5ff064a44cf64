foreach(part enemies kinds weapons flying rescue gains bosses campaign assists state picture sound)
  lander_test(invasion_${part} ${part}.c rig.c)
endforeach()
lander_test(invasion_replays replays.c)
lander_slow(invasion_state invasion_sound)

if(CMAKE_BUILD_TYPE STREQUAL Release)
  lander_test(invasion_frozen frozen.c)
  lander_slow(invasion_frozen)
endif()

if(TARGET lander-balance AND TARGET lander AND CMAKE_BUILD_TYPE STREQUAL Release)
  add_test(NAME invasion_balance
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/balance $<TARGET_FILE:lander-balance> $<TARGET_FILE:lander>)
  lander_slow(invasion_balance)
endif()
