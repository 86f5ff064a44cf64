lander_test(docs_tour tour_test.c)
add_test(NAME docs_links COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/links)
