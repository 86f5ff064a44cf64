target_sources(lander_app PRIVATE
  backup.c backup_text.c own_games.c catalogue.c game_names.c io.c journal_file.c record_store.c recording.c records.c table_text.c score_store.c scores.c settings_store.c
  store.c stored_game.c)
