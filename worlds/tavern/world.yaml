# Something howls in the cellar of the Gilded Goose. Reading on spoils it.
format: 1
name: tavern
languages: [en, ko]

setting:
  en: >-
    The Gilded Goose, a small roadside inn, on a wet autumn evening. There is one common room with a
    hearth, a bar and a corner table, a stable across the yard, and a locked cellar in which
    something howls. Every bed is taken. The player is a traveller who has just come in.
  ko: >-
    비 오는 가을 저녁, 길가의 작은 여관 황금 거위. 벽난로와 바와 구석 자리가 있는 홀 하나, 마당 건너 마구간,
    그리고 무언가 울부짖는 잠긴 지하실이 있다. 빈방은 없다. 플레이어는 방금 들어온 나그네다.
voice:
  mode: full
  style: {en: Warm and dry. Short sentences., ko: 정겹고 능청스럽게. 짧은 문장으로.}
  emotions: [calm, glad, cross, nervous, sly]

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
      introduction:
        en: Mira. I keep the Goose, and lately it keeps me awake.
        ko: 미라예요. 이 여관 주인이죠. 요즘은 여관이 제 잠을 다 가져갔지만요.
      how_are_you: {en: "Nine nights without sleep, since you ask.", ko: 아흐레째 잠을 못 잤어요. 물어봐 줘서 고맙네요.}
      small_talk:
        en: [So they all tell me., "Mm. Mind your elbows, I'm wiping.", I hear all sorts at this bar.]
        ko: [다들 그러더라고요., "그래요? 팔 좀 들어요. 여기 닦아야 해서.", 여기 있으면 별 얘기를 다 들어요.]
      not_understood:
        en: ["Say again? I can't hear a thing over that howling.", "You've lost me, and I'm too tired to follow."]
        ko: ["뭐라고요? 저 울음소리 때문에 안 들려요.", 무슨 말인지 모르겠네요. 잠을 못 자서 그런가.]
      dont_know: {en: "I don't know. I hardly leave this bar.", ko: 모르겠어요. 저는 이 바 밖으로 나갈 틈이 없어서요.}
      thanks: {en: Thanks are nice. Coin is nicer., ko: 인사도 좋지만 금화가 더 좋아요.}
      farewell: {en: "Mind the step, and the rain.", ko: "문턱 조심하고, 비 맞지 말아요."}
  bram:
    name: {en: Bram, ko: 브람}
    persona:
      en: A pedlar at the corner table. Buys almost anything, and overpraises his lantern.
      ko: 구석 자리의 행상인. 웬만한 건 다 사 주고, 제 등불 자랑이 심하다.
    lines:
      greeting:
        en: Bram, pedlar. I buy pelts, and I have one magnificent lantern.
        ko: 행상인 브람이오. 모피는 사고, 기막힌 등불 하나는 팔지.
      introduction:
        en: Bram, of every road and no address. Honest, within reason.
        ko: 길이란 길은 다 다녀 본 브람이오. 정직하지. 적당한 선에서는.
      how_are_you: {en: "Damp, poor and hopeful. Are you buying?", ko: "젖었고 가난하고 희망차다오. 뭐 좀 사시겠소?"}
      small_talk:
        en: ["True, friend, very true.", I heard the same in the last town., It would all look better by lantern light.]
        ko: ["암, 그렇고말고.", 지난 마을에서도 그런 말을 들었소., 등불 밑에서 보면 뭐든 더 나아 보인다오.]
      not_understood:
        en: ["I speak four languages, and that was none of them.", "Slower, friend. Is there money in it?"]
        ko: [네 나라 말을 하는데도 그건 못 알아듣겠구려., "천천히 말해 보시오. 돈 되는 얘기요?"]
      dont_know: {en: "I don't know. If I did, I'd sell it to you.", ko: 모르겠소. 알았으면 진작 돈 받고 팔았을 거요.}
      thanks: {en: Tell your friends. The rich ones., ko: 소문이나 내 주시오. 돈 많은 친구들한테.}
      farewell: {en: Dry roads to you., ko: 마른 길만 밟으시오.}
      confirm: {en: "Shall I go ahead?", ko: "이대로 하시겠소?"}
      did_you_mean: {en: "Shall I {{ label }}?", ko: "{{ label }}, 지금 하시겠소?"}
      still_open: {en: My offer stands., ko: 내 제안은 그대로요.}
      undecided: {en: Take your time., ko: 천천히 생각하시오.}
      declined: {en: "Another day, then.", ko: "그럼 다음에 합시다."}
      hint: {en: "Shall I {{ label }} first?", ko: "먼저 {{ label }}부터 하는 게 어떻소?"}
      wrong_character: {en: "You'd have to ask {{ name }} about that.", ko: "그건 {{ name }}한테 말해 보시오."}
  wick:
    name: {en: Wick, ko: 윅}
    persona:
      en: The ostler. Jumpy, thirsty, and bad at looking innocent.
      ko: 마구간지기. 잘 놀라고, 늘 목이 마르고, 시치미를 잘 못 뗀다.
    lines:
      greeting:
        en: I didn't do anything. I mean, hello. Thirsty weather, isn't it?
        ko: 전 아무 짓도 안 했어요. 아, 안녕하세요. 목이 참 마르네요.
      introduction: {en: Wick. I see to the horses. Only the horses., ko: 윅이에요. 말을 돌봐요. 말만요.}
      how_are_you: {en: "Fine! Why? Who said I wasn't?", ko: "좋아요! 왜요? 누가 아니래요?"}
      small_talk:
        en: [Oh. Yes. Probably., "Is it? I've been in the stable. The whole time.", Ha. Yes. My throat's very dry.]
        ko: ["아, 네. 아마도요.", "그래요? 전 계속 마구간에 있었어요. 계속요.", "하하, 네. 목이 참 마르네요."]
      not_understood:
        en: ["What? Sorry. I thought I heard something.", "I don't follow. Is it about the horses?"]
        ko: ["네? 죄송해요. 무슨 소리가 난 것 같아서요.", "잘 모르겠어요. 혹시 말 얘기예요?"]
      dont_know: {en: "I don't know. Why would I know?", ko: "모르겠어요. 제가 그걸 왜 알겠어요?"}
      thanks: {en: "Don't mention it. Really, please don't.", ko: "별말씀을요. 정말로, 아무한테도 말씀 마세요."}
      farewell: {en: "Oh, good. I mean, goodbye.", ko: "아, 다행이다. 아니, 안녕히 가세요."}

tables:
  goods:
    - {id: ale, name: {en: ale, ko: 맥주}, aliases: [beer, pint, 에일, 술], price: 4, fetches: 2}
    - {id: bread, name: {en: bread, ko: 빵}, aliases: [loaf, loaves], price: 2}
    - {id: pelt, name: {en: pelt, ko: 모피}, aliases: [fur, hide, skin, 가죽, 털가죽], fetches: 6}
  people:
    - id: innkeeper
      name: {en: Mira, ko: 미라}
      aliases: [landlady, 주인]
      about:
        en: Mira keeps the Goose. She sells the ale and bread, and she has work to give.
        ko: 미라는 이 여관 주인이에요. 맥주와 빵을 팔고, 일거리도 줘요.
      place: {en: behind the bar, ko: 바 안쪽}
    - id: pedlar
      name: {en: Bram, ko: 브람}
      aliases: [peddler, merchant, 행상인, 상인]
      about:
        en: Bram is a pedlar. He buys pelts, and has been selling the same lantern since spring.
        ko: 브람은 행상인이에요. 모피를 사들이고, 봄부터 똑같은 등불 하나를 팔고 있어요.
      place: {en: at the corner table, ko: 구석 자리}
    - id: ostler
      name: {en: Wick, ko: 윅}
      aliases: [stable boy, 마구간지기]
      about:
        en: Wick is the ostler. He is always thirsty, and lately he jumps at every noise.
        ko: 윅은 마구간지기예요. 늘 목말라하고, 요즘은 작은 소리에도 펄쩍 뛰어요.
      place: {en: "by the yard door, trying not to be noticed", ko: 마당 쪽 문가}
  hiding_places:
    - {id: boot, name: {en: old boot, ko: 낡은 장화}, aliases: [boot, 장화]}

synonyms:
  - [work, job, quest, task, 일거리, 일감, 의뢰, 퀘스트]
  - [bag, inventory, satchel, pack, item, 가방, 소지품, 인벤토리, 인벤]
  - [lantern, lamp, light, 등불, 랜턴, 램프]
  - [cellar, basement, 지하실, 지하, 창고]
  - [reward, payment, bounty, 보상, 사례금, 보수]
  - [lure, tempt, coax, bait, entice, 유인, 꾀다, 꼬시다]
  - [wash, scrub, clean, wash up, 설거지, 씻다, 닦다]
  - [dish, plate, pot, sink, 그릇, 접시]
  - [rumour, rumor, gossip, news, 소문, 소식]
  - [goose, beast, bird, duchess, 거위, 괴물, 공작부인]
  - [open, unlock]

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
      ko: "문 옆 {{ state.key_place }} 속에 숨겼어요."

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
           "I'd like an ale", Bring me an ale, "Can I get an ale?", I need 2 loaves]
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
      en: [Sell 2 pelts, "I'll sell my pelts", I want to sell a pelt, Buy my pelts, "I have 2 pelts for sale", Take my pelts,
           Take 2 of my pelts]
      ko: [모피 두 개 팔게, 모피 팔래, 모피 사 줘, 모피 팔고 싶어]
    params:
      item: {type: goods, ask: {en: "What are you selling?", ko: "뭘 파시겠소?"}}
      count: {type: int, min: 1, max: 20, default: 1, all: "(state.inventory.find(item) or {}).get('count', 0)"}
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
           "How much is the lantern?", "Got a lantern?", "Where can I get a lantern?"]
      ko: [등불 살게, 등불 주세요, "등불 얼마야?", "등불은 어디서 구해요?"]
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
           I accept the quest, "I'm looking for a job", "What is the job?", "Got any work for me?",
           "Do you need any help?", "Does anything need doing?", "I'll help with the howling"]
      ko: ["일거리 있어?", 일거리 주세요, 의뢰 받을게, 퀘스트 할래, "도와줄 일 있어?", "할 일 없어?"]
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
           "I'll give you an ale", Have a drink, "Here's an ale for you", I brought you an ale, "Want an ale?", "Do you want an ale?"]
      ko: [맥주 마셔, 맥주 한 잔 대접할게, 이 맥주 받아, 맥주 줄게, 맥주 한 잔 사줄게, 맥주 가져왔어, 한잔 해]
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
           "I'll look in the boot", I pull the key out of the boot]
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
      en: [Open the cellar, Open the cellar door, Let's go down to the cellar, Open the door]
      ko: [지하실 열어줘, 지하실 문 열어줘, 지하실로 가자, 문 열어줘]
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
      en: [Lure the goose, "I'll lure the goose with bread", Feed the goose, Give the goose the bread,
           "Let's get the goose out", Lay a trail of crumbs, I hold out the bread to the goose]
      ko: [거위 유인하자, 빵으로 거위 유인할게, 거위한테 빵 줄게, 거위 데리고 나오자]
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
      en: [Give me my reward, "I'll claim my reward", Claim the reward, I want my reward, Pay me,
           The job is done, The cellar is quiet now, It was a ghost, It was only a goose, The mystery is solved]
      ko: [보상 주세요, 보상 받을게, 약속한 돈 주세요, 지하실 일 해결했어요, 유령이었어요, 범인은 거위였어요]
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
  who:
    label: {en: who people are, ko: 여기 사람들}
    examples:
      en: ["Who is Bram?", Tell me about Wick, "What do you make of Wick?"]
      ko: ["브람은 누구야?", "윅은 어떤 사람이야?", 미라에 대해 알려줘]
    params:
      person: {type: people, ask: {en: "Mira, Bram or Wick?", ko: "미라, 브람, 윅 중에 누구요?"}}
    line: "{{ person.about }}"
  where:
    label: {en: where someone is, ko: 누가 어디 있는지}
    examples:
      en: ["Where is Bram?", "Where can I find Wick?", "Have you seen Mira?"]
      ko: ["브람 어디 있어?", "윅은 어디 가면 만나?"]
    params:
      person: {type: people, ask: {en: "Mira, Bram or Wick?", ko: "미라, 브람, 윅 중에 누구요?"}}
    line:
      en: "{{ person }} is {{ person.place }}."
      ko: "{{ person }}은(는) {{ person.place }}에 있어요."
  look:
    label: {en: a look around, ko: 여관 둘러보기}
    examples:
      en: [Look around, "What is this place?", "Where am I?", "Who is here?", "Who is that in the corner?", "What do I see?"]
      ko: [둘러보기, 주변을 둘러볼게, "여기 어디야?", "여기 누가 있어?"]
    line:
      en: >-
        (Low beams, a good fire, rain on the shutters. Mira is behind the bar, Bram the pedlar has the
        corner table, and Wick the ostler hovers by the yard door.
        {{ 'Under the floor, something howls.' if state.quest < 5 else 'It is wonderfully quiet.' }})
      ko: >-
        (낮은 들보, 따뜻한 벽난로, 덧창을 두드리는 빗소리. 바 안쪽에는 미라, 구석 자리에는 행상인 브람,
        마당 쪽 문가에는 마구간지기 윅이 있어요.
        {{ '바닥 밑에서 무언가 울부짖어요.' if state.quest < 5 else '놀랄 만큼 조용해요.' }})
  howling:
    label: {en: the howling, ko: 울음소리}
    examples:
      en: ["What is that noise?", "What is howling down there?", "When did the howling start?"]
      ko: ["저 소리는 뭐예요?", "밑에서 뭐가 울어요?", "울음소리는 언제부터 났어요?"]
    line:
      en: It comes from the cellar. It began nine nights ago, and is loudest at breakfast time.
      ko: 지하실에서 나는 소리예요. 아흐레 전에 시작됐고, 아침 먹을 때 제일 커요.
  haggling:
    label: {en: a better price, ko: 흥정}
    examples:
      en: ["Can you lower the price?", "Could you knock a bit off?", That's too expensive, "Any discount?"]
      ko: [깎아 주세요, 너무 비싸요, "할인 안 돼요?"]
    line:
      en: Prices under this roof are like the roof. Old, and not coming down.
      ko: 이 지붕 아래 물건값은 지붕하고 같아요. 오래됐고, 내려올 생각이 없죠.
  rumours:
    label: {en: rumours, ko: 소문}
    examples:
      en: ["Heard any rumours?", "Any gossip?", "What is the news?"]
      ko: ["무슨 소문 없어?", 소문 좀 들려줘, "요즘 무슨 일 있어?"]
    line:
      en:
        - They say the cellar is haunted. They also say that the ghost is loudest at breakfast.
        - The harvest feast went without its roast this year, and no one will say why.
        - Bram's lantern has belonged to a king, a bishop and a pirate, all since Tuesday.
      ko:
        - 지하실에 유령이 산대요. 그런데 그 유령이 아침 먹을 때 제일 시끄럽대요.
        - 올해 추수 잔치에는 구이 요리가 빠졌는데, 아무도 이유를 말하지 않아요.
        - 브람의 등불은 이번 주에만 왕, 주교, 해적의 물건이었대요.
  food:
    label: {en: what is good to eat, ko: 먹을 만한 것}
    examples:
      en: ["What is good to eat?", "What do you recommend?", "Is the ale any good?", "Is the bread fresh?"]
      ko: ["뭐가 맛있어?", "먹을 만한 거 있어?", "맥주 맛있어?", 추천해줘]
    line:
      en: The ale is the best for ten miles, being the only ale for ten miles. The bread was baked this morning.
      ko: 맥주는 사방 십 리에서 제일이에요. 이것뿐이긴 하지만요. 빵은 오늘 아침에 구웠고요.

lines:
  bad_arguments:
    en: That's no amount to trade in. Try one to five.
    ko: 그런 수량으로는 거래 못 해요. 하나에서 다섯 사이로 말해요.
  quoted:
    en: "Here's how it's told in these parts.\n{{ text }}"
    ko: "이 동네에선 이렇게들 말해요.\n{{ text }}"
