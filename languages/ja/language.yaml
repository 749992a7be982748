# Model-translated: no native speaker has reviewed it. docs/languages.md explains each part.
# With no spaces, a phrase is found inside words too; `$` holds it to a clause's end.
name: Japanese

words:
  yes: >-
    はい, うん, ええ, もちろん(です|), いい(よ|ね|ですよ|ですね), そう(です|だ|しよう|して), 賛成, ぜひ, 承知(しました|),
    それで(いい|いいです|)
  okay: ok, オーケー, オッケー, 了解(です|), (わ|分)か(った|りました)
  go_ahead: お願い(します|), おねがい(します|), 頼む, 頼みます, やって, やろう, 進めて, 買(う|います), (に|)し(ます|よう), にする
  no: >-
    いいえ, いや(だ|です|), ううん, だめ(です|), ダメ, (やめ|止め)(る|て|ます|とく|ておく|ておきます), いらない(です|),
    いりません, 結構です, けっこうです, キャンセル, しない, しません, 遠慮します
  unsure: うーん, えーと, たぶん, (わ|分)か(らない|りません), (ちょっと|)待って, 考え(させて|中), どうしよう, (後|あと)で, いいです
  pick: を, で, がいい(です|), のほう, の方, ください
  neutral: それ, これ, よ, ね, です
  other: もう一(つ|方)
  last: 最後(の|)
  not_last: じゃなくて, ではなく(て|)
  so: から, ので, けど
  doubt: でも, けど, やっぱり, 待って
  manners: じゃあ, では, ^あの, ありがとう(ございます|), よかったら, よければ, できれば, すみません, やっぱり
  request: >-
    ください(な|), 下さい, お願いできますか, ちょうだい, お願い, 頼む, 頼みます, くれ(る|ない|ます|ません|)(か|), くださる, 頼める, おねがい, もらっていい, もらえ(る|ない|ます|ません)(か|),
    いただけ(ます|ません)か, (ほ|欲)しい, たい(です|んだ|んですが|な|)$, ましょう, (て|で)(よ|)$, (て|で)もいい
  intent: ます$
  question: (です|ます|の|だろう)か$, いくら, どこ, いつ, なぜ, どうして, どんな, どう(やって|なる), 何(が|を|時|です), 誰, かな$, っけ$
  statement: (です|だ|ます|いる|てる|ある|い)(ね|な|なあ|よ|よね)$, (です|だ|ている|てる|ています|いる|ある)$, 好き
  past: (た|ました|でした)(よ|ね|んだ|んです|の|)$, 昨日, さっき, この前, 先週, 昔
  negation: >-
    じゃなくて, ではなくて, ない(で|でください|でくれ|でね|でほしい|よ|です|)$, ないで, ません$, (なくて|なくても)(いい|大丈夫|結構), たくない,
    (る|う|く|す|つ|む|ぶ)な(よ|)$, やめ(て|とく|ておく), (ちゃ|ては)(だめ|ダメ|いけない), いらない,
    要らない, (いり|要り)ません, 不要, 必要(は|)(ない|ありません), (は|も)結構, (なし|無し)で, 遠慮(し|させ|いた), (中止|キャンセル)で
  later: (後|あと)で, いつか, 今度, また今度, そのうち, 後ほど, まだ
  time: 明日, あした, 来週, 今夜, #(時|分|日)
  condition: もし, たら, なら, れば, 場合
  quote: (と|って)(言|い)(った|ってた|っていた|われた|いました), らしい, そうだ$, だって$, (と|って)聞(いた|きました)
  refusal: つもりは(ない|ありません), 気は(ない|ありません), お断り, 断る, 禁止, 控えて, 勘弁, ごめんだ
  retraction: 冗談, やっぱ(り|)(やめ|いい), ^いや$
  correction: ^いや, 間違え
  exception: 以外, を除
  all: 全部, すべて, 全て
  except_last: 以外, 残して
  own: 自分で
  and: そして, それと
  or: または, それとも
  then: それから, その後
  it: それ, これ, あれ
  mine: (私|僕|俺)の
  common: を, は, が, に, へ, の, も, と
  counter: つ, 個, 本, 枚, 杯, 匹, 冊, 人, 皿, 袋, 丁, 着, 足
  vague: いくつか, たくさん, 何個か
  minus: マイナス
  money: 円, 文, 両, ゴールド, コイン, g
  source: から
  for_me: (売|買)って, 買(い|)取
  tell: 教えて, 見せて, 説明
ordinals: ["1, 1(番|つ)(目|), 一(番|つ)目, 最初(の|)", "2, 2(番|つ)(目|), 二(番|つ)目", "3, 3(番|つ)(目|), 三(番|つ)目", "4, 4番(目|)", "5, 5番(目|)"]
spelling: {"じゃなくて,": じゃなくて}
numbers: {一: 1, ひとつ: 1, 二: 2, ふたつ: 2, 三: 3, みっつ: 3, 四: 4, よっつ: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9}
multipliers: {十: 10, 百: 100, 千: 1000, 万: 10000}
opposites: ["開, 閉", "点, 消", "上げ, 下げ", "入, 出"]
mutual: ["買, 売"]
talk:
  greeting: こんにちは, こんばんは, おはよう(ございます|), やあ, はじめまして
  how_are_you: (お|)元気(ですか|), 調子はどう
  thanks: ありがとう(ございます|), どうも, 助かった
  farewell: さようなら, またね, じゃあね, おやすみ(なさい|)
  introduction: (あなたは|)(誰|だれ)(ですか|), (お|)名前は(何ですか|)
  can_do: ヘルプ, 何ができる(の|), 何ができますか, 何をすればいい
  why: なぜ, どうして, なんで(だめ|)
  again: もう一(度|回)
  own_name: (私|僕|俺)の名前は(何|覚えてる)
  small_talk: いい天気(だね|ですね), なるほど, 疲れた, あはは, 見てるだけ
  insult: ばか, 馬鹿, 黙れ
  hearsay: 私について何(か|を)聞(いた|きましたか)
  who_told: 誰(に|から)聞(いた|いたの|きましたか), どうして知ってるの
  last_time: 前回は何を話(した|したっけ|しましたか)

lines:
  completed: "「{{ label }}」を済ませました。"
  tool_failed: "「{{ label }}」はうまくいきませんでした。"
  missing_action: 何をすればよいか聞いていません。
  unknown_action: それは私にはできません。
  game_only: それは頼まれてできることではありません。
  wrong_character: "それは{{ name }}に聞いてください。"
  ordered: "これから「{{ label }}」に取りかかります。"
  order_failed: "「{{ label }}」はうまくいきませんでした。"
  order_open: それはもう頼まれていて、まだ終わっていません。
  not_now: 今はできません。
  bad_arguments: そのやり方ではできません。
  absent: "{{ name }}は今ここにいません。"
  none_there: それは一つもありません。
  out_of_range: そこまではできません。
  no_action: わかりました。
  reset: 最初からやり直しましょう。
  undone: 今のは取り消しました。
  loaded: 保存したところから続けます。
  confirm: これでよろしいですか？
  hint: "先に「{{ label }}」をしましょうか？"
  costly_hint: まずはこうしましょう。
  choose: どれにしますか？
  confirm_option: "{{ label }}でよろしいですか？"
  which_option: "{{ labels | join('、') }}のどれにしますか？"
  still_open: まだ決めていないことがあります。
  undecided: まだ何も変えていません。
  how_to_answer: 進めるなら選ぶか「はい」、やめるなら「いいえ」と言ってください。
  offer_changed: 状況が変わったので、もう一度うかがいます。
  offer_lapsed: 先ほどの件は、もうできなくなりました。
  declined: わかりました。何も変えていません。
  ask: "{{ name }}はどうしますか？"
  how_many: いくつですか？
  how_many_of: 何をいくつですか？
  which_value: "{{ labels | join('、') }}のどれのことですか？"
  did_you_mean: "「{{ label }}」でよろしいですか？"
  still_wanted: "先ほどの「{{ label }}」は、進めてよろしいですか？"
  label_with: "{{ things | join('、') }}ですね。{{ label }}"
  counted: "{{ name }}{{ count }}個"
  exception: 一部だけ除くことはできません。何をいくつにしますか？
  missed: "「{{ text }}」の部分はわかりませんでした。"
  not_tried: 残りはまだしていません。
  too_late: それはもう済んだので、そのままにしました。
  too_many_options: "選べるものが{{ count }}個あります。どれのことですか？"
  can_do: "{% if labels %}今できること：{{ labels | join('、') }}。{% else %}今できることはありません。{% endif %}"
  can_tell: "聞けること：{{ labels | join('、') }}。"
  possible: "「{{ label }}」は今できます。しましょうか？"
  nothing_refused: 今は何も断っていません。
  unknown_name: "「{{ name }}」はわかりません。{% if near %}{{ near | join('、') }}のことですか？{% endif %}"
  dont_know: それはわかりません。
  lookup_failed: 今は調べられません。
  quoted: "調べると、こうありました。\n{{ text }}"
  noted: 覚えておきます。
  you_said: "{{ '%sに' % date if date }}こうおっしゃいました。「{{ text }}」"
  i_recall: "{{ '%sのことで、' % date if date }}こう覚えています。「{{ text }}」"
  news_from_teller: "{{ name }}から聞きました。「{{ text }}」"
  news_from_you: "直接聞きました。「{{ text }}」"
  said_to_teller: "{{ name }}によると、こう言ったそうですね。「{{ text }}」"
  overheard: "こう言うのを聞きました。「{{ text }}」"
  heard_nothing: "あなたのことは何も聞いていません。"
  told_by: "{{ names | join('と') }}から聞きました。"
  told_by_you: "あなたから直接聞きました。"
  spoke_of: "{{ labels | join('、') }}の話をしました。"
  spoke_of_little: "少し挨拶を交わしただけです。"
  they_said: "{{ name }}はこう言いました。「{{ text }}」"
  first_talk: "以前お話しした覚えはありません。"
  forgotten: わかりました。それは忘れました。
  nothing_to_forget: そのような記憶はありません。
  forget_this: "「{{ text }}」を忘れますか？元には戻せません。"
  news_stays: "ここでのあなたの行いについて聞いたことは、忘れられません。"
  forget_all: あなたのことをすべて忘れますか？元には戻せません。
  not_understood: ["おっしゃる意味がわかりません。", "すみません、よくわかりませんでした。"]
  suggestion: "たとえば、こう言ってみてください。「{{ example }}」"
  small_talk: ["そうですか。", "なるほど。"]
  insult: それは言いすぎですよ。
  praise: ありがとうございます。
  sigh: 大変な一日のようですね。
  lost_for_words: 何と言えばいいのか、言葉が見つかりません。
  value_true: はい
  value_false: いいえ
  value_empty: (なし)
  left_alone: わかりました。そのままにしておきます。
  greeting: こんにちは！
  how_are_you: おかげさまで元気です。
  thanks: どういたしまして。
  farewell: また会いましょう。
  introduction: "{{ name }}です。"
  name_noted: "{{ name }}さんですね。覚えておきます。"
  name_known: "{{ name }}さんですよね。"
  name_unknown: まだお名前を知りません。教えてもらえますか？
