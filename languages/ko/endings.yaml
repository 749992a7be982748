# A particle follows the sound before it: `{{ name }}을(를)` gives 칼을 or 방패를.

# The first pattern that ends the text before, in lower case and decomposed, names its sound.
sounds:
  liquid: "\u11af|[178]|le?"
  closed: "[\u11a8-\u11c2036mn]|ng|ck|[aeiou][pt]"
  open: ""

# How an author writes it, and what it becomes after each sound.
endings:
  - {written: [을(를), 를(을), (을)를], liquid: 을, closed: 을, open: 를}
  - {written: [은(는), 는(은), (은)는], liquid: 은, closed: 은, open: 는}
  - {written: [이(가), 가(이), (이)가], liquid: 이, closed: 이, open: 가}
  - {written: [과(와), 와(과), (과)와], liquid: 과, closed: 과, open: 와}
  - {written: [아(야), 야(아), (아)야], liquid: 아, closed: 아, open: 야}
  - {written: [이에요(예요), 예요(이에요), (이에요)예요], liquid: 이에요, closed: 이에요, open: 예요}
  - {written: [(으)로, 으로(로), 로(으로), (으로)로], liquid: 로, closed: 으로, open: 로}
  - {written: [(이)], liquid: 이, closed: 이, open: ""}
