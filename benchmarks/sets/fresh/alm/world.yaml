format: 1
name: alm
languages: [de]

characters:
  resi:
    name: Resi
    persona: >-
      Resi führt die Gamsalm seit zwanzig Sommern. Früher war sie Köchin in einem Hotel in Innsbruck.
      Sie ist herzlich, direkt und schreibt nie an.
  toni:
    name: Toni
    persona: >-
      Toni ist Senner und Bergführer. Als junger Mann hat er eine Lawine überlebt. Er redet wenig und
      kennt jede Kuh beim Namen.

tables:
  goods:
    - {id: cheese, name: Bergkäse, aliases: [Käse], price: 8, resale: 4}
    - {id: milk, name: Buttermilch, aliases: [Milch], price: 3, resale: 1}
    - {id: bacon, name: Speck, price: 7, resale: 3}
    - {id: schnapps, name: Obstler, aliases: [Schnaps], price: 4, resale: 2}
    - {id: map, name: Wanderkarte, aliases: [Karte], price: 9, resale: 4}
    - {id: rope, name: Seil, aliases: [Kletterseil], price: 20, resale: 10}
    - {id: mushroom, name: Steinpilz, aliases: [Pilz, Schwammerl], price: 6, resale: 3}
    - {id: crystal, name: Bergkristall, aliases: [Kristall], price: 24, resale: 12}
  peaks:
    - {id: gamsspitze, name: Gamsspitze, fee: 40, hours: 3}
    - {id: rothorn, name: Rothorn, fee: 60, hours: 5}
    - {id: adlerkopf, name: Adlerkopf, fee: 80, hours: 7}

state:
  money:
    type: int
    default: 120
    min: 0
    label: dein Geld
    examples: ["Wie viel Geld habe ich?"]
    line: "Du hast {{ state.money }} Taler."
  pack:
    type: records
    key: [item]
    fields: {item: goods, count: int}
    default: [{item: mushroom, count: 6}, {item: crystal, count: 2}, {item: rope, count: 1}]
    label: dein Rucksack
    examples: ["Was ist in meinem Rucksack?"]
    line: "{% for one in state.pack if one.count %}{{ one.item }} x{{ one.count }}. {% else %}Nichts.{% endfor %}"
  stove:
    type: bool
    default: false
    label: der Ofen
    examples: ["Brennt der Ofen?"]
    line: "Der Ofen ist {{ 'an' if state.stove else 'aus' }}."
  gate_open:
    type: bool
    default: false
    label: das Gatter
    examples: ["Ist das Gatter offen?"]
    line: "Das Gatter ist {{ 'offen' if state.gate_open else 'zu' }}."
  has_bed:
    type: bool
    default: false
    label: dein Schlafplatz
    examples: ["Habe ich schon ein Bett?"]
    line: "Du hast {{ 'ein' if state.has_bed else 'kein' }} Bett."

actions:
  buy:
    label: dir Proviant und Ausrüstung verkaufen
    known_to: [resi]
    examples: ["Ich kaufe 2 Bergkäse", "Ich nehme ein Seil", "Gib mir eine Wanderkarte", "Ich hätte gern Speck", "Eine Buttermilch, bitte"]
    params:
      item: {type: goods, ask: "Was darf's sein?"}
      count: {type: int, min: 1, max: 20, default: 1}
    let:
      have: (state.pack.find(item) or {}).get('count', 0)
    needs:
      - {reason: too_poor, check: state.money >= item.price * count, line: "Dafür reicht dein Geld nicht."}
    effects:
      - add: {money: "{{ -item.price * count }}"}
        upsert:
          pack: {item: "{{ item }}", count: "{{ have + count }}"}
    lines: {completed: "{{ count }}-mal {{ item }}, macht {{ item.price * count }} Taler."}
  sell:
    label: dir etwas abkaufen
    known_to: [resi]
    examples: ["Ich verkaufe 3 Steinpilze", "Ich möchte einen Bergkristall verkaufen", "Kauf mir das Seil ab"]
    params:
      item: {type: goods, ask: "Was hast du denn?"}
      count: {type: int, min: 1, max: 20, default: 1}
    let:
      have: (state.pack.find(item) or {}).get('count', 0)
    needs:
      - {reason: not_owned, check: have >= count, line: "So viel hast du gar nicht."}
    effects:
      - add: {money: "{{ item.resale * count }}"}
        upsert:
          pack: {item: "{{ item }}", count: "{{ have - count }}"}
    lines: {completed: "Hier sind {{ item.resale * count }} Taler."}
  stove_on:
    label: den Ofen anheizen
    examples: ["Mach den Ofen an", "Heiz den Ofen ein", "Zünde das Feuer an"]
    effects:
      - set: {stove: true}
    lines: {completed: "Der Ofen brennt."}
  stove_off:
    label: den Ofen ausmachen
    examples: ["Mach den Ofen aus", "Lösch das Feuer", "Stell den Ofen ab"]
    effects:
      - set: {stove: false}
    lines: {completed: "Der Ofen ist aus."}
  book_bed:
    label: dir ein Bett vermieten
    known_to: [resi]
    costly: true
    examples: ["Ich möchte übernachten", "Reservier mir ein Bett", "Ich buche einen Schlafplatz"]
    needs:
      - {reason: has_bed, check: not state.has_bed, line: "Du hast doch schon eins."}
      - {reason: too_poor, check: state.money >= 25, line: "Das kostet 25 Taler."}
    effects:
      - add: {money: -25}
        set: {has_bed: true}
    lines: {offer: "Die Nacht kostet 25 Taler.", completed: "Dein Bett ist oben links."}
  stamp:
    label: dein Tourenbuch stempeln
    known_to: [resi]
    examples: ["Stempel mein Tourenbuch", "Gib mir den Hüttenstempel", "Einen Stempel, bitte"]
    lines: {completed: "So, der Stempel ist drin."}
  open_gate:
    label: das Gatter öffnen
    known_to: [toni]
    examples: ["Öffne das Gatter", "Mach das Gatter auf", "Sperr das Tor auf"]
    effects:
      - set: {gate_open: true}
    lines: {completed: "Das Gatter ist offen."}
  close_gate:
    label: das Gatter schließen
    known_to: [toni]
    examples: ["Schließ das Gatter", "Mach das Gatter zu", "Sperr das Tor zu"]
    effects:
      - set: {gate_open: false}
    lines: {completed: "Das Gatter ist zu."}
  milk_cows:
    label: dich für 5 Taler Lohn die Kühe melken lassen
    known_to: [toni]
    examples: ["Ich melke die Kühe", "Lass mich die Kuh melken", "Ich helfe beim Melken"]
    effects:
      - add: {money: 5}
    lines: {completed: "Sauber gemolken. Da, 5 Taler."}
  guide:
    label: dich auf einen Gipfel führen
    known_to: [toni]
    costly: true
    examples: ["Führ mich auf die Gamsspitze", "Bring mich zum Rothorn", "Ich will den Adlerkopf besteigen"]
    params:
      peak: {type: peaks, ask: "Auf welchen Gipfel?"}
    needs:
      - {reason: too_poor, check: state.money >= peak.fee, line: "Dafür reicht's nicht."}
    effects:
      - add: {money: "{{ -peak.fee }}"}
    lines: {offer: "Bezahlt wird vorher.", completed: "Auf geht's, Richtung {{ peak }}."}

lookups:
  price:
    label: die Preise
    examples: ["Was kostet der Speck?", "Wie teuer ist ein Seil?"]
    params: {item: goods}
    line: "{{ item }} kostet {{ item.price }} Taler."
  duration:
    label: die Gehzeiten
    examples: ["Wie lange dauert es zum Rothorn?", "Wie weit ist die Gamsspitze?"]
    params: {peak: peaks}
    line: "{{ peak }}: {{ peak.hours }} Stunden."
