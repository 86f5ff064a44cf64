target_sources(lander_core PRIVATE crc.c date.c error.c slice.c transfer.c utf8.c)
target_sources(lander_app PRIVATE buffer.c)
