format: 1

name: heist

languages: [en]

characters:
  marlo: {name: Marlo, persona: 'Runs the crew and drives. Calm, seldom impressed.'}
  zip: {name: Zip, persona: The hacker. Talks too fast.}
  greta: {name: Greta, persona: The safecracker. Patient and blunt.}
  lou: {name: Lou, persona: The fence. Everybody is his best friend.}

tables:
  goods:
  - id: lockpick
    name: lockpick
    aliases: [pick]
    price: 15
  - id: smoke
    name: smoke bomb
    aliases: [smoke grenade, smoke]
    price: 40
  - id: mask
    name: ski mask
    aliases: [mask, balaclava]
    price: 10
  - id: phone
    name: burner phone
    aliases: [burner]
    price: 30
  - id: crowbar
    name: crowbar
    aliases: [pry bar]
    price: 25
  - id: diamond
    name: diamond
    aliases: [rock, gem]
    price: 600
  - id: watch
    name: gold watch
    aliases: [watch, rolex]
    price: 200
  - id: painting
    name: painting
    aliases: [canvas]
    price: 900
  doors:
  - id: front
    name: front door
    aliases: [main entrance]
  - id: back
    name: back door
    aliases: [rear door]
  - id: office
    name: office door
    aliases: [office]
  - id: hatch
    name: roof hatch
    aliases: [hatch]
  people:
  - id: guard
    name: guard
    aliases: [security guard, watchman]
  - id: manager
    name: manager
    aliases: [Pruitt]
  - id: teller
    name: teller
    aliases: [cashier, clerk]

state:
  cash:
    type: int
    default: 3000
    min: 0
    label: cash
    examples: ['How much cash do we have?', 'What is our budget?']
    line: '{{ state.cash | commas }} dollars.'
  cameras:
    type: bool
    default: true
    label: cameras
    examples: ['Are the cameras on?']
    line: The cameras are {{ 'live' if state.cameras else 'dead' }}.
  lights: {type: bool, default: true}
  following: {type: bool, default: false}
  safe_open: {type: bool, default: false}
  vault_open: {type: bool, default: false}
  car_ready: {type: bool, default: false}
  aborted: {type: bool, default: false}
  heat:
    type: int
    default: 0
    min: 0
    label: heat
    examples: ['How much heat is on us?', 'Are the police on to us?']
    line: Heat is at {{ state.heat }}.
  bag:
    type: records
    key: [item]
    fields: {item: goods, count: int}
    default:
    - {item: diamond, count: 5}
    - {item: watch, count: 4}
    - {item: painting, count: 1}
    - {item: lockpick, count: 3}
    - {item: crowbar, count: 1}
    label: the bag
    examples: ['What is in the bag?', 'What gear do I have?']
    line: '{% for one in state.bag %}{{ one.item }} x{{ one.count }}. {% else %}Nothing.{% endfor %}'

actions:
  buy:
    label: sell you gear
    examples: [Buy 2 lockpicks, I'll take a crowbar, I need a ski mask, Get me a burner phone]
    known_to: [lou]
    params:
      item: {type: goods, ask: 'What do you need?'}
      count: {type: int, min: 1, max: 20, default: 1}
    let: {held: '(state.bag.find(item) or {}).get(''count'', 0)'}
    needs:
    - {reason: cannot_afford, check: state.cash >= item.price * count, line: 'No credit, friend.'}
    effects:
    - add: {cash: '{{ -item.price * count }}'}
    - upsert:
        bag: {item: '{{ item }}', count: '{{ held + count }}'}
    lines: {completed: '{{ count }} x {{ item }}. You never saw me.'}
  sell:
    label: fence your loot
    examples: [Sell the painting, Fence 2 diamonds, I want to sell a gold watch]
    known_to: [lou]
    params:
      item: {type: goods, ask: 'What have you got?'}
      count: {type: int, min: 1, max: 20, default: 1}
    let: {held: '(state.bag.find(item) or {}).get(''count'', 0)'}
    needs:
    - {reason: not_enough_held, check: held >= count, line: You do not have that many.}
    effects:
    - add: {cash: '{{ (item.price // 2) * count }}'}
    - when: held > count
      upsert:
        bag: {item: '{{ item }}', count: '{{ held - count }}'}
    - when: held == count
      remove:
        bag: {item: '{{ item }}'}
    lines: {completed: '{{ count }} x {{ item }}. A pleasure.'}
  cameras_off:
    label: disable the cameras
    examples: [Disable the cameras, Turn off the cameras, Cut the camera feed]
    known_to: [zip]
    effects:
    - set: {cameras: false}
    lines: {completed: Cameras are dead.}
  cameras_on:
    label: restore the cameras
    examples: [Enable the cameras, Turn the cameras back on, Restore the camera feed]
    known_to: [zip]
    effects:
    - set: {cameras: true}
    lines: {completed: Cameras are live.}
  lights_off:
    label: turn off the lights
    examples: [Disable the lights, Kill the lights, Douse the lights]
    effects:
    - set: {lights: false}
    lines: {completed: Going dark.}
  lights_on:
    label: turn on the lights
    examples: [Enable the lights, Bring the lights back, Restore the lights]
    effects:
    - set: {lights: true}
    lines: {completed: Lights are on.}
  unlock:
    label: unlock a door
    examples: [Unlock the back door, Pick the lock on the office door, Open the roof hatch]
    params:
      door: {type: doors, ask: 'Which door?'}
    lines: {completed: 'The {{ door }} is open.'}
  lock:
    label: lock a door
    examples: [Lock the front door, Close the roof hatch, Bolt the back door]
    params:
      door: {type: doors, ask: 'Which door?'}
    lines: {completed: 'The {{ door }} is locked.'}
  distract:
    label: distract someone
    examples: [Distract the guard, Keep the manager busy, Draw the teller away]
    params:
      person: {type: people, ask: 'Who?'}
    lines: {completed: 'The {{ person }} is looking the other way.'}
  bribe:
    label: bribe someone
    examples: [Bribe the guard, Pay off the teller, Offer the manager money]
    known_to: [marlo]
    params:
      person: {type: people, ask: 'Bribe whom?'}
    costly: true
    needs:
    - {reason: cannot_afford, check: state.cash >= 500, line: We are short.}
    effects:
    - add: {cash: -500}
    lines: {completed: 'The {{ person }} saw nothing.', offer: That will take 500 dollars.}
  crack_safe:
    label: crack the safe
    examples: [Crack the safe, Open the safe, Break into the safe]
    known_to: [greta]
    needs:
    - {reason: already_open, check: not state.safe_open, line: It is open already.}
    effects:
    - set: {safe_open: true}
    lines: {completed: And it is open.}
  blow_vault:
    label: blow the vault
    examples: [Blow the vault, Detonate the charges, Blast the vault open]
    known_to: [greta]
    costly: true
    needs:
    - {reason: already_open, check: not state.vault_open, line: There is nothing left to blow.}
    effects:
    - set: {vault_open: true}
    - add: {heat: 5}
    lines: {completed: Cover your ears., offer: The whole block will hear it.}
  follow:
    label: follow you
    examples: [Follow me, Come with me, Stay close]
    effects:
    - set: {following: true}
    lines: {completed: Right behind you.}
  wait:
    label: wait here
    examples: [Wait here, Stay put, Hold your position]
    effects:
    - set: {following: false}
    lines: {completed: Not moving.}
  bring_car:
    label: bring the getaway car
    examples: [Bring the car around, Get the van ready, Pick us up]
    known_to: [marlo]
    effects:
    - set: {car_ready: true}
    lines: {completed: Outside in ten seconds.}
  abort:
    label: call off the job
    examples: [Call off the job, Abort the mission, Cancel the heist]
    known_to: [marlo]
    effects:
    - set: {aborted: true}
    lines: {completed: We were never here.}

lookups:
  price:
    label: prices
    examples: ['How much is a crowbar?', 'What is a diamond worth?']
    params: {item: goods}
    line: I sell at {{ item.price }} and buy at half.
  patrol:
    label: the patrol schedule
    examples: ['When does the guard patrol?', 'When is the shift change?']
    line: Rounds every ten minutes; the shift changes at two.
