## The built-in levels

level-1 = 启蒙
level-2 = 入门
level-3 = 初学
level-4 = 休闲
level-5 = 业余初级
level-6 = 业余中级
level-7 = 业余高级
level-8 = 高手
level-9 = 大师
level-10 = 全力

## Engines that fail

engine-error-launch = 无法启动引擎：{ $detail }
engine-error-crashed = 引擎已停止运行（{ $detail }）
engine-error-silent = 引擎未能及时回应“{ $detail }”
engine-error-flood = 引擎输出的一行内容过长
engine-error-illegal-move = 引擎走了不合规则的一步：{ $detail }
engine-error-unsupported = 引擎不支持这种棋（{ $detail }）
engine-error-unknown-option = 引擎没有名为“{ $detail }”的选项
engine-error-reported = 引擎报告了错误：{ $detail }
engine-error-interrupted = 引擎尚未想好就被中止了
engine-error-no-move = 已无棋可走
