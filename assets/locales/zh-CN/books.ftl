## Opening books that cannot be used

book-error-missing = 找不到开局库“{ $name }”
book-error-unreadable = 无法读取开局库“{ $name }”：{ $detail }
book-error-empty = 开局库“{ $name }”是空的
book-error-not-a-book = “{ $name }”不是可以读取的开局库：国际象棋请用 Polyglot .bin，象棋请用 .obk
book-error-damaged = 开局库“{ $name }”已损坏或不完整
book-error-other-game = 开局库“{ $name }”属于另一种棋（{ $detail }）
