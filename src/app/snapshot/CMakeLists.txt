target_sources(lander_app PRIVATE capture.c parts.c snapshot.c version_1.c)
