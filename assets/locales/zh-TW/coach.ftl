## Classes and motifs, as headings

class-best = 最佳
class-good = 好棋
class-inaccuracy = 緩著
class-mistake = 錯著
class-blunder = 敗著

motif-hanging-piece = 白吃子
motif-losing-exchange = 不等價兌子
motif-fork = 捉雙
motif-double-attack = 雙重攻擊
motif-pin = 牽制
motif-skewer = 串打
motif-discovered-attack = 閃擊
motif-trapped-piece = 困子
motif-defender-removed = 消除保護
motif-mate-threat = 叫殺得子
motif-promotion = 升變
motif-stalemate = 逼和
motif-mate = 將殺
motif-back-rank-mate = 底線殺
motif-smothered-mate = 悶殺
motif-double-cannons = 重炮
motif-cannon-behind-horse = 馬後炮
motif-facing-generals = 白臉將
motif-smothered-cannon = 悶宮
motif-five = 連五
motif-open-four = 活四
motif-double-four = 雙四
motif-four-three = 四三
motif-double-three = 雙活三
motif-continuous-fours = 連續衝四
motif-continuous-threats = 連續進攻
motif-forbidden-point = 禁手
motif-idle-stone = 閒棋
motif-forced-win = 必勝

## Parts of sentences

coach-then = { $first }{ $second }
coach-comma = { $first }、{ $second }
coach-and = { $first }和{ $second }
coach-after = { $line } 之後，{ $how }
coach-and-so-on = { $line } 等
coach-pass = 停一手
coach-the-piece = { $role }
coach-piece-on-point = { $point }{ $role }
coach-piece-on-file = { $file }路{ $role }
coach-pieces = { $count ->
    [1] 一個
    [2] 兩個
    [3] 三個
   *[other] { $count }個
}{ $role }
coach-wins = 贏得{ $won }
coach-promotes = 升變出{ $promoted }
coach-wins-and-promotes = 升變出{ $promoted }，並贏得{ $won }
coach-at-a-price = 以{ $given }為代價{ $gain }
coach-haul = { $side }{ $gain }。
coach-haul-along-line = 在 { $line } 這路變化中，{ $side }{ $gain }。
coach-haul-in-line = { $side }{ $gain }（{ $line }）。

## A motif in a sentence

coach-motif = { $motif ->
    [fork] 捉雙
    [double-attack] 雙重攻擊
    [pin] 利用牽制得子
    [skewer] 串打
    [discovered-attack] 閃擊
    [trapped-piece] 困子
    [defender-removed] 消除保護得子
    [mate-threat] 叫殺得子
    [promotion] 升變
    [back-rank-mate] { $moves }步底線殺
    [smothered-mate] { $moves }步悶殺
    [double-cannons] { $moves }步重炮殺
    [cannon-behind-horse] { $moves }步馬後炮殺
    [facing-generals] { $moves }步白臉將殺
    [smothered-cannon] { $moves }步悶宮殺
    [mate] { $moves }步將殺
    [five] 直接獲勝
    [open-four] 走成活四
    [double-four] 走成雙四
    [four-three] 走成四三
    [double-three] 走成雙活三
    [continuous-fours] 連續衝四取勝
    [continuous-threats] { $moves ->
        [0] 連續活三、衝四猛攻
       *[other] 連續活三、衝四取勝
    }
    [forbidden-point] 抓禁手取勝
   *[forced-win] { $moves }步取勝
}
coach-capture-allowed = { $motif ->
    [losing-exchange] 這步棋讓{ $first }在交換中吃虧
    [pin] 這步棋會因牽制丟掉{ $first }
   *[hanging-piece] 這步棋會丟掉{ $first }
}：{ $how }。
coach-capture-missed = 這步棋錯過了吃{ $first }的機會：{ $how }。
coach-capture-threatened = { $side }威脅吃{ $first }：{ $how }。
coach-capture-available = { $side }可以吃{ $first }：{ $how }。
coach-allowed = { $motif ->
    [trapped-piece] 這步棋會讓棋子被困
    [five] 這步棋沒有擋住{ $side }的四
    [open-four] 這步棋沒有防住{ $side }的活三
   *[other] 這步棋讓對方可以{ coach-motif }
}：{ $how }。
coach-missed = 這步棋錯過了{ coach-motif }的機會：{ $how }。
coach-threatened = { $side }威脅{ coach-motif }：{ $how }。
coach-available = { $side }可以{ coach-motif }：{ $how }。
coach-pattern = { $motif ->
    [back-rank-mate] 國王被自己的棋子擋在底線上。
    [smothered-mate] 國王被自己的棋子圍住，躲不開騎士的將軍。
    [double-cannons] 前炮做了後炮的炮架。
    [cannon-behind-horse] 馬既做炮架，又控制了將帥兩側的位置。
    [facing-generals] 將帥不能照面，所以無法解殺。
   *[smothered-cannon] 自己的士成了對方的炮架，將帥又無處可躲。
}

## How a motif works

device-takes-loose = { $move } 吃掉它，沒有棋子能吃回
device-takes = { $move } 吃掉它，它的保護不夠
device-takes-guarded = { $move } 吃掉它，吃回也無濟於事
device-takes-dearer = { $move } 只用{ $taker }就能吃掉它
device-outnumbers = { $move } 吃掉它，隨後的交換對{ $side }有利
device-takes-back = { $move } 把它吃回
device-defender-pinned = { $move } 吃掉它，{ $second }要掩護{ $third }，不能吃回
device-forks = { $move } 同時攻擊{ $first }和{ $second }
device-attacks-another = { $move } 攻擊{ $first }，而{ $second }也正受到攻擊
device-pins = { $move } 牽制{ $first }，它一走開就會暴露{ $second }
device-attacks-pinned = { $move } 攻擊被牽制的{ $first }，它一走開就會暴露{ $second }
device-skewers = { $move } 攻擊{ $first }，它一躲開，後面的{ $second }就會被吃
device-uncovers = { $move } 讓開線路，使{ $first }攻擊{ $second }
device-uncovers-and-attacks = { $move } 攻擊{ $third }，同時讓開線路，使{ $first }攻擊{ $second }
device-screens = { $move } 給{ $first }做炮架，攻擊{ $second }
device-traps = { $move } 捉死{ $first }，它沒有安全的退路
device-corners = { $move } 攻擊{ $first }，它沒有好的退路
device-takes-defender = { $move } 吃掉保護{ $second }的{ $first }
device-draws-defender = { $move } 引開保護{ $second }的{ $first }
device-drives-defender = { $move } 趕走保護{ $second }的{ $first }
device-threatens-mate = { $move } 叫殺，解殺就要丟子
device-threatens-mate-and-attacks = { $move } 叫殺，同時攻擊{ $first }
device-promotes = { $move }
device-runs = { $move } 讓{ $first }直奔底線
device-wins = { $line }
device-overwhelms = { $line }，直到擋不住連五
device-shape = { $move } { $motif ->
    [five] 連成五子
    [open-four] 的四子兩端都能成五，只能擋住一端
    [double-four] 同時形成兩個四，只能擋住一個
    [four-three] 同時形成衝四和活三，擋了四就顧不上三
   *[double-three] 同時形成兩個活三，一手棋擋不住兩個
}
device-forbids = { $move } 衝四，而 { $first } 是黑方的禁手點，無法去擋

## Explanations, hints and threats

coach-material-allowed = 這步棋會損失子力。
coach-material-missed = 這步棋錯過了 { $move }。
coach-material-threatened = 對方的威脅是 { $move }。
coach-material-available = 可以走 { $move }。
coach-draws = 這步棋直接走成了和棋。{ $reason }。
coach-loses = 這步棋直接告負。{ $reason }。
coach-idle-stone = 這手棋沒有做成活二、活三或衝四，也沒有擋住對方的。
coach-remote-stone = 這手棋脫離了戰場：既沒有做成活二，也沒有擋住對方的活二。
coach-better-alone = 應走 { $move }。
coach-nudge-piece = 看看{ $piece }。
coach-nudge-area = 看看標出的區域。
coach-nudge-pass = 這一手不一定要落子。
coach-in-check = { $side }正被{ $pieces }將軍，必須先應將。
coach-no-threat = 沒有發現直接的威脅。
coach-classed = { $class }。{ $sentence }
coach-side-accuracy = { $side } { $percent }%
coach-accuracy = 準確率：{ $sides }。
coach-turning-points = 轉折點：{ $moves }

coach-better = 更好的是 { $move }
coach-play = 可以走 { $move }
coach-last-try = 對方已有必勝的下法。可以試試 { $move }
coach-strong-idea = { $side }想走 { $move }
coach-free-move = 如果再走一步，{ $side }會走 { $move }
coach-because = { $lead }，{ $why }
coach-with-line = { $lead }（{ $line }）。
coach-full-stop = { $lead }。

## What a move is for

aim-only-move = 這是唯一能走的棋
aim-takes-back = 吃回{ $piece }
aim-leaves-check = 解除將軍
aim-stops-mate = 化解對方的一步殺
aim-trades = 兌掉{ $piece }
aim-takes = 吃掉{ $piece }
aim-retreats = 把受攻擊的{ $role }走到安全的位置
aim-protects = 保護受攻擊的{ $piece }
aim-shields = 解除對{ $piece }的攻擊
aim-castles = 易位，一步同時調動國王和城堡
aim-checks = 將軍
aim-threatens-mate = 威脅一步殺
aim-attacks = 攻擊{ $piece }
aim-develops = 出{ $role }
aim-takes-centre = 用兵佔據中心
aim-centres-cannon = 架中炮
aim-crosses-river = { $role }過河後就能橫走
aim-frees-piece = 為{ $piece }打開通路
aim-pushes-passed-pawn = 推進通路兵，爭取升變
aim-takes-open-file = 用城堡佔據開放線
aim-activates-king = 在殘局中把國王走向中心
aim-gains-room = 讓{ $role }有更大的活動空間
aim-blocks-four = 擋住對方的四
aim-blocks-three = 擋住對方的活三
aim-blocks-three-and-attacks = 擋住對方的活三，同時反擊
aim-makes-four = 衝四，對方必須擋
aim-makes-three = 做成活三
aim-stops-double-threat = 不讓對方一子形成兩個威脅
aim-prepares-double-threat = 準備一子形成兩個威脅
aim-makes-twos = 同時做成不止一個活二
aim-blocks-two = 搶佔對方可以做活三的點
aim-makes-two = 做成活二
