# A model wrote this file, through `forsooth teach`. Edit it freely: a later run only adds to it.
actions:
  directions:
    - where's the silver mine
    - which way to the mine
    - point me to the mine
    - mine directions pls
    - Could you direct me to the silver mine?
    - how do i find the mine
    - what road goes to the mine
    - im headed to the mine, which trail
    - tell me the route to the silver mine
    - where's the mine at
    - i need to find the mine
    - is the mine north or south
    - steer me toward the silver mine
    - best way out to the mine?
    - cant find the mine, help
    - whereabouts are the silver diggings
    - sketch me the way to the mine
    - how would a fella reach the mine
    - mine's which direction
    - set me on the trail to the mine
    - know the way to the silver mine?
    - where do i ride to get to the mine
    - I would be obliged for directions to the mine.
    - looking for the silver mine
  close_cell:
    - lock up the cell
    - shut that cell door
    - '*slams the cell shut*'
    - Would you please secure the cell?
    - bolt the cell
    - close the jail back up
    - i lock the cell
    - turn the key and lock that cell
    - get that cell closed
    - can you lock the jail
    - shut them bars
    - cell needs locking, go ahead
    - relock the cell pls
    - put the lock back on the cell
    - close the lockup
    - mind shutting the cell
    - i want that cell locked
    - swing the cell door shut
    - time to lock the jail
    - seal the cell
    - better close that cage now
    - close cell
  take_bounty:
    - gimme the rattlesnake jack job
    - i want the mae dalton bounty
    - put me on one-eyed pete
    - '*tears down the poster of mae dalton*'
    - I should like to accept the bounty on Rattlesnake Jack.
    - i'll bring in pete
    - leave jack to me
    - sign me up to hunt mae
    - im going after one eyed pete
    - let me track down rattlesnake jack
    - dalton's mine
    - hand me jack's poster
    - i accept the pete bounty
    - can i take the mae dalton contract
    - i'll round up rattlesnake for you
    - send me after one-eyed pete
    - i pick mae dalton
    - reckon i'll chase down jack
    - assign me the dalton bounty
    - pete's the one i want, give me the job
    - i'll catch mae for you sheriff
    - count me in for rattlesnake jack
    - Allow me to pursue One-Eyed Pete.
    - bounty on jack, i'll do it
  saddle:
    - saddle up biscuit
    - tack up my horse
    - throw a saddle on him
    - '*saddles biscuit*'
    - Would you kindly saddle my horse?
    - im riding out, get biscuit ready
    - saddle up
    - need my horse saddled
    - cinch the saddle on biscuit
    - i saddle my horse
    - can you ready my mount
    - get the tack on biscuit
    - saddle on pls
    - gear up my horse for a ride
    - strap that saddle on
    - make biscuit ready to ride
    - time to ride, saddle him
    - mind saddling biscuit
    - put the saddle back on
    - rig up my horse
    - i want biscuit under saddle now
    - quick, saddle the horse
    - fetch my saddle and put it on the horse
  unsaddle:
    - saddle off pls
    - untack biscuit
    - get that saddle off him
    - '*unsaddles biscuit*'
    - Would you please unsaddle my horse?
    - done riding, pull the saddle
    - strip the tack off my horse
    - i take the saddle off
    - can you unsaddle biscuit
    - uncinch him and lift the saddle off
    - biscuit's worn that saddle long enough, take it off
    - unsaddle
    - get the gear off my horse
    - free biscuit from the saddle
    - need my horse untacked
    - mind removing biscuit's saddle
    - unstrap the saddle
    - im staying in town, saddle can come off
    - yank that saddle off
    - give his back a rest from the saddle
    - take the tack off
    - i want the horse unsaddled
    - Kindly relieve Biscuit of the saddle.
    - pull my saddle and hang it up
  feed_horse:
    - biscuit's hungry, feed him
    - oats for my horse pls
    - here's a dollar for feed
    - '*feeds biscuit*'
    - Would you kindly give my horse a meal?
    - throw biscuit some hay
    - my horse needs to eat
    - put the nosebag on him
    - can you grain my horse
    - i feed the horse
    - get some food in biscuit
    - fill biscuit's trough
    - a bucket of oats for the horse
    - feed biscuit
    - time for biscuit's supper
    - give my mount some fodder
    - mind feeding my horse
    - horse is starving, sort him out
    - fork some hay to biscuit
    - i'll pay for a feed
    - let biscuit have some grain
    - see that my horse gets fed now
    - Biscuit could do with some oats, please.
    - get that horse some grub
  buy:
    - gimme 3 cans of beans
    - need a box of cartridges
    - can i get some coffee
    - two sticks of dynamite ma'am
    - '*puts money down and takes a lasso*'
    - I would like to purchase a wool blanket, please.
    - hook me up with a canteen
    - im low on ammo, 2 boxes of cartridges
    - lemme grab a buffalo hide
    - beans pls
    - wrap up four coffees for the trail
    - i buy a stick of dynamite
    - reckon i'll have that lasso
    - ring me up for 2 blankets
    - nights are cold, i could use a wool blanket
    - fetch me down a can of beans
    - here to pick up cartridges
    - 5 dynamite
    - lost my canteen, need a new one
    - Might I trouble you for three cans of beans?
    - toss me a lasso, i got cash
    - stocking up, 6 coffee
    - i wanna buy two buffalo hides
    - one canteen and thats all
  sell:
    - wanna sell my lasso
    - take these 3 hides off my hands for cash
    - selling 2 cans of beans
    - will you buy my coffee
    - '*lays a buffalo hide on the counter to sell*'
    - Would you care to purchase my wool blanket?
    - cash in 4 boxes of cartridges
    - pay me for this canteen
    - i sell the lasso
    - lemme offload some beans
    - dont need this blanket, give me money for it
    - got 5 hides for sale
    - pawn my canteen
    - trade 2 sticks of dynamite for dollars
    - can i sell you some cartridges
    - im broke, buy my coffee off me
    - unloading two lassos, you want em?
    - I have a surplus blanket I wish to sell.
    - here's a hide, pay up
    - turn these beans into cash
    - you can have my dynamite at the going rate
    - looking to sell 3 coffees
    - swap my spare canteen for coin
  buy_rifle:
    - gimme the winchester
    - i want that rifle
    - here's 75 for the rifle
    - one winchester please
    - '*pays for the rifle*'
    - I should like to purchase the Winchester.
    - get that rifle down, im buying it
    - can i have the winchester
    - rifle pls
    - i need a long gun, i'll take that one
    - wrap up the winchester
    - i buy the rifle
    - saved up enough, hand over the rifle
    - that winchester's coming with me
    - ring up the rifle
    - lemme get the repeater
    - seventy five for the gun? deal
    - make that rifle mine
    - here to pick up the winchester
    - set me up with the rifle
    - reckon i'll buy that gun
    - im ready to pay for the winchester
    - hook me up with that rifle
    - put me down for the winchester, cash now
  send_telegram:
    - i need to wire somebody
    - telegram pls
    - can you telegraph my folks
    - here's a dollar for a telegram
    - '*dictates a telegram*'
    - I wish to dispatch a telegram, if you please.
    - get a wire out for me
    - tap out a message to my ma
    - send word east by wire
    - i send a telegram
    - got a message for the telegraph
    - fire off a telegram
    - lemme send a wire
    - cable my brother that im safe
    - put this on the wire
    - one telegram please
    - need to get a telegram off right away
    - wire home that i made it
    - could you send a message down the line
    - take down a telegram for me
    - i wanna use the telegraph
    - shoot a wire to my sister
    - telegraph this for me would ya
    - urgent wire to send
  open_cell:
    - unlock the cell
    - get that cell open
    - can you open the jail door
    - '*swings the cell door open*'
    - Would you kindly unlock the cell, Sheriff?
    - let me into the cell
    - grab your keys and open the cell
    - i open the cell
    - cell door, open it
    - unbolt the cell
    - open them bars
    - take the lock off that cell
    - pop the cell open
    - need the cell unlocked
    - mind opening the lockup
    - unlock the jail pls
    - crack that cell door
    - i want the cell open now
    - let me out of this cell
    - go on and open the cage
    - time to unlock the cell
    - throw open the jail door
    - open cell
  shoe_horse:
    - biscuit threw a shoe, fix it
    - new horseshoes pls
    - my horse needs shoeing
    - here's 4 dollars for shoes
    - '*leads biscuit over to be shod*'
    - Would you kindly reshoe my horse?
    - get biscuit shod
    - can you nail on some fresh shoes
    - his shoes are worn out, swap em
    - i shoe the horse
    - fit biscuit with new irons
    - shoe biscuit
    - need some farrier work on my horse
    - change my horse's shoes
    - a full set of shoes for biscuit
    - mind shoeing him
    - sort out biscuit's loose shoe
    - put fresh iron on those hooves
    - time for new horseshoes
    - i'll pay to have him shod
    - hammer some shoes on my horse
    - redo the horseshoes
    - I'd like Biscuit newly shod, please.
    - four bucks for shoeing? do it
  order_drink:
    - whiskey
    - gimme a beer
    - one sarsaparilla pls
    - 3 whiskeys barkeep
    - '*slaps the bar for a whiskey*'
    - a cold beer would hit the spot
    - shot of whiskey, neat
    - line up four beers
    - i order a sarsaparilla
    - can i get a beer
    - another whiskey
    - throat's dry, pour a beer
    - two sarsaparillas
    - hit me with a whiskey
    - draw me a beer
    - i'll take a sarsaparilla thanks
    - make it two whiskeys
    - slide a beer down here
    - need a whiskey bad
    - nothing hard, just sarsaparilla
    - lemme have 5 beers
    - I should like a whiskey, if you please.
    - beer me
  rent_room:
    - i'll take a room
    - got a bed for me? i'll pay
    - here's 20 for the week
    - room pls
    - '*pays for a room*'
    - I should like lodgings for the week.
    - put me up for the week
    - need a place to sleep
    - can i get a room upstairs
    - gimme a room key
    - i rent the room
    - check me in
    - book me a bed
    - i wanna stay here this week
    - one room for a week
    - set me up with a room
    - lemme rent one of your rooms
    - looking to lodge here
    - twenty for a room? deal
    - sick of sleeping outside, give me a room
    - sign me in for a week's stay
    - i'd like to bunk here
    - Could you let me a room, please?
    - fix me up with somewhere to sleep
  start_piano:
    - music pls
    - crank up the piano
    - lets have a tune
    - '*winds the player piano*'
    - Would you kindly set the piano playing?
    - get that piano going
    - too quiet, put some music on
    - turn on the piano
    - fire up the pianola
    - i start the piano
    - give us a song on that piano
    - piano on
    - strike up the music
    - can you make the piano play
    - put a roll in and let it play
    - i wanna hear the piano
    - liven this place up with a tune
    - kick off the music
    - start the music back up
    - mind running the piano
    - let that piano rip
    - play something
    - I'd love some music just now.
    - i feel like dancing, start that thing
  stop_piano:
    - kill the music
    - turn that piano off
    - enough with the piano
    - '*shuts off the piano*'
    - Would you mind stopping the music?
    - cut that racket
    - piano off
    - cant hear myself think, stop that thing
    - shut the piano up
    - i stop the piano
    - give the piano a rest
    - make the music stop
    - hush that piano
    - can you switch off the pianola
    - end that tune
    - that piano's giving me a headache, shut it off
    - quit the music
    - halt the piano
    - lets have some quiet from the piano
    - pull the roll out and stop it
    - knock off the music
    - mute the piano
written:
  actions.directions.en: refb1e34c
  lookups.price.en: r361de17b
  lookups.reward.en: r567f5d36
  state.dollars.en: r7413406f
  state.pack.en: rb5899742
  state.has_rifle.en: r790e6ca7
  state.saddled.en: r544c4de3
  state.cell_open.en: r599a1ffd
  state.bounty.en: r58c269c2
  state.piano.en: r61806dd5
  state.has_room.en: rb8e926ec
  actions.close_cell.en: r3e458dc2
  actions.take_bounty.en: reefbc8ad
  actions.saddle.en: r8e7b90bb
  actions.unsaddle.en: r00d90117
  actions.feed_horse.en: rcec9e9e8
  actions.buy.en: ra4780079
  actions.sell.en: r0f950f55
  actions.buy_rifle.en: r3677247b
  actions.send_telegram.en: re36b00e3
  actions.open_cell.en: r394d8e46
  actions.shoe_horse.en: r9c5002b2
  actions.order_drink.en: r18f24789
  actions.rent_room.en: r84685e33
  actions.start_piano.en: ra6311cb9
  actions.stop_piano.en: r6d601dd9
  common: about_biscuit about_cole about_dutch about_hattie about_lupe about_the_mine age apology compliment dislikes family fears fever_winter finding_work flirting hopes_and_dreams hunger insult 
    jokes life_story likes_and_hobbies outlaws rumours senator_the_cat sighs_and_boredom the_saloon the_town threat town_history town_law travel_and_country troubles weariness weather what_to_do work
  characters.cole.en: ra7beb68e
  characters.dutch.en: r307ac55d
  characters.lupe.en: r27819561
  characters.hattie.en: red01fdc4
lookups:
  price:
    - how much for beans
    - price of coffee?
    - what do cartridges cost
    - what are you asking for a wool blanket
    - dynamite, how much
    - May I ask the price of a buffalo hide?
    - lasso price
    - whats a canteen run
    - how many dollars for a box of cartridges
    - what would a blanket set me back
    - whats coffee going for
    - cost of a stick of dynamite
    - how much r the beans
    - what do you charge for a lasso
    - price check on canteens
    - how pricey is a hide
    - whats the damage for coffee
    - tell me what dynamite costs
    - going rate on cartridges?
    - Could you quote me for a wool blanket?
    - can of beans is how much
    - whats the tag on that lasso say
    - how much would i pay for a canteen
    - how dear is the coffee
  reward:
    - whats the bounty on pete pay
    - how much for mae dalton
    - reward for rattlesnake jack?
    - whats the price on jack's head
    - Could you tell me the reward for One-Eyed Pete?
    - what does dalton pay
    - how big is the bounty on mae
    - whats pete worth
    - how much do i get for bringing in jack
    - mae dalton reward
    - what are they offering for one eyed pete
    - payout on rattlesnake?
    - how many dollars on mae's head
    - what would i earn for catching pete
    - whats the figure on jack's poster
    - how much is the law paying for dalton
    - tell me pete's reward
    - what's jack fetch
    - is the reward for mae big? how much
    - bounty amount for one-eyed pete
    - What sum is posted for Rattlesnake Jack?
    - what's in it for me if i catch mae
    - how high is pete's bounty
    - jack's worth how much again
state:
  dollars:
    - how much cash i got
    - am i broke
    - my balance?
    - count my money
    - dollars left?
    - Could you tell me how many dollars I have?
    - check my wallet
    - how rich am i
    - how many bucks on me
    - money check
    - what can i spend
    - do i have any money
    - what are my funds
    - how's my purse looking
    - what am i down to in cash
    - show my dollars
    - remind me how much money i have
    - how much dough have i got
    - whats my bankroll
    - got any cash left, do i?
    - total dollars pls
    - how much coin is in my pocket
    - What is the state of my finances?
    - how many dollars to my name
  pack:
    - inventory
    - whats in my bag
    - check my pack
    - show my gear
    - what supplies do i have
    - Could you list what is in my pack?
    - what stuff have i got
    - is my pack empty
    - '*looks in pack*'
    - inv
    - what am i hauling
    - list my items
    - do i have any beans on me
    - how much dynamite am i carrying
    - whats left in my pack
    - pack contents
    - remind me what i packed
    - what goods am i toting
    - go through my bag
    - lemme see my inventory
    - anything in my pack?
    - what provisions have i got
    - gear check
    - tell me whats in my kit
  has_rifle:
    - do i have a rifle
    - did i buy the winchester
    - have i got the rifle yet
    - rifle status
    - Could you tell me whether I own a rifle?
    - is the winchester mine
    - am i carrying a rifle
    - do i still have my rifle
    - did i already pay for the rifle
    - i own the winchester, right?
    - check if i have a rifle
    - got a rifle, have i?
    - remind me if i bought that rifle
    - is there a rifle on me
    - do i have a long gun
    - am i armed with a rifle
    - did i ever get the winchester
    - rifle or no rifle, what have i got
    - does that winchester belong to me
    - am i without a rifle
    - do i own a winchester already
    - have i purchased the rifle
    - Am I in possession of a rifle?
    - am i packing a rifle
  saddled:
    - is biscuit saddled
    - saddle on or off?
    - does my horse have the saddle on
    - is biscuit tacked up
    - Could you tell me whether my horse is saddled?
    - did you saddle him already
    - is the saddle still on
    - saddle status
    - is my horse unsaddled
    - is biscuit ready to ride
    - did i leave the saddle on
    - biscuit's saddled, right?
    - check if my horse is saddled
    - has the saddle come off
    - is he wearing the saddle
    - horse saddled yet?
    - is biscuit bareback right now
    - did anyone unsaddle biscuit
    - is the tack on my horse
    - has biscuit been saddled
    - is my mount under saddle
    - any saddle on biscuit?
    - Is Biscuit presently saddled?
    - remind me if the horse is saddled
  cell_open:
    - is the cell locked
    - cell open?
    - is the jail door shut
    - cell status
    - Could you tell me whether the cell is locked?
    - did you lock the cell
    - is the cell still open
    - cell open or closed
    - has the jail been unlocked
    - the cell's locked, right?
    - check if the cell is shut
    - did someone open the cell
    - is that cell secure
    - is the lockup open
    - was the cell left open
    - are the bars closed
    - is the cell door unlocked
    - do you know if the cell's locked
    - whats the state of the cell door
    - jail locked?
    - is the cell closed right now
    - is the lock on that cell fastened
    - Is the cell presently open?
    - any idea if the cell is open
  bounty:
    - whats my bounty
    - who's my target
    - do i have a bounty going
    - which outlaw am i after
    - Could you remind me whom I am pursuing?
    - current bounty?
    - whose poster did i take
    - am i hunting anyone
    - who was i supposed to catch
    - bounty status
    - am i after mae or jack
    - which job did i take
    - remind me who im tracking
    - check my bounty
    - did i take a bounty already
    - who am i chasing again
    - is pete my target
    - what outlaw did you give me
    - have i got an active bounty
    - who do i need to bring in
    - whose trail am i on
    - forgot who im hunting
    - Which bounty is assigned to me?
    - name of my quarry?
  piano:
    - is the music on
    - piano on?
    - is the piano still going
    - did the piano stop
    - Could you tell me whether the piano is playing?
    - piano status
    - is the piano off
    - is there music playing
    - piano on or off
    - did someone start the piano
    - is that the piano i hear
    - the piano's stopped, right?
    - check if the piano is running
    - has the music ended
    - is the pianola going
    - is a tune playing now
    - did you turn the piano off
    - is the piano silent
    - whats the piano doing
    - music still playing?
    - is the player piano running
    - has the piano started yet
    - Is the piano presently in play?
    - cant tell, is the music going
  has_room:
    - did i rent a room
    - have i got a bed here
    - am i checked in
    - room status
    - Could you tell me whether I have a room?
    - is my room still mine
    - did i pay for a room already
    - do i have somewhere to sleep
    - am i booked in
    - is there a room under my name
    - i have a room, right?
    - check if i have a room
    - am i lodging here
    - remind me if i rented a room
    - am i on the guest list
    - have i got lodgings
    - do i still have my room
    - am i paid up for a room
    - did my booking go through
    - am i staying here this week
    - is one of the rooms mine
    - got a room, have i?
    - Am I currently a guest here?
    - did i ever book a bed
none:
  - mines give me the creeps
  - my uncle died in a silver mine
  - prices are crazy these days
  - my pack is killing my back
  - wish i was rich
  - do you think rewards do any good
  - maybe i'll see the mine someday
  - mae dalton must be clever
  - money aint everything
  - coffee was cheaper in ohio
  - i lost ten dollars at cards once
  - is silver prettier than gold you think
  - im bad with directions
  - this pack was my father's
  - pete sounds like a nasty fella
  - i hate beans
  - a dollar dont go far
  - mining is hard work
  - i spent my last reward in a week
  - rattlesnake jack dont scare me
  - that's a fine looking lasso
  - i got lost on the way to a mine once
  - my wallet is falling apart
  - do you like being around dynamite
  - my pa owned a rifle
  - rifles are too loud
  - the winchester is a beauty
  - someday i'll own a rifle
  - do you like rifles
  - i lost a rifle in a river once
  - guns make me nervous
  - is a winchester better than a colt in your opinion
  - i'm a terrible shot
  - cleaning a rifle is a chore
  - everybody out here owns a gun
  - that rifle shines nice
  - seventy five dollars is a lot for a rifle
  - my sister can outshoot anyone
  - rifles kick like a mule
  - maybe next year i'll get a winchester
  - do you think folks need guns
  - grandpa's rifle hung over the door
  - i never cared for shooting
  - a rifle is heavy on a long ride
  - heard a rifle shot last night
  - they make fine rifles back east
  - i dreamt i had a golden rifle
  - owning things is a burden
  - that saddle is beautiful
  - the cell smells awful
  - bounty hunting is lonely
  - i love piano music
  - rooms are pricey out here
  - do you like that piano
  - my first saddle was a gift
  - i'd hate to sleep in a cell
  - maybe i'll take a bounty next year
  - i shared a room with five brothers
  - biscuit hates his saddle
  - do you think bounty hunters are heroes
  - the piano is out of tune
  - jail food is the worst
  - i used to hunt deer
  - someday i'll have a room with a view
  - saddles are so heavy
  - my sister plays piano
  - that cell was built solid
  - hotel beds hurt my back
  - my horse is stubborn
  - outlaws have it rough
  - whats your favourite tune
  - not much room in this town
  - that cell gives me the creeps
  - mae dalton sounds dangerous
  - my saddle is older than me
  - biscuit loves oats more than me
  - do you think pete is really that mean
  - maybe i'll hunt bounties someday
  - i was locked in a cell once
  - hay makes me sneeze
  - rattlesnake jack is a silly name
  - im saddle sore
  - my pa taught me to saddle a horse
  - bounty hunting is a dirty trade
  - do you like horses
  - that poster is a terrible likeness
  - biscuit ate my hat once
  - this jail is tiny
  - might go after jack next spring
  - whats the best kind of saddle in your opinion
  - feeding horses all day must be tiring
  - i hate the sound of a cell door
  - biscuit is a good horse
  - my cousin met mae dalton once
  - i once rode ten miles with no saddle
  - oats were cheaper back east
  - beans again, ugh
  - that winchester sure is pretty
  - maybe i'll buy a rifle someday
  - i got a telegram once, bad news
  - that cell looks cold
  - do you like coffee
  - dynamite makes me nervous
  - my pa sold hides for a living
  - i spent a night in jail in abilene
  - this blanket itches
  - telegrams are a marvel aint they
  - i never could throw a lasso
  - whats your opinion of rifles
  - my canteen leaked all the way here
  - might wire home next month
  - the cell door squeaks something awful
  - i bought bad cartridges once
  - buffalo hides stink
  - my brother had a winchester
  - do you think jail changes a man
  - wish i hadnt sold my old rope
  - the telegraph wires hum at night
  - selling goods must be hard work
  - best coffee i ever had was in texas
  - horseshoes are lucky they say
  - whiskey killed my uncle
  - that piano is a marvel
  - my last room had bedbugs
  - do you like beer
  - maybe i'll rent a room next month
  - my ma played piano
  - sarsaparilla tastes like medicine
  - shoeing horses looks hard
  - i drank too much last night
  - whats your favourite song
  - twenty dollars a week is steep
  - biscuit hates the farrier
  - the beer in dodge was awful
  - i never learned music
  - this room is smoky
  - i got hit by a horseshoe once
  - someday i'll own a piano
  - do you think whiskey's bad for you
  - i miss my own bed
  - that tune reminds me of home
  - you did good work on those shoes
  - i quit drinking for a year once
  - a piano that plays itself, what a world
topics:
  the_town:
    examples:
      - what is this place
      - tell me about dry fork
      - nice town?
      - how many folks live here
      - whats it like around here
      - so this is dry fork
      - Is this a good place to settle?
      - whats this town known for
      - kinda small aint it
      - give me the lay of the town
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: This is Dry Fork. Ain't much, but I'm partial to it.
    by:
      dutch: Dry Fork, friend, jewel of the West! A little dusty, as jewels go.
      lupe: This is Dry Fork! Good horses, and the people are tolerable.
      hattie: This is Dry Fork. The name's the most honest advertising in the West.
  town_history:
    examples:
      - who founded this town
      - why's it called dry fork
      - how old is the town
      - what was it like in the old days
      - tell me the history here
      - How did Dry Fork come to be?
      - who got here first
      - has the town changed much
      - what was here before
      - anything big ever happen here
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Somebody's wagon quit here, I expect. Never cared to read the papers on it.
    by:
      dutch: I tell the founding three different ways, depending on the crowd. For my money, history began when I got the Brass Spur!
      lupe: Somebody's horse stopped here and had the last word, I bet. I never asked!
      hattie: Folks stopped here and were too tired to start again. That's most towns, if they're honest.
  about_hattie:
    examples:
      - who's hattie
      - tell me about the storekeeper
      - is hattie friendly
      - who runs the general store
      - whats the widow boone like
      - What do you make of Mrs Boone?
      - hattie seems tough
      - where's hattie from
      - do you get on with hattie
      - is hattie honest
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Hattie's who you see for supplies or a telegram. I'd mind my manners.
    by:
      dutch: Hattie's your woman for supplies and telegrams. My charm has never made a dent in her!
      lupe: Hattie sells the supplies and sends the telegrams. For a person, I like her fine.
      hattie: Hattie Boone. I keep the general store, and I keep it on cash.
  about_cole:
    examples:
      - who's the sheriff
      - tell me about cole
      - is the sheriff any good
      - why does cole limp
      - can i trust rainey
      - What sort of man is Sheriff Rainey?
      - who's the law here
      - cole dont say much huh
      - was the sheriff in the cavalry
      - what do you think of cole
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Cole Rainey, sheriff. I ain't quick, but I get there.
    by:
      dutch: Cole's the man to see about a bounty. Getting a story out of him is like milking a fence post!
      lupe: Cole hands out the bounties. He reminds me of a steady old gelding, and that's praise!
      hattie: Cole's the one to see about bounties. Allow time for the conversation.
  about_lupe:
    examples:
      - who's lupe
      - who runs the livery
      - tell me about the stable lady
      - is lupe good with horses
      - where's lupe from
      - What is Miss Ortega like?
      - lupe's pretty blunt
      - can i trust lupe
      - do you like lupe
      - who's the woman at the stable
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Lupe will saddle, feed or shoe your horse. I'd trust her with mine.
    by:
      dutch: Lupe will feed, shoe and saddle your horse. I suspect she'd like me better with four legs!
      lupe: Lupe Ortega, from Sonora! I run the livery, and I look after your Biscuit.
      hattie: Lupe will feed, shoe and saddle your horse. I've never had cause to complain of her.
  about_dutch:
    examples:
      - who's dutch
      - who owns the saloon
      - is dutch a cheat
      - tell me about the barkeep
      - how did dutch get the saloon
      - What is your view of Mr Vandermeer?
      - dutch talks a lot
      - can i believe dutch
      - whats dutch's story
      - do you like dutch
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Dutch pours the drinks and rents the rooms. I believe about half of what he says.
    by:
      dutch: Dutch Vandermeer, late of the Mississippi, proprietor of the Brass Spur! Honest as the day is long, in December.
      lupe: Dutch has the drinks and the rooms. If he were a horse, he'd be all mane!
      hattie: Dutch sells drinks and rents rooms. The talk comes whether you order it or not.
  about_biscuit:
    examples:
      - what do you think of my horse
      - tell me about biscuit
      - aint biscuit a beauty
      - is biscuit a good horse
      - who looks after my horse
      - Have you met Biscuit?
      - what breed is biscuit
      - is biscuit fast
      - like my horse's name?
      - does biscuit behave
    known_to:
      - cole
      - dutch
      - hattie
    line: Treat a horse right and he'll get you home. See Lupe for whatever Biscuit needs.
    by:
      dutch: Biscuit, a name made for the stage! Lupe's the one for horses; I only water the riders.
      hattie: I've heard worse names for a horse. See Lupe for what he needs.
  senator_the_cat:
    examples:
      - whats with the cat
      - who is senator
      - can i pet the cat
      - why's he called senator
      - thats one fat cat
      - Whose cat is that?
      - does the cat ever wake up
      - does senator catch mice
      - here kitty
      - tell me about hattie's cat
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Cats are outside my jurisdiction. They seem to know it.
    by:
      dutch: I never gossip about cats, friend. It's professional courtesy among loafers!
      lupe: Cats are all right. Too small to ride, though!
      hattie: That's Senator. He's fat, he sleeps on the job, and there's no getting him out of office.
  outlaws:
    examples:
      - any outlaws around
      - tell me about rattlesnake jack
      - who is mae dalton
      - what did one-eyed pete do
      - are there bandits here
      - Which outlaw is the most dangerous?
      - is there a gang
      - where's jack hiding
      - ever meet mae dalton
      - how'd pete lose his eye
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Never take an outlaw lightly. Ask me about the rewards for Rattlesnake Jack, Mae Dalton or One-Eyed Pete.
    by:
      dutch: 'Rattlesnake Jack, Mae Dalton, One-Eyed Pete: what a playbill! See Cole about the bounties.'
      lupe: Outlaws ride their horses too hard, and that's enough for me. Ask Cole about the bounties.
      hattie: I've no use for people who don't pay. Ask Cole about the bounties.
  about_the_mine:
    examples:
      - tell me about the silver mine
      - who owns the mine
      - is there still silver out there
      - is the mine dangerous
      - anyone strike it rich
      - What is the story of the mine?
      - is the mine haunted
      - how deep is the mine
      - whats mining like
      - is the mine worth seeing
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Never cared for holes in the ground, silver or not. I can point the way, if you ask.
    by:
      dutch: Ah, silver, the only gamble that comes with a shovel! Ask me and I'll point the way.
      lupe: All that digging, for something a horse can't eat! Ask me and I'll point the way.
      hattie: I'd sooner sell to miners than be one. Ask, and I'll point you the way.
  troubles:
    examples:
      - is it safe here
      - any trouble lately
      - many gunfights?
      - should i be worried
      - whats wrong with this town
      - What problems does Dry Fork have?
      - been any robberies
      - is this a rough town
      - anything i should watch out for
      - folks seem on edge
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Trouble comes and goes, like wind. Keep your eyes open and your temper short of your holster.
    by:
      dutch: Trouble is only a story that hasn't reached my bar yet! Take the serious kind to Cole.
      lupe: Most trouble walks on two legs. Watch your horse's ears, he'll know before you do.
      hattie: Trouble finds the careless first. Keep your wits about you and your canteen full.
  rumours:
    examples:
      - heard any gossip
      - whats the news
      - any rumors
      - tell me a secret
      - whats the word around town
      - Has anything interesting happened lately?
      - what are folks saying
      - got any dirt on anyone
      - any strangers come through
      - spill it, whats the talk
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: I don't carry tales. Try Dutch.
    by:
      dutch: They say the owner of the Brass Spur is the handsomest man in the territory. I started that one myself!
      lupe: Horses don't gossip, that's why I like them. Try Dutch!
      hattie: I don't stock gossip. Try Dutch.
  what_to_do:
    examples:
      - what should i do first
      - im new, any advice
      - where do i start
      - whats there to do here
      - What would you suggest to a newcomer?
      - any tips
      - where should i go next
      - anything worth seeing
      - no idea what im doing
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: See Hattie for supplies and Lupe about your horse. Then ask me about bounties, if you've the stomach.
    by:
      dutch: Begin with a drink, naturally! Then Hattie for supplies, and Cole if you fancy a bounty.
      lupe: Horse first, always! Then Hattie for supplies, and Cole if you want a bounty.
      hattie: Supplies first, foolishness after. Cole has charge of the bounties.
  finding_work:
    examples:
      - any work around
      - how do i make money
      - who's hiring
      - need a job
      - got any quests
      - How might one earn a living here?
      - need a hand with anything
      - fastest way to earn a buck
      - any odd jobs
      - im looking for honest work
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Bounty hunting's the work I hand out. Ask about the reward before you pick a name.
    by:
      dutch: Cole hands out bounties, and Hattie buys goods. Then bring your fortune to me for a proper send-off!
      lupe: Cole gives out bounties, and Hattie buys goods. Just don't get Biscuit shot at!
      hattie: Ask Cole about bounty work. If you come by spare goods, I buy them.
  town_law:
    examples:
      - what are the laws here
      - can i carry a gun in town
      - do you hang people here
      - is there a judge
      - what gets you arrested
      - Are there rules I should know?
      - is there a mayor
      - is gambling legal
      - who makes the rules
      - how strict is the law
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Don't steal, and don't shoot folks. It makes paperwork.
    by:
      dutch: Put your legal questions to Cole. The law and I are nodding acquaintances, and I like it so!
      lupe: 'Ask Cole about the law. Mine is simple: be good to your horse.'
      hattie: Ask Cole about the law. In here it's pay first and don't wake the cat.
  the_saloon:
    examples:
      - tell me about the brass spur
      - is the saloon any good
      - where do folks drink
      - does the saloon get rowdy
      - why's it called the brass spur
      - What sort of place is the Brass Spur?
      - who hangs out at the saloon
      - any nightlife
      - where's the watering hole
      - many bar fights?
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Dutch is the man for drink and a bed. I favor the sarsaparilla.
    by:
      dutch: The Brass Spur, palace of refreshment! Whiskey, beer, sarsaparilla, and a piano that needs no pianist.
      lupe: Too many people in one barn for me! See Dutch if you want a drink.
      hattie: Dutch will sell you a drink and a headache. I prefer my coffee.
  fever_winter:
    examples:
      - what was the fever winter
      - heard there was a sickness
      - did many die of the fever
      - when was the fever
      - could the fever come back
      - How did the town survive the fever?
      - tell me about that bad winter
      - were you here for the fever
      - what caused the fever
      - lose anyone to the fever?
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Sickness is a thing a badge can't help with. I'd as soon not dwell on it.
    by:
      dutch: Even I don't make a show out of sickness, friend. Some stories belong to those who mourn.
      lupe: Sickness is a sad thing, and I'm clumsy with sad things. Go gently when you ask folks about it.
      hattie: I buried my Amos after that winter. I don't care to say much more.
  travel_and_country:
    examples:
      - whats outside town
      - is there a train
      - when's the stagecoach
      - how far is the next town
      - whats the desert like
      - Are the roads hereabouts passable?
      - any water out there
      - tips for the trail?
      - any wild animals around
      - whats past those hills
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: I trust a horse over any timetable. Carry more water than you think you need.
    by:
      dutch: Since the riverboat, I've lost my taste for travel! If you must go, see Hattie about a canteen.
      lupe: The only way to see country is between two ears! Take water, and let the horse drink first.
      hattie: It's a long way to anywhere; I've bounced over most of it. Don't set out without a canteen and a blanket.
  life_story:
    examples:
      - whats your story
      - where you from
      - how'd you end up here
      - where did you grow up
      - I'd like to hear about your past.
      - what brought you west
      - what did you do before this
      - been here long?
      - so whats your deal
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Scouted eight years for the cavalry, and caught a bullet at Sutter's Creek. Now I wear a badge and walk slower.
    by:
      dutch: I dealt cards on a Mississippi riverboat until it sank, then won this saloon with a pair of nines. Hold your applause!
      lupe: I grew up on a ranch in Sonora, breaking mustangs with my grandfather. I've smelled of horse ever since!
      hattie: Came from Ohio by wagon nineteen years ago. Buried a husband, kept a store.
  work:
    examples:
      - what do you do here
      - like your job?
      - hows business
      - busy day?
      - whats the worst part of the job
      - How long have you been in this trade?
      - does it pay well
      - ever think of quitting
      - whats a normal day for you
      - you work alone?
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: I keep the peace, mind the cell and hand out bounties. The rest is paper, sorry to say.
    by:
      dutch: I pour the drinks, rent the rooms and command the piano. It's theater, friend, with glassware!
      lupe: I feed them, shoe them and saddle them. Perfect work, except that they come with owners!
      hattie: I sell supplies, buy goods and send telegrams. In between, I dust.
  family:
    examples:
      - got any family
      - you married?
      - any kids
      - tell me about your folks
      - brothers or sisters?
      - Have you kin nearby?
      - who raised you
      - miss your family?
      - anyone waiting at home
      - whats your ma like
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Got a daughter, Ruth. Best thing I ever had a hand in.
    by:
      dutch: Every thirsty soul who comes through my door is family! The paying ones are close family.
      lupe: Ranch people, from Sonora. My abuelo taught me everything worth knowing.
      hattie: I had Amos, until the fever winter. Now there's Senator, who eats more.
  age:
    examples:
      - how old are you
      - whats your age
      - when were you born
      - you look young
      - you're getting on in years huh
      - May I ask your age?
      - when's your birthday
      - older than me?
      - how many winters have you seen
      - you an old timer?
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Middling. The leg's a good deal older.
    by:
      dutch: Thirty-nine, and I've held that hand for years!
      lupe: Want to check my teeth? Old enough, amigo!
      hattie: That's not for sale.
  likes_and_hobbies:
    examples:
      - what do you do for fun
      - any hobbies
      - favorite food?
      - what makes you happy
      - what do you like
      - How do you spend your Sundays?
      - favorite song?
      - what do you do after work
      - whats your favorite thing
      - how do you unwind
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: A quiet porch, hot coffee and Ruth telling me about her day. That'll do me.
    by:
      dutch: A fresh deck, a loud waistcoat and somebody else's secret. Bliss!
      lupe: A gallop at sunrise and hot tortillas after. What else is there?
      hattie: Strong coffee, straight shelves and books that balance.
  fears:
    examples:
      - what are you afraid of
      - anything scare you
      - biggest fear?
      - scared of dying?
      - get nightmares?
      - What keeps you up at night?
      - afraid of snakes?
      - ever been real scared
      - what spooks you
      - bet something frightens you
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Not coming home to Ruth. The rest I can manage.
    by:
      dutch: Deep water and an empty house. Of the two, give me the water!
      lupe: Fire in a stable. That one I don't joke about.
      hattie: A cough in winter. I never hear one without stopping to listen.
  dislikes:
    examples:
      - what do you hate
      - pet peeves?
      - what annoys you
      - what gets your goat
      - what makes you mad
      - Is there anything you cannot abide?
      - what riles you up
      - least favorite thing
      - what bugs you
      - anything you cant stand
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Paperwork. At least an outlaw don't come in triplicate.
    by:
      dutch: Sore losers, and people who say it's none of my business. It's all my business!
      lupe: Sharp spurs, and riders who blame the horse. It's never the horse!
      hattie: Dawdlers, dust and the words put it on my account.
  hopes_and_dreams:
    examples:
      - whats your dream
      - plans for the future?
      - what do you want out of life
      - if you had one wish
      - ever think of leaving town
      - What do you hope for?
      - what would you do if you got rich
      - any ambitions
      - gonna retire someday?
      - where will you be in ten years
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: To see Ruth grown and happy. And the bottom of my desk, just once.
    by:
      dutch: Velvet curtains, a crystal chandelier, and my name in letters six feet high!
      lupe: A ranch of my own, with a hundred horses and no neighbors!
      hattie: I'd like to grow one decent apple tree. The ground has other ideas.
  compliment:
    examples:
      - you're awesome
      - nice hat
      - you're good at this
      - i like you, partner
      - you're a smart one
      - You have been most kind.
      - best in the west
      - ur a legend
      - fine place you run
      - i admire your grit
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Well. That's decent of you.
    by:
      dutch: A person of taste! Say it again, and louder, for the back.
      lupe: Gracias! You're nearly as nice as your horse.
      hattie: Kind of you. Prices are the same.
  flirting:
    examples:
      - you're cute
      - are you single
      - wanna go on a date
      - marry me
      - hey good lookin
      - May I have the pleasure of courting you?
      - kiss me
      - '*winks*'
      - you got pretty eyes
      - im sweet on you
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Flattered, I reckon. Best aim that somewhere else.
    by:
      dutch: You flatter me, and so accurately! Alas, my heart belongs to my public.
      lupe: Ha! You're two legs short of my heart, amigo.
      hattie: I've been courted once, and it was done properly. Stick to shopping.
  insult:
    examples:
      - you're an idiot
      - you suck
      - yellow bellied coward
      - shut up
      - you're ugly as a mule
      - You are a disgrace.
      - ur useless
      - you stink
      - nobody likes you
      - dumb as a fence post
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Been called worse. By folks who put more thought into it.
    by:
      dutch: A heckler! I've been booed on both banks of the Mississippi, friend.
      lupe: I shovel better than that every morning!
      hattie: I've had better conversation from a mule. Mind your tongue.
  threat:
    examples:
      - i'll kill you
      - watch your back
      - hands up, this is a robbery
      - i'll burn this place down
      - do it or else
      - You will regret crossing me.
      - i'll fill you full of lead
      - dont make me shoot
      - '*points gun at you*'
      - your days are numbered
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Easy, now. Think real slow about what you say next.
    by:
      dutch: Now, now, let's not spoil the furniture. I'm far more entertaining alive!
      lupe: I've been kicked by mustangs, amigo. Settle down before you scare the horses.
      hattie: I crossed half a continent in a wagon. You'll have to do better than that.
  apology:
    examples:
      - sorry
      - my bad
      - didnt mean it
      - forgive me
      - beg your pardon for that
      - Please accept my apology.
      - i was out of line
      - i take it back
      - sry
      - no hard feelings, i was wrong
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Takes some sand to say it. We'll let it lie.
    by:
      dutch: Forgiven, friend! We'll shuffle and start fresh.
      lupe: Bueno, forget it. Everybody bucks sometimes!
      hattie: That'll do. We'll say no more.
  jokes:
    examples:
      - tell me a joke
      - make me laugh
      - know any good ones
      - knock knock
      - wanna hear a joke
      - Do say something amusing.
      - a horse walks into a bar
      - lol jk
      - got a riddle?
      - haha good one
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Started telling a joke last spring. I'm getting to the end of it.
    by:
      dutch: Why could nobody play cards on my riverboat? The captain was standing on the deck!
      lupe: What do you call a jackass on a horse? A customer!
      hattie: A man once asked me for credit. That's the whole joke.
  sighs_and_boredom:
    examples:
      - '*sigh*'
      - im bored
      - ugh
      - meh
      - this town is dull
      - What a tedious afternoon.
      - nothing ever happens
      - sighhh
      - bored stiff
      - '*kicks the dirt*'
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: A dull day's a good day, in my trade. Ask about a bounty if you want the other kind.
    by:
      dutch: Gloom, in my establishment? Ask me for a drink or a tune!
      lupe: You blow like an old mare! A good ride cures that.
      hattie: Sighing just moves the dust around. Ask Cole about a bounty if you need occupying.
  hunger:
    examples:
      - im starving
      - where can i eat
      - when's supper
      - my belly's growling
      - could eat a whole steer
      - I am quite famished.
      - need some grub
      - havent eaten all day
      - so hungry
      - id kill for a steak
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Hattie sells beans. They ain't exciting, but they stay with you.
    by:
      dutch: My menu is strictly liquid, friend. Hattie sells beans!
      lupe: Unless you like oats, go ask Hattie for beans!
      hattie: That's what beans are for. Ask me for a can.
  weariness:
    examples:
      - im so tired
      - '*yawns*'
      - plumb tuckered out
      - exhausted
      - long ride
      - I can hardly stay awake.
      - didnt sleep a wink
      - my bones ache
      - im beat
      - dead on my feet
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: Tired folks make mistakes. Dutch is the one to ask about a bed.
    by:
      dutch: Even the best show needs an intermission. I'm the man to ask about rooms!
      lupe: And the horse does all the walking! Dutch is the one to ask about a bed.
      hattie: See Dutch about a bed. The counter's spoken for.
  weather:
    examples:
      - hot enough for ya
      - think it'll rain
      - so dusty
      - does it ever snow here
      - Fine weather, is it not?
      - storm coming?
      - hows the weather
      - this sun is brutal
      - windy out
    known_to:
      - cole
      - dutch
      - lupe
      - hattie
    line: My leg's got opinions on the weather. None of them kind.
    by:
      dutch: Hot makes them thirsty and wet drives them indoors. I adore all weather!
      lupe: After Sonora, any weather is polite. If the horses don't complain, neither do I!
      hattie: Whatever it does out there, I end up sweeping it.
  cole_the_limp:
    examples:
      - why do you limp
      - what happened to your leg
      - does the leg hurt
      - you get shot?
      - is the bullet still in there
      - Does your injury trouble you much?
      - can you run on that leg
      - ever see a doc about that
    known_to:
      - cole
    line: Took a bullet at Sutter's Creek. It aches some, but I was never one to hurry.
  cole_sutters_creek:
    examples:
      - what happened at sutter's creek
      - who shot you
      - tell me about the creek
      - was it an ambush
      - ever go back to sutters creek
      - Would you speak of Sutter's Creek?
      - how'd you survive that fight
      - did you get the guy who shot you
    known_to:
      - cole
    line: Cold water, poor cover, and one bullet I didn't see coming. That's as much as I care to tell.
  cole_cavalry_days:
    examples:
      - you were in the cavalry?
      - whats a scout do
      - miss the army?
      - any tracking tips
      - how long did you scout
      - Tell me of your service.
      - why'd you leave the cavalry
      - got any army stories
    known_to:
      - cole
    line: Eight years riding out ahead and reading the dirt. Taught me to look twice and talk once.
  cole_daughter_ruth:
    examples:
      - tell me about ruth
      - how old is your daughter
      - hows your girl
      - does ruth take after you
      - whats it like being a pa
      - You must be proud of Ruth.
      - who's ruth
      - does ruth want to be sheriff
    known_to:
      - cole
    line: Ruth's my girl, and sharper than her pa. She asks questions faster than I can answer them.
  cole_sobriety:
    examples:
      - why dont you drink
      - have a whiskey with me
      - do you miss whiskey
      - were you a drunk
      - how long you been sober
      - Was it hard to give up liquor?
      - not even one sip?
      - let me buy you a shot
    known_to:
      - cole
    line: Haven't touched whiskey since Ruth was born. Held her once and figured I'd want steady hands.
  cole_paperwork:
    examples:
      - thats a lot of papers
      - why do you hate paperwork
      - need help with those forms
      - what are you writing
      - your desk is a mess
      - Do you have many reports to file?
      - get a clerk
      - behind on the paperwork?
    known_to:
      - cole
    line: I've tracked men over bare rock with less misery. Paper breeds at night, I'm near sure of it.
  cole_slow_talk:
    examples:
      - why do you talk so slow
      - spit it out
      - man of few words huh
      - can you talk faster
      - you dont say much
      - Do you always take so long to answer?
      - nice drawl
      - hurry it up sheriff
    known_to:
      - cole
    line: I like to look a word over before I turn it loose. Saves chasing it after.
  cole_the_badge:
    examples:
      - how'd you become sheriff
      - can i be your deputy
      - can i hold your badge
      - were you elected
      - why'd you take the star
      - What makes a good lawman?
      - got any deputies
      - i wanna be a sheriff too
    known_to:
      - cole
    line: The badge is mostly patience, with a pin on the back. If you want to help the law, ask about a bounty.
  dutch_riverboat:
    examples:
      - tell me about the riverboat
      - you worked on the mississippi?
      - miss the river?
      - what was the boat like
      - how long did you deal on the boat
      - Was river life very grand?
      - meet anyone famous on the river
      - ever going back to the boats
    known_to:
      - dutch
    line: Chandeliers, silk hats, and fortunes crossing my table nightly! She was perfect in every respect but floating.
  dutch_the_sinking:
    examples:
      - how did the boat sink
      - did you sink it
      - how'd you survive
      - can you swim
      - did the boiler blow
      - Were you aboard when she went down?
      - lose much in the wreck?
      - tell me about the shipwreck
    known_to:
      - dutch
    line: I dealt until the cards floated, then rode the table to shore! The river gets wider each time I tell it.
  dutch_pair_of_nines:
    examples:
      - how'd you win the saloon
      - a pair of nines, really?
      - were you bluffing
      - who'd you win it from
      - still got those nines?
      - Tell me about the famous hand.
      - what did the other guy have
      - would you bet the saloon again
    known_to:
      - dutch
    line: Two little nines and a face like a bishop, friend. Finest performance of my life!
  dutch_card_games:
    examples:
      - wanna play poker
      - deal me in
      - any poker tips
      - show me a card trick
      - hows a fella bluff
      - Might we play a hand of faro?
      - whats my tell
      - best card game?
    known_to:
      - dutch
    line: I'm not dealing, friend; I quit while I was a saloon ahead. My advice is to watch the faces, never the cards!
  dutch_cheating:
    examples:
      - do you cheat at cards
      - got an ace up your sleeve?
      - you water the whiskey?
      - ever deal from the bottom
      - bet you rigged that game
      - Have you ever caught a cheat?
      - are your decks marked
      - you a con man?
    known_to:
      - dutch
    line: You wound me! These sleeves contain nothing but arms and talent.
  dutch_piano_marvel:
    examples:
      - how does that piano play itself
      - where'd you get the piano
      - is the piano haunted
      - can you play piano yourself
      - why not hire a pianist
      - What a remarkable instrument.
      - whats its best song
      - was the piano expensive
    known_to:
      - dutch
    line: A marvel of the age, friend! The only musician I ever met who never asked for a drink.
  dutch_keeping_secrets:
    examples:
      - can you keep a secret
      - why do you gossip so much
      - how do you know everything
      - do you talk about me
      - dont tell anyone i was here
      - Are your stories ever true?
      - you got a big mouth
      - who tells you all this
    known_to:
      - dutch
    line: I treasure a secret, friend. So much that I want everyone to have one!
  dutch_showmanship:
    examples:
      - why so dramatic
      - were you an actor
      - do a show for us
      - you always this loud?
      - where'd you get that fancy vest
      - You belong on the stage.
      - do you rehearse this stuff
      - you love attention huh
    known_to:
      - dutch
    line: Any fool can fill a glass. It takes an artist to make it an occasion!
  lupe_sonora:
    examples:
      - tell me about sonora
      - do you miss mexico
      - what was the ranch like
      - why'd you leave sonora
      - ever go back home
      - Is Sonora very beautiful?
      - how big was your ranch
      - whats the food like in sonora
    known_to:
      - lupe
    line: Red hills, big sky and horses everywhere you look! I miss it most at suppertime.
  lupe_grandfather:
    examples:
      - tell me about your grandfather
      - what was your abuelo like
      - who taught you to ride
      - do you miss your grandpa
      - was he a vaquero
      - What did your grandfather teach you?
      - was the old man strict
      - best advice he gave you?
    known_to:
      - lupe
    line: My abuelo could calm a mustang just by standing there. He said to listen first and rope second.
  lupe_breaking_mustangs:
    examples:
      - how do you break a mustang
      - can i tame a wild horse
      - wildest horse you ever rode?
      - how long does breaking take
      - are mustangs mean
      - Is it cruel to break a horse?
      - tell me about your first mustang
      - ever meet one you couldnt tame
    known_to:
      - lupe
    line: You don't really break them, you outwait them. Patience, soft hands, and a lot of dirt in your teeth!
  lupe_horses_over_people:
    examples:
      - why do you like horses more than people
      - do you hate people
      - do you talk to the horses
      - got any human friends
      - you like biscuit more than me?
      - What makes horses so special?
      - are horses smarter than us
      - people aint so bad
    known_to:
      - lupe
    line: A horse never lies, never brags and is always glad of breakfast. Show me a person like that!
  lupe_riding_tips:
    examples:
      - any riding tips
      - am i a good rider
      - how do i stop falling off
      - how do i get a horse to trust me
      - how do i go faster
      - How should I hold the reins?
      - what if my horse spooks
      - my backside hurts from riding
    known_to:
      - lupe
    line: Heels down, hands quiet, and look where you want to go. Mostly, stay out of the horse's way!
  lupe_favorite_horse:
    examples:
      - whats your favorite horse
      - do you have your own horse
      - best breed?
      - mares or geldings
      - fastest horse you ever saw?
      - Which horse did you love most?
      - what was your first pony
      - what color horse do you like
    known_to:
      - lupe
    line: Whichever one I'm brushing! But I still dream of a bad-tempered gray mare I rode as a girl.
  lupe_getting_thrown:
    examples:
      - ever been bucked off
      - do horses kick you
      - broken any bones?
      - worst fall you had
      - ever get bitten
      - Is your work dangerous?
      - got any scars
      - bet you never fall off
    known_to:
      - lupe
    line: I've been thrown, kicked and once delivered into a cactus. My fault every time!
  lupe_bluntness:
    examples:
      - are you always this blunt
      - you dont sugarcoat huh
      - that was kinda harsh
      - why so cheerful
      - do you ever hold your tongue
      - You are remarkably frank.
      - tell me how you really feel
      - do you offend a lot of customers
    known_to:
      - lupe
    line: I say it straight and I say it smiling. I save the sugar for the horses!
  hattie_amos:
    examples:
      - tell me about amos
      - what was your husband like
      - do you miss him
      - how did you meet amos
      - sorry about your husband
      - How long were you married?
      - ever think of remarrying
      - how did amos die
    known_to:
      - hattie
    line: Amos was a kind man who whistled flat. I buried him after the fever winter, and I still miss the noise.
  hattie_ohio:
    examples:
      - whats ohio like
      - do you miss ohio
      - why'd you leave ohio
      - ever going back east
      - got folks in ohio?
      - Which part of Ohio are you from?
      - is ohio better than here
      - i've been to ohio
    known_to:
      - hattie
    line: Ohio was green, and water fell out of the sky for nothing. I didn't appreciate it.
  hattie_wagon_journey:
    examples:
      - you came by wagon?
      - how was the trip west
      - how long was the trail
      - was the crossing hard
      - would you do the trip again
      - Tell me about your journey west.
      - what did you bring in the wagon
      - any wagon stories
    known_to:
      - hattie
    line: Months of looking at the back of an ox. Nineteen years on, I can still feel the ruts.
  hattie_credit:
    examples:
      - can i pay later
      - put it on my tab
      - why no credit
      - take an iou?
      - lend me a few dollars
      - Might I open an account?
      - im good for it
      - spot me till friday
    known_to:
      - hattie
    line: I don't give credit. If you're short, ask about selling me something.
  hattie_haggling:
    examples:
      - can i get a discount
      - too expensive
      - knock a dollar off
      - lets haggle
      - thats robbery
      - Is the price negotiable?
      - cut me a deal
      - any freebies
    known_to:
      - hattie
    line: The price is the price. Arguing only makes us both older.
  hattie_running_store_alone:
    examples:
      - you run this place by yourself?
      - is it hard being a widow out here
      - do you get lonely
      - why not hire a clerk
      - who does the heavy lifting
      - Have you nobody to help you?
      - ever take a day off
      - would you sell the store
    known_to:
      - hattie
    line: I manage. Work's fair company, and the cat never contradicts me.
  hattie_stock_quality:
    examples:
      - are these beans fresh
      - where do you get your stock
      - is that dynamite safe
      - is the coffee any good
      - whats your best seller
      - Are these blankets well made?
      - this stuff looks old
      - will that lasso hold
    known_to:
      - hattie
    line: I don't shelve what I wouldn't use. Just don't confuse the dynamite with the supper.
  hattie_telegraph_talk:
    examples:
      - how does the telegraph work
      - do you read peoples telegrams
      - who taught you morse
      - whats the oddest wire you sent
      - do you like the telegraph
      - Are telegrams kept private?
      - how fast does a wire travel
      - that clicking drive you mad?
    known_to:
      - hattie
    line: I send what I'm given and forget it after. I admire any machine that makes people brief.
