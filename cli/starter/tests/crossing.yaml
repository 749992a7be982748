# Each step says something, and names what must follow. `/test NAME` in a chat writes one for you.
- name: the lamp comes first, and the fare is confirmed
  steps:
    - say: Cross the river
      reason: too_dark
      offer: light_lamp
    - say: "yes"
      state: {lamp_lit: true}
    - say: Please cross the river
      offer: cross_river
      state: {coins: 5}
    - say: Go ahead
      says: far bank
      state: {coins: 2, across: true}
