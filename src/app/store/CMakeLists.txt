target_sources(lander_app PRIVATE
  catalogue.c game_names.c io.c journal_file.c record_store.c recording.c records.c table_text.c score_store.c scores.c settings_store.c
  store.c stored_game.c)
