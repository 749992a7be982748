# A model wrote this file, through `forsooth teach`. Edit it freely: a later run only adds to it.
state:
  affinity:
    - are we friends
    - you mad at me?
    - what do you think of me
    - are we good
    - do you hate me
    - May I ask how you feel about me?
    - am i in your good books
    - still upset with me?
    - do you trust me
    - how do i stand with you
    - we cool?
    - have i annoyed you
    - u like me?
    - am i your friend
    - how's our friendship
    - are you cross with me
    - what's your opinion of me
    - do you hold a grudge against me
    - be honest, can you stand me
    - am i growing on you
    - how much do you like me
    - any hard feelings between us?
    - check my reputation with you
    - are you fond of me at all
  hour:
    - time?
    - got the time
    - what hour is it
    - is it late
    - which day are we on
    - Could you tell me the time, please?
    - is it morning still
    - how late is it
    - what's today
    - is it night yet
    - check the time
    - know what time it is
    - how long till dark
    - day number?
    - is it noon yet
    - whats the clock say
    - time of day pls
    - how early is it
    - i've lost track of the time
    - what day are we at now
    - is it evening already
    - tell me the hour
    - how many days have we been here
    - current time
  gold:
    - how much money have i got
    - gold?
    - count my coins
    - am i broke
    - what's in my purse
    - Could you tell me how much gold I am carrying?
    - check my gold
    - how rich am i
    - my balance pls
    - how many coins left
    - do i have any money
    - what are our funds like
    - '*counts my gold*'
    - how much cash we got
    - show money
    - what's my gold at
    - any coin left on me
    - how much can i spend
    - wallet check
    - how are we doing for gold
    - tell me my gold total
    - how much have we saved
    - remaining gold?
    - i forget how much money i have
  bag:
    - inventory
    - what am i carrying
    - check my bag
    - show my stuff
    - what's in my pack
    - Would you list my belongings, please?
    - open bag
    - what items have i got
    - '*rummages through my bag*'
    - inv
    - do i have any rope
    - what have we got on us
    - list my items
    - how many pelts do i have
    - anything in my sack
    - let me see my things
    - what gear do i own
    - is my bag empty
    - got any apples left in my pack?
    - what's in the backpack
    - show inventory pls
    - what loot have i picked up
    - go through my supplies
    - remind me what i'm holding
written:
  state.affinity.en: ra0cd9608
  actions.persuade.en: r4b41c584
  actions.dig.en: ra5403d57
  actions.tell_rumour.en: r19ddf24f
  actions.sleep.en: reb021a25
  lookups.wares.en: rbe3ed7ab
  lookups.people.en: r6d7b41c7
  lookups.journal.en: ra120690b
  state.hour.en: re15519cd
  state.gold.en: r11b031d4
  state.bag.en: rb937e0ae
  actions.buy.en: r0413d39a
  actions.haggle.en: r71550144
  actions.sell.en: r6b000ecc
  actions.give.en: r94bffb37
  actions.insult.en: r60d8525b
  lookups.price.en: ra728e01e
  lookups.where.en: r14870851
  lookups.likes.en: r1c4d3d11
  lookups.look.en: r6a62066d
  lookups.gossip.en: r88f52845
  actions.apologise.en: r98de3532
  actions.ask_for_work.en: rddb4fc25
  actions.attack.en: rba85c94d
  actions.bring_breakfast.en: r88d931c2
  actions.upgrade.en: r21abb972
  common: about_corwin about_hob about_marta about_pip about_wren aldbridge boredom chimneys_and_houses collapse_blame collapse_casualties collapse_cause collapse_damage collapse_when collapse_witness
    compliment farming festivals flirting green_and_well healer hidden_treasure how_are_you hunger inside_the_mine iron_and_future joke knocking_sound knocking_when knocking_who laughter local_legends
    loneliness mine_collapse mine_owner mud_and_puddles other_ways_into_the_mine player_boasts player_is_afraid rats_cause rats_how_bad religion rescue_efforts road_dangers settling_here sigh smells 
    sounds_around strangers_welcome sympathy tam teasing the_forge the_hills the_inn the_knocking the_miners the_rats the_shop the_village threat village_children village_history village_name 
    way_to_the_mine weariness weather who_is_in_charge your_age your_childhood your_clothes your_dreams your_family your_favourite_drink your_fears your_friends your_health your_home your_life 
    your_looks your_love_life your_mood your_name your_opinion_of_me your_pastimes your_pet_peeves your_proudest_moment your_regrets your_sleep your_travels your_work
  characters.corwin.en: rc090288f
  characters.hob.en: r1d4b1456
  characters.pip.en: rf093139a
  characters.wren.en: r9df49557
  characters.marta.en: reb768289
none:
  - i like this village
  - my master was always angry
  - do you like rain
  - pip likes me i think
  - i'm angry about the mine
  - friends are hard to come by
  - that cat looks angry
  - nobody liked me at school
  - do you think anger is useful
  - i like your hat
  - hope we'll be friends someday
  - my sister was mad at me for a year
  - the sky looks like trouble
  - i trust my pick
  - i was cross this morning
  - you look like my uncle
  - rats don't like me much
  - i feel cold
  - good friends are worth gold
  - do you like ballads
  - i hate being angry
  - my dog liked everybody
  - it's like winter up here
  - grudges are a waste of time
  - that gate looks old
  - i slept badly last night
  - i don't believe in ghosts
  - digging is hard on the back
  - nice shop you've got
  - my bed at home was lumpy
  - do you think tam is scared
  - the guard in aldbridge never let me through
  - my uncle was a miner
  - pip snores in his sleep
  - maybe i'll stay here some other night
  - ghost stories are silly
  - do you enjoy selling things
  - i dug a well once
  - rumours ruin lives
  - the mine must have been busy once
  - this room is cosy
  - guarding a gate must be dull
  - wish i had a shop someday
  - poor tam
  - i hate the dark at night
  - we passed a farm on the way
  - my dad used to sell wares at the fair
  - do you reckon sleep is overrated
  - time flies
  - this bag is heavy
  - gold isn't everything
  - people here seem kind
  - what a day
  - i lost my bag once
  - wish i was rich
  - do you think quests are fun
  - i'd like to live here someday
  - my dad never had much gold
  - we had a good time
  - that hint was useless
  - the next village was bigger
  - i talk too much
  - my gran kept a journal
  - is gold prettier than silver, you think
  - long day on the road
  - nobody lives forever
  - pip's bag smells of candles
  - i used to know everyone back home
  - mornings are the worst time
  - i did what i had to do
  - one day i'll have a bag of gold
  - do you like living here
  - i bought a rope once and it snapped
  - apples were cheaper back home
  - might sell my pelts some other day
  - my gran used to give me honey
  - do you think haggling is rude
  - that bread smells nice
  - i hate this rain
  - my old master called me an idiot
  - someone offered me 6 gold for a rope last year
  - pip ate all the apples
  - selling things is hard work i bet
  - wish i could afford honey someday
  - these pelts stink
  - a thief took my boots in aldbridge
  - iron ore is heavier than it looks
  - do you reckon gifts make people kinder
  - i'm not buying anything today
  - that was a stupid thing for me to do
  - the rope i bought is holding up
  - never been good at making offers
  - rats are so ugly
  - i already sold the ore
  - maybe i'll buy bread next week
  - is honey better than jam, you think
  - prices are mad these days
  - marta seems nice
  - i like hob
  - gossip is a nasty habit
  - i saw wren earlier
  - you look tired
  - the rope cost me a fortune
  - do you think corwin is brave
  - no news is good news
  - rats give me the creeps
  - pip likes to talk
  - i grew up near a forge
  - bread was cheap when i was little
  - i'll look around tomorrow maybe
  - hob was where you said he'd be
  - is gossiping wrong, do you think
  - monsters used to scare me
  - that honey was worth every coin
  - i never know where i put things
  - wish i could cook like wren
  - news travels slowly up here
  - marta liked the gift
  - we walked around all day
  - money isn't everything
  - my pick is my favourite thing i own
  - i had breakfast hours ago
  - that rat is really fat
  - my last job was awful
  - he never said sorry to me
  - do you think apologies matter
  - steel is so shiny
  - maybe i'll upgrade someday
  - i killed a rat once as a kid
  - work is work i suppose
  - breakfast is the best meal of the day
  - pip hated working for the candlemaker
  - rats attacked our camp last night
  - is steel better than iron in your opinion
  - what a sorry looking sky
  - the upgrade turned out nice
  - i don't like fighting
  - my mum made bread and honey on sundays
  - don't attack the rat
  - wish i never had to work again
  - the thin rat looks kind of sad
  - mining must be a hard job
  - pip never forgives anyone
  - i skipped breakfast yesterday
actions:
  persuade:
    - let us in
    - open up
    - step aside please
    - i need to get into the mine
    - move, we're going through
    - Would you be so kind as to unlock the gate?
    - cmon just let me past
    - you can trust us, let us by
    - someone's alive down there, you have to let me in
    - can we go in
    - unlock it
    - make an exception for me
    - out of the way, guard
    - '*tries to talk my way past the gate*'
    - permission to enter the mine?
    - hear me out, we need to get inside
    - a real hero would open that gate
    - just five minutes inside, please
    - gate. open. now
    - we can handle ourselves, wave us through
    - how about you look away while we go in
    - grant us passage
  dig:
    - dig
    - let's get tam out
    - clear the rubble
    - '*starts digging*'
    - help me shift these rocks
    - Let us free that poor man without delay.
    - hang on tam, we're digging you out
    - dig toward the knocking
    - rescue tam
    - break through the cave-in
    - i swing my pick at the rockfall
    - time to free the miner
    - grab a shovel, we're getting him out
    - keep digging
    - tunnel through to tam
    - pull tam out of there
    - let's move this rubble
    - i dig through the collapse
    - get that trapped guy out
    - help me dig
    - we gotta save tam now
    - open up a hole for tam
    - excavate the shaft
    - tam's behind these stones, let's get to it
  tell_rumour:
    - there's a ghost down the shaft
    - guess what, ghost in the mine
    - psst, the mine is cursed
    - Between ourselves, I believe a phantom walks those tunnels.
    - that knocking is a dead miner
    - word is there's a spook underground
    - i swear i saw a ghost by the gate
    - you know the mine has a ghost right
    - don't tell anyone but the pit is haunted
    - '*whispers about the ghost*'
    - rumour has it the dead walk in the mine
    - something pale was floating in the shaft
    - got a secret for you, there's a ghost
    - pip saw a spectre in the mine
    - have you heard the mine's haunted
    - listen, there's a wraith below
    - "i've got gossip: haunted mine"
    - it's a ghost doing the knocking
    - spread the word, the shafts are haunted
    - a spirit was wailing in the tunnels last night
  sleep:
    - room please
    - got a bed free?
    - i need some sleep
    - gonna turn in
    - put us up for the night
    - Might I trouble you for lodgings this evening?
    - time for bed
    - '*goes to sleep*'
    - i'm wiped, where can i crash
    - one night please
    - let's call it a night
    - rest till morning
    - can we kip here
    - book me a room
    - i'll hit the hay
    - any rooms for tonight
    - show me to my bed
    - sleep
    - we'd like to stay over
    - need somewhere to lay my head
    - wake me at dawn, i'm off to bed
    - rent a room
    - two beds for me and pip
    - i could do with a bunk right now
  buy:
    - gimme 3 apples
    - one loaf pls
    - could i get a jar of honey
    - i'll have two ropes and some bread
    - lemme grab a rope off you
    - I would like to purchase four apples, if you please.
    - ring me up for a pelt
    - need 2 iron ore
    - bread and honey thanks
    - '*buys a rope*'
    - i'll take all the apples you've got
    - wrap up three loaves for me
    - can i buy some ore
    - put me down for 2 honey
    - pip's starving, we'll get five apples
    - just the rope today
    - i'm here to pick up a loaf
    - hook me up with some honey
    - yeah ok buying the pelt
    - i could really use a rope from your shelf
    - another apple please
    - purchase 1 bread 1 honey 1 rope
    - mind selling me a couple of pelts?
    - i want all your bread
  haggle:
    - 4 gold for the rope, final offer
    - would you do the honey for 7
    - i'll pay 1 for an apple
    - rope for 5?
    - make it 2 for the bread
    - Might you accept eight gold for that honey?
    - best i can do on the pelt is 3
    - knock the rope down to 6
    - cmon, 5 coins for the ore
    - meet me at 7 on the rope
    - i bid 4 on the pelt
    - let me have the honey for six
    - say 2 gold for the loaf and we're done
    - not paying more than 5 for rope, deal?
    - what about 8 for the iron ore
    - honey, 6 gold, take it or leave it
    - can you go down to 3 on the bread
    - '*offers 7 gold for the rope*'
    - my offer is one coin for the apple
    - ok ok 9 for the rope then
    - aldbridge does honey for 5, match it
    - any chance of that pelt for 4
    - i can stretch to 10 for the ore
    - does 3 gold get me the bread
  sell:
    - wanna buy a pelt off me
    - selling 3 pelts
    - i've got two iron ore for sale
    - take these pelts off my hands for coin
    - cash in all my ore
    - I should like to sell my rope, please.
    - need to offload 4 apples
    - '*sells a pelt*'
    - pay me for these rat pelts
    - dump my whole bag for gold
    - you can buy my honey
    - trade in 2 pelts for money
    - here to sell some ore
    - will you buy this loaf from me
    - lemme flog this rope
    - turn my pelts into gold pls
    - sell the lot
    - i'd like to sell back the honey
    - five pelts, yours at the going rate
    - pawn my rope
    - got a spare apple to sell ya
    - sell 1 ore and 2 pelts
    - i'm unloading all my bread, pay up
    - care to purchase my iron ore?
  give:
    - this honey's for you
    - got you an apple
    - here, have some bread
    - a little present, iron ore
    - '*hands over an apple*'
    - Please accept this honey as a token of my thanks.
    - keep the rope, it's yours
    - want my apple? no charge
    - i want you to have this pelt
    - gift honey
    - thought you'd like this lump of ore
    - catch, apple
    - you can have my loaf for free
    - brought a pelt as a gift
    - honey on me, enjoy
    - i saved this apple just for you
    - take the ore, i don't want anything for it
    - let me treat you to some bread
    - donating my rope to you
    - i give you the honey
    - you look cold, have this pelt
    - a sweet apple for my favourite villager
    - surprise! got you some iron ore
    - here's a rope, with my compliments
  insult:
    - you absolute moron
    - ur so dumb
    - get lost, loser
    - you smell like a dead rat
    - With respect, you are the most useless person I have ever met.
    - greedy old crook
    - shut your trap
    - you suck
    - what a pathetic coward you are
    - screw you
    - your face could curdle milk
    - were you born this thick
    - liar and a cheat, that's you
    - go jump down the well
    - '*spits at your feet*'
    - you're a waste of space
    - oi, pig face
    - i've met turnips smarter than you
    - drop dead
    - miserable old hag
    - you're rubbish at your job
    - bite me, clown
  apologise:
    - sorry
    - my bad
    - soz mate
    - i take it back
    - Please accept my sincere apologies.
    - that was rude of me
    - can you forgive me
    - i was out of line
    - oops sry
    - i owe you an apology
    - '*apologises*'
    - i feel awful about what i called you
    - pardon my temper earlier
    - i was wrong, ok
    - let's make up, it was my fault
    - really really sorry
    - i regret saying that
    - apologies, friend
    - won't happen again, i promise i'll be nicer
    - i came to say sorry
    - i was a jerk and i know it
  ask_for_work:
    - got any jobs
    - you hiring?
    - anything i can do for you
    - need some work
    - put me to work
    - Might you have any employment for two travellers?
    - quest pls
    - how can i help
    - got any errands that need running
    - i'm for hire
    - we're after honest wages, got anything
    - any odd jobs going
    - could you use an extra pair of hands
    - give me a task
    - i wanna earn some coin
    - anything need doing round your place
    - hire me
    - got a chore for me?
    - let me make myself useful
    - any bounties
    - i'm here about a job
    - sign me up for whatever work you have
    - is there a favour i could do you
  attack:
    - kill the fat rat
    - hit the thin one
    - smash that rat
    - '*swings at the fat rat*'
    - get the skinny rat
    - Please deal with that thin rat at once.
    - stab the fat one
    - take out the thin rat
    - whack the big rat
    - i attack the thin rat
    - let's fight the rat
    - charge the fat rat!
    - finish off the thin one
    - stomp on that rat
    - go for the chubby one
    - that fat rat needs to die
    - slay the thin rat
    - bash it, the fat one
    - i hit the rat with my pick
    - sic the scrawny rat
    - time to squash the fat rat
    - attack
    - kick the thin rat
    - take down the nearest rat
  bring_breakfast:
    - breakfast's here
    - got your breakfast
    - breakfast delivery
    - here's the bread and honey you asked for
    - '*hands over breakfast*'
    - Your breakfast, just as you requested.
    - brekkie for you
    - one breakfast, as ordered
    - i fetched your morning meal
    - eat up, it's your breakfast
    - bread and honey, as promised
    - dropping off your breakfast
    - come get your breakfast
    - i'm back with the breakfast
    - take your breakfast
    - your breakfast order has arrived
    - deliver breakfast
    - you wanted breakfast, here it is
    - sorted your breakfast, here
    - hope you're hungry, breakfast time
    - i give you your breakfast
    - still want that breakfast? got it right here
    - morning grub's here, bread and honey
    - carried your breakfast all the way over
  upgrade:
    - upgrade pls
    - can you put a steel head on this pick
    - reforge my pick
    - i want a better pick
    - fix up my pickaxe
    - Would you kindly strengthen my pick?
    - this pick's too weak, sort it out
    - level up my pick
    - steel pick please
    - i'll pay the 20 for the upgrade
    - beef up my pickaxe
    - '*hands over pick for upgrading*'
    - sharpen and harden this pick
    - my pick could use your hammer
    - do the pick upgrade
    - turn this into a steel one
    - make my pick strong enough for rock
    - time to get my pick improved
    - forge me a stronger pick
    - work your magic on my pickaxe
    - reinforce the pick
    - i'm here for the steel upgrade
    - any chance you could temper my pick
    - enhance pick
lookups:
  wares:
    - what you got for sale
    - show me the goods
    - whatcha selling
    - let me see your stock
    - anything to buy here
    - May I see what you have on offer?
    - open shop
    - what's on the shelves
    - list your items
    - i'd like to browse
    - what do you carry
    - got anything good for sale
    - wares?
    - what kind of stuff do you stock
    - lemme see the merchandise
    - what's available to buy
    - do you sell anything
    - what goods have you got today
    - run me through your stock
    - any supplies for sale
    - what does this shop have
    - show shop inventory
    - what do you deal in
    - curious what you're selling
  people:
    - who's around
    - who lives in this village
    - anyone else here
    - who should i meet
    - list the villagers
    - Could you tell me who resides in Larkhollow?
    - who are the locals
    - anybody to talk to
    - who's in town
    - tell me about the folk here
    - what people are there
    - names of everyone?
    - who are your neighbours
    - who's who round here
    - anyone worth chatting to
    - introduce me to the village
    - who else can i speak with
    - what sort of people live here
    - is there anybody about
    - who do you know here
    - give me a rundown of the residents
    - who all stays in larkhollow
    - show npcs
    - which villagers are there
  journal:
    - now what
    - i'm stuck
    - what's the plan
    - hint pls
    - what was i doing again
    - Could you remind me of my current task?
    - open journal
    - quest log
    - where do we go from here
    - what's my objective
    - next step?
    - what am i supposed to do
    - any idea what to do now
    - remind me of the mission
    - what's left to do
    - i'm lost, what's the goal
    - check my quests
    - how do i progress
    - give me a clue
    - what's on our to do list
    - where should we start
    - so what do we do now
    - current quest?
    - point me at the next thing
  price:
    - how much for bread
    - price of honey?
    - what's an apple go for
    - rope cost?
    - what are pelts worth
    - Could you tell me the price of iron ore?
    - what do you charge for a loaf
    - how much would i get for ore
    - is the honey expensive
    - what's the damage for a rope
    - how many coins for an apple
    - going rate on pelts?
    - what are you asking for the rope
    - honey how much
    - price check on bread
    - what would a rope set me back
    - what does ore fetch these days
    - apples are how much
    - tell me what the honey costs
    - how pricey is a pelt
    - what's your rate for iron ore
    - i wonder what that loaf costs
    - value of a rat pelt?
    - how much gold is a jar of honey
  where:
    - where's hob
    - seen marta?
    - where did pip go
    - how do i get to wren
    - looking for corwin
    - Could you direct me to Marta, please?
    - which way to hob
    - who's corwin
    - where does wren hang out
    - point me to the smith
    - is marta around
    - any idea where corwin is
    - find pip
    - i can't find hob
    - wren's whereabouts?
    - where would the guard be
    - who is this hob guy
    - take a guess where pip's got to
    - directions to marta pls
    - where's the innkeeper
    - i need to locate corwin
    - where does hob work
    - know where wren is at
    - who's marta again
  likes:
    - what's hob into
    - what does wren like
    - good gift for marta?
    - what's corwin's favourite thing
    - what would pip enjoy
    - Do you know what Wren is fond of?
    - how do i get on hob's good side
    - what makes marta happy
    - present ideas for corwin
    - does hob like honey
    - pip's favourite food?
    - what should i bring wren
    - what would cheer hob up
    - marta got a soft spot for anything?
    - what does the smith love
    - how can i win corwin over
    - tell me marta's likes
    - is wren keen on apples
    - best thing to give pip
    - what gift works on hob
    - anything corwin's partial to
    - what's wren's weakness, gift wise
    - what would marta want as a present
    - what does the guard enjoy
  look:
    - look
    - what's around here
    - any rats about
    - what do you see
    - '*looks around*'
    - Would you describe our surroundings?
    - scan the area
    - anything dangerous close by
    - check for enemies
    - what's near us
    - have a look about
    - is anything lurking here
    - see any creatures
    - survey the place
    - what's in this area
    - where'd those rats go
    - is the coast clear
    - take a peek around
    - anything to fight nearby
    - describe this place
    - what am i looking at
    - search the surroundings
    - how many rats are here
    - spot anything?
  gossip:
    - what's the word
    - spill the tea
    - heard anything juicy
    - any news
    - what are people saying
    - Has anything of interest happened lately?
    - tell me a rumour
    - got any dirt
    - what's new in larkhollow
    - gimme the gossip
    - any secrets to share
    - what's the talk of the village
    - fill me in on the latest
    - anything going on round here
    - rumours?
    - what have you heard
    - come on, dish
    - any scandal lately
    - what's everyone whispering about
    - catch me up on village news
    - i'd love some gossip
    - any stories going around
    - what's the buzz
    - know any good rumours
topics:
  the_village:
    examples:
      - tell me about larkhollow
      - what is this place
      - nice little village
      - is it good living here
      - how big is this town
      - why's it called larkhollow
      - quiet round here huh
      - What sort of village is this, exactly?
      - forty chimneys and not much else
      - so this is larkhollow
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Larkhollow has forty chimneys and one watchman. I feel the responsibility keenly.
    by:
      hob: Forty chimneys. Mine smokes most.
      pip: Forty chimneys, and I bet there's a pot under every one. Ballads have started in worse places.
      wren: Forty chimneys, love, and I know what's cooking under each. Ask me for the gossip.
      marta: Larkhollow has forty chimneys and one shop. I've counted both twice.
  mine_collapse:
    examples:
      - what happened to the mine
      - why did it cave in
      - heard the mine fell in
      - when was the collapse
      - was anyone hurt in the accident
      - whose fault was the cave-in
      - terrible about the mine
      - Were you there when the roof came down?
      - did the props give way
      - tell me about the disaster
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: It fell in with a noise I felt through my helmet. I couldn't tell you why.
    by:
      hob: Roof came down. I made every pick in there.
      pip: All I know is that it fell in before we came. For once, nobody can blame me.
      wren: It fell in and rattled every pot I own. Nobody's told me why, or you'd have heard.
      marta: It fell in and shook the jars on my shelves. I couldn't tell you why.
  the_knocking:
    examples:
      - what's that knocking
      - who's knocking at night
      - have you heard the tapping
      - noises from underground?
      - could someone be alive down there
      - that banging creeps me out
      - when does the knocking start
      - What do you make of the sounds below?
      - does it knock every night
      - is there a pattern to the knocks
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: I don't care to discuss noises in the night. I prefer a thing I can see.
    by:
      hob: Stone doesn't knock. People do.
      pip: Knocking underground, at night! If that's not a first verse, I've never heard one.
      wren: I keep an inn, love. In my experience a knock means somebody wants a door opened.
      marta: I don't hold with fancies. Where there's knocking, there's generally a knuckle.
  the_rats:
    examples:
      - why so many rats
      - where did the rats come from
      - rat problem huh
      - are the rats dangerous
      - ugh, vermin everywhere
      - do they bite
      - have the rats got in your stores
      - How long have you been plagued by rats?
      - those rats are huge
      - did you always have rats
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Rats come up from the shafts, and they don't frighten me a bit. They have the decency to be visible.
    by:
      hob: Rats come from the shafts. Work for your Pip.
      pip: They say rats come up from the shafts. Whenever you see one, tell me to attack.
      wren: Rats come up from the shafts, and never pay for a thing. Ask me about work, if you're not squeamish.
      marta: Rats come up out of the shafts. I buy pelts, so they have their uses.
  tam:
    examples:
      - who's tam
      - tell me about tam
      - is tam alive
      - did you know the missing miner
      - does tam have family
      - how long has tam been trapped
      - What kind of man is Tam?
      - do you miss tam
      - why was tam down there
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Tam is one of our miners. He has never once laughed at my helmet.
    by:
      hob: A miner. I made his pick.
      pip: Tam's a miner, I gather. The folk here know him better than I do.
      wren: Tam's one of our miners. I never knew him to leave a crumb on a plate.
      marta: Tam is one of our miners. An honest customer and a hopeless haggler.
  about_pip:
    examples:
      - what do you think of pip
      - this is my friend pip
      - pip's always hungry
      - have you met pip
      - pip ran off from a candlemaker
      - is pip bothering you
      - pip wants to be in a ballad
      - Do excuse my companion, Pip is excitable.
      - pip's braver than smart
      - what's pip's story
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Plenty of courage in that one, and no helmet to keep it in.
    by:
      hob: Plenty of spark. Wants tempering.
      pip: Twelve parts courage, one part sense. I'm saving the sense for later.
      wren: All heart and stomach, that one. A cook likes to be looked at that way.
      marta: A lively sort. I count the apples a third time when Pip's about.
  about_marta:
    examples:
      - what's marta like
      - is marta honest
      - marta drives a hard bargain
      - what happened to marta's husband
      - do you get on with marta
      - the shopkeeper counts everything twice
      - marta's story?
      - Has Marta always kept the shop?
      - thoughts on marta
      - marta seems sharp
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Marta counts everything twice. No thief would get as far as needing me.
    by:
      hob: Counts twice. Right both times.
      pip: Marta counts her apples twice, and three times if I'm near. Try haggling, she enjoys it.
      wren: Marta would rather haggle than sell, and she's soft on honey. You didn't hear it from me.
      marta: Honest to the penny, and fond of every one. Make me an offer and see.
  about_hob:
    examples:
      - why's hob so quiet
      - what's hob like
      - is the smith ok
      - hob seems upset
      - does hob blame himself
      - is hob a good smith
      - do you get on with hob
      - Has Hob always been a man of few words?
      - hob barely talks
      - your opinion of hob
    known_to:
      - corwin
      - hob
      - pip
      - marta
    line: Hob made every pick in that mine, and he takes it to heart. He just doesn't say so.
    by:
      hob: I'm the smith. That covers it.
      pip: Hob talks as if words cost gold. His verse will be short.
      marta: Hob spends words the way I spend money. He's fond of bread.
  about_wren:
    examples:
      - what's wren like
      - can wren keep a secret
      - wren's so nosy
      - is wren a good cook
      - have you heard wren sing
      - how did wren end up here
      - the innkeeper's cheerful
      - Do you get along with Wren?
      - thoughts on wren
      - wren talks a lot
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Tell Wren a thing and the whole village has it by supper. I get most of my reports that way.
    by:
      hob: Good cook. Tell her, and you've told everyone.
      pip: Wren repeats whatever she's told. I mean to tell her how brave I am.
      wren: I can keep anything but a secret. Do tell me one, though.
      marta: Wren passes on whatever she's told, and for nothing. No head for business.
  about_corwin:
    examples:
      - what's corwin like
      - is corwin really the whole watch
      - corwin loves that helmet
      - does corwin live with his mum
      - is the guard scared of the dark
      - corwin any good at his job
      - what's corwin's deal
      - Would you call Corwin a brave man?
      - that guard is so serious
      - do you trust corwin
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: I am the watch, from captain to recruit. Discipline is excellent.
    by:
      hob: Sound lad. Until someone says ghost.
      pip: Lovely helmet, but he's scared stiff of ghosts. Worth remembering, that.
      wren: A dear boy, and scared stiff of ghosts. Oh, I wasn't to say that.
      marta: A good lad, but scared stiff of ghosts. He has a sweet tooth for honey.
  aldbridge:
    examples:
      - how far is aldbridge
      - ever been to aldbridge
      - what's the market town like
      - is aldbridge sending help
      - which road goes to aldbridge
      - we came through aldbridge
      - nearest town?
      - Is Aldbridge worth the journey?
      - aldbridge is so expensive
      - do you trade with aldbridge
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Aldbridge is two days' walk. That means a night on the road, so I don't go.
    by:
      hob: Two days' walk. Bad nails.
      pip: Aldbridge is two days' walk. I make that six meals, at the least.
      wren: It's two days' walk to Aldbridge. The news is quite stale by the time I get it.
      marta: Two days' walk, and they overcharge shamefully. I'm proud to say I match them.
  the_inn:
    examples:
      - tell me about the inn
      - why the lark and ladder
      - is the inn any good
      - where's the tavern
      - funny name for a pub
      - does the inn get busy
      - how's the ale here
      - How old is the Lark and Ladder?
      - cosy inn
      - where do people drink
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: The Lark and Ladder is on the green, and very well lit. Ask Wren if you want a bed.
    by:
      hob: On the green. Ask Wren for a bed, not a song.
      pip: The Lark and Ladder has beds and a good cook. I'd defend it with my life.
      wren: The Lark and Ladder has good food and regrettable singing, both mine. Just ask if you want a bed.
      marta: The Lark and Ladder is across the green. Ask Wren for a bed, and mind what you tell her.
  the_forge:
    examples:
      - where's the forge
      - tell me about the smithy
      - what gets made at the forge
      - is the forge still running
      - hot in this forge
      - that's a big anvil
      - were the picks made here
      - How does the forge manage without ore?
      - i love the sound of a smithy
      - how old is the forge
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Hob's forge is on the green. He's the one to ask about picks.
    by:
      hob: Fire, anvil, me. Ask if your pick needs bettering.
      pip: That's Hob's, on the green, and the place to ask about a better pick. You could toast a lot of bread there.
      wren: Hob's forge is across the green. Ask him about your pick, and don't wait for chat.
      marta: That's Hob's, on the green. See him about picks.
  the_shop:
    examples:
      - where's the shop
      - nice shop
      - is this the only store
      - how's the shop doing
      - how long has the shop been here
      - tidy little store
      - does the shop get many customers
      - Has the shop suffered since the collapse?
      - when does the shop close
      - who built the shop
    known_to:
      - corwin
      - hob
      - pip
      - marta
    line: Marta keeps it, on the green, from eight to six. I go to admire the honey.
    by:
      hob: Marta's, eight to six. Good bread.
      pip: Marta's shop is on the green. It's where the apples live.
      marta: The best shop in Larkhollow, and the only one. Ask what I sell.
  green_and_well:
    examples:
      - how deep is the well
      - is the water safe
      - nice green
      - what happens on the green
      - is it a wishing well
      - does the well connect to the mine
      - who dug the well
      - Do you hold fairs on the village green?
      - anyone ever fall in the well
      - where do you get water
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: The green is orderly and the well is deep. I don't look down it.
    by:
      hob: Grass and water. Both do their job.
      pip: I bet I could climb down that well. Up is a matter for later.
      wren: Everyone comes to the well sooner or later. I fetch far more water than I need.
      marta: The well gives water away for nothing. I try not to dwell on it.
  village_history:
    examples:
      - how old is this village
      - who founded larkhollow
      - what was it like in the old days
      - any history here
      - who first found the iron
      - three generations of mining huh
      - has this happened before
      - I should love to hear about the village's past.
      - any old legends
      - how did the mine start
    known_to:
      - corwin
      - hob
      - pip
      - wren
    line: Three generations have lived on iron here. Mother can name them all, and does.
    by:
      hob: Three generations. All iron.
      pip: Three generations of digging iron, I hear. And not one dragon, poor things.
      wren: Three generations on iron. I've only the last twenty years, but I have those in detail.
  iron_and_future:
    examples:
      - what will you do without the mine
      - will the mine reopen
      - can the village survive
      - is the iron good here
      - are people leaving
      - what'll the miners do now
      - hard times ahead huh
      - Does everyone here depend on iron?
      - is there iron left in the hill
      - any other trade besides mining
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Iron is all this village knows. We're stubborn enough to manage, Mother says.
    by:
      hob: No iron, no village. Simple sum.
      pip: The whole place lives on iron. I couldn't, but I wish them well.
      wren: Iron pays for every supper here. Whatever comes, I'll keep the pot on.
      marta: Every coin in this village starts as iron. I've done that sum more than twice.
  way_to_the_mine:
    examples:
      - where's the mine
      - how do i get to the mine
      - is the mine far
      - which path leads to the shafts
      - is there another entrance
      - how deep does the mine go
      - is it safe down there
      - Why is the mine gate kept shut?
      - what's it like inside the mine
      - mine's up the hill right
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: The way in is by the gate I guard. If you want to pass, you put your case to me.
    by:
      hob: Through the gate. Talk to Corwin.
      pip: The way in is the gate that Corwin guards. You talk, and I'll look heroic.
      wren: You go by Corwin's gate, love. Look for the shine off his helmet.
      marta: The way in is by Corwin's gate. You'd best speak to him.
  your_life:
    examples:
      - what's your story
      - where are you from
      - were you born here
      - how did you end up here
      - who are you really
      - what was your childhood like
      - Have you lived here all your life?
      - ever lived anywhere else
      - what's your background
    known_to:
      - corwin
      - pip
      - wren
      - marta
    line: I grew up, I joined the watch, and I found that I was it.
    by:
      pip: I was apprenticed to a candlemaker, and I ran. The good part is still being written.
      wren: I came for one summer, twenty years ago. I'm still waiting for the summer.
      marta: Born here, married here, widowed here. It's saved a great deal on travel.
  your_work:
    examples:
      - what do you do
      - do you like your job
      - how's business
      - how did you learn your trade
      - busy day?
      - is your work hard
      - ever want a different job
      - How long have you been in this line of work?
      - what's a normal day for you
      - does your job pay well
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: I guard the mine gate. It's mostly standing, but done properly.
    by:
      hob: I heat iron and hit it. Picks, mostly.
      pip: I'm your companion. You point, I charge.
      wren: I cook, make beds and listen. The listening is the skilled part.
      marta: I buy, I sell, and I argue in between. The middle part is the pleasure.
  your_family:
    examples:
      - got any family
      - are you married
      - any kids
      - how's your mother
      - brothers or sisters?
      - do you live alone
      - tell me about your parents
      - Is there anyone waiting for you at home?
      - your folks still around
      - big family?
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: I live with my mother. It's for her protection.
    by:
      hob: There's the cat.
      pip: My lot thought candles were a steady trade. They'll hear the rest when it's sung.
      wren: Whoever's at my table is family. Now, what about yours?
      marta: I'm a widow. It's the one count I still get wrong, laying the table.
  your_age:
    examples:
      - how old are you
      - age?
      - when were you born
      - you look young
      - when's your birthday
      - are you older than me
      - how many winters have you seen
      - May I ask your age?
      - bet you're about forty
      - getting on in years?
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Old enough to bear arms. Mother has her doubts.
    by:
      hob: Older than the cat. Younger than the anvil.
      pip: Old enough for a ballad. Still growing, too, so I need feeding.
      wren: Do you know, that's the one secret I've ever kept.
      marta: Name a figure, and I'll beat you down.
  your_pastimes:
    examples:
      - what do you do for fun
      - any hobbies
      - how do you spend your evenings
      - do you like music
      - what do you do on a day off
      - play any games
      - favourite season?
      - How do you like to unwind?
      - do you dance
      - ever go fishing
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: I polish my helmet. On holidays I do the inside.
    by:
      hob: I sit. Cat sits too.
      pip: Eating, climbing things, and finding rhymes for Pip.
      wren: Singing, and other people's business. I'm better at the second.
      marta: I do the accounts. Then, for a treat, I do them again.
  your_fears:
    examples:
      - what scares you
      - are you afraid of the dark
      - biggest fear?
      - you look worried
      - ever get nightmares
      - are you scared
      - what keeps you up at night
      - Is there anything that frightens you?
      - afraid of dying?
      - do you spook easily
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: I fear nothing that I can see. Ghosts are another matter, and I'll thank you not to raise it.
    by:
      hob: A flaw I didn't see.
      pip: A long, quiet life among candles. That, and missing supper.
      wren: Being the last to know. I go cold just thinking of it.
      marta: Counting twice and getting two answers.
  your_dreams:
    examples:
      - what's your dream
      - any ambitions
      - what do you want from life
      - if you had one wish
      - ever think of leaving
      - plans for the future?
      - where will you be in ten years
      - What do you hope for most?
      - wanna be famous?
      - what would you do if you were rich
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: A second watchman, some day. He could do nights.
    by:
      hob: Work that holds. Everyone home by supper.
      pip: I mean to be in a ballad. Alive at the end, if it scans.
      wren: A full house, and somebody asking for a second verse.
      marta: To hear an Aldbridge merchant call me dear, and mean my prices.
  how_are_you:
    examples:
      - you ok?
      - how's it going
      - how's your day
      - you holding up
      - feeling alright
      - how've you been
      - I trust you are keeping well?
      - all good with you
      - how you doing today
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Upright and alert, thank you. I'm at my best in daylight.
    by:
      hob: Standing.
      pip: Bold and hungry. So, as usual.
      wren: Run off my feet and cheerful with it. And you, love, in as much detail as you like?
      marta: Can't complain, there's no profit in it.
  compliment:
    examples:
      - you're great
      - nice hat
      - you're really good at this
      - you're so kind
      - what a legend
      - i admire you
      - you're pretty clever
      - You are a credit to this village.
      - you're the best
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Good of you to notice. I shall tell Mother.
    by:
      hob: Hm. Obliged.
      pip: Say that again near someone with a lute.
      wren: Oh, you dear! I'll be repeating that to everyone.
      marta: Very pretty. I'll put it with the others, as it won't go in the till.
  flirting:
    examples:
      - you're cute
      - come here often?
      - marry me
      - are you single
      - give us a kiss
      - you have lovely eyes
      - fancy a moonlit walk
      - I confess I am rather taken with you.
      - hey gorgeous
      - i think i love you
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Not while I'm in the helmet, please. And you'd have to meet Mother.
    by:
      hob: That's the forge. Makes people warm.
      pip: Steady on. Sweethearts in ballads always end up drowned.
      wren: Careful, love. The banns would be read by teatime.
      marta: That's a bold opening bid. I've heard better.
  teasing:
    examples:
      - bit slow today aren't we
      - did you cut your own hair
      - ooh someone's grumpy
      - nice outfit lol
      - bet you can't even whistle
      - alright, chatterbox
      - you're a funny old thing
      - Do you always make that face?
      - haha you're blushing
      - ok your majesty
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Mocking the watch is not an offence. I have checked.
    by:
      hob: Had worse from the cat.
      pip: Laugh away. I'm leaving this bit out of the song.
      wren: Cheek! I've had worse from people I was singing to.
      marta: Cheek is plentiful round here. It fetches nothing.
  threat:
    examples:
      - watch your back
      - i'll make you regret this
      - don't make me hurt you
      - i could burn this place down
      - you'll pay for that
      - do it or else
      - i know where you live
      - It would be a shame if something happened to you.
      - want a black eye?
      - last warning
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: I can see you perfectly well, so you don't frighten me.
    by:
      hob: I hit iron all day. Think it over.
      pip: Save it for something with fangs. I'm on your side.
      wren: I've a heavy ladle and a loud voice. Don't make me sing.
      marta: I've seen off tax collectors. You'll need to do better than that.
  joke:
    examples:
      - tell me a joke
      - know any funny ones
      - make me laugh
      - wanna hear a joke
      - why did the chicken cross the road
      - just kidding
      - Have you any good riddles?
      - mining is the pits, get it
      - haha good one
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: I once called out the whole watch. I came at once.
    by:
      hob: Cat's a good listener. By half.
      pip: Why did I leave the candlemaker? He got on my wick.
      wren: Somebody once told me something in confidence. That always gets a laugh here.
      marta: A man once asked me for credit. I still laugh.
  sigh:
    examples:
      - sigh
      - '*sighs*'
      - ugh
      - oh well
      - meh
      - why me
      - oh dear
      - Well, such is life, I suppose.
      - hmph
      - it's all hopeless
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Chin up. I find a strap helps.
    by:
      hob: Bellows do that too.
      pip: Cheer up, every ballad has a slow verse. Ask me what we should do next.
      wren: There's a story behind that noise. Out with it, love.
      marta: People often make that noise in here. Usually after the price.
  boredom:
    examples:
      - i'm bored
      - this is dull
      - nothing ever happens
      - so boring
      - entertain me
      - bored out of my skull
      - this is dragging on
      - I find this all rather tedious.
      - i need some excitement
      - like watching paint dry
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: In my trade we call that a good day. Wren's the one for gossip.
    by:
      hob: Work cures it. Ask.
      pip: You've never watched tallow set. Let's look around for some trouble.
      wren: Bored, with me to talk to? Ask for the gossip, or for some work.
      marta: Then make me an offer on something. Nothing stirs the blood like it.
  hunger:
    examples:
      - i'm hungry
      - starving
      - my stomach's growling
      - could eat a horse
      - haven't eaten all day
      - something smells tasty
      - are you hungry
      - I confess I am famished.
      - can't stop thinking about pie
      - bit peckish
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Marta sells bread and apples. Honey too, which I mention for no reason.
    by:
      hob: Bread. Marta sells it.
      pip: I've been hungry since I was born. Marta sells apples, you know.
      wren: I do like to see an appetite. Marta sells bread and apples for the pocket.
      marta: My favourite words. Ask what I sell.
  weariness:
    examples:
      - i'm tired
      - my feet hurt
      - long walk
      - so worn out
      - '*yawns*'
      - my back's killing me
      - knackered
      - The journey has quite exhausted me.
      - i ache all over
      - legs are like jelly
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Shift from foot to foot, that's the trick. Or ask Wren about a bed.
    by:
      hob: Wren has beds. Ask her.
      pip: Even heroes lie down between verses. Ask Wren for a bed.
      wren: These hills are hard on the legs. Ask me for a bed when you're ready.
      marta: Beds are Wren's trade. Don't lean on the counter.
  weather:
    examples:
      - does it always rain here
      - windy today
      - i'm soaked
      - nice weather huh
      - think it'll rain
      - brr it's cold
      - storm coming?
      - Does the sun ever shine on this hill?
      - what are winters like
      - this wind is awful
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Wind most days and rain most afternoons. It's very loud in a helmet.
    by:
      hob: Wind, then rain. Rusts things.
      pip: Wind all day and rain most afternoons. In the ballad it'll be a tempest.
      wren: Windy, and wet most afternoons. It drives folk indoors, where I can hear them.
      marta: Wind, and rain most afternoons. People come in to shelter and feel obliged to buy.
  corwin_your_helmet:
    examples:
      - nice helmet
      - why so shiny
      - can i try your helmet on
      - how often do you polish that
      - where'd you get the helmet
      - is that helmet heavy
      - i can see my face in it
      - do you ever take the helmet off
    known_to:
      - corwin
    line: I polish it morning and evening, and nobody else wears it. It catches what light there is.
  corwin_your_mother:
    examples:
      - what's your mum like
      - is your mother strict
      - does mum pack your lunch
      - mummy's boy
      - is your mother proud of you
      - why live with your mum
      - can i meet your mother
      - does your mom worry
    known_to:
      - corwin
    line: Mother is a remarkable woman. If she'd joined the watch, there'd be no need for me.
  corwin_the_dark:
    examples:
      - why do you hate the dark
      - need a night light?
      - it's only darkness
      - what's wrong with the dark
      - do you sleep with a candle
      - dark down there huh
      - want a lantern
      - the dark can't hurt you
    known_to:
      - corwin
    line: I merely disapprove of the dark. Anything could be in it, and without permission.
  corwin_night_watch:
    examples:
      - do you guard at night too
      - who does the night shift
      - when do you sleep
      - ever get a break
      - what are nights like at the gate
      - does anyone relieve you
      - long shifts?
      - ever doze off on duty
    known_to:
      - corwin
    line: The watch takes it in turns, and every turn is mine. I hum a good deal after sunset.
  corwin_crime:
    examples:
      - much crime here
      - ever arrested anyone
      - is there a jail
      - any bandits
      - caught any thieves
      - what are the laws here
      - gonna arrest me?
      - worst crime you've seen
    known_to:
      - corwin
    line: I once detained a goose. There's been a healthy respect for the law ever since.
  corwin_bravery:
    examples:
      - are you brave
      - bravest thing you've done
      - ever been in a fight
      - are you a hero
      - could you take a bear
      - seen any battles
      - how tough are you
      - would you face a dragon
    known_to:
      - corwin
    line: I'll face anything at all, provided it comes from the front and before dusk.
  corwin_joining_the_watch:
    examples:
      - can i join the watch
      - how do you become a guard
      - want a deputy
      - could pip be a guard
      - what training did you get
      - why did you join the watch
      - who made you a guard
      - what makes a good watchman
    known_to:
      - corwin
    line: It takes good feet and a steady eye. Also the helmet, and there's only the one.
  corwin_belief_in_ghosts:
    examples:
      - do you believe in ghosts
      - are ghosts real
      - ever met a ghost
      - are you superstitious
      - how would you fight a ghost
      - like ghost stories?
      - why do ghosts bother you
      - what if spirits exist
    known_to:
      - corwin
    line: The watch has no opinion on ghosts. The watch would like to talk about something else.
  hob_your_cat:
    examples:
      - nice cat
      - what's the cat's name
      - can i pet your cat
      - is that your cat
      - here kitty
      - how old's the cat
      - does the cat catch rats
      - where'd you get the cat
    known_to:
      - hob
    line: Walked in one winter and stayed. Answers to nothing.
  hob_cats_ear:
    examples:
      - what happened to its ear
      - why one ear
      - your cat's missing an ear
      - did a rat get the ear
      - can the cat hear ok
      - poor thing's ear
      - was the cat in a fight
      - born with one ear?
    known_to:
      - hob
    line: Came that way. I didn't pry.
  hob_guilt:
    examples:
      - it's not your fault
      - do you blame yourself
      - don't beat yourself up
      - your picks didn't cause it
      - you feel guilty?
      - nobody blames you
      - why take it personally
      - you couldn't have known
    known_to:
      - hob
    line: My iron went down there. So I think about it.
  hob_few_words:
    examples:
      - you don't say much
      - why so quiet
      - cat got your tongue
      - man of few words huh
      - talk more
      - ever said a long sentence
      - are you shy
      - not chatty are you
    known_to:
      - hob
    line: One good blow beats ten. Same with words.
  hob_making_picks:
    examples:
      - how do you make a pick
      - how many picks have you made
      - what makes a good pick
      - did you make all the picks
      - how long does a pick take
      - do your picks ever break
      - proud of your picks?
      - do you mark your picks
    known_to:
      - hob
    line: Hard point, tough middle. I'd know each of mine in the dark.
  hob_weapons:
    examples:
      - do you make swords
      - ever forged armour
      - can you do an axe
      - why no weapons
      - ever made a dagger
      - i'd love a sword
      - do you do shields
      - best blade you've made?
    known_to:
      - hob
    line: I make tools. Nobody ever dug a living with a sword.
  hob_learning_smithing:
    examples:
      - teach me smithing
      - who taught you
      - ever had an apprentice
      - can i try the hammer
      - is smithing hard to learn
      - any forging tips
      - could pip be a smith
      - how long to become a smith
    known_to:
      - hob
    line: Ten years to learn. First lesson, the dull iron's hot too.
  hob_heat_and_burns:
    examples:
      - how do you stand the heat
      - ever get burned
      - those scars from the forge?
      - it's boiling in here
      - how hot is that fire
      - do the sparks hurt
      - ever hit your thumb
      - you're covered in soot
    known_to:
      - hob
    line: Every burn's a lesson. I'm well taught.
  pip_the_candlemaker:
    examples:
      - tell me about the candlemaker
      - was your master mean
      - why'd you run off
      - miss the apprenticeship?
      - is he looking for you
      - would you ever go back
      - how did you escape
      - what was your old boss like
    known_to:
      - pip
    line: He wasn't cruel, only very interested in wicks. I left by the window, though the door would have done.
  pip_making_candles:
    examples:
      - can you make a candle
      - how are candles made
      - you smell of wax
      - tallow or beeswax
      - were you good at candles
      - know much about wicks
      - still hate candles?
      - how many candles did you dip
    known_to:
      - pip
    line: You dip a string, and wait, and dip it again. There, you've served the apprenticeship.
  pip_your_ballad:
    examples:
      - how's the ballad going
      - sing your ballad
      - am i in the song
      - what's the ballad called
      - who'll write it
      - what rhymes with pip
      - why a ballad
      - give me a verse
    known_to:
      - pip
    line: So far I have 'Bold Pip, of the stiff upper lip'. You come in at the chorus.
  pip_favourite_food:
    examples:
      - why do you love apples
      - do you ever stop eating
      - where do you put it all
      - best meal you ever had
      - hungry again?
      - red or green apples
      - anything you won't eat
      - how many apples can you eat
    known_to:
      - pip
    line: An apple is the one meal you can eat while charging. I did try a candle once.
  pip_recklessness:
    examples:
      - be careful
      - you'll get yourself killed
      - ever think first
      - you're so reckless
      - use some sense
      - don't do anything daft
      - why are you so fearless
      - look before you leap
    known_to:
      - pip
    line: I always look before I leap. It's how I aim.
  pip_our_travels:
    examples:
      - remember how we met
      - why do you follow me
      - glad you came along
      - we make a good team
      - like travelling with me?
      - will you stick with me
      - how long have we been on the road
      - you and me, eh
    known_to:
      - pip
    line: Things happen near you, and nothing ever happened near the candles. I'm staying close.
  pip_fighting_skill:
    examples:
      - can you really fight
      - who taught you to fight
      - what's your best move
      - ever won a fight
      - are you any good in a scrap
      - what's your fighting style
      - ever lost a brawl
      - how strong are you
    known_to:
      - pip
    line: I run at it shouting, and the rest comes to me. Name a creature when you want to see.
  pip_heroes:
    examples:
      - who's your hero
      - what makes a hero
      - favourite old tale?
      - are we heroes
      - know any legends
      - do heroes get scared
      - would you slay a dragon
      - which hero are you like
    known_to:
      - pip
    line: A hero is whoever goes first and gets a rhyme. I've got the going first well in hand.
  wren_your_singing:
    examples:
      - sing something
      - do you sing
      - was that you singing
      - heard you can't sing
      - favourite song?
      - give us a tune
      - who taught you to sing
      - please don't sing
    known_to:
      - wren
    line: I know all the words and several of the notes. It's a great help at closing time.
  wren_your_cooking:
    examples:
      - what's cooking
      - best dish?
      - heard you're a great cook
      - what's in the stew
      - share a recipe
      - who taught you to cook
      - do you bake pies
      - secret ingredient?
    known_to:
      - wren
    line: Apple dumplings are my pride. The secret is more butter, and there, I've told you.
  wren_keeping_secrets:
    examples:
      - can you keep a secret
      - promise not to tell
      - can i confide in you
      - ever kept a secret
      - will this stay between us
      - you're a blabbermouth
      - why do you tell everyone
      - are your lips sealed
    known_to:
      - wren
    line: I always mean to keep them, love. Tell me a rumour and it's all round the village.
  wren_why_you_stayed:
    examples:
      - why did you stay
      - one summer huh
      - twenty years is a long time
      - regret staying?
      - miss your old home
      - what brought you that summer
      - why never leave
      - feel like a local yet
    known_to:
      - wren
    line: I kept wanting to hear how things turned out. They haven't finished yet.
  wren_guests:
    examples:
      - any other guests
      - strangest guest you've had
      - get many travellers
      - who are your regulars
      - anyone famous stayed
      - worst customer ever?
      - ever thrown anyone out
      - who drinks the most
    known_to:
      - wren
    line: I once had a pedlar who talked in his sleep. Best guest I ever had.
  wren_inn_name:
    examples:
      - who named the inn
      - why a ladder
      - is there a real lark
      - what's the sign mean
      - where's the ladder
      - are you the lark
      - ever think of renaming it
      - story behind the name?
    known_to:
      - wren
    line: I say it's larks for the hill and ladders for the mine. Nobody has ever suggested I'm the lark.
  wren_nosiness:
    examples:
      - you're nosy
      - so many questions
      - were you eavesdropping
      - mind your own business
      - how do you know everything
      - do you listen at doors
      - why so curious
      - stop prying
    known_to:
      - wren
    line: I call it taking an interest. It's not my fault the keyholes need so much polishing.
  wren_the_rooms:
    examples:
      - are the beds comfy
      - any bedbugs
      - how many rooms are there
      - are the sheets clean
      - is it noisy upstairs
      - does the roof leak
      - do the rooms have a view
      - are the rooms warm
    known_to:
      - wren
    line: The beds are soft and the walls are thin. That way we both enjoy your stay.
  marta_your_husband:
    examples:
      - what was your husband like
      - do you miss him
      - how long have you been a widow
      - sorry for your loss
      - how did you two meet
      - would you remarry
      - did he run the shop too
      - tell me about your late husband
    known_to:
      - marta
    line: He was a kind man who rounded down. I miss correcting him.
  marta_counting_twice:
    examples:
      - why count twice
      - you already counted that
      - ever miscount
      - do you count everything
      - still counting?
      - you love numbers huh
      - isn't once enough
      - good at sums?
    known_to:
      - marta
    line: Once to know, and once to enjoy it.
  marta_love_of_haggling:
    examples:
      - do you like haggling
      - any haggling tips
      - who taught you to bargain
      - best deal you ever made
      - anyone ever outbargain you
      - why haggle so much
      - are you a tough negotiator
      - how does haggling work
    known_to:
      - marta
    line: A sale without a haggle is only a chore. Name the goods and your figure, and we'll see.
  marta_high_prices:
    examples:
      - your prices are steep
      - why so expensive
      - daylight robbery
      - everything costs so much
      - bit pricey here
      - how do you set prices
      - you overcharge
      - it's cheaper elsewhere
    known_to:
      - marta
    line: You'd be charged as much in Aldbridge. I save you two days' walk.
  marta_credit:
    examples:
      - can i pay later
      - do you do credit
      - put it on my tab
      - lend me some gold
      - take an iou?
      - i'm good for it
      - can i owe you
      - any chance of a loan
    known_to:
      - marta
    line: I tried credit once and didn't care for it. Wren has work, if you need coin.
  marta_suppliers:
    examples:
      - where do you get your stock
      - who bakes the bread
      - is the honey local
      - who supplies you
      - do you keep bees
      - where are the apples from
      - who makes the rope
      - how do deliveries get here
    known_to:
      - marta
    line: If I told you where I get it, you'd go there.
  marta_quality:
    examples:
      - is the bread fresh
      - is this rope strong
      - any worms in the apples
      - is your stuff any good
      - is the honey pure
      - looks a bit stale
      - are your scales honest
      - will the rope hold
    known_to:
      - marta
    line: I look everything over twice. I may be dear, but I'm never shoddy.
  marta_your_ledger:
    examples:
      - what's in the ledger
      - can i see your books
      - am i in that book
      - do you write everything down
      - big account book
      - who owes you money
      - do the books balance
      - what are you scribbling
    known_to:
      - marta
    line: The ledger is private. It's the only thing in Larkhollow that Wren hasn't read.
  who_is_in_charge:
    examples:
      - who's in charge around here
      - is there a mayor
      - take me to your leader lol
      - seems like nobody runs this place
      - do you have a village elder or something
      - who makes the decisions
      - Might I ask who governs Larkhollow?
      - any lord over these parts?
      - i wanna speak to the headman
      - you guys got a council?
      - who do you pay taxes to
      - somebody must be the boss of this village
      - how do you settle arguments here, by vote?
      - whose word is law
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Nobody, exactly, though I do have the helmet. I answer to the village, and before that to Mother.
    by:
      hob: Nobody. Works well enough.
      pip: In my experience it's whoever holds the ladle. That would be Wren.
      wren: Nobody's in charge, dear, we just argue at the inn until it's settled. I pour, so I suppose I have the casting vote.
      marta: We've never run to a mayor, they cost too much to feed. On this side of the counter, it's me.
  the_miners:
    examples:
      - tell me about the miners
      - how many men worked down there
      - what are the miners doing now
      - must be rough on the mine crew
      - did the diggers all lose their jobs
      - what sort of folk are the pitmen
      - feel bad for the miners tbh
      - were the workers paid well
      - Are the mining families managing without wages?
      - is a miner's life hard
      - all those lads with no shift to go to
      - do women work the mine too
      - how long was a shift underground
      - miners are a tough bunch huh
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Miners walk into the dark on purpose, with their lunch. I've never understood it, but I salute them.
    by:
      hob: Good hands. I know every one by the wear on a handle.
      pip: Imagine fighting a hill every day of your life and getting no ballad for it. Wren will know all their stories.
      wren: Big appetites, filthy boots and the best hearts in the hills. I've never met one who could leave a crust.
      marta: Hard workers and hopeless hagglers, every one. I've known most of them since they couldn't see over the counter.
  mine_owner:
    examples:
      - who owns the mine
      - whose pit is it anyway
      - the owner should answer for this
      - is there a mining company
      - who gets the profit from the ore
      - does the mine belong to the village
      - bet the owner's rich
      - who was the foreman
      - Could you tell me who holds the deed to the mine?
      - has the mine boss shown his face
      - someone got fat off that pit
      - who ran the diggings
      - is the mine for sale
      - who paid the miners' wages
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: The deed is no business of the watch. I'm responsible for the gate, both sides of it, but mainly this one.
    by:
      hob: Never saw the deed. The hill thinks it's the owner.
      pip: Somebody with clean fingernails, if it's like other places. Try Wren, who knows everyone's business.
      wren: Do you know, that's the one thing nobody's ever told me in confidence. We all just call it ours.
      marta: I've never seen the deed, and I dislike a paper I haven't seen. But every purse in the village hangs off that mine.
  inside_the_mine:
    examples:
      - how deep does it go
      - how many levels are there
      - i bet it's a maze down there
      - describe the tunnels
      - are the shafts flooded
      - is the air ok underground
      - whats at the very bottom
      - I should like to know the layout before I go below.
      - can you stand up in those tunnels
      - must be cramped in the pit
      - easy to get lost in there?
      - how far do the galleries run
      - got a map of the tunnels
    known_to:
      - corwin
      - hob
      - pip
      - wren
    line: Deep, winding and dark, I'm told. I have made a thorough study of the first six feet.
    by:
      hob: Deep, wet, low. Mind your head.
      pip: Three generations of digging must make a fair bit of hole. I picture it vast and echoing, with me in the middle.
      wren: I only know it from table talk, and it gets deeper with every pint. Dark and dripping, they all agree on that.
  other_ways_into_the_mine:
    examples:
      - is there another way into the mine
      - any back entrance
      - there's gotta be an air shaft
      - secret tunnel maybe?
      - could i climb down a vent
      - the gate can't be the only way in
      - does the mine have a second exit
      - any caves that join up with it
      - Is there perhaps an old side passage into the workings?
      - what if we went in from the other side of the hill
      - can i sneak in some other way
      - every mine has an escape tunnel
      - know a way around the gate
      - any forgotten entrances
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: There's one proper way in, and that's the gate. If you have a case to make, I'll hear it.
    by:
      hob: Use the gate. Talk to Corwin.
      pip: The rats found a way, but I like my dinner too much to follow. Corwin and his gate are the best bet.
      wren: If there were a secret way and I knew it, it wouldn't be one. Corwin's the man to talk to, at the gate.
      marta: I only know of the gate. Talk to Corwin, and never take a man's first answer.
  rescue_efforts:
    examples:
      - has anyone tried a rescue
      - why is nobody digging
      - was there a search party
      - you all just gave up on them?
      - what's been done so far
      - did anyone go down to look
      - a whole week and no rescue
      - who's leading the search
      - Have you sent anywhere for help?
      - is help coming
      - can't believe they stopped searching
      - how far did the rescuers get
      - any volunteers clearing the rubble
      - why'd they call off the search
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: A rescue takes a good pick and a steady nerve. Talk to me about digging, for preference in daylight.
    by:
      hob: Talk shifts no rock. For digging, see Corwin.
      pip: A rescue is the very best sort of ballad! Corwin's the one to ask about digging.
      wren: I'm more use with a ladle than a shovel, more's the pity. Corwin's the one to see about digging.
      marta: Digging is Corwin's side of things, so take it up with him. Rope is mine.
  local_legends:
    examples:
      - any local legends
      - tell me an old folk tale
      - every village has a myth
      - got any spooky stories from the old days
      - what tales do the grannies tell here
      - are there fairies in these hills
      - i love a bit of folklore
      - any superstitions i should know
      - Would you share a legend of these parts?
      - what do you scare the kids with at bedtime
      - heard miners are superstitious
      - is there a dragon story or anything
      - old wives tales, go
      - what brings bad luck around here
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Mother knows dozens, and they all end with something under the bed. I've asked her to stick to recipes.
    by:
      hob: Wren tells tales. I make nails.
      pip: Ask Wren for the old ones. I'm here to supply the new one.
      wren: Old tales are all very well, but I like mine fresh, about people I know. Ask me for the gossip.
      marta: They say someone once got a bargain in Aldbridge. For likelier tales, try Wren.
  festivals:
    examples:
      - do you have any festivals
      - when's the next feast day
      - this place needs a party
      - is there a harvest fair
      - what do you celebrate here
      - any dances coming up
      - how do you do midwinter
      - i love a village fete
      - What holidays does Larkhollow keep?
      - got any fun traditions
      - do the miners have a special day
      - bet the weddings here are wild
      - ever have bonfire nights
      - biggest celebration of the year?
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: I like a feast day, since somebody has to march in front. I put in for extra lanterns every time.
    by:
      hob: I went to a dance once. It was loud.
      pip: I don't know their feast days, but I'm willing to observe all of them. Especially the feast part.
      wren: We'll make a feast of any dry afternoon. I do the pies, and they keep me very busy whenever the singing starts.
      marta: I'm very fond of a feast day. People buy honey and forget to ask what it costs.
  religion:
    examples:
      - is there a church here
      - what gods do you worship
      - no temple, huh
      - do you pray
      - got a priest?
      - where can i find a shrine
      - are people here religious
      - may the gods help this place
      - Does the village have a patron saint?
      - i could use a blessing
      - do you believe in the gods
      - didn't spot a chapel
      - who do miners pray to
      - are you a person of faith
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: People here mostly pray as they need to. I find I'm very devout from dusk onward.
    by:
      hob: I say a word when I light the forge. Just the one.
      pip: All I know of religion is that it gets through a lot of candles. I do say grace, but quickly.
      wren: Folk here mostly say their prayers at home. The confessions seem to come to me, which is brave of them.
      marta: I say my prayers at home. I like to think that someone up there is keeping proper accounts.
  healer:
    examples:
      - is there a doctor in the village
      - who patches people up
      - i need a healer
      - got a herbalist around
      - what do you do when someone gets sick
      - no physician? yikes
      - who sets broken bones here
      - any wise woman nearby
      - Where might one have a wound seen to?
      - hope somebody here knows medicine
      - is there an apothecary
      - who'd treat a rat bite
      - do you have a midwife or nurse
      - nearest medic?
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Mother treats everything with goose grease and a scolding. You'd do better asking Wren for a bed.
    by:
      hob: Cold water for burns. For the rest, a bed at Wren's.
      pip: My cure for everything is supper and a lie-down. Wren's the one to ask for a bed.
      wren: Broth and bed is all the medicine I know. Ask me for a bed if you're feeling poorly.
      marta: We mostly get better on our own, it being cheaper. Ask Wren for a bed if you need to lie down.
  the_hills:
    examples:
      - what's up in the hills
      - anything past that ridge
      - nice countryside round here
      - are there woods to explore
      - whats beyond the village
      - any good walks
      - these hills go on forever
      - is there a river or lake out there
      - What is the surrounding country like?
      - any ruins in the area
      - i might go wander the moors
      - does anyone live out on the slopes
      - what's the tallest peak called
      - tell me about the wilderness
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Wind, grass and more hills. Lovely country, since you can see things coming for miles.
    by:
      hob: Rock and wind. The good part's underneath.
      pip: Behind every hill there's another hill, as my feet can tell you. The adventure's down here in the village.
      wren: They're lovely, in the gaps between the rain. I came to look at them for one summer, so do be careful.
      marta: Grass, stones and a fine view. It's a lasting grief to me that I can't charge for it.
  road_dangers:
    examples:
      - are the roads safe
      - any bandits on the way
      - should i worry about wolves on the road
      - that road felt dodgy
      - ok to travel at night?
      - do travellers get robbed out there
      - highwaymen around?
      - is the pass dangerous
      - Would you advise an escort for the road?
      - i kept expecting an ambush on the walk up
      - what should i watch out for on the trail
      - do carts get through safely
      - heard the highway is risky
      - can you camp by the roadside without trouble
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: It's two days to Aldbridge, which means there's a night in the middle. I consider that a serious flaw in a road.
    by:
      hob: Two days to Aldbridge. Fear blisters.
      pip: I hoped for bandits the whole way here. I had a speech ready and everything.
      wren: It's two days to Aldbridge, and my guests complain mostly of their feet. Keep Pip by you, and tell me everything after.
      marta: It's two days to Aldbridge, and the real robbery starts when you get there. They do it from behind stalls.
  strangers_welcome:
    examples:
      - do you like outsiders here
      - are newcomers welcome
      - everyone's staring at me
      - how do i fit in
      - do folks trust strangers
      - i feel like an outsider
      - will people mind us being here
      - how do i get the locals to accept me
      - I hope we are not intruding on your village.
      - not keen on new faces huh
      - any manners a newcomer should know
      - are people friendly to foreigners
      - don't wanna step on any toes as the new guy
      - how long till i count as a local
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: The watch welcomes all law-abiding visitors. If people stare, it's only that we've finished looking at each other.
    by:
      hob: Be useful. Folk warm to that.
      pip: Let them stare, they'll want to describe us later. Asking Wren for work is the way to get on.
      wren: I adore a stranger, they've so much I haven't heard yet. Don't mind the others, I've been here twenty years and I'm still the new woman.
      marta: I like a stranger. They haven't heard any of my arguments yet.
  settling_here:
    examples:
      - could i move here
      - any houses for sale
      - i might settle down in larkhollow
      - is there an empty cottage
      - what's rent like for a house
      - thinking of staying for good
      - can i build a home here
      - i could see myself living here
      - How would one go about acquiring a plot of land?
      - room for a forty-first chimney?
      - would you recommend moving here
      - i want a place of my own
      - maybe i'll put down roots
      - can i own a house
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: You could do worse, for it's very well guarded. Ask Wren for a bed and see how you like the wind.
    by:
      hob: Try a winter first. Wren has beds.
      pip: Settle down, before the last verse? Let's try a bed at the inn and see if the feeling passes.
      wren: Careful, that's how it got me! Start by asking me for a bed, and see if twenty years go by.
      marta: Forty-one chimneys would take me some getting used to. Ask Wren for a bed first, and never buy what you haven't tried.
  village_children:
    examples:
      - are there any kids in the village
      - is there a school
      - haven't seen many children
      - where do the little ones play
      - who teaches the kids
      - do children work in the mine
      - must be a fun place to grow up
      - how are the kids coping
      - Do the youngsters here learn their letters?
      - what do teenagers even do here
      - hope the kids stay away from the shafts
      - many babies born lately
      - local brats any trouble?
      - do the young folk stick around
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Children here learn their letters at the kitchen table and their cheek I don't know where. They like to pull faces in my helmet.
    by:
      hob: They come for the sparks. Stay for the cat.
      pip: I hope there are plenty. Somebody has to play at being me when we've gone.
      wren: The little ones learn what they can at home, then come and tell me for a bit of pastry. Best informers I ever had.
      marta: Half of them learn their sums at my counter. I give them the wrong change until they notice, and then I'm very proud.
  farming:
    examples:
      - does anyone farm here
      - what crops grow up here
      - soil looks pretty thin
      - do you keep sheep
      - where does the village get its food
      - how was the harvest
      - any cows or goats about
      - didn't see many fields
      - Is there enough grain stored for the winter?
      - who has chickens
      - can't grow much on a hill i guess
      - is there a mill
      - got orchards?
      - do people grow their own veg
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Whatever we plant tends to blow over, so we've stuck to iron. Marta's the one to see for bread and apples.
    by:
      hob: Thin soil. Iron's the crop.
      pip: It looks better country for stones than for puddings. Ask Marta about apples, and think of me when you do.
      wren: I grew a cabbage once, and the wind had it. We live on iron here, and go to Marta for the rest.
      marta: This ground grows iron and grudges everything else. If it's bread or apples you want, ask me the price.
  hidden_treasure:
    examples:
      - any treasure around here
      - is there gold in that mine
      - i'm here for the loot
      - anyone ever find gems
      - bet there's a buried chest somewhere
      - where's the secret stash
      - did the miners ever strike silver
      - i smell riches
      - Have any lost hoards been found in these parts?
      - got a treasure map
      - anything shiny hidden underground
      - x marks the spot, right
      - any ancient relics to find
      - there must be something valuable buried here
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: It's an iron mine, so the treasure is iron. The shiniest thing in Larkhollow is on my head.
    by:
      hob: Iron. Try making a plough of gold.
      pip: They say it's only iron, which is just what I'd say if I had treasure. Still, Marta's the one to ask about selling ore.
      wren: It's iron, dear, right the way down. If I knew of any gold, they'd have heard in Aldbridge by now.
      marta: Iron is treasure, if you have enough of it. Talk to me whenever you've ore to sell.
  village_name:
    examples:
      - why is it called larkhollow
      - who named this village
      - larkhollow, pretty name
      - are there actually larks here
      - what does larkhollow mean
      - funny calling it a hollow when it's on a hill
      - where'd the village get its name
      - was it always called larkhollow
      - Is there a story behind the name of the village?
      - named after the bird?
      - odd name for a mining town
      - how do you pronounce larkhollow
      - should be called rathollow lol
      - which bit is the hollow
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Larks above and a hollow below, Mother says. I prefer to dwell on the larks.
    by:
      hob: Had larks. We did the hollow.
      pip: I'd guess larks, and a hollow. It rhymes with follow and swallow, so it'll do nicely for the ballad.
      wren: For the larks, I've always supposed. People say they got scarcer the summer I came, but I put that down to jealousy.
      marta: Larks and a hollow, I was always told. I've tried to check the larks, but they won't hold still.
  your_childhood:
    examples:
      - what were you like as a kid
      - tell me about your childhood
      - bet you were a little terror
      - did you have a happy time growing up
      - earliest memory?
      - what games did you play when you were small
      - can't picture you as a child
      - get in trouble much as a kid
      - What do you remember of your early years?
      - were you a shy child
      - did you have a favourite toy
      - you must have been a cute baby
      - miss being little?
      - how was your upbringing
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: I patrolled the kitchen with a pudding basin on my head. Nothing was ever stolen.
    by:
      hob: Small. Hit things with a spoon.
      pip: I fell off everything in the district at least once. They thought candles would calm me down.
      wren: I spent it under tables, listening. I've only really changed which side of the table.
      marta: I was born here, and played shop with pebbles. By the end of one summer I owned all the pebbles.
  your_friends:
    examples:
      - who's your best friend
      - got any mates
      - you seem like you have lots of friends
      - who do you hang out with
      - anyone you're close to
      - who do you trust most
      - do you even have friends
      - who's your drinking buddy
      - Is there someone you confide in?
      - everyone needs a pal
      - oldest friend?
      - who do you get along with best
      - who would you go to in a pinch
      - tell me about your chums
    known_to:
      - corwin
      - hob
      - pip
      - wren
    line: Hob and I have some grand talks, and sometimes he joins in. And there's Mother, of course.
    by:
      hob: The cat. We agree on most things.
      pip: There's you, of course. After that, anyone with a pie.
      wren: Everybody, whether they like it or not! I'm fondest of Hob, who never interrupts.
  your_love_life:
    examples:
      - ever been in love
      - are you seeing anyone
      - got a sweetheart?
      - bet you've broken a few hearts
      - who was your first kiss
      - do you have a crush on someone
      - hows the love life
      - anyone special
      - Have you ever courted anybody?
      - you look like you're pining for someone
      - ever had your heart broken
      - tell me about your ex
      - who do you fancy in the village
      - no romance in your life huh
    known_to:
      - corwin
      - hob
      - pip
      - wren
    line: I walked out with someone once, but she was keen on moonlit strolls. It couldn't last.
    by:
      hob: Once. Meant to mention it to her.
      pip: I loved a baker's apprentice once, madly. It turned out to be the buns.
      wren: I had a secret admirer once, for nearly a whole hour. But never mind me, is there anyone you've got your eye on?
  your_regrets:
    examples:
      - any regrets
      - what would you do differently
      - biggest mistake you ever made?
      - everyone's got something they'd take back
      - if you could start over would you
      - ever wish you'd chosen another path
      - worst decision of your life
      - anything you're ashamed of
      - Is there something you wish you had done when you could?
      - you sound like you regret a lot
      - what would you tell your younger self
      - any missed chances
      - if you could turn back time
      - ever mess up really badly
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: I do wish I'd asked about the hours before I took the helmet. Nobody mentioned that they include night.
    by:
      hob: Some. They don't hammer out.
      pip: I once left half a pie on a wall, meaning to come back. I think of it most days.
      wren: There's a surprise party or two I'd like back. And I might have packed more than summer stockings.
      marta: I once took a first offer. And I'd have shut the shop early now and then, while my husband was alive.
  your_proudest_moment:
    examples:
      - what are you most proud of
      - best day of your life?
      - greatest thing you ever did
      - go on, brag a little
      - ever win anything
      - what's your biggest achievement
      - you must be proud of something
      - tell me your finest hour
      - Which of your deeds do you hold dearest?
      - happiest memory
      - what was the high point for you
      - ever done anything impressive
      - claim to fame?
      - i wanna hear about your big triumph
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: I once faced down a mad goose on the green, single-handed. Broad daylight, excellent view of the goose.
    by:
      hob: Made a hinge once. Never squeaked.
      pip: Walking out of the candlemaker's with my head high. Well, climbing out, but my head was high.
      wren: Hob once finished my stew and said "More." I had to go and sit down.
      marta: I once haggled an Aldbridge pedlar from breakfast to dusk. He left without his hat, and thanked me.
  your_pet_peeves:
    examples:
      - what annoys you
      - any pet peeves
      - what gets on your nerves
      - bet lots of things bug you
      - what makes you mad
      - what can't you stand
      - quickest way to tick you off?
      - which habits drive you nuts
      - Is there anything that tries your patience?
      - go on, have a rant
      - what grinds your gears
      - something must wind you up
      - ever lose your temper
      - thing you hate most
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Thumbprints on the helmet. And people who come up behind me and say boo, which ought to be against the law.
    by:
      hob: Rust. Chatter.
      pip: People who say wait a moment, let's think about this. Also small portions.
      wren: People who say "oh, never mind" halfway through. And salting my stew before they've tasted it!
      marta: People who talk while I'm counting. And people who squeeze the bread.
  your_health:
    examples:
      - are you in good health
      - that's a nasty cough
      - any aches and pains
      - do you get sick a lot
      - how's your back
      - you coming down with something
      - got any old injuries
      - you look a bit feverish
      - I trust you have not been ill?
      - knees holding up?
      - ever broken a bone
      - you should take better care of yourself
      - is your eyesight ok
      - caught a cold?
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Fit for duty, apart from a touch of polisher's elbow. Mother sees to it that I wear a vest.
    by:
      hob: Back aches. Arm works.
      pip: I'm sound as a bell, and about as hollow. It's nothing a dinner wouldn't cure.
      wren: Strong as a kettle, apart from my feet. Even a sore throat won't stop me, though people have hoped.
      marta: Some wear in the knees, otherwise good as new. I can't be ill, I've costed it.
  your_sleep:
    examples:
      - do you sleep well
      - when do you go to bed
      - early bird or night owl
      - bet you snore
      - do you ever sleep
      - get any rest last night
      - have nightmares?
      - what time do you get up
      - Have you been sleeping soundly of late?
      - you look like you were up all night
      - do you take naps
      - trouble dozing off?
      - you seem like a heavy sleeper
      - how many hours do you get a night
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: I sleep soundly with a candle lit. That's so I can find my boots in an emergency, you understand.
    by:
      hob: When the cat allows.
      pip: I sleep like a dropped sack, anywhere at all. Only breakfast can raise me.
      wren: Last to bed and first up, that's innkeeping. I sleep with the door ajar in case anything's said.
      marta: I count sheep, like anybody. Then I have to wake up and check them.
  your_home:
    examples:
      - where do you live
      - what's your house like
      - which chimney is yours
      - bet your place is cosy
      - can i see your home
      - does your roof leak
      - got a garden?
      - Is your cottage a comfortable one?
      - do you own your place or rent
      - i imagine your house is a mess
      - how big is your home
      - where do you hang your hat
      - describe your room
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: I live with Mother, for her protection. Ours is the house with a light in every window.
    by:
      hob: Roof, bed, chair. Cat has the chair.
      pip: Home is wherever you've stopped walking. It's draughty, but the view keeps changing.
      wren: I live at the Lark and Ladder, over the kitchen. It's warm, and the floorboards are wonderfully thin.
      marta: I live over the shop, where I can hear the stock. It's small, and I know where everything is.
  your_name:
    examples:
      - what does your name mean
      - who named you
      - got a nickname
      - that's an unusual name
      - is that short for something
      - do you have a last name
      - were you named after someone
      - do you like your name
      - May I ask how you came by your name?
      - your name suits you
      - is that your real name
      - any middle names
      - i knew someone with your name once
      - can i give you a nickname
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Mother chose Corwin because it carries well across the green. She has other names for me, which are not for public use.
    by:
      hob: Hob. Long enough.
      pip: "It's Pip, as in apple: small, and hard to get rid of. I'm leaving room after it for the Magnificent."
      wren: "Wren, after the bird: small, round and louder than you'd think possible. My mother had hopes about the singing."
      marta: Marta, after my grandmother. It was second-hand, but there was plenty of wear left in it.
  your_favourite_drink:
    examples:
      - what's your favourite drink
      - ale or cider
      - do you drink
      - you look like a tea person
      - what's your poison
      - ever been drunk
      - can you hold your liquor
      - bet you love a pint
      - Are you partial to a glass of wine?
      - what's your usual tipple
      - worst hangover?
      - mead fan?
      - what do you sip of an evening
      - i reckon i could outdrink you
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Hot milk with honey in it. It's a fighting man's drink, whatever Wren tells you.
    by:
      hob: Well water. Ale, if earned.
      pip: Cider, because it's apples you don't have to chew. After that, gravy.
      wren: Hot cider, or anything else that used to be an apple. It loosens my tongue, not that you could tell.
      marta: Tea with one spoon of honey. I count the spoon twice, so it comes to two.
  your_opinion_of_me:
    examples:
      - do you like me
      - first impressions?
      - you don't trust me do you
      - am i annoying you
      - be honest, how do i come across
      - i bet you think i'm useless
      - I wonder what you make of me.
      - do i look like a hero to you
      - rate me out of ten
      - i feel like you hate me
      - would you miss me if i left
      - think i've got what it takes?
    known_to:
      - corwin
      - hob
      - wren
      - marta
    line: The watch keeps an open mind. You're solid and plainly visible, which I like in a person.
    by:
      hob: I judge iron by how it wears. People too.
      wren: I think you're very interesting, and I haven't nearly got to the bottom of you. When I decide, you'll hear it from everyone.
      marta: I never price a person on sight. Make me an offer on something, and I'll know all I need to.
  loneliness:
    examples:
      - do you get lonely
      - i feel so alone
      - you seem lonely
      - ever wish you had more company
      - i miss home
      - nobody to talk to huh
      - kinda homesick ngl
      - must get lonesome up here
      - Do you never feel the want of company?
      - i don't know a soul here
      - does being alone bother you
      - i miss my people
      - the evenings must feel empty
      - just need someone to talk to
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: It can be lonely at a gate, though it's worse when you suspect you're not alone. The inn's the place for company.
    by:
      hob: Stand here a while. No need to talk.
      pip: Nobody gets to be lonely with me about. People have tried.
      wren: It creeps up on anyone, once the chairs are empty. Stop and talk a while, dear, it does us both good.
      marta: Evenings are long for anyone on their own, and I still get down two cups. A good haggle helps, I find.
  player_is_afraid:
    examples:
      - i'm scared
      - ngl this freaks me out
      - i don't think i can do this
      - my hands are shaking
      - i've got a bad feeling about this
      - am i going to die
      - kinda nervous
      - yikes, i'm terrified
      - I confess that I am rather frightened.
      - tell me it'll be ok
      - i'm losing my nerve
      - this gives me the creeps
      - what if i don't make it back
      - is it normal that i'm this anxious
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: There's no shame in it, I tell myself, I mean others. Stand up straight and hum something.
    by:
      hob: Good. Fear checks the roof.
      pip: Have some of my courage, I've far more than is good for me. You bring the sense.
      wren: Anyone with sense gets frightened, dear. Take a breath, things mostly look smaller after a night's sleep.
      marta: Count what frightens you, then count it again. It generally comes out smaller the second time.
  player_boasts:
    examples:
      - i'm the best fighter you'll ever meet
      - i once killed a bear barehanded
      - do you know who i am
      - relax, your hero has arrived
      - nothing scares me
      - i'm kind of a big deal
      - check out these muscles
      - i could fix this village in a day
      - You will find that I am exceptionally capable.
      - never lost a fight
      - ever seen anyone this awesome
      - i'm a legend back home
      - too easy for someone like me
      - they'll build me a statue
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Splendid! How are you with things you can't see?
    by:
      hob: Hm. Empty buckets ring loudest.
      pip: That's the spirit! Say it again slower, I'm trying to find a rhyme.
      wren: Go on, really? It'll be twice as impressive by the time I've passed it along.
      marta: That's your opening figure, is it? I'll believe half.
  sympathy:
    examples:
      - you poor thing
      - that must be hard for you
      - my condolences
      - hang in there
      - need a hug?
      - i'm here if you want to talk
      - chin up
      - it'll get better
      - You have my deepest sympathy.
      - aw that's rough
      - my heart goes out to you
      - there there
      - you've been through a lot
      - anything i can say to cheer you up?
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: That's decent of you. People don't often think to ask what's going on under the helmet.
    by:
      hob: Hm. Kind of you.
      pip: That's kind, and I'm bearing up nobly. I bear up even better with an apple.
      wren: Oh, bless you. Now stop it, or I'll cry and oversalt something.
      marta: That's kindly said, and I'll put it to your credit. Not the spending sort.
  laughter:
    examples:
      - lmao good one
      - that's hilarious
      - hehe
      - you crack me up
      - i can't stop laughing
      - pfft hahaha
      - Oh, that is very amusing.
      - rofl
      - ok that made me giggle
      - '*snorts*'
      - bahaha did you really say that
      - stop, my sides hurt
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: The watch doesn't laugh on duty. I shall save it for when I get home.
    by:
      hob: Heh. That's mine for the year.
      pip: Ha! Remember that bit, the ballad needs a funny verse.
      wren: That's a sound I like! It's much the same one I get when I sing.
      marta: Enjoy it. It's the one thing in the shop I don't charge for.
  your_travels:
    examples:
      - ever been far from here
      - have you seen the sea
      - furthest you've ever gone?
      - you don't get out much huh
      - do you like travelling
      - ever visited the capital
      - been abroad?
      - you should see the world
      - Have you journeyed much in your time?
      - when did you last take a trip
      - ever been on a ship
      - bet you've never left these hills
      - best place you've visited
      - do you ever take a holiday
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: I set out for Aldbridge once. Then I worked out where I'd be at sunset, and was home for tea.
    by:
      hob: Aldbridge, once. Poor nails.
      pip: This is about the farthest I've ever been, and I break the record whenever we move. I mean to see the sea, and eat some of what's in it.
      wren: I was going to see the whole world, with one summer here to start me off. Now I let it come in and wipe its feet.
      marta: I've been as far as Aldbridge, to be shocked by the prices. I wrote them all down.
  collapse_when:
    examples:
      - when did the mine fall in
      - how long ago was the cave-in
      - what day did it collapse
      - so it only just happened
      - was it day or night when it fell
      - did it come down during a shift
      - how many days since the collapse
      - last week, was it?
      - At what hour did the roof give way?
      - the cave in was recent i take it
      - what time did it happen
      - has it been a full week since it fell
      - when exactly was the accident
      - thought the collapse was ages ago
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: It fell last week. I'd have noted the exact hour, but my hand wasn't writing very straight.
    by:
      hob: Last week. Feels longer.
      pip: Last week, they say. All those years of nothing but wax, and I miss it by days!
      wren: Only last week, though it feels like a year. I've talked of nothing else since.
      marta: Last week. I ruled a line under that day in the ledger, and I didn't rule it straight.
  collapse_cause:
    examples:
      - why did the mine collapse
      - what caused the cave-in
      - rotten props i bet
      - did they dig too deep
      - was it an earthquake
      - maybe the rain weakened it
      - was it gas
      - mines don't just fall in
      - Does anyone know what made the roof fail?
      - any warning signs before it fell
      - what brought it down
      - sounds like bad timbering
      - was there an explosion
      - how does a whole tunnel just give way
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Old timber, wet ground, or plain bad luck. I'm only considering natural causes, thank you.
    by:
      hob: Timber, water, or iron. I lie awake on the third.
      pip: If you take the inside out of a hill for three generations, I suppose it sits down. Hob would know more, but ask gently.
      wren: I've heard it was the rain, the timber and plain old age, all from the same table. Nobody really knows, or I would.
      marta: Three generations of taking out and nothing put back. I don't know rock, but I know what that does to an account.
  collapse_blame:
    examples:
      - whose fault was the collapse
      - who's to blame
      - was it sabotage
      - someone did this on purpose
      - who do people blame for the cave in
      - did somebody cut corners
      - i smell foul play
      - who was meant to check the supports
      - Has anyone been held responsible for the accident?
      - somebody should pay for this
      - who'd gain from wrecking the mine
      - any suspects
      - are folks pointing fingers
      - i doubt it was an accident
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: I've no suspect but the hill, and I can't arrest that. Hob takes it on himself, and he shouldn't.
    by:
      hob: I made every pick down there. Start with me.
      pip: I'd love a villain, but it may only be rocks. Don't go asking it loudly near Hob.
      wren: I'll pass on most things, but not blame. Hob takes it hard enough as it is, so go gently with him.
      marta: I'll not send that bill to anybody without proof. Hob has sent it to himself, and he's overcharging.
  collapse_casualties:
    examples:
      - did anyone die
      - how many were hurt
      - did everyone get out
      - hope nobody was killed
      - death toll?
      - any survivors
      - how many were down there when it fell
      - were there bodies
      - Were any lives lost in the collapse?
      - must have been a lot of injuries
      - who got hurt in the cave in
      - did you lose anyone in it
      - how bad were the wounded
      - lucky if anyone walked out of that
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: I don't like to give numbers where families might hear. Ask Wren for the news, and ask about Tam.
    by:
      hob: One hurt is too many. Ask about Tam.
      pip: I wouldn't like to guess, not about that. Wren's the one who hears about everybody.
      wren: That's one thing I won't guess at, dear. Ask me about Tam, though.
      marta: That's the one count I haven't the heart for. Ask about Tam, and Wren will have the rest.
  collapse_damage:
    examples:
      - how bad is the damage
      - did the whole mine come down
      - how much rubble is there
      - sounds like it's totally wrecked
      - which tunnels are blocked
      - is any of it still standing
      - could more of it fall
      - is the mine stable now
      - How extensive was the fall?
      - just one shaft or all of them
      - must be tons of rock in the way
      - how thick is the blockage
      - did any houses crack
      - that roof could go again
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: It was bad enough to blow dust clear out to the gate. A fall like that is work for a good pick, so Hob's the man to see.
    by:
      hob: It was a bad fall. Rock like that wants a good pick.
      pip: It was enough to send the rats packing, and they're not fussy. Corwin's had the closest look.
      wren: It shook the whole village, in every way you can mean it. Corwin can tell you more about the rock than I can.
      marta: I can't give it to you in tons, but it was a blow to forty households. Ask Corwin about the rock.
  collapse_witness:
    examples:
      - where were you when the mine fell
      - did you see it happen
      - did you hear the collapse
      - must have been so loud
      - what were you doing when it caved in
      - did the ground shake
      - who saw it come down
      - any eyewitnesses
      - Would you tell me what you remember of that day?
      - who raised the alarm
      - bet you felt it from here
      - were you there at the time
      - who got to the pit first
      - how did you find out about the cave in
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: I was at my post, and felt it come up through my boots. My helmet rang for a full minute.
    by:
      hob: At the anvil. It rang, and I hadn't struck it.
      pip: I was miles off, probably thinking about lunch. Ask Corwin or Hob, they live here.
      wren: I was rolling pastry, and every pan on the wall jumped. It's the only time I've had nothing to say.
      marta: I was in the shop, and every jar walked to the edge of its shelf. I lost count, for the first time in my life.
  knocking_who:
    examples:
      - who is knocking
      - who do you think is down there
      - someone's alive and tapping
      - is it a person making that noise
      - could be a ghost knocking
      - is the knocker a miner
      - what's doing the knocking
      - rats don't knock
      - Have you any idea who is knocking below?
      - maybe it's just loose rocks banging
      - is it even human
      - one person knocking or several
      - i reckon it's a survivor
      - who's behind the tapping
    known_to:
      - corwin
      - hob
      - pip
      - marta
    line: My official view is that knocking is done by living people, with knuckles. Please don't suggest anything else.
    by:
      hob: Rock doesn't knock. People do.
      pip: In ballads it's either a ghost or someone who wants letting out. I'd be glad to meet either.
      marta: In my experience, anyone who knocks after hours is alive and wants something. Ask Corwin about digging.
  knocking_when:
    examples:
      - is it every night
      - why only at night
      - weird that it stops in the day
      - did it knock last night
      - what time can i hear it
      - how long has the knocking been going on
      - when was it first heard
      - At what hour should I listen for the knocks?
      - i'll stay up for the knocking tonight
      - does it go on till dawn
      - ever knock in the daytime
      - how often does the tapping come
      - so it starts after dark
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Night is when people first heard it, naturally. Nothing of that sort ever has the manners to start at noon.
    by:
      hob: Folk heard it by night. Days, I drown things out.
      pip: Night-time, the story goes. Maybe that's just when everyone's quiet enough to listen.
      wren: It was at night that folk first heard it. Perhaps that's just when I stop talking.
      marta: It was first heard at night, well after closing. I can't tell you why.
  knocking_sound:
    examples:
      - what does the knocking sound like
      - is there a pattern to it
      - how loud is it
      - could be a code
      - how many knocks at a time
      - is it getting weaker
      - metal on stone or what
      - sounds like a signal to me
      - Could you tap out the rhythm for me?
      - is the tapping fast or slow
      - any voices with the knocks
      - does it answer if you knock back
      - i hear it's pretty faint
      - describe the knocks
    known_to:
      - corwin
      - pip
      - wren
      - marta
    line: When I first heard it, it went knock, knock, and then a horrible pause. After that I was humming too loudly to say.
    by:
      pip: I imagine it as three slow, dreadful booms, but I do improve things. Ask Corwin, and watch his knees.
      wren: Everyone who's told me has rapped it out differently on my table. It raised the hair on my arms every time.
      marta: I tried counting the knocks once, and got two different totals. That upset me more than the noise did.
  rats_cause:
    examples:
      - why did the rats come up
      - what drove them out of the shafts
      - something scared those rats
      - where are the rats coming from
      - did the collapse wreck their nests
      - when did the rats show up
      - were there rats before
      - they must be after food
      - What has brought the vermin to the surface?
      - are the rats running from something
      - who let the rats out
      - rats fleeing is a bad sign
      - why so many rats all of a sudden
      - how are they getting out of the mine
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: The fall turned them out of the shafts. That's all it was, and they certainly weren't running from anything.
    by:
      hob: Their roof fell in. You'd move too.
      pip: Their house fell on them, so they came up to try ours. I'd sympathise, but they eat what I eat.
      wren: They came up out of the shafts after the fall, so I suppose they wanted new lodgings. Not one of them asked the rates.
      marta: The shafts fell in, so they came up in the world. I expect they'd heard about my bread.
  rats_how_bad:
    examples:
      - how many rats are there
      - how big are the rats
      - that rat was the size of a dog
      - has anyone been bitten
      - do they carry plague
      - they're eating all your stores i bet
      - How serious has the infestation become?
      - are the rats getting worse
      - a few rats or a swarm
      - have they got into the houses
      - they're just rats, how bad can it be
      - what damage have the rats done
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: They came up in all sizes, and none with any respect for the law. Still, you can see a rat, and Pip looks keen to fight one.
    by:
      hob: Mine rats bite. Set Pip on any you see.
      pip: By the time it's a ballad there'll be a thousand, each as big as a pony. If you see one, just tell me to attack.
      wren: One is too many for a cook, and they grow with every telling. If you see any, set Pip on them.
      marta: A rat won't stand still to be counted once, let alone twice. Set Pip on any you see, and talk to me about pelts.
  smells:
    examples:
      - what's that smell
      - something stinks
      - mmm smells good
      - do you smell that
      - smells like wet dog here
      - is something burning
      - phew what a reek
      - the air smells of rust
      - What is that curious scent?
      - does it always smell like this
      - i love the smell of wet earth
      - ugh my nose
      - getting a whiff of something
      - where's that stench coming from
    known_to:
      - corwin
      - hob
      - wren
      - marta
    line: If it's sharp, that's my helmet polish. If it's pleasant, it's Wren's cooking.
    by:
      hob: Coal, likely. Or me.
      wren: If it's nice, it's my cooking. If it isn't, it's somebody's boots.
      marta: Around here it's bread, rope or wet wool. Sniffing is free, within reason.
  sounds_around:
    examples:
      - what's that noise
      - did you hear that
      - it's so quiet here
      - something's creaking
      - what's all that clanging
      - is that a bird singing
      - shh listen
      - so much racket
      - Is the village always this silent?
      - i hear a dog barking
      - who's shouting
      - that whistling is eerie
      - was that a bell
      - what's rattling over there
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Any noise here is the wind, and any quiet is the wind resting. I find it best to be firm about that.
    by:
      hob: Wind, mostly. Thirty years of hammer took the rest.
      pip: If it whistles, it's the wind. If it growls, it's my stomach.
      wren: It's generally the wind up here, or me practising. People have trouble telling which.
      marta: That's Larkhollow for you, wind and the gaps in the wind. I only look up for the sound of a dropped coin.
  chimneys_and_houses:
    examples:
      - so many chimneys
      - are there really forty chimneys
      - cute little cottages
      - why's that house shuttered
      - lot of smoke over the roofs
      - what are the houses built from
      - that roof looks ready to fall
      - some of those chimneys aren't smoking
      - These stone cottages are very handsome.
      - who counted the chimneys
      - the buildings look old
      - is that slate or thatch
      - everything's covered in soot
      - why are the houses so close together
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: Forty chimneys, and all under my protection. Marta has counted them twice, so it's official.
    by:
      hob: Forty. Built to stay put.
      pip: Forty chimneys! Just think, that's forty suppers.
      wren: Forty chimneys, and I could tell you what's said under every one. Ask me for the gossip.
      marta: Forty exactly, and I've checked. They're not grand houses, but they've been worth the stone.
  your_clothes:
    examples:
      - what are you wearing
      - where'd you get that coat
      - interesting outfit
      - is that apron new
      - your boots have seen better days
      - do you always dress like that
      - there's a stain on your sleeve
      - who makes your clothes
      - Is that the usual dress in these parts?
      - aren't you cold in that
      - your shirt's got a hole
      - is that wool
      - what's with the getup
      - that's a lot of patches
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: This is the uniform of the Larkhollow watch. The helmet's official, and Mother knitted the rest.
    by:
      hob: Leather. Burns slower than I do.
      pip: It's my apprentice gear, with so much wax in it that the rain runs off. I'm to have a red cloak in the ballad.
      wren: It's mostly apron, with a bit of me inside. You can read the whole week's dinners off it.
      marta: Good wool, turned twice, with deep pockets. I got it for half what was asked, and it's kept me warm ever since.
  your_looks:
    examples:
      - how'd you get that scar
      - you're taller than i expected
      - there's something on your face
      - what happened to your hair
      - your hands look rough
      - what colour are your eyes
      - you look familiar
      - is that soot on your cheek
      - You have a very weathered face, if I may say so.
      - are those freckles
      - how tall are you
      - you've got some grey coming in
      - always worn your hair like that?
      - those are some eyebrows
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: It's a watchman's face, weathered by duty. Any marks on it are from the chin strap.
    by:
      hob: Forge did most of it. Rest came with me.
      pip: Any mark you see is either a battle scar or gravy. Remember me as taller, if anyone asks.
      wren: Twenty years over a stove made this face, and any marks are likely flour. The ears I'm rather proud of.
      marta: Every line on this face was come by honestly. Most are from squinting at other people's coins.
  your_mood:
    examples:
      - why the long face
      - you seem on edge
      - what are you smiling about
      - someone's grumpy today
      - have you been crying
      - why so jumpy
      - you're in a good mood
      - Forgive me, but you appear troubled.
      - what's with the frown
      - you sound angry
      - you seem distracted
      - why are you looking at me like that
      - you keep fidgeting
    known_to:
      - corwin
      - hob
      - pip
      - wren
      - marta
    line: This is my alert expression. It's often mistaken for other things.
    by:
      hob: It's just my face.
      pip: I've only two moods, before dinner and after. Both are heroic.
      wren: Oh, everything shows on my face, it's no better at secrets than I am. I'm most likely just bursting to tell somebody something.
      marta: This is my adding-up face. Make me an offer if you'd like to see the other one.
  mud_and_puddles:
    examples:
      - so much mud
      - my boots are caked
      - is it always this muddy
      - just stepped in a puddle
      - why's the mud red
      - ever think of paving this
      - nearly slipped over
      - this lane is a swamp
      - Is there somewhere I might scrape my boots?
      - squelch squelch
      - where does all this muck come from
      - puddles everywhere
      - i'm up to my ankles in sludge
      - does the ground ever dry out
    known_to:
      - hob
      - pip
      - wren
      - marta
    line: Rain, dirt. It follows.
    by:
      pip: I say go straight through the middle. Heroes are meant to look travel-stained.
      wren: It rains most afternoons, and the result gets walked across my floor. I can tell where anybody's been by the colour.
      marta: It rains most afternoons, so we're never out of stock. Wipe your feet, and then wipe them again.
