## Opening books that cannot be used

book-error-missing = 找不到開局庫「{ $name }」
book-error-unreadable = 無法讀取開局庫「{ $name }」：{ $detail }
book-error-empty = 開局庫「{ $name }」是空的
book-error-not-a-book = 「{ $name }」不是可以讀取的開局庫：西洋棋請用 Polyglot .bin，象棋請用 .obk
book-error-damaged = 開局庫「{ $name }」已損毀或不完整
book-error-other-game = 開局庫「{ $name }」屬於另一種棋（{ $detail }）
