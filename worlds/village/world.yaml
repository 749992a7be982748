# Larkhollow: a shop, a forge, an inn, and someone knocking in the old mine. docs/games.md explains it.
format: 1
name: village
languages: [en]
date: "day {{ state.day }}"
players_may_rewind: true
setting: >-
  Larkhollow, a hill village of forty chimneys, two days' walk from the market town of Aldbridge. It has a shop, a forge and an inn, the Lark and
  Ladder, around a green with a well. It has lived on iron for three generations, but last week the mine fell in, and at night someone is heard
  knocking below. Rats have come up out of the shafts. It is windy, and it rains most afternoons. The player has just walked in with Pip, looking for work.
voice: {mode: free, style: Plain and wry. Two sentences at most., emotions: [calm, glad, cross, afraid]}

characters:
  pip:
    name: Pip
    persona: The player's companion. Twelve parts courage to one part sense. Ran off from a dull apprenticeship to a candlemaker, is always hungry, and means to be in a ballad.
    data: {loves: apple, place: right beside you}
    overhears: true
    lines:
      greeting: Here we are! Marta keeps shop, Hob the forge, Wren the inn, and Corwin the mine gate. One of them must have work.
  marta:
    name: Marta
    aliases: [shopkeeper]
    persona: Keeps the shop. Counts everything twice, and enjoys a haggle more than a sale. A widow, born here, who thinks that Aldbridge overcharges and is proud to match it.
    data: {loves: honey, place: in the shop from eight to six}
    present_when: 8 <= state.hour < 18
    brief: &mood "{{ me }} is {{ 'cross with' if me.affinity < 0 else 'fond of' if me.affinity > 2 else 'civil to' }} the player."
    lines:
      greeting: "{{ 'You again.' if me.affinity < 0 else 'My best customer!' if me.affinity > 2 else 'Morning. Ask what I sell, or make me an offer.' }}"
  hob:
    name: Hob
    aliases: [smith, blacksmith]
    persona: The smith. Uses few words, and never wastes one. Made every pick in that mine, and takes its fall personally. Keeps a one-eared cat.
    data: {loves: bread, place: at the forge from six to eight}
    present_when: 6 <= state.hour < 20
    brief: *mood
    lines: {greeting: "{{ 'Hm.' if me.affinity < 0 else 'Hm. That pick wants work. So do you, by the look.' }}"}
  wren:
    name: Wren
    aliases: [innkeeper]
    persona: Keeps the inn. Can keep anything but a secret. Cheerful, nosy, a poor singer and a good cook, who came for one summer twenty years ago.
    data: {loves: apple, place: at the inn}
    brief: *mood
    lines: {greeting: "Come in! A bed, a job or a bit of gossip?"}
  corwin:
    name: Corwin
    aliases: [guard]
    persona: Guards the mine gate. Brave about everything that he can see. The village's whole watch. He polishes his helmet, lives with his mother, and dislikes the dark.
    data: {loves: honey, place: at the mine gate}
    brief: *mood
    lines: {greeting: Mine's shut. Nobody goes in unless they talk me into it.}

tables:
  goods:
    - {id: bread, name: bread, aliases: [loaf, loaves], price: 3, fetches: 1}
    - {id: apple, name: apple, price: 2, fetches: 1}
    - {id: honey, name: honey, price: 12, fetches: 5}
    - {id: rope, name: rope, price: 8, fetches: 3}
    - {id: pelt, name: pelt, aliases: [fur], fetches: 6}
    - {id: ore, name: iron ore, fetches: 4}
  nearby:  # what the game has spawned; these two are there until it says otherwise
    owned_by: game
    rows:
      - {id: r1, name: thin rat, armour: 5, vermin: true}
      - {id: r2, name: fat rat, armour: 8, vermin: true}

synonyms:
  - [work, job, quest, task]
  - [attack, fight, kill, hit]
  - [pick, pickaxe]
  - [rumour, rumor, gossip, news]

state:
  day: {type: int, default: 1, min: 1}
  hour:
    {type: int, default: 9, min: 0, max: 23, owned_by: game, examples: ["What time is it?", "What day is it?"],
     line: "It's day {{ state.day }}, about {{ state.hour }} o'clock."}
  gold: {type: int, default: 20, min: 0, examples: ["How much gold do I have?"], line: "You have {{ state.gold }} gold."}
  bag:
    {type: counts, of: goods, default: {pelt: 3, apple: 1}, examples: ["What is in my bag?", "What do I have?"],
     line: "You carry {{ state.bag or 'nothing' }}."}
  stock: {type: counts, of: goods, default: &stock {bread: 6, apple: 8, honey: 2, rope: 2}}
  affinity:
    {type: int, default: 0, min: -3, max: 5, per: character, examples: ["Do you like me?", "Are you angry with me?"],
     line: "{{ 'I am cross with you.' if me.affinity < 0 else 'I am fond of you.' if me.affinity > 2 else 'You will do.' }}"}
  heard: {type: bool, default: false, per: character, label: has heard of the ghost}
  asked: {type: bool, default: false, per: character, label: has given you work}
  paid: {type: bool, default: false, per: character, label: quest done}
  rats: {type: int, default: 0, label: rats killed}
  ready_on: {type: int, default: 0, label: pick ready on day}  # 0 unless it is at the forge
  good_pick: {type: bool, default: false, label: steel pick}
  tried_on: {type: int, default: 0, hidden: true}
  gate_open: {type: bool, default: false, label: mine gate open}

goals:
  rats: state.paid.wren
  breakfast: state.paid.hob
  rescue: state.paid.corwin

actions:
  buy:
    known_to: marta
    label: sell you goods
    examples: [Buy 2 apples, "I'll take a rope", Give me two loaves and an apple, "A rope, please", I need some honey, Sell me a rope]
    params:
      basket: {type: counts, of: goods, all: state.stock, ask: "What'll it be?"}
    let: {cost: "basket.total('price') * (9 if me.affinity > 2 else 10) // 10"}
    needs:
      - &civil {reason: cross, check: me.affinity >= 0, line: {text: Not until you apologise., emotion: cross}}
      - {reason: no_stock, check: basket <= state.stock, hint: false, line: "I'm short of {{ basket.beyond(state.stock) }}."}
      - &affords {reason: no_gold, check: state.gold >= cost, line: "That's {{ cost }} gold, and you have {{ state.gold }}."}
    effects:
      - add: {gold: "{{ -cost }}", bag: "{{ basket }}", stock: "{{ -basket }}"}
    lines: {completed: "{{ basket | capitalize }}: {{ cost }} gold."}

  haggle:
    known_to: marta
    label: hear your offer
    examples: ["I'll give you 6 gold for the rope", "Would you take 6 gold for a rope?", I offer 9 for the honey, "How about 5 gold for the rope?"]
    params:
      item: {type: goods, ask: "For what?"}
      cost: {type: int, min: 1, max: 999, ask: "Name your price."}
    let: {basket: "{item: 1}", floor: "((item.price or 0) * 3 + 3) // 4"}
    needs:
      - *civil
      - {reason: no_stock, check: "state.stock[item]", hint: false, line: I have none.}
      - {reason: too_low, check: cost >= floor, line: "{{ cost }}? I'd weep. Make it {{ floor }}.", counter: {cost: "{{ floor }}"}}
      - *affords
    effects:
      - add: {gold: "{{ -cost }}", bag: "{{ basket }}", stock: "{{ {item: -1} }}"}
    lines: {confirm: "Deal?", completed: {text: "{{ cost }} gold, then. Robber.", emotion: glad}}

  sell:
    known_to: marta
    label: buy your goods
    examples: [Sell 2 pelts, I want to sell a pelt, Buy my pelts, Sell all my pelts, Sell everything, "I'll sell you an apple"]
    params:
      basket: {type: counts, of: goods, all: state.bag, ask: "What are you selling?"}
    needs:
      - *civil
      - &holds {reason: not_held, check: basket <= state.bag, hint: false, line: "You're short of {{ basket.beyond(state.bag) }}."}
    effects:
      - add: {gold: "{{ basket.total('fetches') }}", bag: "{{ -basket }}"}
    lines: {completed: "{{ basket | capitalize }}: I'll give you {{ basket.total('fetches') }} gold."}

  give:
    label: accept a gift
    examples: [Take this apple, I brought you some honey, "Here's an apple for you", Have an apple, "I'll give you an apple"]
    params: {item: {type: goods, ask: "What is it?"}}
    needs:
      - {reason: not_held, check: "state.bag[item]", hint: false, line: "That's an empty hand."}
    effects:
      - {add: {bag: "{{ {item: -1} }}"}, set: {affinity: "{{ [5, me.affinity + (3 if item == me.loves else 1)] | min }}"}}
    lines: {completed: {text: "{{ 'My favourite! How did you know?' if item == me.loves else 'That is kind.' }}", emotion: glad}}

  insult:
    label: take offence
    examples: ["You're an idiot", I hate you, Shut up, You are a thief, You are stupid, "You're ugly"]
    effects: [{set: {affinity: -2}}]
    lines: {completed: {text: [How dare you., "I'll remember that."], emotion: cross}}

  apologise:
    label: hear an apology
    examples: ["I'm sorry", I apologise, Forgive me, Sorry about that]
    needs: [{reason: not_cross, check: me.affinity < 0, hint: false, line: "Whatever for?"}]
    effects: [{set: {affinity: 0}}]
    lines: {completed: Well. We'll say no more about it.}

  ask_for_work:
    known_to: [wren, hob, corwin]
    label: give you work
    examples: ["Any work?", "Do you have a job for me?", "Do you need any help?", "Need any help?", "Need a hand?", "I'm looking for work", Give me a quest]
    needs: [*civil, {reason: done, check: not me.paid, line: "You've done all that I needed."}]
    effects: [{set: {asked: true}}]
    lines:
      completed: >-
        {{ {'wren': 'Two rats have moved into my cellar. Set that child on them, and there are fifteen gold in it.',
            'hob': 'Missed breakfast. Two loaves and a honey, and I have iron ore to spare.',
            'corwin': 'Old Tam is still down there, knocking. It would take a steel pick and a rope. And getting past me.'}[me] }}

  attack:
    known_to: pip
    label: attack a creature
    examples: [Attack the left goblin, Kill the wolf, Fight that big spider, Get the bat, Go after the slime]
    params: {foe: {type: nearby, ask: "Attack what?"}}
    let: {hit: "dice('1d20') >= (foe.armour or 8)"}
    effects:
      - when: hit
        set: {nearby: "{{ state.nearby | rejectattr('id', 'eq', foe) | list }}"}
        add: {rats: "{{ 1 if foe.vermin else 0 }}", bag: {pelt: 1}}
    lines:
      completed: "{{ 'Got the ' ~ foe ~ '! You can have the pelt.' if hit else 'Missed! Say the word and I go again.' }}"

  bring_breakfast:
    known_to: hob
    label: take my breakfast
    examples: [Here is your breakfast, I brought your breakfast, I have your bread and honey, Breakfast is served]
    let: {basket: "state.bag * 0 + {'bread': 2, 'honey': 1}"}
    needs: [{reason: not_asked, check: me.asked and not me.paid, hint: false, line: Not waiting on any.}, *holds]
    effects: [{set: {paid: true}, add: {bag: {bread: -2, honey: -1, ore: 3}}}]
    lines: {completed: "Hm! Three ore, yours. Enough to upgrade that pick, if you ask."}

  upgrade:
    known_to: hob
    costly: true
    label: upgrade your pick
    examples: [Upgrade my pick, "Can you improve my pick?", I need a steel pick, Make my pick better]
    let: {cost: 20}
    needs:
      - *civil
      - {reason: done, check: not (state.good_pick or state.ready_on), hint: false, line: "{{ 'Day ' ~ state.ready_on ~ ', I said.' if state.ready_on else 'Cannot be bettered.' }}"}
      - {reason: no_ore, check: state.bag.ore >= 3, line: "Takes three iron ore, and twenty gold."}
      - *affords
    effects: [{add: {gold: -20, bag: {ore: -3}}, set: {ready_on: "{{ state.day + 2 }}"}}]
    lines: {option: "Twenty gold, three ore, two days.", completed: "Day {{ state.ready_on }}. Wren has beds."}

  persuade:
    known_to: corwin
    label: hear you out
    examples: [Let me through, Open the gate, Let me into the mine, "Can I pass?", Please let us in]
    let: {won: "dice('1d20') + me.affinity + (8 if me.heard else 0) >= 15"}
    needs:
      - {reason: open, check: not state.gate_open, line: It's open. Dig him out!}
      - {reason: tried, check: state.tried_on < state.day, line: I've said no once today. Try me tomorrow.}
    effects: [{set: {tried_on: "{{ state.day }}", gate_open: "{{ won }}"}}]
    lines:
      completed: "{{ 'Oh, go on. Better you than me.' if won else 'No. If the place were haunted, now, I might look the other way.' }}"

  dig:
    known_to: corwin
    label: help you dig Tam out
    examples: [Dig Tam out, "Let's rescue Tam", "I'll dig him out", Save the miner, Start digging]
    needs:
      - {reason: done, check: not me.paid, line: He's at the inn. He hasn't stopped talking.}
      - {reason: shut, check: state.gate_open, line: The gate's shut. Talk me into opening it.}
      - {reason: poor_pick, check: state.good_pick, line: Not with that pick. See Hob.}
      - {reason: no_rope, check: state.bag.rope, line: It's a long drop. Marta sells rope.}
    effects: [{set: {paid: true}, add: {gold: 50, bag: {rope: -1}}}]
    lines: {completed: {text: "It's Tam! Alive, and complaining. Fifty gold, from all of us.", emotion: glad}}

  tell_rumour:
    label: hear a rumour
    examples: [The mine is haunted, There is a ghost in the mine, I saw a ghost, "Did you hear about the ghost?"]
    effects: [{set: {heard: "{{ me != 'corwin' or me.heard }}"}}]
    lines:
      completed: "{{ {'wren': 'No! I shall not tell a soul.', 'corwin': 'Says you. I would believe it from Wren.'}.get(me, 'A ghost? Wren would love that.') }}"

  sleep:
    known_to: wren
    label: give you a bed for the night
    examples: ["I'd like a bed", I want to sleep, I need a room for the night, "Can I stay the night?", "I'll go to bed"]
    effects:
      - {add: {day: 1}, set: {hour: 9, stock: *stock}}
      - {each: "{{ tables.characters }}", when: state.heard.wren, set: {heard: true}}
    lines: {completed: "Sleep well! … Up you get. It's day {{ state.day }}."}

  pay_for_rats: {asked_by: game, known_to: wren, effects: [{set: {paid: true}, add: {gold: 15}}]}
  finish_pick: {asked_by: game, known_to: hob, effects: [{set: {good_pick: true, ready_on: 0}}]}

triggers:
  no_more_rats:
    {when: state.rats >= 2 and state.asked.wren, who: wren, do: pay_for_rats, once: true,
     line: "Is that both of them? Fifteen gold, and welcome!"}
  pick_ready: {when: 0 < state.ready_on <= state.day, who: hob, do: finish_pick, line: Pick's done. Steel.}
  haunted: {when: state.heard.corwin, who: corwin, once: true, line: {text: "Wren says the mine is haunted. Is it?", emotion: afraid}}
  hero: {when: state.paid.corwin, who: pip, once: true, line: "We did it! They'll make a song. The End."}
  closing: {when: state.hour >= 18, who: pip, line: Getting dark. Marta's put up the shutters.}
  rain: {on: rain, who: pip, line: [Rain again., My boots are full.], improvise: Grumble about the rain., cooldown: 3}
  ambush: {on: ambush, when: state.nearby, who: pip, line: {text: "Look out! {{ tables.nearby | join(', ') | capitalize }}!", emotion: afraid}}

lookups:
  wares:
    label: what I sell
    known_to: marta
    examples: ["What do you sell?", "What is in stock?", Show me your wares, "What can I buy?"]
    line: "{% for one in state.stock %}{{ one | capitalize }} {{ one.price }} gold{{ '.' if loop.last else ', ' }}{% endfor %}"
  price:
    label: prices
    known_to: marta
    examples: ["How much is the rope?", "What does bread cost?", "What will you pay for a pelt?"]
    params: {item: {type: goods, ask: "Of what?"}}
    line: "{{ item | capitalize }}: {{ item.price ~ ' gold to buy, ' if item.price }}{{ item.fetches }} if you're selling."
  where:
    label: where someone is
    examples: ["Where is Marta?", "Where can I find Hob?", "Who is Wren?"]
    params: {who: {type: characters, ask: "Who?"}}
    line: "{{ who }} is {{ who.place }}."
  likes:
    label: what someone likes
    examples: ["What does Marta like?", "What should I give Hob?"]
    params: {who: {type: characters, ask: "Who?"}}
    line: "{{ who }} would do a lot for {{ tables.goods[who.loves] }}."
  look:
    label: what is nearby
    examples: [Look around, "What is nearby?", "Any monsters around?", "Where are the rats?"]
    line: "{{ 'I can see: ' ~ tables.nearby | join(', ') if state.nearby else 'Nothing worth hitting' }}."
  gossip:
    label: the gossip
    examples: ["Heard any rumours?", "Any gossip?", "What's the news?"]
    line: "{{ 'They say the mine is haunted.' if me.heard else 'Corwin is scared stiff of ghosts. And Wren repeats whatever she is told.' }}"
  people:
    label: who lives here
    examples: ["Who is here?", "Who lives here?", "Who can I talk to?", "Who else is around?"]
    line: Marta keeps the shop, Hob the forge and Wren the inn. Corwin guards the mine.
  journal:
    label: what to do next
    examples: ["What is my quest?", "What should we do?", "Any hint?", "What next?", "What should I do next?", "What can I do here?"]
    line: >-
      {{ 'Wren has work, and Pip can fight.' if not state.paid.wren else 'Hob has work, and Marta has what he wants.' if not state.paid.hob
         else 'Hob can upgrade your pick. It takes two nights.' if not state.good_pick else 'Corwin must be talked into opening the gate.'
         if not state.gate_open else 'Take a rope to Corwin, and dig.' if not state.paid.corwin else 'Rest. You have earned it.' }}
