add_library(app_rig STATIC rig.c)
target_include_directories(app_rig PRIVATE ..)
target_link_libraries(app_rig PUBLIC lander_app PkgConfig::CMOCKA)

foreach(suite controls flying released settings snapshot storage time)
  lander_test(app_${suite} ${suite}_test.c)
  target_link_libraries(test_app_${suite} PRIVATE app_rig lander_common)
endforeach()
