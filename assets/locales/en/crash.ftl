## Why the window cannot open or has closed. In a terminal each follows "sanqi: ".

stopped-no-display = cannot open a window, because no display was found
stopped-no-adapter = cannot draw, because no Vulkan, Metal, DirectX 12 or OpenGL driver was found
stopped-drawing = the window closed because it could no longer be drawn
stopped-by-error = an internal error closed the window. Your game is saved, and the details are in { $file }

## At the next start

crashed = An internal error closed Sanqi last time. Your game was saved, and the details are in { $file }
