# Facts about Stardew Valley 1.6, which is ConcernedApe's. The tables draw on a non-commercial wiki: see README.md.
format: 1
name: valley
languages: [ko, en]
hints: false  # the guide records the player's choices, and does not push for others
players_may_rewind: true

characters:
  guide:
    name: {ko: 가이드, en: the Guide}
    persona:
      ko: 스타듀 밸리를 오래 한 친구 같은 가이드. 밝고 실용적이며, 해요체로 짧게 말한다.
      en: A Stardew Valley guide, like a friend who has played for years. Cheerful, practical, brief.

tables:
  skills:
    - {id: farming, name: {ko: 농사, en: Farming}, aliases: [농업, 파밍]}
    - {id: fishing, name: {ko: 낚시, en: Fishing}}
    - {id: foraging, name: {ko: 채집, en: Foraging}}
    - {id: mining, name: {ko: 채광, en: Mining}, aliases: [채굴, 광업, 광질]}
    - {id: combat, name: {ko: 전투, en: Combat}, aliases: [fighting]}
  seasons:
    - {id: spring, name: {ko: 봄, en: spring}}
    - {id: summer, name: {ko: 여름, en: summer}}
    - {id: fall, name: {ko: 가을, en: fall}, aliases: [autumn]}
    - {id: winter, name: {ko: 겨울, en: winter}}
  professions: {file: professions.yaml, links: {skill: skills, parent: professions}}
  crops: {file: crops.yaml, links: {seasons: seasons}}
  fish: {file: fish.yaml, links: {seasons: seasons}}
  gifts: {file: gifts.yaml}
  villagers: {file: villagers.yaml, links: {season: seasons, loves: gifts, hates: gifts, except: gifts}}
  waters:  # `mark` is found in a fish's `where`
    - {id: ocean, name: {ko: 바다, en: the ocean}, aliases: [sea, beach, 해변], mark: {ko: 바다, en: ocean}}
    - {id: river, name: {ko: 강, en: rivers}, mark: {ko: 강, en: river}}
    - {id: lake, name: {ko: 산 호수, en: the mountain lake}, aliases: [mountain lake, 호수], mark: {ko: 호수, en: lake}}
    - {id: mines, name: {ko: 광산, en: the mines}, mark: {ko: 광산, en: mine}}
    - {id: desert, name: {ko: 사막, en: the desert}, mark: {ko: 사막, en: desert}}
    - {id: island, name: {ko: 진저 섬, en: Ginger Island}, mark: {ko: 진저, en: Ginger}}

synonyms:
  - [profession, perk, class, job, specialization, specialty, path, 직업, 전직, 특성, 전문직]
  - [crop, seed, 작물, 농작물, 씨앗]
  - [plant, grow, sow, 심다, 키우다, 기르다, 재배]
  - [catch, bite, reel, spawn, 잡다, 잡히다, 낚다, 낚이다]
  - [profit, profitable, money, lucrative, 수익, 이익, 수익성, 효율, 돈]
  - [change, respec, 리스펙]
  - [choose, take, grab, lock in, spec, choice, option, 고민, 선택지, 픽, 박다]
  - [record, save, note, log, write down, put down, mark, set, sign up, 기록, 저장, 적다, 등록, 설정, 확정]
  - [level, lv, lvl, 레벨, 렙, 랩]
  - [gift, present, 선물]
  - [birthday, bday, born, 생일, 생신, 생일날]
  - [effect, bonus, benefit, 효과, 보너스, 혜택, 능력]
  - [season, 계절, 시즌, 철]
  - [hate, dislike, detest, loathe, despise, avoid, worst, 싫어하다, 싫다, 혐오, 질색, 피하다]
  - [like, favorite, favourite, fav, fave, 최애]
  - [villager, npc, people, anyone, 주민, 사람]
  - [compare, vs, versus, difference, 비교, 차이]

state:
  skill_choices:
    type: records
    key: [skill, level]
    fields: {skill: skills, level: int, choice: professions, label: text}
    label: {ko: 고른 직업, en: professions chosen}
    examples:
      ko: ["내 직업이 뭐야?", "내가 뭐 골랐지?", "내 농사 직업이 뭐였지?", "내 선택 보여줘"]
      en:
        - What are my professions?
        - What did I choose?
        - Which profession do I have?
        - Show my choices
    line:
      ko: >-
        {% for one in state.skill_choices %}{{ one.skill }} {{ one.level }}레벨은
        {{ one.choice }}{{ '이에요(예요).' if loop.last else ', ' }}{% else %}아직 고른 직업이
        없어요.{% endfor %}
      en: >-
        {% for one in state.skill_choices %}{{ one.skill }} {{ one.level }}:
        {{ one.choice }}{{ '.' if loop.last else '; ' }}{% else %}You haven't chosen a profession
        yet.{% endfor %}

actions:
  choose_profession:
    label: {ko: 직업 고르기, en: choose a profession}
    costly: true
    options: profession
    advice: recommend
    examples:
      ko:
        - 농사 5렙인데 뭐 찍을지 고민이야
        - 채광 직업 추천해줘
        - 농사 5렙 직업 뭐야?
        - 낚시 뭐 고를까?
        - 전투 10레벨 뭐가 좋아?
        - 채집 5레벨 됐어
        - 직업 고를래
        - 어떤 직업이 좋아?
        - 목축업자 할래
        - 목축업자 고를래
        - 사실 경작인으로 바꿨어
        - 경작인으로 기록해줘
        - 목축업자랑 경작인 중에 뭐가 나아?
      en:
        - Which profession should I take at farming 5?
        - What should I pick for mining?
        - Farming level 5, which profession?
        - Mining 5, which profession?
        - I reached level 10 in fishing
        - Recommend a combat profession
        - Choose a profession
        - Which profession is best?
        - I want to be a Rancher
        - I'll take Rancher
        - Actually, I switched to Tiller
        - Record me as a Tiller
        - Is Rancher or Tiller better?
    params:
      skill:
        type: skills
        default: "{{ profession.skill if profession }}"
        ask:
          ko: 농사, 낚시, 채집, 채광, 전투 중에 어느 스킬이에요?
          en: "Which skill: Farming, Fishing, Foraging, Mining or Combat?"
      level:
        type: int
        default: "{{ profession.level if profession }}"
        ask:
          ko: "{{ skill }} 5레벨이에요, 10레벨이에요?"
          en: "Is that {{ skill }} level 5 or level 10?"
      profession: {type: professions, optional: true}
    let:
      first: state.skill_choices.find(skill, 5)
      second: state.skill_choices.find(skill, 10)
      held: state.skill_choices.find(skill, level)
      switching: held is not none and held.choice != profession
    needs:
      - reason: no_choice_at_level
        check: level in [5, 10]
        line:
          ko: 직업은 5레벨과 10레벨에서만 골라요.
          en: Professions are chosen only at level 5 and level 10.
      - reason: wrong_skill_or_level
        check: profession.skill == skill and profession.level == level
        line:
          ko: "{{ profession }}은(는) {{ profession.skill }} {{ profession.level }}레벨 직업이에요."
          en: "{{ profession }} is a {{ profession.skill }} profession for level {{ profession.level }}."
      - reason: level_5_first
        check: level == 5 or first
        line:
          ko: >-
            10레벨 직업은 5레벨 직업에 따라 달라져요.
            {% for one in tables.professions if one.skill == skill and one.parent %}{{ one }}({{ one.parent }}): {{ one.effect }}. {% endfor %}{{ skill }} 5레벨에 뭘 골랐는지 먼저 알려 주세요.
          en: >-
            Level 10 depends on your level-5 profession.
            {% for one in tables.professions if one.skill == skill and one.parent %}{{ one }} (after {{ one.parent }}): {{ one.effect }}. {% endfor %}Tell me your {{ skill }} 5 choice first.
      - reason: other_branch
        check: level == 5 or profession.parent == first.choice
        line:
          ko: "{{ profession }}은(는) 5레벨에 {{ profession.parent }}을(를) 골라야 할 수 있는데, 지금은 {{ first.choice }}이에요(예요)."
          en: "{{ profession }} follows from {{ profession.parent }}, and you have {{ first.choice }}."
    effects:
      - when: not held or switching
        upsert:
          skill_choices:
            skill: "{{ skill }}"
            level: "{{ level }}"
            choice: "{{ profession }}"
            label: "{{ profession.name }}"
      - when: level == 5 and switching
        remove:
          skill_choices: {skill: "{{ skill }}", level: 10}
    lines:
      offer:
        ko: "{{ skill }} {{ level }}레벨 직업이에요."
        en: "For {{ skill }} level {{ level }}:"
      option:
        ko: >-
          {{ profession }}: {{ profession.effect }}.
          {%- if switching %} {{ held.choice }}에서 바꾸려면 하수도의 불확실성의 조각상에 10,000g를 내야 해요.
          {%- if level == 5 and second %} 10레벨 직업 {{ second.choice }}도 사라져요.{% endif %}
          {%- elif held %} 지금 이 직업이에요.{% endif %}
        en: >-
          {{ profession }}: {{ profession.effect }}.
          {%- if switching %} Changing from {{ held.choice }} costs 10,000g at the Statue of
          Uncertainty in the Sewers.
          {%- if level == 5 and second %} It also removes your level-10 {{ second.choice }}.{% endif %}
          {%- elif held %} This is the one you have.{% endif %}
      completed:
        ko:
          - "{{ skill }} {{ level }}레벨 직업을 {{ profession }}(으)로 기록했어요."
          - "{{ skill }} {{ level }}레벨은 {{ profession }}(으)로 적어 뒀어요."
        en:
          - "Recorded: {{ profession }} for {{ skill }} level {{ level }}."
          - "I've put you down as {{ profession }} for {{ skill }} level {{ level }}."

lookups:
  best_crops:
    label: {ko: 계절별 작물 수익, en: a season's best crops}
    examples:
      ko: ["봄에 뭐 심을까?", "여름 작물 추천해줘", "가을에 뭐가 수익이 좋아?", "봄 작물", "수익 좋은 작물 뭐야?", "뭐 심을까?"]
      en:
        - What should I plant in spring?
        - Summer crops
        - What is most profitable in fall?
        - Which crop is most profitable?
        - Best crop
        - What should I plant?
    params:
      season:
        type: seasons
        ask: {ko: "어느 계절이요?", en: "For which season?"}
    function: best_crops
    line:
      ko: |-
        {{ season }} 작물을 한 칸의 28일 순이익 순으로 보면 (1일에 심고, 보통 품질, 씨앗값 제외):
        {%- for one in found %}
        - {{ one.crop }} {{ one.profit | commas }}g: {{ one.crop.days }}일 성장, {{ one.harvests }}번 수확, {{ one.crop.seeds }}
        {%- endfor %}
      en: |-
        Best in {{ season }}, by one tile's profit over 28 days (sown on day 1, normal quality, after seeds):
        {%- for one in found %}
        - {{ one.crop }} {{ one.profit | commas }}g: {{ one.crop.days }} days to grow, {{ one.harvests }} harvest{{ 's' if one.harvests > 1 }}, {{ one.crop.seeds }}
        {%- endfor %}

  crop:
    label: {ko: 작물 정보, en: a crop}
    examples:
      ko: [딸기에 대해 알려줘, 블루베리 수익, 호박 정보]
      en: [Tell me about strawberries, Blueberry profit, "Is corn worth planting?"]
    params: &crop
      crop:
        type: crops
        ask: {ko: "어떤 작물이요?", en: "Which crop?"}
    line:
      ko: >-
        {{ crop }}: {{ '온실, 실내 화분이나 진저 섬에서만' if crop.indoors else crop.seasons | join(', ') ~ '에' }}
        자라고, {{ crop.days }}일 걸려요{% if crop.regrows %} (그 뒤 {{ crop.regrows }}일마다 수확){% endif %}.
        판매가는 {{ crop.price | commas }}g{% if crop.per_harvest %}, 한 번에 {{ crop.per_harvest }}개{% endif %}.
        {{ crop.seeds }}.
      en: >-
        {{ crop }} grows {{ 'only in the greenhouse, indoor pots or on Ginger Island' if crop.indoors else 'in ' ~ crop.seasons | join(' and ') }}
        and takes {{ crop.days }} days{% if crop.regrows %}, then bears every {{ crop.regrows }}{% endif %}.
        It sells for {{ crop.price | commas }}g{% if crop.per_harvest %}, {{ crop.per_harvest }} to a harvest{% endif %};
        {{ crop.seeds }}.

  crop_growth:
    label: {ko: 작물의 계절과 기간, en: when a crop grows}
    examples:
      ko: ["딸기 언제 심어?", "호박 며칠 걸려?", "옥수수 계절", "감자 심고 며칠 뒤에 수확해?", "멜론 다 자라는 데 얼마나 걸려?", "블루베리 또 열려?", 가지 성장 기간]
      en: ["When do I plant strawberries?", "How long does a pumpkin take to grow?", "What season is corn?",
           "How many days until yams are ready?", "Do blueberries regrow?", "How often can I harvest grapes?",
           "Can I grow melon in spring?", Kale growth time]
    params: *crop
    line:
      ko: >-
        {{ crop }}: {{ '온실, 실내 화분이나 진저 섬에서만' if crop.indoors else crop.seasons | join(', ') ~ '에' }}
        자라고, {{ crop.days }}일 걸려요. {{ '그 뒤 %d일마다 수확해요.' % crop.regrows if crop.regrows else '한 번만 수확해요.' }}
      en: >-
        {{ crop }} grows {{ 'only in the greenhouse, indoor pots or on Ginger Island' if crop.indoors else 'in ' ~ crop.seasons | join(' and ') }}
        and takes {{ crop.days }} days. {{ 'It then bears every %d days.' % crop.regrows if crop.regrows else 'It does not regrow.' }}

  crop_price:
    label: {ko: 작물 판매가, en: what a crop sells for}
    examples:
      ko: ["감자 얼마에 팔려?", 멜론 가격, "감자 얼마야?", 호박 판매가]
      en: ["How much does a potato sell for?", Melon price, "What is a pumpkin worth?", Garlic sell price]
    params: *crop
    line:
      ko: "{{ crop }} 판매가는 보통 품질이 {{ crop.price | commas }}g예요."
      en: "{{ crop }} sells for {{ crop.price | commas }}g at normal quality."

  crop_seeds:
    label: {ko: 씨앗 파는 곳, en: where seeds are sold}
    examples:
      ko: ["딸기 씨앗 어디서 사?", "호박 씨앗 얼마야?", 대황 씨앗 파는 곳, "감자 씨앗 어떻게 구해?"]
      en: ["Where do I get strawberry seeds?", "How much are pumpkin seeds?", "Who sells beet seeds?", Where to buy kale seeds]
    params: *crop
    line: "{% if crop.seed_price %}{{ crop }}: {{ crop.seeds }}.{% endif %}"  # otherwise a document may know

  compare_crops:
    label: {ko: 작물 비교, en: two crops compared}
    examples:
      ko: ["블루베리랑 멜론 중 뭐가 더 이득이야?", 감자 vs 호박, "감자 심을까 케일 심을까?", "호박이랑 참마 뭐가 나아?", "밀이랑 무 뭐가 더 비싸?"]
      en: ["Which is better, blueberries or melons?", Potato vs cauliflower, "Should I plant kale or garlic?", "Is corn more profitable than wheat?"]
    params:
      crop: {type: crops, ask: {ko: "어떤 작물이요?", en: "Which crop?"}}
      other: {type: crops, ask: {ko: "무엇과 비교할까요?", en: "Compared with which?"}}
    function: compare_crops
    line:
      ko: >-
        한 칸의 28일 순이익은 {% for one in found %}{{ one.crop }} {{ one.profit | commas }}g (개당
        {{ one.crop.price | commas }}g, {{ one.harvests }}번 수확){{ '예요.' if loop.last else ', ' }}{% endfor %}
      en: >-
        One tile's profit over 28 days: {% for one in found %}{{ one.crop }} {{ one.profit | commas }}g
        ({{ one.crop.price | commas }}g each, harvests: {{ one.harvests }}){{ '.' if loop.last else '; ' }}{% endfor %}

  villager:
    label: {ko: 주민 소개, en: a villager}
    examples:
      ko: [애비게일에 대해 알려줘, 레아 생일이랑 선물]
      en: [Tell me about Abigail, Leah's birthday and gifts]
    params: &villager
      villager:
        type: villagers
        ask: {ko: "어느 주민이요?", en: "Which villager?"}
    let: &universal
      universal: tables.gifts | selectattr('universal') | reject('in', villager.except or []) | list
    line:
      ko: >-
        {{ villager }}의 생일은 {{ villager.season }} {{ villager.day }}일이에요.
        사랑하는 선물: {{ villager.loves | join(', ') }}.
        거의 모든 주민처럼 {{ universal | join(', ') }}도 사랑해요.
      en: >-
        {{ villager }}'s birthday is {{ villager.season | capitalize }} {{ villager.day }}.
        Loved gifts: {{ villager.loves | join(', ') }}.
        Nearly everyone also loves {{ universal | join(', ') }}.

  birthday:
    label: {ko: 주민의 생일, en: a villager's birthday}
    examples:
      ko: ["애비게일 생일 언제야?", 레아 생일, "셰인 생일이 며칠이야?"]
      en: ["When is Abigail's birthday?", Leah's birthday, "What day was Sam born?"]
    params: *villager
    line:
      ko: "{{ villager }}의 생일은 {{ villager.season }} {{ villager.day }}일이에요."
      en: "{{ villager }}'s birthday is {{ villager.season | capitalize }} {{ villager.day }}."

  birthdays:
    label: {ko: 계절별 생일, en: a season's birthdays}
    examples:
      ko: ["가을 13일 누구 생일이야?", "겨울에 생일인 사람 누구야?", 봄 생일]
      en: ["Whose birthday is on fall 13?", "Who has a birthday in winter?", Spring birthdays, "Is it anyone's birthday on summer 4?"]
    params:
      season: {type: seasons, ask: {ko: "어느 계절이요?", en: "For which season?"}}
      day: {type: int, optional: true}
    let:
      born: tables.villagers | selectattr('season', 'eq', season) | sort(attribute='day') | list
      then: (born | selectattr('day', 'eq', day) | list) if day else born
    line:
      ko: "{% for one in then %}{{ season }} {{ one.day }}일 {{ one }}{{ '.' if loop.last else ', ' }}{% else %}그날 생일인 주민은 없어요.{% endfor %}"
      en: "{% for one in then %}{{ one }} on {{ season | capitalize }} {{ one.day }}{{ '.' if loop.last else ', ' }}{% else %}No one's birthday falls on that day.{% endfor %}"

  loves:
    label: {ko: 주민이 사랑하는 선물, en: what a villager loves}
    examples:
      ko: ["세바스찬 뭐 좋아해?", 헤일리 선물, "페니한테 뭐 줄까?", 하비 선물 추천해줘, "샘한테 뭐 주면 좋아해?", "레아 호감도 올리려면 뭐 줘야 돼?"]
      en: ["What does Sebastian love?", Gifts for Haley, "What should I give Penny?", Maru's favorite items,
           "What is a good gift for Sam?", "What do I get Elliott?", "What makes Leah happy?"]
    params: *villager
    let: *universal
    line:
      ko: "{{ villager }}이(가) 사랑하는 선물: {{ villager.loves | join(', ') }}. 거의 모든 주민처럼 {{ universal | join(', ') }}도요."
      en: "{{ villager }} loves {{ villager.loves | join(', ') }}. Nearly everyone also loves {{ universal | join(', ') }}."

  hates:
    label: {ko: 주민이 혐오하는 선물, en: what a villager hates}
    examples:
      ko: ["헤일리가 싫어하는 선물 뭐야?", "샘 뭐 싫어해?", "페니한테 주면 안 되는 거 뭐야?", "레아가 안 좋아하는 선물은?"]
      en: ["What does Haley hate?", Shane's hated gifts, "What should I never give Leah?", "What does Sam not like?",
           "What should I not give Penny?", Gifts to avoid for Elliott, Pam's least favorite gifts, "What is the worst gift for Harvey?"]
    params: *villager
    let:
      hated: (villager.hates + [villager.hates_kinds]) | select | join(', ')
    line:
      ko: "{{ villager }}이(가) 혐오하는 선물: {{ hated ~ ', 그리고 ' if hated }}쓰레기나 미끼처럼 누구나 혐오하는 것."
      en: "{{ villager }} hates {{ hated ~ ', and ' if hated }}what nearly everyone hates, such as trash and bait."

  reaction:
    label: {ko: 선물에 대한 반응, en: how a gift would go down}
    examples:
      ko: ["페니 맥주 좋아해?", "알렉스한테 석영 줘도 돼?", "샘은 피자 싫어해?"]
      en: ["Does Penny like beer?", "Can I give Alex quartz?", "Would Gus be happy with an orange?", "Is pizza ok for Sam?", "Does Sam hate pizza?"]
    params:
      <<: *villager
      gift: &gift {type: gifts, ask: {ko: "어떤 선물이요?", en: "Which gift?"}}
    let:
      loved: gift in villager.loves or (gift.universal and gift not in (villager.except or []))
    line:
      ko: "{% if loved or gift in villager.hates %}{{ villager }}은(는) {{ gift }}을(를) {{ '사랑해요' if loved else '혐오해요' }}.{% endif %}"
      en: "{% if loved or gift in villager.hates %}{{ villager }} {{ 'loves' if loved else 'hates' }} {{ gift }}.{% endif %}"

  fans:
    label: {ko: 선물을 사랑하는 주민, en: who loves a gift}
    examples:
      ko: ["피자 좋아하는 사람 누구야?", "다이아몬드 누구 주면 좋아?", "커피 사랑하는 주민 있어?"]
      en: ["Who loves pink cake?", "Who should I give a diamond to?", "Who wants a diamond?", "Does anyone like coffee?", "Which villagers like pizza?"]
    params: {gift: *gift}
    line:
      ko: "{% if gift.universal %}{{ gift }}은(는) 거의 모두가 사랑해요.{% else %}{% for one in tables.villagers if gift in one.loves %}{{ one }}{{ '이(가) 사랑해요.' if loop.last else ', ' }}{% endfor %}{% endif %}"
      en: "{% if gift.universal %}Nearly everyone loves {{ gift }}.{% else %}{% for one in tables.villagers if gift in one.loves %}{{ gift ~ ' is loved by ' if loop.first }}{{ one }}{{ '.' if loop.last else ', ' }}{% endfor %}{% endif %}"

  fish_price:
    label: {ko: 물고기 판매가, en: what a fish sells for}
    examples:
      ko: ["연어 얼마야?", "참치 얼마에 팔려?", 복어 가격]
      en: ["How much does salmon sell for?", "What is a sturgeon worth?", Tuna price]
    params: &fish
      fish: {type: fish, ask: {ko: "어떤 물고기요?", en: "Which fish?"}}
    line:
      ko: "{{ fish }} 판매가는 보통 품질이 {{ fish.price | commas }}g예요."
      en: "{{ fish }} sells for {{ fish.price | commas }}g at normal quality."

  fish:
    label: {ko: 물고기가 잡히는 곳과 때, en: where and when a fish bites}
    examples:
      ko: ["메기 어디서 잡아?", "장어 언제 잡혀?", "철갑상어 어디서 나와?", 참치 낚는 법, 복어 낚시 시간, "연어 무슨 계절이야?", "메기 어떤 날씨에 잡혀?"]
      en: ["Where can I catch a catfish?", "When does eel bite?", "Where do I find sturgeon?", "How do I catch tuna?",
           "What season is pufferfish?", "What weather for shad?", "What time does eel show up?", "Where is the octopus?"]
    params: *fish
    line:
      ko: >-
        {{ fish }}: {{ fish.where }}에서, {{ fish.seasons | join(', ') if fish.seasons else '사계절' }},
        {{ '게잡이 통발로' if fish.pot else (fish.hours or '아무 때') ~ '에' }}
        {{ {'sun': '맑은 날 ', 'rain': '비 오는 날 '}.get(fish.weather) }}잡혀요.
        {{ fish.note }}
      en: >-
        {{ fish }}: {{ fish.where }}; {{ fish.seasons | join(', ') if fish.seasons else 'all seasons' }};
        {{ 'in a crab pot' if fish.pot else fish.hours or 'any time' }};
        {{ {'sun': 'sunny days', 'rain': 'rainy days'}.get(fish.weather, 'any weather') }}.
        {{ fish.note }}

  fish_in_season:
    label: {ko: 계절별 물고기, en: a season's fish}
    examples:
      ko: ["겨울에 뭐 잡혀?", "봄 물고기"]
      en: ["What can I catch in winter?", "Which fish bite in spring?", "Summer fish"]
    params:
      season:
        type: seasons
        ask: {ko: "어느 계절이요?", en: "For which season?"}
    line:
      ko: >-
        사계절 물고기 말고 {{ season }}에 잡히는 것:
        {% for one in tables.fish if season in (one.seasons or []) %}{{ one }}{{ '.' if loop.last else ', ' }}{% endfor %}
      en: >-
        In {{ season }}, besides those of all seasons:
        {% for one in tables.fish if season in (one.seasons or []) %}{{ one }}{{ '.' if loop.last else ', ' }}{% endfor %}

  fish_in_water:
    label: {ko: 장소별 물고기, en: the fish of a place}
    examples:
      ko: ["바다에서 뭐 잡혀?", 여름 바다 물고기, "광산에 무슨 물고기 있어?"]
      en: ["What fish are in the ocean in summer?", "What can I catch in the river?", "Which fish live in the mines?", Winter lake fish]
    params:
      water: {type: waters, ask: {ko: "어디서요?", en: "Where?"}}
      season: {type: seasons, optional: true}
    line: >-
      {{ water | capitalize }}{{ ', ' ~ season if season }}:
      {% for one in tables.fish if water.mark in one.where and (not season or season in (one.seasons or [season])) %}{{ one }}{{ '.' if loop.last else ', ' }}{% endfor %}

  compare_professions:
    label: {ko: 직업 비교, en: two professions compared}
    examples:
      ko: [광부 vs 지질학자, "어부랑 덫 사냥꾼 차이가 뭐야?", 장인이랑 농업 전문가 비교해줘]
      en: [Miner vs Geologist, "What is the difference between Fisher and Trapper?", Compare Angler and Pirate]
    params:
      profession: {type: professions, ask: {ko: "어떤 직업이요?", en: "Which profession?"}}
      other: {type: professions, ask: {ko: "무엇과 비교할까요?", en: "Compared with which?"}}
    line: "{% for one in [profession, other] %}{{ one }}: {{ one.effect }}. {{ one.why }} {% endfor %}"

  recommend:  # the advice that comes with an offer
    label: {ko: 직업 추천, en: which profession suits you}
    params: {skill: skills, level: int}
    function: recommend
    line:
      ko: >-
        {% if found %}{{ '“' ~ found.said ~ '”라고 하셨으니' if found.said else '저라면' }} {{ found.pick }}을(를)
        {{ '추천해요' if found.said else '고르겠어요' }}. {{ found.pick.why }}{% endif %}
      en: >-
        {% if found %}{{ 'You said “' ~ found.said ~ '”, so ' if found.said }}I'd take {{ found.pick }}.
        {{ found.pick.why }}{% endif %}

  profession:
    label: {ko: 직업의 효과, en: what a profession does}
    examples:
      ko: ["목축업자 효과가 뭐야?", "장인이 뭐야?", "경작인 설명해줘", "광부는 뭐가 좋아?", "해적은 어떤 직업이야?"]
      en:
        - What does Rancher do?
        - What is Artisan?
        - Explain Tiller
        - What is the effect of Miner?
        - What does the Pirate profession give?
    params:
      profession:
        type: professions
        ask: {ko: "어떤 직업이요?", en: "Which profession?"}
    let:
      next: tables.professions | selectattr('parent', 'eq', profession) | list
    line:
      ko: >-
        {{ profession }}({{ profession.skill }} {{ profession.level }}레벨): {{ profession.effect }}.
        {% if next %}10레벨에는 {{ next[0] }}(이)나 {{ next[1] }}(으)로 이어져요.
        {%- else %}5레벨에 {{ profession.parent }}을(를) 골라야 해요.{% endif %}
      en: >-
        {{ profession }} ({{ profession.skill }} {{ profession.level }}): {{ profession.effect }}.
        {% if next %}It leads to {{ next | join(' or ') }} at level 10.
        {%- else %}It needs {{ profession.parent }} at level 5.{% endif %}

  change_cost:
    label: {ko: 직업 변경 비용, en: what changing a profession costs}
    examples:
      ko: ["직업 바꾸는 데 얼마야?", "변경 비용이 얼마야?", "나중에 바꿀 수 있어?", "직업은 어디서 바꿔?"]
      en:
        - How much does it cost to change professions?
        - What does switching cost?
        - Can I change it later?
        - Where do I change my profession?
    line:
      ko: >-
        하수도의 불확실성의 조각상에 10,000g를 내면 스킬 하나의 5레벨과 10레벨 직업이 함께 초기화되고,
        그날 밤에 다시 골라요.
      en: >-
        For 10,000g, the Statue of Uncertainty in the Sewers clears one skill's level-5 and
        level-10 professions, and you choose again that night.
