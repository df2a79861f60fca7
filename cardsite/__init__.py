from cardsite.moved import keep_old_paths

keep_old_paths()
