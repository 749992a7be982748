# Model-translated: no native speaker has reviewed it. docs/languages.md explains each part.
name: Spanish

words:
  yes: >-
    sí, ^si$, si por favor, claro( que sí|), por supuesto, de acuerdo, perfecto, bien, genial, exacto, correcto,
    trato hecho, acepto, confirmo, por qué no, desde luego
  okay: ok, okay, vale, bueno
  go_ahead: adelante, hazlo, dale, venga, vamos, (lo|la) (quiero|compro), me (lo|la) llevo
  no: no, nunca, para nada, mejor no, ahora no, ni hablar, cancela, cancelar, déjalo, olvídalo, no (lo|) quiero
  unsure: quizá, quizás, tal vez, a lo mejor, no (lo|) sé, espera, un momento, mmm, luego, déjame pensar
  pick: quiero, elijo, prefiero, me quedo con, el, la, lo, opción, número
  neutral: está, es, muy, eso, me parece
  other: (el|la) (otro|otra)
  last: últim(o|a)
  not_next: no, en vez de
  so: así que, pero
  doubt: pero, aunque, espera, mejor
  manners: por favor, porfa, gracias, oye, hola, pues, ahora, si (puedes|no te importa)
  request: >-
    (me|) (puedes|podrías|puede|podría), (me|) (das|da|vendes|pones|traes), quiero, quisiera, necesito,
    me gustaría, puedo, vamos a
  intent: voy a, me llevo
  question: ^(qué|quién|cómo|dónde|cuándo|cuánto|cuánta|cuántos|cuál|por qué), ^(tienes|hay)
  statement: es, son, está, están, soy, estoy, eres, me gusta
  past: ayer, anoche, la semana pasada, ya he, era, fue
  negation: no, nunca, jamás, nada, ni, tampoco
  later: más tarde, algún día, otro día, todavía no, aún no, quizá, quizás
  time: mañana, esta noche, la próxima semana, # (minutos|horas|días)
  condition: ^si, y si, supongamos, en caso de
  quote: dice, dijo, dicen, según, he oído
  refusal: me niego, ni hablar, ni se te ocurra, ni loco, prohíbo, renuncio, paso de
  retraction: olvídalo, mejor no, es broma, ^no$
  correction: quise decir, ^espera, mejor dicho
  exception: excepto, menos, salvo
  all: todos, todas
  everything: todo
  except_next: menos, excepto, salvo
  own: yo (mismo|misma)
  and: y, e
  or: o, u
  then: luego, después
  link: pero, porque, aunque
  it: eso, esto, ese, esa
  mine: mi, mis
  article: un, una, unos, unas, el, la, los, las
  common: yo, tú, me, te, le, se, lo, a, al, de, del, en, con, para, por, que
  counter: (vaso|vasos|jarra|jarras|botella|botellas|trozo|trozos) de
  vague: unos (pocos|cuantos), unas (pocas|cuantas), varios, varias, muchos, muchas
  minus: menos
  money: (de|) oro, moneda(s|), euro(s|), peso(s|)
  source: desde
  for_me: me, nos
  tell: dime, cuéntame, explica, muéstrame
ordinals: ["1, primer(o|a|), uno", "2, segund(o|a), dos", "3, tercer(o|a|), tres", "4, cuart(o|a)", "5, quint(o|a)"]
numbers:
  {cero: 0, uno: 1, dos: 2, un par de: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, media docena: 6, siete: 7,
   ocho: 8, nueve: 9, diez: 10, once: 11, doce: 12, quince: 15, veinte: 20, treinta: 30, cincuenta: 50}
multipliers: {docena: 12, cien: 100, mil: 1000}
spelling: {me vende: véndeme, me compra: cómprame}
synonyms:
  - buy, comprar, compro, compra, compras
  - sell, vender, vendo, vende, vendes
  - open, abrir, abre, abra
  - close, cerrar, cierra, cierre
  - on, encender, enciende, encienda
  - off, apagar, apaga, apague
opposites: ["on, off", "open, close", "sube, baja"]
mutual: ["buy, sell"]
talk:
  greeting: hola, buenos días, buenas( tardes| noches|)
  how_are_you: cómo (estás|está), qué tal
  thanks: (muchas|) gracias
  farewell: adiós, hasta (luego|pronto|mañana), chao
  introduction: quién (eres|es usted), cómo te llamas
  can_do: ayuda, qué (puedes|puedo) hacer
  why: por qué( no|)
  again: otra vez, de nuevo
  own_name: cómo me llamo, quién soy
  small_talk: qué buen tiempo, jaja, ya veo, estoy cansado, solo estoy mirando
  insult: (eres un|) (idiota|tonto), cállate
  hearsay: qué has oído (de|sobre) mí
  who_told: quién te (lo|) (dijo|ha dicho)( eso|), cómo lo sabes
  last_time: de qué hablamos la última vez

lines:
  completed: "Hecho: {{ label }}."
  tool_failed: "No he podido: {{ label }}."
  missing_action: No me han dicho qué hacer.
  unknown_action: Eso no lo puedo hacer.
  game_only: Eso no ocurre con solo pedirlo.
  wrong_character: "Eso tendrás que pedírselo a {{ name }}."
  ordered: "Ahora voy: {{ label }}."
  order_failed: "No he podido: {{ label }}."
  order_open: Ya me lo han pedido y aún no está hecho.
  not_now: Ahora no se puede.
  bad_arguments: Así no puedo hacerlo.
  absent: "{{ name }} no está aquí ahora."
  none_there: De eso no hay nada.
  out_of_range: Eso va más allá de lo posible.
  no_action: De acuerdo.
  reset: Empecemos desde el principio.
  undone: Eso queda deshecho.
  loaded: Volvemos a donde guardaste.
  confirm: ¿Lo hago?
  hint: "¿Hago primero esto: {{ label }}?"
  costly_hint: Este es un primer paso.
  choose: ¿Cuál eliges?
  confirm_option: "¿Elijo {{ label }}?"
  which_option: "¿Cuál eliges: {{ labels | join(' o ') }}?"
  still_open: Queda una decisión pendiente.
  undecided: Aún no ha cambiado nada.
  how_to_answer: Elige una o di que sí; di que no para dejarlo.
  offer_changed: Las cosas han cambiado, así que vuelvo a preguntar.
  offer_lapsed: Lo que ofrecí antes ya no es posible.
  declined: De acuerdo. No he cambiado nada.
  ask: "¿Qué {{ name }}?"
  how_many: ¿Cuántos exactamente?
  how_many_of: ¿Cuántos de qué, exactamente?
  which_value: "¿Te refieres a {{ labels | join(' o ') }}?"
  did_you_mean: "¿Quieres que haga esto: {{ label }}?"
  still_wanted: "¿Aún quieres que haga esto: {{ label }}?"
  label_with: "Entonces: {{ things | join(', ') }}. {{ label }}"
  counted: "{{ count }} {{ name }}"
  exception: Así no puedo dejar nada fuera. ¿Cuáles y cuántos?
  missed: "No he entendido la parte de «{{ text }}»."
  not_tried: Lo demás tendrá que esperar.
  too_late: Eso ya está hecho, así que lo dejo como está.
  too_many_options: "Hay {{ count }} para elegir. ¿En cuál piensas?"
  can_do: "{% if labels %}Ahora puedo: {{ labels | join('; ') }}.{% else %}Ahora no puedo hacer nada.{% endif %}"
  can_tell: "Puedes preguntar por: {{ labels | join('; ') }}."
  possible: "Puedo hacerlo: {{ label }}. ¿Lo hago?"
  nothing_refused: No se ha rechazado nada.
  unknown_name: "No conozco «{{ name }}».{% if near %} ¿Te refieres a {{ near | join(' o ') }}?{% endif %}"
  dont_know: Eso no lo sé.
  lookup_failed: Ahora no puedo consultarlo.
  quoted: "Esto es lo que he encontrado.\n{{ text }}"
  noted: Lo recordaré.
  you_said: "Me dijiste{{ ' (%s)' % date if date }}: «{{ text }}»"
  i_recall: "Recuerdo esto{{ ' (%s)' % date if date }}: «{{ text }}»"
  news_from_teller: "{{ name }} me dice que {{ text }}."
  news_from_you: "Te oí decir que {{ text }}."
  said_to_teller: "{{ name }} dice que dijiste: «{{ text }}»"
  overheard: "Te oí decir: «{{ text }}»"
  heard_nothing: "No he oído nada de ti."
  told_by: "Me lo dijo {{ names | join(' y ') }}."
  told_by_you: "Te lo oí a ti."
  spoke_of: "Hablamos de: {{ labels | join(', ') }}."
  spoke_of_little: "Solo charlamos un poco."
  they_said: "{{ name }} dijo: «{{ text }}»"
  first_talk: "No recuerdo que hayamos hablado."
  forgotten: De acuerdo. Lo he olvidado.
  nothing_to_forget: No tengo ese recuerdo.
  forget_this: "¿Olvido esto: «{{ text }}»? No se puede deshacer."
  news_stays: "Lo que he oído de tus andanzas aquí no puedo olvidarlo."
  forget_all: ¿Olvido todo lo que sé de ti? No se puede deshacer.
  not_understood: ["No sé a qué te refieres.", "Perdona, no te he entendido."]
  suggestion: "Puedes probar con: «{{ example }}»"
  small_talk: ["Ya veo.", "Entiendo."]
  insult: No hace falta ponerse así.
  praise: Muy amable.
  sigh: Un mal día, ¿eh?
  lost_for_words: No sé muy bien qué decir a eso.
  value_true: sí
  value_false: "no"
  value_empty: (nada)
  left_alone: Entendido. Lo dejo todo como está.
  greeting: ¡Hola!
  how_are_you: Bien, gracias.
  thanks: De nada.
  farewell: Hasta la próxima.
  introduction: "Soy {{ name }}."
  name_noted: "Lo recordaré, {{ name }}."
  name_known: "Eres {{ name }}."
  name_unknown: Aún no sé tu nombre. ¿Cómo te llamas?
