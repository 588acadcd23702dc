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

## The rules, on the start screen

opening-rule = 开局规则
opening-free = 自由开局
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap = 三手交换
opening-swap2 = Swap2
opening-rif = 五手两打
opening-yamaguchi = 山口规则
opening-soosyrv-8 = 索索夫-8
opening-taraguchi-10 = 塔拉山口-10
about-opening-pro = 黑方第一子下在天元，第二子须下在中央 5 × 5 之外。
about-opening-long-pro = 黑方第一子下在天元，第二子须下在中央 7 × 7 之外。
about-opening-swap = 一方先摆三子，另一方选择执黑还是执白。
about-opening-swap2 = 一方先摆三子；另一方选择黑白，或再摆两子让对方选。
about-opening-rif = 国际连珠联盟（RIF）规则：三手可交换，第五手两个打点由白方选定。
about-opening-yamaguchi = 开局方摆三子并声明第五手的打点数量，另一方可以交换。
about-opening-soosyrv-8 = 双方各有一次交换机会，白方声明第五手的打点数量，最多八个。
about-opening-taraguchi-10 = 前五手每手之后都可交换，黑方也可改为第五手十打。
opening-i-begin-as = 开局我执

## The card that guides each step

opening-player = 棋手 { $number }
guide-sentence-gap = {""}
guide-place = 请替{ $side }下第 { $number } 手
guide-place-other = { $name }正在下第 { $number } 手
guide-anywhere = 可以下在任何位置。
guide-centre = 须下在天元。
guide-inside = 须下在标出的 { $lines } × { $lines } 方框内。
guide-outside = 须下在标出的 { $lines } × { $lines } 方框外。
guide-stay-level = 之后还可能交换，局面宜保持均衡。
guide-choose = 是否交换？
guide-choose-other = { $name }正在考虑是否交换
guide-choose-body = 盘上棋子不变，下一手轮到{ $side }。
guide-or-two-more = 也可以再摆两子，让对方来选。
guide-or-ten = 也可以确定执黑，第五手给出十个打点。
guide-owes = 黑方第五手须给出 { $count } 个打点。
guide-keep = 仍为{ $side }
guide-swap = 换为{ $side }
guide-two-more = 再摆两子
guide-ten = 第五手十打
guide-declare = 第五手几个打点？
guide-declare-other = { $name }正在声明打点数量
guide-declare-body = 黑方给出打点，白方从中选一个，所以越多对白方越有利。之后对方可以交换。
guide-declare-number = 声明 { $count } 打
guide-fewer = 减少
guide-more = 增加
guide-offer = 请给出 { $count } 个打点
guide-offer-other = { $name }正在给出打点
guide-offer-body = 点击交叉点给出打点，再点一次撤回。打点之间不能对称。
guide-offered = 已给出 { $offered } / { $count }。
guide-done = 确认打点
guide-pick = 请选定黑方第五手
guide-pick-other = { $name }正在选定第五手
guide-pick-body = 点击对白方最有利的打点，然后由白方落子。

## What was decided by whoever now holds $side. $who is you, opponent (yours) or other.

decided-stay = { $name }不交换，仍为{ $side }
decided-swap = { $who ->
    [opponent] { $name }选择交换，你现在是{ $other }
   *[other] { $name }选择交换，现在是{ $side }
}
decided-two-more = { $name }选择再摆两子
decided-ten = { $name }确定执黑，第五手十打
decided-declare = { $name }声明第五手 { $count } 打
decided-offer = 打点 { $points }
decided-withdraw = 撤回打点 { $points }
decided-done = 打点：{ $points }
listed-swap = 交换
spoken-offered = 第 { $number } 个打点
spoken-not-here = 这一手不能下在这里
