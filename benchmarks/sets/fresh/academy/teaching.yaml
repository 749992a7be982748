# A model wrote this file, through `forsooth teach`. Edit it freely: a later run only adds to it.
actions:
  buy:
    - gimme 5 parchment
    - need a new quill
    - can i get two mana potions
    - i'll have a griffin feather thanks
    - sell me a cauldron
    - hook me up with some moon ink
    - '*puts coins down and grabs a focus crystal*'
    - 3 mandrake roots pls
    - Could I trouble you for ten sheets of parchment?
    - im out of ink, one bottle of moon ink
    - lemme grab a couple quills
    - i wanna purchase a focus crystal
    - wrap up 4 griffin feathers for me
    - mana potion. now
    - my cauldron melted so i need another one
    - ring me up for 6 quills
    - i buy the mandrake root
    - here to pick up some parchment
    - yo toss me a mana potion, i've got the coin
    - I would like to order two cauldrons, if you please.
    - could use 3 moon inks
    - that griffin feather, i'll take it
    - stocking up, 8 mana potions
    - may i buy a focus crystal off you
  sell:
    - wanna sell my cauldron
    - take these 3 quills off my hands for some coin
    - selling 5 parchment
    - buy my mana potion
    - i'd like to offload two griffin feathers
    - cash in my moon ink
    - '*slides a mandrake root over to sell*'
    - Would you be willing to purchase my old cauldron?
    - pay me for these 4 quills
    - dont need this mana potion, give me crowns for it
    - lemme pawn a focus crystal
    - i sell 2 moon inks
    - got 6 mandrake roots for sale, want em?
    - trade my parchment for cash
    - flogging a griffin feather, you in?
    - can i sell you a quill
    - im broke, buy this cauldron off me
    - unload 3 mana potions
    - swap my 2 focus crystals for crowns
    - I have some surplus parchment I wish to sell.
    - you can have my moon ink for the going rate
    - turn this mandrake root into money pls
    - here's a griffin feather, pay up
  repair_wand:
    - my wand's busted, can you sort it
    - wand repair pls
    - patch up my wand
    - here's 6 crowns, fix the wand
    - can u glue my wand back together
    - '*hands over cracked wand for repair*'
    - Would you kindly restore my wand?
    - i snapped my wand, help
    - this wand needs mending
    - get my wand working again
    - do something about this crack in my wand
    - fix wand
    - i'd like to have my wand repaired
    - wand keeps sparking, fix it up
    - make my wand good as new
    - seal the split in my wand would ya
    - i pay for the wand repair
    - sat on my wand lol can you mend it
    - need a fix on this wand asap
    - could you service my wand
    - here to get the wand fixed
    - put my poor wand right please
    - six crowns for the repair? ok do it
    - work your magic on this broken wand
  adopt_owl:
    - i'll take the owl
    - sell me that owl
    - one owl please
    - can i have the owl
    - here's 60 crowns for the bird
    - i need a familiar, hook me up
    - that owl is coming home with me
    - '*pays for the owl*'
    - I should like to purchase an owl familiar.
    - gimme the owl
    - lemme adopt that bird
    - owl pls
    - im ready to buy a familiar
    - make that owl mine
    - i adopt the owl
    - saved up enough, hand over the owl
    - wanna get an owl
    - could i give the owl a home
    - i choose the owl as my familiar
    - ring up the owl for me
    - here to pick up an owl
    - sixty for the owl? deal
    - set me up with a feathered familiar
    - get the owl off its perch, im buying it
  borrow:
    - can i take out the bestiary
    - loan me the greater herbal
    - need the star atlas for class
    - runes for beginners please, i'll bring it back
    - lemme borrow the herbal
    - '*checks out the bestiary*'
    - May I have the Star Atlas on loan?
    - gimme runes for beginners
    - put the greater herbal on my card
    - i wanna take the bestiary home to read
    - could you lend me the runes book
    - sign out the atlas to me
    - i borrow the greater herbal
    - got an astronomy essay, can i get the star atlas
    - checking out runes for beginners
    - I'd be grateful for a loan of the Greater Herbal.
    - fetch me the bestiary pls
    - im taking the star atlas for the week
    - issue me runes for beginners
    - could really use the herbal tonight
    - here to borrow the bestiary
    - can u spare the star atlas till friday
    - let me have the runes book for a bit
  return_book:
    - here's the bestiary back
    - done with the star atlas
    - returning runes for beginners
    - i brought back the herbal
    - '*puts the bestiary on the returns desk*'
    - finished the greater herbal, here you go
    - I've come to return the Star Atlas, with thanks.
    - check the runes book back in
    - dropping off the bestiary
    - you can have the atlas back
    - take the herbal off my card
    - dont need runes for beginners anymore, take it
    - sorry its late, here's the greater herbal
    - i hand back the star atlas
    - can i return the bestiary
    - handing in the runes book
    - this herbal can go back on the shelf
    - bestiary return pls
    - one star atlas, back safe and sound
    - lemme give you runes for beginners back
    - mark the greater herbal as returned
    - i owe you the bestiary, here it is
    - thanks for the loan, atlas is all yours again
    - bringing back runes for beginners, no folded pages
  open_archive:
    - open up the archive pls
    - can you unlock the archive door
    - i need to get into the archive
    - unseal the archive
    - '*pushes the archive door open*'
    - archive, open it
    - get that archive door open
    - lemme in the archives
    - i open the archive
    - grab your key and let me in the archive
    - need archive access now
    - crack open the archive
    - would you unbolt the archive for me
    - mind opening the archive
    - take the lock off the archive
    - my research is in the archive, let me through
    - i wanna go inside the archive
    - unbar the archive door
    - grant me entry to the archive
    - yo open the archives
    - time to unlock that archive
    - swing the archive door wide
    - I would be grateful if you opened the archive.
  close_archive:
    - shut the archive
    - lock up the archive pls
    - im done in the archive, you can close it
    - '*pulls the archive door shut*'
    - Would you please secure the archive?
    - bolt the archive door
    - close up the archives
    - i lock the archive
    - seal it up, the archive i mean
    - archive needs locking, go ahead
    - can u shut that archive door
    - put the lock back on the archive
    - time to close the archive
    - bar the archive
    - there's a draught from the archive, shut it
    - relock the archive
    - get that archive closed
    - mind locking the archive behind me
    - quick slam the archive door
    - I've finished my research, so do close the archive.
    - reseal the archives
    - turn the key on the archive so nobody gets in
    - i want the archive shut now
  teach:
    - can you teach me invisibility
    - i wanna learn fireball
    - train me in frost bolt
    - levitation lesson pls
    - show me how to turn invisible
    - how do i cast fireball? show me
    - Would you instruct me in levitation, Professor?
    - walk me through frost bolt
    - im ready to learn invisibility
    - '*sits down to study fireball with you*'
    - help me master levitation
    - teach frost bolt
    - i need to know the invisibility spell
    - coach me on fireball
    - i want to make things float, teach me
    - give me a lesson in frost bolt
    - lemme learn levitation
    - tutor me in invisibility please
    - lets work on learning fireball
    - i learn frost bolt from you
    - could you pass on the levitation spell
    - school me in fireball
    - I'd be honoured to study invisibility under you.
    - next spell i want is frost bolt, lets start
  raise_ward:
    - ward up
    - put up the practice ward
    - can you turn the ward on
    - shields up
    - '*raises the ward*'
    - Would you kindly erect the barrier?
    - get the ward going
    - switch on the ward pls
    - throw up a ward
    - bring the barrier up
    - i activate the practice ward
    - power up the ward
    - cast the ward now
    - we need the ward on for this
    - fire up the barrier
    - set up the practice ward
    - ward on please
    - engage the ward
    - lets get that shield raised
    - mind putting the ward back up
    - conjure the barrier
    - this could get messy, ward the room
  guide:
    - walk me to the dormitory
    - can you bring me to the observatory
    - escort me to the refectory
    - show me to the greenhouse
    - im lost, take me back to the dorm
    - '*follows you to the observatory*'
    - Would you accompany me to the greenhouse?
    - lead the way to the refectory
    - guide me to the dorms
    - lets head to the observatory
    - come with me to the greenhouse
    - starving, walk me to the dining hall
    - get me to the dormitory pls
    - i follow you to the refectory
    - need an escort to the observatory
    - greenhouse, lead on
    - mind walking me over to the dorm
    - take me up to the observatory
    - shall we stroll to the greenhouse
    - refectory, lets go
    - I'd be grateful if you saw me to the dormitory.
    - can we go to the observatory together
    - drop me off at the greenhouse
    - you lead, i'll follow, to the refectory
  lower_ward:
    - ward down
    - drop the ward
    - turn off the barrier
    - can you deactivate the ward
    - '*lowers the ward*'
    - Would you kindly dismiss the practice ward?
    - shields down
    - kill the ward
    - we're done, you can drop the barrier
    - get rid of the ward pls
    - bring the ward down
    - i dispel the barrier
    - switch the ward off
    - let me out of this ward
    - no need for the ward now, take it away
    - cancel the ward
    - power down the barrier
    - ward off please
    - remove the practice ward
    - mind letting the shield down
    - end the ward
    - the barrier's in my way, drop it
    - shut the ward down
  enrol:
    - put my name down for the exam
    - enrol me
    - i wanna sit the adept's exam
    - enter me for the adept test
    - here's 30 crowns for the exam
    - '*signs the exam register*'
    - I wish to be entered for the adept's examination.
    - count me in for the exam
    - add me to the exam list
    - can i register for the exam
    - exam signup pls
    - im ready for the adept exam, book me in
    - i enrol for the exam
    - get me a seat in the exam
    - lemme sign up for the test
    - i'd like to apply for the adept's exam
    - paying my exam fee now
    - stick me on the candidates list
    - time i went for adept, sign me up
    - could you enroll me in the exam
    - book my exam
    - im doing the adept test, write me down
    - save me a spot on the exam
    - here to register as an adept candidate
  light_candles:
    - candles on
    - can you light a candle
    - too dark in here, get the candles going
    - '*lights the candles*'
    - Would you be so kind as to light the candles?
    - spark up the candles
    - lights on pls
    - i cant see a thing, light em up
    - ignite the candles
    - put a match to those candles
    - i light the candles
    - lets have some candlelight
    - brighten this room up
    - need some light to read by
    - fire up the candles
    - get those wicks burning
    - relight the candles
    - mind lighting the candles
    - turn the lights on
    - a bit of light please
    - set the candles alight
    - i want the candles lit
    - candles went out, light them again
    - yo light this place up
  snuff_candles:
    - candles off
    - snuff the candles
    - lights out
    - can you extinguish the candles
    - '*blows out the candles*'
    - Would you mind putting the candles out?
    - kill the lights
    - too bright, im trying to sleep
    - pinch out those wicks
    - i snuff the candles
    - make it dark in here
    - turn off the lights pls
    - bedtime, blow em out
    - douse those candles
    - quench the candles
    - get those candles out
    - i want the room dark now
    - smother the candle flames
    - cut the lights
    - lets put the candles out
    - the light hurts my eyes, snuff it
    - I should like the candles extinguished, thank you.
  duel:
    - fight me
    - 1v1 me
    - wanna spar?
    - wands out, lets go
    - '*bows and takes a duelling stance*'
    - Would you do me the honour of a practice duel?
    - you and me, duel, now
    - en garde
    - up for a practice bout?
    - i challenge you
    - lets have a duel
    - bet i can beat you, draw your wand
    - need a sparring partner, you in?
    - go a round with me
    - i duel you
    - can we do a practice fight
    - square up
    - test me in a duel
    - rematch, right now
    - come at me with your best spell
    - duel pls
    - lets trade some spells, first hit wins
    - i demand a duel
    - time to battle, ready your wand
written:
  actions.buy.en: r7da5b298
  actions.sell.en: r21fb2a05
  actions.repair_wand.en: r17756575
  actions.adopt_owl.en: r5e10d1f0
  actions.borrow.en: rbd182656
  state.loans.en: rc8dc6e69
  state.known.en: r16bf6c8b
  state.ward.en: r92dfdcee
  state.archive_open.en: ra3202f5c
  state.candles.en: r55fa16a1
  state.wand_cracked.en: rb3d2785e
  state.has_owl.en: rbd52ee17
  state.enrolled.en: r98f33e43
  actions.return_book.en: r8aab7989
  actions.open_archive.en: r58b03f13
  actions.close_archive.en: r5d322ed0
  actions.teach.en: rd1bf1554
  actions.raise_ward.en: r67349546
  actions.guide.en: r3c7d547a
  lookups.price.en: r3ea7cac7
  lookups.where.en: rbf1023f2
  state.crowns.en: r5e9d49c6
  state.satchel.en: rc131a81e
  actions.lower_ward.en: r78177531
  actions.enrol.en: rf7ec1fa8
  actions.light_candles.en: r485b733c
  actions.snuff_candles.en: r06ddba11
  actions.duel.en: ra61f2588
  common: about_orla about_pim about_the_exam about_thessaly about_wren academy_history age apology ash_war bursar_the_toad classes compliment dislikes family fears flirting ghosts hopes_and_dreams 
    how_magic_works hunger insult jokes life_story likes_and_hobbies rumours_and_secrets school_rules sighs_and_boredom student_life the_academy the_head threat troubles_and_dangers weariness weather 
    what_to_do work
  characters.orla.en: rc6c816f0
  characters.pim.en: re8075d74
  characters.thessaly.en: r6dd8e25f
  characters.wren.en: rea2cffd9
none:
  - my quill leaks everywhere
  - i bought a cauldron last year
  - moon ink smells weird
  - maybe i'll get an owl someday
  - do you like owls?
  - that owl keeps staring at me
  - my dad used to repair wands
  - the bestiary gave me nightmares
  - is the star atlas any good in your opinion
  - i sold my old quills ages ago
  - mana potions taste like socks
  - i might borrow the herbal next term
  - wands break way too easily these days
  - what's your favourite book
  - griffin feathers are so pretty
  - i regret selling that crystal
  - runes for beginners was so boring
  - mandrake roots creep me out
  - you did a nice job on the wand repair
  - one day i'll buy a gold cauldron
  - do you think toads make better familiars
  - my sister borrowed an atlas once and lost it
  - parchment is such a pain to write on
  - selling supplies all day must be dull
  - i love the smell of old books
  - spells are hard to memorise
  - the ward gives me a headache
  - the archive is spooky
  - candles make everything cosy
  - do you think wards are overrated
  - i had ten books out once
  - wish i knew every spell
  - my aunt made candles for a living
  - the archive flooded years ago i heard
  - whats the best spell in your opinion
  - library loans are too short
  - maybe i'll see the archive one day
  - the ward was up all night last tuesday, so annoying
  - i burnt my sleeve on a candle
  - you know so many spells
  - books are heavy
  - do you enjoy the archive
  - that barrier shimmers nicely
  - i forgot a spell in class, so embarrassing
  - candles are a fire hazard honestly
  - i never lend my own books
  - open doors make me nervous
  - someday i'll write a spell book
  - my wand is made of willow
  - owls are so cute
  - the exam sounds brutal
  - i cracked my first wand when i was nine
  - do you think owls are smart
  - maybe i'll enter the exam next spring
  - wish i had a dragon for a familiar
  - your wand looks fancy
  - exams make me sweat
  - an owl stole my toast this morning
  - whats the best wand wood in your opinion
  - my cousin enrolled last year
  - familiars are a lot of work
  - wands are so fragile
  - was the exam hard in your day
  - owls hoot all night, so annoying
  - i dreamt i failed the exam
  - someday i'll carve my own wand
  - that toad is a weird familiar
  - the exam list is always so long
  - my grandad had an owl
  - i like how my wand feels
  - do you think exams matter
  - this place feels familiar
  - the archive smells like dust
  - i returned a book late once
  - fireball is so overrated
  - do you think invisibility is cheating
  - that ward makes my teeth buzz
  - maybe i'll learn levitation next year
  - the bestiary has great pictures
  - i got locked in the archive last winter
  - whats your favourite spell
  - my gran could cast frost bolt
  - the barrier is a lovely shade of blue
  - i hate returning books
  - the archive door is so creaky
  - you teach really well
  - someday i'd love to see the archive
  - the star atlas weighs a ton
  - raising wards looks exhausting
  - someone singed my robe with a fireball
  - do you like working near the archive
  - i'll bring the herbal back some other week
  - wards were stronger in the old days
  - levitation makes me queasy
  - runes for beginners put me to sleep
  - i heard the archive closed for a year in the war
  - the greenhouse is so humid
  - i got lost going to the observatory once
  - prices here are ridiculous
  - my satchel strap is fraying
  - wish i was rich
  - do you like the refectory food
  - the dormitory is freezing at night
  - maybe we can visit the greenhouse another day
  - quills were cheaper back home
  - money isn't everything
  - my mum made this satchel
  - whats your favourite place in the school
  - the observatory has too many stairs
  - i dropped a crown down a well once
  - cauldrons are so heavy
  - i just came from the refectory
  - do you think moon ink is pretty
  - crowns have such an ugly design
  - thanks for walking me yesterday
  - someday i'll have a bag full of gold
  - this school is a maze
  - i slept in the observatory last week
  - mandrake root stinks up the whole dorm
  - you sure love counting crowns
  - the exam terrifies me
  - i lost a duel yesterday
  - these candles smell like honey
  - do you think the exam is fair
  - that ward hums so loud
  - maybe i'll take the exam next year
  - duelling is kinda barbaric
  - my brother failed the adept test twice
  - i love candlelight
  - the barrier fell on me once
  - someday i'll be good enough to duel you
  - who's the best duellist in your opinion
  - candle wax got all over my notes
  - thirty crowns for an exam is robbery
  - lowering a ward looks tricky
  - mum always blew out the candles at nine
  - the light in here is pretty
  - sparring always leaves me sore
  - do you prefer candles or lamps
  - exams should be banned
  - the ward looks like a soap bubble
  - that was a good duel
  - i nearly signed up last term
  - i used to be scared of the dark
state:
  loans:
    - what books have i borrowed
    - my loans?
    - do i have any books out
    - whats on my library card
    - do i owe you any books
    - list my borrowed books
    - Could you tell me which books are on loan to me?
    - what did i check out
    - do i still have the bestiary out
    - anything i need to return?
    - how many books do i have out
    - check my loans
    - which books are under my name
    - remind me what i borrowed
    - any outstanding loans on me
    - what library books am i holding
    - is the star atlas on my card
    - show my library record
    - books i havent returned?
    - what have i got from the library
    - am i down for any books
    - loan list pls
    - did i bring all my books back
    - What does the ledger say I have borrowed?
  known:
    - what spells do i have
    - my spells?
    - what can i cast
    - list my spells
    - do i know fireball
    - what have i learned so far
    - Could you remind me which spells I have mastered?
    - show my spell list
    - have i learned levitation yet
    - how many spells do i know
    - what magic do i know
    - spells known
    - which spells have you taught me
    - whats in my repertoire
    - do i know any spells at all
    - can i cast frost bolt yet
    - check my known spells
    - remind me what im able to cast
    - is invisibility one of my spells
    - what spells have i got down
    - run through my spells
    - which ones have i learnt, spellwise
    - what spells did i unlock
    - Tell me the spells I already know.
  ward:
    - is the barrier on
    - ward status
    - is the ward down
    - ward up or down?
    - is the practice ward active
    - are the shields up
    - Could you tell me whether the ward is raised?
    - is that ward still going
    - did the barrier drop
    - are we warded right now
    - has the ward been raised
    - is the ward off
    - check if the ward is up
    - whats the ward doing
    - the barrier's up, right?
    - ward on?
    - is the ward holding
    - did someone lower the ward
    - is there a ward up at the moment
    - cant tell, is the barrier active
    - whats the state of the ward
    - is the ward running
    - do we have the barrier up
    - Is the practice ward currently in place?
  archive_open:
    - is the archive locked
    - archive open?
    - is the archive closed right now
    - archive status
    - is the archive door shut
    - did someone unlock the archive
    - Could you tell me whether the archive is open?
    - are the archives open
    - is the archive still sealed
    - archive open or closed
    - has the archive been locked up
    - the archive's open, right?
    - check if the archive is locked
    - is the archive unlocked yet
    - did you close the archive
    - is the archive accessible atm
    - whats the state of the archive door
    - was the archive left open
    - do you know if the archive is shut
    - archive still open?
    - is that archive door bolted
    - any idea if the archive's open
    - is the lock on the archive right now
    - Is the archive presently closed?
  candles:
    - are the candles out
    - candles on?
    - is the light on
    - are the candles still burning
    - candle status
    - did someone light the candles
    - Could you tell me if the candles are lit?
    - are the lights off
    - candles lit or not
    - did the candles go out
    - is any candle burning
    - have the candles been snuffed
    - the candles are out, right?
    - check if the candles are lit
    - did i leave the candles on
    - are those candles going
    - is the room lit right now
    - did you blow out the candles
    - are the wicks still alight
    - whats the state of the candles
    - lights on or off?
    - do we have candles burning
    - are the candles unlit
    - Are the candles alight at present?
  wand_cracked:
    - is my wand cracked
    - wand status
    - is my wand ok
    - is my wand broken
    - what shape is my wand in
    - does my wand need repair
    - Could you tell me if my wand is damaged?
    - any cracks in my wand?
    - hows the wand looking
    - is my wand still busted
    - check my wand's condition
    - is my wand in one piece
    - wand alright?
    - did i break my wand
    - is my wand fixed now
    - anything wrong with my wand
    - does this wand look cracked to you
    - is the wand holding up
    - my wand's fine, right?
    - how bad is my wand
    - is my wand in working order
    - did the wand get damaged
    - is that a split in my wand
    - What condition is my wand in at present?
  has_owl:
    - do i have an owl
    - have i got a familiar yet
    - do i own an owl
    - familiar status
    - did i buy the owl already
    - is that owl mine
    - Could you tell me whether I have a familiar?
    - did i ever adopt an owl
    - do i have a pet
    - any familiar on my record?
    - am i an owl owner
    - got an owl, have i?
    - check if i have a familiar
    - do i still have my owl
    - is there an owl under my name
    - i have an owl, right?
    - remind me if i got a familiar
    - am i without a familiar
    - have i adopted the bird yet
    - owl or no owl, what do i have
    - does an owl belong to me
    - do i already have a bird
    - whats my familiar situation
    - Am I currently in possession of an owl?
  enrolled:
    - am i signed up for the exam
    - am i enrolled
    - is my name on the exam list
    - did i register for the test
    - exam registration status
    - am i down for the adept's exam
    - Could you check whether I am entered for the examination?
    - have i signed up yet
    - did my exam entry go through
    - im registered for the exam, right?
    - do i have a seat in the exam
    - am i a candidate for adept
    - did i already pay the exam fee
    - check if im enrolled
    - am i on the list for the test
    - have you got me down for the exam
    - is my exam booked
    - remind me if i entered the exam
    - am i still in for the exam
    - enrolled or not?
    - did you put my name in for the exam
    - am i taking the adept test
    - was i ever registered for the exam
    - Has my enrolment been recorded?
  crowns:
    - how much cash do i have
    - whats my balance
    - crowns left?
    - am i broke
    - count my money
    - how many coins on me
    - Could you tell me how many crowns I have left?
    - check my purse
    - what's in my wallet
    - how rich am i
    - my crown count pls
    - do i have any money
    - how much gold have i got
    - what are my funds like
    - how much can i spend
    - money check
    - how many crowns am i carrying
    - got any crowns left, do i?
    - tell me my total crowns
    - what am i down to moneywise
    - how's my purse looking
    - remind me how much coin i have
    - show my crowns
    - What is the state of my finances?
  satchel:
    - whats in my bag
    - inventory
    - what am i carrying
    - check my satchel
    - show my items
    - what supplies do i have
    - Could you list the contents of my satchel?
    - what stuff have i got
    - is my bag empty
    - '*looks in satchel*'
    - inv pls
    - anything in my satchel?
    - what have i got on me
    - list my supplies
    - bag check
    - remind me what i packed
    - do i have any quills in my bag
    - what's left in the satchel
    - lemme see my inventory
    - how many potions am i carrying
    - go through my bag for me
    - satchel contents
    - what goods do i own
    - tell me what im lugging around
lookups:
  price:
    - how much for moon ink
    - what's a mana potion cost
    - price of parchment?
    - what do you charge for a focus crystal
    - griffin feather, how much
    - how many crowns is a cauldron
    - May I ask the price of mandrake root?
    - quill price
    - what are mana potions going for
    - is moon ink expensive? how much
    - what would a cauldron set me back
    - cost of a griffin feather
    - how much r the crystals
    - whats the damage for a quill
    - tell me what parchment costs
    - what are you asking for mandrake root
    - how pricey is a focus crystal
    - going rate on moon ink?
    - Could you quote me for a cauldron?
    - what do quills run these days
    - price check on mana potion
    - how much would i pay for a griffin feather
    - whats the tag on that mandrake root say
    - parchment is how much again
  where:
    - wheres the dorm
    - how do i get to the observatory
    - which way to the refectory
    - greenhouse location?
    - where's the dormitory at
    - directions to the observatory pls
    - Could you tell me where the refectory is?
    - what floor is the dormitory on
    - i cant find the greenhouse, where is it
    - is the observatory upstairs?
    - whereabouts is the dining hall
    - point me toward the greenhouse
    - where are the dorms again
    - which tower has the observatory
    - refectory is where?
    - any idea where the greenhouse is
    - tell me the way to the dormitory
    - where would i find the observatory
    - is the refectory near here
    - what part of the school is the greenhouse in
    - dormitory, left or right?
    - where do they keep the observatory lol
    - how far is the refectory
    - Pardon me, where is the greenhouse situated?
topics:
  the_academy:
    examples:
      - what is this place
      - tell me about larkspire
      - is this a good school
      - how big is the academy
      - whats it like here
      - so this is larkspire huh
      - How many students attend the academy?
      - what's this school known for
      - do people like studying here
      - give me the rundown on the school
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: Larkspire is a fine library with a school of magic attached. Others may put it the other way round.
    by:
      pim: Larkspire Academy, finest school of magic I ever failed at! And every student in it needs quills, bless them.
      thessaly: Larkspire Academy turns talent into discipline. It is as good a school as you are willing to make it.
      wren: It's Larkspire Academy, a real school of magic, and I still can't believe they let me in! Ask me to walk you somewhere.
  academy_history:
    examples:
      - who founded larkspire
      - how old is this school
      - what was here before the academy
      - tell me the history of this place
      - why is it called larkspire
      - was it different in the old days
      - Who built these towers?
      - any big events in the school's past
      - how did the academy start
      - this castle looks ancient
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: The histories of Larkspire disagree on nearly everything. The quarrels in their footnotes are delicious.
    by:
      pim: It's old, and it's been draughty the whole time. Orla's the one for history; my records are all sums.
      thessaly: The academy has outlasted a great many careless students. For dates and sources, consult Orla in the library.
      wren: It's ever so old, older than anything in Millbrook. Orla in the library would know the proper dates.
  about_pim:
    examples:
      - who's pim
      - tell me about the gnome
      - whats the shopkeeper like
      - is pim trustworthy
      - what happened to pim's eyebrows
      - What do you make of Mr Tolliver?
      - was pim really a student
      - pim seems stingy
      - who runs the shop
      - do you get on with pim
    known_to:
      - orla
      - thessaly
      - wren
    line: Mr Tolliver keeps the supply shop, and talks enough for us both. See him for quills and ink.
    by:
      thessaly: Mr Tolliver runs the supply shop, and his accounts are far better than his alchemy. See him for supplies and wand repairs.
      wren: Pim's the gnome who runs the supply shop. He'll chat all day, but don't ask for credit, and don't stare where his eyebrows were!
  about_orla:
    examples:
      - who is orla
      - is the librarian really a ghost
      - how did orla die
      - tell me about the librarian
      - why does orla whisper
      - What is Madam Venn like?
      - orla kinda scares me
      - who runs the library
      - how long has orla been here
      - whats orla writing
    known_to:
      - orla
    line: I am Orla Venn, librarian for forty years and a ghost for the last twelve. A shelf of atlases fell on me.
  about_thessaly:
    examples:
      - who's professor crane
      - is thessaly strict
      - tell me about the deputy head
      - what happened to crane's fingers
      - how do i get on crane's good side
      - What is your opinion of Professor Crane?
      - thessaly looks terrifying
      - was crane really a battle mage
      - who is the deputy here
      - does thessaly ever smile
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: Professor Crane is our deputy head, stern and scrupulously fair. Ask her if you wish to learn a spell.
    by:
      pim: Professor Crane's the deputy head, stern as a bill and just as accurate. She's the one to ask for spells.
      thessaly: I am Professor Crane, deputy head and once a battle mage. You will find me strict, and you will find me fair.
      wren: Professor Crane's the deputy head, and she makes my knees wobble. She's always fair, though, and she teaches spells!
  about_wren:
    examples:
      - who's wren
      - tell me about my roommate
      - is wren nice
      - where's wren from
      - why did wren drop flying
      - What sort of student is Wren?
      - wren seems eager
      - do you know the baker's daughter
      - who am i rooming with
      - what do you think of wren
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: Your roommate is an eager child, if a little loud. Ask her to walk you about the school.
    by:
      pim: Your roommate? Baker's daughter, keen as mustard, and she'll walk you round the school if you ask.
      thessaly: Wren earned her scholarship and works to deserve it. You are fortunate in your roommate.
      wren: That's me, your roommate! Second-year, baker's daughter, and happiest on the ground floor.
  bursar_the_toad:
    examples:
      - whats with the toad
      - who is bursar
      - can i pet the toad
      - why's he called bursar
      - does the toad bite
      - What a handsome toad.
      - what does bursar eat
      - is that frog magic
      - how old is the toad
      - tell me about pim's pet
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: Bursar is Mr Tolliver's toad. Damp, but admirably quiet.
    by:
      pim: Bursar's my toad and my soundest adviser. In all our years he's never once approved an expense.
      thessaly: Bursar is Mr Tolliver's toad. He sits still and does not interrupt, which puts him ahead of most pupils.
      wren: Bursar is Pim's toad. I always feel he knows exactly what's in my purse.
  the_head:
    examples:
      - who's the headmaster
      - who is in charge of the school
      - can i meet the head
      - whats the principal like
      - why do i never see the headmistress
      - Who does the deputy answer to?
      - is there even a head
      - who runs larkspire
      - tell me about the head
      - does the headmaster ever come out
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: I pay little attention to anyone who is not in the catalogue. Take school matters to Professor Crane, the deputy head.
    by:
      pim: Such heights are beyond a shopkeeper! Take official business to Professor Crane, the deputy.
      thessaly: You need not trouble the head. I am the deputy, and you may bring your business to me.
      wren: I'd never dare bother the head! Professor Crane's the deputy, so I'd go to her.
  classes:
    examples:
      - what classes are there
      - whats the hardest subject
      - when do lessons start
      - is alchemy difficult
      - do we get much homework
      - Which courses would you recommend?
      - tell me about flying class
      - what do first years study
      - whats my timetable like
      - are the lectures any fun
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: Lessons are what interrupt reading. Professor Crane teaches spells, if you must.
    by:
      pim: My advice on classes is to sit at the back in alchemy. For proper spell lessons, see Professor Crane.
      thessaly: The hardest subject is whichever you neglect. I teach fireball, frost bolt, levitation and invisibility.
      wren: I love every class that happens on the floor! If it's spells you want, ask Professor Crane.
  about_the_exam:
    examples:
      - what is the adept's exam
      - how hard is the exam
      - what happens if i fail
      - any tips for the test
      - whats on the exam
      - What does it mean to become an adept?
      - do many people pass
      - who marks the exam
      - how should i prepare for the exam
      - can you resit the test
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: Professor Crane takes the entries for the adept's exam. My advice is to read, and then to read again.
    by:
      pim: You're asking me about exams, with this forehead? Professor Crane takes the names for the adept's exam.
      thessaly: The adept's exam rewards preparation and exposes bluff. Entries are made through me.
      wren: Just thinking of the adept's exam turns me to dough. Professor Crane takes the entries, and you can ask me for a practice duel.
  school_rules:
    examples:
      - what are the rules
      - is there a curfew
      - can i get expelled
      - anything off limits
      - what gets you detention
      - Is magic permitted in the corridors?
      - how strict is this place
      - what am i not allowed to do
      - what if i get caught sneaking out
      - is there a dress code
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: Keep your voice low, bring back what you borrow, and never fold a page. The rest is Professor Crane's concern.
    by:
      pim: My rules are pay first and don't lick the stock. Professor Crane looks after the others.
      thessaly: Cast with care, respect the staff and own your mistakes. Do that, and we shall get along.
      wren: I mostly ask myself whether Professor Crane would frown. Oh, and never fold a library page!
  what_to_do:
    examples:
      - what should i do first
      - im new, any advice
      - where do i start
      - got any quests
      - Is there anything I can help with?
      - whats there to do around here
      - any tips for a newbie
      - where should i go next
      - i have no idea what im meant to be doing
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: Begin with a book, dear. You might ask me about borrowing Runes for Beginners.
    by:
      pim: Start with supplies, says the entirely impartial shopkeeper! Then see Orla for a book and Professor Crane for a spell.
      thessaly: Equip yourself, read, and practise. Ask me to teach you a spell when you are ready to work.
      wren: Try Pim for supplies, Orla for books and Professor Crane for spells. Or ask me to walk you to the greenhouse!
  rumours_and_secrets:
    examples:
      - heard any gossip
      - any secret passages
      - whats the latest news
      - tell me a secret
      - any juicy rumours
      - Does the academy have any mysteries?
      - spill the tea
      - what are people talking about
      - whats hidden in the archive
      - is the school hiding something
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: People assume that because I whisper, I must be telling secrets. I never repeat what I cannot cite.
    by:
      pim: They say my toad does the accounts. Slander, he only checks them!
      thessaly: I do not trade in gossip. I merely hear all of it.
      wren: Nobody tells me secrets, because I go pink straight away. Pim's the one for chatter!
  troubles_and_dangers:
    examples:
      - is it safe here
      - any trouble lately
      - are there monsters around
      - has anything gone wrong at the school
      - should i be worried
      - What problems does the academy face?
      - do students ever get hurt
      - anything dangerous nearby
      - is something wrong around here
      - has anyone gone missing
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: In my experience, the chief danger is shelving. Do not linger beneath anything heavy.
    by:
      pim: It's a school full of beginners with wands, so keep your head down. If yours ever cracks, ask me about a repair.
      thessaly: The commonest danger in any school of magic is overconfidence. That is what the practice ward is for.
      wren: The stairs worry me most, honestly. If anything frightened me properly, I'd run to Professor Crane.
  ghosts:
    examples:
      - is the school haunted
      - are there other ghosts
      - how does someone become a ghost
      - i think i saw a spirit
      - do ghosts sleep
      - Are the ghosts here friendly?
      - can ghosts touch things
      - whats it like being dead
      - any ghost stories
      - why do ghosts stick around
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: I can speak only for myself, and I do not haunt. I am employed.
    by:
      pim: Orla in the library is the only ghost I'm on speaking terms with. Lovely woman, and no heating costs!
      thessaly: Our librarian is a ghost, and a valued colleague. Put your questions to her, politely.
      wren: Orla's the only ghost I've met. I screamed the first time, and she shushed me!
  how_magic_works:
    examples:
      - how does magic work
      - what is mana
      - can anyone be a mage
      - why do we need wands
      - where does magic come from
      - What kinds of magic exist?
      - is there dark magic
      - why do spells fizzle
      - explain magic to me
      - are you born with magic
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: Scholars have filled whole shelves with not knowing. For the practical side, ask Professor Crane.
    by:
      pim: If I knew how magic worked, I'd have eyebrows. Ask Professor Crane!
      thessaly: Magic is attention, held steady under strain. One lesson will show you more than an hour of my explaining.
      wren: "I think it's like bread: you do the steps properly and something wonderful happens. Professor Crane explains it better."
  student_life:
    examples:
      - what are the other students like
      - how do i make friends here
      - are there any clubs
      - do people throw parties
      - any bullies i should avoid
      - What do students do at weekends?
      - are there houses or teams
      - who's the top student
      - any school sports
      - will i fit in
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: Students laugh, run about and leave crumbs, and I am rather fond of them. Wren can tell you more.
    by:
      pim: Students are noisy, hungry and forever losing quills, and I adore them. Wren can show you the ropes.
      thessaly: Choose friends who tell you when you are wrong. Wren would be a sound beginning.
      wren: Everyone seems grand at first, but they're mostly as nervous as we are. The refectory's a good place to make friends!
  life_story:
    examples:
      - whats your story
      - where are you from
      - how did you end up here
      - where did you grow up
      - I'd love to hear about your past.
      - what were you like as a kid
      - who are you really
      - what did you do before this
      - so whats your deal
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: I came for the books, I died under the books, and I stayed for the books. It makes a tidy biography.
    by:
      pim: I came as a student, failed alchemy three times, and noticed who got paid for all those cauldrons. So I took up shopkeeping!
      thessaly: I grew up in a lighthouse, went to war, and came here to teach. I much prefer the first and the last.
      wren: I grew up in a bakery in Millbrook, and then I won a scholarship. I think there's still flour in my trunk!
  work:
    examples:
      - what do you do here
      - do you like your job
      - busy day?
      - how long have you worked here
      - whats the worst part of your work
      - What are your duties, exactly?
      - do they pay you well
      - ever think of quitting
      - whats a normal day for you
      - how'd you get this job
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: I lend books, take them back and mind the archive. I have never wanted any other work.
    by:
      pim: I sell supplies, buy spares and mend wands, and then I count the takings twice. Best job in the school!
      thessaly: I teach spells, manage the practice ward and enter candidates for the adept's exam. It is tiring, and worth it.
      wren: I'm a second-year, so studying's my job. It beats getting up at four to knead!
  family:
    examples:
      - got any family
      - do you have siblings
      - tell me about your parents
      - are you married
      - any kids?
      - Who raised you?
      - do you miss your folks
      - does your family visit
      - whats your mum like
      - anyone waiting for you at home
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: We were a quiet family, who read at table. I think of them whenever a page turns.
    by:
      pim: We Tollivers are all talkers, so nobody's finished a sentence in generations. Bursar's the first of the family to listen.
      thessaly: My aunt raised me in her lighthouse. She said little and meant all of it.
      wren: We're bakers, and I'm the youngest of six. I never had a new pair of socks in my life!
  age:
    examples:
      - how old are you
      - whats your age
      - when were you born
      - you look young
      - are you like a hundred
      - May I ask your age?
      - when's your birthday
      - are you older than me
      - you must be ancient
      - how many years have you got on you
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: Forty years a librarian, twelve of them dead. The arithmetic beyond that is impolite.
    by:
      pim: It's the one figure I don't keep count of. Hard to guess without the eyebrows, isn't it?
      thessaly: Old enough to have heard every excuse twice.
      wren: I'm a second-year, and the baby of six at home. They never let me forget it!
  likes_and_hobbies:
    examples:
      - what do you do for fun
      - got any hobbies
      - favourite food?
      - what makes you happy
      - what do you like
      - How do you spend your free time?
      - whats your favourite drink
      - are you into music
      - fave colour?
      - what do you enjoy most
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: I love silence, old bindings and working on my history of footnotes. I do miss toast.
    by:
      pim: A good natter, a hot supper and a ledger that balances. On wild nights I stack the crowns by shininess.
      thessaly: Plum tea, a quiet hour and a spell properly cast. I seldom get all three in one day.
      wren: Warm buns, candlelight and practice duels! Ask me to spar whenever you fancy it.
  fears:
    examples:
      - what are you afraid of
      - does anything scare you
      - biggest fear?
      - are you scared of heights
      - do you get nightmares
      - What keeps you awake at night?
      - any phobias
      - ever been really frightened
      - what creeps you out
      - bet you're scared of something
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: Damp, fire and bookworm. And I still flinch when a shelf creaks.
    by:
      pim: An empty till, and any cauldron that suddenly goes quiet.
      thessaly: I fear sending a student into the world unprepared. It is why I am strict.
      wren: Heights, oh, heights. I don't even like standing on a stool.
  dislikes:
    examples:
      - what do you hate
      - any pet peeves
      - what annoys you
      - what makes you angry
      - least favourite thing?
      - Is there anything you cannot abide?
      - what gets on your nerves
      - anything you can't stand
      - what bugs you most
      - what puts you in a bad mood
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: Folded pages. I have forgiven the atlases, but I shall never forgive that.
    by:
      pim: "Four little words: I'll pay you tomorrow. They bring me out in a rash."
      thessaly: Carelessness, cheating and cold tea. In that order, most days.
      wren: Ladders, burnt crusts and people who say just don't look down.
  hopes_and_dreams:
    examples:
      - whats your dream
      - any plans for the future
      - what do you want out of life
      - if you had one wish what would it be
      - got any big goals
      - What do you hope to achieve?
      - where do you see yourself in ten years
      - any ambitions
      - what would you do if you could do anything
      - what are you working toward
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: I hope to finish my history of footnotes. Happily, I have time.
    by:
      pim: A bigger counter, a pond for Bursar, and one day the chance to raise an eyebrow.
      thessaly: I hope my students never need what I learned in the war. After that, a window facing the sea.
      wren: I want to become an adept and make everyone in Millbrook proud. From ground level, ideally.
  compliment:
    examples:
      - you're awesome
      - nice robes
      - you're really good at this
      - i like your style
      - you're so smart
      - You have been wonderfully kind.
      - best person in this school
      - ur a legend
      - you're fun to talk to
      - i really admire you
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: How kind. I should blush, had I the circulation.
    by:
      pim: Oh, go on, you! It won't move the prices, but do go on.
      thessaly: That is civil of you. It will have no effect on your marks.
      wren: Oh, do you mean it? You've made my whole week!
  flirting:
    examples:
      - you're cute
      - are you single
      - wanna go on a date
      - i think im in love with you
      - come here often?
      - Might I take you to dinner?
      - kiss me
      - '*winks*'
      - did you cast a charm on me, gorgeous
      - marry me
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: I am rather too late for that sort of thing, in every sense. Try a book.
    by:
      pim: Steady on, I'm wedded to the ledger! Let's keep it to business.
      thessaly: That is not how you address the deputy head. Return your attention to your studies.
      wren: Oh, let's just be friends and roommates. I've got far too much homework!
  insult:
    examples:
      - you're an idiot
      - you suck
      - nobody likes you
      - shut up loser
      - ugly old thing
      - You are thoroughly incompetent.
      - ur useless
      - what a bore you are
      - you smell
      - dumbest person i ever met
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: I have read better abuse in margins. Do lower your voice.
    by:
      pim: I've had worse from three alchemy examiners. Manners are free, you know, and I don't say that of much.
      thessaly: You will keep a civil tongue. Rudeness is a poor substitute for ability.
      wren: That's unkind. I grew up with five older ones, though, so I've heard worse.
  threat:
    examples:
      - i'll kill you
      - watch your back
      - you'll regret this
      - im gonna burn this place down
      - do it or else
      - Cross me again and you will suffer.
      - i know where you sleep
      - i'll turn you into a slug
      - dont make me hurt you
      - you're dead meat
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: I am already dead, dear. Kindly menace me more quietly.
    by:
      pim: I've had a cauldron go off in my face, so I don't rattle easily. Mind the stock, now.
      thessaly: I have been threatened by experts. If you have temper to spend, ask me for a practice duel.
      wren: Don't talk like that! If you want a fight, ask for a proper practice duel.
  apology:
    examples:
      - sorry
      - my bad
      - i didnt mean that
      - forgive me
      - oops sorry about that
      - Please accept my apologies.
      - that was rude of me
      - i take it back
      - sry
      - i feel awful about what i said
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: Consider it an erratum, noted and corrected.
    by:
      pim: Think no more of it. Grudges take up shelf space!
      thessaly: Accepted. It takes some spine to say so.
      wren: Oh, that's all right! I'm hopeless at staying cross.
  jokes:
    examples:
      - tell me a joke
      - know any good puns
      - make me laugh
      - knock knock
      - wanna hear a joke
      - Do say something funny.
      - why did the wizard fail school? he couldnt spell
      - lol just kidding
      - got a riddle?
      - haha good one
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: They call me the late librarian, though I have always been punctual. Laugh softly, please.
    by:
      pim: I was astonished when I failed alchemy the third time. Not that anyone could tell!
      thessaly: I can count the jokes I enjoy on one hand. The shorter one.
      wren: Why did the baker go to work? She kneaded the dough!
  sighs_and_boredom:
    examples:
      - '*sigh*'
      - im bored
      - ugh
      - meh
      - this is so dull
      - How tedious this day is.
      - nothing ever happens
      - sighhh
      - bored out of my mind
      - '*twiddles thumbs*'
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: Sighing is my department. If you want diversion, ask me about borrowing the Bestiary.
    by:
      pim: Nothing lifts the spirits like shopping! Go on, ask me the price of something.
      thessaly: Boredom is a luxury, and easily cured. Ask me for a lesson or a practice duel.
      wren: Oh, don't mope! Ask me for a practice duel, or a walk to the greenhouse.
  hunger:
    examples:
      - im starving
      - got any food
      - when's dinner
      - my stomach is growling
      - i could eat a horse
      - I am rather peckish.
      - need a snack
      - i skipped breakfast
      - so hungry rn
      - could murder a pie
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: I remember hunger fondly. The refectory is across the courtyard, and the crumbs must stay there.
    by:
      pim: The refectory's across the courtyard. Don't go nibbling the mandrake root!
      thessaly: The refectory is across the courtyard. Nobody casts well on an empty stomach.
      wren: I can always eat! The refectory's across the courtyard, if you'd like to ask me along.
  weariness:
    examples:
      - im so tired
      - '*yawns*'
      - i need a nap
      - exhausted
      - long day
      - I can scarcely keep my eyes open.
      - didnt sleep at all
      - my feet are killing me
      - im wiped
      - running on empty here
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: The dormitory is up the west stairs. Books make poor pillows, and they resent it.
    by:
      pim: The dormitory's up the west stairs. I count crowns to drop off, myself, but it's far too exciting.
      thessaly: Tired mages make mistakes. The dormitory is up the west stairs.
      wren: Even dough needs a rest. Just ask whenever you want the candles out.
  weather:
    examples:
      - nice weather today
      - is it gonna rain
      - its freezing out
      - what a storm
      - does it snow here
      - Lovely sunshine, isn't it?
      - so hot today
      - hows the weather
      - foggy again
      - that wind is brutal
    known_to:
      - orla
      - pim
      - thessaly
      - wren
    line: Weather goes straight through me. I ask only that it stay off the books.
    by:
      pim: Bursar likes it wet and I like it dry, so one of us is always happy. Rain runs straight into my eyes, you see.
      thessaly: I was raised in a lighthouse. Until the sea comes through the window, I call it mild.
      wren: I like any weather I can watch from a low window. Rainy days always make me think of the ovens at home.
  orla_footnotes:
    examples:
      - what are you writing
      - tell me about your footnote book
      - why footnotes
      - hows the manuscript going
      - can i read your history of footnotes
      - got a favourite footnote?
      - Who invented the footnote?
      - footnotes sound boring
    known_to:
      - orla
    line: The footnote is where an author finally tells the truth. My history of them has rather more notes than text.
  orla_atlas_accident:
    examples:
      - did it hurt when the shelf fell
      - tell me about the accident
      - do you hate atlases now
      - which shelf got you
      - crushed by maps, seriously?
      - Do you remember the day you died?
      - why did the shelf fall
      - what were your last words
    known_to:
      - orla
    line: There was a creak, and then the whole world fell on me, in several volumes. I was chiefly worried for the bindings.
  orla_folded_pages:
    examples:
      - can i dog-ear pages
      - whats wrong with folding a corner
      - i folded a page oops
      - why do you hate folded pages
      - should i use a bookmark
      - What happens to people who crease books?
      - its just a little fold
      - i always bend the corners
    known_to:
      - orla
    line: Paper never forgets a crease, and neither do I. Use a bookmark, I beg you.
  orla_whispering:
    examples:
      - why do you whisper
      - speak up
      - i can barely hear you
      - can you shout
      - why so quiet
      - Must I whisper as well?
      - is that your real voice
      - do you ever talk louder
    known_to:
      - orla
    line: I whispered long before I died. This is a library, and one keeps up standards.
  orla_ghostly_abilities:
    examples:
      - can you walk through walls
      - how do you hold books
      - can i put my hand through you
      - do you float
      - can you leave the library
      - How do you turn the pages?
      - can you possess people
      - why can i see through you
    known_to:
      - orla
    line: I manage books by long habit, and walls by ignoring them. I still prefer doors, for manners' sake.
  orla_favourite_book:
    examples:
      - recommend me something
      - best thing you ever read?
      - have you read every book here
      - which book do you like most
      - What would you suggest I read?
      - is the bestiary any good
      - who's your favourite author
    known_to:
      - orla
    line: I am devoted to the Greater Herbal, for its splendid footnotes. My feelings on the Star Atlas are complicated.
  orla_about_the_archive:
    examples:
      - what is the archive for
      - why have an archive
      - how old is the archive
      - do you like the archive
      - tell me about the archive
      - What sort of papers does the archive hold?
      - is the archive creepy
      - who looks after the archive
    known_to:
      - orla
    line: The archive is where old paper goes to be respected. Its door is my charge, so ask me when you want it opened or closed.
  orla_moving_on:
    examples:
      - why havent you moved on
      - do you have unfinished business
      - will you ever retire
      - dont you want to rest in peace
      - do you miss being alive
      - Have you seen the afterlife?
      - why keep working after death
      - are you stuck here forever
    known_to:
      - orla
    line: Eternal rest sounds very well, but nobody can tell me what there is to read. I prefer to stay.
  pim_eyebrows:
    examples:
      - where are your eyebrows
      - what happened to your face
      - will your eyebrows grow back
      - you have no brows lol
      - ever tried drawing them on
      - May I ask how you lost your eyebrows?
      - do you miss your eyebrows
      - cant magic fix your brows
    known_to:
      - pim
    line: They left during my third go at alchemy, in a lovely green flash. A fine pair, too, hardly used!
  pim_failed_alchemy:
    examples:
      - how did you fail alchemy
      - three times, really?
      - would you try alchemy again
      - what blew up
      - any alchemy tips
      - What were you trying to brew?
      - why were you so bad at potions
      - tell me about your last attempt
    known_to:
      - pim
    line: The first try froze, the second crawled off, and the third took my eyebrows. I know when a subject's dropping hints.
  pim_haggling:
    examples:
      - can i get a discount
      - thats too expensive
      - lower your prices
      - any student deals
      - mates rates?
      - Is the price negotiable?
      - what a ripoff
      - lets haggle
    known_to:
      - pim
    line: I love a good haggle, so long as we finish where we started. The price is the price!
  pim_counting_crowns:
    examples:
      - why are you always counting
      - are you rich
      - you're such a miser
      - how much does the shop make
      - do you love money that much
      - Do you ever miscount?
      - what do you spend it all on
      - why so stingy
    known_to:
      - pim
    line: I count every crown, then count again in case it felt overlooked. Sums never blow up, that's their charm.
  pim_being_a_gnome:
    examples:
      - whats it like being a gnome
      - are there other gnomes here
      - how tall are you
      - can you reach the top shelf
      - do gnomes live underground
      - I have never met a gnome before.
      - do gnomes like gardens
      - are all gnomes this chatty
    known_to:
      - pim
    line: Being a gnome suits me nicely. I'm always first to a dropped coin!
  pim_student_days:
    examples:
      - you were a student here?
      - what were your school days like
      - did you graduate
      - do you miss studying
      - were you good at any subject
      - What sort of pupil were you?
      - do you regret dropping out
      - did you get detention a lot
    known_to:
      - pim
    line: I was top in arithmetic and usually told off for talking. Happy days, between the explosions!
  pim_suppliers:
    examples:
      - where do you get your stock
      - who plucks the griffins
      - how is moon ink made
      - is this stuff good quality
      - do you grow the mandrakes yourself
      - Who supplies the shop?
      - are these feathers real
      - did you brew these potions
    known_to:
      - pim
    line: A shopkeeper never names his sources! Rest easy, I brew none of it myself.
  ash_war:
    examples:
      - what was the ash war
      - who won the war
      - tell me about the war
      - did the war reach the school
      - why is it called the ash war
      - How did the Ash War begin?
      - who were we fighting
      - did many mages die in the war
      - how long ago was the war
      - i keep hearing about some war
    known_to:
      - thessaly
    line: I served in the Ash War as a battle mage, and left two fingers there. It was nothing like the songs.
  thessaly_lost_fingers:
    examples:
      - what happened to your hand
      - how did you lose your fingers
      - does your hand still hurt
      - can you cast with missing fingers
      - why not regrow them
      - May I ask about your injury?
      - only eight fingers?
      - which fingers did you lose
    known_to:
      - thessaly
    line: The Ash War took two of them. Others lost more, and eight have proved sufficient.
  thessaly_lighthouse:
    examples:
      - tell me about the lighthouse
      - you grew up in a lighthouse?
      - do you miss the sea
      - was it lonely out there
      - ever see a shipwreck
      - What was it like to tend the lamp?
      - do you go back to the lighthouse
      - how many steps did it have
    known_to:
      - thessaly
    line: It was all stairs, salt and wind, and the lamp was tended whatever one felt. I learned duty there.
  thessaly_her_aunt:
    examples:
      - what was your aunt like
      - why did your aunt raise you
      - was your aunt a mage
      - do you miss your aunt
      - was auntie strict too
      - What did your aunt teach you?
      - tell me about the woman who raised you
      - are you like your aunt
    known_to:
      - thessaly
    line: My aunt could silence a gale with a look, or so I believed. Whatever is fair in me is her doing.
  thessaly_plum_tea:
    examples:
      - whats that you're drinking
      - why plum tea
      - can i try your tea
      - how do you brew it
      - tea or coffee
      - Do you take sugar in your tea?
      - plum tea sounds gross
      - how many cups a day
    known_to:
      - thessaly
    line: Plum tea, steeped five minutes and never sweetened. It is my one indulgence.
  thessaly_battle_mage:
    examples:
      - whats it like being a battle mage
      - did you ever kill anyone
      - were you a war hero
      - can i become a battle mage
      - tell me about your toughest fight
      - Do you miss the army?
      - got any medals
      - how many battles were you in
    known_to:
      - thessaly
    line: A battle mage's life is mostly mud, waiting and regret. I did my duty, and I do not keep a tally.
  thessaly_strictness:
    examples:
      - why are you so strict
      - do you ever smile
      - lighten up professor
      - go easy on me
      - you're kinda scary
      - Must you always be so stern?
      - do you ever relax
      - why so serious
    known_to:
      - thessaly
    line: A stray spell will not go easy on you, so neither can I. I do smile, when it is earned.
  thessaly_favourite_students:
    examples:
      - do you have a favourite student
      - am i your favourite
      - who was your best pupil
      - what makes a good student
      - how do i impress you
      - What do you expect of your pupils?
      - do you play favourites
      - whos the worst you ever taught
    known_to:
      - thessaly
    line: I keep no favourites. I do notice who gets up and tries again.
  thessaly_favourite_spell:
    examples:
      - which spell is best
      - fire or frost, which do you prefer
      - what was your first spell
      - strongest thing you can cast?
      - Which spell do you find most useful?
      - do you like fireball
      - whats your signature move
    known_to:
      - thessaly
    line: Students always admire fireball. I prefer levitation, having seen it lift a beam off a friend.
  wren_millbrook:
    examples:
      - tell me about millbrook
      - whats your hometown like
      - is millbrook far
      - how big is your village
      - anything to do in millbrook
      - I should like to see Millbrook one day.
      - is there a mill in millbrook
      - any other mages back home
    known_to:
      - wren
    line: Millbrook's small, friendly and beautifully flat. You can smell our bread from one end to the other!
  wren_baking:
    examples:
      - can you bake
      - tell me about the bakery
      - whats your best recipe
      - make me a cake
      - any bread tips
      - What did your family's bakery sell?
      - do you bake with magic
      - best pastry?
    known_to:
      - wren
    line: I could plait a loaf before I could plait my hair! The secret's warm hands and patience.
  wren_scholarship:
    examples:
      - how did you get the scholarship
      - so you're a scholarship kid
      - was it hard to get in
      - could you lose your scholarship
      - who pays your fees
      - You must be clever to win a scholarship.
      - do the rich kids tease you
      - how'd you feel when you got accepted
    known_to:
      - wren
    line: I studied for it between batches, with my book propped on the flour bin. When the letter came, I dropped a whole tray of buns!
  wren_flying_class:
    examples:
      - why did you drop flying
      - ever ridden a broom
      - would you try flying again
      - what happened in flying class
      - how high did you get
      - Do you regret giving up flying?
      - come fly with me
      - flying isnt that scary
    known_to:
      - wren
    line: I got about as high as a table and had to be talked down. Walking's very underrated!
  wren_siblings:
    examples:
      - whats it like being the youngest
      - five siblings, wow
      - do your brothers tease you
      - are your sisters magic too
      - who's your favourite sibling
      - Was it crowded with six children?
      - do you get hand me downs
      - do you fight with your siblings
    known_to:
      - wren
    line: With five ahead of you, you learn to talk fast and eat faster. I miss every one of them, even the bossy ones.
  wren_sharing_a_room:
    examples:
      - which bed is mine
      - do you snore
      - any room rules
      - are you messy
      - do you mind having a roommate
      - I hope I shall be a good roommate.
      - can i have the top bunk
      - can i decorate our room
    known_to:
      - wren
    line: I love having a roommate, it's too quiet otherwise! I only ask never to sleep anywhere that needs a ladder.
  wren_homesickness:
    examples:
      - are you homesick
      - do you write home
      - i miss home
      - ever want to go back
      - what do you miss most
      - Does the homesickness get easier?
      - do you get letters
      - did you cry when you left
    known_to:
      - wren
    line: I get homesick whenever I smell toast. It does ease, especially with someone to talk to.
  wren_first_year:
    examples:
      - how was your first year
      - is second year harder
      - were you nervous when you started
      - what was your first day like
      - any embarrassing first year stories
      - What do you wish you had known last year?
      - did you get lost a lot
      - do you like being a second year
    known_to:
      - wren
    line: I spent half my first year lost, and once curtsied to a coat stand. That's how I got so good at showing people round!
