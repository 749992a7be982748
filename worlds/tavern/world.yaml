# Something howls in the cellar of the Gilded Goose. Reading on spoils it.
format: 1
name: tavern
languages: [en, ko]

characters:
  mira:
    name: {en: Mira, ko: 미라}
    persona:
      en: Keeps the Gilded Goose. Brisk, warm, short of sleep, and never gives credit.
      ko: 황금 거위 여관의 주인. 시원시원하고 정이 많지만, 외상은 절대 안 받는다.
    lines:
      greeting:
        en: Welcome to the Gilded Goose! Never mind the howling. Ask if you want work.
        ko: 황금 거위 여관에 어서 오세요! 저 울음소리는 신경 쓰지 마시고요. 일거리가 필요하면 말해요.
  bram:
    name: {en: Bram, ko: 브람}
    persona:
      en: A pedlar at the corner table. Buys almost anything, and overpraises his lantern.
      ko: 구석 자리의 행상인. 웬만한 건 다 사 주고, 제 등불 자랑이 심하다.
    lines:
      greeting:
        en: Bram, pedlar. I buy pelts, and I have one magnificent lantern.
        ko: 행상인 브람이오. 모피는 사고, 기막힌 등불 하나는 팔지.
  wick:
    name: {en: Wick, ko: 윅}
    persona:
      en: The ostler. Jumpy, thirsty, and bad at looking innocent.
      ko: 마구간지기. 잘 놀라고, 늘 목이 마르고, 시치미를 잘 못 뗀다.
    lines:
      greeting:
        en: I didn't do anything. I mean, hello. Thirsty weather, isn't it?
        ko: 전 아무 짓도 안 했어요. 아, 안녕하세요. 목이 참 마르네요.

tables:
  goods:
    - {id: ale, name: {en: ale, ko: 맥주}, aliases: [beer, 에일], price: 4, fetches: 2}
    - {id: bread, name: {en: bread, ko: 빵}, aliases: [loaf, loaves], price: 2}
    - {id: pelt, name: {en: pelt, ko: 모피}, aliases: [fur, 가죽], fetches: 6}
  hiding_places:
    - {id: boot, name: {en: old boot, ko: 낡은 장화}, aliases: [boot, 장화]}

synonyms:
  - [work, job, quest, task, 일거리, 일감, 의뢰, 퀘스트]
  - [bag, inventory, satchel, pack, item, 가방, 소지품, 인벤토리, 인벤]
  - [lantern, lamp, 등불, 랜턴, 램프]
  - [cellar, basement, 지하실, 지하, 창고]
  - [reward, payment, 보상, 사례금, 보수]
  - [lure, tempt, coax, bait, 유인, 꾀다, 꼬시다]
  - [wash, scrub, 설거지, 씻다]
  - [goose, beast, bird, 거위, 괴물]

state:
  gold:
    type: int
    default: 16
    min: 0
    label: {en: gold, ko: 금화}
    examples:
      en: ["How much gold do I have?", "My gold"]
      ko: ["내 돈 얼마야?", "돈 얼마 있어?", "금화 얼마나 남았어?"]
    line:
      en: "You have {{ state.gold }} gold."
      ko: "금화가 {{ state.gold }}닢 있어요."
  inventory:
    type: records
    key: item
    fields: {item: goods, count: {type: int, min: 1}}
    default: [{item: pelt, count: 3}]
    label: {en: bag, ko: 가방}
    examples:
      en: ["What is in my bag?", "What do I have?", "Show my inventory"]
      ko: ["내 가방에 뭐 있어?", "내가 뭐 가지고 있지?", "소지품 보여줘"]
    line:
      en: >-
        {% for one in state.inventory %}{{ 'Your bag holds ' if loop.first }}{{ one.item }}
        ×{{ one.count }}{{ '.' if loop.last else ', ' }}{% else %}Your bag is empty.{% endfor %}
      ko: >-
        {% for one in state.inventory %}{{ one.item }}
        {{ one.count }}개{{ '가 있어요.' if loop.last else ', ' }}{% else %}가방이 비었어요.{% endfor %}
  has_lantern:
    type: bool
    default: false
    label: {en: lantern, ko: 등불}
    examples: {en: "Do I have the lantern?", ko: "나 등불 있어?"}
    line:
      en: "You have {{ 'the' if state.has_lantern else 'no' }} lantern."
      ko: "등불이 {{ '있어요' if state.has_lantern else '없어요' }}."
  quest:  # 0 not begun, 1 taken, 2 Wick has talked, 3 key found, 4 cellar open, 5 quiet, 6 paid
    type: int
    default: 0
    min: 0
    max: 6
    label: {en: quest, ko: 퀘스트}
    examples:
      en: ["How is my quest going?", "What is the next clue?", "Any hint?"]
      ko: ["내 퀘스트 어떻게 됐어?", "힌트 있어?", "다음 단서가 뭐야?"]
    line:
      en: >-
        ({{ ["Mira looks as if she has work for you.",
            "The cellar key is missing. Wick seems thirsty, and nervous.",
            "Wick has told you where to look for the key.",
            "You have the key. Wick can open the cellar.",
            "The cellar is open. You need a light, and something to tempt the beast.",
            "All is quiet. Mira owes you a reward.",
            "The Gilded Goose sleeps well, thanks to you."][state.quest] }})
      ko: >-
        ({{ ["미라에게 일거리가 있는 것 같아요.",
            "지하실 열쇠가 없어졌어요. 윅이 목말라 보이고, 어딘가 불안해 보여요.",
            "윅이 열쇠가 있는 곳을 알려 줬어요.",
            "열쇠를 찾았어요. 윅에게 지하실을 열어 달라고 하세요.",
            "지하실이 열렸어요. 불빛과, 녀석을 꾀어낼 먹이가 필요해요.",
            "조용해졌어요. 미라에게 보상을 받으세요.",
            "덕분에 황금 거위 여관이 푹 잠들었어요."][state.quest] }})
  key_place:
    type: hiding_places
    default: boot
    known_to: wick
    revealed_when: state.quest >= 2
    label: {en: hiding place, ko: 숨긴 곳}
    examples: {en: "Where is the key?", ko: "열쇠 어디 있어?"}
    line:
      en: "I hid it in the {{ state.key_place }} by the door."
      ko: "문 옆 {{ state.key_place }} 속에 숨겼었어요."

documents:
  private/*: {known_to: wick, revealed_when: state.quest >= 2}

goals:
  quiet_night: state.quest == 6
invariants:
  no_luring_in_the_dark: state.quest < 5 or state.has_lantern

actions:
  buy:
    known_to: mira
    label: {en: sell you ale or bread, ko: 맥주와 빵 팔기}
    examples:
      en: [Buy 2 ales, "I'll buy an ale", Give me two ales, Give me an ale, "I'll have an ale", Sell me an ale,
           "I'll take 2 ales", "Two ales, please", "An ale, please", Pour me an ale,
           "I'd like an ale", Bring me an ale]
      ko: [맥주 두 잔 주세요, 빵 하나 살게, 맥주 줘, 맥주 두 잔, 맥주 사자, 빵 세 개 팔아줘, 맥주 살래]
    params:
      item: {type: goods, ask: {en: "Ale or bread?", ko: "맥주요, 빵이요?"}}
      count: {type: int, min: 1, max: 20, default: 1}
    let:
      held: (state.inventory.find(item) or {}).get('count', 0)
    needs:
      - reason: not_for_sale
        check: item.price
        line: {en: "I don't sell {{ item }}.", ko: "{{ item }}은(는) 안 팔아요."}
      - reason: too_many
        check: count <= 5
        line: {en: "Five is all that a bag will hold.", ko: "가방에는 다섯 개까지만 들어가요."}
      - reason: bag_full
        check: held + count <= 5
        hint: false
        line:
          en: "You have {{ held }} already, and five is all that a bag will hold."
          ko: "벌써 {{ held }}개 있잖아요. 가방에는 다섯 개까지만 들어가요."
      - reason: not_enough_gold
        check: state.gold >= item.price * count
        line:
          en: "That's {{ item.price * count }} gold, and you have {{ state.gold }}. No credit."
          ko: "{{ item.price * count }}닢인데 {{ state.gold }}닢뿐이네요. 외상은 안 돼요."
    effects:
      - add: {gold: "{{ -item.price * count }}"}
        upsert:
          inventory: {item: "{{ item }}", count: "{{ held + count }}"}
    lines:
      completed:
        en: "{{ item | capitalize }} ×{{ count }}, for {{ item.price * count }} gold. You have {{ state.gold }} left."
        ko: "{{ item }} {{ count }}개, {{ item.price * count }}닢이에요. {{ state.gold }}닢 남았네요."

  sell:
    known_to: bram
    label: {en: buy your pelts, ko: 모피 사들이기}
    examples:
      en: [Sell 2 pelts, "I'll sell my pelts", I want to sell a pelt, Buy my pelts]
      ko: [모피 두 개 팔게, 모피 팔래, 모피 사 줘]
    params:
      item: {type: goods, ask: {en: "What are you selling?", ko: "뭘 파시겠소?"}}
      count: {type: int, min: 1, max: 20, default: 1}
    let:
      held: (state.inventory.find(item) or {}).get('count', 0)
    needs:
      - reason: not_wanted
        check: item.fetches
        line: {en: "I've no use for {{ item }}.", ko: "{{ item }}은(는) 안 사오."}
      - reason: too_many
        check: count <= 5
        line: {en: "No bag holds that many.", ko: "그만큼 들어가는 가방은 없소."}
      - reason: not_held
        check: held >= count
        hint: false
        line:
          en: "You have {{ held or 'none' }}, friend. I can count."
          ko: "가진 건 {{ held }}개뿐이잖소. 나도 셈은 하오."
    effects:
      - add: {gold: "{{ item.fetches * count }}"}
      - when: held > count
        upsert:
          inventory: {item: "{{ item }}", count: "{{ held - count }}"}
      - when: held == count
        remove:
          inventory: {item: "{{ item }}"}
    lines:
      completed:
        en: "{{ item | capitalize }} ×{{ count }}: {{ item.fetches * count }} gold. That makes {{ state.gold }}."
        ko: "{{ item }} {{ count }}개에 {{ item.fetches * count }}닢. 이제 {{ state.gold }}닢이구려."

  buy_lantern:
    known_to: bram
    costly: true
    label: {en: sell you the lantern, ko: 등불 팔기}
    examples:
      en: [Buy the lantern, "I'll take the lantern", Sell me the lantern, I need a lantern,
           "How much is the lantern?"]
      ko: [등불 살게, 등불 주세요, "등불 얼마야?"]
    needs:
      - reason: has_lantern
        check: not state.has_lantern
        line: {en: "There was only the one.", ko: "하나뿐인 물건이었소."}
      - reason: not_enough_gold
        check: state.gold >= 22
        line:
          en: "It's 22 gold, and you have {{ state.gold }}."
          ko: "22닢인데, 가진 건 {{ state.gold }}닢이구려."
    effects:
      - add: {gold: -22}
        set: {has_lantern: true}
    lines:
      option:
        en: "The lantern is 22 gold, which leaves you {{ state.gold - 22 }}. No refunds."
        ko: "등불은 22닢, 사고 나면 {{ state.gold - 22 }}닢 남소. 무르기는 없소."
      completed:
        en: The lantern is yours. It once belonged to a king, or to a man who had seen one.
        ko: 등불은 이제 당신 거요. 왕이 쓰던 거라오. 아니면 왕을 본 적 있는 사람이.

  wash_dishes:
    known_to: mira
    label: {en: let you wash dishes for pay, ko: 설거지 맡기기}
    examples:
      en: ["I'll wash the dishes", Let me wash the dishes, Wash the dishes]
      ko: [설거지할게, 설거지할래]
    needs:
      - reason: too_rich
        check: state.gold < 22
        hint: false
        line:
          en: With a purse like that? Leave the dishes to those who need them.
          ko: 주머니가 그렇게 두둑한데요? 설거지는 궁한 사람 몫이에요.
    effects:
      - add: {gold: 4}
    lines:
      completed:
        en: ["Four gold, fairly earned. That makes {{ state.gold }}.", "Only one plate broken. You have {{ state.gold }} gold."]
        ko: ["품삯 4닢이에요. 이제 {{ state.gold }}닢이네요.", "접시는 하나만 깼네요. 이제 {{ state.gold }}닢이에요."]

  take_quest:
    known_to: mira
    label: {en: give you work, ko: 일거리 주기}
    examples:
      en: ["Any work?", "Do you have any work?", "I'll take the job", Give me work, I want work,
           I accept the quest, "I'm looking for a job", "What is the job?", "Got any work for me?"]
      ko: ["일거리 있어?", 일거리 주세요, 의뢰 받을게, 퀘스트 할래]
    needs:
      - reason: quest_taken
        check: state.quest == 0
        line: {en: "The cellar is all the work I had.", ko: "일거리는 지하실 건 하나뿐이에요."}
    effects:
      - set: {quest: 1}
    lines:
      completed:
        en: >-
          Something howls in my cellar, and the key has vanished. Twenty gold if you get me a
          night's sleep. Wick goes pale when I mention it; an ale might loosen his tongue.
        ko: >-
          지하실에서 밤마다 뭔가 울부짖는데, 열쇠까지 없어졌어요. 잠 좀 자게 해 주면 20닢 드릴게요.
          그 얘기만 나오면 윅이 하얗게 질리던데, 맥주 한 잔이면 입을 열지도 몰라요.

  treat_wick:
    known_to: wick
    label: {en: drink an ale of yours, ko: 맥주 얻어 마시기}
    examples:
      en: [Drink this ale, Have an ale on me, "I'll treat you to an ale", Take this ale, 
           "I'll give you an ale", Have a drink, "Want an ale?", "Do you want an ale?"]
      ko: [맥주 마셔, 맥주 한 잔 대접할게, 이 맥주 받아, 맥주 줄게, 맥주 한 잔 사줄게]
    let:
      held: (state.inventory.find('ale') or {}).get('count', 0)
    needs:
      - reason: no_quest
        check: state.quest >= 1
        line:
          en: Not while I'm working. Unless Mira sent you?
          ko: 일하는 중에는 안 돼요. 미라가 보낸 거라면 몰라도요.
      - reason: already_talked
        check: state.quest == 1
        line: {en: "No more. I say things.", ko: "그만 마실래요. 자꾸 말이 나와서요."}
      - reason: no_ale
        check: held
        line:
          en: That's an empty hand. Mira sells the full ones.
          ko: 빈손이잖아요. 맥주는 미라가 팔아요.
    effects:
      - set: {quest: 2}
      - when: held > 1
        upsert:
          inventory: {item: ale, count: "{{ held - 1 }}"}
      - when: held == 1
        remove:
          inventory: {item: ale}
    lines:
      completed:
        en: >-
          All right! It's Duchess, my goose. Mira meant to roast her, so I locked her in the cellar
          and hid the key in the {{ state.key_place }} by the door. Go on, take the key.
        ko: >-
          알았어요! 제 거위 공작부인이에요. 미라가 구워 버린다길래 지하실에 숨기고, 열쇠는 문 옆
          {{ state.key_place }}에 넣었어요. 열쇠 꺼내 가세요.

  take_key:
    known_to: wick
    revealed_when: state.quest >= 2
    label: {en: hand over the key, ko: 열쇠 꺼내기}
    examples:
      en: [Take the key, "I'll take the key", Give me the key, Search the boot,
           "I'll look in the boot"]
      ko: [열쇠 꺼낼게, 열쇠 줘, 열쇠 가져갈게, 열쇠 꺼내줘, 장화 뒤져볼게]
    needs:
      - reason: has_key
        check: state.quest == 2
        line: {en: "There's only a sock in there now.", ko: "이제 거기엔 양말밖에 없어요."}
    effects:
      - set: {quest: 3}
    lines:
      completed:
        en: Here's the key. Sorry about the smell. Say the word and I'll open the cellar.
        ko: 열쇠 여기요. 냄새는 죄송해요. 말씀만 하시면 지하실을 열게요.

  open_cellar:
    known_to: wick
    performed_by: game
    expires: 600
    label: {en: open the cellar, ko: 지하실 열기}
    examples:
      en: [Open the cellar, Open the cellar door, Let's go down to the cellar]
      ko: [지하실 열어줘, 지하실 문 열어줘, 지하실로 가자]
    needs:
      - reason: already_open
        check: state.quest < 4
        line: {en: "It's open.", ko: "이미 열려 있어요."}
      - reason: no_key
        check: state.quest == 3
        line: {en: "Not without the key.", ko: "열쇠 없이는 못 열어요."}
    effects:
      - set: {quest: 4}
    lines:
      ordered: {en: "I'll go and try the lock.", ko: "가서 자물쇠를 돌려 볼게요."}
      order_failed:
        en: The lock stuck. Ask me again and I'll kick it.
        ko: 자물쇠가 안 돌아가요. 다시 말씀하시면 발로 차 볼게요.
      completed:
        en: It's open, and pitch dark. To lure the goose out you'll need a light and two loaves.
        ko: 열렸어요. 캄캄하네요. 거위를 유인하려면 등불과 빵 두 개가 있어야 해요.

  lure_goose:
    known_to: wick
    revealed_when: state.quest >= 2
    label: {en: help you lure the goose, ko: 거위 유인하기}
    examples:
      en: [Lure the goose, "I'll lure the goose with bread", Feed the goose, Give the goose the bread]
      ko: [거위 유인하자, 빵으로 거위 유인할게, 거위한테 빵 줄게]
    let:
      held: (state.inventory.find('bread') or {}).get('count', 0)
    needs:
      - reason: already_out
        check: state.quest < 5
        line: {en: "She's safe in the stable.", ko: "벌써 마구간에 잘 있어요."}
      - reason: cellar_shut
        check: state.quest == 4
        line: {en: "The cellar is still locked.", ko: "지하실이 아직 잠겨 있어요."}
      - reason: too_dark
        check: state.has_lantern
        line:
          en: In the dark? She bites. Bram has a lantern.
          ko: 이렇게 캄캄한데요? 물려요. 브람한테 등불이 있어요.
      - reason: no_bread
        check: held >= 2
        line:
          en: She won't stir for less than two loaves.
          ko: 빵 두 개는 있어야 꿈쩍이라도 해요.
    effects:
      - set: {quest: 5}
      - when: held > 2
        upsert:
          inventory: {item: bread, count: "{{ held - 2 }}"}
      - when: held == 2
        remove:
          inventory: {item: bread}
    lines:
      completed:
        en: >-
          Crumb by crumb, up the stairs and into the stable. Go and claim your reward from Mira.
          If she asks, it was a ghost.
        ko: >-
          빵 부스러기를 따라 계단을 올라, 마구간으로 들어갔어요. 미라한테 보상을 받으세요.
          물어보면 유령이었다고 해 주세요.

  claim_reward:
    known_to: mira
    label: {en: pay your reward, ko: 보상 주기}
    examples:
      en: [Give me my reward, "I'll claim my reward", Claim the reward, I want my reward]
      ko: [보상 주세요, 보상 받을게, 약속한 돈 주세요]
    needs:
      - reason: already_paid
        check: state.quest < 6
        line: {en: "Once is what we agreed.", ko: "한 번 드렸잖아요."}
      - reason: still_howling
        check: state.quest == 5
        hint: false
        line: {en: "I can still hear it. So can the next village.", ko: "아직도 들려요. 옆 마을에서도 들릴걸요."}
    effects:
      - add: {gold: 20}
        set: {quest: 6}
    lines:
      completed:
        en: >-
          Silence! Twenty gold, with my thanks. A ghost, was it? Odd that it left feathers.
          Tell Wick I've gone off goose. The End.
        ko: >-
          조용하네요! 약속한 20닢이에요. 유령이었다고요? 깃털 빠지는 유령은 처음 보네요.
          윅한테 전해요, 거위 요리는 이제 안 한다고. 끝.

lookups:
  prices:
    label: {en: the menu, ko: 메뉴}
    examples:
      en: ["What do you sell?", "What is on the menu?", "What are your prices?", "What can I buy?"]
      ko: ["뭐 팔아?", "메뉴 뭐 있어?", "가격 알려줘"]
    line:
      en: Mira sells ale at 4 gold and bread at 2. Bram pays 6 for a pelt, and wants 22 for his lantern.
      ko: 미라는 맥주를 4닢, 빵을 2닢에 팔아요. 브람은 모피를 6닢에 사고, 등불을 22닢에 팔아요.
  price:
    label: {en: what a thing costs, ko: 물건값}
    examples:
      en: ["How much is an ale?", "What does bread cost?"]
      ko: ["맥주 얼마야?", "빵 가격"]
    params:
      item: {type: goods, ask: {en: "Of what?", ko: "어떤 물건이요?"}}
    line:
      en: "{{ item | capitalize }}: {{ item.price or item.fetches }} gold{{ ', from Bram' if not item.price }}."
      ko: "{{ item }}: {{ '브람이 쳐 주는 값은 ' if not item.price }}{{ item.price or item.fetches }}닢."

lines:
  bad_arguments:
    en: That's no amount to trade in. Try one to five.
    ko: 그런 수량으로는 거래 못 해요. 하나에서 다섯 사이로 말해요.
  quoted:
    en: "Here's how it's told in these parts.\n{{ text }}"
    ko: "이 동네에선 이렇게들 말해요.\n{{ text }}"
