"""A small world unlike the bundled ones, with numbers, a costly action and a game-only one."""

SHOP = """\
format: 1
name: shop
languages: [en, ko]
characters:
  keeper: {name: Keeper}
tables:
  goods:
    - {id: rope, name: {en: rope, ko: 밧줄}, price: 3}
    - {id: lamp, name: {en: lamp, ko: 등불}, price: 10}
state:
  gold:
    type: int
    default: 20
    min: 0
    examples: ["How much gold do I have?"]
    line: "You have {{ state.gold }} gold."
  items:
    type: records
    key: [good]
    fields: {good: goods, count: int}
  horse: {type: bool, default: false}
actions:
  buy:
    examples: [Buy 2 ropes, 밧줄 두 개 살게]
    params:
      good: {type: goods, ask: "Which of my goods?"}
      count: {type: int, min: 1, default: 1}
    let:
      cost: good.price * count
      held: state.items.find(good)
    needs:
      - {reason: too_dear, check: state.gold >= cost, line: "That is {{ cost }} gold."}
    effects:
      - add: {gold: "{{ -cost }}"}
      - upsert:
          items: {good: "{{ good }}", count: "{{ count + (held.count if held else 0) }}"}
    lines:
      completed:
        en: "{{ count }} {{ good }}. You have {{ state.gold }} left."
        ko: "{{ good }}을(를) 샀어요."
  buy_horse:
    costly: true
    examples: [Buy the horse]
    needs:
      - {reason: has_horse, check: not state.horse, line: You have one.}
    effects:
      - add: {gold: -15}
        set: {horse: true}
  payday:
    asked_by: game
    examples: [Pay my wages]
    effects:
      - add: {gold: 5}
"""
