format: 1
name: frontier
languages: [en]

characters:
  hattie:
    name: Hattie
    persona: >-
      Hattie Boone keeps the general store in Dry Fork. She came west from Ohio by wagon nineteen years
      ago and buried her husband Amos after the fever winter. Brisk and dry, she never gives credit.
      A fat cat named Senator sleeps on her counter.
  cole:
    name: Cole
    persona: >-
      Cole Rainey is the sheriff. He scouted for the cavalry for eight years and limps from a bullet he
      took at Sutter's Creek. He speaks slowly, hates paperwork and has not touched whiskey since his
      daughter Ruth was born.
  lupe:
    name: Lupe
    persona: >-
      Lupe Ortega runs the livery stable. She grew up on a ranch in Sonora, where her grandfather taught
      her to break mustangs. Cheerful and blunt, she likes horses better than people. She looks after
      the player's horse, Biscuit.
  dutch:
    name: Dutch
    persona: >-
      Dutch Vandermeer owns the Brass Spur saloon. He dealt cards on a Mississippi riverboat until it
      sank, and won the saloon with a pair of nines. He is a showman and a gossip.

tables:
  goods:
    - {id: beans, name: can of beans, aliases: [beans], price: 2, resale: 1}
    - {id: coffee, name: coffee, aliases: [joe], price: 3, resale: 1}
    - {id: cartridges, name: box of cartridges, aliases: [ammo, bullets], price: 5, resale: 2}
    - {id: lasso, name: lasso, aliases: [lariat, rope], price: 6, resale: 3}
    - {id: canteen, name: canteen, price: 4, resale: 2}
    - {id: blanket, name: wool blanket, aliases: [bedroll], price: 8, resale: 4}
    - {id: dynamite, name: stick of dynamite, aliases: [tnt], price: 12, resale: 6}
    - {id: hide, name: buffalo hide, aliases: [skin], price: 14, resale: 7}
  drinks:
    - {id: whiskey, name: whiskey, aliases: [rotgut], price: 3}
    - {id: beer, name: beer, price: 2}
    - {id: sarsaparilla, name: sarsaparilla, aliases: [soda], price: 1}
  outlaws:
    - {id: jack, name: Rattlesnake Jack, aliases: [Rattlesnake], reward: 100}
    - {id: mae, name: Mae Dalton, aliases: [Dalton], reward: 250}
    - {id: pete, name: One-Eyed Pete, reward: 60}

state:
  dollars:
    type: int
    default: 120
    min: 0
    label: your money
    examples: ["How much money do I have?", "What is in my wallet?"]
    line: "You have {{ state.dollars }} dollars."
  pack:
    type: records
    key: [item]
    fields: {item: goods, count: int}
    default: [{item: hide, count: 4}, {item: blanket, count: 1}, {item: beans, count: 3}, {item: canteen, count: 1}]
    label: your pack
    examples: ["What is in my pack?", "What am I carrying?"]
    line: "{% for one in state.pack if one.count %}{{ one.item }} x{{ one.count }}. {% else %}Nothing.{% endfor %}"
  saddled:
    type: bool
    default: false
    label: whether your horse is saddled
    examples: ["Is my horse saddled?"]
    line: "Biscuit is {{ 'saddled' if state.saddled else 'not saddled' }}."
  cell_open:
    type: bool
    default: false
    label: the jail cell
    examples: ["Is the cell open?"]
    line: "The cell is {{ 'open' if state.cell_open else 'locked' }}."
  bounty:
    type: outlaws
    optional: true
    label: your bounty
    examples: ["Who am I hunting?"]
    line: "You are after {{ state.bounty or 'nobody' }}."
  piano:
    type: bool
    default: false
    label: the piano
    examples: ["Is the piano playing?"]
    line: "The piano is {{ 'playing' if state.piano else 'quiet' }}."
  has_room:
    type: bool
    default: false
    label: your room
    examples: ["Do I have a room?"]
    line: "You have {{ 'a room upstairs' if state.has_room else 'no room' }}."
  has_rifle:
    type: bool
    default: false
    label: the Winchester
    examples: ["Do I own a rifle?"]
    line: "The Winchester is {{ 'yours' if state.has_rifle else 'still on the store wall' }}."

actions:
  buy:
    label: sell you supplies
    known_to: [hattie]
    examples: ["Buy 2 lassos", "I'll take a canteen", "Sell me some coffee", "Give me a wool blanket", "Two canteens, please"]
    params:
      item: {type: goods, ask: "What do you need?"}
      count: {type: int, min: 1, max: 20, default: 1}
    let:
      have: (state.pack.find(item) or {}).get('count', 0)
    needs:
      - {reason: too_poor, check: state.dollars >= item.price * count, line: "Cash first, and you're short."}
    effects:
      - add: {dollars: "{{ -item.price * count }}"}
        upsert:
          pack: {item: "{{ item }}", count: "{{ have + count }}"}
    lines: {completed: "{{ item | capitalize }} x{{ count }}. That's {{ item.price * count }} dollars."}
  sell:
    label: buy your goods
    known_to: [hattie]
    examples: ["Sell 2 buffalo hides", "I want to sell my canteen", "Buy this wool blanket from me", "I'll trade in a lasso"]
    params:
      item: {type: goods, ask: "What are you selling?"}
      count: {type: int, min: 1, max: 20, default: 1}
    let:
      have: (state.pack.find(item) or {}).get('count', 0)
    needs:
      - {reason: not_owned, check: have >= count, line: "You can't sell what you don't have."}
    effects:
      - add: {dollars: "{{ item.resale * count }}"}
        upsert:
          pack: {item: "{{ item }}", count: "{{ have - count }}"}
    lines: {completed: "Here's {{ item.resale * count }} dollars for that."}
  buy_rifle:
    label: sell you the Winchester rifle
    known_to: [hattie]
    costly: true
    examples: ["Buy the rifle", "I'll take the Winchester", "Sell me that rifle"]
    needs:
      - {reason: owned, check: not state.has_rifle, line: "I only had the one."}
      - {reason: too_poor, check: state.dollars >= 75, line: "It's 75 dollars, and you're short."}
    effects:
      - add: {dollars: -75}
        set: {has_rifle: true}
    lines: {offer: "The Winchester is 75 dollars.", completed: "The Winchester is yours."}
  send_telegram:
    label: send a telegram for 1 dollar
    known_to: [hattie]
    examples: ["Send a telegram", "Wire a message home", "I'd like to send a wire"]
    needs:
      - {reason: too_poor, check: state.dollars >= 1, line: "It's a dollar."}
    effects:
      - add: {dollars: -1}
    lines: {completed: "It's on the wire. One dollar."}
  open_cell:
    label: unlock the jail cell
    known_to: [cole]
    examples: ["Open the cell", "Unlock the cell door", "Open up the jail"]
    effects:
      - set: {cell_open: true}
    lines: {completed: "The cell's open."}
  close_cell:
    label: lock the jail cell
    known_to: [cole]
    examples: ["Close the cell", "Lock the cell door", "Shut the jail"]
    effects:
      - set: {cell_open: false}
    lines: {completed: "Locked tight."}
  take_bounty:
    label: give you a bounty to hunt
    known_to: [cole]
    examples: ["I'll take the bounty on Mae Dalton", "I'll hunt Rattlesnake Jack", "Give me the poster for One-Eyed Pete", "I'll go after Mae Dalton"]
    params:
      outlaw: {type: outlaws, ask: "Which one?"}
    effects:
      - set: {bounty: "{{ outlaw }}"}
    lines: {completed: "{{ outlaw }} is yours to find. {{ outlaw.reward }} dollars, alive."}
  saddle:
    label: saddle your horse
    known_to: [lupe]
    examples: ["Saddle my horse", "Put the saddle on Biscuit", "Get my horse ready"]
    effects:
      - set: {saddled: true}
    lines: {completed: "Biscuit is saddled."}
  unsaddle:
    label: unsaddle your horse
    known_to: [lupe]
    examples: ["Unsaddle my horse", "Take the saddle off Biscuit", "Remove the saddle"]
    effects:
      - set: {saddled: false}
    lines: {completed: "The saddle's off."}
  feed_horse:
    label: feed your horse for 1 dollar
    known_to: [lupe]
    examples: ["Feed my horse", "Give Biscuit some oats", "Get the horse some hay"]
    needs:
      - {reason: too_poor, check: state.dollars >= 1, line: "Oats are a dollar."}
    effects:
      - add: {dollars: -1}
    lines: {completed: "Biscuit is fed. One dollar."}
  shoe_horse:
    label: shoe your horse for 4 dollars
    known_to: [lupe]
    examples: ["Shoe my horse", "Put new shoes on Biscuit", "Replace the horseshoes"]
    needs:
      - {reason: too_poor, check: state.dollars >= 4, line: "Shoes are four dollars."}
    effects:
      - add: {dollars: -4}
    lines: {completed: "Four new shoes, four dollars."}
  order_drink:
    label: pour you a drink
    known_to: [dutch]
    examples: ["Pour me a whiskey", "I'll have a beer", "Two beers, please", "Get me a sarsaparilla"]
    params:
      drink: {type: drinks, ask: "What's your poison?"}
      count: {type: int, min: 1, max: 10, default: 1}
    needs:
      - {reason: too_poor, check: state.dollars >= drink.price * count, line: "No tabs at the Brass Spur."}
    effects:
      - add: {dollars: "{{ -drink.price * count }}"}
    lines: {completed: "{{ drink | capitalize }} x{{ count }}, for {{ drink.price * count }} dollars."}
  rent_room:
    label: rent you a room for the week
    known_to: [dutch]
    costly: true
    examples: ["Rent a room", "I need a bed for the night", "I'll book a room"]
    needs:
      - {reason: has_room, check: not state.has_room, line: "You have one already."}
      - {reason: too_poor, check: state.dollars >= 20, line: "It's 20 dollars, friend."}
    effects:
      - add: {dollars: -20}
        set: {has_room: true}
    lines: {offer: "A room is 20 dollars for the week.", completed: "Top of the stairs, on the left."}
  start_piano:
    label: start the player piano
    known_to: [dutch]
    examples: ["Start the piano", "Play some music", "Wind up the piano"]
    effects:
      - set: {piano: true}
    lines: {completed: "There she goes."}
  stop_piano:
    label: stop the player piano
    known_to: [dutch]
    examples: ["Stop the piano", "Stop the music", "Silence the piano"]
    effects:
      - set: {piano: false}
    lines: {completed: "Quiet as a church."}
  directions:
    label: point the way to the silver mine
    examples: ["Show me the way to the mine", "Give me directions to the mine", "How do I get to the mine?"]
    lines: {completed: "Follow the dry creek north and turn left at the split rock."}

lookups:
  price:
    label: prices at the store
    examples: ["How much is the lasso?", "What does a canteen cost?"]
    params: {item: goods}
    line: "{{ item | capitalize }}: {{ item.price }} dollars to buy, and {{ item.resale }} if you sell."
  reward:
    label: rewards for outlaws
    examples: ["What is the reward for Mae Dalton?", "How much is Rattlesnake Jack worth?"]
    params: {outlaw: outlaws}
    line: "{{ outlaw }} is worth {{ outlaw.reward }} dollars."
