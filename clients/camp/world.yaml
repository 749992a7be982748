# The world that both examples play: an offer, an event with a scene, and an order.
format: 1
name: camp
languages: [en]
voice: {emotions: [glad]}
characters:
  tove: {name: Tove}

tables:
  nearby: {owned_by: game}  # the game sends its rows

state:
  gold: {type: int, default: 10, min: 0}
  hired: {type: bool, default: false}

actions:
  hire:
    examples: [I want to hire you, Join me]
    costly: true
    needs: [{reason: no_gold, check: state.gold >= 6, line: Six gold first.}]
    effects: [{add: {gold: -6}, set: {hired: true}}]
    lines: {option: Six gold., completed: {text: My bow is yours., emotion: glad}}
  attack:
    examples: [Attack the wolf]
    performed_by: game
    params: {foe: nearby}
    needs: [{reason: not_hired, check: state.hired, line: Hire me first.}]
    lines: {ordered: On it., completed: "The {{ foe }} is down."}

triggers:
  ambush: {on: ambush, line: "Look out, a {{ tables.nearby | join(' and a ') }}!"}
