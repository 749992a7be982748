# yaml-language-server: $schema=world.schema.json
#
#   forsooth chat FOLDER --reload   talk to it as you edit
#   forsooth check FOLDER           find faults, dead actions and dead ends
#   forsooth test FOLDER            run the conversations in tests/
format: 1
name: starter
languages: [en]  # add ko, and write a line as {en: …, ko: …}

# Only a model reads these two. With `full`, it speaks around your lines on every turn.
setting: A river crossing at night. There is one boat, and no bridge for miles.
voice: {mode: full, style: Few words.}

characters:
  ferryman:
    name: the Ferryman
    persona: Old, dry and patient.  # only a model reads this

# All that can change. `examples` are ways to ask about a field, and `line` is the answer.
state:
  coins:
    type: int
    default: 5
    min: 0
    examples: ["How many coins do I have?"]
    line: "You have {{ state.coins }} coins."
  lamp_lit: {type: bool, default: false}
  across: {type: bool, default: false}

actions:
  light_lamp:
    label: light the lamp  # completes "I can …"
    examples: [Light the lamp]  # other wordings are understood from these
    needs:  # tested in order; the first that fails gives the reason and the line
      - reason: already_lit
        check: not state.lamp_lit
        line: It's lit already.
    effects:
      - set: {lamp_lit: true}
    lines:
      completed: There. Now we can see the water.

  cross_river:
    label: cross the river
    examples: [Cross the river, Take me across the river]
    costly: true  # the player is shown the terms, and has to say yes
    needs:
      - reason: already_across
        check: not state.across
        line: We're across.
      - reason: too_dark
        check: state.lamp_lit
        line: I don't row in the dark.
      - reason: no_fare
        check: state.coins >= 3
        line: The fare is three coins.
    effects:
      - add: {coins: -3}
        set: {across: true}
    lines:
      option: The fare is three coins, and I don't row back.
      completed: "The far bank. You have {{ state.coins }} coins left."

# `forsooth check` makes sure that no step puts a goal out of reach.
goals:
  far_bank: state.across
