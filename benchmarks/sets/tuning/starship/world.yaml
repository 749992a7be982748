format: 1

name: starship

languages: [en]

characters:
  vega: {name: Vega, persona: The ship's pilot. Dry and unflappable.}
  okoro: {name: Okoro, persona: The chief engineer. Loves the reactor more than people.}
  pim: {name: Pim, persona: The quartermaster. Counts everything twice.}
  sato: {name: Doctor Sato, persona: The ship's doctor. Kind and overworked.}

tables:
  goods:
  - id: fuel_cell
    name: fuel cell
    aliases: [cell, battery]
    price: 20
  - id: medkit
    name: medkit
    aliases: [first aid kit, med pack]
    price: 30
  - id: ration
    name: ration pack
    aliases: [ration, meal]
    price: 4
  - id: oxygen
    name: oxygen tank
    aliases: [O2, air tank]
    price: 12
  - id: torpedo
    name: torpedo
    aliases: [missile]
    price: 60
  - id: scrap
    name: scrap plate
    aliases: [scrap]
    price: 6
  - id: crystal
    name: void crystal
    aliases: [crystal]
    price: 80
  - {id: coffee, name: coffee, price: 2}
  places:
  - id: kepler
    name: Kepler Station
    aliases: [Kepler]
  - {id: titan, name: Titan}
  - id: mars
    name: Mars
    aliases: [red planet]
  - id: belt
    name: asteroid belt
    aliases: [belt]
  contacts:
  - id: freighter
    name: freighter
    aliases: [cargo ship, hauler]
  - id: raider
    name: pirate raider
    aliases: [pirate, raider]
  - id: wreck
    name: wreck
    aliases: [derelict]
  systems:
  - {id: hull, name: hull}
  - id: engine
    name: engine
    aliases: [thrusters]
  - id: sensors
    name: sensor array
    aliases: [sensors]
  - {id: life_support, name: life support}

state:
  credits:
    type: int
    default: 900
    min: 0
    label: credits
    examples: ['How many credits do I have?', 'What is my balance?']
    line: You have {{ state.credits }} credits.
  location:
    type: places
    default: kepler
    label: location
    examples: ['Where are we?', 'What is our position?']
    line: We are at {{ state.location }}.
  shields:
    type: bool
    default: false
    label: shields
    examples: ['Are the shields up?', 'Shield status?']
    line: Shields are {{ 'up' if state.shields else 'down' }}.
  bay_open:
    type: bool
    default: false
    label: cargo bay doors
    examples: ['Is the cargo bay open?']
    line: The bay is {{ 'open' if state.bay_open else 'closed' }}.
  cloak: {type: bool, default: false}
  power:
    type: int
    default: 60
    min: 0
    max: 100
    label: reactor output
    examples: ['What is the reactor running at?']
    line: '{{ state.power }} percent.'
  health: {type: int, default: 70, min: 0, max: 100}
  core: {type: bool, default: true}
  drive_level: {type: int, default: 1, min: 1, max: 3}
  bag:
    type: records
    key: [item]
    fields: {item: goods, count: int}
    default:
    - {item: scrap, count: 12}
    - {item: crystal, count: 3}
    - {item: ration, count: 6}
    - {item: fuel_cell, count: 4}
    - {item: medkit, count: 2}
    label: cargo
    examples: ['What is in the hold?', 'What am I carrying?']
    line: '{% for one in state.bag %}{{ one.item }} x{{ one.count }}. {% else %}Nothing.{% endfor %}'

actions:
  buy:
    label: sell you supplies
    examples: [Buy 2 fuel cells, I'll take a medkit, Give me a ration pack, 'Two coffees, please']
    known_to: [pim]
    params:
      item: {type: goods, ask: 'What do you need?'}
      count: {type: int, min: 1, max: 20, default: 1}
    let: {held: '(state.bag.find(item) or {}).get(''count'', 0)'}
    needs:
    - {reason: cannot_afford, check: state.credits >= item.price * count, line: Not enough credits.}
    effects:
    - add: {credits: '{{ -item.price * count }}'}
    - upsert:
        bag: {item: '{{ item }}', count: '{{ held + count }}'}
    lines: {completed: '{{ count }} x {{ item }}, signed out.'}
  sell:
    label: buy your cargo
    examples: [Sell 3 scrap plates, I want to sell a void crystal, Trade in my medkit]
    known_to: [pim]
    params:
      item: {type: goods, ask: 'What are you selling?'}
      count: {type: int, min: 1, max: 20, default: 1}
    let: {held: '(state.bag.find(item) or {}).get(''count'', 0)'}
    needs:
    - {reason: not_enough_held, check: held >= count, line: You do not have that many.}
    effects:
    - add: {credits: '{{ (item.price // 2) * count }}'}
    - when: held > count
      upsert:
        bag: {item: '{{ item }}', count: '{{ held - count }}'}
    - when: held == count
      remove:
        bag: {item: '{{ item }}'}
    lines: {completed: '{{ count }} x {{ item }}, credited to you.'}
  set_course:
    label: set a course
    examples: [Set course for Mars, Take us to Titan, Fly to Kepler Station, Jump to the asteroid belt]
    known_to: [vega]
    params:
      place: {type: places, ask: 'Where to?'}
    effects:
    - set: {location: '{{ place }}'}
    lines: {completed: 'Course laid in for {{ place }}.'}
  raise_shields:
    label: raise the shields
    examples: [Raise the shields, Activate the shields, Enable the shields]
    effects:
    - set: {shields: true}
    lines: {completed: Shields up.}
  lower_shields:
    label: lower the shields
    examples: [Lower the shields, Deactivate the shields, Disable the shields]
    effects:
    - set: {shields: false}
    lines: {completed: Shields down.}
  open_bay:
    label: open the cargo bay
    examples: [Open the cargo bay, Open the bay doors, Unseal the hold]
    effects:
    - set: {bay_open: true}
    lines: {completed: Bay doors open.}
  close_bay:
    label: close the cargo bay
    examples: [Close the cargo bay, Shut the bay doors, Seal the hold]
    effects:
    - set: {bay_open: false}
    lines: {completed: Bay doors sealed.}
  cloak_on:
    label: engage the cloak
    examples: [Engage the cloak, Activate the cloaking device, Hide the ship]
    effects:
    - set: {cloak: true}
    lines: {completed: We are invisible.}
  cloak_off:
    label: disengage the cloak
    examples: [Disengage the cloak, Deactivate the cloaking device, Decloak]
    effects:
    - set: {cloak: false}
    lines: {completed: We are visible again.}
  scan:
    label: scan a contact
    examples: [Scan the wreck, Run a scan on the freighter, Analyze the pirate raider]
    params:
      target: {type: contacts, ask: 'Scan what?'}
    lines: {completed: 'Scan of the {{ target }} is on screen.'}
  hail:
    label: hail a ship
    examples: [Hail the freighter, Open a channel to the pirate raider, Call the freighter]
    params:
      target: {type: contacts, ask: 'Hail whom?'}
    lines: {completed: 'Channel open to the {{ target }}.'}
  fire:
    label: fire on a ship
    examples: [Fire on the pirate raider, Attack the freighter, Shoot the wreck]
    known_to: [vega]
    params:
      target: {type: contacts, ask: 'Which target?'}
    needs:
    - {reason: cloaked, check: not state.cloak, line: We cannot fire while cloaked.}
    lines: {completed: 'Direct hit on the {{ target }}.'}
  repair:
    label: repair a system
    examples: [Repair the hull, Fix the engine, Patch up the sensor array]
    known_to: [okoro]
    params:
      system: {type: systems, ask: 'Which system?'}
    lines: {completed: 'The {{ system }} is good as new.'}
  set_power:
    label: set the reactor output
    examples: [Set the reactor to 80 percent, Bring power to 50, Run the reactor at 30]
    known_to: [okoro]
    params:
      level: {type: int, min: 0, max: 100, ask: 'What level?'}
    effects:
    - set: {power: '{{ level }}'}
    lines: {completed: 'Reactor at {{ level }} percent.'}
  heal:
    label: treat your wounds
    examples: [Heal me, Treat my wounds, I need medical attention]
    known_to: [sato]
    effects:
    - set: {health: 100}
    lines: {completed: There. Try not to do it again.}
  upgrade_drive:
    label: upgrade the jump drive
    examples: [Upgrade the jump drive, Install a better drive, Improve the drive]
    known_to: [okoro]
    costly: true
    needs:
    - {reason: best_drive, check: state.drive_level < 3, line: There is none better.}
    - {reason: cannot_afford, check: state.credits >= 400, line: That takes 400 credits.}
    effects:
    - add: {credits: -400, drive_level: 1}
    lines: {completed: The new drive is in., offer: A new drive costs 400 credits.}
  eject_core:
    label: eject the reactor core
    examples: [Eject the core, Jettison the reactor core, Dump the core]
    known_to: [okoro]
    costly: true
    needs:
    - {reason: no_core, check: state.core, line: It is already gone.}
    effects:
    - set: {core: false, power: 0}
    lines: {completed: Core away., offer: We will never get it back.}

lookups:
  price:
    label: prices
    examples: ['How much is a medkit?', 'What does a torpedo cost?']
    params: {item: goods}
    line: '{{ item | capitalize }}: {{ item.price }} credits.'
  mission:
    label: the mission
    examples: ['What is our mission?', 'Why are we out here?']
    line: We are looking for the survey ship Halcyon.
