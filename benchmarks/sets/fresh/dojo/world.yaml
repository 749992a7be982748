format: 1
name: dojo
languages: [ja]

characters:
  genzo:
    name: 源蔵
    persona: >-
      山あいの剣術道場の師範。若いころは諸国を巡って武者修行をした。口数は少なく厳しいが、甘い物に目がない。
  koharu:
    name: 小春
    persona: >-
      源蔵の孫娘で、道場の売店と雑用を受け持つ。町の薬屋で三年奉公した。明るく、勘定には細かい。

tables:
  goods:
    - {id: bokuto, name: 木刀, aliases: [木剣], price: 30, resale: 15}
    - {id: shinai, name: 竹刀, price: 20, resale: 10}
    - {id: onigiri, name: おにぎり, aliases: [おむすび, 握り飯], price: 3, resale: 1}
    - {id: salve, name: 傷薬, aliases: [軟膏], price: 10, resale: 5}
    - {id: towel, name: 手ぬぐい, aliases: [手拭い, タオル], price: 4, resale: 2}
    - {id: herb, name: 薬草, price: 6, resale: 3}
    - {id: gi, name: 道着, aliases: [稽古着], price: 40, resale: 20}
  techniques:
    - {id: iai, name: 居合, aliases: [抜刀術], about: 鞘から抜きざまに斬る技}
    - {id: ukemi, name: 受け身, aliases: [受身], about: 倒れても怪我をしないための技}
    - {id: tsubame, name: 燕返し, aliases: [つばめ返し], about: 振り下ろした刀をすぐに返す技}

state:
  money:
    type: int
    default: 150
    min: 0
    label: 所持金
    examples: ["お金はいくら残ってる？"]
    line: "所持金は{{ state.money }}文。"
  bag:
    type: records
    key: [item]
    fields: {item: goods, count: int}
    default: [{item: herb, count: 5}, {item: shinai, count: 1}, {item: towel, count: 2}]
    label: 持ち物
    examples: ["持ち物は何がある？"]
    line: "{% for one in state.bag if one.count %}{{ one.item }}×{{ one.count }}。{% else %}何もない。{% endfor %}"
  lantern:
    type: bool
    default: false
    label: 行灯
    examples: ["行灯はついてる？"]
    line: "行灯は{{ 'ついている' if state.lantern else '消えている' }}。"
  gate_open:
    type: bool
    default: false
    label: 門
    examples: ["門は開いてる？"]
    line: "門は{{ '開いている' if state.gate_open else '閉まっている' }}。"
  rank:
    type: int
    default: 0
    min: 0
    label: 段位
    examples: ["私は今何段？"]
    line: "{{ state.rank }}段。"

actions:
  buy:
    label: 品物の販売
    known_to: [koharu]
    examples: ["おにぎりを2個ください", "木刀を買う", "傷薬を売ってください", "手ぬぐいが欲しい"]
    params:
      item: {type: goods, ask: "どれにします？"}
      count: {type: int, min: 1, max: 20, default: 1}
    let:
      have: (state.bag.find(item) or {}).get('count', 0)
    needs:
      - {reason: too_poor, check: state.money >= item.price * count, line: "お金が足りませんよ。"}
    effects:
      - add: {money: "{{ -item.price * count }}"}
        upsert:
          bag: {item: "{{ item }}", count: "{{ have + count }}"}
    lines: {completed: "{{ item }}×{{ count }}で{{ item.price * count }}文です。"}
  sell:
    label: 品物の買い取り
    known_to: [koharu]
    examples: ["薬草を3個売る", "竹刀を売りたい", "手ぬぐいを買い取ってください"]
    params:
      item: {type: goods, ask: "何を売りますか？"}
      count: {type: int, min: 1, max: 20, default: 1}
    let:
      have: (state.bag.find(item) or {}).get('count', 0)
    needs:
      - {reason: not_owned, check: have >= count, line: "そんなに持っていませんよ。"}
    effects:
      - add: {money: "{{ item.resale * count }}"}
        upsert:
          bag: {item: "{{ item }}", count: "{{ have - count }}"}
    lines: {completed: "{{ item.resale * count }}文で買い取りました。"}
  lantern_on:
    label: 行灯をつけること
    known_to: [koharu]
    examples: ["行灯をつけて", "明かりをともしてください", "行灯に火を入れて"]
    effects:
      - set: {lantern: true}
    lines: {completed: "行灯をつけました。"}
  lantern_off:
    label: 行灯を消すこと
    known_to: [koharu]
    examples: ["行灯を消して", "明かりを落としてください", "火を吹き消して"]
    effects:
      - set: {lantern: false}
    lines: {completed: "行灯を消しました。"}
  open_gate:
    label: 門を開けること
    examples: ["門を開けて", "門を開いてください", "かんぬきを外して"]
    effects:
      - set: {gate_open: true}
    lines: {completed: "はい、開門。"}
  close_gate:
    label: 門を閉めること
    examples: ["門を閉めて", "門を閉じてください", "かんぬきを掛けて"]
    effects:
      - set: {gate_open: false}
    lines: {completed: "はい、閉門。"}
  tea:
    label: お茶をいれること
    known_to: [koharu]
    examples: ["お茶をいれて", "お茶をください", "お茶が飲みたい"]
    lines: {completed: "お茶をどうぞ。"}
  teach:
    label: 技の指南
    known_to: [genzo]
    examples: ["居合を教えてください", "受け身を習いたい", "燕返しを伝授して"]
    params:
      technique: {type: techniques, ask: "どの技だ。"}
    lines: {completed: "よく見ておけ。これが{{ technique }}だ。"}
  spar:
    label: 手合わせ
    known_to: [genzo]
    examples: ["手合わせをお願いします", "私と勝負して", "試合をしよう"]
    lines: {completed: "一本。まだまだだな。"}
  exam:
    label: 昇段審査
    known_to: [genzo]
    costly: true
    examples: ["昇段審査を受けたい", "審査をお願いします", "昇段試験に申し込む"]
    needs:
      - {reason: too_poor, check: state.money >= 80, line: "審査料は80文だ。"}
    effects:
      - add: {money: -80, rank: 1}
    lines: {offer: "審査料は80文だ。", completed: "合格。今日から{{ state.rank }}段だ。"}

lookups:
  price:
    label: 値段
    examples: ["木刀はいくら？", "傷薬の値段は？"]
    params: {item: goods}
    line: "{{ item }}は{{ item.price }}文。"
  about:
    label: 技の説明
    examples: ["居合とは何ですか？", "燕返しってどんな技？"]
    params: {technique: techniques}
    line: "{{ technique }}は、{{ technique.about }}。"
