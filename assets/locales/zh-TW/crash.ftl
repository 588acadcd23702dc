stopped-no-display = 找不到顯示裝置，無法開啟視窗
stopped-no-adapter = 找不到 Vulkan、Metal、DirectX 12 或 OpenGL 驅動程式，無法顯示畫面
stopped-drawing = 畫面無法繼續繪製，視窗已關閉
stopped-by-error = 發生內部錯誤，視窗已關閉。對局已儲存，詳情請見 { $file }

crashed = Sanqi 上次因內部錯誤而關閉。對局已儲存，詳情請見 { $file }
