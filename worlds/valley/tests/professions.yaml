- name: a choice is offered, taken and changed
  steps:
    - {say: 농사 5렙인데 뭐 찍을지 고민이야, offer: [rancher, tiller], state: {skill_choices: []}}
    - {say: 목축업자 할래, reason: completed}
    - {say: 사실 경작인으로 바꿨어, offer: [tiller], says: "10,000g"}
    - say: 응
      state:
        skill_choices: [{skill: farming, level: 5, choice: tiller, label: 경작인}]

- name: level 10 follows from level 5
  steps:
    - {say: "What should I pick at mining 10?", reason: level_5_first, offer: none}

- name: look-ups come from the tables
  steps:
    - {say: "When is Abigail's birthday?", action: none, says: Fall 13}
    - {say: "what can I catch in winter?", says: Squid, never: Powdermelon}
    - {say: "가을에 뭐 낚여?", says: 연어}
    - {say: "What should I plant in winter?", says: Powdermelon}
