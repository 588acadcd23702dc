## What is wrong with a file. $detail comes from the file or from its decoder.

file-fault = { $file }: { $cause }
theme-unreadable = cannot be read ({ $detail })
theme-empty = the file is empty
theme-too-many-bytes = the file is larger than { $detail } MiB
theme-too-many-pixels = the picture is { $detail } pixels, and the most is 4096 a side
theme-bad-png = not a complete PNG picture ({ $detail })
theme-bad-svg = not a valid SVG picture ({ $detail })
theme-bad-sound = not a WAV sound that can be played ({ $detail })
theme-sound-too-long = the sound is longer than { $detail } seconds
theme-bad-manifest = { $detail }
theme-outside-folder = refers to another file, { $detail }; a theme's files must hold their own pictures
theme-missing-theme = there is no theme of this name
theme-missing-parent = there is no parent theme called “{ $detail }”
theme-parent-cycle = the parent “{ $detail }” leads back to this theme
theme-has-text = text is not drawn; convert it to paths
theme-unknown-file = not used, because no picture or sound has this name
theme-misspelt = not used; it should be { $detail }
theme-nothing-used = the folder holds no file that a theme can use

## The shipped themes

theme-name-default = Classic
theme-name-modern = Modern
theme-name-contrast = High contrast
theme-name-pictorial = Pictorial
