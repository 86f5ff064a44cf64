lander_test(rules_vectors vectors_test.c)
lander_test(rules_properties properties_test.c)

if(TARGET lander)
  set(flights ${CMAKE_CURRENT_SOURCE_DIR}/flights $<TARGET_FILE:lander>)
  add_test(NAME rules_flights COMMAND ${flights})
  add_test(NAME rules_reference COMMAND ${flights} ${PROJECT_SOURCE_DIR}/../shared/reference)
  set_tests_properties(rules_reference PROPERTIES SKIP_RETURN_CODE 77)
endif()
