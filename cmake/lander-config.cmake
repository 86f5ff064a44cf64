# Gives the targets lander::lander, which is shared, and lander::static.
include(${CMAKE_CURRENT_LIST_DIR}/lander-targets.cmake)
