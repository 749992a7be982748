# Model-translated: no native speaker has reviewed it. docs/languages.md explains each part.
name: German

words:
  yes: >-
    ja, jawohl, jo, jep, klar, na klar, sicher, gern, gerne, genau, richtig, stimmt, natürlich, gut, prima,
    super, perfekt, passt, einverstanden, abgemacht, in ordnung, auf jeden fall, warum nicht, kein problem
  okay: ok, okay, alles klar
  go_ahead: mach (das|es|schon|mal), machen wir( so|), tu (das|es), los, nur zu, (nehme|nehm) ich
  no: >-
    nein, nee, ne, nö, niemals, (lieber|doch|jetzt|bitte) nicht, auf keinen fall, abbrechen, stopp,
    lass (es|das|mal), vergiss es, kein interesse, (ich will|will ich) nicht
  unsure: vielleicht, hm, hmm, (ich|) weiß nicht, moment, warte, mal sehen, später, keine ahnung
  pick: ich, nehme, nehm, wähle, will, möchte, das, den, die, der, nummer
  neutral: ist, klingt, sehr, so, es
  other: (das|den|die) (andere|anderen)
  last: letzte(n|s|)
  not_next: nicht, kein(e|en|), statt
  so: also, aber
  doubt: aber, doch, sondern, warte, eigentlich
  manners: bitte, danke, mal, hallo, hey, na, dann, jetzt, wenn (du|sie) (kannst|können|zeit hast)
  request: >-
    (kannst|könntest|würdest|magst) du, (können|könnten|würden) sie, (könnt|könntet|würdet) ihr,
    (kann|könnte|darf) ich, kannste, (wärst du|wären sie|wärt ihr) so (gut|nett), ^(will|brauch|brauche|möchte), her mit,
    ich (will|möchte|möcht|brauch|brauche|hätte gern|hätte gerne|würde gern|würde gerne),
    lass uns, lasst uns, können wir, wie wäre es
  intent: ich (nehme|werde|nehm)
  question: ^(was|wer|wie|wo|wann|warum|wieso|welche|welcher|welches|woher|wohin), ^(hast|bist) du, ^gibt es
  statement: ist, sind, bin, bist, ^ich, ^mein(e|), hat
  past: gestern, vorhin, letzte(n|s|) (woche|mal|jahr), damals, früher, war, waren, hatte, (habe|hab) (schon|bereits)
  negation: nicht, nich, net, nie, niemals, kein(e|en|em|er|es|), nichts, nix, auf keinen fall
  later: später, irgendwann, nachher, noch nicht, ein andermal, nächstes mal, vielleicht
  time: morgen, übermorgen, heute (abend|nacht), nächste woche, # (uhr|minuten|stunden|tagen|wochen)
  condition: wenn, falls, angenommen, sobald, wäre
  quote: sagt, sagte, gesagt, meint, meinte, erzählt, behauptet, angeblich, gehört
  refusal: weigere, verzichte, verbiete, ^wehe, keine (lust|absicht), keinen bock, untersteh dich, kommt nicht in frage, lehne
  retraction: ^vergiss (es|das|die|den), lass (mal|es|das), (doch|lieber) nicht, nur spaß, ^(nein|niemals|auf keinen fall)$
  correction: ^nein, ich meinte, ^warte, stattdessen
  exception: außer, bis auf
  all: alle, sämtliche
  everything: alles
  except_next: außer, bis auf
  own: selbst, selber
  and: und
  or: oder
  then: dann, danach
  link: aber, weil, denn, sondern
  it: das, es, ihn
  mine: mein(e|en|em|er|)
  article: ein(e|en|em|), der, die, das, den, dem
  common: ich, du, sie, wir, ihr, mir, mich, dir, uns, für, zu, zum, zur, in, im, von, mit, doch, noch, auch, so
  counter: stück, (flasche|flaschen|krug|krüge|glas|gläser|laib|laibe|becher)
  vague: ein paar, einige, mehrere, viele
  minus: minus
  money: gold, (münze|münzen), taler, euro, goldstücke
  source: von, aus
  for_me: mir, uns
  tell: sag, erzähl, erkläre, zeig
ordinals: ["1, erste(n|s|), eins", "2, zweite(n|s|), zwei", "3, dritte(n|s|), drei", "4, vierte(n|s|)", "5, fünfte(n|s|)"]
numbers:
  {"null": 0, eins: 1, zwei: 2, drei: 3, vier: 4, fünf: 5, sechs: 6, ein halbes dutzend: 6, sieben: 7,
   acht: 8, neun: 9, zehn: 10, elf: 11, zwölf: 12, fünfzehn: 15, zwanzig: 20, dreißig: 30, fünfzig: 50}
multipliers: {dutzend: 12, hundert: 100, tausend: 1000}
synonyms:
  - buy, kaufen, kaufe, kauf
  - sell, verkaufen, verkaufe, verkauf
  - open, öffnen, öffne, aufmachen
  - close, schließen, schließe, schließ, schliess, zumachen
opposites: ["an, aus", "auf, zu", "open, close", "hoch, runter"]
mutual: ["buy, sell"]
talk:
  greeting: hallo, hi, guten (morgen|tag|abend), servus, moin, grüß (dich|gott)
  how_are_you: wie geht es (dir|ihnen), wie geht's, alles gut
  thanks: danke( schön| dir|), vielen dank
  farewell: tschüss, auf wiedersehen, bis (bald|später|morgen), gute nacht
  introduction: wer (bist du|sind sie), wie (heißt du|heißen sie)
  can_do: hilfe, was kannst du( tun|), was kann ich( hier|) tun
  why: warum( nicht|), wieso( nicht|)
  again: noch (einmal|mal), nochmal
  own_name: wie heiße ich, wer bin ich
  small_talk: schönes wetter( heute|), haha, ach so, ich bin müde, ich schaue mich nur um
  insult: (du|) (idiot|dummkopf), halt die klappe
  hearsay: was hast du über mich gehört
  who_told: wer hat dir das (gesagt|erzählt), woher weißt du das
  last_time: worüber haben wir (letztes mal|zuletzt) gesprochen

lines:
  completed: "Erledigt: {{ label }}."
  tool_failed: "Das hat nicht geklappt: {{ label }}."
  missing_action: Mir wurde nicht gesagt, was ich tun soll.
  unknown_action: Das kann ich nicht tun.
  game_only: Das geschieht nicht auf Zuruf.
  wrong_character: "Da musst du {{ name }} fragen."
  ordered: "Ich mache mich daran: {{ label }}."
  order_failed: "Das hat nicht geklappt: {{ label }}."
  order_open: Darum wurde ich schon gebeten, und es ist noch nicht fertig.
  not_now: Das geht jetzt nicht.
  bad_arguments: So geht das nicht.
  absent: "{{ name }} ist gerade nicht da."
  none_there: Davon ist nichts da.
  out_of_range: Das ist mehr, als möglich ist.
  no_action: In Ordnung.
  reset: Fangen wir von vorn an.
  undone: Das ist zurückgenommen.
  loaded: Wir sind wieder dort, wo du gespeichert hast.
  confirm: Soll ich das tun?
  hint: "Soll ich zuerst Folgendes tun: {{ label }}?"
  costly_hint: Hier ist ein erster Schritt.
  choose: Was soll es sein?
  confirm_option: "Soll es {{ label }} sein?"
  which_option: "Was soll es sein: {{ labels | join(' oder ') }}?"
  still_open: Eine Entscheidung steht noch aus.
  undecided: Noch hat sich nichts geändert.
  how_to_answer: Wähle etwas oder sag ja; mit nein lassen wir es.
  offer_changed: Inzwischen hat sich etwas geändert, darum frage ich noch einmal.
  offer_lapsed: Mein Angebot von vorhin geht nicht mehr.
  declined: In Ordnung. Ich habe nichts geändert.
  ask: "Was genau ({{ name }})?"
  how_many: Wie viele genau?
  how_many_of: Wie viele wovon genau?
  which_value: "Meinst du {{ labels | join(' oder ') }}?"
  did_you_mean: "Soll ich das tun: {{ label }}?"
  still_wanted: "Soll ich das noch tun: {{ label }}?"
  label_with: "Also: {{ things | join(', ') }}. {{ label }}"
  counted: "{{ count }} {{ name }}"
  exception: So kann ich nichts ausnehmen. Was genau, und wie viel?
  missed: "Den Teil „{{ text }}“ habe ich nicht verstanden."
  not_tried: Der Rest muss warten.
  too_late: Das ist schon geschehen, also lasse ich es so.
  too_many_options: "Es gibt {{ count }} zur Auswahl. Woran denkst du?"
  can_do: "{% if labels %}Ich kann gerade: {{ labels | join('; ') }}.{% else %}Gerade kann ich nichts tun.{% endif %}"
  can_tell: "Du kannst fragen nach: {{ labels | join('; ') }}."
  possible: "Das geht: {{ label }}. Soll ich?"
  nothing_refused: Gerade wurde nichts abgelehnt.
  unknown_name: "„{{ name }}“ kenne ich nicht.{% if near %} Meinst du {{ near | join(' oder ') }}?{% endif %}"
  dont_know: Das weiß ich nicht.
  lookup_failed: Das kann ich gerade nicht nachsehen.
  quoted: "Das habe ich gefunden.\n{{ text }}"
  noted: Das merke ich mir.
  you_said: "Du hast mir gesagt{{ ' (%s)' % date if date }}: „{{ text }}“"
  i_recall: "Daran erinnere ich mich{{ ' (%s)' % date if date }}: „{{ text }}“"
  news_from_teller: "{{ name }} sagt: {{ text }}."
  news_from_you: "Von dir habe ich gehört: {{ text }}."
  said_to_teller: "{{ name }} meint, du hast gesagt: „{{ text }}“"
  overheard: "Ich habe dich sagen hören: „{{ text }}“"
  heard_nothing: "Ich habe nichts über dich gehört."
  told_by: "Das habe ich von {{ names | join(' und ') }}."
  told_by_you: "Das habe ich von dir selbst."
  spoke_of: "Wir sprachen über: {{ labels | join(', ') }}."
  spoke_of_little: "Wir haben nur ein wenig geplaudert."
  they_said: "{{ name }} hat gesagt: „{{ text }}“"
  first_talk: "Wir haben noch nicht miteinander gesprochen."
  forgotten: In Ordnung. Das habe ich vergessen.
  nothing_to_forget: Daran habe ich keine Erinnerung.
  forget_this: "Soll ich das vergessen: „{{ text }}“? Das lässt sich nicht rückgängig machen."
  news_stays: "Was ich hier über dein Tun gehört habe, kann ich nicht vergessen."
  forget_all: Soll ich alles vergessen, was ich über dich weiß? Das lässt sich nicht rückgängig machen.
  not_understood: ["Ich weiß nicht, was du meinst.", "Entschuldige, da komme ich nicht mit."]
  suggestion: "Versuch es einmal mit: „{{ example }}“"
  small_talk: ["Ach so.", "Verstehe."]
  insult: Das muss nicht sein.
  praise: Das ist nett von dir.
  sigh: Kein guter Tag, was?
  lost_for_words: Ich weiß kaum, was ich dazu sagen soll.
  value_true: ja
  value_false: nein
  value_empty: (nichts)
  left_alone: Verstanden. Ich lasse alles, wie es ist.
  greeting: Hallo!
  how_are_you: Ganz gut, danke.
  thanks: Gern geschehen.
  farewell: Bis zum nächsten Mal.
  introduction: "Ich bin {{ name }}."
  name_noted: "Das merke ich mir, {{ name }}."
  name_known: "Du bist {{ name }}."
  name_unknown: Deinen Namen kenne ich noch nicht. Wie heißt du?
