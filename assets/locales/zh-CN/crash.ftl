stopped-no-display = 找不到显示设备，无法打开窗口
stopped-no-adapter = 找不到 Vulkan、Metal、DirectX 12 或 OpenGL 驱动程序，无法显示画面
stopped-drawing = 画面无法继续绘制，窗口已关闭
stopped-by-error = 发生内部错误，窗口已关闭。对局已保存，详情见 { $file }

crashed = Sanqi 上次因内部错误而关闭。对局已保存，详情见 { $file }
