## Refusals in a tournament opening. A square has the corners $point and $last.

refusal-off-centre = 第一手必須下在天元 { $point }
refusal-outside-square = 這一手必須下在 { $point } 到 { $last } 的方框內
refusal-inside-square = 這一手必須下在 { $point } 到 { $last } 的方框外
refusal-pass-in-opening = 開局結束前不能虛手
refusal-colour-due = 要先決定是否交換
refusal-number-due = 要先宣告第五手的打點數量
refusal-offers-due = 要先給出第五手的全部打點
refusal-not-asked = 按規則現在不能這樣做
refusal-number-out-of-range = 規則不允許這個打點數量
refusal-enough-offers = 打點已經夠了，請先撤回一個
refusal-already-offered = { $point } 已經是打點
refusal-symmetric-offer = 這個點與 { $point } 對稱，算同一個打點
refusal-not-offered = 這不是給出的打點

## The rules, on the start screen

opening-rule = 開局規則
opening-free = 自由開局
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap = 三手交換
opening-swap2 = Swap2
opening-rif = 五手兩打
opening-yamaguchi = 山口規則
opening-soosyrv-8 = 索索夫-8
opening-taraguchi-10 = 塔拉山口-10
about-opening-pro = 黑方第一子下在天元，第二子須下在中央 5 × 5 之外。
about-opening-long-pro = 黑方第一子下在天元，第二子須下在中央 7 × 7 之外。
about-opening-swap = 一方先擺三子，另一方選擇執黑還是執白。
about-opening-swap2 = 一方先擺三子；另一方選擇黑白，或再擺兩子讓對方選。
about-opening-rif = 國際連珠聯盟（RIF）規則：三手可交換，第五手兩個打點由白方選定。
about-opening-yamaguchi = 開局方擺三子並宣告第五手的打點數量，另一方可以交換。
about-opening-soosyrv-8 = 雙方各有一次交換機會，白方宣告第五手的打點數量，最多八個。
about-opening-taraguchi-10 = 前五手每手之後都可交換，黑方也可改為第五手十打。
opening-i-begin-as = 開局我執

## The card that guides each step

opening-player = 棋手 { $number }
guide-sentence-gap = {""}
guide-place = 請替{ $side }下第 { $number } 手
guide-place-other = { $name }正在下第 { $number } 手
guide-anywhere = 可以下在任何位置。
guide-centre = 須下在天元。
guide-inside = 須下在標出的 { $lines } × { $lines } 方框內。
guide-outside = 須下在標出的 { $lines } × { $lines } 方框外。
guide-stay-level = 之後還可能交換，局面宜保持均衡。
guide-choose = 是否交換？
guide-choose-other = { $name }正在考慮是否交換
guide-choose-body = 盤上棋子不變，下一手輪到{ $side }。
guide-or-two-more = 也可以再擺兩子，讓對方來選。
guide-or-ten = 也可以確定執黑，第五手給出十個打點。
guide-owes = 黑方第五手須給出 { $count } 個打點。
guide-keep = 仍為{ $side }
guide-swap = 換為{ $side }
guide-two-more = 再擺兩子
guide-ten = 第五手十打
guide-declare = 第五手幾個打點？
guide-declare-other = { $name }正在宣告打點數量
guide-declare-body = 黑方給出打點，白方從中選一個，所以越多對白方越有利。之後對方可以交換。
guide-declare-number = 宣告 { $count } 打
guide-fewer = 減少
guide-more = 增加
guide-offer = 請給出 { $count } 個打點
guide-offer-other = { $name }正在給出打點
guide-offer-body = 點選交叉點給出打點，再點一次撤回。打點之間不能對稱。
guide-offered = 已給出 { $offered } / { $count }。
guide-done = 確認打點
guide-pick = 請選定黑方第五手
guide-pick-other = { $name }正在選定第五手
guide-pick-body = 點選對白方最有利的打點，然後由白方落子。

## What was decided by whoever now holds $side. $who is you, opponent (yours) or other.

decided-stay = { $name }不交換，仍為{ $side }
decided-swap = { $who ->
    [opponent] { $name }選擇交換，你現在是{ $other }
   *[other] { $name }選擇交換，現在是{ $side }
}
decided-two-more = { $name }選擇再擺兩子
decided-ten = { $name }確定執黑，第五手十打
decided-declare = { $name }宣告第五手 { $count } 打
decided-offer = 打點 { $points }
decided-withdraw = 撤回打點 { $points }
decided-done = 打點：{ $points }
listed-swap = 交換
spoken-offered = 第 { $number } 個打點
spoken-not-here = 這一手不能下在這裡
