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
