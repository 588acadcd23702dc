## Refusals in a tournament opening. A square has the corners $point and $last.

refusal-off-centre = 第一手必须下在天元 { $point }
refusal-outside-square = 这一手必须下在 { $point } 到 { $last } 的方框内
refusal-inside-square = 这一手必须下在 { $point } 到 { $last } 的方框外
refusal-pass-in-opening = 开局结束前不能停一手
refusal-colour-due = 要先决定是否交换
refusal-number-due = 要先声明第五手的打点数量
refusal-offers-due = 要先给出第五手的全部打点
refusal-not-asked = 按规则现在不能这样做
refusal-number-out-of-range = 规则不允许这个打点数量
refusal-enough-offers = 打点已经够了，请先撤回一个
refusal-already-offered = { $point } 已经是打点
refusal-symmetric-offer = 这个点与 { $point } 对称，算同一个打点
refusal-not-offered = 这不是给出的打点
