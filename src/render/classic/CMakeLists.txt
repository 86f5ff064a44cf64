target_sources(lander_core PRIVATE painter.c shape.c text.c triangle.c)
