## Opening books that cannot be used

book-error-missing = The opening book “{ $name }” was not found
book-error-unreadable = The opening book “{ $name }” could not be read: { $detail }
book-error-empty = The opening book “{ $name }” is empty
book-error-not-a-book = “{ $name }” is not an opening book that Sanqi reads: a Polyglot .bin for chess, or an .obk for xiangqi
book-error-damaged = The opening book “{ $name }” is damaged or incomplete
book-error-other-game = The opening book “{ $name }” is for another game ({ $detail })
