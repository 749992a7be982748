format: 1

name: onsen

languages: [ja]

characters:
  okami: {name: 女将, persona: 山あいの温泉旅館の女将。上品で商売上手。}
  goro: {name: 五郎, persona: 湯守。無口だが面倒見がよい。}

tables:
  goods:
  - id: milk
    name: コーヒー牛乳
    aliases: [牛乳]
    price: 150
  - id: egg
    name: 温泉卵
    aliases: [温玉, たまご]
    price: 100
  - id: manju
    name: 温泉まんじゅう
    aliases: [まんじゅう, 饅頭]
    price: 120
  - id: towel
    name: 手ぬぐい
    aliases: [タオル]
    price: 400
  - id: sake
    name: 地酒
    aliases: [日本酒, お酒]
    price: 800
  - id: mushroom
    name: 松茸
    aliases: [まつたけ, きのこ]
    price: 2000
  - id: fish
    name: 岩魚
    aliases: [イワナ, 魚]
    price: 600
  baths:
  - id: outdoor
    name: 露天風呂
    aliases: [露天]
  - id: cypress
    name: 檜風呂
    aliases: [ひのき風呂]
  - id: family
    name: 家族風呂
    aliases: [貸切風呂]

state:
  yen:
    type: int
    default: 50000
    min: 0
    label: 所持金
    examples: [お金はいくらある？, 所持金は？]
    line: '{{ state.yen | commas }}円です。'
  window_open:
    type: bool
    default: false
    label: 窓
    examples: [窓は開いてる？]
    line: '{{ ''開いて'' if state.window_open else ''閉まって'' }}います。'
  lantern: {type: bool, default: false}
  futon: {type: bool, default: false}
  suite: {type: bool, default: false}
  bag:
    type: records
    key: [item]
    fields: {item: goods, count: int}
    default:
    - {item: mushroom, count: 4}
    - {item: fish, count: 6}
    - {item: towel, count: 2}
    label: 持ち物
    examples: [何を持ってる？, 持ち物は？]
    line: '{% for one in state.bag %}{{ one.item }} x{{ one.count }}. {% else %}何もありません。{% endfor %}'

actions:
  buy:
    label: 品物の販売
    examples: [温泉卵を2個ください, 手ぬぐいを買う, 地酒をもらおう, コーヒー牛乳がほしい]
    known_to: [okami]
    params:
      item: {type: goods, ask: 何になさいますか？}
      count: {type: int, min: 1, max: 20, default: 1}
    let: {held: '(state.bag.find(item) or {}).get(''count'', 0)'}
    needs:
    - {reason: cannot_afford, check: state.yen >= item.price * count, line: お代が足りません。}
    effects:
    - add: {yen: '{{ -item.price * count }}'}
    - upsert:
        bag: {item: '{{ item }}', count: '{{ held + count }}'}
    lines: {completed: '{{ item }}を{{ count }}点、どうぞ。'}
  sell:
    label: 品物の買い取り
    examples: [松茸を2本売る, 岩魚を買い取って, 手ぬぐいを売りたい]
    known_to: [okami]
    params:
      item: {type: goods, ask: 何をお売りですか？}
      count: {type: int, min: 1, max: 20, default: 1}
    let: {held: '(state.bag.find(item) or {}).get(''count'', 0)'}
    needs:
    - {reason: not_enough_held, check: held >= count, line: それほどお持ちではありません。}
    effects:
    - add: {yen: '{{ (item.price // 2) * count }}'}
    - when: held > count
      upsert:
        bag: {item: '{{ item }}', count: '{{ held - count }}'}
    - when: held == count
      remove:
        bag: {item: '{{ item }}'}
    lines: {completed: '{{ item }}を{{ count }}点、頂戴します。'}
  open_window:
    label: 窓を開けること
    examples: [窓を開けて, 窓を開けてください, 換気して]
    effects:
    - set: {window_open: true}
    lines: {completed: 窓を開けました。}
  close_window:
    label: 窓を閉めること
    examples: [窓を閉めて, 窓を閉めてください, 窓を閉じて]
    effects:
    - set: {window_open: false}
    lines: {completed: 窓を閉めました。}
  lantern_on:
    label: 灯りをつけること
    examples: [灯りをつけて, 行灯をともして, 電気をつけてください]
    effects:
    - set: {lantern: true}
    lines: {completed: 灯りをつけました。}
  lantern_off:
    label: 灯りを消すこと
    examples: [灯りを消して, 行灯を消して, 電気を消してください]
    effects:
    - set: {lantern: false}
    lines: {completed: 灯りを消しました。}
  prepare_bath:
    label: 風呂の支度
    examples: [露天風呂を用意して, 檜風呂を沸かして, 家族風呂に入りたい]
    known_to: [goro]
    params:
      bath: {type: baths, ask: どの風呂だ？}
    lines: {completed: '{{ bath }}の支度ができた。'}
  massage:
    label: 按摩
    examples: [マッサージして, 肩を揉んで, 按摩をお願いします]
    known_to: [goro]
    lines: {completed: だいぶ凝ってたな。}
  lay_futon:
    label: 布団を敷くこと
    examples: [布団を敷いて, 寝床を用意して, お布団をお願いします]
    effects:
    - set: {futon: true}
    lines: {completed: お布団を敷きました。}
  book_suite:
    label: 離れの予約
    examples: [離れを予約して, 特別室に泊まりたい, 部屋を離れに変えて]
    known_to: [okami]
    costly: true
    needs:
    - {reason: cannot_afford, check: state.yen >= 30000, line: お代が足りません。}
    effects:
    - set: {suite: true}
    - add: {yen: -30000}
    lines: {completed: 離れをご用意しました。, offer: 離れは一泊三万円でございます。}

lookups:
  price:
    label: 値段
    examples: [温泉卵はいくら？, 地酒の値段は？]
    params:
      item: {type: goods, ask: どの品でしょう？}
    line: '{{ item }}は{{ item.price }}円です。'
  benefits:
    label: 温泉の効能
    examples: [この温泉の効能は？, お湯は何に効くの？]
    line: 肩こりと冷えによく効きます。
