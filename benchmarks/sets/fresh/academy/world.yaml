format: 1
name: academy
languages: [en]

characters:
  pim:
    name: Pim
    persona: >-
      Pim Tolliver is the gnome who runs the supply shop at Larkspire Academy. He was a student once, and
      failed alchemy three times; the last attempt cost him his eyebrows. He is chatty, counts every
      crown and gives no credit. His toad is called Bursar.
  orla:
    name: Orla
    persona: >-
      Orla Venn has been the librarian for forty years and a ghost for the last twelve, since a shelf of
      atlases fell on her. She whispers, loathes folded pages and is writing a history of footnotes.
  thessaly:
    name: Thessaly
    persona: >-
      Professor Thessaly Crane is the deputy head. She was a battle mage in the Ash War, where she lost
      two fingers, and was raised by her aunt in a lighthouse. She is stern, fair and fond of plum tea.
  wren:
    name: Wren
    persona: >-
      Wren is a second-year and the player's roommate, a baker's daughter from Millbrook who came on a
      scholarship. She is the youngest of six, eager, and so afraid of heights that she dropped flying class.

tables:
  goods:
    - {id: quill, name: quill, aliases: [pen], price: 2, resale: 1}
    - {id: ink, name: moon ink, price: 4, resale: 2}
    - {id: parchment, name: parchment, aliases: [paper], price: 3, resale: 1}
    - {id: mana, name: mana potion, aliases: [blue potion], price: 10, resale: 5}
    - {id: crystal, name: focus crystal, aliases: [gem], price: 18, resale: 9}
    - {id: mandrake, name: mandrake root, price: 8, resale: 4}
    - {id: cauldron, name: cauldron, price: 25, resale: 12}
    - {id: feather, name: griffin feather, price: 14, resale: 7}
  books:
    - {id: bestiary, name: Bestiary, aliases: [monster book]}
    - {id: runes, name: Runes for Beginners, aliases: [rune book]}
    - {id: atlas, name: Star Atlas}
    - {id: herbal, name: Greater Herbal, aliases: [herb book]}
  spells:
    - {id: fireball, name: fireball}
    - {id: levitation, name: levitation, aliases: [levitate]}
    - {id: invisibility, name: invisibility}
    - {id: frost, name: frost bolt, aliases: [ice spell]}
  places:
    - {id: dorm, name: dormitory, aliases: [dorms], about: "up the west stairs"}
    - {id: greenhouse, name: greenhouse, about: "behind the kitchens"}
    - {id: observatory, name: observatory, aliases: [tower], about: "at the top of the north stairs"}
    - {id: refectory, name: refectory, aliases: [dining hall], about: "across the courtyard"}

state:
  crowns:
    type: int
    default: 100
    min: 0
    label: your crowns
    examples: ["How many crowns do I have?", "How much money have I got?"]
    line: "You have {{ state.crowns }} crowns."
  satchel:
    type: records
    key: [item]
    fields: {item: goods, count: int}
    default: [{item: mandrake, count: 5}, {item: feather, count: 2}, {item: quill, count: 1}, {item: crystal, count: 1}]
    label: your satchel
    examples: ["What is in my satchel?"]
    line: "{% for one in state.satchel if one.count %}{{ one.item }} x{{ one.count }}. {% else %}Nothing.{% endfor %}"
  loans:
    type: records
    key: [book]
    fields: {book: books}
    default: [{book: herbal}]
    label: your library books
    examples: ["Which books do I have out?"]
    line: "On loan: {{ state.loans | map(attribute='book') | join(', ') or 'nothing' }}."
  known:
    type: records
    key: [spell]
    fields: {spell: spells}
    label: your spells
    examples: ["Which spells do I know?"]
    line: "You know {{ state.known | map(attribute='spell') | join(', ') or 'no spells yet' }}."
  ward:
    type: bool
    default: false
    label: the practice ward
    examples: ["Is the ward up?"]
    line: "The ward is {{ 'up' if state.ward else 'down' }}."
  archive_open:
    type: bool
    default: false
    label: the archive
    examples: ["Is the archive open?"]
    line: "The archive is {{ 'open' if state.archive_open else 'closed' }}."
  candles:
    type: bool
    default: false
    label: the candles
    examples: ["Are the candles lit?"]
    line: "The candles are {{ 'lit' if state.candles else 'out' }}."
  wand_cracked:
    type: bool
    default: true
    label: your wand
    examples: ["How is my wand?"]
    line: "Your wand is {{ 'cracked' if state.wand_cracked else 'sound' }}."
  has_owl:
    type: bool
    default: false
    label: your familiar
    examples: ["Do I have a familiar?"]
    line: "You have {{ 'an owl' if state.has_owl else 'no familiar' }}."
  enrolled:
    type: bool
    default: false
    label: your exam entry
    examples: ["Am I entered for the exam?"]
    line: "You are {{ 'entered' if state.enrolled else 'not entered' }} for the exam."

actions:
  buy:
    label: sell you school supplies
    known_to: [pim]
    examples: ["Buy 3 quills", "I'd like a cauldron", "Give me a mana potion", "I'll take 2 focus crystals", "One moon ink, please"]
    params:
      item: {type: goods, ask: "Which item?"}
      count: {type: int, min: 1, max: 20, default: 1}
    let:
      have: (state.satchel.find(item) or {}).get('count', 0)
    needs:
      - {reason: too_poor, check: state.crowns >= item.price * count, line: "Not enough crowns, I'm afraid."}
    effects:
      - add: {crowns: "{{ -item.price * count }}"}
        upsert:
          satchel: {item: "{{ item }}", count: "{{ have + count }}"}
    lines: {completed: "{{ item | capitalize }} x{{ count }}, for {{ item.price * count }} crowns."}
  sell:
    label: buy your spare supplies
    known_to: [pim]
    examples: ["Sell 2 mandrake roots", "Trade in a griffin feather", "Will you buy my quill?"]
    params:
      item: {type: goods, ask: "What have you got?"}
      count: {type: int, min: 1, max: 20, default: 1}
    let:
      have: (state.satchel.find(item) or {}).get('count', 0)
    needs:
      - {reason: not_owned, check: have >= count, line: "You haven't got that many."}
    effects:
      - add: {crowns: "{{ item.resale * count }}"}
        upsert:
          satchel: {item: "{{ item }}", count: "{{ have - count }}"}
    lines: {completed: "{{ item.resale * count }} crowns for you."}
  repair_wand:
    label: repair your wand for 6 crowns
    known_to: [pim]
    examples: ["Repair my wand", "Fix this wand", "Mend the crack in my wand"]
    needs:
      - {reason: not_broken, check: state.wand_cracked, line: "Nothing wrong with it."}
      - {reason: too_poor, check: state.crowns >= 6, line: "It's six crowns."}
    effects:
      - add: {crowns: -6}
        set: {wand_cracked: false}
    lines: {completed: "Good as new. Six crowns."}
  adopt_owl:
    label: sell you an owl familiar
    known_to: [pim]
    costly: true
    examples: ["I want to adopt the owl", "Buy the owl", "Get me a familiar"]
    needs:
      - {reason: owned, check: not state.has_owl, line: "One familiar to a student."}
      - {reason: too_poor, check: state.crowns >= 60, line: "She is 60 crowns."}
    effects:
      - add: {crowns: -60}
        set: {has_owl: true}
    lines: {offer: "The owl is 60 crowns.", completed: "The owl is yours."}
  borrow:
    label: lend you a book
    known_to: [orla]
    examples: ["Borrow the Bestiary", "Lend me the Star Atlas", "I'd like to check out Runes for Beginners"]
    params:
      book: {type: books, ask: "Which book?"}
    needs:
      - {reason: on_loan, check: not state.loans.find(book), line: "You have it already."}
    effects:
      - upsert:
          loans: {book: "{{ book }}"}
    lines: {completed: "{{ book }}. Do not fold the pages."}
  return_book:
    label: take a book back
    known_to: [orla]
    examples: ["Return the Greater Herbal", "I'm giving back the Bestiary", "Take the Star Atlas back"]
    params:
      book: {type: books, ask: "Which book?"}
    needs:
      - {reason: not_on_loan, check: state.loans.find(book), line: "You do not have that one."}
    effects:
      - remove:
          loans: {book: "{{ book }}"}
    lines: {completed: "{{ book }} is back on its shelf."}
  open_archive:
    label: open the archive
    known_to: [orla]
    examples: ["Open the archive", "Unlock the archive", "Let me into the archive"]
    effects:
      - set: {archive_open: true}
    lines: {completed: "The archive is open."}
  close_archive:
    label: close the archive
    known_to: [orla]
    examples: ["Close the archive", "Lock the archive", "Seal the archive door"]
    effects:
      - set: {archive_open: false}
    lines: {completed: "The archive is closed."}
  teach:
    label: teach you a spell
    known_to: [thessaly]
    examples: ["Teach me fireball", "I want to learn levitation", "Show me how to cast frost bolt"]
    params:
      spell: {type: spells, ask: "Which spell?"}
    effects:
      - upsert:
          known: {spell: "{{ spell }}"}
    lines: {completed: "Wrist loose, mind clear. Now you know {{ spell }}."}
  raise_ward:
    label: raise the practice ward
    known_to: [thessaly]
    examples: ["Raise the ward", "Put the barrier up", "Activate the ward"]
    effects:
      - set: {ward: true}
    lines: {completed: "The ward is up."}
  lower_ward:
    label: lower the practice ward
    known_to: [thessaly]
    examples: ["Lower the ward", "Take the barrier down", "Dispel the ward"]
    effects:
      - set: {ward: false}
    lines: {completed: "The ward is down."}
  enrol:
    label: enter you for the adept's exam
    known_to: [thessaly]
    costly: true
    examples: ["Sign me up for the exam", "I want to take the exam", "Register me for the test"]
    needs:
      - {reason: entered, check: not state.enrolled, line: "You are on the list already."}
      - {reason: too_poor, check: state.crowns >= 30, line: "The fee is 30 crowns."}
    effects:
      - add: {crowns: -30}
        set: {enrolled: true}
    lines: {offer: "The fee is 30 crowns, with no refunds.", completed: "You are entered."}
  light_candles:
    label: light the candles
    known_to: [wren]
    examples: ["Light the candles", "Kindle the candles", "Give us some light"]
    effects:
      - set: {candles: true}
    lines: {completed: "There, they're lit!"}
  snuff_candles:
    label: put out the candles
    known_to: [wren]
    examples: ["Put out the candles", "Douse the lights", "Blow the candles out"]
    effects:
      - set: {candles: false}
    lines: {completed: "Out they go."}
  duel:
    label: fight a practice duel with you
    known_to: [wren, thessaly]
    examples: ["Duel me", "Let's spar", "I challenge you to a duel"]
    lines: {completed: "A bow, a flurry of sparks, and it's a draw."}
  guide:
    label: walk you to a place in the school
    known_to: [wren]
    examples: ["Take me to the greenhouse", "Let's go to the refectory", "Lead me to the observatory"]
    params:
      place: {type: places, ask: "Where to?"}
    lines: {completed: "This way to the {{ place }}!"}

lookups:
  price:
    label: prices in the shop
    examples: ["How much is a quill?", "What is the price of a cauldron?"]
    params: {item: goods}
    line: "{{ item | capitalize }}: {{ item.price }} crowns to buy, and {{ item.resale }} if you sell."
  where:
    label: where places are
    examples: ["Where is the greenhouse?", "Where can I find the refectory?"]
    params: {place: places}
    line: "The {{ place }} is {{ place.about }}."
