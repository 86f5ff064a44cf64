lander_test(explain explain_test.c)
target_link_libraries(test_explain PRIVATE lander_explain)
