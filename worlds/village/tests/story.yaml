- name: the three quests
  steps:
    - {say: "Got any work?", to: wren, action: ask_for_work}
    - {say: Attack the fat rat, to: pip, roll: 3, says: Missed}
    - {say: Again, to: pip, roll: 12, state: {rats: 1}}
    - {say: Kill the rat, to: pip, roll: 12, says: Fifteen gold, state: {gold: 35, nearby: []}}
    - {say: "Need any help?", to: hob, says: breakfast}
    - {say: Sell all my pelts, to: marta, state: {gold: 65, bag: {apple: 1}}}
    - {say: "Two bread, a honey and a rope", to: marta, state: {gold: 39}}
    - {say: "Here's your breakfast", to: hob, reason: completed}
    - {say: Upgrade my pickaxe, to: hob, offer: upgrade}
    - {say: "yes", state: {ready_on: 3}}
    - {say: Let me in, to: corwin, roll: 9, state: {gate_open: false}}
    - {say: The mine is haunted, to: wren, action: tell_rumour}
    - {say: I need a bed, to: wren, says: Wren says the mine is haunted}
    - {say: I need a bed, to: wren, says: Pick's done, state: {good_pick: true}}
    - {say: Let me in, to: corwin, roll: 9, state: {gate_open: true}}
    - {say: "Let's dig Tam out", to: corwin, says: The End}

- name: a haggle ends in a deal
  steps:
    - {say: "I'll give you 3 gold for the rope", to: marta, reason: too_low, offer: haggle}
    - {say: deal, state: {gold: 14}}

- name: only the one who was insulted is cross
  steps:
    - {say: You're an idiot, to: marta, state: {affinity: {pip: 0, marta: -2, hob: 0, wren: 0, corwin: 0}}}
    - {say: Buy an apple, to: marta, reason: cross}

- name: the game sets the hour, and spawns a goblin
  steps:
    - {say: Buy an apple, to: marta, scene: {hour: 23}, reason: absent}
    - {notify: ambush, scene: {nearby: [{id: g17, name: left goblin}, {id: g18, name: right goblin}]}, says: Left goblin}
    - {say: Attack the left goblin, to: pip, roll: 20, state: {nearby: [{id: g18, name: right goblin}]}}
