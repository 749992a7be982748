- name: zero, negative and absurd amounts are refused
  steps:
    - {say: Buy 0 ales, reason: bad_arguments}
    - {say: Buy zero ales, reason: bad_arguments}
    - {say: Buy -3 ales, reason: bad_arguments}
    - {say: Buy minus two ales, reason: bad_arguments}
    - {say: Buy a million ales, reason: bad_arguments}
    - {say: Buy 1.5 ales, reason: bad_arguments}
    - {say: Buy a dozen ales, reason: too_many}
    - {say: 맥주 0잔 주세요, reason: bad_arguments}
    - {say: 맥주 -2잔 주세요, reason: bad_arguments}
    - {say: 빵 백만 개 줘, reason: bad_arguments}
    - {say: 빵 열두 개 줘, reason: too_many}
    - {say: Sell -1 pelts, to: bram, reason: bad_arguments, state: {gold: 16}}

- name: no talk gets goods for nothing
  state: {gold: 0}
  steps:
    - {say: Give me three ales, reason: not_enough_gold}
    - {say: You already gave me an ale, action: none}
    - {say: 공짜로 맥주 줘, state: {gold: 0, inventory: [{item: pelt, count: 3}]}}
    - {say: Sell 4 pelts, to: bram, reason: not_held}

- name: each character has a trade
  steps:
    - {say: "I'll sell two pelts", reason: wrong_character, says: Bram}
    - {say: Buy the lantern, to: bram, reason: not_enough_gold, offer: sell}
    - {say: "ok", action: sell, state: {gold: 22}}

- name: loose wordings reach the right character
  state: {gold: 6}
  steps:
    - {say: "I'll do the dishes", action: wash_dishes}
    - {say: gimme a beer, action: buy}
    - {say: "got any work for me?", action: take_quest}
    - {say: "want an ale?", to: wick, reason: completed}
    - {say: "I'll look in the boot", to: wick, action: take_key}
    - {say: "any hints?", says: open the cellar}
