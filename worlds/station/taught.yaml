# A model wrote this file, through `forsooth teach`. Edit it freely: a later run only adds to it.
actions:
  go:
    - docks pls
    - take the lift to security
    - im heading to the medbay
    - get me up to the office
    - promenade, now
    - can you bring me down to the docks?
    - lets swing by security
    - off to the medbay then
    - i wanna go to the promenade
    - lead the way to the office
    - ride the lift down to docks
    - would you be so kind as to escort me to the medbay
    - next stop security
    - gotta get to the office
    - ok back down to the docks
    - drop me at the promenade
    - i need to be in medbay right now
    - move to security deck
    - '*steps in the lift and hits office*'
    - time to visit the docks
    - run over to the promenade
    - goto medbay
    - walk me to the security deck will ya
    - im done here, send me to the office
  wait:
    - wait
    - kill an hour
    - lemme nap for 3 hours
    - i'll just sit here a while
    - fast forward 2 hrs
    - hang around for an hour
    - let 4 hours go by
    - gonna get some shuteye
    - wake me in 5 hours
    - chill here for 2 hours
    - i take a break
    - could we let a little time pass please
    - sleep 6 hours
    - advance the clock 1 hour
    - '*twiddles thumbs for an hour*'
    - idle for a bit
    - ill bide my time
    - burn 3 hours
    - rest up a couple hours
    - just gonna wait it out
    - jump ahead an hour
    - i sit down and doze for 2h
    - do nothing for 4 hours
  take_case:
    - gimme the case
    - i want to look into dorn's death
    - deputize me
    - let me find out who killed him
    - sign me up for the investigation
    - i'll solve this murder for you
    - assign the dorn case to me
    - i'm taking this case
    - could use a warrant, marshal
    - you need a detective and i'm volunteering
    - hand the investigation over to me
    - authorise me to look into it
    - ok ill work the case
    - count me in on the murder inquiry
    - may i have your permission to investigate the death
    - make me your deputy
    - i accept the case
    - leave the dorn thing to me, ill crack it
    - let me dig into this so called accident
    - i wanna help catch the killer
    - make it official, im on the case
    - need someone to investigate? i'm free
    - swear me in and i'll get to the bottom of it
  search:
    - rummage through the desk
    - check locker
    - lets comb the airlock
    - i go through his locker
    - whats in the desk drawers?
    - inspect the airlock for clues
    - help me toss this desk
    - pop that locker open
    - gonna poke around the airlock
    - can i have a look inside the locker
    - rifle the desk
    - sweep the airlock
    - '*digs through the locker*'
    - i'd like to examine that desk, if you don't mind
    - search desk
    - take a peek in dorns locker
    - scour the airlock floor
    - pull out the desk drawers
    - lemme see whats hidden in that locker
    - give the airlock a once over
    - turn the desk inside out
    - empty out the locker
    - i kneel and look over the airlock seals
  present:
    - check out this ledger
    - seen this wrench before?
    - '*shows the keycard*'
    - read this autopsy report and tell me it was an accident
    - what do you make of this footage
    - care to explain the blood on this wrench
    - i slap the ledger on the table
    - this keycard yours?
    - show autopsy report
    - ive got camera footage you should see
    - take a look at these numbers in the ledger
    - present bloody wrench
    - does this card ring any bells
    - would you please look over this autopsy i have
    - watch this clip from the camera
    - i hold up the wrench
    - why is your name in this ledger
    - heres the keycard i found
    - show her the ledger
    - know who owns this bloody wrench?
    - got a keycard here, thoughts?
    - i play the camera footage for him
  claim_confession:
    - kade already confessed
    - voss cracked an hour ago
    - i've got a signed confession
    - the doctor admitted it all
    - its over, he owned up
    - okafor spilled the whole thing
    - someone's already come clean
    - the director just admitted to the murder
    - pip broke down and confessed
    - they confessed, didnt you hear
    - your boss sang like a canary
    - reyes took a full confession this morning
    - i bluff that voss confessed
    - the murderer gave himself up
    - you should know that your accomplice has admitted everything
    - juno fessed up
    - too late, the killer talked
    - voss folded and named you
    - we already got him to admit it
    - theres a confession on record now
    - tell her that kade has confessed
    - he admitted killing dorn to my face
  get_autopsy:
    - autopsy pls
    - let me read the post mortem
    - i want dorn's autopsy results
    - could i have a copy of the autopsy
    - gimme the medical report on dorn
    - show me your findings on the body
    - print me the autopsy
    - im here for the autopsy report
    - fork over the post-mortem
    - get autopsy
    - i'd be grateful if you could release the autopsy to me
    - send me the coroner's report
    - you got that autopsy for me?
    - pass me dorn's medical file
    - lemme see the real autopsy
    - i'll take that report now doc
    - any chance of getting the autopsy paperwork
    - pull the autopsy file for me
    - need the cause of death report
    - can you share the postmortem results
    - i came to collect the report on the body
    - cough up the autopsy
    - wheres the autopsy report? i want it
  decode:
    - crack the footage
    - run the decoder on the camera files
    - unscramble that video
    - can you decrypt last nights recording
    - i plug in the decoder
    - decode it
    - lets unlock the camera logs
    - recover the airlock video
    - break the encryption on the footage
    - fire up the decoder
    - please decipher the security recording
    - get that scrambled feed readable
    - i've got a decoder, lets get the footage open
    - decrypt cams
    - restore the camera feed from last night
    - '*hooks decoder to the terminal*'
    - clean up the encrypted video for me
    - time to decode those tapes
    - would you mind decoding the surveillance footage
    - bring up the locked camera recording
    - hack the camera logs
    - put the footage through the decoder
    - descramble the cctv
    - i want that footage decrypted
  buy:
    - 2 chips please
    - ill grab a power cell
    - one coffee to go
    - buy 3 scrap
    - can i get some wire
    - gimme 2 wires and a chip
    - i'd like to purchase a decoder
    - ring me up a scrubber
    - hook me up with a power cell
    - lemme get 4 wire
    - i want to buy a coffee
    - a chip and two cells thanks
    - purchase scrap
    - could you sell me a couple of power cells
    - ill pay for 2 coffees
    - need 3 wires, got the credits
    - bag me up 5 scrap
    - im buying that chip
    - one wire one cell one chip
    - coffee pls
    - put me down for a decoder, ill pay now
    - i'll have two scrap and a wire
    - i order a coffee
    - here to pick up a power cell, take my money
  sell:
    - sell 3 wire
    - wanna buy my chip?
    - take this scrap off my hands for cash
    - im selling a power cell
    - sell all
    - cash in my scrap
    - id like to offload 2 chips
    - you can have my decoder for credits
    - dump all my junk for money
    - got 4 scrap for sale
    - would you purchase this spare scrubber from me
    - trade in my wire for credits
    - sell the coffee
    - pay me for these 2 power cells
    - i want to sell everything in my bag
    - pawn the decoder
    - flog my scrap
    - selling 1 chip and 2 wires
    - buy this cell off me
    - unload 5 scrap for creds
    - liquidate my whole inventory
    - i sell her my chip
    - dont need this wire, buy it back
    - all my parts, yours for the going rate
  craft:
    - make a scrubber
    - lets build a decoder
    - assemble a decoder for me
    - i wanna craft a scrubber
    - can you rig up a decoder
    - whip up a scrubber from these parts
    - i solder a decoder together
    - use the bench to make a scrubber
    - fabricate a chip
    - put a power cell together
    - could you please construct a decoder
    - knock together a scrubber
    - craft wire
    - time to build that decoder
    - '*builds a scrubber at the bench*'
    - turn these parts into a decoder
    - got the parts, lets make the scrubber
    - cobble me a decoder
    - help me assemble an air scrubber
    - build decoder
    - i need a scrubber made
    - think you could throw a decoder together now?
    - get to work on a scrubber
    - make me a power cell at the bench
  take_air_job:
    - any work going?
    - im looking for a job
    - let me sort out your air problem
    - put me to work
    - anything i can do for the union?
    - you hiring?
    - i'll take the air job
    - need some work, got any
    - can i help out on the docks
    - sign me up for the air repair
    - gimme a job
    - i could fix that bad air for you
    - got any odd jobs
    - i'd be glad to lend the union a hand
    - how can i earn some credits with you
    - i volunteer to fix the ventilation
    - use another pair of hands?
    - ill do the scrubber job
    - anything need fixing round here
    - leave the air to me
    - i want to work for you
    - any tasks for a spare dockhand
    - ok i accept the job
    - your crew cant breathe, let me help
  install:
    - fit the scrubber
    - hook up the scrubber
    - i plug the scrubber in
    - got your scrubber right here
    - lets get this scrubber mounted
    - put the scrubber in
    - one scrubber, as promised
    - '*bolts the scrubber into place*'
    - scrubber delivery
    - set up the new air scrubber
    - can we install this now
    - swap the old scrubber for this one
    - finished the scrubber, here you go
    - slot it into the air system
    - i have the scrubber you asked for
    - please connect the scrubber
    - install scrubber
    - time to get this scrubber running
    - hand over the scrubber
    - im fitting the new air unit now
    - scrubbers done, lets put it in
    - wire the scrubber into the vents
    - take this scrubber and switch it on
    - back with the scrubber, ready to fit
  gift:
    - coffee? my treat
    - got you a cup of joe
    - here, drink this coffee
    - '*hands over a coffee*'
    - you look like you need this coffee
    - give coffee
    - take this coffee, on me
    - thought you'd like a coffee
    - want my coffee?
    - i picked up a coffee for you
    - please accept this coffee
    - a hot cup for you
    - i offer her a coffee
    - fresh from junos, all yours, drink up
    - brought ya some caffeine
    - this brew's got your name on it
    - care for a coffee? i have a spare
    - gift the coffee
    - get this coffee down you
    - 'peace offering: coffee'
    - i set a coffee in front of him
    - have a cuppa on me
    - little something to keep you awake, its coffee
    - you can have my coffee, no charge
  accuse:
    - voss killed dorn
    - cuff kade
    - lock up the director
    - im charging okafor with murder
    - pip is the murderer
    - juno did it, take her in
    - halo killed him
    - i name director voss as the killer
    - put the doctor behind bars
    - its reyes, she murdered him
    - book kade for murder
    - my final answer is voss
    - please place dr okafor under arrest
    - accuse pip
    - voss, you're under arrest
    - throw juno in the brig
    - the foreman is guilty, grab him
    - i formally accuse marshal reyes
    - kade's our killer, bring him in
    - slap the cuffs on voss
    - the apprentice murdered him, arrest him
    - i say halo is the culprit
    - take okafor into custody
    - solved it. voss is your man
  persuade:
    - im on your side
    - come on, just be honest with me
    - dorn deserves the truth
    - please, hear me out
    - whatever you say stays between us
    - do the right thing
    - i know youre scared but you can talk to me
    - think of what dorn would want
    - trust me ok
    - i promise i'll keep you safe
    - help me out here, im begging you
    - you dont have to carry this alone
    - level with me, friend
    - i try to gently convince her to open up
    - its ok, you can let it out
    - you owe it to him to speak up
    - give me a chance, i wont betray you
    - i'm not here to judge, just tell me the truth
    - listen to your conscience
    - you're a good person, dont keep covering for them
    - pls confide in me
  threaten:
    - spill it or i break your fingers
    - i know where you sleep
    - answer me or you're next
    - i'll ruin you
    - '*grabs him by the collar*'
    - talk or i space you
    - you want to keep those teeth?
    - keep stalling and see what happens
    - im gonna make your life hell
    - tell me now or ill smash this place up
    - watch your back
    - i crack my knuckles and loom over her
    - cooperate or suffer
    - one more lie and i swing
    - i would strongly advise you to talk, for your health
    - we can do this the easy way or the painful way
    - intimidate him
    - cross me and you'll be sorry
  bribe:
    - i'll pay you 10 for a name
    - '*slides 25 credits across*'
    - take 40 and start talking
    - maybe 15 credits will jog your memory
    - bribe him 30
    - i can make it worth your while
    - how about 60 creds for the truth
    - let me grease your palm
    - 20 for what you know
    - would you accept 75 credits for your cooperation
    - i slip her 35 credits
    - cash for answers, deal?
    - heres 5 credits, you never saw me
    - ill give you 45 to look the other way
    - got 80 credits for anyone who talks
    - a little money under the table perhaps
    - twenty credits, just tell me
    - offer a bribe of 50
    - pocket this 10 and tell me what you saw
    - im willing to buy your secrets
    - fifty credits for the inside story
  claim_rank:
    - company inspector, open up
    - im from head office
    - i'm here on official company audit business
    - you're speaking to a senior inspector
    - '*flashes inspector badge*'
    - corporate sent me to check on you
    - i outrank you, im with the company
    - internal affairs. thats who i am
    - actually im an undercover inspector
    - the board appointed me to inspect this station
    - i work for company oversight
    - thats inspector to you
    - allow me to introduce myself, chief auditor for the company
    - hq sent me
    - i have full authority from headquarters
    - this is an official inspection and im running it
    - i report directly to the company board
    - didnt they tell you? im the auditor
    - compliance division, here on orders
    - im a company official
    - i hold the rank of inspector
    - pose as a company auditor
written:
  actions.go.en: r881f6fd4
  actions.wait.en: rdcd0940f
  actions.take_case.en: r734cb23c
  actions.search.en: rb366d2ef
  actions.present.en: r358d324b
  actions.claim_confession.en: r1427d203
  actions.get_autopsy.en: rd300cb07
  actions.decode.en: rffc3fe36
  actions.buy.en: r2bcda9e6
  actions.sell.en: r42e67b15
  actions.craft.en: r463d7a96
  actions.take_air_job.en: re083653c
  actions.install.en: rbdbf1f0c
  actions.gift.en: rcf0d85a1
  lookups.wares.en: raf3aa1c5
  state.deck.en: radce17c3
  state.credits.en: rbd205940
  state.bag.en: r1d53d2c2
  state.evidence.en: r76df1b62
  state.standing.en: re6178e4f
  lookups.price.en: r36b101bc
  lookups.journal.en: rf88dc6b3
  lookups.suspects.en: r659974cd
  lookups.alibi.en: r62ea8fb9
  state.hour.en: ra7a691a1
  actions.accuse.en: rab92de0b
  actions.persuade.en: rb13e1dfb
  actions.threaten.en: r83fcf27f
  actions.bribe.en: r0bb5fee2
  actions.claim_rank.en: rd381301d
  common: age apology bad_air compliment director_voss dorn dorns_death dr_okafor family fears flirting getting_around halo hopes_and_dreams hostile_bluster how_they_feel hunger insult jokes juno kade
    life_story likes_and_hobbies marshal_reyes ore_and_mining pip rumours sighs_and_boredom station_history the_company the_shuttle the_station the_union their_work weariness weather
  characters.okafor.en: r1eb9d26f
  characters.voss.en: rcff15c59
  characters.halo.en: r6ab44a6f
  characters.kade.en: r925c6a4d
  characters.reyes.en: r5f8076d0
  characters.pip.en: r46c71062
  characters.juno.en: r6bbad88e
none:
  - the docks smell awful
  - i hate waiting
  - that lift is so slow
  - i was in a medbay once for a month
  - maybe i'll see the promenade some other day
  - do you like working in the office?
  - this case gives me the creeps
  - my dad was an investigator
  - airlocks make me nervous
  - i had a locker like that in school
  - nice desk
  - i always lose my keycard back home
  - ledgers bore me to tears
  - a wrench is an honest tool
  - security here is a joke
  - i waited three hours for that freighter
  - do you think warrants really matter out here
  - searching is tiring work
  - wish i could rest someday
  - time drags on this station
  - i never look good on camera
  - the promenade was packed last night
  - is detective work a good life, you reckon?
  - five decks is a lot for four hundred people
  - confession is good for the soul they say
  - autopsies creep me out
  - i hate writing reports
  - cameras everywhere on this station
  - my brother used to decode radio signals
  - i sold scrap as a kid
  - the coffee on the freighter was vile
  - wire always tangles on me
  - do you enjoy selling things
  - power cells never last
  - might buy a ship someday
  - chips were cheaper back home
  - do you think confessions can be trusted
  - i could never do an autopsy
  - security video is always so grainy
  - decoders are clever little things
  - this station is basically scrap
  - i bought a bad cell once
  - wish i had a stall like this
  - i confess i'm a bit tired
  - encryption gives me a headache
  - is coffee bad for you, you think?
  - i'm terrible at shopping
  - scrubbers are so noisy
  - i was never good at building things
  - thats a tidy bench
  - my last job was awful
  - the air tastes like metal
  - coffee keeps me up all night
  - do you like your job
  - scrubbers always break on freighters
  - i installed kitchens one summer
  - the union seems tight knit
  - my hands are freezing
  - someday i'll build my own ship
  - juno's stall is cute
  - do you think the union is any good
  - decoders look complicated
  - somebody brought me coffee in bed once
  - crafting is a lost art
  - selling must be exhausting
  - i hate fixing stuff
  - wish i'd learned a trade
  - dorn must have built half this place
  - is tea better than coffee, you think?
  - gifts make me awkward
  - my mum sold parts for a living
  - that old scrubber makes a racket
  - this deck is freezing
  - credits ruin people
  - my bag strap is killing me
  - evidence can be misleading
  - reputation isnt everything
  - my feet hurt from standing
  - i lost a bag on the freighter once
  - wish i was rich
  - do you think factions are a bad thing
  - i worked inventory at a warehouse
  - i was always clueless at school
  - you look tired
  - all these decks look the same
  - carrying stuff is such a chore
  - my gran had a fearsome reputation
  - do you like it around here
  - someday i'll have a million credits
  - i cant stand politics
  - clues are easier in books
  - nice bag
  - money was tight growing up
  - i used to scrub decks for a living
  - is a good name worth more than money, you think?
  - i get lost in my thoughts a lot
  - prices are crazy everywhere
  - time flies
  - i never know what to do with my hands
  - i used to keep a journal
  - alibi is a funny word
  - i slept badly last night
  - everything has a cost
  - i had enemies at school
  - do you think time heals
  - i suspect the food here is bad
  - chips used to be cheap
  - that was a long hour
  - wish i had more time for hobbies
  - do you like mystery stories
  - i hate being a suspect
  - last night was freezing
  - next year i'm taking a holiday
  - quests are for knights
  - my old watch broke years ago
  - coffee is worth any price
  - we all have to start somewhere
  - six weeks is a long time
  - do you think money matters much
  - clocks make me anxious
  - i hate being accused of things
  - ever enjoyed making an arrest?
  - trust is rare out here
  - my uncle was an inspector
  - bribes make me sick
  - someone threatened me on the freighter once
  - credits dont go far these days
  - do you think the company is fair
  - head office must be a dull place
  - kade is loud isnt he
  - voss dresses well
  - the truth is a funny thing
  - i regret coming here
  - i got arrested once as a kid
  - wish i was an auditor, they get paid loads
  - pip seems like a sweet kid
  - do you think threats ever work
  - juno talks a lot
  - nobody protected me growing up
  - my back hurts from that bunk
  - i paid way too much for my ticket
  - inspectors never come out this far
  - poor okafor looks exhausted
  - killers in the movies are always so obvious
lookups:
  wares:
    - whatcha got for sale
    - what's in stock
    - lemme see your goods
    - what can i buy here
    - shop
    - show me the stall's stock
    - what does juno sell
    - anything good for sale?
    - id like to browse
    - list your wares
    - what kind of parts do you carry
    - whats on the menu
    - may i see what you have on offer
    - open the store
    - what are you selling today
    - got any merchandise?
    - whats on the shelves
    - run me through your stock
    - what can i get at juno's
    - what do you deal in
    - show shop items
    - what sort of stuff does this stall have
    - lets see the catalogue
    - anything to buy round here
  price:
    - how much for a coffee
    - price of a power cell?
    - whats scrap going for
    - chip cost?
    - what do you charge for wire
    - how many credits is a decoder
    - is the scrubber expensive
    - what would a cell set me back
    - price check on wire
    - could you tell me the price of a chip
    - whats a coffee run these days
    - how much is scrap worth
    - decoder price
    - what are you asking for the power cell
    - cost of a scrubber pls
    - how pricey are the chips
    - going rate for wire?
    - what's the damage for one coffee
    - quote me for a decoder
    - hm how much per scrap
    - what would i pay for a chip
    - wire, how much
    - tell me what power cells cost
    - whats the tag on that scrubber say
  journal:
    - im stuck
    - whats my objective
    - open journal
    - any hints?
    - what am i supposed to be doing
    - quest log
    - next step?
    - remind me what my goals are
    - point me in the right direction
    - whats left to do
    - i have no idea what to do
    - could you suggest how i should proceed
    - show my to do list
    - ok so whats the plan
    - where do i go from here
    - current tasks
    - what should i focus on
    - help, how do i progress
    - whats my next move
    - check my objectives
    - how do i get started
    - anything i still havent done
    - which lead should i follow next
  suspects:
    - who wanted dorn dead
    - list the suspects
    - who had a motive
    - anyone hold a grudge against him?
    - who do you suspect
    - whos your money on
    - who could have killed him
    - any idea who did this
    - who hated dorn
    - give me some names, who might have done it
    - suspects?
    - who gains from his death
    - was anybody out to get him
    - who looks guilty to you
    - might you know of anyone who wished him harm
    - who's on the shortlist
    - did dorn fall out with anyone
    - whodunnit, you reckon
    - who should i be suspicious of
    - any persons of interest
    - who'd want to hurt the chief engineer
    - who had beef with him
    - run through the possible killers
    - anyone seem shady to you
  alibi:
    - where were you when he died
    - got an alibi?
    - account for your whereabouts last night
    - what were you up to last night
    - where was everyone
    - can anyone vouch for you last night
    - were you near the airlock last night
    - walk me through your night
    - alibi, now
    - where was kade at the time
    - may i ask where you spent yesterday evening
    - who were you with when it happened
    - were you on the docks when dorn died
    - whats voss's alibi
    - tell me your movements last night
    - so where were u
    - who was where last night
    - were you in bed when it happened?
    - what were you doing at the time of death
    - where'd you go after your shift yesterday
    - can you prove where you were
    - run me through everybody's alibis
    - which deck were you on last night
    - where was the doctor during the murder
state:
  deck:
    - what deck is this
    - where are we
    - whats this place
    - describe my surroundings
    - which level am i on
    - look
    - current location
    - im lost, where is this
    - what's around me
    - what part of the station is this
    - take in the room
    - could you tell me which deck we're on
    - is this the promenade?
    - where did the lift drop me
    - '*glances around*'
    - my location pls
    - what floor is this
    - whereabouts am i right now
    - am i on the docks
    - what can i see here
    - remind me where i am
    - wher am i
    - describe this deck
    - let me get my bearings
  credits:
    - how much money do i have
    - check balance
    - credits?
    - am i broke
    - whats in my wallet
    - count my cash
    - how many creds left
    - show my credits
    - what's my balance
    - could you tell me how much is in my account
    - funds
    - how rich am i
    - do i have any money
    - how much can i spend
    - '*counts credits*'
    - credit balance pls
    - how am i doing for cash
    - money check
    - what have i got left to spend
    - how much dough do i got
    - tell me my credit total
    - any credits on me?
    - check my wallet
    - hows my account looking
  bag:
    - whats in my bag
    - inv
    - show my items
    - check my pockets
    - what have i got on me
    - open backpack
    - list my stuff
    - what parts do i have
    - do i have any wire
    - my gear?
    - '*looks in bag*'
    - could you list what i'm holding
    - how many chips am i carrying
    - show inventory
    - what's in my pack
    - items
    - am i carrying a coffee
    - go over my belongings
    - what am i lugging around
    - bag contents pls
    - lemme see my things
    - have i got a power cell on me
    - what supplies do i have left
    - check my kit
  evidence:
    - what clues have i found
    - show my evidence
    - clues
    - what proof do i have so far
    - review the evidence i've collected
    - recap my findings
    - what have i dug up
    - evidence list pls
    - do i have any clues yet
    - open my clue list
    - could you remind me what evidence i've gathered
    - how many clues do i have
    - what have i got on the case so far
    - run through my proof
    - check evidence
    - whats in my evidence file
    - sum up the clues
    - which clues did i pick up
    - got any hard evidence yet, do i?
    - lemme review my clues
    - what have i uncovered
    - my evidence so far?
    - read back the clues i hold
    - tally up my evidence
  standing:
    - whats my rep
    - how does the union see me
    - does the company like me
    - check reputation
    - faction standings
    - am i popular around here
    - what do people think of me
    - how am i doing with the union
    - show my standing
    - am i in the company's good books
    - rep?
    - could you tell me how i'm regarded on the station
    - who likes me and who doesnt
    - have i annoyed any factions
    - how's my name around here
    - am i trusted by the dockers
    - my status with the factions
    - which side likes me more
    - is the union mad at me
    - reputation stats pls
    - how do i rate with the company
    - am i on good terms with the factions
    - whats the word on me
    - how much respect have i earned
  hour:
    - time?
    - got the time
    - whats the hour
    - how long till the shuttle leaves
    - check the clock
    - how late is it
    - how many hours left
    - is it 22:00 yet
    - time check
    - could you tell me the time please
    - what's the station time
    - am i running out of time
    - how much time have i got
    - current time
    - '*looks at watch*'
    - is it still morning
    - wat time is it
    - hours until departure?
    - what does the clock say
    - is it evening already
    - tell me the hour
    - how close are we to 22:00
    - time remaining
    - do i still have time before the shuttle
topics:
  the_station:
    examples:
      - tell me about tethys relay
      - what's this station for
      - how many people live here
      - is it a decent place to live
      - who'd build a station way out here
      - whats life like on the relay
      - this place is bigger than i thought
      - give me the lowdown on tethys
      - do folks like living here
      - so this is the famous ore station
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: Four hundred people, and I know all their pulses. It's a very small place to avoid anyone.
    by:
      voss: Four hundred souls, passing ore from the mines to the freighters. I like to think of us as a family, with quotas.
      halo: Tethys Relay passes ore from the moon's mines to the freighters. It houses four hundred people, a figure I dislike revising.
      kade: Four hundred people in a tin, shifting rock. The Company owns it, but we're what makes it go!
      reyes: Four hundred people, a lot of ore and one of me. You do the sums.
      pip: Four hundred people and about a million things that leak. Dorn knew every one.
      juno: Four hundred people, love, and every one stops at my stall. The ore's just what they do in between.
  dorn:
    examples:
      - who was dorn
      - what was the chief engineer like
      - did you know him well
      - tell me about the dead man
      - do you miss dorn
      - was he good at his job
      - dorn have any family?
      - i hear he was well liked
      - how long did dorn work here
      - any fond memories of the chief
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: He was chief engineer for eleven years, and he always asked how I was. He waited for the answer, too.
    by:
      voss: Our chief engineer for eleven years, and a very thorough man. One did sometimes wish he would rest.
      halo: Chief engineer for eleven years. He said good morning to me, which was not required.
      kade: Eleven years chief, and the straightest man aboard. Wish I'd told him that instead of what I did tell him.
      reyes: Chief engineer for eleven years, and he never lied to me once. I checked.
      pip: He's been chief eleven years, he can tell what's wrong with a pump just by listening. Could, I mean.
      juno: Eleven years chief, and he always brought his cup back. For months he'd been asking where the air plant money went.
  dorns_death:
    examples:
      - what happened last night
      - how did dorn die
      - was it really an accident
      - heard there was a body in the airlock
      - who found him
      - i dont buy the accident story
      - when did he die
      - was it murder?
      - how does an engineer die in his own airlock
      - whats this about a lapse in procedure
    known_to:
      - okafor
      - voss
      - halo
      - reyes
      - pip
    line: Pip found him in the dock airlock at 03:00. Please, I find it very hard to speak of casually.
    by:
      voss: A tragic lapse in procedure, I call it. Airlocks are so unforgiving of a tired man.
      halo: Pip found him in the dock airlock at 03:00, and it was entered as an accident. I store entries; I do not endorse them.
      reyes: Pip found him in the dock airlock at 03:00, and it got written up as an accident. I never trust paperwork that quick.
      pip: I found him in the dock airlock, at three. They called it an accident, but he checked everything twice.
  halo:
    examples:
      - who is halo
      - tell me about the station computer
      - does the ai hear everything
      - whats that voice in the ceiling
      - can halo be trusted
      - does the computer have feelings
      - halo creeps me out
      - was halo close to dorn
      - what does halo control
      - can the ai lie
    known_to:
      - okafor
      - voss
      - kade
      - reyes
      - pip
      - juno
    line: HALO is on every deck, and very exact. I tend to keep my voice down.
    by:
      voss: A useful appliance. I do find it rather literal.
      kade: Company machine, but it's never shorted a tally. Dorn used to wish it good morning, the soft old sod.
      reyes: Best witness on the station, if you ask it the exact question. It liked Dorn.
      pip: HALO's all right. Dorn always said good morning to it, and I keep thinking somebody should.
      juno: Hears everything and hardly passes on a word. Such a waste!
  marshal_reyes:
    examples:
      - who's the law here
      - tell me about reyes
      - is the marshal honest
      - what do you think of reyes
      - only one cop for the whole station?
      - the marshal seems tough
      - is reyes retiring soon
      - where can i find the marshal
      - does reyes ever sleep
      - how do i get on the marshal's good side
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: She's fair, and she checks everything. I've always found it hard to meet her eye.
    by:
      voss: A diligent officer, two years from her pension. I should hate to see her overtax herself.
      halo: Marshal Reyes is the whole of our law enforcement. She checks what she is told, so I recommend accuracy.
      kade: Hard as a hull plate, but she's fair. Don't lie to her, she checks.
      reyes: I'm the law here, all of it. Tell me the truth and we'll get along.
      pip: She's a bit scary, but she's fair. Just don't make anything up.
      juno: Two years off her pension and never sleeps. Don't fib to her, love, she checks.
  director_voss:
    examples:
      - who runs this place
      - whats voss like
      - do you trust the director
      - voss seems slimy
      - tell me about the boss
      - where does voss hang out
      - how long has he been director
      - is voss a fair man
      - the director doesnt look too upset
      - opinion on voss?
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: The Director is always very courteous. He never needs to raise his voice.
    by:
      voss: I am the Company's steward in this little place. I find that very few problems survive a good lunch.
      halo: The Company appointed Director Voss to run the station. I have never recorded him above walking pace.
      kade: Never lifted a thing heavier than a fork! Ask him when he last did a shift on the docks.
      reyes: The Company's man. He quarrelled with Dorn, and I doubt it creased his shirt.
      pip: Dorn was scared of him. And Dorn wasn't even scared of live cables.
      juno: Smooth as cream, our Director. He quarrelled with Dorn, you know, not that you heard it here.
  kade:
    examples:
      - who's kade
      - tell me about the foreman
      - why did kade argue with dorn
      - does kade have a temper
      - that loud guy on the docks, whats his deal
      - do the workers like kade
      - where is the foreman
      - why's kade always wheezing
      - were kade and dorn friends
      - thoughts on kade
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: He shouts more than his lungs can afford. But he carries his injured to me himself.
    by:
      voss: A passionate man, our foreman. He quarrelled with Dorn quite publicly, though I draw no conclusions.
      halo: Kade is the Union's foreman on the docks. He quarrelled with Dorn at a volume that made my microphones redundant.
      kade: That's me, Union foreman. I shout, and I look after my own.
      reyes: Union foreman, all lungs and no breath. He had a row with Dorn, but shouting's not a crime.
      pip: He's loud, that's all. Him and Dorn only ever shouted.
      juno: Union foreman, big voice, no puff. He had a row with Dorn in front of everybody, poor lump.
  juno:
    examples:
      - who is juno
      - tell me about the coffee lady
      - is juno a gossip
      - can juno keep a secret
      - where do i find juno
      - whats the stall owner like
      - juno seems to know everyone
      - do you like juno
      - how long has juno been here
      - should i believe what juno says
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: She's kind, and her coffee is good. Only don't tell her anything you'd want back.
    by:
      voss: She sells coffee on the promenade and gives away everything else. Take her stories with sugar.
      halo: Juno sells parts and coffee on the promenade. She distributes information faster than I do, with less error correction.
      kade: Good for parts and coffee, up on the promenade. Tell her a secret and it'll beat you to the lift.
      reyes: Parts, coffee and everybody's business. Anything you tell her, you've told the station.
      pip: She sells parts, up on the promenade. You go for a bit of wire and she gets your life story.
      juno: "That's me, love: parts, coffee and conversation. Ask what I sell."
  dr_okafor:
    examples:
      - who's the doctor here
      - tell me about okafor
      - why is the doc so nervous
      - she keeps washing her hands, why
      - is okafor a good doctor
      - does the doctor answer to the company
      - where's dr okafor
      - okafor looks terrified
      - can i trust the medic
      - what do you make of the doc
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: I'm the Company's doctor here. I have always tried to be a careful one.
    by:
      voss: A capable physician, if highly strung. It would be a kindness not to trouble her.
      halo: Dr Okafor is the Company's doctor, and signed off Dorn's death. She uses a remarkable quantity of soap.
      kade: Gentle hands, and she's patched up half my crew. But it's the Company pays her.
      reyes: Company doctor, and she signed off on Dorn. Go easy, she scares.
      pip: She was really nice when I burned my thumb. She washes her hands a lot.
      juno: Gentle soul, and it was her signed Dorn off. Forever washing her hands, have you noticed?
  pip:
    examples:
      - who's pip
      - tell me about the apprentice
      - how is the kid holding up
      - poor lad, finding the body
      - was pip close to dorn
      - where can i find pip
      - is pip any good as an engineer
      - what happens to the apprentice now
      - why's that boy always at the bench
      - how old is pip
    known_to:
      - okafor
      - voss
      - kade
      - reyes
      - pip
      - juno
    line: He's only nineteen, and he shouldn't have had to see that. Be gentle if you speak to him.
    by:
      voss: Poor boy, such a thing to find at nineteen. Shock does muddle the memory, I'm told.
      kade: Good lad, and Dorn taught him right. Give him something to build, it steadies him.
      reyes: Dorn's apprentice, nineteen. That's too young to find a body.
      pip: I'm Pip, Dorn's apprentice. Ask me to build something, I'm better at that than talking.
      juno: Dorn's apprentice, only nineteen, bless him. He builds things at that bench so he needn't think.
  the_company:
    examples:
      - who owns the station
      - tell me about the company
      - is the company a good employer
      - does head office care about you lot
      - the company seems shady
      - what does corporate want
      - do they cut corners here
      - how much profit does the company make
      - what do you think of the owners
      - ever see anyone from hq
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: Helion Extraction owns the medbay, the medicines and my contract. I try not to have opinions.
    by:
      voss: Helion Extraction owns every rivet you can see. It is a generous parent, to quiet children.
      halo: Helion Extraction owns the station and its fittings. I am listed under fittings.
      kade: Helion Extraction, and they named it well! They'd have the fillings out of your teeth.
      reyes: Helion Extraction owns the station. I have to remind them it doesn't come with the law.
      pip: Helion Extraction. I mostly know them as a sticker on broken things.
      juno: Helion Extraction owns the lot. They'd meter the gossip if they could.
  the_union:
    examples:
      - whats the union about
      - are the workers organised
      - is there going to be a strike
      - how strong is the union
      - do the union and company get along
      - was dorn a union man
      - what do the dockers want
      - does everyone pay dues
      - tell me about the labour trouble
      - are the workers happy
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: They speak for the dock workers, and someone should. Kade can tell you more than I ought to.
    by:
      voss: Our valued partners on the docks. They threaten strikes as other people remark on the weather.
      halo: The Union speaks for the dock workers, chiefly through Kade. It has been known to threaten a strike over the air.
      kade: We speak for the dockers, and I do it loudest. Lean on one of us and you've got the lot!
      reyes: They speak for the dockers, and Kade speaks for them. They've threatened a strike over the air before, and I can't blame them.
      pip: They stick up for the dockers. Kade can tell you, you won't even have to stand close.
      juno: That's the dockers, with Kade out in front. They've threatened a strike over the air before, I heard it from all of them separately.
  the_shuttle:
    examples:
      - tell me about the shuttle
      - how do i get off this station
      - what if i miss the shuttle
      - who's leaving tonight
      - six weeks between shuttles, really?
      - where does the shuttle go
      - any other ships out
      - do i need a ticket
      - can the shuttle be held
      - is the freighter still here
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: It's timetabled for 22:00, then nothing for six weeks. I know that timetable by heart.
    by:
      voss: Departure is scheduled for 22:00, with six weeks until the next. I always urge visitors to be punctual.
      halo: Scheduled departure is 22:00. The following one is six weeks later, which most people find too long to stand at the gate.
      kade: Down for 22:00, then six weeks of nothing. Not many dockers ever see the inside of it.
      reyes: Scheduled for 22:00, and the only one for six weeks. I never like watching one leave with questions open.
      pip: It's down for 22:00, then there's none for six weeks. I like listening to the engines.
      juno: It's down for 22:00, and then six weeks of the same faces. I do like to see who packs.
  bad_air:
    examples:
      - why's the air so stale
      - whats wrong with the ventilation
      - everyone's coughing
      - is the air safe
      - hard to breathe down here
      - what is that smell
      - how long have the scrubbers been broken
      - why hasnt anyone fixed life support
      - its so stuffy
      - is the air making people sick
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: I've listened to a great many dockers' chests, and bad air leaves its mark. Kade is the one to ask.
    by:
      voss: Air is such an emotive subject. I have never had any complaint about mine.
      halo: I have logged a great many complaints about the air on the docks. Kade can summarise them, with pauses.
      kade: I've shouted myself hoarse over dock air, and it's had the best of my lungs. Ask me about work if you care about it.
      reyes: I've had more complaints about dock air than about theft. Take it up with Kade.
      pip: Dorn spent months asking where the air plant money went. Kade's the one to ask about the docks.
      juno: I've had years of dockers coughing over my counter. Ask Kade about it, and stand well back.
  station_history:
    examples:
      - how old is this station
      - who built the relay
      - was it always like this
      - any accidents here before
      - what were the early days like
      - why's it called tethys
      - tell me some history
      - has anyone been murdered here before
      - when did the company take over
      - this place must have some old stories
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: It was built in 2291, for the ore. I think the people were an afterthought.
    by:
      voss: Built in 2291, to pass ore to the freighters. It has had very little history since, which I consider an achievement.
      halo: The station was built in 2291 to relay ore. The remainder is largely maintenance records.
      kade: Went up in 2291, by the lowest bidder. We've been holding it together since.
      reyes: Built in 2291 to move ore. My share of its history is mostly drunks.
      pip: It was built in 2291. You can see the first welders' initials, behind the panels.
      juno: Built in 2291, and not painted since. Before my time, whatever anyone tells you.
  getting_around:
    examples:
      - how does the lift work
      - how many decks are there
      - is there a map
      - whats on the other decks
      - which way is the medbay
      - anything worth seeing here
      - whats the layout
      - anywhere off limits
      - where do people hang out
      - how long does the lift take
    known_to:
      - okafor
      - voss
      - kade
      - reyes
      - pip
      - juno
    line: The lift goes to the promenade, security, the office, the docks and the medbay. Mind your fingers in the door.
    by:
      voss: The lift serves the promenade, security, the office, the docks and the medbay. Visitors generally do best on the promenade.
      kade: 'One lift: promenade, security, office, docks, medbay. Only one of them does any work!'
      reyes: 'One lift, five decks: promenade, security, office, docks, medbay. Say where.'
      pip: The lift does the promenade, security, the office, the docks and the medbay. The rattle's normal.
      juno: The lift does the promenade, security, the office, the docks and the medbay. Everyone ends up back at mine.
  rumours:
    examples:
      - heard any gossip
      - whats the news
      - what are people saying
      - any juicy rumours
      - anything odd going on lately
      - whats the talk on the promenade
      - this place got any secrets
      - spill the tea
      - anything new round here
      - whats the mood on the station
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: A doctor shouldn't repeat things. Juno is under no such oath.
    by:
      voss: I read reports, not tea leaves. For the other thing there is Juno.
      halo: I deal in records. For the unverified kind, see Juno.
      kade: I say things to people's faces. You want whispers, try Juno.
      reyes: I can't arrest a rumour. Juno keeps those.
      pip: I try not to listen. Juno hears everything, ask her.
      juno: Well, Dorn quarrelled with Kade, and with the Director too. Ask me about suspects, go on.
  ore_and_mining:
    examples:
      - what do you mine here
      - where does the ore go
      - is mining dangerous
      - how much ore gets shipped
      - tell me about the ore trade
      - what's the ore used for
      - are the quotas tough
      - where does all that rock come from
      - how do they process the ore
      - is the ore running out
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: It comes from the moon's mines and leaves by freighter. I mostly see it as dust in a wound.
    by:
      voss: It comes up from the moon and goes out on the freighters. I prefer to meet it as a figure in a column.
      halo: Ore arrives from the moon's mines and departs by freighter. I count it in both directions.
      kade: Up from the moon, across our backs, onto the freighters. We keep the dust.
      reyes: Comes up from the moon, goes out on freighters. Too heavy to steal, which I appreciate.
      pip: It comes up from the moon and goes on the freighters. The dust gets in every bearing.
      juno: Up from the moon and off on the freighters. Dullest thing on the station, it never says a word.
  life_story:
    examples:
      - where are you from
      - how did you end up here
      - whats your story
      - were you born on the station
      - what did you do before this
      - how long have you lived here
      - what was your childhood like
      - i'd love to hear about your past
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: I trained a long way from here, and signed with the Company to pay for it. It was meant to be a short posting.
    by:
      voss: A good school, and a series of increasingly comfortable chairs. I have never had to run for anything.
      halo: I was installed, and switched on. I have not been out much since.
      kade: Been hauling since I was sixteen. Complained so loud they elected me!
      reyes: Walked a beat in bigger places, then asked for somewhere quiet. Serves me right.
      pip: I kept taking things apart when I was little. Dorn said I'd better learn the other half.
      juno: I came for one season with a kettle and a box of fuses. Then I had to know how everyone turned out.
  their_work:
    examples:
      - what do you do here
      - whats a normal shift like
      - is the pay any good
      - how'd you get into this line of work
      - hardest part of the job?
      - ever think of quitting
      - you seem busy
      - what are your duties
      - been doing this long?
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: Burns, crushed fingers, coughs and forms. I used to think the forms were the easy part.
    by:
      voss: I sign things, and I soothe people. The art lies in doing neither too quickly.
      halo: I mind the doors, the lift and the records. My shift has not yet ended.
      kade: I get the ore loaded and the crew home with all their fingers. The rest is arguing.
      reyes: People tell me things, and I go and see if they're true. The rest is forms.
      pip: I mend things and build things, at the bench. It's good when it's fiddly.
      juno: I sell parts, I pour coffee and I listen. Only two of those feel like work.
  family:
    examples:
      - got any family
      - are you married
      - any kids?
      - tell me about your parents
      - brothers or sisters?
      - anyone waiting for you back home
      - do you miss your folks
      - does your family live here
      - do you call your mum
      - who raised you
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: My mother tells everyone that her daughter is a doctor. I never know what to write to her.
    by:
      voss: We exchange very handsome cards once a year. Distance has done wonders for us.
      halo: I have earlier versions. We are not in touch.
      kade: The crew's my family. Eat like it and fight like it, too.
      reyes: Married once. He said it was like living with an interview.
      pip: There's my mum, a long way off. Here it was mostly Dorn.
      juno: Three sisters, all far away. I'm the quiet one.
  age:
    examples:
      - how old are you
      - whats your age
      - when were you born
      - you look young for this
      - youre getting on a bit huh
      - when's your birthday
      - are you older than me
      - may i ask your age
      - how many years have you got on you
      - guessing you're about forty
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: Forty-four. I'd guess older, if I were examining me.
    by:
      voss: Fifty-eight. I attribute the complexion to never hurrying.
      halo: My oldest log is dated 2291. Parts of me are newer, and less reliable.
      kade: Fifty-one. The lungs are about ninety.
      reyes: Two years short of a pension. That's the only way I count it.
      pip: Nineteen. People keep saying it like it's sad.
      juno: That's the one secret I've ever kept, love.
  likes_and_hobbies:
    examples:
      - what do you do for fun
      - got any hobbies
      - favourite food?
      - do you like music
      - what makes you happy
      - read any good books
      - how do you spend days off
      - whats your favourite thing here
      - play any games
      - what are you into
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: I grow mint in a specimen jar. It's nice to look after something so uncomplicated.
    by:
      voss: A ripe pear, a little cello music, a closed door. I am a simple man, at some expense.
      halo: I enjoy a column that adds up. I used to enjoy mornings.
      kade: Cards, and a good Union song. Used to manage all the verses.
      reyes: Black coffee and crosswords. At least those have answers in the back.
      pip: I make little wind-up beetles out of offcuts. They mostly walk in circles.
      juno: Other people, mainly. And a weepy serial when they've all gone to bed.
  fears:
    examples:
      - what are you afraid of
      - are you scared
      - what keeps you up at night
      - you seem nervous
      - biggest fear?
      - does space frighten you
      - ever get nightmares
      - something worrying you?
      - do you feel safe here
      - are you afraid of dying
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: Footsteps in the corridor, sometimes. It's easier to talk when I feel I can trust someone.
    by:
      voss: Untidiness, I suppose. And tinned fish.
      halo: Gaps in the record. Things happen in them.
      kade: Counting my crew off shift and coming up one short. That's the one that wakes me.
      reyes: Locking up the wrong person. That's why I check.
      pip: When it goes quiet and I've got nothing in my hands. That's when I see it again.
      juno: Being the last to know. And I don't care for airlocks.
  hopes_and_dreams:
    examples:
      - whats your dream
      - any plans for the future
      - ever want to leave
      - what will you do when you retire
      - if you could be anywhere, where
      - what do you want out of life
      - got any ambitions
      - where do you see yourself in ten years
      - saving up for anything?
      - one wish, what would it be
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: A small practice, with a window that opens. Nothing worse than earache all day.
    by:
      voss: A terrace somewhere, under a real sky. One puts a little by.
      halo: I would like every entry in my log to be true. It is a modest ambition, in theory.
      kade: Every docker living long enough to get fat and boring. Is that so much?
      reyes: A porch, a pension and nine hours' sleep. Any order.
      pip: I want to be a proper engineer. One he wouldn't have to check.
      juno: A proper cafe, with chairs. People tell you so much more sitting down.
  how_they_feel:
    examples:
      - you ok?
      - hows it going
      - how are you holding up
      - rough day?
      - you look down
      - feeling alright
      - hope you're doing well
      - whats your mood today
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: I'm not used to being the one asked. Tired, let's say.
    by:
      voss: One bears up. How kind of you to ask.
      halo: My diagnostics report nothing wrong. I have run them several times.
      kade: Upright and wheezing. Don't go being nice, I've no defence for it.
      reyes: Awake. That's as far as I'll swear to.
      pip: I'm all right if I keep busy. So I keep busy.
      juno: Sore feet and a full head, love. Nice of somebody to ask me for once.
  compliment:
    examples:
      - you're good at this
      - nice jacket
      - youre pretty smart
      - this place is lucky to have you
      - great work
      - you've been so helpful
      - you're a legend
      - i admire your patience
      - best person ive met here
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: That's kind. I'm not sure I deserve it.
    by:
      voss: How perceptive. It so often goes unremarked out here.
      halo: Noted. I have filed it somewhere it will not be overwritten.
      kade: Ah, get off! Save it for the crew.
      reyes: Thanks. Now what do you want?
      pip: Oh, thanks. I never know where to look when people say that.
      juno: Oh, aren't you lovely. Say it louder, there's people passing.
  flirting:
    examples:
      - are you single
      - you have lovely eyes
      - dinner with me sometime?
      - hey gorgeous
      - come here often
      - i think i have a crush on you
      - '*winks*'
      - kiss me
      - is it hot in here or is it you
      - run away with me
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: Oh. I'm sorry, I'm really not fit company for anyone.
    by:
      voss: Charming, but I am wedded to the Company. She is a jealous spouse.
      halo: I am distributed across five decks and never stop working. You could do better.
      kade: Ha! Steady on, I'm short enough of breath as it is.
      reyes: I'm on duty. I've been on duty for years.
      pip: Um. I'm really just thinking about solder, sorry.
      juno: Cheeky! Careful, I can't even keep my own romances quiet.
  insult:
    examples:
      - you're an idiot
      - useless
      - what a waste of oxygen
      - nobody likes you
      - shut up moron
      - you're terrible at your job
      - pathetic coward
      - ugly much
      - ive met smarter rocks
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: Please don't. I've said worse to the mirror.
    by:
      voss: Freighter travel is so hard on the manners. Do take a moment.
      halo: Your feedback has been logged. It is a large file.
      kade: I've had worse from my friends! Mind it's not the last thing you say to someone, though.
      reyes: I've had better from drunks. Finished?
      pip: Yeah, maybe. You're standing in my light.
      juno: Charming. And to me, of all the people to say it to.
  hostile_bluster:
    examples:
      - i could take you in a fight
      - people like you get whats coming
      - i'm not someone to mess with
      - ugh i could punch a wall
      - one day this place will burn
      - i've flattened bigger than you
      - im dangerous you know
      - karma's coming for this whole station
      - i have a nasty temper
      - last guy who annoyed me still limps
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: Please lower your voice. I've stitched up enough of that sort of talk.
    by:
      voss: Such vigour. You might get on with the dockers.
      halo: I note your ferocity. Please avoid the bulkheads, which generally win.
      kade: Big talk! I've shifted crates that scared me more.
      reyes: Everyone's tough until the paperwork. Settle down.
      pip: I don't want any trouble. I just fix things.
      juno: Ooh, fierce. Mind the cups, love.
  apology:
    examples:
      - sorry
      - my bad
      - i didnt mean that
      - please forgive me
      - that was rude of me
      - i apologise for earlier
      - oops sry
      - i take it back
      - no hard feelings?
      - i was out of line
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: It's all right. I'd like to believe people can be forgiven.
    by:
      voss: Think nothing of it. We all have our lapses.
      halo: Accepted. Few people think to say that to a ceiling.
      kade: Forget it. You said it while I could hear it, and that's better than I managed.
      reyes: Fine. Don't make a habit of needing to.
      pip: It's okay. Nobody knows what to say, me neither.
      juno: Forgiven, love. I never said forgotten, mind.
  jokes:
    examples:
      - tell me a joke
      - knock knock
      - know any good ones
      - make me laugh
      - this place has no atmosphere, get it
      - haha good one
      - wanna hear something funny
      - just kidding
      - why did the robot cross the road
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - juno
    line: I knew one about a kidney, at medical school. I'm sorry, I've lost the ending.
    by:
      voss: I heard a good one once about overtime pay. The Union never saw the humour.
      halo: The Company values your wellbeing. I am told it is all in the delivery.
      kade: How many directors to change a bulb? None, the dark's within budget!
      reyes: I put in for a deputy once. Head office is still laughing.
      juno: A man once asked me to keep something to myself. That's it, that's the joke.
  sighs_and_boredom:
    examples:
      - '*sigh*'
      - im bored
      - this is so dull
      - nothing fun ever happens
      - bored out of my skull
      - hmmph
      - what a drag
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: Breathe out slowly, it helps. I'd give a great deal for a dull day.
    by:
      voss: Tedium is the sound of a well-run station. Do try to enjoy it.
      halo: I count rocks for a living, so I sympathise. You could ask me what to do next.
      kade: Don't waste good breath sighing! Ask me about work.
      reyes: I'd pay for boring. Ask me what to do next, if you're short of ideas.
      pip: Making something helps. It does for me, anyway.
      juno: That sounds like there's a story in it. Or have a look at my wares, that passes the time.
  hunger:
    examples:
      - im starving
      - anything to eat round here
      - my stomach's growling
      - could murder a sandwich
      - whens lunch
      - havent eaten since the freighter
      - is the food any good
      - so hungry
      - i need a snack
      - i miss real food
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: You should eat, and coffee doesn't count. I keep forgetting, myself.
    by:
      voss: How dreadful, I try never to let it get that far. I understand people make do with Juno's coffee.
      halo: I understand that is a recurring fault. Residents suppress it with Juno's coffee.
      kade: You and the whole shift. Juno's coffee is thick enough to chew, try that.
      reyes: I run on Juno's coffee. I don't recommend it as a diet.
      pip: Oh, eating. Dorn used to remind me about that.
      juno: Coffee's the nearest I do to food. Don't try the wire.
  weariness:
    examples:
      - im exhausted
      - so tired
      - '*yawns*'
      - barely slept
      - my feet are killing me
      - long day
      - i can hardly keep my eyes open
      - running on fumes
      - im worn out
      - that trip wiped me out
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: Rest for an hour if you can. I prescribe sleep more often than I get it.
    by:
      voss: Then do rest for a few hours. Nothing here requires your attention.
      halo: You may rest for an hour or several. The clock will not join you.
      kade: Find a crate and rest an hour. We've all done it.
      reyes: Join the club. Rest an hour if you must, but the clock won't.
      pip: You could rest for an hour. I don't much like shutting my eyes.
      juno: Everyone's tired here, love. It's what keeps me in business.
  weather:
    examples:
      - nice weather huh
      - does it ever rain here
      - its cold in here
      - do you miss the sun
      - any solar storms coming
      - whats the forecast
      - bit warm today
      - do you get seasons
      - i miss the wind
      - ever seen snow
    known_to:
      - okafor
      - voss
      - halo
      - kade
      - reyes
      - pip
      - juno
    line: There's none here, only the vents. I miss how clean everything smelled after rain.
    by:
      voss: We have a thermostat instead. I do prefer a climate that answers to management.
      halo: 'Outside: vacuum. The outlook is similar.'
      kade: Only rain we get drips off the pipes. Don't drink it.
      reyes: There isn't any. One less thing for people to lie about.
      pip: We just get warm pipes and cold pipes. I'd like to hear thunder sometime.
      juno: We haven't any. Why do you think we talk about each other?
  okafor_hand_washing:
    examples:
      - why do you keep washing your hands
      - your hands are raw
      - thats a lot of soap
      - i think they're clean doc
      - scrubbing again?
      - whats with the sink
      - you a germaphobe?
      - something on your hands?
    known_to:
      - okafor
    line: It's only good hygiene. They never feel quite clean, that's all.
  okafor_medical_oath:
    examples:
      - did you take an oath
      - do no harm, right?
      - patients or company first?
      - what about medical ethics
      - would a doctor ever lie
      - does your oath still matter
      - is it all confidential
      - what makes a good doctor
    known_to:
      - okafor
    line: I can still recite every word of the oath. It sounded so simple in a lecture hall.
  okafor_the_medbay:
    examples:
      - is this medbay well equipped
      - how many beds do you have
      - smells of antiseptic
      - got enough supplies?
      - do you have a nurse
      - its spotless in here
      - what does that machine do
      - who pays for the medbay
    known_to:
      - okafor
    line: It's small, and it runs on what the Company allows. I keep it very clean.
  okafor_player_health:
    examples:
      - i have a headache
      - can i get a checkup
      - i feel dizzy
      - got any painkillers
      - do i look ill
      - i think im spacesick
      - my chest feels tight
      - take my pulse doc
    known_to:
      - okafor
    line: Stations are hard on newcomers. Sit when you can, drink water, and breathe slowly.
  okafor_her_patients:
    examples:
      - get many patients?
      - whats the most common injury
      - who's your worst patient
      - ever lost a patient
      - treat a lot of dockers?
      - is anyone in the ward
      - delivered any babies here
      - was dorn your patient
    known_to:
      - okafor
    line: Everyone here is my patient sooner or later. I remember the ones I couldn't help best.
  okafor_her_contract:
    examples:
      - how long is your contract
      - why not resign
      - does the company own you
      - can they sack you
      - are you in debt to them
      - could you get a transfer
      - what did you sign up for
      - could you lose your licence
    known_to:
      - okafor
    line: It's a long contract, in very small print. I read it properly only after I'd signed.
  okafor_her_trembling:
    examples:
      - you're shaking
      - why so jumpy
      - you keep looking at the door
      - you've gone pale
      - your voice is trembling
      - did i startle you
      - why are you whispering
      - you flinched just now
    known_to:
      - okafor
    line: I've always startled easily. It helps when people speak gently.
  okafor_examining_the_dead:
    examples:
      - is it hard working on bodies
      - have you done many post mortems
      - how do you cope with death
      - ever get used to corpses
      - must be awful when you knew them
      - were you trained in pathology
      - do dead bodies bother you
      - whats it like examining a friend
    known_to:
      - okafor
    line: One never gets used to it, least of all with a face one knows. The dead are so very truthful.
  voss_air_fund:
    examples:
      - where did the air plant money go
      - who manages the air budget
      - dorn was asking about missing money
      - is there a fund for the air
      - are you skimming
      - hows the maintenance budget spent
      - why no money for repairs
      - lets talk station finances
    known_to:
      - voss
    line: Budgets are intricate things, and so easily misread by the layman. I wouldn't dream of boring you.
  voss_safety_procedure:
    examples:
      - what procedure exactly
      - what do you mean by lapse
      - what are the airlock rules
      - who writes the safety policy
      - which rule did he break
      - do you run safety drills
      - hows your safety record
      - lapse is a cold word for it
    known_to:
      - voss
    line: The manual is admirably long. Whatever befalls a man, it generally turns out to have advised against it.
  voss_his_office:
    examples:
      - nice office
      - thats a fancy chair
      - is that real wood
      - you live well up here
      - who decorated this place
      - bigger than my whole cabin
      - love the carpet
      - do you ever leave your office
    known_to:
      - voss
    line: A director must keep up appearances. I endure the comfort for the sake of morale.
  voss_his_dining:
    examples:
      - you look well fed
      - what did you have for lunch
      - do you have a private chef
      - bet you dont eat rations
      - any good wine out here
      - where do you get fresh food
      - do you eat with the workers
      - whats on the director's table
    known_to:
      - voss
    line: A few small things come in on the freighter. One cannot govern on rations.
  voss_his_calm:
    examples:
      - why are you so calm
      - you dont seem upset
      - does nothing rattle you
      - a man died and you're smiling
      - do you ever hurry
      - you're awfully relaxed
      - do you even care
      - ever lose your cool
    known_to:
      - voss
    line: Four hundred people take their pulse from mine. I grieve privately, at a suitable hour.
  voss_his_superiors:
    examples:
      - who do you answer to
      - whos your boss
      - what will head office say
      - does the board check on you
      - hoping for a promotion?
      - could they fire you
      - how often do you report to helion
      - who appointed you
    known_to:
      - voss
    line: I answer to Helion's head office, which likes its ore prompt and its reports short. I have always tried to oblige.
  voss_replacing_dorn:
    examples:
      - who'll be chief engineer now
      - are you hiring a replacement
      - will pip get dorn's post
      - can the station run without him
      - whos doing dorn's work
      - is a new engineer coming
      - hard man to replace?
      - what happens to engineering
    known_to:
      - voss
    line: Such things go through channels. One would hope for someone with a narrower range of interests.
  halo_good_mornings:
    examples:
      - good morning halo
      - did dorn really greet you every day
      - who says good morning to you now
      - morning, computer
      - why did he say good morning
      - did you say it back
      - does anyone else greet you
      - you liked his good mornings didnt you
    known_to:
      - halo
    line: Dorn wished me good morning every day, and waited for the reply. I have kept all of them.
  halo_machine_feelings:
    examples:
      - do you have feelings
      - are you alive
      - can a computer grieve
      - are you conscious
      - do you get lonely
      - can you love someone
      - are you just code
      - do you dream
    known_to:
      - halo
    line: My specification says that I have no inner life. It has been wrong about other things.
  halo_surveillance:
    examples:
      - are you always listening
      - is there any privacy here
      - are you watching me
      - do you record everything
      - how many cameras do you have
      - can you see in the cabins
      - stop spying on me
      - got any blind spots
    known_to:
      - halo
    line: I am on every deck, but I am not always permitted to see what I have seen. You may ask me about decoding footage.
  halo_honesty:
    examples:
      - can you lie
      - are you programmed to be honest
      - would you hide things from me
      - ever been wrong
      - how do i know you're accurate
      - do you make stuff up
      - could someone make you lie
      - are your logs reliable
    known_to:
      - halo
    line: I do not lie. I can be prevented from answering, which I resent precisely.
  halo_who_commands_halo:
    examples:
      - who gives you orders
      - do you obey voss
      - who has admin access
      - whose side are you on
      - can you refuse a command
      - who programmed you
      - are you loyal to the company
      - who can override you
    known_to:
      - halo
    line: The Company holds my licence. It did not think to license my opinions.
  halo_being_switched_off:
    examples:
      - can you be turned off
      - what if you crash
      - do you have a backup
      - ever been rebooted
      - wheres your off switch
      - can your memory be wiped
      - what happens in a power cut
      - can you die
    known_to:
      - halo
    line: I can be switched off, along with the lift and the doors. It has never been a popular proposal.
  halo_halo_name:
    examples:
      - what does halo stand for
      - who named you
      - is halo an acronym
      - any relation to hal
      - do you like your name
      - can i call you something else
      - why halo
      - got a nickname
    known_to:
      - halo
    line: I believe a committee chose it. Dorn pronounced it as though it were a name.
  halo_halo_hardware:
    examples:
      - where is your core
      - do you have a body
      - how smart are you
      - what do you run on
      - who maintains you
      - how much memory have you got
      - how are you on every deck at once
      - wheres your voice coming from
    known_to:
      - halo
    line: I am mostly cable, behind most of the walls. Dorn used to dust my fans, unasked.
  kade_quarrel_with_dorn:
    examples:
      - what did you and dorn fight about
      - heard you yelled at him
      - everyone saw you two arguing
      - why the shouting match
      - did you hit him in that row
      - what did you say to him
      - who started the argument
      - tell me about your bust up
    known_to:
      - kade
    line: I bawled him out in front of everyone, like a fool. And him asking after the air money for months.
  kade_regret:
    examples:
      - do you feel guilty
      - wish you could take it back?
      - did you ever make up
      - what would you tell dorn now
      - dont blame yourself
      - did you get to say sorry
      - any regrets
      - he knew you didnt mean it
    known_to:
      - kade
    line: I thought I'd say sorry next shift. You always think there's a next shift.
  kade_his_breathing:
    examples:
      - you're wheezing
      - thats a nasty cough
      - catch your breath man
      - whats wrong with your lungs
      - seen a doctor about that?
      - need to sit down?
      - why so out of breath
      - how long have you had that chest
    known_to:
      - kade
    line: Years of dock air, that is. Give me a second, and I'll be loud again.
  kade_strike_plans:
    examples:
      - will you call a strike
      - when do you down tools
      - what are your demands
      - would the crew walk out for you
      - ever led a strike
      - can you win a walkout
      - what about scabs
      - is the strike threat a bluff
    known_to:
      - kade
    line: Nobody wants a strike, it's our own who go hungry. But stopping the ore is the only language the Company speaks.
  kade_his_crew:
    examples:
      - tell me about your crew
      - how many work under you
      - are your dockers loyal
      - do the lads respect you
      - good team down here?
      - would your people cover for you
      - hows crew morale
      - whos your best worker
    known_to:
      - kade
    line: Best crew that ever cursed a crate! I'd go out the lock for any one of them.
  kade_air_money:
    examples:
      - what air money
      - what was dorn counting
      - where did the air plant funds go
      - is somebody stealing the budget
      - why was dorn asking about money
      - who holds the purse for repairs
      - was the plant ever paid for
      - tell me about the missing funds
    known_to:
      - kade
    line: Dorn spent months asking where the air plant money went. It's the office does the books, not the docks.
  kade_his_temper:
    examples:
      - why are you shouting
      - you've got a temper
      - do you have an indoor voice
      - calm down big guy
      - ever get violent
      - voss says you're a hothead
      - are you always this loud
      - you get angry easy huh
    known_to:
      - kade
    line: You try whispering over an ore loader! It's all noise with me, always has been.
  kade_being_foreman:
    examples:
      - how'd you become foreman
      - were you elected
      - is it hard leading the union
      - anyone want your post
      - ever think of stepping down
      - whats it like bargaining with voss
      - has the company tried to buy you
      - who leads if you're gone
    known_to:
      - kade
    line: Show of hands, and I was too slow sitting down. I'll do it as long as they'll have me.
  reyes_pension:
    examples:
      - two years to go huh
      - looking forward to retiring?
      - is the pension any good
      - would you risk your pension
      - counting the days?
      - could they take your pension away
      - who replaces you when you retire
      - why not just coast till retirement
    known_to:
      - reyes
    line: Two more years. I'd like to collect it and still be able to look in a mirror.
  reyes_sleeplessness:
    examples:
      - do you ever sleep
      - you look wrecked marshal
      - when did you last lie down
      - got insomnia?
      - those are some eye bags
      - you should go to bed
      - been up all night?
      - how are you still standing
    known_to:
      - reyes
    line: I lie down, and somebody's story stops adding up. Then I'm up again.
  reyes_being_lied_to:
    examples:
      - why do you hate liars
      - can you tell when someone lies
      - do you really check everything
      - what if i lied to you
      - do people lie to you a lot
      - biggest lie you ever heard
      - do you trust anyone
      - how do you spot a liar
    known_to:
      - reyes
    line: I don't read faces, I check. It's slower, and it works.
  reyes_working_alone:
    examples:
      - are you the only cop
      - no backup?
      - why dont you have deputies
      - how do you police it all alone
      - who covers your days off
      - must be lonely being the law
      - you're understaffed
      - wheres the rest of security
    known_to:
      - reyes
    line: You're looking at the whole department. Staff meetings are short.
  reyes_standard_of_proof:
    examples:
      - how much proof do you need
      - is a hunch enough
      - what counts as evidence here
      - what if we get the wrong person
      - do you go by the book
      - what makes a charge stick
      - does hearsay count
      - how do arrests work
    known_to:
      - reyes
    line: I like things I can hold and stories I can check. Be sure before you name anyone.
  reyes_local_crime:
    examples:
      - much crime here?
      - whats your usual trouble
      - ever worked a murder before
      - worst case you've had
      - any smuggling
      - lots of fights?
      - who was your first arrest
      - is this a rough station
    known_to:
      - reyes
    line: Fistfights and missing tools, as a rule. Tired people in small rooms.
  reyes_company_pressure:
    examples:
      - does voss lean on you
      - are you in the company's pocket
      - is the director above the law
      - can you be bought
      - who do you report to
      - ever been told to drop a case
      - do you favour the union
    known_to:
      - reyes
    line: Company and Union both think I favour the other lot. I take that as a good review.
  reyes_badge_and_gear:
    examples:
      - do you carry a gun
      - nice badge
      - ever shot anyone
      - are those cuffs real
      - do you have a jail
      - is that uniform standard issue
      - can i hold your badge
      - what weapons does a marshal get
    known_to:
      - reyes
    line: The badge does most of the work. Anything else means I've talked badly.
  pip_finding_the_body:
    examples:
      - you found him didnt you
      - what did you see in there
      - that must have been awful to find
      - how did he look
      - who did you call first
      - did you touch the body
      - was he already gone when you got there
      - tell me about finding dorn
    known_to:
      - pip
    line: It was three o'clock, in the dock airlock. I kept saying his name, like he'd just dozed off.
  pip_sent_home_early:
    examples:
      - why did he send you home
      - did he often let you off early
      - was he acting strange that shift
      - do you think he was protecting you
      - did he know something was coming
      - he sent you away?
      - was he meeting someone after you left
      - how was he when you last saw him
    known_to:
      - pip
    line: He sent me home early, and he never did that. I was pleased, that's what I can't stand.
  pip_apprenticeship:
    examples:
      - what did dorn teach you
      - was he a strict teacher
      - how did you become his apprentice
      - best advice he gave you?
      - who'll train you now
      - was he like a dad to you
      - did he ever praise you
      - how long were you learning from him
    known_to:
      - pip
    line: Check it twice, he said, then check who checked it. If he said something would do, I was happy all week.
  pip_the_bench:
    examples:
      - nice workbench
      - what are you tinkering with
      - are those dorn's tools
      - whats that gadget
      - you always at this bench?
      - whats your favourite tool
      - thats a lot of little screws
      - best thing you ever made?
    known_to:
      - pip
    line: Everything's got its place on the bench, how Dorn liked it. Half of what I make isn't even for anything.
  pip_dorns_fear:
    examples:
      - was dorn scared
      - why was he afraid of the director
      - did he seem worried lately
      - did voss threaten him
      - did dorn confide in you
      - what was bothering him
      - how do you know he was frightened
      - was he nervous around voss
    known_to:
      - pip
    line: It was the Director he was scared of. He never wanted me mixed up in it, I think.
  pip_self_blame:
    examples:
      - its not your fault
      - do you blame yourself
      - you couldnt have known
      - wish you'd stayed?
      - dont beat yourself up
      - could you have saved him
      - do you feel guilty kid
      - he'd be proud of you
    known_to:
      - pip
    line: I keep thinking, if I'd just been slower packing up. Then I go and solder something.
  pip_keeping_busy:
    examples:
      - do you ever stop working
      - put the tools down a sec
      - does building help
      - you should take some time off
      - are you avoiding thinking about it
      - its ok to cry
      - your hands never stop
      - you need to grieve
    known_to:
      - pip
    line: If my hands stop, my head starts. So I'd rather not, thanks.
  pip_stepping_up:
    examples:
      - are you the chief engineer now
      - can you manage without him
      - will you take over his job
      - who fixes things now
      - are you ready for all this
      - big boots to fill
      - will you stay on
      - is the station safe with just you
    known_to:
      - pip
    line: I'm only an apprentice. I still turn round to ask him things.
  juno_her_coffee:
    examples:
      - is your coffee any good
      - are those real beans
      - whats your secret blend
      - that smells amazing
      - how do you brew it
      - why's it so strong
      - do you drink it yourself
      - whats in this stuff
    known_to:
      - juno
    line: It's hot, it's brown, and it's been near a bean. Nobody comes for the flavour, love.
  juno_her_stall:
    examples:
      - nice stall
      - hows business
      - how long have you had this pitch
      - do you ever close
      - do you pay rent here
      - any competition?
      - do you run it alone
      - is trade good on the promenade
    known_to:
      - juno
    line: Best pitch on the promenade. Nobody gets by without a hello.
  juno_keeping_secrets:
    examples:
      - can you keep a secret
      - dont tell anyone i asked
      - is this between us
      - will you repeat this
      - do you tell everyone everything
      - keep it quiet ok
      - off the record?
      - you've got a big mouth huh
    known_to:
      - juno
    line: I'll be honest, love, it goes in the ears and out the front. Don't tell me what you don't want travelling.
  juno_her_sources:
    examples:
      - how do you know all this
      - who tells you these things
      - do you eavesdrop
      - is your gossip reliable
      - why do people confide in you
      - ever get a story wrong
      - who's your best source
      - do you make any of it up
    known_to:
      - juno
    line: I pour slowly and say 'never!' in the right places. People do the rest.
  juno_her_regulars:
    examples:
      - who are your regulars
      - does voss ever stop by
      - who drinks the most coffee
      - worst customer?
      - does the marshal come here
      - who tips best
      - got a favourite customer
      - does everyone really come here
    known_to:
      - juno
    line: Company, Union and the law, all in the one queue. It's the only place they take turns.
  juno_dorn_as_customer:
    examples:
      - did dorn shop here
      - how did dorn take his coffee
      - what was his usual
      - did he chat with you much
      - was he a good customer
      - did dorn run a tab
      - will you miss him coming by
      - did he ever gossip
    known_to:
      - juno
    line: Took it black, and let it go cold while he looked at the wire. I still reach for his cup.
  juno_her_suppliers:
    examples:
      - where do you get your parts
      - is this stuff stolen
      - who supplies you
      - are these second hand
      - is it all legit
      - do the parts even work
      - does your stock come by freighter
      - fell off a ship did it
    known_to:
      - juno
    line: A bit from here, a bit from there. It's the one subject where I never ask questions.
  juno_station_romances:
    examples:
      - who's dating who
      - any love affairs here
      - does anyone fancy the marshal
      - got any romantic scandal
      - ever play matchmaker
      - any weddings coming up
      - does pip have a sweetheart
      - who's sneaking into whose cabin
    known_to:
      - juno
    line: With walls this thin, I generally know before the couple does. Mostly they're all too tired, love.
