target_sources(lander_core PRIVATE crc.c crc_table.c error.c slice.c transfer.c)
target_sources(lander_app PRIVATE buffer.c)
target_sources(lander_core PRIVATE date.c)
