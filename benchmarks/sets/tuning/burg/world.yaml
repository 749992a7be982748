format: 1

name: burg

languages: [de]

characters:
  konrad: {name: Konrad, persona: 'Der Torwächter der Burg. Brummig, aber treu.'}
  hilde: {name: Hilde, persona: Die Krämerin und Wirtin im Burghof. Geschäftstüchtig.}

tables:
  goods:
  - id: bread
    name: Brot
    aliases: [Brote, Laib]
    price: 2
  - id: beer
    name: Bier
    aliases: [Humpen]
    price: 3
  - id: torch
    name: Fackel
    aliases: [Fackeln]
    price: 4
  - id: arrow
    name: Pfeil
    aliases: [Pfeile]
    price: 2
  - id: potion
    name: Heiltrank
    aliases: [Trank, Heiltränke]
    price: 20
  - id: sword
    name: Schwert
    aliases: [Klinge]
    price: 60
  - id: pelt
    name: Wolfsfell
    aliases: [Fell, Felle]
    price: 16

state:
  gold:
    type: int
    default: 400
    min: 0
    label: Gold
    examples: ['Wie viel Gold habe ich?', 'Wie viel Geld ist übrig?']
    line: Ihr habt {{ state.gold }} Gulden.
  gate_open:
    type: bool
    default: false
    label: Burgtor
    examples: ['Ist das Tor offen?']
    line: Das Tor ist {{ 'offen' if state.gate_open else 'zu' }}.
  fire: {type: bool, default: false}
  alarm: {type: bool, default: false}
  has_room: {type: bool, default: false}
  mercenaries: {type: bool, default: false}
  bag:
    type: records
    key: [item]
    fields: {item: goods, count: int}
    default:
    - {item: pelt, count: 6}
    - {item: sword, count: 1}
    - {item: arrow, count: 12}
    - {item: potion, count: 2}
    label: Beutel
    examples: ['Was ist in meinem Beutel?']
    line: '{% for one in state.bag %}{{ one.item }} x{{ one.count }}. {% else %}Nichts.{% endfor %}'

actions:
  buy:
    label: Euch Waren verkaufen
    examples: [Ich kaufe 2 Fackeln, Gib mir ein Brot, Ich nehme einen Heiltrank, 'Ein Bier, bitte']
    known_to: [hilde]
    params:
      item: {type: goods, ask: 'Was darf es sein?'}
      count: {type: int, min: 1, max: 20, default: 1}
    let: {held: '(state.bag.find(item) or {}).get(''count'', 0)'}
    needs:
    - {reason: cannot_afford, check: state.gold >= item.price * count, line: Dafür reicht Euer Gold nicht.}
    effects:
    - add: {gold: '{{ -item.price * count }}'}
    - upsert:
        bag: {item: '{{ item }}', count: '{{ held + count }}'}
    lines: {completed: '{{ count }} x {{ item }}, bitte sehr.'}
  sell:
    label: Euch Waren abkaufen
    examples: [Ich verkaufe 2 Felle, Ich möchte mein Schwert verkaufen, Kauf mir das Wolfsfell ab]
    known_to: [hilde]
    params:
      item: {type: goods, ask: 'Was bietet Ihr an?'}
      count: {type: int, min: 1, max: 20, default: 1}
    let: {held: '(state.bag.find(item) or {}).get(''count'', 0)'}
    needs:
    - {reason: not_enough_held, check: held >= count, line: So viele habt Ihr nicht.}
    effects:
    - add: {gold: '{{ (item.price // 2) * count }}'}
    - when: held > count
      upsert:
        bag: {item: '{{ item }}', count: '{{ held - count }}'}
    - when: held == count
      remove:
        bag: {item: '{{ item }}'}
    lines: {completed: '{{ count }} x {{ item }}, abgemacht.'}
  open_gate:
    label: das Tor öffnen
    examples: [Öffne das Tor, Mach das Tor auf, Lass mich durch]
    known_to: [konrad]
    effects:
    - set: {gate_open: true}
    lines: {completed: Das Tor ist offen.}
  close_gate:
    label: das Tor schließen
    examples: [Schließ das Tor, Mach das Tor zu, Verriegle das Burgtor]
    known_to: [konrad]
    effects:
    - set: {gate_open: false}
    lines: {completed: Das Tor ist zu.}
  light_fire:
    label: das Feuer anzünden
    examples: [Zünde das Feuer an, Mach den Kamin an, Entfache das Feuer]
    effects:
    - set: {fire: true}
    lines: {completed: Das Feuer brennt.}
  douse_fire:
    label: das Feuer löschen
    examples: [Lösch das Feuer, Mach den Kamin aus, Ersticke die Flammen]
    effects:
    - set: {fire: false}
    lines: {completed: Das Feuer ist aus.}
  sound_alarm:
    label: Alarm schlagen
    examples: [Schlag Alarm, Läute die Glocke, Weck die Wachen]
    known_to: [konrad]
    effects:
    - set: {alarm: true}
    lines: {completed: Zu den Waffen!}
  saddle_horse:
    label: Euer Pferd satteln
    examples: [Sattle mein Pferd, Hol mein Pferd, Mach das Pferd bereit]
    lines: {completed: Euer Pferd steht im Hof.}
  rent_room:
    label: Euch eine Kammer vermieten
    examples: [Ich möchte ein Zimmer mieten, Gib mir eine Kammer, Ich will hier übernachten]
    known_to: [hilde]
    needs:
    - {reason: cannot_afford, check: state.gold >= 10, line: Die Kammer kostet zehn Gulden.}
    effects:
    - set: {has_room: true}
    - add: {gold: -10}
    lines: {completed: 'Die Treppe hinauf, dann links.'}
  hire_mercenaries:
    label: Söldner anheuern
    examples: [Heuere Söldner an, Ich will Söldner anwerben, Stell Söldner ein]
    known_to: [konrad]
    costly: true
    needs:
    - {reason: cannot_afford, check: state.gold >= 250, line: Dafür reicht das Gold nicht.}
    effects:
    - set: {mercenaries: true}
    - add: {gold: -250}
    lines: {completed: Die Söldner stehen bereit., offer: Die Söldner verlangen 250 Gulden.}

lookups:
  price:
    label: Preise
    examples: ['Was kostet ein Brot?', 'Wie teuer ist das Schwert?']
    params:
      item: {type: goods, ask: 'Welche Ware?'}
    line: '{{ item }}: {{ item.price }} Gulden.'
  lord:
    label: der Burgherr
    examples: ['Wem gehört die Burg?', 'Wer ist der Burgherr?']
    line: Graf Eberhard von Falkenstein.
