// Japanese words for the ideas in english.js, or for any word of the rules. Verbs and adjectives
// are cut before the part that inflects. Kana spellings serve those who haven't converted to kanji.

export const JAPANESE = `
above: 以上, 超え, 越え, 上回, 上限, 最大, 頭上, 高い, 高く, 高け
accident: 誤爆, 誤っ, 間違, 巻き込, 巻き添, 同士討, うっかり, 流れ弾, 逸れ, ごばく
action: 行動, アクション, こうどう
add: 合計, 加算, 累積, 重複, 足す, 足し, 足さ, 合算, 重な, 増え
after: 後に, 後で, 後の, 後は, 後も, あと, てから, 直後
aim: 狙
ally: 味方, 仲間, 友, みかた, なかま, 前衛, 後衛
archer: 弓, 射撃, 飛び道具, 射手, 矢
armor: 防具, 鎧, 装甲, アーマー, 防弾, チョッキ, ベスト, ケブラー, よろい, ぼうぐ
attack: 攻撃, 殴, 斬, 切り, 命中, 当た, 当て, 振る, 振り, 振れ, 振っ, アタック, こうげき, なぐ, あたっ, あたる
author: 作者, 著者
automatic: 自動, 必ず
behind: 後ろ, 後方, 背後, 背, うしろ
below: 以下, 未満, 下回, 下限, 最低, 最小, マイナス
blind: 盲目, 失明, 見えな, 暗闇, 目潰, 目隠, 視界
blocked: 塞, ふさが, ふさい, ふさぐ
bonus: ボーナス, 有利, 追加ダメージ
both: 両方, 両側, 双方, どちらも, 互い
calculator: 計算機, 計算ツール, 電卓, 計算
chance: 成功率, 確率, 命中率, 技能, パーセント
change: 変更, 変え, 切り替, 切替, やめ, キャンセル, 取り消, へんこう
charge: 突撃, 接近, 近づ, 近付, 駆け寄, チャージ, 詰め
count: 数え, 含ま, 含め, みな, 扱
critical: 決定的成功, 決定的, クリティカル, クリ, 会心, けっていてき
damage: ダメージ, ダメ, 威力, 損害
dead: 死ん, 死亡, 倒さ
declare: 宣言, せんげん
defense: 防御, 守, ぼうぎょ
delay: 遅, 待, おくれ
dexterity: 敏捷, 器用
dice: ダイス, サイコロ, 出目
difficulty: 難易度, 目標値, なんいど
distance: 距離, メートル, マス, 範囲, 間合, きょり
dodge: 回避, 避け, かわす, かわし, かわせ, かわさ, 躱, よけ, かいひ, ドッジ
enemy: 敵, 相手
enter: 進入, 侵入, 入っ, 入る, 入ら, 踏み込
equal: 同じ, 同値, 同時, 同等, ちょうど, 同士
example: 例, サンプル, リプレイ
extra: 追加, 再度, もう一, 余分, 2回, 二回, 何回, 回数
fail: 失敗, 外れ, 外し, しっぱい
first: 先, 優先, 前に, 順
flee: 逃, にげ, 脱出, 脱走
fumble: ファンブル, 大失敗, 致命的失敗
half: 半分, 半減, はんぶん, はんげん
health: 負傷, 体力, ヘルス, 耐久, 傷, 怪我
helpless: 無抵抗, 無防備, 気絶, 眠
hex: ヘクス, ヘックス, 六角
immobilized: 拘束, 動けない, 麻痺, 縛, 押さえ, 組み付, 組み打, 掴, 捕ま, 身動き
knockdown: 転倒, ノックダウン, 倒れ, 転ん, 転ば, ダウン, てんとう
leave: 離脱, 後退, 撤退, 退, 離れ, 下がれ, 下がりた, 下がって, 後ずさ, 抜け出, 出る, 出られ, りだつ
left: 左
level: レベル, 段階, 成功度
lose: 失う, 失っ, 失い, 失わ
magic: 呪文, 魔法, 魔術, 詠唱, 唱え, まほう
modifier: 修正, 補正
move: 移動, 動, 歩, 走, 進, いどう, うごけ, うごく, うごい
next: 隣, 横, 次, そば, となり
normal: 通常, 普通
obstacle: 障害物, 障害, 邪魔, じゃま, しょうがいぶつ
parry: 受け, 受け流, パリィ, パリー, 受け止, うけ
pass: すり抜, すりぬ, 突破, 通り抜, 通過, 抜け, 通れ, 通る, 通り, 通っ, 素通, 向こう, 反対側, とっぱ
penalty: ペナルティ, 減, 低下, 不利, 下がる, 下がり, にくい, にくく
random: ランダム, 無作為
reroll: 振り足, 振り直, リロール
right: 右
roll: ロール, 判定, はんてい
room: 空間, スペース, エリア, 広さ, 空き
rounding: 端数, 切り上, 切り捨, 切上, 切捨, 四捨五入, 小数, 奇数, はすう
shield: 盾, シールド
speed: 速, 移動力, スピード
stand: 立ち上, 起き上, 起き
stun: スタン, 朦朧, 気絶
success: 成功, せいこう
surprise: 不意, 奇襲, 驚, 油断, ふいうち
table: 表, 一覧, チャート, データ
target: 目標, 標的, 対象
turn: ラウンド, ターン, 手番
wall: 壁, かべ, 隅
weapon: 武器, 剣, 刀, 斧, ソード, ダガー, ぶき
who: 誰, だれ, どちら, どっち
`;
