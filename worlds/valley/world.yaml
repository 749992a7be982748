# Facts about Stardew Valley 1.6, which is ConcernedApe's. The tables' sources are in README.md.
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
  villagers: {file: villagers.yaml, links: {season: seasons, loves: gifts, except: gifts}}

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
  - [birthday, bday, born, 생일, 생신]
  - [effect, bonus, benefit, 효과, 보너스, 혜택, 능력]
  - [season, 계절, 시즌, 철]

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
          ko: "10레벨 직업은 5레벨 직업에 따라 달라져요. {{ skill }} 5레벨에 뭘 골랐는지 먼저 알려 주세요."
          en: "Level 10 depends on your level-5 profession. Tell me your {{ skill }} 5 choice first."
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
      ko: ["딸기 언제 심어?", "감자 얼마에 팔려?", "호박 며칠 걸려?", "멜론 가격", "블루베리 수익", "옥수수 계절", "감자 얼마야?"]
      en:
        - When do I plant strawberries?
        - How much does a potato sell for?
        - How long does a pumpkin take to grow?
        - Melon price
        - Blueberry profit
        - What season is corn?
    params:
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

  villager:
    label: {ko: 주민의 생일과 선물, en: a villager's birthday and gifts}
    examples:
      ko: ["애비게일 생일 언제야?", "세바스찬 뭐 좋아해?", "헤일리 선물", "페니한테 뭐 줄까?", "레아 생일"]
      en:
        - When is Abigail's birthday?
        - What does Sebastian love?
        - Gifts for Haley
        - What should I give Penny?
        - Leah's birthday
    params:
      villager:
        type: villagers
        ask: {ko: "어느 주민이요?", en: "Which villager?"}
    let:
      universal: tables.gifts | selectattr('universal') | reject('in', villager.except or []) | list
    line:
      ko: >-
        {{ villager }}의 생일은 {{ villager.season }} {{ villager.day }}일이에요.
        사랑하는 선물: {{ villager.loves | join(', ') }}.
        거의 모든 주민처럼 {{ universal | join(', ') }}도 사랑해요.
      en: >-
        {{ villager }}'s birthday is {{ villager.season | capitalize }} {{ villager.day }}.
        Loved gifts: {{ villager.loves | join(', ') }}.
        Like nearly everyone, also: {{ universal | join(', ') }}.

  fish:
    label: {ko: 물고기가 잡히는 곳과 때, en: where and when a fish bites}
    examples:
      ko: ["메기 어디서 잡아?", "장어 언제 잡혀?", "철갑상어 어디서 나와?", "참치 낚는 법", "복어 낚시 시간", "연어 얼마야?"]
      en:
        - Where can I catch a catfish?
        - When does eel bite?
        - Where do I find sturgeon?
        - How do I catch tuna?
        - What season is pufferfish?
        - How much does salmon sell for?
    params:
      fish:
        type: fish
        ask: {ko: "어떤 물고기요?", en: "Which fish?"}
    line:
      ko: >-
        {{ fish }}: {{ fish.where }}에서, {{ fish.seasons | join(', ') if fish.seasons else '사계절' }},
        {{ '게잡이 통발로' if fish.pot else (fish.hours or '아무 때') ~ '에' }}
        {{ {'sun': '맑은 날 ', 'rain': '비 오는 날 '}.get(fish.weather) }}잡혀요.
        {% if fish.note %}{{ fish.note }} {% endif %}판매가는 {{ fish.price | commas }}g.
      en: >-
        {{ fish }}: {{ fish.where }}; {{ fish.seasons | join(', ') if fish.seasons else 'all seasons' }};
        {{ 'in a crab pot' if fish.pot else fish.hours or 'any time' }};
        {{ {'sun': 'sunny days', 'rain': 'rainy days'}.get(fish.weather, 'any weather') }}.
        {% if fish.note %}{{ fish.note }} {% endif %}It sells for {{ fish.price | commas }}g.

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
