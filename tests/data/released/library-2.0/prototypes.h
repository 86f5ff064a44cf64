LANDER_API void lander_classic_draw(lander_classic_frame *frame, const lander_game *game,
                                    const lander_scene *scene, const lander_shapes *shapes);
LANDER_API void lander_classic_draw_text(lander_classic_frame *frame, const lander_game *game);
LANDER_API uint32_t lander_classic_colour(uint8_t pixel);
LANDER_API const char *lander_assist_name(lander_assist assist);
LANDER_API lander_start lander_original_start(void);
LANDER_API void lander_game_start(lander_game *game, lander_scene *scene, lander_start start);
LANDER_API void lander_game_tick(lander_game *game, lander_scene *scene, lander_input input);
LANDER_API uint32_t lander_game_checksum(const lander_game *game);
LANDER_API int32_t lander_altitude(int32_t x, int32_t z);
LANDER_API lander_shape_id lander_scenery_at(const lander_game *game, int32_t x, int32_t z);
LANDER_API lander_moment lander_moment_between(const lander_game *game, const lander_scene *scene,
                                               const lander_game *next, float fraction);
LANDER_API bool lander_kernel_available(lander_kernel kernel);
LANDER_API size_t lander_horizon_size(int threads);
LANDER_API lander_horizon *lander_horizon_init(void *memory, int threads);
LANDER_API bool lander_horizon_fits(int width, int height);
LANDER_API bool lander_horizon_draw(lander_horizon *horizon, lander_canvas canvas,
                                    const lander_moment *moment,
                                    const lander_horizon_options *options);
LANDER_API lander_spot lander_horizon_locate(int width, int height, const lander_moment *moment,
                                             lander_vec3 place);
LANDER_API void lander_replay_begin(lander_replay_reader *reader, lander_replay_sink sink);
LANDER_API void lander_replay_want_second_seat(lander_replay_reader *reader,
                                               void (*input)(void *user, lander_input input,
                                                             uint32_t ticks));
LANDER_API bool lander_replay_feed(lander_replay_reader *reader, const char *text, size_t size,
                                   lander_error *error);
LANDER_API bool lander_replay_end(lander_replay_reader *reader, lander_error *error);
LANDER_API size_t lander_replay_write_info(char out[LANDER_LINE_SIZE], lander_replay_info info);
LANDER_API size_t lander_replay_write_input(char out[LANDER_LINE_SIZE], lander_input input,
                                            uint32_t ticks);
LANDER_API size_t lander_replay_write_check(char out[LANDER_LINE_SIZE], lander_check check);
LANDER_API size_t lander_trace_header(char out[LANDER_LINE_SIZE]);
LANDER_API size_t lander_trace_line(char out[LANDER_LINE_SIZE], uint32_t tick,
                                    const lander_game *game, const lander_scene *scene,
                                    const lander_shapes *shapes, lander_classic_frame *scratch);
LANDER_API const lander_shapes *lander_builtin_shapes(void);
LANDER_API void lander_pack_clear(lander_shape_pack *pack);
LANDER_API uint32_t lander_obj_material_file(const char *text, size_t size, char *name,
                                             size_t capacity);
LANDER_API bool lander_pack_read_mtl(lander_shape_pack *pack, const char *text, size_t size,
                                     lander_error *error);
LANDER_API bool lander_pack_read_obj(lander_shape_pack *pack, const char *text, size_t size,
                                     lander_error *error);
LANDER_API bool lander_shapes_are_text(const char *bytes, size_t size);
LANDER_API bool lander_pack_read_program(lander_shape_pack *pack, const uint8_t *bytes, size_t size,
                                         lander_error *error);
LANDER_API size_t lander_simulation_size(void);
LANDER_API lander_simulation *lander_simulation_start_flight(void *memory, lander_start start);
LANDER_API lander_simulation *lander_simulation_start_invasion(void *memory, lander_invasion start);
LANDER_API lander_simulation *lander_simulation_start_challenge(void *memory, const char *text,
                                                                size_t size, lander_error *error);
LANDER_API lander_simulation *lander_simulation_start_replay(void *memory,
                                                             const lander_replay_reader *reader);
LANDER_API lander_challenge lander_builtin_challenge(size_t index);
LANDER_API void lander_simulation_tick(lander_simulation *sim, lander_input input);
LANDER_API void lander_simulation_tick_both(lander_simulation *sim, lander_input first,
                                            lander_input second);
LANDER_API lander_status lander_simulation_status(const lander_simulation *sim);
LANDER_API uint32_t lander_simulation_checksum(const lander_simulation *sim);
LANDER_API size_t lander_simulation_things(const lander_simulation *sim, lander_thing *things,
                                           size_t capacity);
LANDER_API lander_ground lander_simulation_ground(const lander_simulation *sim, int32_t x,
                                                  int32_t z);
LANDER_API bool lander_simulation_is_solid(const lander_simulation *sim, lander_vec3 place);
LANDER_API bool lander_simulation_draw(lander_horizon *horizon, lander_canvas canvas,
                                       const lander_simulation *sim,
                                       const lander_horizon_options *options);
LANDER_API size_t lander_simulation_write_head(char out[LANDER_HEAD_SIZE],
                                               const lander_simulation *sim);
LANDER_API size_t lander_simulation_write_input(char out[LANDER_LINE_SIZE],
                                                const lander_simulation *sim, lander_input input,
                                                uint32_t ticks);
LANDER_API size_t lander_simulation_write_both(char out[LANDER_LINE_SIZE],
                                               const lander_simulation *sim, lander_input first,
                                               lander_input second, uint32_t ticks);
LANDER_API size_t lander_invasion_write_info(char out[LANDER_LINE_SIZE], lander_invasion start);
LANDER_API size_t lander_invasion_write_input(char out[LANDER_LINE_SIZE], lander_input input,
                                              uint32_t ticks);
