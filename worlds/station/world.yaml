# A murder on an ore station, where word gets round. docs/stories.md explains it. Reading on spoils it.
format: 1
name: station
languages: [en]
players_may_rewind: true
date: "Tuesday at {{ state.hour }}:00"
setting: >-
  Tethys Relay, an ore station of four hundred people, owned by the Company and worked by the Union. Its chief engineer, Dorn, was found
  dead in the dock airlock last night, and it is being called an accident. A lift joins five decks: the promenade, security, the office, the
  docks and the medbay. The player came in on last night's freighter, and has no rank here. The only shuttle for six weeks leaves at 22:00.
voice: {mode: free, style: Tired people in a cramped place. Two sentences at most., emotions: [calm, angry, afraid, amused]}
synonyms:
  - [credits, creds, money]
  - [craft, fabricate, assemble, build]

narrator: halo
opening:
  - {who: halo, line: "Welcome to Tethys Relay. I am HALO. Our chief engineer was found dead in an airlock at 03:00, and I apologise for the mood."}
  - {who: halo, line: "Marshal Reyes, in security, is short of hands. Tell me where to take you, and call people by name. Each ride takes an hour."}
  - {who: juno, line: "New face! I'm Juno. Come to me for parts, coffee or talk."}

characters:
  halo:
    name: HALO
    aliases: [computer]
    persona: The station's computer, heard on every deck. Dry, exact, and quietly fond of the late Dorn, who said good morning to it.
    data: {faction: ""}
    lines:
      greeting: HALO here. Name a deck, or ask what to do next.
      dont_know: I don't know. My records are less complete than people fear.
      not_understood: I could not parse that.
  reyes:
    name: Marshal Reyes
    persona: The station's only law officer, two years from her pension. Blunt, fair and sleepless. She hates being lied to, and always checks.
    present_when: state.deck == 'security'
    data: {faction: ""}
    lines: {greeting: "Reyes. If you've come to help, say that you'll take the case.", dont_know: "I don't know. Find out, and tell me."}
  voss:
    name: Director Voss
    persona: Runs the station for the Company. Smooth, well fed and never hurried. He calls the death a tragic lapse in procedure.
    present_when: state.deck == 'office'
    data: {faction: company}
    lines: {greeting: "Director Voss. A sad day. Do be brief.", dont_know: "I don't know. I have people for that."}
  kade:
    name: Kade
    aliases: [foreman]
    persona: The Union's foreman on the docks. Loud, loyal and short of breath. He quarrelled with Dorn in public, and wishes that he hadn't.
    present_when: state.deck == 'docks'
    data: {faction: union}
    lines: {greeting: "Kade. If you want a job, ask. If you're Company, leave.", dont_know: "I don't know, and I've crates to shift."}
  juno:
    name: Juno
    aliases: [trader]
    persona: Sells parts and coffee on the promenade. Everyone stops at her stall, and she passes on all that they say.
    present_when: state.deck == 'promenade'
    data: {faction: union}
    lines: {greeting: "Hello, love. Buying, selling or listening?", dont_know: "I don't know that one. Give me an hour."}
  okafor:
    name: Dr Okafor
    aliases: [doc, doctor]
    persona: The Company's doctor. Gentle, precise and badly frightened. She keeps washing her hands.
    present_when: state.deck == 'medbay'
    data: {faction: company}
    lines: {greeting: "Are you hurt? If not, I'm rather busy.", dont_know: "I don't know. Please don't ask me."}
  pip:
    name: Pip
    aliases: [mechanic]
    persona: Dorn's apprentice, nineteen, who found the body. He builds things at the dock's bench so as not to think.
    present_when: state.deck == 'docks'
    overhears: true
    data: {faction: union}
    lines: {greeting: "Oh. Hi. I'm Pip. Bring me parts, and I can build things.", dont_know: "I don't know. Dorn would have."}

tables:
  factions: [{id: union, name: Union}, {id: company, name: Company}]
  decks:
    - {id: promenade, name: promenade, aliases: [market], view: "The lift opens on the promenade. Juno is at her stall."}
    - {id: security, name: security, aliases: [brig, marshal's office], view: "The lift opens on security. Marshal Reyes looks up from her coffee."}
    - {id: office, name: office, aliases: [admin], view: "The lift opens on the office. Director Voss stands by a very large desk."}
    - {id: docks, name: docks, aliases: [hangar, workshop], view: "The lift opens on the docks. Kade and Pip are here, between the airlock and a tool locker."}
    - {id: medbay, name: medbay, aliases: [med bay, infirmary, sickbay], view: "The lift opens on the medbay. Dr Okafor closes a file."}
  clues:
    - {id: keycard, name: keycard, aliases: [card]}
    - {id: autopsy, name: autopsy report, aliases: [report]}
    - {id: ledger, name: ledger, aliases: [accounts]}
    - {id: wrench, name: bloody wrench}
    - {id: footage, name: camera footage, aliases: [video]}
  spots:
    links: {deck: decks, clue: clues}
    rows:
      - {id: airlock, name: airlock, deck: docks, clue: keycard, found: "A keycard with a gold stripe is wedged in the door's track."}
      - {id: locker, name: locker, deck: docks, clue: wrench, found: "A bloody wrench lies on top of Kade's overalls, rather neatly."}
      - {id: desk, name: desk, deck: office, clue: ledger, found: "The drawer holds a ledger. The air fund has gone to a private account, and a little of it to the medbay."}
  goods:
    links: {recipe: goods}
    rows:
      - {id: wire, name: wire, aliases: [cable], price: 5}
      - {id: cell, name: power cell, aliases: [battery], price: 12}
      - {id: chip, name: chip, aliases: [circuit], price: 20}
      - {id: scrap, name: scrap, price: 4}
      - {id: coffee, name: coffee, price: 3}
      - {id: decoder, name: decoder, recipe: {chip: 1, wire: 1}}
      - {id: scrubber, name: scrubber, aliases: [air filter], recipe: {cell: 1, scrap: 1}}
  reactions:  # by a character and a clue
    - {id: voss_keycard, text: "That is mine, yes. I mislaid it days ago."}
    - {id: voss_ledger, text: Those accounts are private. Who let you into my desk?}
    - {id: voss_footage, text: I should like to speak to the Company's lawyer.}
    - {id: kade_wrench, text: That's planted! I never left the loading bay.}
    - {id: okafor_ledger, text: He paid me to call it an accident. I'm so sorry. Ask me for the report.}
    - {id: pip_keycard, text: A gold stripe. Only the Director has one of those.}
    - {id: reyes_keycard, text: "It's a start. To make a charge stick, I need the autopsy and the camera footage."}

state:
  hour: {type: int, default: 8, min: 8, max: 23, examples: ["What time is it?", "How long do we have?"], line: "It is {{ state.hour }}:00. The shuttle leaves at 22:00."}
  deck: {type: decks, default: promenade, examples: ["Where am I?", Look around], line: "{{ state.deck.view | replace('The lift opens on', 'This is') }}"}
  credits: {type: int, default: 60, min: 0, examples: ["How many credits do I have?"], line: "You have {{ state.credits }} credits."}
  bag: {type: counts, of: goods, default: {scrap: 2}, examples: ["What am I carrying?", Inventory], line: "You carry {{ state.bag or 'nothing' }}."}
  evidence: {type: counts, of: clues, examples: ["What evidence do I have?", List my clues], line: "Your evidence: {{ state.evidence | join(', ') or 'none yet' }}."}
  standing:
    type: int
    default: 0
    min: -9
    per: factions
    examples: ["What is my reputation?", "Where do I stand with the factions?"]
    line: "You stand at {{ state.standing.union }} with the Union, and at {{ state.standing.company }} with the Company."
  case: {type: text, default: unopened, line: "The murder case is {{ state.case }}."}
  air: {type: text, default: unopened, line: "The job on the dock's air is {{ state.air }}."}
  trust: {type: int, default: 0, min: -3, max: 3, per: character, hidden: true}
  pleaded: {type: bool, default: false, hidden: true}
  doctor_talks: {type: bool, default: false, hidden: true}

documents:
  secret/*: {known_to: okafor, revealed_when: state.doctor_talks}

goals:
  solved: state.case == 'solved'
  air_fixed: state.air == 'done'

actions:
  go:
    label: take you to another deck
    narrated: true
    examples: [Go to the docks, Take me to the medbay, "Let's head to security", "I'll walk over to the office", Back to the promenade]
    params: {to: {type: decks, ask: "Which deck: the promenade, security, the office, the docks or the medbay?"}}
    needs:
      - {reason: already_there, check: to != state.deck, line: You are there already.}
      - {reason: day_over, check: state.hour < 23, line: The lift is shut down for the night.}
    effects: [{set: {deck: "{{ to }}"}, add: {hour: 1}}]
    lines: {completed: "{{ to.view }}"}
  wait:
    label: let time pass
    narrated: true
    examples: [Wait 2 hours, "I'll rest for 1 hour", Pass the time, Skip ahead 3 hours]
    params: {hours: {type: int, default: 1, min: 1, max: 8}}
    needs: [{reason: day_over, check: state.hour + hours <= 23, line: There is not that much of the day left.}]
    effects:
      - add: {hour: "{{ hours }}"}
      # A long wait may go from one even hour to another, which would not fire `word_gets_round`.
      - {when: hours > 1, gossip: {from: [voss, kade, okafor, pip], to: juno}}
      - {when: hours > 1, gossip: {from: juno, to: [reyes, kade]}}
    lines: {completed: "It is now {{ state.hour }}:00."}
  take_case:
    label: give you the case
    known_to: reyes
    examples: ["I'll take the case", Let me investigate, "Can I help with the murder?", Put me on the case, Give me a warrant]
    needs: [{reason: has_case, check: state.case == 'unopened', line: You've had the case already.}]
    effects: [{set: {case: open}}]
    lines: {completed: "Dorn didn't walk into that lock. You may search where you like. Bring me a name and proof before the 22:00 shuttle."}
  search:
    label: help you search
    narrated: true
    examples: [Search the locker, "I'll check the airlock", Look through the desk, Examine the airlock, Open the locker]
    params: {spot: {type: spots, ask: "Search what: the airlock, the locker or the desk?"}}
    needs:
      - {reason: no_case, check: state.case == 'open', line: "You have no warrant. See Marshal Reyes, in security."}
      - {reason: elsewhere, check: spot.deck == state.deck, line: "The {{ spot }} is at the {{ spot.deck }}."}
      - {reason: searched, check: "not state.evidence[spot.clue]", line: There is nothing more there.}
    effects: [{add: {evidence: "{{ {spot.clue: 1} }}"}}]
    lines: {completed: "{{ spot.found }}"}
  present:
    label: look at your evidence
    examples: [Look at this keycard, Explain this ledger, I found this wrench, "Do you recognise this keycard?", "Whose keycard is this?"]
    params: {clue: {type: clues, ask: "Show me what?"}}
    let: {pair: "me.id ~ '_' ~ clue.id"}
    needs: [{reason: not_held, check: "state.evidence[clue]", line: "You have no {{ clue }}.", hint: false}]
    effects: [{when: "pair == 'okafor_ledger'", set: {doctor_talks: true}}]
    news: "you have found the {{ clue }}"
    lines: {completed: "{{ tables.reactions[pair].text if pair in tables.reactions else 'That means nothing to me. Try someone else.' }}"}
  accuse:
    label: make an arrest
    known_to: reyes
    costly: true
    examples: [I accuse Kade, Arrest Voss, Juno is the killer, It was Pip, Okafor did it]
    params: {who: {type: characters, ask: "Who?"}}
    let: {proved: "who == 'voss' and state.evidence.footage and state.evidence.autopsy"}
    needs:
      - {reason: no_case, check: state.case == 'open', line: There is no open case.}
      - {reason: no_proof, check: state.evidence.total() >= 2, line: Bring me two pieces of evidence first., hint: false}
    effects:
      - {when: proved, set: {case: solved}, add: {standing: {union: 2}}, preview: false}
      - {when: not proved, set: {case: botched}, preview: false}
    lines:
      option: You get one try at this.
      confirm: "Shall I arrest {{ who }}?"
      completed: >-
        {{ 'Voss is in irons, and the shuttle leaves without him. Dorn would have liked you.' if state.case == 'solved'
           else "It won't stick, and now no one will talk. The case is dead." }}
  persuade:
    label: hear you out
    known_to: okafor
    examples: [You can trust me, Please tell me the truth, I can protect you, Do it for Dorn]
    let: {roll: "dice('1d6')"}
    needs: [{reason: heard_it, check: not state.pleaded, line: You've said all that. I can't.}]
    effects:
      - set: {pleaded: true}
      - {when: roll + 2 * me.trust >= 5, set: {doctor_talks: true}}
    lines: {completed: "{{ 'All right. Ask me for the report.' if state.doctor_talks else 'No. You have nothing on him, and I have to live here.' }}"}
  threaten:
    label: take that as a threat
    known_to: [voss, kade, juno, okafor, pip]
    examples: [Talk or else, "I'll throw you out the airlock", "You'll regret this", "Start talking or I'll hurt you"]
    needs: [{reason: used_to_it, check: "me.trust > -3 and state.standing[me.faction] > -7", line: You've made your point.}]
    effects: [{add: {trust: -1, standing: "{{ {me.faction: -1} }}"}}]
    news: you go about threatening people
    lines: {completed: [Get away from me., People will hear about that.]}
  bribe:
    label: take a bribe
    known_to: okafor
    costly: true
    examples: ["Here's 20 credits to talk", "Would 30 credits loosen your tongue?", I can pay for information]
    params: {amount: {type: int, min: 1, ask: "How much?"}}
    needs:
      - {reason: too_low, check: amount >= 25, line: "A seat on the shuttle is 25.", counter: {amount: 25}}
      - {reason: poor, check: state.credits >= amount, line: You don't have it.}
    effects: [{add: {credits: "{{ -amount }}"}, set: {doctor_talks: true}}]
    lines: {option: "{{ amount }} credits, and we never met.", confirm: "Agreed?", completed: "Ask me for the report, and then go."}
  claim_rank:
    label: take you for an inspector
    examples: ["I'm an inspector", "I'm the auditor from head office", The Company sent me]
    effects: [{when: me == 'okafor', set: {doctor_talks: true}}]
    news: {text: you are an inspector from head office, true_when: false}
    lines: {completed: "{{ 'Head office? Then I had better cooperate. Ask me for the report.' if me == 'okafor' else 'An inspector? I had no idea.' }}"}
  claim_confession:
    label: take it that someone has confessed
    examples: [Voss has confessed, The killer has already talked, We have a confession]
    effects: [{when: me == 'okafor', set: {doctor_talks: true}}]
    news: {text: you have a confession, true_when: state.case == 'solved'}
    lines: {completed: "{{ 'Then there is nothing left to hide. Ask me for the report.' if me == 'okafor' else 'A confession? That was quick.' }}"}
  get_autopsy:
    label: give you the autopsy report
    known_to: okafor
    examples: [Give me the autopsy, I need the autopsy report, "Can I see the report?", Hand over the report]
    needs:
      - {reason: sealed, check: state.doctor_talks, line: "It was an accident. The file is sealed, unless head office says otherwise."}
      - {reason: has_it, check: not state.evidence.autopsy, line: You have it already.}
    effects: [{add: {evidence: {autopsy: 1}}}]
    lines: {completed: Here. He was sedated before the lock cycled.}
  decode:
    label: decode the camera footage
    known_to: halo
    examples: [Decode the footage, Decrypt the camera logs, Use the decoder, Pull up the security video]
    needs:
      - {reason: no_decoder, check: state.bag.decoder, line: "Someone has encrypted last night's logs. Pip can build a decoder from a chip and a wire."}
      - {reason: has_it, check: not state.evidence.footage, line: That is done already.}
    effects: [{add: {evidence: {footage: 1}}}]
    lines: {completed: "Decoded. At 02:10, Director Voss drags Dorn into the airlock. I did not enjoy that."}
  buy:
    label: sell you parts
    known_to: juno
    examples: [Buy 2 wires, "I'll take a chip", Give me a coffee, I need a power cell, Sell me a chip]
    params: {basket: {type: counts, of: goods, ask: "What do you need?"}}
    let: {cost: "basket.total('price')"}
    needs:
      - {reason: not_sold, check: not basket.decoder and not basket.scrubber, line: "I don't stock that. Pip builds them, down at the docks."}
      - {reason: poor, check: state.credits >= cost, line: "That's {{ cost }} credits, and you have {{ state.credits }}."}
    effects: [{add: {credits: "{{ -cost }}", bag: "{{ basket }}"}}]
    lines: {completed: "{{ basket | capitalize }}. That's {{ cost }} credits, love."}
  sell:
    label: buy your parts
    known_to: juno
    examples: [Sell 2 scrap, "I'll sell you my wire", Sell everything, Buy my scrap]
    params: {basket: {type: counts, of: goods, all: state.bag, ask: "What have you got?"}}
    let: {pay: "basket.total('price')"}
    needs:
      - {reason: short, check: basket <= state.bag, line: "You're short of {{ basket.beyond(state.bag) }}."}
      - {reason: not_bought, check: not basket.decoder and not basket.scrubber, line: "Keep that, love. You'll want it."}
    effects: [{add: {credits: "{{ pay }}", bag: "{{ -basket }}"}}]
    lines: {completed: "{{ pay }} credits for that."}
  craft:
    label: build something at the bench
    known_to: pip
    examples: [Craft a decoder, Build me a scrubber, "Can you make a decoder?", "I'll put together a scrubber"]
    params: {item: {type: goods, ask: "A decoder, or a scrubber?"}}
    needs:
      - {reason: no_recipe, check: item.recipe, line: I can't build that. Juno sells it.}
      - {reason: no_parts, check: item.recipe <= state.bag, line: "I'd still need {{ item.recipe.beyond(state.bag) | join(' and ') }}. Try Juno."}
    effects: [{add: {bag: "{{ -item.recipe + {item: 1} }}"}}]
    lines: {completed: "One {{ item }}, still warm."}
  take_air_job:
    label: give you a job
    known_to: kade
    examples: ["Need a hand?", "Got a job for me?", "I'll fix the air", I want to help the Union]
    needs: [{reason: has_job, check: state.air == 'unopened' and state.hour < 16, line: I've no other job for you.}]
    effects: [{set: {air: open}}]
    lines: {completed: The air down here goes bad at 16:00. Have Pip build a scrubber from a power cell and scrap. It pays 30.}
  install:
    label: install the scrubber
    known_to: kade
    examples: [Install the scrubber, "Here's your scrubber", I brought the scrubber, The scrubber is ready]
    needs:
      - {reason: no_job, check: state.air == 'open', line: There's no call for it just now.}
      - {reason: no_scrubber, check: state.bag.scrubber, line: You have no scrubber.}
    effects: [{set: {air: done}, add: {standing: {union: 2}, credits: 30, bag: {scrubber: -1}}}]
    news: you fixed the air on the docks
    lines: {completed: "We can breathe. Here's your 30 credits, and the Union won't forget."}
  gift:
    label: accept a coffee
    known_to: [reyes, voss, kade, okafor, pip]
    examples: [Have a coffee, I brought you a coffee, This coffee is for you]
    needs:
      - {reason: none_held, check: state.bag.coffee, line: "What coffee?"}
      - {reason: had_enough, check: me.trust < 3, line: "No more, thanks. My hands are shaking."}
    effects: [{add: {trust: 1, bag: {coffee: -1}}}]
    lines: {completed: That's kind of you.}

lookups:
  wares:
    label: what Juno sells
    known_to: juno
    examples: ["What do you sell?", Show me your wares]
    line: "{% for item in tables.goods if item.price %}{{ item | capitalize }}, {{ item.price }}. {% endfor %}"
  price:
    label: prices
    known_to: juno
    examples: ["How much is the chip?", "What does wire cost?"]
    params: {item: goods}
    line: "{{ (item | capitalize) ~ ' is ' ~ item.price ~ ' credits.' if item.price else 'Not for sale. Pip builds those.' }}"
  journal:
    label: what to do next
    examples: ["What should I do next?", Show my quests, "Where should I start?"]
    line: >-
      {% if state.case == 'unopened' %}Marshal Reyes, in security, needs someone to take the case.
      {%- elif state.case != 'open' %}The case is {{ state.case }}. There is nothing left but the coffee.
      {%- elif not state.evidence.keycard %}Search the airlock at the docks, and ask people where they were.
      {%- elif not state.evidence.autopsy %}Dr Okafor has the autopsy report. She will need a reason to part with it.
      {%- elif not state.evidence.footage %}HALO has camera footage, and needs a decoder for it. Pip can build one.
      {%- else %}You have enough. Tell Marshal Reyes whom to arrest.{% endif %}
      {{- " Kade's scrubber is due by 16:00." if state.air == 'open' }}
  victim:
    label: what happened
    examples: ["Who died?", "Who was Dorn?", "How did Dorn die?"]
    line: Dorn, the chief engineer. Pip found him in the airlock at the docks, and it went down as an accident.
  suspects:
    label: the suspects
    examples: ["Who are the suspects?", "Did he have any enemies?", "Who do you think did it?"]
    line: "Dorn quarrelled with Kade, and with Director Voss. Dr Okafor signed it off, and Pip found him."
    by:
      voss: No one did it. If you must have a name, Kade has a temper.
      kade: Ask who gains when the man who counts the air money dies.
      okafor: It was an accident. I've said so in writing.
      pip: Not Kade. They only shouted. It was the Director that Dorn was scared of.
  alibi:
    label: where everyone was
    examples: ["Where were you last night?", "What is your alibi?", "What were you doing when Dorn died?"]
    line: At my post, where I always am.
    by:
      halo: Everywhere. My cameras on the docks, however, have been encrypted.
      voss: "{{ 'Walking. Near the docks, perhaps.' if state.evidence.keycard else 'Asleep, in my quarters.' }}"
      kade: On shift, with twelve witnesses.
      okafor: "{{ 'Here. Voss came for a sedative at one.' if state.doctor_talks else 'Here, alone.' }}"
      pip: In my bunk. Dorn sent me home early, and he never did that.

triggers:
  # Whoever speaks up on a deck gets the player's next line, which then needs no name.
  reyes_looks_up: {who: reyes, when: state.deck == 'security', line: ["Well?", "Make it quick."]}
  voss_looks_up: {who: voss, when: state.deck == 'office', line: ["Can I help you?", "Do sit."]}
  kade_looks_up: {who: kade, when: state.deck == 'docks', line: ["Mind the crates.", "What is it?"]}
  okafor_looks_up: {who: okafor, when: state.deck == 'medbay', line: ["Yes?", "You startled me."]}
  juno_looks_up: {who: juno, when: state.deck == 'promenade', line: ["Back again, love?", "Any news?"]}
  # All talk reaches Juno's stall within two hours, and goes on from there.
  word_gets_round:
    when: state.hour is even
    effects:
      - gossip: {from: [voss, kade, okafor, pip], to: juno}
      - gossip: {from: juno, to: [reyes, kade]}
  caught:
    who: reyes
    when: heard('reyes', 'claim_rank') and not heard('reyes', 'claim_rank').honest
    once: true
    effects: [{add: {standing: {company: -2}}}]
    line: >-
      {% set source = heard('reyes', 'claim_rank').source %}
      {{- 'So' if source == 'player' else source ~ ' tells me' }} you're an inspector. I checked, and head office has never heard of you.
  caught_again:
    who: reyes
    when: heard('reyes', 'claim_confession') and not heard('reyes', 'claim_confession').honest
    once: true
    line: >-
      {% set source = heard('reyes', 'claim_confession').source %}
      {{- 'You say' if source == 'player' else source ~ ' says' }} you have a confession. My cells are empty. Stop making things up.
  quarrel:
    when: state.evidence.wrench
    once: true
    script:
      - {who: pip, line: "Kade, that's your wrench."}
      - {who: kade, line: "Shut it, Pip. Anyone can open that locker.", improvise: "Deny it hotly, and say that anyone can open that locker."}
      - {who: pip, line: Anyone with a gold card.}
  air_fails:
    when: state.air == 'open' and state.hour >= 16
    who: halo
    effects: [{set: {air: failed}}]
    line: The air on the docks has failed. The crew will work in masks.
  shuttle_leaves:
    when: state.case == 'open' and state.hour >= 22
    who: halo
    effects: [{set: {case: expired}}]
    line: The shuttle has left, and I suspect that your killer was aboard.
