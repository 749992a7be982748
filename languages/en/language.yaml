# docs/languages.md explains each part.
name: English
encoder: Xenova/all-MiniLM-L6-v2@751bff37182d3f1213fa05d7196b954e230abad9

words:
  # Answers
  yes: >-
    yes, yeah, yep, yup, ya, yea, yah, yeh, yess, ye, y, aye, sure, correct, right, good, great, fine,
    perfect, confirm, confirmed, absolutely, definitely, certainly, exactly, indeed, affirmative,
    works, work, work out, excellent, awesome, wonderful, fantastic, ideal, true, agreed, agree,
    approve, approved, accept, accepted, deal, proceed, continue, accurate, precisely, suits, suit,
    bingo, roger, lovely, terrific, splendid, brilliant, superb, super, acceptable, totally,
    perfectly, correctly, amazing, gladly, happy, satisfied, suitable, fabulous, yessir, fits,
    marvelous, nicely, granted, 👍, no (problem|worries|doubt|question), why not, of course,
    by all means, for sure, sure thing, (hell|heck) (yeah|yes), sold, you (bet|betcha), spot on,
    on point, (that|it|this) (will|would|should) do, (you|have) (got|nailed) (it|that), nailed it,
    that is (it|the one), i am in, count me in, a plan, like a plan, (good|ready) to go, in order,
    all (set|right), uh huh, mhm, permission granted, about it,
    what i (want|wanted|need|needed|meant|said|asked for|requested|had in mind|would like),
    i (would|) (like|love|want|need) (it|that|this)
  okay: ok, okay, k, kk, okey, alright, alrighty, cool, nice, (oh|ah) (right|yeah|yes)
  go_ahead: >-
    (go|carry) (ahead|on|for it|right ahead), go with (it|that|this), make it (so|happen), please do,
    (do|lock|save|record|take|send|write|note|put|try|add|buy|get|book|reserve|order) (it|that|this)( in| down|),
    let us go
  no: >-
    no, nope, nah, naw, n, negative, never, neither, none, cancel, stop, abort, decline, pass, skip,
    enough, nothing, never mind, (forget|scrap|scratch|drop|leave|keep) (it|that|about it), no way,
    not (now|today|interested|really|at all|this time|anymore|right|correct|it|that|quite), wrong,
    (absolutely|definitely|certainly|rather|better|let us|of course) not, refuse, incorrect,
    (do|will) not( want| need| do| bother| change|)( it| that| anything| either|), call it off,
    changed my mind, i am (all|) (good|fine|ok|okay)
  unsure: >-
    maybe, perhaps, probably, possibly, hm, hmm, um, uh, er, erm, not sure, unsure, do not know,
    let me (think|see)( about it|), wait, hold on, hang on, (can not|hard to) (decide|choose|say), torn,
    later, undecided, (a|one) (sec|second|minute|moment), yeah right, good (question|point|to know),
    i (guess|suppose|think)( so|)
  pick: >-
    take, pick, choose, select, want, go, do, make, give, be, become, get, choosing, picking, taking,
    chose, prefer, (switch|change) to, (go|going|stick|sticking) (with|for), sign me up (for|as),
    put me down (for|as), would (like|love|prefer|rather), i, will, am, going, to, let, us, it, me,
    a, an, the, one, it is, (is|) my choice, for, that, this, option, number, have, decided on,
    lock in, for the win, ftw, all the way
  neutral: >-
    is, are, was, would, should, all, everything, sounds, sound, seems, seem, looks, look, with, by,
    very, much, quite, we, details, those, these, a lot, my, plan, idea, has, got, can, does, they,
    your, of, too, pretty, information, choice, most, info, percent, 100, completely, entirely, you, as, about
  other: the other( one|), other one
  last: last, bottom
  not_next: not, no, forget, skip, do not (want|like|need), instead of, rather than, over
  so: so, but
  doubt: but, though, although, however, except, instead, wait, actually, change, rather, only, make (the|it|that) (#|)

  # How a clause is meant
  manners: >-
    please, kindly, pray, now, just, hey, hi, hello, yo, oh, ah, well, ok, okay, k, alright, aight, all right,
    ^yes, ^yeah, so, and, then, also, first, ^next, finally, actually, really, quickly, quick, sir, dear,
    bro, dude, man, mate, come on, cmon, hurry up, ^go ahead, ^go on, be sure to, make sure (to|you),
    do me a (favor|favour), be a dear, be so (good|kind) as to, try (to|and), lol, anyway, by the way, btw, thanks,
    thank you, right (now|away), obviously, surely, psst, ^no (problem|worries), ^(um|uh|hmm|hm), ^sure,
    (if|when|whenever) you (please|would|could|can|will|do not mind|would not mind),
    (if|when|whenever) you (would|could) be so (kind|good), if (at all|) possible,
    (if|when|whenever) you (have|get|have got) (the|a|some|) (time|moment|minute|sec|second|chance),
    (if|when|whenever) you are (free|ready|able|not busy|not too busy), as soon as (possible|you can),
    if (that|it) is (ok|okay|alright|all right)( with you|), if it is (not too much|no) trouble
  request: >-
    (can|could|would|will|might) (not|) you (please|kindly|possibly|maybe|) (mind|care to|like to|),
    (would|could|will) you be (so kind as to|kind enough to|able to|a dear and), do you mind, ^mind,
    (do you think|any chance|is there any way|is there any chance|perhaps|maybe) (you|we|i) (could|can),
    (may|might|could|can) i (ask|trouble|get) you (to|for), ^care to, let us, ^(shall|could|can) we,
    ^(can|could|may) i, ^think you (could|can), ^(so|and|ok|hey|please) (can|could|may) i, why do not (you|we), ^why not,
    how about (you|we|), what (do you|) say we, (i think|) (it is|) (about|high|) time (to|we|you|for),
    i (really|just|) (want|need|would like|would love|order|command|ask|expect|beg) you to,
    i (really|just|) (want|would like|would love|wish|am ready|am here|came|have come|need) (us|) to,
    ^(want|need|looking|here|ready) (to|for), i am here for, ^need, ^want, any chance of,
    (i|we) (really|just|) (want|need|would like|would love|could use), i am going to need (you to|),
    (i think|) (you|we) (really|) (should|must|need to|have to|ought to|had better|would better|better),
    (i|we) (command|order|ask|request|demand|insist|suggest|propose) (that|) (you|we), we (shall|will),
    see (to it|) that, make sure (that|), (feel free|remember|do not forget) to, ^i said, (now|) you (can|may),
    your (next|) (task|job) is (to|), i (was|am|) (wonder|wondering) if (you|we|i) (could|would|can),
    it would be (great|nice|good|lovely|helpful) if (you|we) (could|would|can|), would you mind if we,
    i would (really|) (appreciate it|love it|be grateful) if you (could|would|), ^help me (to|), (go ahead|try|go|come) and,
    let me know, (i|) would not (say no to|mind)
  intent: >-
    (i think|i guess|) i (will|shall|am going to|have to|should|must|would rather|decided to),
    i have decided to, let me, ^going to, we are going to, i am (going|sticking) (with|for)
  question: >-
    ^(what|where|when|who|how|which|why), ^(is|are|was|were|does|did) (i|you|we|it|that|this|they|the|there),
    ^(do|will|should|have|am) (i|they), ^do you, ^(did|does), ^do (§|) ever, ^(will|would|can|does) (it|that), i wonder, ^(got|) any,
    (how|what|where|when) (do|can|should) i
  negation: not, never, ^no, (have|has) no, no longer, nobody, neither, ^(avoid|refrain|skip|forget), no need, alone$
  later: >-
    later, some day, someday, sometime, eventually, not (right|) (now|yet|today|just yet), can wait,
    (another|some other) (time|day), next time, one (day|of these days), in the future, hold off,
    put off, postpone, at some point, no (rush|hurry), ^(i|) might, i may, in a (bit|while|little while),
    (thinking|thought) (about|of)
  time: >-
    tomorrow, tonight, next (week|month|year|morning), in the (morning|evening|afternoon), o clock,
    this (afternoon|evening|weekend), on (mon|tues|wednes|thurs|fri|satur|sun)day, at (noon|dawn|dusk),
    # (am|pm), (second|minute|hour|day|week|month|year)s, in (a|an|#) (minute|hour|day|week)
  condition: >-
    if, unless, suppose, supposing, imagine, pretend, assuming, hypothetically, in case, in theory,
    let us say, were (i|you|we) to, as soon as, whenever, only (when|once|after)
  quote: >-
    said, says, told, tells, asked me, wrote, shouted, yelled, insists, insisted, suggested, suggests,
    wants, thinks, claims, keeps (saying|telling|asking), recommends, (is|was) (always|all) like,
    according to, (they|people) say, i (heard|hear|read|was told), apparently, the (phrase|words),
    how (do|would) (you|i) (say|spell), repeat after
  refusal: >-
    (refuse|decline) to, (i|we) (must|will|will have to|) (refuse|decline|pass on), (decided|decide|voted) against, no way (i|am|will|you|are|we),
    (under|in) no circumstances, on no account, # interest in, no (interest in|intention of|desire to|wish to|plans to|use for), over my dead body,
    (can|could|will) do without, spare me, count me out, you dare, last thing i (want|need), (not a|no|fat) chance (i|of|am)
  retraction: >-
    never mind, kidding, joking, (scratch|forget|cancel|ignore|skip|belay) (that|it), or not,
    on second (thought|thoughts), ^(actually|wait|oh|) (no|nope|nah|not|do not|wait|hold on)$,
    (maybe|better|rather) not, leave (it|them), changed my mind, do not bother
  correction: no wait, ^no, i meant, i mean, make (it|that) (#|§|a|an), ^actually, instead, ^wait
  exception: except, (all|everything|§) but, apart from, other than, save for
  all: all, every, the (rest|remaining), whole, entire, both
  everything: everything, the lot, (whole|entire) (bag|stock|inventory|lot), all (my|your|the) (stuff|things)
  zero: no
  single: a, an, another
  except_next: except, but, apart from, other than, save for, besides, keep
  own: myself, on my own, ourselves

  # Small words
  and: and, plus, also, as well as
  or: or
  then: then, after that, afterwards, (when|once|after) (you are|that is|it is|) (done|finished)
  link: >-
    but, so, because, since, though, although, while, until, before, after, instead of, rather than,
    without, once (you|i|we|the), when (i|we|the|he|she|they|it)
  it: it, that, this, them, those, these, he, she, him, her
  you: you
  your: your, yours
  holding: carry, carrying, in your (bag|pack|pocket|inventory|hands)
  none: (is|are|have|has|got|s) no, ^nothing
  long_ago: >-
    ago, ^once, when i was, as a (child|boy|girl|kid|lad|youth), in my (youth|day|teens|twenties), years back, my first, used to,
    (last|one) (year|summer|winter), since (last|spring|summer|autumn|fall|winter), for (weeks|months|years|ages), all my life
  modal: can, could, will, would, shall, should, may, might, must, going to, need, needs, want, until, once
  stative: >-
    be, have, run, make, see, hear, know, think, feel, keep, meet, say, tell, ask, live, want, like, learn, hope,
    wonder, mean, miss, wait, look, sleep, forget, remember, notice, expect, try, grow, stand, worry
  gone: out of, none left, run out, all gone, empty
  mine: my, mine, do i have, am i
  article: a, an, the, some, another, my
  counter: >-
    (pint|glass|mug|cup|bottle|piece|slice|bag|unit|bowl|sack|pack|box|coil|jar|can|round)(s|es|) of, x
  vague: a few, few, several, a bunch, lots, a lot of, loads of, plenty, a handful, many, dozens
  minus: minus, negative
  money: (gold|coin|credit|dollar|buck|silver|copper|cent|euro|pound)(s|), g, gp, $
  title: mr, mrs, miss, master, mistress, sir, old, dear, ok, so, oi
  approach: >-
    (i|can i|i want to|let me|) (talk|speak|walk over|go over|go|turn) to (the|) §,
    (i|) approach (the|) §
  closing: >-
    last (night|week|time), yesterday, today, this morning, earlier, (how|who|where) (are|were|have) you (been|doing|),
    what happened, going on, (do|did) (it|that|this), (help|thank|trust|believe|understand|hear) (me|you)
  navigation: contents, table of contents, references, navigation menu
  person: >-
    sister, brother, sibling, mother, mom, mum, father, dad, parent, son, daughter, kid, child, wife, husband,
    partner, spouse, boyfriend, girlfriend, friend, cousin, aunt, uncle, niece, nephew, grandma, grandpa,
    grandmother, grandfather, neighbor, roommate, boss, coworker, colleague, teacher, landlord, penpal,
    stepmom, stepdad, stepmother, stepfather, grandson, granddaughter, fiance, fiancee, baby, twin,
    dog, puppy, cat, kitten, horse
  change: >-
    no longer, anymore, any more, instead, changed, renamed, moved, relocated, switched, swapped, replaced,
    traded, upgraded, quit, gave up, broke up, divorced, promoted, correction, i meant, no wait, typo, oops,
    scratch that, turns out, postponed, rescheduled, pushed (it|) (back|to), wait no, my (bad|mistake), sold my,
    these days, nowadays, no more, from now on
  preposition: at, for, in, on, by, to, from, till, until, around, after, before, under, over
  source: from, out of, than
  tell: tell, explain, describe, show, list, let me know
  common: >-
    a, an, the, this, that, these, those, some, any, all, both, each, every, other, another, such, same, own,
    i, me, my, mine, myself, we, us, our, ours, you, your, yours, yourself, he, him, his, she, her, hers,
    it, its, they, them, their, one, ones, thing, things, stuff, something, anything, someone, anyone,
    been, being, having, let, need, want, wish, going, to, of, in, on, at, for, with, by, from, into, onto,
    over, under, about, as, than, up, down, out, off, away, back, around, through, toward, towards, among,
    between, behind, till, across, along, near, inside, within, without, vs, versus, and, or, but, so, if, then, because,
    though, although, while, until, after, before, once, since, not, no, never, nor, please, kindly, now,
    just, really, very, quite, too, also, still, already, yet, again, here, there, right, straight, asap,
    quick, soon, today, first, next, maybe, perhaps, even, ever, only, more, most, much, many, little, bit,
    lot, real, pretty, hey, hi, hello, yo, oh, ah, um, uh, hmm, well, ok, okay, alright, yes, yeah, thanks,
    thank, lol, sir, madam, dear, bro, dude, man, mate, buddy, pal, friend, guys, ahead, pile, stack, minus, few, several, damn, pronto, s, x

ordinals:
  - first, 1st, former, top, 1, one, (number|option|choice) one
  - second, 2nd, latter, 2, two
  - third, 3rd, 3, three
  - fourth, 4th, 4, four
  - fifth, 5th, 5, five
  - sixth, 6th, 6
  - seventh, 7th, 7
  - eighth, 8th, 8
  - ninth, 9th, 9
numbers:
  {zero: 0, one: 1, a single: 1, two: 2, couple: 2, a couple: 2, a couple of: 2, a pair of: 2,
   three: 3, four: 4, five: 5, six: 6, half a dozen: 6, a half dozen: 6, seven: 7, eight: 8, nine: 9,
   ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16,
   seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60,
   seventy: 70, eighty: 80, ninety: 90}
multipliers: {dozen: 12, hundred: 100, thousand: 1000, million: 1000000, billion: 1000000000}

spelling:
  can not: cant, cannot
  shall not: shan't
  will not: wont
  is not: aint
  i am: im
  i have: ive
  i am going to: imma, ima
  you are: youre
  you: u, thee
  your: ur
  are: r
  them: em
  the: teh, hte
  what: wat, wut
  please: pls, plz, pleas, plese
  thanks: thx, ty, thnx
  going to: gonna
  want to: wanna
  have to: gotta
  let me: lemme
  give me: gimme
  i do not know: idk, dunno
  never mind: nvm
  just kidding: jk
  tomorrow: tmr, tmrw
  that: that one
  this: this one
  now: rn, at once

synonyms:
  - do, handle, finish, complete, start, begin, take care, deal with, see to, attend to, work on, manage
  - get, take, have, grab, fetch, bring, give me, get me, bring me, hand me, pass me, hand over, pour, hook
  - go, move, head, walk, proceed, travel, enter, lead, escort, guide, take to, set off, leave for
  - buy, purchase, order, sell me, sell us
  - sell, buy my, buy from me, buy off me, offload, unload, pawn, trade in
  - give, hand, offer
  - choose, pick, select, go with, go for, opt, decide, settle on
  - change, switch, swap
  - tell, show, list, explain, describe
  - recommend, suggest, advise
  - like, love, enjoy, adore, prefer
  - check, review, inspect, examine, look at, look over
  - find, look for, search, locate
  - on, turn on, switch on, put on, enable, activate, power up, fire up, start up
  - off, turn off, switch off, put out, disable, deactivate, power down, shut down, shut off
  - up, raise, lift, put up, turn up, bring up, increase
  - down, lower, drop, turn down, bring down, decrease, reduce
  - close, shut, seal
  - stay, wait, remain
  - cancel, abort, call off
  - fix, repair, mend
  - talk, speak, chat
  - good, best, better
  - price, cost
  - money, cash, coin, gold
opposites:
  - on, off
  - open, close
  - buy, sell
  - lock, unlock
  - up, down
  - start, stop
  - add, remove
  - push, pull

# A question that has one of these may be answered by a text that has another.
related:
  - make, craft, cook, bake, build, recipe, need, require, ingredient, material
  - much, price, cost, sell, worth, value, pay
  - where, location, place, found, spot
  - get, obtain, source, buy, purchase, receive, acquire, find, sell, drop
  - when, season, date, day, time, hour, month
  - long, day, take, time, duration
  - unlock, learn, level, earn
  - reward, prize, complete, finish
  - fix, repair, restore
  - like, love, enjoy, adore, favorite, fav, prefer, best, top, fan, fond
  - hate, dislike, detest, loathe, disgusting, gross, stand, worst, avoid
  - fear, afraid, scared, terrify, frighten, phobia
  - lend, borrow, owe, loan
  - drink, coffee, tea, beverage
  - save, aside, goal
  - sport, exercise, gym, train
  - teach, teacher, tutor, lesson, class
  - gift, present
  - name, call, nickname
  - bear, birthday, bday, birth
  - old, age
  - live, home, city, town, address, moved, relocated, reside
  - hometown, grow, raised, origin, native
  - job, work, career, profession, occupation, earn, employed, hired, joined
  - study, major, degree, school, university, college, learn
  - hobby, fun, relax, pastime, enjoy, spare
  - marry, wife, husband, spouse, wedding, partner
  - dating, boyfriend, girlfriend, partner, relationship
  - eat, food, allergic, allergy, intolerant, diet, dietary, vegetarian, vegan, dish, meal
  - travel, trip, vacation, holiday, visit
  - speak, language, fluent
  - drive, car, vehicle, ride
  - sibling, brother
  - sibling, sister
  - mother, mom, mum
  - father, dad
  - child, kid, son, boy
  - child, kid, daughter, girl
  - grandmother, grandma, granny
  - grandfather, grandpa
  - pet, dog, puppy
  - pet, cat, kitten

# A question about the kind is answered by a memory that names one of its members.
kinds:
  pet, animal: >-
    dog, puppy, cat, kitten, rabbit, bunny, hamster, ferret, parrot, budgie, cockatiel, canary, goldfish, tortoise,
    turtle, gecko, lizard, iguana, snake, hedgehog, chinchilla, gerbil, pony
  dog, puppy: >-
    beagle, labrador, retriever, poodle, terrier, bulldog, corgi, husky, pug, dachshund, collie, spaniel, greyhound,
    chihuahua, shepherd, pup
  horse: mare, stallion, gelding, pony, foal, colt, filly
  job, profession, occupation, career: >-
    teacher, teach, professor, nurse, doctor, dentist, surgeon, vet, pharmacist, therapist, paramedic, engineer,
    programmer, developer, designer, architect, scientist, researcher, analyst, accountant, banker, lawyer, clerk,
    manager, consultant, secretary, receptionist, librarian, translator, writer, journalist, editor, artist,
    musician, photographer, chef, baker, butcher, waiter, waitress, barista, bartender, cashier, farmer, mechanic,
    electrician, plumber, carpenter, welder, builder, driver, pilot, sailor, soldier, firefighter, police, officer,
    hairdresser, florist, technician, assistant
  medicine, medication, med: pill, tablet, insulin, inhaler, antibiotic, prescription
  allergy: allergic

# What a player tells and asks about their own life. Here § is any content word.
memory:
  question: (what|who|where|when|which|how) (§|much|many|) (is|are|do|does|did|can|would|should), who wants
  about_self: >-
    my, our, (is|are|was|of) mine, (what|where|who|which|when) (§|§ §|) do i, remember, recall, last time,
    (for|to) me$, me out, i (like|love|hate|own|use)$, i can not, (call|calls|called|calling|remind) me
  own_life: >-
    (did|am|was|have|had) (i|we), (i|we) (told|said|mentioned), about me,
    do (i|we) (like|love|hate|own|live|work|have)
  advice: >-
    how (do|can|should|to), should, do (next|now), (where|when|what) can, do (i|we) (get|need|find|make|have to),
    (did|am|was) (i|we) (miss|supposed|able|allowed)
  framing: >-
    remember, recall, tell, say, mention, know, ask, again, time, last, earlier, happen, thing, anything,
    everything, name, call, kind, usually, mostly, really, own
  remember: (remember|keep in mind|note|do not forget) (that|this|it|)$, (remember|keep in mind|note|do not forget) (that|) (i|my|the|we)
  forget: forget, erase your memory of
  everything: everything, all, me
  said_before: said, told, mentioned
  correction: >-
    actually, no longer, anymore, any more, now, nowadays, instead, changed, renamed, moved, switched, correction,
    i meant, no wait, sorry, these days, quit, not, sold, lost, left, stopped, turned, became, hate
  back_reference: it, them, those, she, he
  naming: name, named, call, called, renamed
  introduction: (my name is|my name's|the name's|call me|calls me|i go by|i am called) (actually|really|now|)
  weak_introduction: (i am|im|this is) (actually|really|now|)
  live: i (now|currently|) live (in|at|on|near|with|alone|here|there|now), i live$, do i live, i (have|) (just|) moved to
  emphasis: absolutely, totally, honestly, truly, really
  idiom: >-
    live in (fear|hope|dread|awe) of,
    moved to (the|a|another) (new|different|night|day|early|late|) (shift|team|department|position|role|desk|seat|table|class|server)
  origin: i am (originally|) from, i am (a|an) (§|§ §) from, i (originally|) come from, am i (originally|) from$
  job: i work, my job, for a living
  age: >-
    i (am|turned|just turned) # (now|)$, i (am|turned|just turned) # (years|last|this), how old am i, my age
  has_one_value: birthday, hobby, job
  joke: kidding, joking, jk, (it|that) was a joke, let us pretend, i made (that|it) up
  earnest: (no|not) (kidding|joking), are you (kidding|joking), (always|keeps|keep|love|like) (kidding|joking)
  wish: someday, some day, one day, i wish, (hope|hoping|dream|dreaming) (to|of), would (love|like) to, thinking (of|about)
  abuse: >-
    stupid, idiot, idiotic, moron, fool, dumb, useless, worthless, pathetic, ugly, junk, trash, garbage, loser, jerk,
    annoying, boring, liar, disgusting, worst, stink, stinks, suck, sucks, incompetent, coward, scum
  opinion_of_listener: i (think|bet|guess|reckon|believe|know) (that|) (you|your)
  changes_with_life: house, home, flat, apartment, place, city, town, country, job, work, career, company, role, field, age
  someone: he, she, they
  asks_who: ^who
  asks_for_a_detail: where, when, why
  asks_source: who told you, who said (i|that|my), how (do|did) you know (that|i|my|about), where did you hear
  asks_what_was_said: what (did|was) (§|§ §|he|she|they) (just|) (say|saying|tell me|tell us) (just now|to me|)$

talk:
  greeting: >-
    hello, hi, hey, yo, hiya, howdy, greetings, (hello|hi|hey) there, good (morning|afternoon|evening|day)
  how_are_you: how are you( doing| today|), how is it going, how have you been, what is up
  thanks: thanks( a lot| so much|), thank you( very much|), cheers, (good|great|nice) job, well done
  farewell: bye, goodbye, good night, farewell, see you( later| around|), take care, i have to go
  introduction: who are you, what is your name, tell me about yourself, introduce yourself
  can_do: >-
    help, help me, what (else|) can (you|i) do( here| for me|), what should i do( next| now|),
    what are my options, how can you help( me|), what can i (ask|say), commands, options, what now
  why: why, why not, why is that, why can not (you|we|i), how come, what is missing, what went wrong
  again: again, (do|try) (it|that|) again, once more, one more time, retry, same again, another one
  own_name: what (is|was) my name, do you (know|remember) my name, who am i, say my name
  small_talk: >-
    (nice|lovely) (weather|day|evening), lol, haha, wow, ok, i see, never mind, just looking, i am tired,
    that is (funny|interesting|great), you are (great|funny), let me think, one moment, i am bored
  insult: >-
    you (are|) (a|an|) (idiot|fool|moron|stupid|useless|ugly|boring|annoying|liar), you (suck|stink|smell), i hate you,
    shut up, go (away|to hell), screw you, get lost
  praise: you are (a|) (lovely|nice|kind|wonderful) (person|), i (like|love) you, you look (good|lovely|great)
  sigh: sigh, ugh, meh, oh (well|dear), what a (day|night), i am (so|) (sad|fed up|exhausted)
  hearsay: >-
    (what|) have you heard (anything|) about me, what do (you know|people say|they say) about me,
    what are (people|they) saying about me, has anyone (said anything|talked) about me
  who_told: >-
    who told you( that| this| so|), who said (that|so), says who, how (do|did) you know( that|),
    where did you (hear|get) (that|it), who did you hear (that|it) from
  last_time: >-
    what (did|were) we (talk|talking|speak) about( last time| before| earlier| yesterday|), what did we discuss( last time|),
    (do you|) remember (our last talk|our last conversation|what we talked about), what happened last time, where were we

lines:
  # Outcomes
  completed: "Done: {{ label }}."
  tool_failed: "I couldn't {{ label }}."
  missing_action: I wasn't told what to do.
  unknown_action: That isn't something I can do.
  game_only: That doesn't happen for the asking.
  wrong_character: "You'd have to ask {{ name }} about that."
  ordered: "I'm about to {{ label }}."
  order_failed: "I couldn't {{ label }}."
  order_open: I've been asked already, and it isn't done yet.
  not_now: That can't be done now.
  bad_arguments: I can't do it that way.
  absent: "{{ name }} isn't here just now."
  none_there: There's none of that.
  out_of_range: That goes past what's possible.
  no_action: All right.
  reset: Let's start again from the beginning.
  undone: That's been taken back.
  loaded: We're back where you saved.

  # Offers
  option: "{{ label }}{% if changes %} ({{ changes | join('; ') }}){% endif %}."
  confirm: Shall I go ahead?
  hint: "Shall I {{ label }} first?"
  costly_hint: Here's a first step.
  choose: Which will it be?
  confirm_option: "Shall I go ahead with {{ label }}?"
  which_option: "Which will it be: {{ labels | join(' or ') }}?"
  still_open: My offer still stands.
  undecided: Nothing has changed yet.
  how_to_answer: Pick one or say yes to go ahead, or say no to leave it.
  offer_changed: Things have changed since I asked, so here it is again.
  offer_lapsed: What I offered earlier is no longer possible.
  declined: All right, we'll leave it.

  # Questions to the player
  ask: "Which {{ name }}?"
  how_many: How many, exactly?
  how_many_of: How many of what, exactly?
  which_value: "Do you mean {{ labels | join(' or ') }}?"
  did_you_mean: "Would you like me to {{ label }}?"
  still_wanted: "Do you still want me to {{ label }}?"
  label_with: "So: {{ things | join(', ') }}. {{ label }}"
  counted: "{{ count }} {{ name }}"
  exception: I can't leave some out that way. Which ones, and how many?
  missed: "I didn't follow the part about “{{ text }}”."
  not_tried: The rest will have to wait.
  too_late: That's already done, so I've left it as it is.
  too_many_options: "There are {{ count | commas }} to choose from. Which one do you have in mind?"

  # Answers
  can_do: "{% if labels %}Right now I can: {{ labels | join('; ') }}.{% else %}There's nothing I can do right now.{% endif %}"
  can_tell: "You can ask about: {{ labels | join('; ') }}."
  possible: "I can {{ label }}. Shall I?"
  because: "{{ line }} {{ facts | join(' ') }}"
  nothing_refused: Nothing was refused just now.
  unknown_name: "I don't know '{{ name }}'.{% if near %} Did you mean {{ near | join(' or ') }}?{% endif %}"
  dont_know: I don't know that.
  lookup_failed: I can't look that up right now.
  quoted: "Here's what I found.\n{{ text }}"

  # Memory
  noted: I'll remember that.
  you_said: "You told me{{ ' on ' ~ date if date }}: “{{ text }}”"
  i_recall: "I remember this{{ ' from ' ~ date if date }}: “{{ text }}”"
  news_from_teller: "{{ name[:1] | upper }}{{ name[1:] }} tells me that {{ text }}."
  news_from_you: "I heard from you that {{ text }}."
  said_to_teller: "{{ name }} says you said: “{{ text }}”"
  overheard: "I heard you say: “{{ text }}”"
  heard_nothing: "I've heard nothing about you."
  told_by: "I had it from {{ names | join(' and ') }}."
  told_by_you: "I heard it from you yourself."
  spoke_of: "We spoke of {{ labels | join(', ') }}."
  spoke_of_little: "We only passed the time of day."
  they_said: "{{ name[:1] | upper }}{{ name[1:] }} said: “{{ text }}”"
  first_talk: "We haven't spoken before, that I recall."
  forgotten: All right. I've forgotten that.
  nothing_to_forget: I have no such memory.
  forget_this: "Shall I forget that you said “{{ text }}”{{ ', and the rest of it' if count > 1 }}? It can't be undone."
  news_stays: "What I've heard of your doings here, I can't unhear."
  forget_all: Shall I forget everything I know about you? It can't be undone.

  # Small talk
  not_understood: ["I'm not sure what you mean.", "Sorry, you've lost me.", "I didn't quite follow that."]
  suggestion: "You might try: “{{ example }}”"
  small_talk: ["Is that so?", "Fair enough.", "I hear you."]
  insult: ["There's no call for that.", "I'll pretend I didn't hear that."]
  praise: That's kind of you.
  sigh: One of those days, is it?
  lost_for_words: ["I hardly know what to say to that.", "I can't find the words just now."]
  value_true: "yes"
  value_false: "no"
  value_empty: (none)
  left_alone: Understood. I'll leave things as they are.
  greeting: Hello!
  how_are_you: ["Well enough, thank you.", "Can't complain. Thanks for asking."]
  thanks: ["You're welcome.", "Glad to help."]
  farewell: Until next time.
  introduction: "I'm {{ name }}."
  name_noted: "I'll remember that, {{ name }}."
  name_known: "You're {{ name }}."
  name_unknown: I don't know your name yet. What is it?
