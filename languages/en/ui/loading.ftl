### What goes wrong before there is anything to show.

download-failed = Could not load { $url }: the server answered { $status }.
unknown-language = There is no language "{ $wanted }". The languages are: { JOIN($known) }.
not-loaded = Sudoku Lens is not loaded yet. Call `await init()` first.
search-not-started = The search could not start. Check the connection, and try again.
search-crashed = The search crashed. Your position is safe; try again, or with fewer techniques.
