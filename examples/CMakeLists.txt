# A project of its own, which uses the installed library.
cmake_minimum_required(VERSION 3.16)
project(lander_examples C)

find_package(lander 2 REQUIRED)

add_executable(picture picture.c)
target_link_libraries(picture PRIVATE lander::lander)

add_executable(bot bot.c)
target_link_libraries(bot PRIVATE lander::static)

add_executable(defender defender.c)
target_link_libraries(defender PRIVATE lander::static)

add_executable(racer racer.c)
target_link_libraries(racer PRIVATE lander::lander)
