## Classes and motifs, as headings

class-best = 最佳
class-good = 好棋
class-inaccuracy = 缓着
class-mistake = 错着
class-blunder = 败着

motif-hanging-piece = 白吃子
motif-losing-exchange = 不等价兑子
motif-fork = 捉双
motif-double-attack = 双重攻击
motif-pin = 牵制
motif-skewer = 串打
motif-discovered-attack = 闪击
motif-trapped-piece = 困子
motif-defender-removed = 消除保护
motif-mate-threat = 叫杀得子
motif-promotion = 升变
motif-stalemate = 逼和
motif-mate = 将杀
motif-back-rank-mate = 底线杀
motif-smothered-mate = 闷杀
motif-double-cannons = 重炮
motif-cannon-behind-horse = 马后炮
motif-facing-generals = 白脸将
motif-smothered-cannon = 闷宫
motif-five = 连五
motif-open-four = 活四
motif-double-four = 双四
motif-four-three = 四三
motif-double-three = 双活三
motif-continuous-fours = 连续冲四
motif-continuous-threats = 连续进攻
motif-forbidden-point = 禁手
motif-idle-stone = 闲棋
motif-forced-win = 必胜

## Parts of sentences

coach-then = { $first }{ $second }
coach-comma = { $first }、{ $second }
coach-and = { $first }和{ $second }
coach-after = { $line } 之后，{ $how }
coach-and-so-on = { $line } 等
coach-pass = 停一手
coach-the-piece = { $role }
coach-piece-on-point = { $point }{ $role }
coach-piece-on-file = { $file }路{ $role }
coach-pieces = { $count ->
    [1] 一个
    [2] 两个
    [3] 三个
   *[other] { $count }个
}{ $role }
coach-wins = 赢得{ $won }
coach-promotes = 升变出{ $promoted }
coach-wins-and-promotes = 升变出{ $promoted }，并赢得{ $won }
coach-at-a-price = 以{ $given }为代价{ $gain }
coach-haul = { $side }{ $gain }。
coach-haul-along-line = 在 { $line } 这路变化中，{ $side }{ $gain }。
coach-haul-in-line = { $side }{ $gain }（{ $line }）。

## A motif in a sentence

coach-motif = { $motif ->
    [fork] 捉双
    [double-attack] 双重攻击
    [pin] 利用牵制得子
    [skewer] 串打
    [discovered-attack] 闪击
    [trapped-piece] 困子
    [defender-removed] 消除保护得子
    [mate-threat] 叫杀得子
    [promotion] 升变
    [back-rank-mate] { $moves }步底线杀
    [smothered-mate] { $moves }步闷杀
    [double-cannons] { $moves }步重炮杀
    [cannon-behind-horse] { $moves }步马后炮杀
    [facing-generals] { $moves }步白脸将杀
    [smothered-cannon] { $moves }步闷宫杀
    [mate] { $moves }步将杀
    [five] 直接获胜
    [open-four] 走成活四
    [double-four] 走成双四
    [four-three] 走成四三
    [double-three] 走成双活三
    [continuous-fours] 连续冲四取胜
    [continuous-threats] { $moves ->
        [0] 连续活三、冲四猛攻
       *[other] 连续活三、冲四取胜
    }
    [forbidden-point] 抓禁手取胜
   *[forced-win] { $moves }步取胜
}
coach-capture-allowed = { $motif ->
    [losing-exchange] 这步棋让{ $first }在交换中吃亏
    [pin] 这步棋会因牵制丢掉{ $first }
   *[hanging-piece] 这步棋会丢掉{ $first }
}：{ $how }。
coach-capture-missed = 这步棋错过了吃{ $first }的机会：{ $how }。
coach-capture-threatened = { $side }威胁吃{ $first }：{ $how }。
coach-capture-available = { $side }可以吃{ $first }：{ $how }。
coach-allowed = { $motif ->
    [trapped-piece] 这步棋会让棋子被困
    [five] 这步棋没有挡住{ $side }的四
    [open-four] 这步棋没有防住{ $side }的活三
   *[other] 这步棋让对方可以{ coach-motif }
}：{ $how }。
coach-missed = 这步棋错过了{ coach-motif }的机会：{ $how }。
coach-threatened = { $side }威胁{ coach-motif }：{ $how }。
coach-available = { $side }可以{ coach-motif }：{ $how }。
coach-pattern = { $motif ->
    [back-rank-mate] 王被自己的棋子挡在底线上。
    [smothered-mate] 王被自己的棋子围住，躲不开马的将军。
    [double-cannons] 前炮做了后炮的炮架。
    [cannon-behind-horse] 马既做炮架，又控制了将帅两侧的位置。
    [facing-generals] 将帅不能照面，所以无法解杀。
   *[smothered-cannon] 自己的士成了对方的炮架，将帅又无处可躲。
}

## How a motif works

device-takes-loose = { $move } 吃掉它，没有棋子能吃回
device-takes = { $move } 吃掉它，它的保护不够
device-takes-guarded = { $move } 吃掉它，吃回也无济于事
device-takes-dearer = { $move } 只用{ $taker }就能吃掉它
device-outnumbers = { $move } 吃掉它，随后的交换对{ $side }有利
device-takes-back = { $move } 把它吃回
device-defender-pinned = { $move } 吃掉它，{ $second }要掩护{ $third }，不能吃回
device-forks = { $move } 同时攻击{ $first }和{ $second }
device-attacks-another = { $move } 攻击{ $first }，而{ $second }也正受到攻击
device-pins = { $move } 牵制{ $first }，它一走开就会暴露{ $second }
device-attacks-pinned = { $move } 攻击被牵制的{ $first }，它一走开就会暴露{ $second }
device-skewers = { $move } 攻击{ $first }，它一躲开，后面的{ $second }就会被吃
device-uncovers = { $move } 让开线路，使{ $first }攻击{ $second }
device-uncovers-and-attacks = { $move } 攻击{ $third }，同时让开线路，使{ $first }攻击{ $second }
device-screens = { $move } 给{ $first }做炮架，攻击{ $second }
device-traps = { $move } 捉死{ $first }，它没有安全的退路
device-corners = { $move } 攻击{ $first }，它没有好的退路
device-takes-defender = { $move } 吃掉保护{ $second }的{ $first }
device-draws-defender = { $move } 引开保护{ $second }的{ $first }
device-drives-defender = { $move } 赶走保护{ $second }的{ $first }
device-threatens-mate = { $move } 叫杀，解杀就要丢子
device-threatens-mate-and-attacks = { $move } 叫杀，同时攻击{ $first }
device-promotes = { $move }
device-runs = { $move } 让{ $first }直奔底线
device-wins = { $line }
device-overwhelms = { $line }，直到挡不住连五
device-shape = { $move } { $motif ->
    [five] 连成五子
    [open-four] 的四子两端都能成五，只能挡住一端
    [double-four] 同时形成两个四，只能挡住一个
    [four-three] 同时形成冲四和活三，挡了四就顾不上三
   *[double-three] 同时形成两个活三，一手棋挡不住两个
}
device-forbids = { $move } 冲四，而 { $first } 是黑方的禁手点，无法去挡

## Explanations, hints and threats

coach-material-allowed = 这步棋会损失子力。
coach-material-missed = 这步棋错过了 { $move }。
coach-material-threatened = 对方的威胁是 { $move }。
coach-material-available = 可以走 { $move }。
coach-draws = 这步棋直接走成了和棋。{ $reason }。
coach-loses = 这步棋直接告负。{ $reason }。
coach-idle-stone = 这手棋没有做成活二、活三或冲四，也没有挡住对方的。
coach-remote-stone = 这手棋脱离了战场：既没有做成活二，也没有挡住对方的活二。
coach-better-alone = 应走 { $move }。
coach-nudge-piece = 看看{ $piece }。
coach-nudge-area = 看看标出的区域。
coach-nudge-pass = 这一手不一定要落子。
coach-in-check = { $side }正被{ $pieces }将军，必须先应将。
coach-no-threat = 没有发现直接的威胁。
coach-classed = { $class }。{ $sentence }
coach-side-accuracy = { $side } { $percent }%
coach-accuracy = 准确率：{ $sides }。
coach-turning-points = 转折点：{ $moves }

coach-better = 更好的是 { $move }
coach-play = 可以走 { $move }
coach-last-try = 对方已有必胜的下法。可以试试 { $move }
coach-strong-idea = { $side }想走 { $move }
coach-free-move = 如果再走一步，{ $side }会走 { $move }
coach-because = { $lead }，{ $why }
coach-with-line = { $lead }（{ $line }）。
coach-full-stop = { $lead }。

## What a move is for

aim-only-move = 这是唯一能走的棋
aim-takes-back = 吃回{ $piece }
aim-leaves-check = 解除将军
aim-stops-mate = 化解对方的一步杀
aim-trades = 兑掉{ $piece }
aim-takes = 吃掉{ $piece }
aim-retreats = 把受攻击的{ $role }走到安全的位置
aim-protects = 保护受攻击的{ $piece }
aim-shields = 解除对{ $piece }的攻击
aim-castles = 易位，一步同时调动王和车
aim-checks = 将军
aim-threatens-mate = 威胁一步杀
aim-attacks = 攻击{ $piece }
aim-develops = 出{ $role }
aim-takes-centre = 用兵占据中心
aim-centres-cannon = 架中炮
aim-crosses-river = { $role }过河后就能横走
aim-frees-piece = 为{ $piece }打开通路
aim-pushes-passed-pawn = 推进通路兵，争取升变
aim-takes-open-file = 用车占据开放线
aim-activates-king = 在残局中把王走向中心
aim-gains-room = 让{ $role }有更大的活动空间
aim-blocks-four = 挡住对方的四
aim-blocks-three = 挡住对方的活三
aim-blocks-three-and-attacks = 挡住对方的活三，同时反击
aim-makes-four = 冲四，对方必须挡
aim-makes-three = 做成活三
aim-stops-double-threat = 不让对方一子形成两个威胁
aim-prepares-double-threat = 准备一子形成两个威胁
aim-makes-twos = 同时做成不止一个活二
aim-blocks-two = 抢占对方可以做活三的点
aim-makes-two = 做成活二
