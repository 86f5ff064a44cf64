target_sources(lander_core PRIVATE camera.c icon.c instant.c mesh.c picture.c scene.c showcase.c)
add_subdirectory(classic)
add_subdirectory(describe)
add_subdirectory(horizon)
