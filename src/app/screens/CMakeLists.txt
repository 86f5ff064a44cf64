file(GLOB screens CONFIGURE_DEPENDS *.c)
target_sources(lander_app PRIVATE ${screens})
