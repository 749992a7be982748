- name: a lie opens the file, the marshal names its source, and Voss is arrested
  steps:
    - {say: "Juno, I'll take a chip and a wire", reason: completed}
    - {say: Go to security, says: Marshal Reyes looks up}
    - {say: "Reyes, I'll take the case", state: {case: open}}
    - {say: Go to the docks}
    - {say: Search the locker, says: [that's your wrench, gold card]}
    - {say: "Pip, build me a decoder", reason: completed}
    - {say: "HALO, decode the footage", says: Voss drags Dorn}
    - {say: Go to the medbay}
    - {say: "Doctor, give me the autopsy", reason: sealed}
    - {say: "I'm an inspector", says: cooperate}
    - {say: Give me the autopsy, says: sedated}
    - {say: Go to security, says: Juno tells me you're an inspector, state: {standing: {union: 0, company: -2}}}
    - {say: "Reyes, who told you that?", says: Juno}
    - {say: Arrest Voss, offer: accuse, never: solved}
    - {confirm: true, state: {case: solved}}

- name: the wrong arrest ends the case
  state: {case: open, deck: security, evidence: {wrench: 1, keycard: 1}}
  steps:
    - {say: "Reyes, I accuse Kade", offer: accuse, never: botched}
    - {say: "yes", state: {case: botched}}

- name: the air is fixed in time
  steps:
    - {say: "Juno, I need a power cell", state: {credits: 48}}
    - {say: Take me to the docks}
    - {say: "Kade, got a job for me?", state: {air: open}}
    - {say: "Pip, craft a scrubber", state: {bag: {scrap: 1, scrubber: 1}}}
    - {say: "Kade, install the scrubber", state: {air: done, credits: 78}}
    - {say: "Pip, what have you heard about me?", says: you fixed the air}

- name: the shuttle does not wait
  state: {case: open, air: open, hour: 15}
  steps:
    - {say: Wait 7 hours, says: [has failed, has left], state: {case: expired, air: failed}}

- name: word gets round while the player waits
  steps:
    - {say: "Juno, I'm an inspector"}
    - {say: Wait 2 hours}
    - {say: Go to the promenade, reason: already_there, offer: none}
    - {say: Go to security, says: Juno tells me you're an inspector}
