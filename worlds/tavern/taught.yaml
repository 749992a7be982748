# A model wrote this file, through `forsooth teach`. Edit it freely: a later run only adds to it.
actions:
  treat_wick:
    en:
      - this one's on me
      - here, drink up
      - got you a pint
      - you look thirsty, take my ale
      - hands him an ale
      - fancy a beer? my treat
      - have mine
      - i slide my mug over to him
      - wet your whistle with this
      - please accept this ale with my compliments
      - give wick an ale
      - ale for you mate
      - get this down you
      - go on, have a swig of my ale
      - a pint to calm your nerves, here
      - i've a spare ale, it's yours
      - care for a drink?
      - offer the ostler my ale
      - this mug's got your name on it
      - thirsty? here
      - let me stand you a pint
      - help yourself to my ale
      - have another on me
      - maybe this ale will loosen your tongue
    ko:
      - 이거 마셔 내가 쏜다
      - 목마르지? 이 맥주 마셔
      - 자 한 잔 받아
      - 맥주를 건넨다
      - 내 맥주 너 가져
      - 한잔할래? 내가 살게
      - 이걸로 목 좀 축여
      - 너 주려고 맥주 사 왔어
      - 쭉 들이켜
      - 이 맥주 드세요
      - 윅한테 맥주 주기
      - 술 한 잔 받으시죠
      - 맥주 마실래?
      - 이거 마시고 진정해
      - 자 네 몫의 맥주야
      - 잔을 슬쩍 밀어 준다
      - 한 잔 더 마셔
      - 맥주 선물이야
      - 제가 한 잔 대접해도 될까요
      - 남는 맥주 있는데 너 마셔
      - 한 모금 하고 얘기해
      - 옜다 맥주
      - 내가 주는 술이야 원샷
  open_cellar:
    en:
      - unlock the cellar
      - open up the cellar pls
      - let me into the cellar
      - i turn the key in the cellar lock
      - time to go down there
      - get that door open
      - would you kindly unlock the cellar door?
      - i'm going into the cellar
      - cellar. open. now
      - use key on cellar door
      - let's see what's behind that door
      - take me down to the cellar
      - i push the cellar door open
      - can you let me downstairs
      - crack open the cellar
      - enter cellar
      - ready for the cellar, open it
      - undo the lock on that door
      - i head down the cellar steps
      - mind opening the cellar for me
      - i need to get in the cellar
      - lift the cellar hatch
      - go on, unbolt it
      - let's unlock it and go down
    ko:
      - 지하실 좀 열어 봐
      - 자물쇠 풀어 줘
      - 지하실 들어갈래
      - 열쇠로 지하실 문을 연다
      - 밑으로 내려가자
      - 그 문 열어
      - 지하실 문 좀 열어 주시겠어요?
      - 지하실 ㄱㄱ
      - 지하실에 들여보내 줘
      - 문 따 줘
      - 지하실로 안내해
      - 준비됐어 열어
      - 지하실 내려가 볼게
      - 지하실 개방
      - 저 문 열고 들어가 보자
      - 열쇠 꽂고 돌린다
      - 지하실 안을 봐야겠어 열어 줘
      - 당장 지하실 열어
      - 아래층 문 열어 줄래
      - 지하실 입장
      - 빗장 좀 풀어요
      - 지하실 문을 밀어 연다
      - 같이 지하실 내려갑시다
      - 잠긴 문 좀 열자
  claim_reward:
    en:
      - reward pls
      - pay up
      - job's done, where's my gold
      - you owe me 20 gold
      - i dealt with the howling
      - turns out it was a goose
      - i'm here to collect
      - no more howling, you're welcome
      - time to settle up for the cellar job
      - cough up the reward
      - turn in quest
      - your cellar's sorted
      - i got the goose out, so pay me
      - about that reward you promised
      - i did my part, now the coin
      - holds out hand for the reward
      - quest complete
      - your monster was just a bird
      - i'll take my pay now
      - the noise is taken care of
      - hand over what i earned
      - all finished down there
      - can i get paid for the job
    ko:
      - 보상 줘
      - 일 끝났으니 돈 줘요
      - 사례금 받으러 왔어
      - 20골드 주셔야죠
      - 울음소리 해결했어
      - 알고 보니 거위였어
      - 이제 지하실 조용해요
      - 퀘스트 완료
      - 수고비 주세요
      - 약속한 보수를 받을 수 있을까요?
      - 의뢰 끝냈습니다
      - 보상 내놔
      - 거위 꺼냈으니 정산해 줘
      - 내 몫 줘야지
      - 보상 수령
      - 다 처리했어 돈은?
      - 이제 안 울 거예요 해결됨
      - 손을 내밀어 보상을 청한다
      - 사례는 언제 줘요
      - 일한 값 주쇼
      - 소리 정체 밝혀냈어
      - 임무 완수 보고합니다
      - 보상금 챙겨 줘요
  take_key:
    en:
      - grab the key
      - hand over the key
      - key pls
      - i fish the key out of the boot
      - check inside the boot
      - gimme that key
      - may i have the cellar key?
      - i reach into the boot
      - pick up key
      - tip the boot upside down
      - i'll be having that key
      - pass me the key
      - shake out the boot
      - i pocket the key
      - let me borrow the key
      - cough up the key
      - rummage in the old boot
      - i need that key, give it here
      - get key from boot
      - snatch the key
      - toss me the cellar key
      - let's see what's in that boot
      - i'll take that key off you
      - feel around in the boot for the key
    ko:
      - 열쇠 내놔
      - 열쇠 챙긴다
      - 장화 속에 손을 넣는다
      - 열쇠 이리 줘요
      - 장화에서 열쇠 빼자
      - 지하실 열쇠 좀 주시겠어요?
      - 열쇠 줍기
      - 장화를 뒤집어 본다
      - 열쇠 좀 빌려줘
      - 그 열쇠 내가 가질게
      - 열쇠 넘겨
      - 장화 털어 봐
      - 열쇠를 집는다
      - 키 줘
      - 열쇠 필요해 건네줘
      - 부츠 뒤져 보자
      - 열쇠 받아 갈게요
      - 열쇠 갖다줘
      - 장화 속 좀 보자
      - 열쇠 획득
      - 숨긴 열쇠 꺼내 봐
      - 열쇠 주머니에 넣을게
      - 열쇠 던져 줘
  lure_goose:
    en:
      - here goosey goosey
      - toss the goose some bread
      - use bread on goose
      - coax the goose out
      - i scatter crumbs up the steps
      - help me tempt the goose out
      - wave the loaf at the bird
      - bait the goose
      - let's draw it out with bread
      - would you help me entice the goose upstairs?
      - i tear off some crust for the goose
      - offer bread to goose
      - come on goose, nice bread
      - lead the goose out with crumbs
      - get that bird out of the cellar
      - i drop bits of bread behind me for it to follow
      - try the loaf on the goose
      - throw it a crust
      - time to lure that bird
      - i crouch and offer the goose a crumb
      - tempt it with my loaf
      - sprinkle breadcrumbs to the door
      - let's bribe the goose with food
      - dangle bread in front of the goose
    ko:
      - 거위야 이리 온
      - 거위한테 빵 던져
      - 빵 부스러기를 뿌린다
      - 거위 꼬셔 보자
      - 빵으로 꾀어내자
      - 거위 밖으로 빼내자
      - 거위에게 빵 사용
      - 빵을 흔들어 보인다
      - 거위 유인하는 것 좀 도와주시겠어요?
      - 거위 먹이 주기
      - 계단에 빵 조각 놓을게
      - 빵을 미끼로 쓰자
      - 거위 불러내 볼게
      - 자 거위야 빵 먹자
      - 빵 뜯어서 거위한테 내민다
      - 저 새 지하실에서 꺼내자
      - 부스러기로 길을 만들자
      - 거위 유인 ㄱㄱ
      - 먹을 걸로 거위 달래 보자
      - 거위를 위로 데려가자
      - 빵 냄새로 끌어내 볼까
      - 거위 살살 몰고 나가자
      - 거위한테 빵 먹일래
      - 구구 빵이다 따라와
  buy:
    en:
      - ale pls
      - gimme 3 ales
      - one loaf of bread thanks
      - i could murder a pint, pour one
      - lemme get some bread
      - pull me a pint would you
      - i'll grab four loaves
      - another ale over here
      - may i trouble you for a loaf of your bread?
      - 2 bread
      - fill me a mug, i'm paying
      - i'd like to purchase five ales
      - hook me up with a beer
      - starving here, bring bread
      - slides a coin over for an ale
      - make it three pints
      - could you wrap up a couple of loaves for me
      - i order an ale
      - just a loaf for me
      - put me down for 2 mugs of ale
      - bread and be quick about it
      - a pint would go down well right now
      - fetch us 6 ales
      - yeah go on, i'll have the bread
    ko:
      - 맥주 한 잔요
      - 빵 좀 줘
      - 여기 맥주 세 잔!
      - 빵 두 덩이 싸 주세요
      - 시원한 걸로 한 잔 따라 줘
      - 맥주 하나 주문할게요
      - 빵 4개
      - 술 한 잔 내와요
      - 배고픈데 빵 하나만
      - 맥주 한 잔 더
      - 빵 한 덩이 살 수 있을까요?
      - 맥주 2잔 ㄱㄱ
      - 돈 여기 있고 맥주 줘요
      - 빵 구매
      - 맥주로 할게
      - 목 타네 맥주 좀 갖다줘
      - 빵 다섯 개 사 갈게요
      - 에일 한 잔 부탁합니다
      - 동전을 내고 빵을 산다
      - 맥주 넉 잔 시킬게
      - 그럼 빵으로 줘 봐
      - 맥주 가득 채워 주쇼
      - 빵 하나 계산해 줘
      - 나도 맥주 한 잔 마실래
  sell:
    en:
      - wanna buy some pelts?
      - selling 3 pelts
      - sell all my furs
      - i've got hides to offload
      - take these pelts off my hands
      - here's a pelt, give me coin for it
      - would you be interested in purchasing my pelts?
      - trade you two pelts for gold
      - dump all pelts
      - i lay my furs on the table to sell
      - cash in my pelts
      - lemme sell you 4 skins
      - need to get rid of these pelts
      - pelts for sale, want em?
      - you can have the lot, all my pelts
      - sell my bread
      - buy this spare ale off me
      - i'd like to part with a pelt
      - swap these hides for coin
      - flog 2 furs
      - you in the market for pelts? got three
      - i'm here to sell furs
      - sell 1 loaf
    ko:
      - 모피 살래요?
      - 가죽 세 장 팔게요
      - 모피 전부 판매
      - 이 모피 좀 사 가요
      - 털가죽 처분하고 싶은데
      - 모피 한 장 넘길게
      - 모피 돈으로 바꿔 줘
      - 가진 모피 다 가져가
      - 모피 팔러 왔습니다
      - 혹시 모피 매입하시나요?
      - 모피 2개 팜
      - 탁자에 모피를 내놓고 판다
      - 가죽 있는데 사실래요
      - 모피 몽땅 팔아 버릴래
      - 모피 네 장 받고 돈 줘
      - 남는 빵 하나 팔게
      - 내 맥주 사 줄래? 팔려고
      - 모피 좀 팔자
      - 이 가죽 금화랑 바꿉시다
      - 모피 하나만 팔게요
      - 모피 싹 다 정리할게
      - 좋은 모피 있는데 사쇼
      - 모피 석 장 거래하죠
      - 짐 무거워서 모피 넘기려고
  buy_lantern:
    en:
      - lantern pls
      - gimme that lantern
      - i'll have the lamp
      - ok you convinced me, i'm buying the lantern
      - is that lantern for sale
      - 22 gold for the lantern, deal
      - hand over the lantern, here's the coin
      - i'd like to purchase your fine lantern
      - need a light for the dark, sell me yours
      - what do you want for the lamp
      - i count out the gold for the lantern
      - lemme get the lantern
      - can i buy that lamp off you
      - wrap up the lantern
      - i want that lantern
      - one lantern thanks
      - would you part with the lantern?
      - i'll take that lamp off your hands
      - got anything to light my way?
      - fine, sold, the lantern's mine
      - purchase lantern
      - could really use that lantern right now
      - name your price for the lantern
      - any lamps for sale
    ko:
      - 그 등불 내가 살래
      - 등불 나한테 팔아
      - 랜턴 줘
      - 등불 구매
      - 좋아요 등불 사죠
      - 22골드 낼게 등불 줘
      - 그 등불 파는 거예요?
      - 등불 하나 필요한데
      - 램프 사고 싶어요
      - 등불 가져갈게 돈 여기
      - 등불 얼마에 넘길래
      - 그 등불 제가 사도 될까요?
      - 어두워서 등불 좀 사야겠어
      - 등불 콜
      - 돈을 내고 등불을 산다
      - 등불 값이 어떻게 돼요
      - 불 밝힐 만한 거 팔아요?
      - 알았어 그 등불 산다 사
      - 등불 포장해 줘
      - 랜턴 살 수 있나
      - 자랑하던 등불 이리 줘요
      - 등불로 할게요
      - 등불 사러 왔어
      - 그 등불 나한테 넘기쇼
  wash_dishes:
    en:
      - i'll do the dishes
      - lemme scrub some pots
      - can i wash up for a few coins
      - rolls up sleeves and washes the plates
      - point me to the sink
      - dishes, i'm on it
      - i could clean those mugs for you
      - need your dishes washed?
      - do dishes
      - hand me a rag, i'll do the plates
      - i'll scrub pans for pay
      - another round of dishes
      - i start on the dirty bowls
      - put me on dish duty
      - gimme the pots, i'll scour them
      - i'm broke, let me do the washing up
      - wash more plates
      - that pile of dishes, leave it to me
      - happy to rinse the tankards
      - time to scrub some crockery
      - i'll take the dishwashing shift
      - want me to clean the plates?
      - 4 gold for dishes? i'm in
    ko:
      - 그릇 닦을게요
      - 설거지 시켜 줘
      - 접시 제가 씻을까요
      - 설거지하고 돈 받을래
      - 소매 걷고 설거지를 한다
      - 설거지 ㄱㄱ
      - 그릇은 나한테 맡겨
      - 설거지 한 번 더
      - 행주 줘 접시 닦게
      - 설거지 알바 할게요
      - 돈 없으니 그릇이라도 씻을게
      - 설거지 좀 해도 될까요?
      - 잔 씻어 줄게
      - 밀린 설거지 내가 하지
      - 설거지 도와드릴게요
      - 냄비 닦아 줄까
      - 개수대 어디야 내가 씻을게
      - 설거지 시작
      - 4골드면 설거지 하지 뭐
      - 그릇 씻기
      - 설거지거리 주세요
      - 접시 닦아서 푼돈 좀 벌자
      - 제가 설거지 맡겠습니다
      - 쌓인 그릇 씻어 놓을게
  take_quest:
    en:
      - got a job for me
      - any quests?
      - need a hand with anything
      - i'm for hire
      - sign me up for the job
      - looking for work
      - i'll sort out your cellar problem
      - is there some task a traveller might do for you?
      - quest pls
      - put me to work
      - count me in, i'll deal with the howling
      - anything i can help with
      - you hiring?
      - ok i'll do the job
      - let me investigate that noise for you
      - what needs doing round here
      - any odd jobs going
      - i volunteer to look into the howling
      - how can i earn some coin here
      - gimme a quest
      - i'm your man for that job
      - leave the howling to me
      - got any problems that need solving
      - i'd be glad to take on the task
    ko:
      - 일 좀 줘
      - 퀘스트 있나
      - 그 일 내가 맡을게
      - 일자리 구하는데요
      - 의뢰 수락
      - 울음소리 내가 해결해 줄게
      - 돈 벌 만한 일 없나
      - 제가 도와드릴 일이 있을까요?
      - 퀘 주세요
      - 지하실 문제 나한테 맡겨
      - 일손 필요해?
      - 무슨 의뢰인데요
      - 좋아 그 일 할게
      - 부탁할 거 있어?
      - 나 좀 써 줘요
      - 그 소리 제가 조사해 볼게요
      - 심부름이라도 없나
      - 임무 받으러 왔어
      - 해결할 골칫거리 있어요?
      - 일하고 싶습니다
written:
  actions.treat_wick.en: r3ebd4e15
  actions.open_cellar.en: rbf6ca768
  actions.claim_reward.en: r9d3e5d5f
  lookups.prices.en: r7da9639b
  lookups.price.en: rb9d9d8df
  actions.take_key.en: rfc7e65ca
  actions.lure_goose.en: rff7022d2
  state.key_place.en: rc15ae8d2
  state.quest.en: rd87d83a1
  actions.buy.en: r92303e8f
  actions.sell.en: r752fbe3d
  actions.buy_lantern.en: rbbd7c81f
  actions.wash_dishes.en: rdc91cbf0
  actions.take_quest.en: r303ef6a2
  lookups.rumours.en: r9714c0bc
  lookups.food.en: rac144644
  state.gold.en: rbcca196a
  state.inventory.en: r17d4bde9
  state.has_lantern.en: r79fa1ced
  lookups.who.en: re31b8363
  lookups.where.en: r8cab1cd8
  lookups.look.en: r429d026c
  lookups.howling.en: rd2da77c4
  lookups.haggling.en: r9cb7c916
  common: advice_on_life age apology bad_smells bed_for_the_night blacksmith_and_repairs boasting boredom bram business_troubles candles_and_gloom childhood cleanliness coaches_and_rides compliment 
    cooking_smells credit_and_tabs dangers_on_the_road days_off dislikes dreams enemies_and_grudges family famous_visitors farms_and_crops fears flirting friends furniture_and_decor ghosts_and_legends
    gods_and_shrines healer_and_medicine health hearth_and_warmth hidden_talents hometown howling_danger hunger hunting_and_fishing inn_history inn_name insult jokes leaks_and_draughts 
    letters_and_messages life_story likes listener_clothes listener_looks listener_manner listener_mood local_area local_customs love_life magic_and_witches market_days mice_and_pests mira 
    money_and_earnings nearest_town noise_upstairs opinion_of_player other_guests other_inns own_travels own_work pastimes previous_owner proudest_moment reading_and_schooling regrets road_ahead 
    rulers_and_law safety_of_belongings sighing smoke_and_chimney stable_and_horses sympathy threat time_of_evening travelling_companions treasure_and_ruins war_and_soldiers washing_and_privy 
    weariness weather when_howling_began who_locked_the_cellar why_inn_is_full wick
  characters.bram.en: r9aa550f4
  characters.mira.en: r2163b805
  characters.wick.en: r24434286
  actions.treat_wick.ko: rd8dc9440
  actions.open_cellar.ko: r70f604a3
  actions.claim_reward.ko: r0b317168
  lookups.prices.ko: rbe216412
  lookups.price.ko: r9ca64a73
  actions.take_key.ko: r20de2610
  actions.lure_goose.ko: rc3eebb85
  state.key_place.ko: reff04959
  actions.buy.ko: rca5c5534
  actions.sell.ko: rae627d7e
  actions.buy_lantern.ko: rd0e6ee2e
  actions.wash_dishes.ko: r4e3fd116
  actions.take_quest.ko: ra8dc38a4
  state.quest.ko: r9f1c9fdf
  lookups.who.ko: r3a343992
  lookups.where.ko: r62ace26a
  lookups.look.ko: r14340fcd
  lookups.howling.ko: r073adfe3
  lookups.haggling.ko: r195acb4b
  lookups.rumours.ko: r5017bb69
  lookups.food.ko: r036c0cf8
  state.gold.ko: r22805415
  state.inventory.ko: rab4087ee
  state.has_lantern.ko: r14315c11
  characters.mira.ko: ra3b9f22f
  characters.bram.ko: rdc53daf6
  characters.wick.ko: r64f7a0dd
lookups:
  prices:
    en:
      - menu pls
      - whatcha got for sale
      - show me your wares
      - let me see the price list
      - what do you serve here
      - what can i order
      - could i have a look at the menu?
      - what's on offer
      - prices?
      - list your goods
      - what are you selling tonight
      - run me through the prices
      - anything for sale here
      - what's in stock
      - how much is everything
      - got a menu?
      - what food and drink do you have
      - read me the board
      - what can a traveller buy here
      - shop
      - what are my options at the bar
      - tell me what you've got and what it costs
      - what's being served
      - i'd like to browse
    ko:
      - 메뉴판 줘
      - 뭐뭐 있어요
      - 파는 거 보여 줘
      - 가격표 좀
      - 여기 뭐 팔아요
      - 주문할 수 있는 게 뭐야
      - 메뉴 좀 볼 수 있을까요?
      - 상품 목록
      - 뭘 살 수 있지
      - 메뉴
      - 오늘 파는 게 뭐예요
      - 물건 구경 좀 하자
      - 전부 얼마씩이야
      - 차림표 있어요?
      - 살 거 뭐 있나
      - 음식이랑 술 뭐 있어
      - 가격 쭉 불러 봐
      - 상점 보기
      - 취급하는 게 뭡니까
      - 어떤 물건 있어요
      - 메뉴 읊어 줘
      - 판매 품목 알려 줘
      - 여긴 값이 다 어떻게 돼
      - 뭐 파는지 좀 봅시다
  price:
    en:
      - how much for bread
      - ale price?
      - what's a pint cost
      - what do pelts go for
      - price of a loaf
      - how many coins for an ale
      - what do you charge for bread
      - what's a pelt worth
      - could you tell me the cost of a mug of ale?
      - bread, how much
      - what'll a beer set me back
      - going rate for furs?
      - how much do you pay per pelt
      - cost of ale
      - what are you asking for a loaf
      - how dear is the bread
      - what would one pelt fetch
      - ale is how much again
      - how much gold is a loaf
      - what's the damage for a pint
      - quote me a price on a hide
      - what's bread going for tonight
      - how much would an ale be
      - tell me the pelt price
    ko:
      - 빵 얼마예요
      - 맥주 한 잔에 얼마
      - 모피 시세 어때
      - 맥주 값
      - 빵 한 덩이 몇 골드야
      - 모피 얼마 쳐줘요
      - 맥주 가격이 어떻게 되나요?
      - 빵은 얼마 받아
      - 가죽 한 장에 얼마야
      - 술값 얼마임
      - 빵값 알려 줘
      - 모피 가격
      - 맥주 몇 닢이야
      - 빵 사려면 얼마 내야 돼
      - 모피 하나 값이 얼마나 나가
      - 에일 얼마죠
      - 맥주 얼마라고 했지
      - 빵 하나에 얼마씩 해요
      - 모피 매입가는?
      - 맥주는 얼마나 해
      - 빵 가격 좀 여쭤볼게요
      - 털가죽 값 얼마요
      - 맥주 한 잔 금화 몇 개
      - 빵 얼만데
  rumours:
    en:
      - any news
      - what's the gossip
      - heard anything interesting
      - spill the tea
      - what are folk saying
      - rumours?
      - what's the word on the road
      - anything happening round here
      - pray tell, is there any news of late?
      - got any juicy stories
      - what's new in these parts
      - tell me a rumour
      - any talk among the travellers
      - what's the latest
      - catch me up on local news
      - you must hear things, share
      - any scandal lately
      - what have you overheard
      - gimme some gossip
      - any whispers going round
      - what's the talk of the inn
      - know any local secrets
      - anything odd been reported lately
      - news from town?
    ko:
      - 새 소식 있어?
      - 재밌는 얘기 들은 거 없어요
      - 요즘 도는 소문 뭐야
      - 사람들이 뭐래
      - 소문
      - 뒷얘기 좀 풀어 봐
      - 근래 들리는 소식이 있습니까?
      - 동네에 별일 없어?
      - 썰 좀 풀어 줘
      - 주워들은 거 있나
      - 손님들이 무슨 얘기 해요
      - 요새 화젯거리가 뭐야
      - 이상한 소문 못 들었어?
      - 최신 소식 좀
      - 풍문이라도 알려 줘
      - 마을 소식 궁금해
      - 뭐 들은 거 없수
      - 가십 없나
      - 이 근방에 무슨 일 없었어요
      - 떠도는 말 있어?
      - 소문 하나만 말해 줘
      - 세상 돌아가는 얘기 좀 해 줘
      - 쓸 만한 소식 있음?
      - 요즘 뭐가 떠들썩해
  food:
    en:
      - what's good here
      - any recommendations
      - how's the bread
      - is the ale decent
      - what should i eat
      - what's tasty tonight
      - house speciality?
      - was the bread baked today
      - what would you suggest for a hungry traveller?
      - food any good?
      - is the beer worth drinking
      - what's the best thing you serve
      - what would you have
      - how's the grub
      - is the ale watered down
      - bread or ale, which is better
      - that loaf stale?
      - what's the ale taste like
      - anything worth eating
      - recommend me something
      - what do the regulars like to eat
      - is the cooking alright here
      - how strong is the ale
      - what should i try first
    ko:
      - 여기 뭐 잘해요
      - 빵 맛있어요?
      - 맥주 괜찮아?
      - 뭐 먹을까
      - 추천 메뉴는?
      - 빵 오늘 구운 거야?
      - 제일 맛있는 게 뭐야
      - 어떤 음식을 권하시겠어요?
      - 음식 맛 어때
      - 맥주 마실 만해?
      - 여기 별미가 뭐죠
      - 빵 신선해?
      - 맥주에 물 탄 거 아니지
      - 빵이랑 맥주 중에 뭐가 나아
      - 단골들은 뭐 먹어
      - 저녁으로 뭐가 좋아
      - 술맛 어때요
      - 빵 딱딱하진 않아?
      - 맛난 거 추천 좀
      - 너라면 뭐 먹을래
      - 인기 있는 음식 뭐야
      - 맥주 독해요?
      - 요기할 만한 게 뭐가 좋을까
      - 뭐부터 먹어 봐야 돼
  who:
    en:
      - who's mira
      - what's bram's deal
      - tell me about the ostler
      - wick, who's that
      - what do you know about mira
      - what does bram do
      - what sort of man is wick
      - give me the lowdown on bram
      - could you tell me a little about the innkeeper?
      - who is this wick guy
      - what's mira like
      - know anything about the pedlar
      - bram's story?
      - describe wick
      - is bram trustworthy
      - what's wick's job here
      - fill me in on mira
      - who's the landlady
      - your take on bram?
      - info on wick
      - never heard of bram, who is he
      - and mira is who exactly
      - how well do you know wick
      - what kind of person is the pedlar
    ko:
      - 미라가 누구야
      - 브람 뭐 하는 사람이야
      - 윅에 대해 말해 줘
      - 주인장은 어떤 분이에요
      - 행상인 정체가 뭐야
      - 마구간지기는 누구죠
      - 윅 어떻게 생각해
      - 브람 믿을 만해?
      - 미라 성격 어때
      - 브람 소개 좀
      - 윅이 누군데
      - 미라 씨가 어떤 분인지 알려 주시겠어요?
      - 브람에 대해 아는 거 있어?
      - 윅 직업이 뭐야
      - 미라 정보
      - 그 브람이란 사람 뭐임
      - 윅 잘 알아요?
      - 여관 주인이 누구예요
      - 브람 얘기 좀 해 봐
      - 윅은 뭐 하는 애야
      - 미라는 무슨 일 해
      - 행상인은 어떤 사람이지
      - 윅 설명 좀
      - 브람이 누구였더라
  where:
    en:
      - where's wick
      - mira around?
      - seen bram anywhere
      - where'd the ostler go
      - i'm looking for mira
      - point me to bram
      - where does wick hang out
      - could you tell me where the innkeeper is?
      - wick's whereabouts?
      - where's the pedlar at
      - can't find wick
      - which way to mira
      - is bram about
      - any idea where wick got to
      - where would i find the landlady
      - find bram
      - is wick in the stable
      - need to find mira, where is she
      - where's bram sitting
      - where is wick hiding
      - locate mira
      - which room is bram in
      - help me find the ostler
      - where has mira gone
    ko:
      - 미라 어딨어
      - 윅 봤어요?
      - 브람 어디 갔어
      - 주인장 어디 계세요
      - 마구간지기 찾고 있는데
      - 행상인 어디 앉아 있어
      - 윅 위치
      - 미라 만나려면 어디로 가
      - 브람 못 봤어?
      - 윅이 안 보이네 어디 있지
      - 미라 씨 어디 계신지 아세요?
      - 브람 자리가 어디야
      - 윅 어디 숨었어
      - 미라 찾아 줘
      - 브람 지금 어딨음
      - 윅 마구간에 있나
      - 주인 어느 쪽에 있어요
      - 행상인 어디서 찾아
      - 윅 있는 데 알려 줘
      - 미라 근처에 있어?
      - 브람한테 가려면 어디로
      - 윅은 주로 어디 있어
      - 미라 어디 갔는지 알아
      - 브람 찾는 중인데 어디야
  look:
    en:
      - look
      - i glance around the room
      - what's in here
      - describe the room
      - who's around tonight
      - take in my surroundings
      - what kind of place is this
      - have a look about
      - what's this inn like
      - scan the common room
      - anyone else here
      - where have i ended up
      - what can i see from here
      - examine room
      - let me get my bearings
      - who's in the room
      - check the place out
      - could you show me around?
      - what's around me
      - i survey the inn
      - what's over by the hearth
      - anything interesting in this room
      - what's this inn called
      - lemme see the place
    ko:
      - 주위를 살핀다
      - 여긴 뭐 하는 데야
      - 안에 뭐가 있지
      - 방 안을 본다
      - 주변 설명해 줘
      - 뭐가 보여?
      - 여관 구경 좀 할게
      - 여기 누구누구 있어요
      - 구석에 있는 건 누구야
      - 한번 둘러보자
      - 이곳은 어떤 곳인가요?
      - 홀을 훑어본다
      - 주변 확인
      - 내가 지금 어디 있는 거지
      - 두리번거린다
      - 여기 이름이 뭐예요
      - 살펴보기
      - 눈에 띄는 거 있나
      - 여관 안내 좀 해 줘
      - 다른 사람도 있어?
      - 벽난로 쪽엔 뭐가 있어
      - 안이 어떻게 생겼어
      - 주변에 뭐 있음
      - 실내 좀 볼게요
  howling:
    en:
      - what's that howling
      - wtf was that sound
      - did you hear that?
      - what's making that racket
      - is something in the cellar
      - how long has it been howling
      - tell me about the noise
      - that wailing, what is it
      - might i ask what that dreadful sound is?
      - you keeping a wolf down there?
      - why's the cellar howling
      - does it howl every night
      - where's that noise coming from
      - what's with the moaning downstairs
      - explain the howls
      - any idea what's down there
      - is the cellar haunted
      - something's screaming under the floor, what is it
      - the howling?
      - who or what is wailing
      - since when has that noise been going
      - what do you reckon is howling
      - is that a dog i hear
      - what's the story with that sound
    ko:
      - 방금 무슨 소리야
      - 저 울음소리 뭐임
      - 지하실에 뭐 있어요?
      - 저거 들었어?
      - 누가 우는 거야
      - 밑에 늑대 키워요?
      - 언제부터 저랬어
      - 저 소리 어디서 나
      - 저 끔찍한 소리가 뭔지 여쭤봐도 될까요?
      - 울음소리 얘기 좀 해 줘
      - 매일 밤 저렇게 울어?
      - 뭐가 저렇게 울부짖어
      - 지하실에 귀신 있어?
      - 왜 이렇게 시끄러워 밑에
      - 소리 정체가 뭐야
      - 저거 개 소리야?
      - 바닥 밑에서 나는 소리 뭐죠
      - 며칠째 우는 거예요
      - 언제 제일 크게 울어
      - 헐 뭔 소리
      - 저 괴성은 뭡니까
      - 울음소리에 대해 아는 거 있어
      - 지하실 왜 저래
      - 아래에서 비명 같은 게 들리는데 뭐야
  haggling:
    en:
      - too pricey
      - go lower
      - can you do it cheaper
      - gimme a deal
      - how about half that
      - that's robbery, come down a bit
      - best price?
      - would you consider a slightly lower figure?
      - discount pls
      - meet me in the middle
      - i'll give you 15 for it
      - any wiggle room
      - knock off a few coins
      - mates rates?
      - bit steep isn't it
      - i try to haggle
      - you can do better than that
      - cut me some slack on the price
      - cheaper if i buy two?
      - can't afford that, drop it a little
      - let's negotiate
      - is that your final offer
      - shave a couple gold off
      - special price for a wet traveller?
    ko:
      - 좀 깎아 줘
      - 비싸다 좀 내려 봐
      - 싸게 안 돼?
      - 반값에 줘
      - 에누리 없어요?
      - 15골드에 합시다
      - 조금만 빼 주시면 안 될까요?
      - 바가지네 깎아
      - 네고 가능?
      - 흥정 좀 하자
      - 두 개 사면 깎아 줘요?
      - 최저가가 얼마야
      - 값 좀 낮춰 줘요
      - 돈이 모자란데 싸게 해 줘
      - 할인해 줘
      - 한 닢만 빼 줘
      - 좀 더 잘해 줘 봐요 가격
      - 그 값엔 못 사
      - 중간에서 타협하죠
      - 단골 할 테니 깎아 줘
      - 값을 흥정해 본다
      - 더 싸게는?
      - 인심 좀 써서 깎아 주쇼
      - 가격이 너무 센데
none:
  en:
    - that cellar gives me the creeps
    - my uncle drank himself silly on ale
    - virtue is its own reward
    - prices were lower when i was young
    - we had a cellar back home
    - i once got a reward for finding a dog
    - do you think he drinks too much
    - that's a sturdy door
    - i'd never go down to that cellar
    - maybe i'll treat you some other night
    - my last boss never paid me
    - the menu at the last inn was tiny
    - bread used to cost nothing in my village
    - do you believe in ghosts
    - a goose bit me once
    - i love a good mystery
    - i spilled my ale
    - someone bought me a drink last week
    - cellars are always damp
    - do you like selling things
    - don't open the cellar
    - everything has a price i suppose
    - someday i'll have an ale cellar of my own
    - i like a quiet inn
    - i always lose my keys
    - my boots are soaked
    - geese scare me
    - that goose is loud
    - we fed geese when i was little
    - patience is the key
    - there are crumbs all over this table
    - do you like geese
    - i need new boots someday
    - what a rusty old key
    - a boot is a silly hiding place
    - my aunt kept a goose
    - bread is bad for birds i hear
    - the lure of the road never fades
    - do you think geese have feelings
    - i'd love roast goose at midwinter
    - that boot stinks
    - i don't want the key
    - my father was a key maker
    - the trail was muddy today
    - i'm not feeding that goose
    - he sings off key
    - poor goose
    - i once found a mouse in my boot
    - this quest is fun
    - my last quest nearly killed me
    - he hasn't got a clue about horses
    - there's a hint of smoke in the air
    - do you think quests are for fools
    - i'll go on a grand quest someday
    - the next town is miles off
    - my brother never could take a hint
    - i love finding clues
    - the rain is still going
    - quests never pay enough
    - i got stuck in the mud earlier
    - progress is overrated
    - i kept a journal as a child
    - no hints please
    - do you like riddles
    - that was a clever clue
    - next year i'm staying home
    - knights and their silly quests
    - watch your step, it's wet
    - my dad hinted i should leave home
    - it's been a long task, this life
    - the going was rough on the road
    - a hint of autumn always cheers me
    - the ale at the last inn was awful
    - i sold pelts with my father as a boy
    - that lantern is really ugly
    - i hate washing dishes
    - work has worn me out
    - maybe i'll buy a lantern next year
    - my mother baked bread every morning
    - these pelts stink in the rain
    - do you like your job?
    - i had two ales yesterday
    - someone left a lot of dishes
    - my old lantern fell in a river
    - might sell my pelts some other day
    - do you think ale makes people honest
    - you work too hard
    - i'm not buying any bread
    - he sure loves that lantern
    - i used to wash dishes in the city
    - my last job ended badly
    - ale always makes me sleepy
    - do you think trapping for pelts is cruel
    - one day i'd like to bake my own bread
    - nobody ever helps me
    - i don't want the lantern
    - i hate gossip
    - rumours ruined my cousin
    - no news is good news
    - that bread was good
    - gold isn't everything
    - my bag is soaked
    - i had a lantern as a kid
    - wish i were rich someday
    - do you think gossip is a sin
    - i ate well yesterday
    - my grandad dug for gold
    - this bag was my mother's
    - lanterns attract moths
    - the ale was better in the south
    - nothing like fresh air
    - i'd recommend the north road
    - news travels slowly
    - do you think gold makes people happy
    - i should get a new bag one day
    - that lantern looks dented
    - i eat too fast
    - people spread rumours about me once
    - taking inventory was my dullest job
    - my pack is killing my back
    - bram talks a lot
    - mira looks tired
    - i knew a wick once
    - the wind was howling all the way here
    - this place is cosy
    - my father loved to haggle
    - i saw bram earlier
    - i look a mess
    - noise never bothered me
    - do you like this place
    - i got a discount at the fair once
    - wick makes me laugh
    - i'd like to come back here in summer
    - wolves used to howl near our farm
    - i always sit in the corner
    - mira is a pretty name
    - that's a fair price
    - do you think haggling is rude
    - i've been around a long time
    - i don't care who bram is
    - maybe i'll visit wick tomorrow
    - my sister married a pedlar
    - i know where i am
    - city life was expensive
  ko:
    - 지하실은 으스스해
    - 우리 집에도 지하실이 있었지
    - 삼촌이 맥주를 참 좋아했어
    - 보상이 인생의 전부는 아니지
    - 옛날엔 가격이 쌌는데
    - 문이 튼튼하네
    - 지하실엔 절대 안 갈래
    - 술은 다음에 사 줄게
    - 유령을 믿어요?
    - 어릴 때 거위한테 물렸어
    - 맥주를 쏟았네
    - 전 주인은 돈을 떼먹었어
    - 지난 여관은 메뉴가 형편없었지
    - 지하실 열지 마
    - 약속은 중요한 거야
    - 예전에 개 찾아 주고 보상 받았었지
    - 맥주는 몸에 안 좋대
    - 장사하는 거 재밌어요?
    - 고향에선 빵이 공짜였어
    - 지하실은 원래 눅눅하지
    - 지난주에 한잔 얻어먹었어
    - 세상 모든 것엔 값이 있지
    - 언젠가 술 창고를 갖고 싶다
    - 난 범인 찾는 이야기가 좋더라
    - 난 열쇠를 맨날 잃어버려
    - 장화가 다 젖었어
    - 거위는 무서워
    - 거위 참 시끄럽네
    - 어릴 때 거위를 키웠지
    - 인내가 성공의 열쇠야
    - 탁자에 빵 부스러기가 많네
    - 거위 좋아해요?
    - 언젠가 새 장화를 사야지
    - 열쇠가 녹슬었네
    - 장화에 숨기다니 웃기다
    - 이모네 거위는 사나웠어
    - 새한테 빵은 안 좋대
    - 거위도 감정이 있을까
    - 겨울엔 거위 구이가 최고지
    - 장화 냄새 지독하다
    - 열쇠는 필요 없어
    - 아버지가 열쇠공이셨어
    - 거위한테 빵 안 줄 거야
    - 불쌍한 거위
    - 장화에서 쥐가 나온 적 있어
    - 거위 털은 따뜻하지
    - 열쇠가 참 크네
    - 거위가 살쪘네
    - 어제 맥주를 너무 마셨어
    - 어머니가 빵을 잘 구우셨지
    - 모피가 비에 젖어서 냄새나
    - 그 등불 참 못생겼다
    - 설거지는 정말 싫어
    - 일하는 건 지긋지긋해
    - 등불은 내년에나 살까
    - 옛날에 모피 장사를 했었지
    - 맥주 좋아하세요?
    - 그릇이 산더미네
    - 빵은 안 살 거야
    - 지난번 의뢰는 엉망이었어
    - 내 옛날 등불은 강에 빠졌어
    - 모피는 다음에 팔지 뭐
    - 일이 힘들지 않아요?
    - 맥주 마시면 졸리더라
    - 언젠가 빵집을 열고 싶어
    - 군대에서 설거지만 했지
    - 등불 자랑이 심하네
    - 모피 사냥은 잔인하다고 생각해?
    - 아무도 날 안 도와줘
    - 등불 필요 없어
    - 빵 냄새 좋다
    - 참 열심히 일하시네요
    - 이 퀘스트 재밌네
    - 지난 퀘스트 때 죽을 뻔했어
    - 힌트는 필요 없어
    - 난 단서 찾는 게 좋아
    - 모험은 바보나 하는 걸까
    - 언젠가 큰 의뢰를 맡고 싶다
    - 다음 마을은 멀더라
    - 동생은 힌트를 줘도 몰라
    - 퀘스트는 늘 보수가 짜
    - 아까 진흙탕에 길이 막혔었어
    - 어릴 때 일지를 썼지
    - 수수께끼 좋아해요?
    - 그 단서 기발했어
    - 다음 해엔 집에 있을래
    - 기사들은 임무 타령만 해
    - 인생에 목표가 꼭 있어야 하나
    - 힌트 보면 재미없지
    - 옛날 의뢰인은 깐깐했어
    - 세상이 어떻게 되려는지
    - 단서라는 말 멋있다
    - 다음에 또 올게
    - 퀘스트 같은 건 지겨워
    - 아버지는 힌트만 주시곤 했지
    - 내 신세가 어쩌다 이렇게 됐나
    - 브람은 말이 많네
    - 미라가 피곤해 보여
    - 윅 참 웃기다
    - 오는 길에 바람 소리가 심했어
    - 여기 아늑하네
    - 아버지가 흥정을 잘하셨지
    - 아까 브람 봤어
    - 난 시끄러운 소리 신경 안 써
    - 여기 마음에 들어요?
    - 장터에서 할인받은 적 있어
    - 여름에 여기 또 오고 싶다
    - 고향에선 늑대가 울곤 했지
    - 난 구석 자리가 좋아
    - 미라는 이름이 예쁘네
    - 그 정도면 괜찮은 값이네
    - 깎는 건 무례하다고 생각해?
    - 브람이 누구든 상관없어
    - 윅은 내일 보지 뭐
    - 도시는 뭐든 비쌌어
    - 어릴 땐 많이 울었지
    - 내 친구 이름도 윅이었어
    - 세상 구경은 할 만큼 했어
    - 어디든 집만 한 데가 없지
    - 어제 머리를 깎았어
    - 소문은 딱 질색이야
    - 무소식이 희소식이지
    - 빵 맛있었어
    - 돈이 전부는 아니야
    - 가방이 다 젖었네
    - 어릴 때 등불이 하나 있었지
    - 언젠가 부자가 되고 싶다
    - 소문내는 건 나쁘다고 생각해?
    - 어제는 잘 먹었지
    - 할아버지가 금을 캐셨어
    - 이 가방은 어머니 거였어
    - 등불엔 나방이 꼬여
    - 남쪽 맥주가 더 맛있었어
    - 소문은 참 빨라
    - 돈이 많으면 행복할까
    - 나중에 가방 하나 바꿔야지
    - 등불이 찌그러졌네
    - 난 너무 빨리 먹어
    - 예전에 헛소문으로 고생했어
    - 짐 때문에 어깨가 아파
    - 친구 추천으로 왔어
    - 금화는 반짝여서 좋아
    - 요즘 일이 안 풀려
    - 전에 소지품을 도둑맞았었지
state:
  key_place:
    en:
      - where's the cellar key
      - key location?
      - who has the key
      - where do i find the key
      - any idea where the key went
      - where did you hide the key
      - seen the key anywhere
      - where's the key kept
      - could you tell me where the key might be?
      - what happened to the key
      - can't find the key
      - where should i look for the key
      - is the key in the stable
      - where'd wick put the key
      - know where the key is?
      - the key, where is it
      - who had the key last
      - where's that key stashed
      - i'm looking for the key, where's it at
      - remind me where the key was
      - which room is the key in
      - where was the key last seen
      - is the key around here somewhere
      - tell me the key's hiding place
    ko:
      - 열쇠 어딨어
      - 지하실 열쇠 어디 뒀어
      - 열쇠 누가 갖고 있어
      - 열쇠 위치
      - 열쇠 어디 숨겼어
      - 열쇠 못 봤어요?
      - 열쇠는 어디서 찾아
      - 열쇠가 어디 있는지 아시나요?
      - 열쇠 어디 갔지
      - 키 어딨음
      - 열쇠 보관하는 데가 어디야
      - 열쇠 마구간에 있어?
      - 윅이 열쇠 어디 놨대
      - 열쇠가 안 보이는데 어디야
      - 열쇠 찾으려면 어딜 봐야 해
      - 열쇠 있는 곳 알려 줘
      - 열쇠 어디라고 했지
      - 열쇠 마지막으로 어디서 봤어
      - 열쇠 행방 알아?
      - 열쇠 이 근처에 있나
      - 열쇠 누구한테 있죠
      - 열쇠 숨긴 장소 말해
      - 그 열쇠 어디다 뒀더라
      - 열쇠 어느 쪽에 있어요
  quest:
    en:
      - quest status
      - what do i do next
      - hint pls
      - i'm stuck
      - where was i with the job
      - show quest log
      - what's my objective
      - how far along am i
      - give me a clue
      - what's the next step
      - remind me what i'm meant to be doing
      - could you nudge me in the right direction?
      - quest progress?
      - what's left to do
      - am i done with the quest yet
      - check journal
      - what clues do i have so far
      - i'm lost, what should i try
      - current task?
      - how's my investigation going
      - am i on the right track
      - recap the quest for me
      - need a pointer on this job
    ko:
      - 이제 뭐 해야 돼
      - 힌트 좀
      - 퀘스트 진행 상황
      - 막혔어 어떡해
      - 어디까지 했더라
      - 다음 목표가 뭐야
      - 퀘스트 창 열어
      - 단서 좀 줘
      - 다음엔 뭘 하면 될까요?
      - 의뢰 얼마나 남았어
      - 내 임무가 뭐였지
      - 퀘 상태
      - 지금까지 단서 정리해 줘
      - 나 잘하고 있는 거 맞아?
      - 일지 확인
      - 그다음은?
      - 퀘스트 끝난 건가
      - 감이 안 와 귀띔 좀
      - 다음 단계 알려 줘
      - 맡은 일 어떻게 돼 가지
      - 현재 목표
      - 실마리 없나
      - 조사 진척 어때
      - 뭘 놓친 거지 내가
  gold:
    en:
      - how much money have i got
      - gold?
      - check my purse
      - count my coins
      - am i broke
      - what's my balance
      - how many coins left
      - show gold
      - could you tell me how much gold i'm carrying?
      - how rich am i
      - what's in my coin pouch
      - do i have any money
      - my funds
      - how much can i spend
      - cash check
      - i count my gold
      - gold left?
      - what am i down to in coin
      - how's my purse looking
      - got any gold on me?
      - tell me my gold total
      - how much coin is on me
      - wallet
      - remind me how much money i have
    ko:
      - 내 골드
      - 잔액 확인
      - 지갑에 얼마 있지
      - 나 돈 있나
      - 금화를 세어 본다
      - 남은 돈 알려 줘
      - 소지금
      - 제가 가진 돈이 얼마인가요?
      - 나 빈털터리야?
      - 몇 골드 있어 나
      - 돈주머니 확인
      - 쓸 수 있는 돈 얼마야
      - 내 전 재산 얼마
      - 골드 보여 줘
      - 동전 몇 닢 남았지
      - 지금 돈 얼마 남음
      - 수중에 얼마 있더라
      - 내 금화 몇 개
      - 돈 좀 세어 보자
      - 잔고 얼마
      - 지갑 열어 본다
      - 나 얼마 들고 있어
      - 보유 골드는?
      - 내 주머니 사정 어때
  inventory:
    en:
      - inventory
      - inv
      - check my bag
      - what am i carrying
      - open my pack
      - list my stuff
      - what's on me
      - show items
      - i rummage through my satchel
      - what have i got in my pockets
      - my belongings?
      - could you list what i'm carrying?
      - how many pelts do i have
      - do i have any bread
      - any ale left in my bag
      - let me see my gear
      - bag contents
      - what's in my backpack
      - go through my things
      - what items do i own
      - take stock of my pack
      - remind me what i've got
      - what loot do i have
      - look in my bag
    ko:
      - 인벤토리
      - 인벤 열어
      - 가방 확인
      - 내 짐에 뭐 있더라
      - 아이템 목록
      - 배낭을 뒤져 본다
      - 나 뭐 들고 있어
      - 제 소지품을 확인해 주시겠어요?
      - 내 모피 몇 개야
      - 나 빵 있나
      - 가방에 맥주 남았어?
      - 내 물건 보여 줘
      - 가진 거 뭐뭐 있지
      - 봇짐 풀어 보자
      - 템 뭐 있음
      - 가방 열기
      - 주머니에 뭐 들었지
      - 내 장비 확인
      - 짐 좀 살펴볼게
      - 소지품 목록
      - 내가 챙긴 게 뭐였지
      - 배낭 내용물
      - 가진 물건 다 알려 줘
      - 내 아이템 보기
  has_lantern:
    en:
      - have i got the lantern
      - do i own a lantern
      - is the lantern in my bag
      - did i buy the lantern already
      - am i carrying a lamp
      - lantern on me?
      - check if i have the lantern
      - do i still have that lamp
      - is the lantern mine yet
      - did i pick up the lantern
      - have i got a light with me
      - am i holding the lantern
      - remind me, did i get the lantern
      - could you check whether i've a lantern?
      - is there a lantern in my pack
      - i have the lantern, right?
      - wait do i have a lamp
      - did bram give me the lantern
      - lantern status
      - have i still got my lantern
      - is my lantern with me
      - did i ever get that lamp
      - do i already possess a lantern
      - i didn't lose the lantern did i
    ko:
      - 내가 등불 샀던가
      - 등불 가지고 있나
      - 가방에 등불 있어?
      - 나 랜턴 있음?
      - 등불 챙겼나
      - 내 등불 아직 있지?
      - 등불 있는지 확인해 줘
      - 제가 등불을 갖고 있나요?
      - 나 등불 들고 있어?
      - 등불 이미 샀나
      - 등불 받았었나
      - 나한테 램프 있던가
      - 등불 보유 여부
      - 등불 이제 내 거 맞아?
      - 내 짐에 랜턴 들어 있나
      - 등불 안 잃어버렸지?
      - 브람한테 등불 받았나 내가
      - 나 불 밝힐 거 갖고 있나
      - 등불 소지 중이야?
      - 잠깐 나 등불 있었나
      - 내가 등불 산 거 맞지
      - 수중에 등불 있나
      - 나 등불 없어?
      - 등불 나한테 있는 거지
topics:
  bed_for_the_night:
    examples:
      en:
        - got a room?
        - i need somewhere to sleep
        - any beds free
        - can i kip by the fire
        - is every bed really taken
        - one room for the night please
        - could i sleep in the hayloft
        - where am i supposed to sleep then
        - i'd share a bed if i must
        - any lodging going
      ko:
        - 방 있어요?
        - 하룻밤 묵고 싶은데
        - 빈 침대 없나
        - 어디서 자야 돼
        - 진짜 만실이야?
        - 헛간에서라도 재워 줘
        - 숙박 되나요
        - 바닥에서 자도 돼?
        - 방 하나 주세요
        - 잘 데가 필요해
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Every bed is taken, friend. I recommend a chair, and low expectations.
      ko: 침대는 다 찼어요, 친구. 의자 하나와 낮은 기대를 권하지요.
    by:
      mira:
        en: Every bed is taken, love. I have hardly seen my own.
        ko: 침대가 다 찼어요, 손님. 나도 내 침대 구경을 통 못 했네요.
      wick:
        en: Every bed's taken. I sleep in straw myself, when I sleep.
        ko: 침대는 다 찼어요. 저도 짚더미에서 자요, 잠이 오면요.
  inn_name:
    examples:
      en:
        - why the gilded goose
        - funny name for an inn
        - who named this place
        - was there ever a golden goose
        - what's the story behind the sign
        - is that real gold on the sign
        - why name it after a bird
        - love the name of this inn
        - has it always had that name
        - what does the name mean
      ko:
        - 왜 황금 거위야
        - 여관 이름 웃기다
        - 이름 누가 지었어
        - 진짜 황금 거위가 있었어?
        - 간판에 사연 있어요?
        - 간판 진짜 금이야?
        - 왜 하필 거위야
        - 여관 이름 좋네요
        - 이름 뜻이 뭐야
        - 원래 이 이름이었나
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Take a plain goose and call it gilded. I admire the salesmanship.
      ko: 그냥 거위에 황금을 갖다 붙이다니. 존경스러운 상술이지요.
    by:
      mira:
        en: The name came with the sign. The gilt is mostly yellow paint.
        ko: 이름은 간판에 딸려 왔어요. 황금은 거의 노란 칠이고요.
      wick:
        en: It's just a name. Why bring up geese?
        ko: 그, 그냥 이름이에요. 거위 얘긴 왜 꺼내세요?
  inn_history:
    examples:
      en:
        - how old is this inn
        - who built this place
        - who ran it before
        - has the inn been here long
        - these beams look ancient
        - tell me the history of the house
        - anyone famous ever stay here
        - was this always an inn
        - what was it like in the old days
        - did this place ever burn down
      ko:
        - 이 여관 얼마나 됐어
        - 누가 지었어요
        - 전 주인은 누구야
        - 건물이 오래돼 보이네
        - 여관 역사 좀 알려 줘
        - 유명한 사람도 묵었어?
        - 원래부터 여관이었나
        - 옛날엔 여기 어땠어
        - 언제 개업했어요
        - 불난 적 있어 여기?
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Old, friend. In my trade we say antique.
      ko: 낡았지요. 우리 업계에선 골동품이라고 해요.
    by:
      mira:
        en: It was old when I came to it. Habit holds up most of the roof.
        ko: 내가 왔을 때도 낡았었죠. 지붕은 버릇으로 버티고 있어요.
      wick:
        en: It's very old. Anything broken was like that before I came.
        ko: 아주 오래됐어요. 부서진 건 다 제가 오기 전부터 그랬고요.
  mira:
    examples:
      en:
        - mira looks exhausted
        - does mira ever rest
        - mira runs a tight ship
        - i like the landlady
        - is mira cross with me
        - mira seems kind
        - the innkeeper is a bit sharp
        - poor mira
        - mira should take a day off
        - do you get on with mira
      ko:
        - 미라 피곤해 보여
        - 미라는 쉬긴 해?
        - 주인장 야무지네
        - 미라 맘에 들어
        - 미라 나한테 화났나
        - 미라 참 친절하다
        - 주인이 좀 깐깐해
        - 미라 안됐다
        - 미라도 하루 쉬어야지
        - 미라랑 잘 지내?
    known_to:
      - bram
      - mira
      - wick
    line:
      en: A fine woman, Mira. I have never once had the better of her in a bargain.
      ko: 미라는 대단한 사람이지요. 흥정으로 이겨 본 적이 없어요.
    by:
      mira:
        en: I run this place on bread and stubbornness. It has served so far.
        ko: 빵하고 고집으로 꾸려 가요. 여태는 그걸로 되던데요.
      wick:
        en: Mira's good to me. She does have a way of looking at a person, though.
        ko: 미라는 저한테 잘해 줘요. 사람을 빤히 보는 버릇이 있어서 그렇죠.
  bram:
    examples:
      en:
        - bram talks too much
        - that pedlar tried to fleece me
        - bram never shuts up about his wares
        - i like bram
        - does bram ever leave that table
        - bram could sell mud to a pig
        - the pedlar keeps staring at me
        - has bram ever cheated you
        - bram makes me laugh
        - is bram annoying you too
      ko:
        - 브람 말 너무 많아
        - 저 행상인 사기꾼 같아
        - 브람 맘에 든다
        - 브람은 자랑만 하네
        - 브람이 자꾸 쳐다봐
        - 브람한테 속은 적 있어?
        - 브람 웃기더라
        - 행상인 좀 귀찮네
        - 브람은 자리에서 안 일어나네
        - 브람 장사 수완 좋다
    known_to:
      - bram
      - mira
      - wick
    line:
      en: People say all sorts about me. I count it as free advertising.
      ko: 나를 두고 별말이 다 돌지요. 공짜 광고로 칩니다.
    by:
      mira:
        en: Bram is harmless, if you have an hour to spare. He is the one to see about pelts.
        ko: 한 시간쯤 남는다면 브람도 괜찮은 사람이죠. 모피 얘기는 그 양반한테 하세요.
      wick:
        en: Bram's all right. Don't say lantern near him unless you're sitting down.
        ko: 브람은 괜찮은 분이에요. 등불 얘긴 꼭 앉은 다음에 꺼내세요.
  wick:
    examples:
      en:
        - wick looks guilty
        - why is wick so jumpy
        - the ostler is hiding something
        - poor wick
        - i think wick is lying
        - wick drinks too much
        - that stable lad is shaking
        - go easy on wick
        - wick won't meet my eye
        - i bet wick did it
      ko:
        - 윅 수상해
        - 윅은 왜 저렇게 놀라
        - 마구간지기가 뭘 숨기네
        - 윅 불쌍하다
        - 윅 거짓말하는 것 같아
        - 윅 술 너무 마셔
        - 윅이 떨고 있어
        - 윅 좀 봐줘
        - 윅이 눈을 피하네
        - 윅 짓이 틀림없어
    known_to:
      - bram
      - mira
      - wick
    line:
      en: A good lad, with a face like a shop window. He talks best when he isn't thirsty.
      ko: 착한 친구인데 속이 얼굴에 다 진열돼 있지요. 목을 축이면 말이 잘 나와요.
    by:
      mira:
        en: Wick is good with horses and bad with secrets. An ale usually gets him talking.
        ko: 윅은 말은 잘 돌봐도 비밀은 못 지켜요. 맥주 한 잔이면 대개 입이 열리죠.
      wick:
        en: Me? This is just how my face goes, especially when I'm thirsty.
        ko: 저요? 원래 얼굴이 이래요, 목마를 땐 더 그렇고요.
  other_guests:
    examples:
      en:
        - why is it so busy tonight
        - who took all the beds
        - are the guests complaining
        - get many travellers?
        - full house eh
        - someone upstairs is snoring
        - what sort of folk stay here
        - is it always this crowded
        - have any lodgers left early
        - do you have regulars
      ko:
        - 오늘 왜 이렇게 붐벼
        - 방은 누가 다 잡았어
        - 손님들이 불평 안 해?
        - 나그네 많이 와요?
        - 사람 꽉 찼네
        - 위층에서 누가 코 곤다
        - 어떤 손님들이 묵어
        - 늘 이렇게 북적여?
        - 단골 많아요?
        - 나가는 손님은 없나
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Rain fills an inn. I think of them all as customers who don't know it yet.
      ko: 비가 여관을 채우지요. 다 내 손님인데 본인들만 아직 몰라요.
    by:
      mira:
        en: Rain fills the house. They all want hot water, and all at once.
        ko: 비가 오면 집이 차요. 다들 더운물을 찾죠, 그것도 한꺼번에.
      wick:
        en: I know them by their horses, mostly. The horses ask fewer questions.
        ko: 손님은 주로 말을 보고 기억해요. 말은 덜 캐묻거든요.
  stable_and_horses:
    examples:
      en:
        - can i stable my horse
        - how many horses are out there
        - my mare needs hay
        - is the stable dry
        - are the horses spooked
        - my horse threw a shoe
        - can i hire a mount
        - whose pony is that in the yard
        - got oats for a mule?
        - will my horse be safe overnight
      ko:
        - 말 좀 맡겨도 돼?
        - 마구간에 말 몇 마리야
        - 내 말 여물 좀
        - 마구간 비 안 새?
        - 말들이 겁먹었나
        - 편자가 빠졌어
        - 말 빌릴 수 있어요?
        - 마당의 조랑말 누구 거야
        - 노새 매어 둘 데 있나
        - 밤새 말은 안전해?
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Horses are Wick's line. I never deal in stock that kicks.
      ko: 말은 윅 담당이에요. 난 뒷발질하는 물건은 안 다룹니다.
    by:
      mira:
        en: The stable is across the yard. Anything with hooves is Wick's business.
        ko: 마구간은 마당 건너예요. 발굽 달린 건 다 윅 소관이고요.
      wick:
        en: Stable's across the yard. It's a very ordinary stable, I always say.
        ko: 마구간은 마당 건너예요. 늘 말하지만 아주 평범한 마구간이죠.
  road_ahead:
    examples:
      en:
        - where does this road go
        - how far to the next town
        - which way is the city
        - is there a shortcut
        - where should i head tomorrow
        - i need directions
        - is the bridge passable
        - does a coach stop here
        - what lies north
        - how far's the next inn
      ko:
        - 이 길 어디로 이어져
        - 다음 마을까지 얼마나 걸려
        - 도시는 어느 쪽이야
        - 지름길 있어요?
        - 내일 어디로 가지
        - 길 좀 물을게요
        - 다리 건널 수 있나
        - 마차 여기 서요?
        - 북쪽엔 뭐가 있어
        - 다음 여관은 멀어?
    known_to:
      - bram
      - mira
      - wick
    line:
      en: The road goes both ways, friend. I have found mud at either end.
      ko: 길은 양쪽으로 나 있지요. 어느 끝이든 진흙입디다.
    by:
      mira:
        en: I only know the road by what people tread into my floor. Mud, in both directions.
        ko: 길이야 손님들 발자국으로만 알죠. 어느 쪽이든 진흙이에요.
      wick:
        en: It goes a long way off. I think about that quite often.
        ko: 아주 멀리까지 가는 길이에요. 그 생각을 꽤 자주 해요.
  dangers_on_the_road:
    examples:
      en:
        - any bandits about
        - is the road safe at night
        - are there wolves in the woods
        - should i travel armed
        - do people get robbed round here
        - i think i was followed
        - do guards patrol the road
        - is it risky to go on alone
        - highwaymen a problem?
        - anything dangerous in the hills
      ko:
        - 산적 나와요?
        - 밤길 안전해?
        - 숲에 늑대 있나
        - 무기 챙겨야 할까
        - 강도 많아?
        - 누가 따라온 것 같아
        - 혼자 가면 위험해요?
        - 길에 순찰은 돌아?
        - 도적 떼 조심해야 하나
        - 가는 길 험해요?
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I was held up once. The poor man left with six spoons he didn't need.
      ko: 강도를 한 번 만났지요. 딱하게도 숟가락만 여섯 개 사 갔어요.
    by:
      mira:
        en: Travel by daylight and mind your purse. The ditches catch more folk than anything else.
        ko: 밝을 때 다니고 지갑 조심해요. 사람 잡는 건 도랑이 제일이지만요.
      wick:
        en: I wouldn't go out after dark. I once got a terrible fright from a hedge.
        ko: 저라면 밤엔 안 나가요. 울타리 보고 기절할 뻔했거든요.
  local_area:
    examples:
      en:
        - is there a village nearby
        - what's the countryside like
        - any market round here
        - is there a smith close by
        - what do people farm here
        - anything worth seeing nearby
        - nearest temple?
        - is the hunting good in these parts
        - do you have neighbours
        - is there a healer in the area
      ko:
        - 근처에 마을 있어?
        - 이 동네 어때
        - 장 서는 데 있나
        - 대장간 가까워요?
        - 여긴 무슨 농사 지어
        - 근방에 볼거리 있어?
        - 가까운 신전은?
        - 이 근처 사냥 잘돼?
        - 이웃은 있어요?
        - 주변에 의원 있나
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Fields, hedges and careful spenders. Hard country for a pedlar.
      ko: 밭, 울타리, 그리고 짠돌이들. 행상인에겐 험한 고장이지요.
    by:
      mira:
        en: Fields, hedges and puddles. You have found the best of it.
        ko: 밭하고 울타리하고 물웅덩이죠. 여기가 제일 명소예요.
      wick:
        en: Fields, mostly. And no other ale for ten miles, for I've checked.
        ko: 거의 밭이에요. 사방 십 리에 딴 맥주는 없고요, 제가 찾아봤어요.
  hearth_and_warmth:
    examples:
      en:
        - can i sit by the fire
        - lovely blaze
        - i need to dry my cloak
        - throw another log on
        - warms hands at the hearth
        - it's chilly in here
        - that chimney smokes
        - somewhere to hang wet socks?
        - the fire's getting low
        - got a blanket
      ko:
        - 불 좀 쬐도 돼?
        - 벽난로 따뜻하다
        - 망토 좀 말릴게
        - 장작 더 넣어 줘
        - 안이 좀 춥네
        - 손을 녹인다
        - 담요 있어요?
        - 불이 꺼져 가네
        - 젖은 양말 어디 널어
        - 난롯가에 앉을래
    known_to:
      - bram
      - mira
      - wick
    line:
      en: A decent hearth, that. Though you can't carry it about like a lantern.
      ko: 괜찮은 벽난로지요. 등불처럼 들고 다닐 순 없지만요.
    by:
      mira:
        en: The hearth is for everyone, love. Try to drip on the stones.
        ko: 벽난로는 누구나 쬐는 거예요. 물은 돌바닥에만 흘려 줘요.
      wick:
        en: It's a good fire. I do wish it wouldn't pop like that.
        ko: 좋은 불이죠. 탁탁 튀지만 않으면 좋겠어요.
  credit_and_tabs:
    examples:
      en:
        - put it on my tab
        - can i pay tomorrow
        - do you give credit
        - lend me a few coins
        - i'm good for it, honest
        - will you take an iou
        - why no credit
        - start a slate for me
        - i'll pay on my way back
        - spot me some gold
      ko:
        - 외상 돼요?
        - 달아 둬
        - 내일 낼게
        - 돈 좀 빌려줘
        - 꼭 갚을게 믿어 봐
        - 차용증 쓸게
        - 외상 좀 하자
        - 돌아오는 길에 계산할게요
        - 장부에 적어 놔
        - 후불 가능?
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Coin only, friend. I buy almost anything, but never a promise.
      ko: 현금만 받아요, 친구. 웬만한 건 다 사도 약속은 안 삽니다.
    by:
      mira:
        en: I never give credit, not even to kin. If you are short, ask about the dishes.
        ko: 외상은 피붙이라도 안 돼요. 돈이 모자라면 설거지 얘길 꺼내 봐요.
      wick:
        en: Mira never gives credit. I've tried asking, and I've tried crying.
        ko: 미라는 외상 절대 안 줘요. 빌어도 보고 울어도 봤어요.
  business_troubles:
    examples:
      en:
        - how's business
        - are you losing custom
        - does the inn make money
        - times hard?
        - is trade slow in autumn
        - are you in debt
        - will the inn have to close
        - any rivals nearby
        - must be costly to run this place
        - is the roof leaking
      ko:
        - 장사 잘돼요?
        - 손님 줄었어?
        - 돈은 좀 벌려?
        - 요즘 경기 어때
        - 가을엔 불경기인가
        - 빚 있어요?
        - 이러다 문 닫는 거 아냐
        - 경쟁 가게 있나
        - 유지비 많이 들겠다
        - 적자예요?
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Trade is like my knees. It comes and goes with the weather.
      ko: 장사는 내 무릎 같아요. 날씨 따라 좋았다 나빴다 하지요.
    by:
      mira:
        en: The money comes in at the door and goes out through the roof. That is innkeeping.
        ko: 돈이 문으로 들어와 지붕으로 나가요. 여관 장사가 그렇죠.
      wick:
        en: Mira does the counting. Whatever it comes to, it's not my fault.
        ko: 셈은 미라가 해요. 얼마가 나오든 제 탓은 아니에요.
  ghosts_and_legends:
    examples:
      en:
        - any old legends here
        - tell me a ghost story
        - are witches real
        - is this land cursed
        - ever seen a spirit
        - are folk here superstitious
        - know any fairy tales
        - do you believe in magic
        - any tales of buried treasure
      ko:
        - 전설 같은 거 있어?
        - 귀신 이야기 해 줘
        - 마녀가 진짜 있나
        - 유령 믿어요?
        - 이 땅 저주받았어?
        - 귀신 본 적 있어
        - 옛날이야기 하나 해 줘
        - 미신 믿는 편이야?
        - 마법이 있을까
        - 보물 전설은 없나
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I never met a ghost, but they do wonders for the lantern trade. Ask me for the rumours.
      ko: 유령은 못 만나 봤지만 등불 장사엔 은인이지요. 소문이 궁금하면 물어봐요.
    by:
      mira:
        en: I don't hold with ghosts. They take up room and never pay.
        ko: 유령은 질색이에요. 자리만 차지하고 돈은 안 내잖아요.
      wick:
        en: I'm all for ghosts. They explain things, and nobody gets the blame.
        ko: 전 유령 좋아요. 뭐든 설명이 되고, 아무도 안 혼나잖아요.
  rulers_and_law:
    examples:
      en:
        - who rules these lands
        - is there a local lord
        - are taxes high
        - what do you think of the king
        - who keeps the law here
        - is there a sheriff
        - did the war come this way
        - do soldiers pass through
        - whose land is this
        - do tax men bother you
      ko:
        - 여긴 누가 다스려
        - 영주가 있어요?
        - 세금 많이 내?
        - 왕을 어떻게 생각해
        - 치안은 누가 맡아
        - 여기 누구 땅이야
        - 전쟁 났었어?
        - 병사들 지나가요?
        - 이 나라 법 엄해?
        - 세리가 괴롭히진 않아?
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I like any ruler whose face is on a coin.
      ko: 동전에 얼굴이 박힌 분이면 난 다 좋아요.
    by:
      mira:
        en: Out there, whoever takes the taxes. In here, me.
        ko: 밖에선 세금 걷는 사람이 임자죠. 이 안에선 나고요.
      wick:
        en: The law? Why, has somebody been asking?
        ko: 법이요? 왜요, 누가 뭐 물어보던가요?
  pastimes:
    examples:
      en:
        - anyone for dice
        - is there music tonight
        - what do you do for fun here
        - fancy a game of cards
        - does a bard ever visit
        - sing us a song
        - any festivals coming
        - let's arm wrestle
        - got a dartboard
        - is there ever dancing
      ko:
        - 주사위 할 사람
        - 음악은 없어?
        - 여기선 뭐 하고 놀아
        - 카드 한 판 할래
        - 음유시인 안 와요?
        - 노래 한 곡 해 줘
        - 팔씨름하자
        - 춤출래?
        - 놀거리 있나
        - 내기 한 판 어때
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Bargaining is my only sport. Dice won't listen to reason.
      ko: 내 놀이는 흥정뿐이에요. 주사위는 말이 안 통하거든요.
    by:
      mira:
        en: Folk here mostly drink and talk. Ask for the rumours, if you want entertaining.
        ko: 여기선 마시고 떠드는 게 다예요. 심심하면 소문이나 물어봐요.
      wick:
        en: I gave up cards. Everyone seemed to know what I was holding.
        ko: 카드는 끊었어요. 다들 제 패를 아는 것 같더라고요.
  washing_and_privy:
    examples:
      en:
        - where's the privy
        - can i get a bath
        - i need to wash off this mud
        - toilet?
        - any hot water
        - is there an outhouse
        - got soap and a towel
        - can someone launder my shirt
        - is there a pump in the yard
        - i'd like to freshen up
      ko:
        - 화장실 어디야
        - 목욕할 수 있어요?
        - 진흙 좀 씻고 싶어
        - 뒷간은?
        - 더운물 있나
        - 수건이랑 비누 좀
        - 빨래 돼요?
        - 세수 좀 하자
        - 볼일이 급해
        - 씻을 데 있어?
    known_to:
      - bram
      - mira
      - wick
    line:
      en: That is a question for Mira. I mostly leave my washing to the rain.
      ko: 그건 미라한테 물어봐요. 난 씻는 건 주로 비에 맡기지요.
    by:
      mira:
        en: All that is done out of doors, love. Tonight the sky will do half of it for you.
        ko: 그런 건 다 밖에서 해요. 오늘 밤엔 하늘이 반은 거들겠네요.
      wick:
        en: Best ask Mira. I use the trough, when the horses have done.
        ko: 미라한테 물어보세요. 전 말들이 다 쓰고 나면 물통에서 씻어요.
  life_story:
    examples:
      en:
        - where are you from
        - how did you end up here
        - tell me your life story
        - did you grow up nearby
        - what was your childhood like
        - have you always lived here
        - what did you do before this
        - ever travelled far
        - what's your past
        - where were you born
      ko:
        - 고향이 어디야
        - 어쩌다 여기 왔어요
        - 살아온 얘기 좀 해 줘
        - 어릴 땐 어땠어
        - 여기 토박이야?
        - 전엔 뭐 했어
        - 어디서 태어났어요
        - 멀리 가 본 적 있어?
        - 과거가 궁금해
        - 어디 출신이세요
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Born on a cart, between two markets. I have been passing through ever since.
      ko: 장터와 장터 사이, 수레에서 태어났지요. 그 뒤로 쭉 지나가는 길이에요.
    by:
      mira:
        en: I picked up a tray as a girl. I am still looking for somewhere to put it down.
        ko: 어릴 때 쟁반을 하나 들었어요. 아직도 내려놓을 데를 찾는 중이죠.
      wick:
        en: I held a man's horse once, and it went on from there. A blameless life, really.
        ko: 남의 말고삐 한번 잡아 줬다가 여기까지 왔어요. 정말 떳떳한 인생이죠.
  own_work:
    examples:
      en:
        - do you like your job
        - is the work hard
        - how long have you done this
        - what's your day like
        - ever get a day off
        - does your trade pay well
        - who taught you the trade
        - worst part of your job?
        - ever thought of quitting
      ko:
        - 일은 할 만해?
        - 일 힘들어요?
        - 이 일 얼마나 했어
        - 하루 일과가 어때
        - 쉬는 날은 있어?
        - 일은 누구한테 배웠어
        - 그만두고 싶은 적 없어?
        - 직업 마음에 들어요?
        - 너무 열심히 일하네
        - 일하면서 뭐가 제일 고돼
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I buy, I walk, I sell. Pelts are my favourite, for they pad the shoulders.
      ko: 사고, 걷고, 팔지요. 어깨가 푹신해서 모피가 제일 좋아요.
    by:
      mira:
        en: First up, last to bed. I grumble, but I wouldn't swap it.
        ko: 제일 먼저 일어나 제일 늦게 자요. 투덜대도 바꿀 생각은 없네요.
      wick:
        en: I feed them, brush them and muck them out. It's dusty work, and hard on the throat.
        ko: 먹이고, 빗기고, 똥 치워요. 먼지가 많아서 목이 고생이죠.
  family:
    examples:
      en:
        - got any family
        - are you married
        - any kids?
        - are your parents living
        - brothers or sisters?
        - tell me about your mother
        - anyone waiting at home
        - do you miss your folks
        - what did your father do
        - do you live alone
      ko:
        - 가족 있어?
        - 결혼했어요?
        - 애는 있고?
        - 부모님은 계셔?
        - 형제 있어요
        - 어머니는 어떤 분이야
        - 혼자 살아?
        - 식구들 안 보고 싶어?
        - 아버지 뭐 하셨어
        - 집에 기다리는 사람 있나
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I come from a long line of pedlars. We meet now and then, and overcharge each other.
      ko: 대대로 행상 집안이지요. 가끔 모여 서로 바가지를 씌워요.
    by:
      mira:
        en: This inn is family enough. It keeps me up nights and never says thank you.
        ko: 이 여관이 식구죠. 밤잠 못 자게 하고 고맙단 말도 없어요.
      wick:
        en: My mum always knew when I'd done something. Sometimes before I did.
        ko: 엄마는 제가 사고 치면 꼭 아셨어요. 가끔은 치기도 전에요.
  age:
    examples:
      en:
        - how old are you
        - you look young for this
        - when's your birthday
        - what's your age
        - how many winters have you seen
        - you're getting on a bit
        - are you older than me
        - i'd guess you're forty
        - what year were you born
        - is that grey in your hair
      ko:
        - 몇 살이야
        - 나이가 어떻게 되세요
        - 동안이시네
        - 생일 언제야
        - 연세가?
        - 나보다 어려?
        - 마흔쯤 됐나
        - 무슨 띠예요
        - 흰머리 보이네
        - 몇 년생이야
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Well seasoned, friend. One careful owner.
      ko: 길이 잘 든 나이지요. 한 주인이 곱게 썼어요.
    by:
      mira:
        en: That depends on how I slept. Some mornings, ninety.
        ko: 잠을 얼마나 잤느냐에 달렸죠. 어떤 아침엔 아흔이에요.
      wick:
        en: Younger than I look. It's the worry.
        ko: 보기보단 어려요. 걱정이 많아서 그래요.
  likes:
    examples:
      en:
        - what do you enjoy
        - favourite colour?
        - got any hobbies
        - what makes you happy
        - do you like music
        - which season do you love best
        - cats or dogs
        - what's your favourite thing
        - anything you can't stand
        - how do you spend your free time
      ko:
        - 뭐 좋아해
        - 무슨 색 좋아해요
        - 취미 있어?
        - 언제 행복해
        - 음악 좋아해?
        - 좋아하는 계절은
        - 개야 고양이야
        - 쉴 때 뭐 해요
        - 싫어하는 건 뭐야
        - 낙이 뭐예요
    known_to:
      - bram
      - mira
      - wick
    line:
      en: A thick pelt, a bright wick and the clink of coin. I am a simple man.
      ko: 두툼한 모피, 밝은 심지, 짤랑대는 동전. 소박한 사람이지요.
    by:
      mira:
        en: Warm bread, clean mugs and exact change.
        ko: 따끈한 빵, 깨끗한 잔, 딱 맞게 낸 돈이요.
      wick:
        en: Horses, quiet and ale. Not in that order.
        ko: 말, 조용한 거, 맥주요. 그 순서는 아니고요.
  fears:
    examples:
      en:
        - what scares you
        - are you afraid
        - scared of the dark?
        - your worst fear?
        - do you get nightmares
        - you look frightened
        - what worries you most
        - do spiders bother you
        - ever been truly terrified
        - are you afraid of dying
      ko:
        - 뭐가 무서워
        - 겁나?
        - 어두운 거 무서워해?
        - 제일 두려운 게 뭐예요
        - 악몽 꿔?
        - 겁먹은 얼굴이네
        - 가장 큰 걱정이 뭐야
        - 거미 무서워?
        - 죽는 게 두려워요?
        - 제일 무서웠던 적은?
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Two words chill me, friend. Just looking.
      ko: 등골 서늘한 말이 하나 있지요. 그냥 구경만 할게요.
    by:
      mira:
        en: An empty barrel and a full house. Little else frightens me.
        ko: 손님은 꽉 찼는데 술통이 빈 거요. 그것 말곤 별로 없어요.
      wick:
        en: Bangs, beaks, and Mira saying my name slowly.
        ko: 쾅 소리, 부리, 그리고 미라가 제 이름을 천천히 부를 때요.
  dreams:
    examples:
      en:
        - what's your dream
        - ever want to leave
        - what would you do if you were rich
        - plans for the future?
        - if you had one wish
        - will you ever retire
        - any ambitions
        - what do you want from life
        - where will you be in ten years
        - what do you hope for
      ko:
        - 꿈이 뭐야
        - 떠나고 싶진 않아?
        - 부자 되면 뭐 할래
        - 앞으로 계획은?
        - 소원 하나만 말해 봐
        - 은퇴는 언제 해요
        - 야망 있어?
        - 십 년 뒤엔 뭐 할 거야
        - 바라는 게 뭐예요
        - 이루고 싶은 거 있나
    known_to:
      - bram
      - mira
      - wick
    line:
      en: A little shop with a bell on the door. Let the customers do the walking.
      ko: 문에 종 달린 작은 가게요. 걷는 건 손님이 하고요.
    by:
      mira:
        en: One morning in bed, while somebody else lights the fire.
        ko: 하루만 늦잠 자는 거요. 불은 딴 사람이 피우고요.
      wick:
        en: A quiet field and a mug that never empties. And nobody asking where I've been.
        ko: 조용한 들판에 마르지 않는 잔 하나요. 어디 갔었냐고 묻는 사람도 없고요.
  compliment:
    examples:
      en:
        - you're great
        - nice apron
        - you're very kind
        - you're good at this
        - i like you, friend
        - what a clever one you are
        - you're a legend
        - best company i've had all week
        - you have an honest face
        - well done you
      ko:
        - 최고예요
        - 친절하시네요
        - 일 잘한다
        - 옷 멋지네
        - 너 좋은 사람이구나
        - 똑똑한데
        - 인상이 좋으세요
        - 대단해
        - 역시 믿음직해
        - 말씀 참 잘하시네
    known_to:
      - bram
      - mira
      - wick
    line:
      en: You have an eye for quality. I thought so at once.
      ko: 물건 볼 줄 아시네. 첫눈에 알아봤지요.
    by:
      mira:
        en: That is kind, love. It won't get you credit, but do go on.
        ko: 고마워라. 그래도 외상은 안 되지만, 계속해 봐요.
      wick:
        en: Do you mean me? People don't, usually.
        ko: 저 말씀이세요? 그런 말은 보통 저한테 안 하던데.
  flirting:
    examples:
      en:
        - hey gorgeous
        - are you single
        - give us a kiss
        - you have lovely eyes
        - marry me
        - come here often?
        - winks at you
        - fancy a moonlit walk
        - i think i'm in love with you
        - you're cute when you frown
      ko:
        - 안녕 예쁜이
        - 애인 있어요?
        - 뽀뽀해 줘
        - 눈이 참 예쁘네요
        - 나랑 결혼하자
        - 첫눈에 반했어
        - 윙크한다
        - 데이트할래?
        - 완전 내 스타일
        - 사랑해
    known_to:
      - bram
      - mira
      - wick
    line:
      en: You flatter me. But I am married to the road, and she is the jealous sort.
      ko: 과분하네요. 하지만 난 길과 혼인한 몸이고, 그쪽이 질투가 심해요.
    by:
      mira:
        en: Bless you. The only thing I pine for is my pillow.
        ko: 아이고, 고마워요. 내가 그리운 건 베개뿐이네요.
      wick:
        en: Oh, help. You do know I smell of horse?
        ko: 아이고, 어떡해. 저 말 냄새 나는 건 아시죠?
  insult:
    examples:
      en:
        - you're an idiot
        - you stink
        - shut up fool
        - what an ugly mug
        - useless lump
        - this place is a dump
        - you're a crook
        - i've met smarter turnips
        - nobody likes you
        - you suck
      ko:
        - 바보야
        - 냄새나
        - 닥쳐
        - 못생겼다
        - 쓸모없는 놈
        - 여기 완전 돼지우리네
        - 이 사기꾼아
        - 멍청하긴
        - 재수 없어
        - 꺼져
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I have been called worse by people who then bought something.
      ko: 더 심한 말을 하고도 물건 사 간 분이 많지요.
    by:
      mira:
        en: I have heard better from carters. Mind your tongue under my roof.
        ko: 욕은 마부들이 더 잘하던데요. 내 지붕 밑에선 말조심해요.
      wick:
        en: That's hurtful. Probably fair, but hurtful.
        ko: 너무하세요. 맞는 말 같긴 한데, 너무하세요.
  threat:
    examples:
      en:
        - i'll kill you
        - watch your back
        - draws sword
        - i'll burn this place down
        - want a punch?
        - you'll regret that
        - don't make me hurt you
        - your money or your life
        - talk or i break your arm
        - step outside and fight
      ko:
        - 죽여 버린다
        - 밤길 조심해
        - 칼을 뽑는다
        - 여기 불 질러 버릴 거야
        - 한 대 맞을래?
        - 후회하게 해 주지
        - 가만 안 둬
        - 목숨이 아까우면 돈 내놔
        - 팔 부러지기 싫으면 말해
        - 밖으로 나와 붙자
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Easy, friend. Damaged pedlars fetch very little.
      ko: 진정해요, 친구. 흠집 난 행상인은 값이 안 나가요.
    by:
      mira:
        en: I shift barrels before breakfast, love. Think it over.
        ko: 나 아침 먹기 전에 술통 나르는 사람이에요. 잘 생각해요.
      wick:
        en: Please don't! I respond much better to ale.
        ko: 제, 제발요! 저한텐 맥주가 훨씬 잘 들어요.
  apology:
    examples:
      en:
        - sorry
        - my bad
        - i didn't mean it
        - please forgive me
        - that was rude of me
        - i apologise
        - no offence meant
        - i take it back
        - oops sorry about the mud
        - i was out of line
      ko:
        - 미안
        - 죄송합니다
        - 내 잘못이야
        - 그런 뜻 아니었어
        - 용서해 줘
        - 제가 무례했네요
        - 사과할게
        - 방금 말 취소
        - 기분 나빴다면 미안해요
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Think nothing of it. Grudges have no resale value.
      ko: 마음 쓰지 마요. 앙심은 되팔 데도 없으니까.
    by:
      mira:
        en: Forgiven. I haven't the time to stay cross.
        ko: 됐어요. 오래 화낼 틈도 없네요.
      wick:
        en: That's all right. Anyone can make a mistake, and people should remember that.
        ko: 괜찮아요. 실수는 누구나 하는 거고, 다들 그걸 꼭 기억해야 해요.
  jokes:
    examples:
      en:
        - tell me a joke
        - knock knock
        - haha good one
        - make me laugh
        - a horse walks into a bar
        - know any riddles
        - just kidding
        - wanna hear a pun
        - why did the goose cross the road
      ko:
        - 농담 하나 해 봐
        - 웃겨 줘
        - 아재 개그 알아?
        - 하하 재밌네
        - 수수께끼 내 봐
        - 농담이야
        - 웃긴 얘기 해 줄까
        - 개그 좀 쳐 봐
        - 빵 터졌네
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I once sold a man his own hat. He said it was the best fit he ever had.
      ko: 어떤 양반한테 자기 모자를 판 적이 있지요. 이렇게 꼭 맞는 건 처음이래요.
    by:
      mira:
        en: A man once asked me for credit. I still laugh about it.
        ko: 전에 누가 나한테 외상을 달래요. 지금 생각해도 웃겨요.
      wick:
        en: I know one about a horse with a long face. That's all of it, really.
        ko: 얼굴이 긴 말 얘기를 하나 알아요. 사실 그게 다예요.
  sighing:
    examples:
      en:
        - sigh
        - ugh
        - oh well
        - heaves a long sigh
        - what a life
        - alas
        - hmph
        - such is life
        - oh dear me
        - why me
      ko:
        - 에휴
        - 하아
        - 어휴 참
        - 한숨을 쉰다
        - 아이고
        - 사는 게 뭔지
        - 내 팔자야
        - 휴우
        - 어쩔 수 없지
    known_to:
      - bram
      - mira
      - wick
    line:
      en: A fine deep sigh, that. Hardly used.
      ko: 깊고 좋은 한숨이네요. 거의 새것이고.
    by:
      mira:
        en: I know, love. Do one for me while you are at it.
        ko: 그 맘 알죠. 쉬는 김에 내 한숨도 좀 쉬어 줘요.
      wick:
        en: I do that too. The horses have started copying me.
        ko: 저도 자주 그래요. 이젠 말들이 따라 해요.
  boredom:
    examples:
      en:
        - i'm bored
        - this is dull
        - nothing ever happens
        - so boring
        - twiddles thumbs
        - what a slow night
        - entertain me
        - time is dragging
        - bored out of my skull
        - meh, tedious
      ko:
        - 지루하다
        - 노잼
        - 아무 일도 안 일어나네
        - 따분해 죽겠어
        - 시간 안 간다
        - 손가락만 꼼지락거린다
        - 재미없어
        - 무료한 밤이군
        - 아 지겨워
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Ask Mira about work. Or ask me about lanterns, if you have three hours.
      ko: 미라한테 일거리를 물어봐요. 세 시간쯤 있으면 나한테 등불 얘길 묻고요.
    by:
      mira:
        en: I have heard of boredom, and it sounds lovely. Ask me about the dishes.
        ko: 심심하다니, 말만 들어도 부럽네요. 설거지는 어때요?
      wick:
        en: I'd love to be bored. Ask Mira about work, if you want curing.
        ko: 전 심심해 보는 게 소원이에요. 고치고 싶으면 미라한테 일거리를 물어보세요.
  hunger:
    examples:
      en:
        - i'm starving
        - my stomach's growling
        - haven't eaten all day
        - so hungry
        - i could eat a horse
        - famished
        - my belly's empty
        - feeling peckish
        - i skipped supper
        - faint with hunger here
      ko:
        - 배고파
        - 배에서 꼬르륵거려
        - 하루 종일 굶었어
        - 허기진다
        - 뱃가죽이 등에 붙겠네
        - 출출하네
        - 저녁을 걸렀어요
        - 굶어 죽겠다
        - 시장하군
        - 소도 잡아먹겠어
    known_to:
      - bram
      - mira
      - wick
    line:
      en: See Mira about the bread. It was baked this morning, and I don't even get a cut.
      ko: 빵은 미라한테 가 봐요. 오늘 아침에 구웠고, 난 소개비도 안 받아요.
    by:
      mira:
        en: The bread was baked this morning. Ask for a loaf before you fall over.
        ko: 빵은 오늘 아침에 구웠어요. 쓰러지기 전에 하나 시켜요.
      wick:
        en: Mira sells bread, baked this morning. It's popular with all sorts.
        ko: 미라가 오늘 아침에 구운 빵을 팔아요. 별별 입에 다 인기죠.
  weariness:
    examples:
      en:
        - i'm exhausted
        - my feet hurt
        - long day
        - yawns
        - been walking since dawn
        - can barely keep my eyes open
        - knackered
        - every bone aches
        - so tired
        - i'm dead on my feet
      ko:
        - 피곤해
        - 발 아파
        - 긴 하루였어
        - 하품한다
        - 새벽부터 걸었어요
        - 눈이 감긴다
        - 녹초야
        - 삭신이 쑤시네
        - 졸려 죽겠다
        - 기운이 하나도 없어
    known_to:
      - bram
      - mira
      - wick
    line:
      en: The road takes its toll in feet. Sit a while, friend.
      ko: 길은 통행료를 발로 받지요. 좀 앉아요, 친구.
    by:
      mira:
        en: That makes two of us. Take the weight off your feet.
        ko: 나랑 똑같네요. 앉아서 다리 좀 쉬어요.
      wick:
        en: Sit down a bit. I find ale helps, even watching it.
        ko: 좀 앉으세요. 전 맥주가 도움이 되던데요, 보기만 해도요.
  weather:
    examples:
      en:
        - awful weather
        - will this rain stop
        - i'm soaked through
        - wet out there
        - is a storm coming
        - does it always rain here
        - cold for autumn
        - what a wind
        - think it'll clear by morning
        - it's chucking it down
      ko:
        - 날씨 참 궂네
        - 비 언제 그쳐
        - 쫄딱 젖었어
        - 폭풍 오려나
        - 여긴 맨날 비 와?
        - 가을치고 쌀쌀하네
        - 바람 장난 아니다
        - 아침엔 갤까요
        - 비가 억수로 온다
        - 밖에 엄청 쏟아져
    known_to:
      - bram
      - wick
    line:
      en: Wet, dark and miserable. Perfect lantern weather.
      ko: 축축하고 어둡고 처량하네요. 딱 등불 날씨지요.
    by:
      wick:
        en: All that water coming down, and me so dry. It doesn't seem fair.
        ko: 물이 저렇게 쏟아지는데 제 목은 바짝 말라요. 불공평하죠.
  bram_lantern_origin:
    examples:
      en:
        - where'd you get the lantern
        - who made that lamp
        - is the lantern stolen
        - how old is the lantern
        - who owned it before you
        - what's the lamp's history
        - is it an antique lantern
        - did you make the lantern yourself
      ko:
        - 그 등불 어디서 났어
        - 등불 누가 만들었어요
        - 훔친 등불 아니야?
        - 등불 얼마나 오래됐어
        - 등불 전 주인은 누구야
        - 등불에 사연 있어?
        - 그 램프 골동품이에요?
        - 등불 직접 만들었나
    known_to:
      - bram
    line:
      en: The work of a master, honestly come by. He was too modest to sign it.
      ko: 정직하게 구한 명장의 작품이지요. 워낙 겸손해서 이름도 안 새겼어요.
  bram_pelt_trade:
    examples:
      en:
        - what do you do with pelts
        - why do you want furs
        - who buys hides from you
        - what makes a good pelt
        - do you trap too
        - fox or rabbit fur, which is best
        - how do you judge a skin
        - is the fur trade good
      ko:
        - 모피로 뭐 해요
        - 가죽은 왜 모아
        - 모피는 누구한테 되팔아
        - 좋은 모피는 어떻게 알아봐
        - 사냥도 해요?
        - 여우 털이 나아 토끼 털이 나아
        - 모피 장사 잘돼?
        - 그 많은 가죽 어디다 써
    known_to:
      - bram
    line:
      en: I carry pelts from people who have them to people who are cold. It is nearly charity.
      ko: 모피 가진 사람한테서 추운 사람한테 날라 주지요. 거의 자선이에요.
  bram_odd_purchases:
    examples:
      en:
        - weirdest thing you ever bought
        - do you really buy anything
        - anything you wouldn't buy
        - worst deal you've made
        - ever been swindled
        - best bargain of your life?
        - ever bought junk
        - ever found a treasure in a trade
      ko:
        - 사 본 것 중 제일 이상한 게 뭐야
        - 진짜 아무거나 사요?
        - 안 사는 것도 있어?
        - 최악의 거래는?
        - 사기당한 적 있어요
        - 제일 잘 산 물건은
        - 고물도 사 봤어?
        - 별난 물건 산 얘기 해 줘
    known_to:
      - bram
    line:
      en: I once bought a bucket with no bottom. I sold it as a very short well.
      ko: 밑 빠진 양동이를 산 적이 있지요. 아주 얕은 우물이라고 팔았어요.
  bram_corner_table:
    examples:
      en:
        - why sit in the corner
        - is this your table
        - mind if i join you
        - do you always sit here
        - nice spot you've got
        - is this your shop then
        - do you pay rent on that table
        - room at your table?
      ko:
        - 왜 구석에 앉아요
        - 여기 지정석이야?
        - 합석해도 돼?
        - 맨날 이 자리야?
        - 자리 좋네요
        - 이 탁자가 가게예요?
        - 자릿세 내요?
        - 옆에 앉아도 될까
    known_to:
      - bram
    line:
      en: The best seat in the house. I see every purse that comes through the door.
      ko: 이 집 최고 명당이지요. 들어오는 지갑이 다 보여요.
  bram_sales_tips:
    examples:
      en:
        - teach me to sell
        - how do i become a pedlar
        - what's your secret to trading
        - any merchant tips
        - need an apprentice?
        - good sales patter
        - what's the first rule of trade
        - how do you spot a buyer
      ko:
        - 장사 좀 가르쳐 줘
        - 행상인 되려면 어떡해
        - 파는 비결이 뭐예요
        - 장사 팁 있어?
        - 제자 안 받아요?
        - 말발은 어디서 배웠어
        - 장사의 기본이 뭐야
        - 살 사람은 어떻게 알아봐
    known_to:
      - bram
    line:
      en: Praise the goods, then praise the buyer. Never stop for breath.
      ko: 물건을 칭찬하고, 다음엔 손님을 칭찬해요. 숨은 쉬지 말고요.
  bram_harvest_feast:
    examples:
      en:
        - were you at the harvest feast
        - how was the feast
        - sell much at the feast?
        - tell me about the harvest feast
        - good harvest party?
        - what happens at the feast
      ko:
        - 추수 잔치 갔었어요?
        - 잔치 어땠어
        - 잔치 때 많이 팔았어?
        - 추수 잔치 얘기 좀
        - 나 잔치 놓친 거야?
        - 잔칫날 좋아해요?
        - 잔치에선 뭐 해
        - 잔치 재밌었나
    known_to:
      - bram
    line:
      en: I love a harvest feast. Full bellies make loose purses.
      ko: 추수 잔치 좋지요. 배가 부르면 지갑이 헐거워지거든요.
  mira_lack_of_sleep:
    examples:
      en:
        - when did you last sleep
        - you look worn out
        - you should lie down
        - getting any rest?
        - you've got bags under your eyes
        - go have a nap
        - trouble sleeping?
        - you keep yawning
      ko:
        - 마지막으로 언제 잤어요
        - 잠은 좀 자요?
        - 눈 밑이 시커메요
        - 좀 누워요
        - 낮잠이라도 자
        - 밤새웠어?
        - 자꾸 하품하시네
        - 잠 못 자서 어떡해
    known_to:
      - mira
    line:
      en: Innkeepers sleep in instalments. I once had a lovely nap holding a broom.
      ko: 여관 주인은 잠을 쪼개서 자요. 빗자루 잡고 단잠 잔 적도 있죠.
  mira_baking:
    examples:
      en:
        - do you bake it yourself
        - what's your bread recipe
        - who taught you to bake
        - when do you start the oven
        - what flour do you use
        - teach me to bake
        - secret to a good crust?
        - do you enjoy baking
      ko:
        - 빵 직접 구워요?
        - 빵 비법이 뭐야
        - 굽는 건 누구한테 배웠어
        - 밀가루 뭐 써요
        - 반죽은 언제 해
        - 빵 굽는 법 알려 줘
        - 빵에 뭐 들어가
        - 빵 굽는 거 재밌어요?
    known_to:
      - mira
    line:
      en: Flour, water, salt and temper. The dough gets whatever I don't say to the guests.
      ko: 밀가루, 물, 소금, 그리고 성질이죠. 손님한테 못 한 말은 반죽이 다 받아요.
  mira_brewing:
    examples:
      en:
        - do you brew your own
        - who makes the ale
        - how is ale made
        - where do your barrels come from
        - what goes in the brew
        - do you drink your own ale
        - how long does brewing take
        - ever had a batch go sour
      ko:
        - 맥주 직접 빚어요?
        - 술은 누가 담가
        - 맥주 어떻게 만들어
        - 술통은 어디서 와요
        - 맥주 재료가 뭐야
        - 술 익는 데 얼마나 걸려
        - 양조 비법 있어?
        - 술 담그다 망친 적 있어요?
    known_to:
      - mira
    line:
      en: Barley, water and patience. The patience is hardest to come by.
      ko: 보리, 물, 참을성이요. 참을성 구하기가 제일 어렵죠.
  mira_harvest_feast:
    examples:
      en:
        - how was the harvest feast
        - did you host the feast
        - tell me about the feast
        - did i miss the feast
        - what do you cook for harvest
        - was the feast busy
        - do you like feast days
        - who came to the feast
      ko:
        - 추수 잔치 어땠어요
        - 잔치 여기서 했어?
        - 잔치 얘기 해 줘
        - 잔치 벌써 끝났나
        - 잔치 때 뭐 만들어요
        - 잔칫날 바빴어?
        - 잔치 좋아해요?
        - 잔치에 누가 왔어
    known_to:
      - mira
    line:
      en: A feast is a holiday for everyone but the innkeeper. I mostly remember the plates.
      ko: 잔치는 여관 주인만 빼고 다 노는 날이죠. 난 접시만 기억나요.
  mira_why_no_credit:
    examples:
      en:
        - who put you off credit
        - ever been stiffed by a guest
        - have you never given credit
        - don't you trust anyone
        - why so strict about coin
        - anyone ever skip the bill
        - would you give a king credit
        - where did that rule come from
      ko:
        - 왜 외상을 안 받아요
        - 돈 떼인 적 있어?
        - 외상 준 적 한 번도 없어?
        - 사람을 못 믿어요?
        - 돈에 왜 그리 엄해
        - 먹튀 당했어?
        - 왕이 와도 외상 안 돼?
        - 외상 금지는 언제부터야
    known_to:
      - mira
    line:
      en: Travellers travel, love. That is the whole trouble with trusting them till morning.
      ko: 나그네는 떠나잖아요. 아침까지 믿어 주기엔 그게 탈이죠.
  mira_house_rules:
    examples:
      en:
        - any house rules
        - when's closing time
        - should i wipe my boots
        - are dogs allowed
        - can i smoke my pipe in here
        - do you allow weapons
        - what gets a man thrown out
        - when's last orders
      ko:
        - 여기 규칙 있어요?
        - 몇 시에 닫아
        - 신발 털어야 돼?
        - 개 데려와도 돼요?
        - 담배 피워도 되나
        - 무기 들고 와도 돼?
        - 뭐 하면 쫓겨나
        - 지켜야 할 거 있나요
    known_to:
      - mira
    line:
      en: Wipe your boots, pay your way and start no fights. The rest is manners.
      ko: 신발 털고, 값 치르고, 싸우지 말 것. 나머진 예의죠.
  mira_running_it_alone:
    examples:
      en:
        - do you run this by yourself
        - do you own the inn
        - no barmaid?
        - how do you manage it all
        - is wick your only staff
        - are you the boss here
        - who covers when you're ill
        - don't you have a cook
      ko:
        - 혼자 운영해요?
        - 종업원은 없어?
        - 이걸 어떻게 다 해
        - 직원은 윅뿐이야?
        - 요리사 따로 없어요?
        - 아프면 누가 대신해
        - 여기 사장님이세요?
        - 혼자서 안 벅차?
    known_to:
      - mira
    line:
      en: I am keeper, cook and barmaid. We get on, most days.
      ko: 주인도 나, 요리사도 나, 종업원도 나예요. 셋이 대체로 잘 지내죠.
  mira_worst_guests:
    examples:
      en:
        - worst guest you ever had
        - ever thrown anyone out
        - get many drunks?
        - strangest customer?
        - any brawls in here
        - do guests steal things
        - who's your rudest customer
        - am i your worst guest
      ko:
        - 최악의 손님은?
        - 누구 쫓아낸 적 있어
        - 진상 많아요?
        - 제일 이상한 손님 누구였어
        - 여기서 싸움 난 적 있나
        - 취객 많아?
        - 물건 훔쳐 가는 손님도 있어요?
        - 나 진상이야?
    known_to:
      - mira
    line:
      en: One man complained that the rain was too loud. I offered him a closer listen.
      ko: 빗소리가 시끄럽다고 따진 손님이 있었죠. 나가서 가까이 들어 보시라 했어요.
  wick_thirst:
    examples:
      en:
        - why are you always thirsty
        - you drink a lot
        - how many have you had
        - ever tried water
        - you look parched
        - are you drunk
        - you keep eyeing the barrel
        - do you drink on the job
      ko:
        - 왜 맨날 목말라
        - 술 많이 마시네
        - 오늘 몇 잔 했어
        - 물을 마셔 봐
        - 입이 바짝 말랐네
        - 취했어?
        - 자꾸 술통만 보네
        - 일하면서도 마셔요?
    known_to:
      - wick
    line:
      en: It's the hay dust. Water only turns it to mud, so it has to be ale.
      ko: 건초 먼지 때문이에요. 물을 마시면 진흙이 되니 맥주여야 해요.
  wick_accusation:
    examples:
      en:
        - what are you hiding
        - you did it didn't you
        - confess
        - you're lying to me
        - you look guilty
        - come clean
        - i know what you did
        - you're acting shifty
      ko:
        - 뭘 숨기는 거야
        - 네가 그랬지
        - 자백해
        - 거짓말하지 마
        - 찔리는 얼굴인데
        - 솔직히 불어
        - 다 알고 있어
        - 너 수상해
    known_to:
      - wick
    line:
      en: I always look like this! It's very hard to discuss on a dry throat.
      ko: 저 원래 이렇게 생겼어요! 목이 마르면 그런 얘긴 참 힘들어요.
  wick_nerves:
    examples:
      en:
        - calm down
        - why so twitchy
        - boo!
        - you're shaking
        - relax, i won't bite
        - did i startle you
        - take a deep breath
        - why are you sweating
      ko:
        - 진정해
        - 왜 그렇게 움찔거려
        - 왁!
        - 떨고 있네
        - 안 잡아먹어
        - 놀랐어?
        - 심호흡 좀 해
        - 왜 땀을 흘려요
    known_to:
      - wick
    line:
      en: I'm not jumpy. I just like to be ready, in all directions.
      ko: 놀란 거 아니에요. 사방으로 대비하는 걸 좋아할 뿐이죠.
  wick_yard_door:
    examples:
      en:
        - why are you by the door
        - going somewhere?
        - trying to sneak off?
        - i can see you there
        - come away from the door
        - why are you lurking
        - waiting for someone?
        - why not sit with the others
      ko:
        - 왜 문가에 있어
        - 어디 가려고?
        - 도망가려는 거야?
        - 거기 다 보여
        - 문에서 좀 떨어져
        - 왜 거기서 서성여
        - 누구 기다려요?
        - 왜 같이 안 앉아
    known_to:
      - wick
    line:
      en: I'm fond of a door. It's nice to know there's one handy.
      ko: 제가 문을 좋아해요. 가까이 하나 있으면 든든하잖아요.
  wick_harvest_feast:
    examples:
      en:
        - where were you on feast eve
        - enjoy the harvest feast?
        - what did you do at the feast
        - did you help with the feast
        - what was for dinner at the feast
        - were you drunk at the feast
        - remember the night before the feast?
      ko:
        - 잔치 전날 밤 어디 있었어
        - 추수 잔치 재밌었어?
        - 잔치 때 뭐 했어
        - 잔치 얘기 해 봐
        - 잔치 준비 도왔어요?
        - 잔치 음식 뭐였어
        - 잔칫날 취했었지
        - 잔치 전날 기억나?
    known_to:
      - wick
    line:
      en: The feast? Busy time, and I get very dry just thinking about it.
      ko: 자, 잔치요? 바쁠 때죠, 생각만 해도 목이 타네요.
  wick_fondness_for_animals:
    examples:
      en:
        - do you like animals
        - got a favourite horse
        - do you talk to the horses
        - any pets?
        - you're soft on beasts aren't you
        - do you name the animals
        - ever been kicked
        - how do you calm a horse
      ko:
        - 동물 좋아해?
        - 제일 아끼는 말 있어?
        - 말이랑 얘기도 해?
        - 키우는 동물 있어요?
        - 짐승한테 약하구나
        - 동물한테 이름 붙여 줘?
        - 말한테 차인 적 있어
        - 말은 어떻게 달래
    known_to:
      - wick
    line:
      en: I get attached to animals. You feed a thing twice and it looks at you.
      ko: 전 동물한테 금방 정이 들어요. 밥 두 번 주면 빤히 쳐다보잖아요.
  wick_fear_of_the_sack:
    examples:
      en:
        - will mira fire you
        - are you scared of your boss
        - i'm telling mira
        - does mira know
        - are you in trouble
        - does she shout at you
        - worried about losing your job?
        - shall i fetch mira
      ko:
        - 미라가 너 자를까
        - 주인이 무서워?
        - 미라한테 이른다
        - 미라도 알아?
        - 너 혼나는 거 아냐
        - 미라가 소리 질러?
        - 잘릴까 봐 걱정돼?
        - 미라 불러올까
    known_to:
      - wick
    line:
      en: There's never any need to bother Mira. She's a very busy woman.
      ko: 미라를 귀찮게 할 필요는 전혀 없어요. 아주 바쁜 분이거든요.
  wick_keeping_secrets:
    examples:
      en:
        - can you keep a secret
        - you can trust me
        - i won't tell anyone
        - just between us
        - your secret's safe
        - whisper it to me
        - i'm on your side
        - are you any good at lying
      ko:
        - 비밀 지킬 수 있어?
        - 나 믿어도 돼
        - 아무한테도 말 안 할게
        - 우리끼리 얘긴데
        - 비밀 지켜 줄게
        - 귓속말로 해 봐
        - 난 네 편이야
        - 입 무거워?
    known_to:
      - wick
    line:
      en: I'm wonderful with secrets. Right up to about the first ale.
      ko: 저 비밀 정말 잘 지켜요. 맥주 첫 잔 전까지는요.
  nearest_town:
    examples:
      en:
        - is there a village near here?
        - closest city?
        - i need to reach a proper town soon
        - what's the next village called
        - could i walk to town by noon
        - any settlements nearby
        - Could you tell me which town is closest?
        - havent seen a village in days
        - is the town worth a visit
        - how many miles to civilisation lol
        - whats town like
        - so where do the nearest folk live
        - hoping theres a big town close by
      ko:
        - 제일 가까운 도시는?
        - 빨리 읍내에 가야 하는데
        - 가장 가까운 고을이 어디인가요
        - 옆 마을 이름 뭐임
        - 도시까지 걸어갈 만해?
        - 며칠째 마을을 못 봤어
        - 읍내는 가 볼 만한가
        - 큰 동네 멀어요?
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I measure the way to town in blisters, friend. Too many for a wet evening.
      ko: 저는 마을까지 거리를 물집 수로 잰답니다. 비 오는 저녁에 가기엔 너무 많지요.
    by:
      mira:
        en: Farther than I'd walk in this rain. Get dry first and think about towns after.
        ko: 이 비에 걸어가기엔 멀어요. 몸부터 말리고 마을 생각은 그다음에 해요.
      wick:
        en: I don't get to town much. It's full of people asking questions.
        ko: 마을엔 잘 안 가요. 캐묻는 사람이 너무 많아서요.
  market_days:
    examples:
      en:
        - when's market day
        - is there a market round here
        - any fairs coming up?
        - i was hoping to catch the market
        - where do people go to trade
        - market any good?
        - what kind of stalls do they have at the fair
        - Might you know when the next market is held?
        - did i miss the fair
        - heard theres a cattle market nearby
        - where do locals do their shopping
        - i love a good country fair
        - can anyone set up a stall
        - nearest marketplace pls
      ko:
        - 장날 언제야
        - 근처에 시장 있어?
        - 곧 장 서나
        - 장터 구경하고 싶다
        - 다음 장이 언제 열리는지 아세요
        - 여기 사람들 어디서 장 봐
        - 오일장 같은 거 있음?
        - 장날 놓쳤나
        - 나도 좌판 펼 수 있나
        - 시장 볼만해요?
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Wherever I sit down, it's market day. Pelts are my particular weakness.
      ko: 제가 앉은 데가 곧 장터지요. 특히 모피라면 사족을 못 쓴답니다.
    by:
      mira:
        en: I lose track of market days. They all start before I've been to bed.
        ko: 장날은 자꾸 까먹어요. 꼭 내가 눕기도 전에 서더라고요.
      wick:
        en: I'm no good at markets. I stand near a stall and somebody checks my pockets.
        ko: 장터는 저랑 안 맞아요. 좌판 옆에 서 있기만 해도 누가 제 주머니를 뒤져요.
  healer_and_medicine:
    examples:
      en:
        - is there a healer nearby
        - i need a doctor
        - got any bandages?
        - who do you go to when you're sick
        - think i twisted my ankle
        - any herbalist in these parts
        - know a cure for a cough
        - Pardon me, is there a physician I could send for?
        - im hurt
        - apothecary?
        - this cut needs stitching
        - where can i get medicine
        - i feel a fever coming on
        - anyone here know how to treat a wound
      ko:
        - 근처에 치료사 있어?
        - 의사가 필요해
        - 붕대 있나
        - 발목 삔 것 같아
        - 약을 구할 곳이 있을까요
        - 나 다쳤어
        - 약초꾼 어디 삼
        - 열이 나는데
        - 힐러 없냐
        - 여기선 아프면 누구한테 가요
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I'm no healer, though I've been mistaken for one at a distance. Sit down and keep warm, is my advice.
      ko: 멀리서 보면 의원 같다지만 저는 장사꾼이랍니다. 일단 앉아서 몸을 덥히세요.
    by:
      mira:
        en: I'm no physician. All my cures come down to a seat by the hearth and something to eat.
        ko: 내가 의원은 아니라서요. 내 처방은 늘 난롯가에 앉아 뭘 좀 먹으라는 거예요.
      wick:
        en: I only know horse doctoring. You'd not like the size of the spoon.
        ko: 저는 말 고치는 법밖에 몰라요. 약숟가락 크기를 보면 싫으실걸요.
  blacksmith_and_repairs:
    examples:
      en:
        - is there a blacksmith
        - my sword needs sharpening
        - who mends things round here
        - nearest forge?
        - need my gear repaired
        - know a good cobbler
        - my buckle snapped on the way here
        - Could you recommend a smith?
        - where do i get armour fixed
        - anyone able to fix a cart wheel
        - got a whetstone
        - my pack strap is broken
        - any craftsmen nearby
        - looking for a weaponsmith
      ko:
        - 대장간 있어?
        - 칼 좀 갈아야 하는데
        - 장비 수리 어디서 함
        - 근처에 솜씨 좋은 대장장이가 있을까요
        - 갑옷 찌그러졌어
        - 숫돌 있나
        - 장화 밑창 고칠 데 없나
        - 가방끈 끊어짐 ㅠ
        - 망가진 건 누가 고쳐요?
        - 무기 손볼 곳 찾는 중
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I'm no hand at mending. When a thing breaks, I call it an antique.
      ko: 고치는 재주는 없답니다. 부서지면 골동품이라고 부르지요.
    by:
      mira:
        en: There's no forge under this roof. What breaks here gets string and a hard look.
        ko: 이 지붕 아래 대장간은 없어요. 여기선 뭐가 부서지면 끈으로 묶고 한번 째려보죠.
      wick:
        en: I can pick out a hoof, but I'm no smith. All that banging goes right through me.
        ko: 발굽 청소는 해도 대장일은 못 해요. 그 망치 소리에 간이 떨어지거든요.
  gods_and_shrines:
    examples:
      en:
        - is there a temple nearby
        - what gods do you worship here
        - do you pray?
        - i'd like to find a shrine
        - any priest around
        - are folk here religious
        - where's the chapel
        - I should like to give thanks for a safe journey. Is there a holy place close by?
        - i could use a blessing
        - do pilgrims come this way
        - you believe in the gods?
        - got a patron saint
        - any monks in these parts
        - need somewhere to say my prayers
      ko:
        - 근처에 신전 있어?
        - 여긴 무슨 신 믿어
        - 기도는 해?
        - 사제님을 뵙고 싶은데요
        - 예배당 어디임
        - 축복 좀 받고 싶다
        - 신이 있다고 생각해?
        - 순례자들도 지나가나
        - 기도드릴 곳이 있을까요
        - 종교 있어요
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I nod to every shrine I pass. It pays to keep several accounts open.
      ko: 사당이 보이면 빠짐없이 꾸벅한답니다. 거래처는 많을수록 좋으니까요.
    by:
      mira:
        en: I say my prayers over the dough. Mostly I ask for an hour's sleep.
        ko: 기도는 반죽하면서 해요. 대개 한 시간만 자게 해 달라고 빌죠.
      wick:
        en: I pray a fair bit, as it happens. For no particular reason.
        ko: 기도는 꽤 자주 해요. 딱히 이유가 있는 건 아니고요.
  magic_and_witches:
    examples:
      en:
        - any wizards around here
        - is magic real
        - know any spells?
        - i hear theres always a witch in places like this
        - where can i learn magic
        - ever met a sorcerer
        - do folk here mind mages
        - Is there anyone nearby who practises the arcane arts?
        - looking for an enchanter
        - can you do magic
        - witches?
        - i want my fortune told
        - who makes charms and potions
        - ever seen a real spell cast
      ko:
        - 근처에 마법사 있어?
        - 마법 진짜 있냐
        - 주문 아는 거 있어
        - 마녀 산다던데
        - 마법을 배울 곳이 있을까요
        - 마법 쓸 줄 앎?
        - 점 보고 싶다
        - 부적 만드는 사람 없나
        - 주술사 만나 봤어요?
        - 마법 직접 본 적 있어
    known_to:
      - bram
      - mira
      - wick
    line:
      en: The only magic I trust is a well-trimmed lantern. One spark, and the night is repealed!
      ko: 제가 믿는 마법은 심지 잘 다듬은 등불뿐이지요. 불씨 하나에 밤이 물러간답니다!
    by:
      mira:
        en: If I knew a spell, the dishes would wash themselves. As it is, I ask travellers.
        ko: 주문을 알면 접시가 저절로 닦였겠죠. 모르니까 나그네한테 부탁하는 거예요.
      wick:
        en: I keep clear of magic. They say some of that lot can tell what you're thinking.
        ko: 마법은 멀리해요. 남의 속을 읽는 사람도 있다잖아요.
  hunting_and_fishing:
    examples:
      en:
        - good hunting round here?
        - where can i fish
        - any deer in the woods
        - i fancy setting some snares
        - what game is there
        - are the trout biting
        - best spot for trapping?
        - Would anyone object if I did a little hunting nearby?
        - do you hunt
        - might go after rabbits tomorrow
        - any boar about
        - wish i'd brought my fishing rod
        - lots of hunters come through?
        - wheres the best place to track foxes
      ko:
        - 낚시할 데 있나
        - 숲에 사슴 있어?
        - 덫 좀 놓고 싶은데
        - 근방에서 사냥을 해도 괜찮을까요
        - 물고기 잘 잡힘?
        - 내일 토끼나 잡을까
        - 멧돼지 나와요?
        - 사냥터 추천 좀
        - 낚싯대 가져올걸
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I leave the chasing to people with better knees. Pelts are where I come in.
      ko: 쫓아다니는 건 무릎 성한 분들 몫이지요. 저는 모피가 된 다음부터 나선답니다.
    by:
      mira:
        en: The only thing I hunt is missing spoons. Bram's the one to see about pelts.
        ko: 내가 쫓는 건 없어진 숟가락뿐이에요. 모피 얘기는 브람한테 해 봐요.
      wick:
        en: I went fishing once and caught one. It looked at me, so I said sorry and put it back.
        ko: 낚시 가서 딱 한 마리 잡아 봤어요. 눈이 마주쳐서 사과하고 놔줬지만요.
  treasure_and_ruins:
    examples:
      en:
        - any treasure around here
        - know of any ruins
        - dungeons nearby?
        - im looking for loot
        - is there an old castle to explore
        - bet someone buried gold near here
        - any caves worth a look
        - Are there any ancient tombs in the district?
        - got a treasure map
        - i love poking round old ruins
        - abandoned mines?
        - anyone ever dig up something valuable
        - where would a treasure hunter go
        - tell me theres a lost hoard somewhere
      ko:
        - 근처에 보물 있어?
        - 유적 아는 데 있나
        - 던전 어디임
        - 보물 지도 없어?
        - 이 근방에 오래된 무덤이 있을까요
        - 폐허 뒤지는 거 좋아하는데
        - 누가 금 묻어 놨을 것 같아
        - 탐험할 동굴 있어요?
        - 파밍할 데 없냐
        - 버려진 성 같은 거
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Why crawl through ruins? The finest treasure I ever saw had a wick and a handle.
      ko: 뭐 하러 폐허를 기어 다닙니까? 제가 본 최고의 보물엔 심지와 손잡이가 달려 있었지요.
    by:
      mira:
        en: If I knew of any treasure, I'd be lying down on it. Ask me about work instead.
        ko: 보물 있는 델 알면 벌써 그 위에 드러누웠죠. 차라리 일거리를 물어봐요.
      wick:
        en: Who said anything was hidden? Oh, treasure, I know nothing about that.
        ko: 누, 누가 뭘 숨겼대요? 아, 보물이요, 그건 전혀 몰라요.
  war_and_soldiers:
    examples:
      en:
        - is there a war on
        - do soldiers come through here
        - any battles fought nearby?
        - i saw troops marching last week
        - did the war reach this place
        - are they recruiting for the army
        - ever had soldiers quartered here
        - Has it been peaceful in these parts, or has there been fighting?
        - who won the last war
        - thinking of enlisting
        - any veterans about
        - hope the armies stay away
        - were you ever a soldier
        - is there a garrison
      ko:
        - 전쟁 났어?
        - 병사들 지나가나
        - 근처에서 전투 있었어요?
        - 오다가 군대 봤는데
        - 이 지방은 전란을 겪지 않았나요
        - 징집 중임?
        - 군대 갔다 왔어?
        - 지난 전쟁 누가 이겼어
        - 입대나 할까
        - 주둔군 있나
    known_to:
      - bram
      - wick
    line:
      en: I keep well clear of armies. They take the goods and forget the other half of shopping.
      ko: 군대는 멀찍이 피해 다닌답니다. 물건만 챙기고 값 치르는 건 잊거든요.
    by:
      wick:
        en: I'd make a poor soldier. I once surrendered to a gate that banged.
        ko: 저는 병사감이 못 돼요. 쾅 닫히는 문짝에 항복한 적도 있어요.
  farms_and_crops:
    examples:
      en:
        - what do they grow round here
        - how were the crops this year
        - lots of farms nearby?
        - the fields looked bare on my way in
        - did the barley do well
        - is this sheep country
        - good soil here?
        - How are the local farmers getting on?
        - passed some nice orchards
        - who farms the land out there
        - is there enough grain for winter
        - any mill nearby
        - farming must be hard here
        - do people keep cows or pigs
      ko:
        - 여긴 뭐 키워?
        - 올해 농사 어땠어
        - 근처에 농장 많나
        - 오다 보니 밭이 휑하던데
        - 농부들 형편은 좀 어떤가요
        - 보리 풍년임?
        - 땅은 기름져?
        - 겨울 날 곡식은 충분해요?
        - 과수원 좋더라
        - 양 치는 동네인가
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I never met a farmer who'd own to a good year. Born hagglers, the lot of them.
      ko: 풍년이라고 털어놓는 농부는 본 적이 없어요. 다들 타고난 흥정꾼이지요.
    by:
      mira:
        en: I know crops by the sack, not the field. Try the bread and judge for yourself.
        ko: 곡식은 자루에 든 것만 알아요. 빵을 사 먹어 보고 직접 판단해요.
      wick:
        en: Oats and hay are all I know. And barley, once it's safely in a mug.
        ko: 귀리랑 건초밖에 몰라요. 보리는 잔에 담긴 다음부터 알고요.
  coaches_and_rides:
    examples:
      en:
        - can i get a lift tomorrow
        - when's the next wagon
        - i'd rather ride than walk from here
        - any carts heading out in the morning
        - stagecoach?
        - is there a caravan i could join
        - Is it possible to arrange a carriage from here?
        - need some transport
        - do carters take passengers
        - did i miss the coach
        - is there a ferry or something
        - hoping to hitch a ride
        - how do people get about without a horse
      ko:
        - 내일 좀 얻어 탈 수 있나
        - 다음 마차 언제야
        - 걷기 싫은데 탈 거 없어?
        - 역마차 여기 서요?
        - 마차를 불러 주실 수 있을까요
        - 아침에 나가는 수레 있음?
        - 마차 놓쳤나
        - 상단 짐마차에 끼어 가고 싶다
        - 교통편 좀
        - 나룻배 같은 건 없나
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I go everywhere on foot, so I'm the wrong man to ask. Carts rattle the stock.
      ko: 저는 걸어만 다녀서 잘 모른답니다. 수레는 물건이 덜그럭거려서요.
    by:
      mira:
        en: Wheels come and go as the mud allows. I wouldn't plan your life around them.
        ko: 마차야 진창 사정 따라 오고 가죠. 너무 믿고 계획을 짜진 마요.
      wick:
        en: I only see to the horses, I don't say where they go. I'd not count on a lift in this mud.
        ko: 저는 말을 돌보기만 하지 어디 갈지는 못 정해요. 이 진창에 얻어 탈 기대는 마세요.
  letters_and_messages:
    examples:
      en:
        - can i send a letter from here
        - any mail for me
        - does a courier come by
        - i need to get word home
        - got pen and paper?
        - could i leave a message for a friend
        - how does the post work here
        - Would you be so kind as to hold a note for someone?
        - anyone leave a letter
        - i have a parcel to send
        - messenger pigeons?
        - is there a scribe about
        - want to write to my sister
        - how long would a letter take
      ko:
        - 여기서 편지 보낼 수 있어?
        - 나한테 온 편지 없나
        - 집에 소식 전해야 하는데
        - 종이랑 펜 좀
        - 쪽지 하나 맡아 주시겠어요
        - 전령 언제 와
        - 소포 부치고 싶음
        - 전서구 있냐
        - 친구한테 말 좀 전해 줘
        - 우편은 어떻게 보내요
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I gave up carrying letters. All that way, and you're not allowed to sell them.
      ko: 편지 배달은 그만뒀답니다. 그 먼 길을 지고 가서 팔지도 못하잖아요.
    by:
      mira:
        en: I don't handle post, love. The last note left with me lit the oven.
        ko: 편지는 안 맡아요. 지난번 쪽지는 화덕 불쏘시개가 됐거든요.
      wick:
        en: Best not trust me with a message. I get flustered and tell it to the wrong person.
        ko: 저한텐 전갈을 안 맡기시는 게 좋아요. 허둥대다 엉뚱한 사람한테 말하거든요.
  previous_owner:
    examples:
      en:
        - who had this place before
        - who was the last innkeeper
        - what happened to the old landlord
        - someone else must have run this once
        - previous owner?
        - did you know the old keeper
        - was the last owner any good
        - May I ask who kept the inn before Mira?
        - who did mira get the inn from
        - did the old owner die
        - why did the last landlord leave
        - i bet the old keeper had some stories
        - has it changed hands much
        - tell me about the former landlady
      ko:
        - 전 주인은 누구였어
        - 예전엔 누가 운영했어요?
        - 옛날 주인 어떻게 됐음
        - 미라 전에 누가 했나
        - 먼젓번 주인분을 아시나요
        - 이 여관 누구한테 넘겨받은 거야
        - 주인 자주 바뀌었어?
        - 전 사장은 왜 떠났대
        - 선대 주인 얘기 좀
        - 원래 딴 사람 가게였겠지
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I can't picture anyone but Mira behind that bar. I assume they built it round her.
      ko: 저 바에 미라 말고 누가 선다니 상상이 안 되네요. 미라를 세워 놓고 집을 지었지 싶어요.
    by:
      mira:
        en: Whoever had a hand in this place before me was no judge of roofs. I think of them whenever it rains.
        ko: 나보다 먼저 이 집을 만진 사람은 지붕 볼 줄을 몰랐어요. 비만 오면 그 양반 생각이 나요.
      wick:
        en: I've only ever answered to Mira. One keeper's as much as my nerves will stand.
        ko: 저는 미라 밑에서만 일해 봤어요. 제 간으로는 주인 한 분도 벅차요.
  famous_visitors:
    examples:
      en:
        - has a king ever slept here
        - ever had a noble in?
        - bet you've had some big names through
        - who's the grandest guest you've seen
        - any heroes stop by
        - celebrities?
        - Has anyone of note ever lodged at this inn?
        - ever met a knight here
        - i guess lords dont stop at places like this
        - richest person to walk in that door?
        - do important people come by
        - ever served a princess
        - any famous faces over the years
      ko:
        - 왕이 묵은 적 있어?
        - 유명한 사람도 와?
        - 귀족 손님 받아 봤나
        - 이름난 분이 다녀가신 적이 있나요
        - 제일 높은 손님 누구였음
        - 영웅도 들렀겠네
        - 기사님들도 여기 와요?
        - 이런 데 영주는 안 오겠지
        - 공주 본 적 있어
        - 거물 손님 썰 좀
    known_to:
      - bram
      - mira
      - wick
    line:
      en: You're speaking to the best-known name in the house. It's Bram, in case it had slipped your mind.
      ko: 이 집에서 제일 유명한 사람과 얘기 중이십니다. 혹시 잊으셨을까 봐, 브람이에요.
    by:
      mira:
        en: Everyone looks the same soaked through. A king would pay up front like the rest.
        ko: 쫄딱 젖으면 다 똑같아 보여요. 임금님이 와도 선불이에요.
      wick:
        en: I only remember the horses. Had a grey in once that I'm sure was somebody.
        ko: 저는 말만 기억해요. 언젠가 온 회색 말은 틀림없이 귀하신 몸이었어요.
  local_customs:
    examples:
      en:
        - any local customs i should know
        - how do people greet each other here
        - dont want to offend anyone by accident
        - what traditions do you have
        - is it rude to keep my hat on in these parts
        - got a local toast?
        - how do folk feel about outsiders
        - I'm a stranger here, so what counts as good manners?
        - every place has its odd habits
        - how do i fit in with the locals
        - any taboos
        - do people tip in this country
        - teach me a local saying
        - are strangers welcome in these parts
      ko:
        - 알아 둘 풍습 있어?
        - 여기선 어떻게 인사해
        - 모르고 실례할까 봐 걱정이네
        - 금기 같은 거 있음?
        - 이 고장 예법을 알려 주시겠어요
        - 건배할 때 뭐라고 해
        - 외지인 싫어하나
        - 팁 주는 문화야?
        - 동네 전통 뭐 있어
        - 여기 사람들이랑 어울리려면 어떡해요
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Wipe your boots and never ask Mira for credit. Admiring a pedlar's wares is also thought very polite.
      ko: 장화를 닦고, 미라한테 외상 얘기는 꺼내지 마세요. 행상인 물건을 칭찬하는 것도 큰 예의랍니다.
    by:
      mira:
        en: Wipe your feet, say good evening, and pay when you're served. Do that and you're practically family.
        ko: 발 닦고, 인사하고, 받을 때 값 치르면 돼요. 그럼 식구나 다름없죠.
      wick:
        en: There's a lovely old custom of standing the ostler an ale. Very ancient, don't ask Mira about it.
        ko: 마구간지기한테 맥주를 사는 아름다운 풍습이 있어요. 아주 오래된 거니까 미라한텐 묻지 마시고요.
  safety_of_belongings:
    examples:
      en:
        - is my stuff safe here
        - where can i leave my pack
        - any pickpockets in here?
        - i dont want to get robbed in my sleep
        - got a strongbox
        - can you watch my bag
        - should i keep an eye on my purse
        - Is there somewhere secure for my valuables?
        - do things go missing here
        - im carrying all i own
        - somewhere to stash my gear
        - will anyone nick my boots
        - mind my things a sec
        - storage?
      ko:
        - 내 짐 안전해?
        - 가방 어디 둬
        - 소매치기 없지?
        - 자다가 털리긴 싫은데
        - 귀중품 맡길 곳이 있을까요
        - 짐 좀 봐 줘
        - 금고 있음?
        - 여기 물건 없어지고 그래?
        - 지갑 조심해야 하나
        - 누가 내 장화 훔쳐 가진 않겠지
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Keep your things close, as I do. I sleep with a strap round each ankle.
      ko: 짐은 저처럼 꼭 끼고 계세요. 저는 양 발목에 끈을 묶고 잔답니다.
    by:
      mira:
        en: Keep your pack by your foot and your purse in your shirt. I've only the two eyes, and they're half shut.
        ko: 짐은 발치에, 돈주머니는 품에 둬요. 내 눈은 둘뿐이고 그나마 반쯤 감겼으니까.
      wick:
        en: I never touched it! Sorry, that's habit, but do keep your things by you.
        ko: 전 안 건드렸어요! 죄송해요, 버릇이라서요, 아무튼 짐은 곁에 두세요.
  other_inns:
    examples:
      en:
        - is there another inn nearby
        - any other taverns
        - how far to the next inn
        - maybe i'll try somewhere else
        - got any competition?
        - is this the only pub around
        - whats the next alehouse like
        - Could you recommend another establishment along the way?
        - rival inns?
        - there must be another tavern on this road
        - which inn is the best in the county
        - ever drink anywhere else
        - are the other inns full too
        - know a different lodging house
      ko:
        - 근처에 다른 여관 있어?
        - 딴 술집은 없나
        - 다음 여관까지 얼마나 멀어
        - 다른 데 가 볼까
        - 다른 숙소를 추천해 주시겠어요
        - 주막 여기뿐임?
        - 경쟁 가게 있어요?
        - 다른 여관도 꽉 찼으려나
        - 이 길에 여관이 또 있겠지
        - 딴 집에서 마셔 본 적 있어
    known_to:
      - bram
      - mira
      - wick
    line:
      en: There's no other ale for ten miles. I have researched the matter thoroughly.
      ko: 사방 십 리에 다른 맥주는 없답니다. 제가 철저히 조사해 봤지요.
    by:
      mira:
        en: You'll find no other ale for ten miles. You're welcome to check, but it's raining.
        ko: 사방 십 리에 맥주는 여기뿐이에요. 확인하러 가도 되지만 밖에 비 와요.
      wick:
        en: It's ten miles at least to any other ale. I think about that a lot.
        ko: 다른 맥주를 마시려면 십 리는 넘게 가야 해요. 그 생각을 자주 해요.
  travelling_companions:
    examples:
      en:
        - want to come with me
        - anyone here looking to join a party
        - can i hire a guide
        - i could use a companion
        - join me!
        - any sellswords for hire
        - come adventuring with me
        - Would you consider accompanying me on my journey?
        - sick of travelling alone
        - need a bodyguard
        - follow me
        - we should team up
        - who'd travel with me tomorrow
        - looking for a sidekick
      ko:
        - 나랑 같이 갈래?
        - 파티원 구함
        - 길잡이 고용할 수 있나
        - 동료가 돼라
        - 제 여정에 함께해 주시겠어요
        - 혼자 다니기 지겹다
        - 용병 없어?
        - 따라와
        - 같이 모험 떠나자
        - 호위가 필요한데
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Kindly meant, but I travel at the pace of a man carrying everything he owns. You'd hate me by the first stile.
      ko: 말씀은 고맙지만 전 재산을 지고 걷는 몸이라서요. 첫 고개도 못 가 저를 미워하실 겁니다.
    by:
      mira:
        en: My place is behind this bar, and I've nobody to spare. If it's adventure you want, ask me about work.
        ko: 내 자리는 이 바 안쪽이고, 딸려 보낼 사람도 없어요. 모험이 고프면 일거리를 물어봐요.
      wick:
        en: I'd be no use on the road, I scream at pheasants. Besides, the horses need me.
        ko: 저는 꿩만 날아도 비명을 질러서 쓸모가 없어요. 말들도 제가 있어야 하고요.
  love_life:
    examples:
      en:
        - got a sweetheart?
        - ever been in love
        - i bet theres someone special
        - seeing anyone
        - ever had your heart broken
        - why aren't you wed
        - If it isn't too forward, is there anyone you're courting?
        - who was your first love
        - you seem the marrying kind
        - any exes
        - do you fancy anyone round here
        - ever been engaged
        - hows the love life
      ko:
        - 애인 있어?
        - 사랑해 본 적 있나
        - 첫사랑 얘기 해줘
        - 마음에 두신 분이 있으신가요
        - 솔로임?
        - 좋아하는 사람 있지 ㅋㅋ
        - 차여 본 적 있어
        - 왜 결혼 안 했어
        - 연애는 잘돼 가?
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I courted a widow once. She said it was her or the stock, and I asked for time to count it.
      ko: 한때 어느 과부를 사모했지요. 자기냐 물건이냐 고르라기에 재고 셀 시간을 달라고 했답니다.
    by:
      mira:
        en: I'm wed to the Goose. It keeps me up all night and never says thank you.
        ko: 난 이 여관이랑 결혼했어요. 밤새 잠도 안 재우면서 고맙단 말 한 번을 안 하네요.
      wick:
        en: A dairymaid smiled at me once. I hid in the hayloft until it blew over.
        ko: 우유 짜는 아가씨가 저를 보고 웃은 적이 있어요. 잠잠해질 때까지 건초 다락에 숨어 있었죠.
  hometown:
    examples:
      en:
        - were you born here
        - you a local?
        - you dont sound like youre from round here
        - where's home for you
        - what village did you come from
        - ever get homesick
        - May I ask where you were born?
        - whats your hometown like
        - do you ever go back home
        - born and bred here i guess
        - where do you hail from
        - birthplace?
        - tell me about the place you came from
      ko:
        - 여기서 태어났어?
        - 토박이임?
        - 이 동네 사람 아닌 것 같은데
        - 어디 출신이신지 여쭤도 될까요
        - 고향 안 그리워?
        - 어느 마을에서 왔어
        - 태어난 곳 얘기 좀
        - 고향엔 가끔 가요?
        - 여기서 나고 자랐나 보네
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I was born on a cart between two places. Neither has come forward to claim me.
      ko: 두 마을 사이 수레 위에서 태어났답니다. 어느 쪽도 제 고향이라고 나서질 않네요.
    by:
      mira:
        en: Home is this side of the bar. I've stood here so long that I hardly count anywhere else.
        ko: 바 안쪽이 내 고향이에요. 하도 오래 서 있어서 딴 데는 치지도 않아요.
      wick:
        en: I'm from just round about. Nowhere you'd notice, which suits me.
        ko: 그냥 이 근처 출신이에요. 눈에 안 띄는 데라 저한텐 딱이죠.
  friends:
    examples:
      en:
        - got any friends
        - who's your best mate
        - do you get lonely
        - you must have loads of friends
        - can we be friends
        - who do you talk to when you're down
        - anyone you really trust?
        - I hope you have good friends about you.
        - you seem a bit lonely
        - lets be pals
        - who do you hang out with
        - are we mates now
        - oldest friend?
        - is it hard making friends out here
      ko:
        - 친구 있어?
        - 제일 친한 사람 누구야
        - 외롭지 않아요?
        - 우리 친구 하자
        - 속 터놓을 벗은 있으신가요
        - 친구 많을 것 같은데
        - 누구랑 놀아
        - 절친 있음?
        - 좀 외로워 보인다
        - 나랑 친하게 지낼래
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Everyone's my friend, and some have yet to buy anything. I try to love them equally.
      ko: 모두가 제 친구지요, 아직 아무것도 안 산 친구도 있지만요. 똑같이 아끼려고 애쓴답니다.
    by:
      mira:
        en: An innkeeper's never short of company. The ones I call friends bring their own mugs back.
        ko: 여관 주인이 말동무 아쉬울 일은 없죠. 제 잔을 도로 갖다주는 사람이 내 친구예요.
      wick:
        en: Horses, mostly. I warm to people too, quite quickly if there's ale.
        ko: 주로 말들이죠. 사람하고도 친해져요, 맥주가 있으면 꽤 빨리요.
  enemies_and_grudges:
    examples:
      en:
        - got any enemies
        - anyone you hate?
        - do you hold grudges
        - someone must have wronged you
        - who gets on your nerves most
        - ever wanted revenge
        - any feuds
        - Is there anyone you've never been able to forgive?
        - who's your nemesis
        - bet you've made a few enemies
        - fallen out with anyone
        - anybody out to get you
        - ever been betrayed
        - got a score to settle?
      ko:
        - 원수 있어?
        - 미운 사람 있나
        - 뒤끝 있는 편?
        - 복수하고 싶은 적 있어
        - 용서 못 할 사람이 있으신가요
        - 적이 많겠는데
        - 누구랑 사이 나빠
        - 배신당해 봤음?
        - 앙숙이 누구야
        - 원한 산 일 없어요?
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I never carry a grudge. They weigh a lot and there's no resale.
      ko: 원한은 안 지고 다닌답니다. 무겁기만 하고 되팔 수가 없거든요.
    by:
      mira:
        en: Grudges take energy. I save mine for people who slip off without paying.
        ko: 미워하는 것도 기운이 있어야 하죠. 그 기운은 돈 안 내고 내빼는 사람 몫으로 아껴 둬요.
      wick:
        en: Why, has somebody said something? There's a gander that hates me, but I thought that was all.
        ko: 왜요, 누가 뭐래요? 저를 미워하는 건 수거위 한 마리뿐인 줄 알았는데요.
  regrets:
    examples:
      en:
        - any regrets
        - whats your biggest mistake
        - would you do it all differently
        - everyone regrets something
        - ever wish you could go back
        - worst choice you ever made?
        - anything you'd undo
        - Looking back, is there something you wish you had done?
        - missed any big chances
        - you sound like you have regrets
        - whats the dumbest thing you ever did
        - ever look back and cringe
        - what would you tell your younger self
        - if you could start over what would you change
      ko:
        - 후회되는 거 있어?
        - 제일 큰 실수가 뭐야
        - 다시 산다면 다르게 살래?
        - 되돌리고 싶은 일 있나
        - 돌이켜 보면 아쉬운 일이 있으세요
        - 흑역사 있음?
        - 놓친 기회 있어
        - 누구나 후회는 있지
        - 최악의 선택은 뭐였어
        - 과거로 가면 뭘 바꿀래
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I once bought forty left gloves. I still believe the right customer is out there.
      ko: 왼쪽 장갑만 마흔 짝을 산 적이 있지요. 어딘가 임자가 있다고 지금도 믿는답니다.
    by:
      mira:
        en: I regret every nap I refused as a child. What a fool I was.
        ko: 어릴 때 안 자겠다고 버틴 낮잠이 전부 후회돼요. 바보였죠.
      wick:
        en: Only the usual sort, where it seemed a good idea at the time. Can we talk about horses?
        ko: 그땐 좋은 생각 같았던, 그런 흔한 후회뿐이에요. 우리 말 얘기나 할까요?
  proudest_moment:
    examples:
      en:
        - what are you most proud of
        - best day of your life?
        - ever done anything heroic
        - you must be proud of something
        - greatest achievement
        - ever won anything
        - go on, brag a bit
        - What would you call your finest hour?
        - whats the bravest thing you did
        - tell me your happiest memory
        - biggest win?
        - i bet you've had your moment of glory
        - what do you want to be remembered for
        - best thing you ever pulled off
      ko:
        - 제일 자랑스러운 일이 뭐야
        - 인생 최고의 날은?
        - 영웅 같은 일 해 봤어?
        - 자랑 좀 해 봐
        - 가장 뿌듯했던 순간이 언제인가요
        - 상 타 본 적 있음?
        - 최대 업적 뭐냐
        - 제일 용감했던 일은
        - 너도 전성기가 있었겠지
        - 가장 행복했던 기억 들려줘
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I once sold a bucket with no bottom as a very short chimney. The man came back for another.
      ko: 밑 빠진 양동이를 아주 짧은 굴뚝이라고 판 적이 있지요. 그 손님이 하나 더 사러 왔답니다.
    by:
      mira:
        en: I once fed a full house with one oven and a burnt thumb. Nobody sang about it, but nobody went hungry.
      wick:
        en: I sat up all night with a poorly foal once, and at dawn she stood. I cried more than was called for.
        ko: 아픈 망아지 곁에서 밤을 새웠는데 새벽에 일어서더라고요. 좀 지나치게 울었어요.
  dislikes:
    examples:
      en:
        - what do you hate
        - any pet peeves
        - what annoys you
        - there must be something you cant stand
        - least favourite food?
        - what drives you mad
        - worst chore?
        - Is there anything you particularly dislike?
        - what grinds your gears
        - name one thing you loathe
        - which habits bug you
        - what puts you off
        - bet some things really wind you up
        - anything you refuse to eat
      ko:
        - 뭐 싫어해?
        - 제일 짜증 나는 게 뭐야
        - 질색하는 거 있음?
        - 못 먹는 음식 있어요
        - 특별히 싫어하시는 게 있나요
        - 이건 못 참는다 하는 거
        - 제일 하기 싫은 일은
        - 극혐하는 거 하나만
        - 어떤 버릇이 거슬려
        - 너도 싫은 게 있겠지
    known_to:
      - bram
      - mira
      - wick
    line:
      en: The words "just looking". They go through me like a cold wind.
      ko: '"그냥 구경만요"라는 말이지요. 찬바람처럼 뼛속을 파고든답니다.'
    by:
      mira:
        en: Muddy boots, cold ovens, and the words "I'll pay you tomorrow".
      wick:
        en: Sudden noises and empty mugs. And people saying "Wick, a word".
        ko: 갑자기 나는 소리랑 빈 잔이요. "윅, 나 좀 보자"도요.
  hidden_talents:
    examples:
      en:
        - got any hidden talents
        - what are you good at
        - can you juggle
        - i bet you have a party trick
        - any special skills?
        - show me a trick
        - can you whistle
        - Do you have a gift that would surprise me?
        - whats your best skill
        - you look like youre good with your hands
        - can you do impressions
        - do something impressive
        - are you any good at carving
        - talents?
      ko:
        - 숨은 재주 있어?
        - 뭐 잘해
        - 저글링 할 줄 알아?
        - 개인기 보여줘
        - 남다른 특기가 있으신가요
        - 장기자랑 ㄱㄱ
        - 휘파람 불 줄 아나
        - 손재주 좋아 보이는데
        - 성대모사 돼?
        - 묘기 하나만
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I can guess the weight of a purse from the way a person sits. Don't worry, I'm discreet.
      ko: 앉은 자세만 봐도 돈주머니 무게를 맞힌답니다. 입은 무거우니 걱정 마세요.
    by:
      mira:
        en: I can carry six mugs and hear a coin drop across the room. I can also sleep standing up, given the chance.
        ko: 잔 여섯 개를 들고도 저 끝에서 동전 떨어지는 소리를 들어요. 틈만 주면 서서도 자고요.
      wick:
        en: I can calm any horse alive. Never got it to work on myself.
        ko: 어떤 말이든 진정시킬 수 있어요. 저한테만 안 통해요.
  days_off:
    examples:
      en:
        - do you ever get a day off
        - what do you do in your free time
        - any hobbies?
        - you need a holiday
        - how do you relax
        - when did you last take a break
        - what do you do after work
        - How would you spend a day all to yourself?
        - you should take some time off
        - ever get a night to yourself
        - how do you unwind
        - doing anything on your rest day
        - all work and no play huh
        - spare time?
      ko:
        - 쉬는 날 있어?
        - 한가할 때 뭐 해
        - 취미 있음?
        - 휴가 좀 가라
        - 쉬시는 날엔 어떻게 지내세요
        - 일 끝나면 뭐 함
        - 마지막으로 쉰 게 언제야
        - 스트레스 어떻게 풀어
        - 맨날 일만 하나 봐
        - 하루 통째로 비면 뭐 할래
    known_to:
      - bram
      - mira
      - wick
    line:
      en: On a free day I go and look at other people's stalls. I handle everything and sigh.
      ko: 쉬는 날엔 남의 좌판 구경을 간답니다. 죄다 만져 보고 한숨을 쉬지요.
    by:
      mira:
        en: I had an afternoon off once. I spent it wondering who was minding the bar.
        ko: 반나절 쉬어 본 적이 한 번 있어요. 바는 누가 보나 걱정하다 끝났죠.
      wick:
        en: I lie in the hay where nobody's calling me. If there's an ale in reach, that's a holiday.
        ko: 아무도 안 부르는 건초 더미에 누워 있어요. 손 닿는 데 맥주까지 있으면 명절이죠.
  money_and_earnings:
    examples:
      en:
        - how much do you earn
        - are you rich
        - do you make a decent living?
        - you must have a bit saved up
        - whats your wage
        - are you broke
        - got any savings
        - Forgive my asking, but are you comfortably off?
        - bet you're loaded
        - what do you spend your money on
        - do you owe anyone
        - you look underpaid
        - how much do you take home a week
        - is your purse ever full
      ko:
        - 얼마 벌어?
        - 부자야?
        - 먹고살 만해요?
        - 모아 둔 돈 좀 있겠네
        - 실례지만 수입이 어떻게 되세요
        - 월급 얼마임
        - 너 빈털터리지
        - 번 돈은 어디 써
        - 빚은 없어?
        - 벌이가 짭짤한가 봐
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I'm rich in stock, friend. It's like being rich in money, only heavier.
      ko: 저는 물건 부자랍니다. 돈 부자랑 비슷한데 더 무겁지요.
    by:
      mira:
        en: It comes in at the door and goes out through the roof. That's why I don't give credit.
        ko: 돈이 문으로 들어와서 지붕으로 새요. 그래서 외상을 안 받는 거예요.
      wick:
        en: An ostler's pay is a small thing. My thirst is a good deal bigger.
        ko: 마구간지기 품삯이야 쥐꼬리죠. 제 갈증은 그보다 훨씬 크고요.
  health:
    examples:
      en:
        - hows your health
        - are you ill?
        - do you get sick much
        - that cough sounds bad
        - does your back hurt
        - any aches and pains
        - ever been really poorly
        - I do hope you are keeping in good health.
        - you should look after yourself
        - knees holding up?
        - ever broken a bone
        - got a cold?
        - you dont look well
        - any old injuries
      ko:
        - 건강은 어때
        - 어디 아파?
        - 기침이 심하네
        - 허리 괜찮아요?
        - 편찮으신 데는 없으신지요
        - 감기 걸렸냐
        - 몸 좀 챙겨
        - 잔병치레 많아?
        - 크게 앓은 적 있음?
        - 무릎은 멀쩡하고?
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Sound as a bell, apart from the back, the knees and the feet. One careful owner.
      ko: 허리, 무릎, 발만 빼면 멀쩡하답니다. 주인 한 명이 곱게 쓴 물건이지요.
    by:
      mira:
        en: Nothing ails me that a week in bed wouldn't cure. I haven't time to be ill.
        ko: 일주일만 푹 자면 다 나을 것들이에요. 아플 틈도 없어요.
      wick:
        en: My heart jumps about and my throat's prone to dryness. I hear ale's good for both.
        ko: 심장이 잘 벌렁대고 목이 자주 말라요. 둘 다 맥주가 좋다던데요.
  reading_and_schooling:
    examples:
      en:
        - can you read
        - did you go to school
        - read any good books?
        - you sound educated
        - who taught you your letters
        - can you write your name
        - any good at sums
        - Did you ever have any formal schooling?
        - favourite book
        - i never learned to read myself
        - ever had a tutor
        - speak other languages?
        - you seem the bookish type
        - would you have liked to study
      ko:
        - 글 읽을 줄 알아?
        - 학교 다녔어?
        - 좋아하는 책 있음?
        - 배운 사람 같네
        - 글은 어디서 배우셨어요
        - 이름 쓸 줄 아나
        - 셈은 잘해?
        - 난 까막눈인데 너는
        - 공부 좀 했어요?
        - 요즘 뭐 읽어
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I learned my sums first and my letters when I had to. My favourite book is my own ledger.
      ko: 셈부터 배우고 글은 마지못해 배웠지요. 제일 좋아하는 책은 제 장부랍니다.
    by:
      mira:
        en: I've letters enough for a bill and sums enough to get it right. Books put me to sleep, so I'm very fond of them.
        ko: 계산서 쓸 만큼은 읽고, 안 틀릴 만큼은 셈해요. 책은 펴면 잠이 와서 참 좋아해요.
      wick:
        en: I can make a W. After that I lose my nerve.
        ko: 제 이름 첫 동그라미까지는 써요. 그다음부턴 겁이 나서요.
  own_travels:
    examples:
      en:
        - have you travelled much
        - ever seen the sea
        - furthest you've ever been?
        - you look like you've been places
        - ever been to the capital
        - been abroad?
        - whats the best place you've visited
        - Have you had the chance to see much of the world?
        - ever been on a ship
        - bet you never left this valley
        - seen the mountains?
        - tell me about a trip you took
        - longest journey you made
        - do you get away from here much
      ko:
        - 여행 많이 해 봤어?
        - 바다 본 적 있어
        - 제일 멀리 가 본 데가 어디야
        - 수도 가 봤음?
        - 세상 구경은 좀 하셨나요
        - 배 타 봤어요?
        - 여기저기 다녀 본 것 같네
        - 외국 나가 봤냐
        - 여행 썰 풀어줘
        - 이 동네 벗어난 적 없지
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I've walked more roads than I can name. They're all uphill with a pack on.
      ko: 이름도 다 못 댈 만큼 많은 길을 걸었지요. 봇짐을 지면 전부 오르막이랍니다.
    by:
      mira:
        en: I go from bar to oven and back, and it must be miles. The world comes here and drips on my floor.
        ko: 바에서 화덕까지 오간 것만 해도 천 리 길일걸요. 세상이 알아서 찾아와 내 바닥에 물을 뚝뚝 흘리죠.
      wick:
        en: I went a good long way once, when a horse bolted. Didn't see much, I had my eyes shut.
        ko: 말이 날뛰는 바람에 꽤 멀리 가 본 적은 있어요. 눈을 감고 있어서 본 건 없지만요.
  advice_on_life:
    examples:
      en:
        - got any life advice
        - whats your motto
        - meaning of life?
        - i could use some wisdom
        - best advice you ever got
        - whats the secret to being happy
        - any words to live by
        - What has life taught you, would you say?
        - i dont know what to do with my life
        - say something wise
        - whats your philosophy
        - i feel a bit lost lately
        - what matters most in the end
        - any lessons for a young fool
      ko:
        - 인생 조언 좀 해줘
        - 좌우명 있어?
        - 어떻게 살아야 할지 모르겠다
        - 행복의 비결이 뭘까요
        - 명언 한마디 ㄱㄱ
        - 살면서 얻은 교훈이 있으시면 들려주세요
        - 사는 게 뭘까
        - 인생 선배로서 한 말씀
        - 요즘 삶의 방향을 잃은 느낌임
        - 살아 보니 뭐가 제일 중요하디
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Buy in the rain and sell in the dark. And never apologise for a dent.
      ko: 비 올 때 사고 어두울 때 파세요. 찌그러진 데는 절대 사과하지 말고요.
    by:
      mira:
        en: Pay as you go, and sleep when you can. I've mastered one of them.
        ko: 값은 그때그때 치르고, 잠은 잘 수 있을 때 자요. 나도 둘 중 하나는 잘해요.
      wick:
        en: Be kind to animals. And never say "I can explain" before anyone's asked.
        ko: 짐승한테 잘해 주세요. 그리고 누가 묻기도 전에 "설명할게요"라고 하면 안 돼요.
  opinion_of_player:
    examples:
      en:
        - what do you think of me
        - do you like me
        - do you trust me?
        - you probably think im trouble
        - how do i look
        - first impressions?
        - do i look like a hero
        - Be honest, what do you make of me?
        - am i annoying you
        - i get the feeling you dont like me
        - guess what i do for a living
        - rate me
        - do i seem suspicious
        - what kind of person do you take me for
      ko:
        - 나 어떻게 생각해
        - 내가 마음에 들어?
        - 나 믿어?
        - 내 첫인상 어때
        - 솔직히 제가 어떤 사람 같으세요
        - 나 수상해 보임?
        - 나 귀찮지
        - 날 싫어하는 것 같은데
        - 나 몇 점이야
        - 내가 영웅처럼 보이나
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I see a person of rare taste and judgement. I see it in most people, but in you especially.
      ko: 보기 드문 안목을 지닌 분이지요. 웬만한 분께 다 하는 말이지만 손님은 특히 그렇답니다.
    by:
      mira:
        en: You look like someone the road's had a good chew on. I tend to like that sort.
        ko: 길에서 고생깨나 한 얼굴이네요. 난 그런 사람이 좋더라고요.
      wick:
        en: You seem nice. Observant, though, which is a worry.
        ko: 좋은 분 같아요. 눈썰미가 있어 보여서 좀 걱정이지만요.
  boasting:
    examples:
      en:
        - im the best swordsman alive
        - i once killed a dragon
        - do you know who i am?
        - nothing scares me
        - im kind of a big deal
        - i could outdrink anyone here
        - they sing songs about me
        - I'll have you know I am renowned in three kingdoms.
        - took on ten bandits by myself
        - never lost a fight
        - ever seen muscles like these
        - youre looking at a legend
        - im stronger than i look
        - surely you've heard of my deeds
      ko:
        - 난 최강의 검사다
        - 나 용도 잡아 봤어
        - 내가 누군지 알아?
        - 난 무서운 게 없지
        - 이래 봬도 세 왕국에 이름난 몸입니다
        - 산적 열 명 혼자 잡음 ㅋ
        - 싸워서 진 적이 없다
        - 이 근육 보이냐
        - 술로는 아무도 나 못 이겨
        - 내가 바로 전설이야
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Magnificent! And I say that as a man who overpraises things for a living.
      ko: 굉장하십니다! 과한 칭찬으로 먹고사는 제가 드리는 말씀이에요.
    by:
      mira:
        en: That's nice, dear. Heroes pay the same as everyone, and they can wash dishes too.
        ko: 아이고, 장하네요. 영웅도 값은 똑같이 내고, 설거지도 할 수 있답니다.
      wick:
        en: That's very impressive. Could you be impressive a little further off?
        ko: 정말 대단하시네요. 조금만 떨어져서 대단하시면 안 될까요?
  sympathy:
    examples:
      en:
        - poor you
        - that sounds rough
        - hang in there
        - aw that sucks
        - need a hug?
        - it'll be alright
        - i feel for you
        - That must be very hard, and you have my sympathy.
        - chin up
        - you deserve better
        - want to talk about it?
        - there there
        - dont be so hard on yourself
        - things will look up, you'll see
      ko:
        - 안됐다
        - 힘들겠네
        - 힘내
        - 에고 ㅠㅠ
        - 정말 고생이 많으시네요
        - 토닥토닥
        - 다 잘될 거야
        - 너무 자책하지 마
        - 딱하기도 하지
        - 그 마음 이해해요
    known_to:
      - bram
      - mira
      - wick
    line:
      en: That's kind of you. It's not often I'm handed something for nothing.
      ko: 고마운 말씀이네요. 제가 뭘 공짜로 받는 일은 드물거든요.
    by:
      mira:
        en: Careful, now. Be kind to me and I'll sit down, and then where will we be?
        ko: 조심해요. 그렇게 다정하게 굴면 나 주저앉을 텐데, 그럼 장사는 누가 해요?
      wick:
        en: That's good of you, that is. Kindness always brings a lump to my throat, a dry one.
        ko: 참 고마운 말씀이에요. 다정한 말을 들으면 목이 메요, 바싹 마른 채로요.
  cooking_smells:
    examples:
      en:
        - something smells good
        - whats that lovely smell
        - is that onions i smell?
        - mm smells like a kitchen in here
        - i could smell the cooking from the road
        - is something burning in the oven
        - that aroma!
        - What is that delicious scent coming from the back?
        - smells yeasty
        - do i smell herbs
        - nice whiff from the kitchen
        - does it always smell this tasty
        - "*sniffs* ooh something's cooking"
        - the air smells of warm crust
      ko:
        - 맛있는 냄새 난다
        - 이 고소한 냄새 뭐야
        - 킁킁 뭐 굽나
        - 부엌에서 좋은 향이 나네요
        - 양파 볶는 냄새인가?
        - 냄새 죽인다
        - 길에서부터 음식 냄새가 나더라
        - 빵 냄새 미쳤다
        - 늘 이렇게 구수한 냄새가 나요?
        - 어디서 군침 도는 냄새가
    known_to:
      - bram
      - mira
      - wick
    line:
      en: That'll be Mira's baking. I sit here and breathe it, as she's not yet found a way to charge.
      ko: 미라가 구운 빵 냄새겠지요. 아직 냄새 값은 안 받길래 실컷 맡고 있답니다.
    by:
      mira:
        en: That's this morning's bread, still showing off. Say the word if you want to buy some.
        ko: 오늘 아침 구운 빵이 아직도 뽐내는 거예요. 사고 싶으면 말만 해요.
      wick:
        en: That's Mira's bread. It gets right across the yard and distracts the horses.
        ko: 미라네 빵 냄새예요. 마당 건너까지 퍼져서 말들이 한눈을 팔아요.
  bad_smells:
    examples:
      en:
        - what's that stink
        - smells like wet dog in here
        - ugh the smell
        - who farted
        - is that manure i smell?
        - it reeks of damp wool
        - bit musty isnt it
        - Forgive me, but there is a rather strong odour.
        - something stinks
        - does it always pong like this
        - smells like old socks
        - phew, air this place out
        - is that stench me or the room
        - stale beer and sweat, lovely
      ko:
        - 이 구린내 뭐야
        - 젖은 개 냄새 나
        - 으 냄새
        - 누가 방귀 뀌었냐
        - 죄송한데 악취가 좀 나네요
        - 말똥 냄새인가
        - 퀴퀴하다
        - 환기 좀 해
        - 발냄새 쩐다
        - 원래 이렇게 쉰내 나요?
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Wet wool and old pelts, friend. That is the perfume of commerce.
      ko: 젖은 양털과 묵은 모피 냄새지요. 이게 바로 장사의 향기랍니다.
    by:
      mira:
        en: That's a houseful of wet travellers drying out. You stop noticing after the first few years.
        ko: 젖은 나그네들이 한꺼번에 마르는 냄새예요. 몇 년만 지나면 아무렇지도 않아요.
      wick:
        en: That's horse, that is. Just me and horse, no other animal.
        ko: 그거 말 냄새예요. 저랑 말뿐이지, 다른 짐승은 절대 아니에요.
  smoke_and_chimney:
    examples:
      en:
        - bit smoky in here
        - is the chimney blocked
        - my eyes are stinging
        - why so much smoke?
        - when was the flue last swept
        - soot everywhere
        - '*coughs* this smoke'
        - I think your chimney may not be drawing properly.
        - smells of woodsmoke
        - is that peat smoke
        - the ceiling's black with soot
        - does the chimney always puff like that
        - can barely see through the haze
        - you need a sweep
      ko:
        - 연기가 좀 많네
        - 굴뚝 막혔어?
        - 눈 따가워
        - 콜록콜록 웬 연기야
        - 굴뚝을 한번 살펴보셔야겠어요
        - 그을음 장난 아님
        - 매캐하다
        - 굴뚝 청소 언제 했어
        - 장작 연기 냄새 나
        - 원래 이렇게 연기가 차요?
    known_to:
      - bram
      - mira
      - wick
    line:
      en: That hearth has been curing me like a ham. A good lantern, now, hardly smokes at all.
      ko: 저 벽난로가 저를 햄처럼 훈제하고 있지요. 좋은 등불은 연기가 거의 안 나는데 말입니다.
    by:
      mira:
        en: The chimney sulks in wet weather. Sit low and blink often.
        ko: 비만 오면 굴뚝이 심통을 부려요. 낮게 앉아서 눈을 자주 깜빡여요.
      wick:
        en: The chimney does that when it rains. It's why my eyes look shifty.
        ko: 비 오면 굴뚝이 원래 저래요. 제 눈빛이 흔들리는 것도 그래서예요.
  leaks_and_draughts:
    examples:
      en:
        - something dripped on me
        - whats that dripping sound?
        - theres a draught
        - why is there a puddle on the floor
        - the thatch needs fixing
        - wind's coming through the wall
        - I believe water is getting in above the door.
        - drip drip drip
        - does the roof hold in this
        - damp patch on the ceiling there
        - where's that cold air coming from
        - shutters keep rattling
        - is that bucket for a leak
      ko:
        - 뭐가 머리에 똑 떨어졌어
        - 지붕 새?
        - 외풍 심하다
        - 물 떨어지는 소리 뭐야
        - 천장에서 비가 새는 것 같은데요
        - 바닥에 물 고였네
        - 찬바람 어디서 들어옴
        - 지붕 좀 고쳐
        - 덧창이 덜컹거려
        - 저 양동이 빗물 받는 거야?
    known_to:
      - bram
      - mira
      - wick
    line:
      en: The roof is old and lets a little of the evening in. Why do you think I chose the corner?
      ko: 지붕이 낡아서 바깥 날씨가 조금씩 들어온답니다. 제가 왜 구석 자리를 골랐겠어요?
    by:
      mira:
        en: The roof's old and the wind knows all the ways in. Shift a foot to the left.
        ko: 지붕이 낡아서 바람이 들어올 길을 다 알아요. 왼쪽으로 한 발짝만 옮겨요.
      wick:
        en: It's an old house, full of drips and draughts. They can make all sorts of noises, draughts.
        ko: 낡은 집이라 물도 새고 바람도 들어요. 외풍이란 게 별별 소리를 다 내거든요.
  candles_and_gloom:
    examples:
      en:
        - its dark in here
        - why so dim
        - got more candles?
        - i can hardly see
        - the candles keep flickering
        - gloomy place
        - are those tallow candles
        - Could we have a little more light in the room?
        - lots of shadows in here
        - i like the candlelight
        - is it always this murky
        - that candle's nearly out
        - moody lighting
        - my eyes havent adjusted to the dark
      ko:
        - 여기 너무 어둡다
        - 왜 이렇게 침침해
        - 초 더 없어?
        - 앞이 안 보임
        - 조금만 밝게 해 주실 수 있나요
        - 촛불이 자꾸 깜빡이네
        - 원래 이리 컴컴한가
        - 촛불 분위기 좋네
        - 저 초 꺼지겠다
        - 어두워서 얼굴도 안 보여요
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Dim, isn't it? I have often said that what this world needs is more lanterns.
      ko: 어둑하지요? 세상엔 등불이 더 필요하다고 제가 늘 말한답니다.
    by:
      mira:
        en: Candles cost money, and the room looks better this way. Don't let Bram hear you call it dark.
        ko: 초도 다 돈이고, 이 집은 어둑해야 예뻐요. 브람 듣는 데서 어둡다고 하진 마요.
      wick:
        en: I like it dim. People can't see what your face is doing.
        ko: 저는 어둑한 게 좋아요. 표정을 안 들키잖아요.
  noise_upstairs:
    examples:
      en:
        - who's that snoring
        - i hear footsteps upstairs
        - whats that creaking above us?
        - someone's stomping about up there
        - thin walls huh
        - is that snoring or a saw
        - the stairs creak a lot
        - Is it always so noisy on the upper floor?
        - heard a thump overhead
        - they're loud up there
        - whos talking upstairs
        - ceiling boards are groaning
        - how does anyone sleep through that snoring
        - whats the racket up top
      ko:
        - 누가 코 골아?
        - 위에서 발소리 나는데
        - 천장이 삐걱거려
        - 위층 왜 이리 시끄러워
        - 윗방은 늘 이렇게 소란한가요
        - 층간소음 실화냐
        - 방금 위에서 쿵 했어
        - 코 고는 소리 장난 아니네
        - 2층에서 누가 떠드나
        - 계단 엄청 삐걱대네
    known_to:
      - bram
      - mira
      - wick
    line:
      en: That's the sound of people who got beds. I try not to take it personally.
      ko: 침대를 차지한 분들의 소리지요. 서운해하지 않으려고 애쓰는 중이랍니다.
    by:
      mira:
        en: That's a full house on old floorboards. It's nice to know that somebody gets to bed.
        ko: 낡은 마루에 손님이 꽉 차서 그래요. 누구라도 잠자리에 든다니 다행이죠.
      wick:
        en: Oh, good, upstairs! That's only guests, listen to them all you like.
        ko: 아, 다행이다, 위층 말이죠! 그냥 손님들이니까 마음껏 들으세요.
  furniture_and_decor:
    examples:
      en:
        - nice old beams
        - who made these tables
        - this stool wobbles
        - whats that hanging on the wall?
        - i like the decor
        - is the bar oak
        - someone carved initials in this bench
        - What charming furnishings. Are they very old?
        - these chairs have seen better days
        - could use some pictures
        - low ceiling isnt it
        - whats on that shelf
        - cute curtains
        - who decorated the place
      ko:
        - 들보 멋지다
        - 이 탁자 누가 만들었어
        - 의자가 흔들려
        - 벽에 걸린 거 뭐야
        - 가구가 참 고풍스럽네요
        - 인테리어 괜찮네
        - 이 바 참나무임?
        - 천장 낮다
        - 선반 위에 저건 뭐예요
        - 의자 좀 바꿔야겠다
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Good honest stuff, with a wobble of real character. I've made Mira an offer on most of it.
      ko: 흔들림에도 기품이 있는 정직한 물건들이지요. 거의 다 미라한테 팔라고 해 봤답니다.
    by:
      mira:
        en: It's all old, and it all has its little ways. Be gentle and it'll hold you.
        ko: 다 오래돼서 저마다 성깔이 있어요. 살살 다루면 버텨 줄 거예요.
      wick:
        en: I know every stick of it. I've backed into most of them.
        ko: 여기 가구는 제가 다 알아요. 뒷걸음치다 거의 다 부딪쳐 봤거든요.
  cleanliness:
    examples:
      en:
        - this table is sticky
        - do you ever sweep
        - is this mug clean?
        - mud all over the floor
        - place is spotless
        - bit grubby in here
        - cobwebs everywhere
        - You keep a remarkably tidy room.
        - when was this last mopped
        - sorry about my muddy footprints
        - so much dust
        - who does the cleaning
        - what a mess
        - whats that stain
      ko:
        - 탁자가 끈적해
        - 청소는 하는 거야?
        - 이 잔 깨끗한 거 맞죠
        - 바닥이 진흙투성이네
        - 먼지 봐 ㄷㄷ
        - 참 깔끔하게 관리하시네요
        - 거미줄 좀 걷어라
        - 이 얼룩 뭐임
        - 걸레질 언제 했어
        - 좀 지저분하다
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Mira fights the mud like a general. What's left I would describe as patina.
      ko: 미라는 장군처럼 진흙과 싸운답니다. 남은 건 세월의 멋이라고 해 두지요.
    by:
      mira:
        en: I scrub, and the road walks straight back in. If you're keen on clean, there's pay in washing dishes.
        ko: 닦아 놓으면 길바닥이 도로 걸어 들어와요. 깔끔한 게 좋으면 설거지를 해 봐요, 품삯도 있어요.
      wick:
        en: I only do the stable. If it's straw you've found, that could be anybody's.
        ko: 저는 마구간만 맡아요. 지푸라기를 보셨다면 그건 누구 것이든 될 수 있어요.
  mice_and_pests:
    examples:
      en:
        - was that a mouse
        - got rats?
        - something just ran over my foot
        - any fleas here
        - i hear scratching in the walls
        - you need a cat
        - are there bedbugs
        - I don't wish to alarm you, but I think I saw a rat.
        - eek a spider
        - mouse droppings on the floor
        - something bit me
        - do you set traps for vermin
        - flies everywhere
        - is that a mousehole
      ko:
        - 방금 쥐였어?
        - 여기 쥐 있나
        - 발 위로 뭐 지나갔어
        - 벼룩 있는 거 아냐
        - 혹시 빈대는 없겠지요
        - 으악 거미
        - 고양이 좀 키워라
        - 벽에서 뭐가 갉는데
        - 벌레 물림
        - 저거 쥐구멍이에요?
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Every inn has its small lodgers. I bear them no malice, there's just no pelt on them.
      ko: 여관마다 조그만 투숙객이 있는 법이지요. 밉진 않은데 모피가 안 나와서 아쉽답니다.
    by:
      mira:
        en: Anything with whiskers gets the broom. They eat and don't pay, and you know my views on that.
        ko: 수염 달린 건 다 빗자루 맛을 봐요. 먹고 돈을 안 내잖아요, 난 그런 꼴 못 봐요.
      wick:
        en: Oh, don't startle me like that. Little creatures have to live somewhere, I always say.
        ko: 아이고, 놀래지 마세요. 작은 짐승도 어디선가는 살아야죠.
  listener_clothes:
    examples:
      en:
        - what are you wearing
        - where'd you get that coat
        - is that apron new?
        - your sleeve is torn
        - interesting outfit
        - those boots look worn out
        - do you always dress like that
        - May I ask who made your clothes?
        - thats a lot of patches
        - whats with the hat
        - you've got something on your shirt
        - arent you cold in that
        - your buttons are done up wrong
        - so many pockets
      ko:
        - 뭐 입은 거야
        - 그 외투 어디서 났어
        - 앞치마 새거야?
        - 소매 찢어졌네
        - 그 옷은 어디서 지으셨어요
        - 패션 독특하다 ㅋㅋ
        - 맨날 그렇게 입어?
        - 장화 다 닳았네
        - 그 모자 뭐임
        - 단추 잘못 끼웠어요
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Everything I wear was once stock. This coat has nineteen pockets, and I've found seventeen.
      ko: 제가 걸친 건 다 한때 팔던 물건이지요. 이 외투는 주머니가 열아홉인데 열일곱까지 찾았답니다.
    by:
      mira:
        en: I dress for flour and spilt ale. There's a decent frock somewhere under this apron.
        ko: 밀가루 묻고 맥주 튈 걸 생각해서 입어요. 이 앞치마 밑 어딘가엔 멀쩡한 옷도 있답니다.
      wick:
        en: These are my stable clothes, and also my other clothes. Any hairs on them are horse.
        ko: 이게 작업복이고 나들이옷이에요. 털이 묻었다면 전부 말 털이에요.
  listener_looks:
    examples:
      en:
        - what do you look like
        - is that a scar?
        - your hair's a mess
        - youre taller than i expected
        - what colour are your eyes
        - you have a smudge on your face
        - those are rough hands
        - Describe yourself for me, would you?
        - you look familiar
        - whats that in your hair
        - your cheeks are red
        - have you always been that thin
        - quite the nose you have
        - are those freckles
      ko:
        - 너 어떻게 생겼어
        - 그거 흉터야?
        - 머리가 엉망이네
        - 생각보다 키 크다
        - 얼굴에 뭐 묻었어요
        - 외모를 좀 설명해 주시겠어요
        - 눈 무슨 색임
        - 손이 거칠구나
        - 낯익은 얼굴인데
        - 원래 그렇게 말랐어?
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Weathered, friend, but all original parts. I look best by lantern light.
      ko: 비바람에 낡긴 했어도 부품은 다 원래 것이랍니다. 등불 아래서 제일 잘생겼지요.
    by:
      mira:
        en: This is what years of early mornings look like. The white in my hair is mostly flour.
        ko: 몇 해를 새벽같이 일어나면 이렇게 돼요. 머리에 흰 건 거의 밀가루고요.
      wick:
        en: It's just my face, it's always looked like this. The straw comes with the job.
        ko: 그냥 제 얼굴이에요, 원래 이랬어요. 지푸라기는 일하다 보면 붙고요.
  listener_mood:
    examples:
      en:
        - you look upset
        - why the long face
        - are you in a bad mood?
        - you seem cheerful
        - something bothering you
        - whats with the frown
        - you look like youve had a day
        - You seem rather out of sorts this evening.
        - why are you smiling
        - grumpy much
        - are you cross about something
        - you seem distracted
        - whats got you so happy
        - you look miles away
      ko:
        - 기분 안 좋아 보여
        - 왜 울상이야
        - 화났어?
        - 오늘 신나 보이네
        - 무슨 언짢은 일이라도 있으세요
        - 표정 왜 그럼
        - 왜 실실 웃어
        - 인상 좀 펴
        - 정신이 딴 데 가 있네
        - 심란해 보여요
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Pay my face no mind. It goes up and down with trade.
      ko: 제 얼굴은 신경 쓰지 마세요. 장사 따라 오르락내리락한답니다.
    by:
      mira:
        en: Whatever my face is doing, it's mostly want of sleep. Don't take it to heart.
        ko: 내 표정이 어떻든 거의 잠이 모자라서 그래요. 마음에 두지 마요.
      wick:
        en: I'm perfectly calm. This is how calm looks on some people.
        ko: 저는 아주 침착해요. 침착하면 이렇게 보이는 사람도 있어요.
  listener_manner:
    examples:
      en:
        - why are you staring at me
        - you talk fast
        - do you always speak like that?
        - you never stand still
        - whats with the tone
        - funny accent you've got
        - why are you whispering
        - You have a very particular way about you.
        - stop looking at me like that
        - you wave your hands a lot
        - are you always this blunt
        - chatty arent you
        - why do you keep tapping your fingers
        - speak up, youre mumbling
      ko:
        - 왜 쳐다봐
        - 말 진짜 빠르네
        - 원래 말투가 그래?
        - 가만히 있질 못하네
        - 말씀하시는 게 참 독특하시네요
        - 뭘 봐
        - 왜 속삭여
        - 손짓이 요란하다
        - 웅얼대지 말고 말해
        - 말 많은 편이구나
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Habit of the trade, friend. I size people up and talk until something gets sold.
      ko: 장사꾼 버릇이랍니다. 사람을 훑어보고 뭐가 팔릴 때까지 떠들지요.
    by:
      mira:
        en: I've a whole inn to run, so I look sharp and talk quick. There's no harm meant.
        ko: 여관을 통째로 돌보려니 눈은 매섭고 말은 빨라져요. 나쁜 뜻은 없어요.
      wick:
        en: I'm acting normal. I've been practising.
        ko: 저 평소처럼 굴고 있는데요. 연습도 했어요.
  when_howling_began:
    examples:
      en:
        - when did the howling start
        - was it howling last night too?
        - sounds like this has gone on a while
        - how many nights now
        - is the noise new
        - when did you first hear it
        - Can you recall which night the howling began?
        - since when
        - so it started recently
        - has the cellar always howled
        - what time does it usually start
        - been going for weeks i bet
        - who heard it first and when
      ko:
        - 울음소리 언제 시작됐어
        - 어젯밤에도 울었어?
        - 꽤 오래된 소리 같네
        - 며칠째 저래
        - 처음 들으신 게 언제인가요
        - 언제부터임
        - 최근에 생긴 소리야?
        - 지하실 원래부터 울었나
        - 몇 주는 됐겠다 저 소리
        - 울부짖은 지 얼마나 됐어요
    known_to:
      - bram
      - mira
      - wick
    line:
      en: It began nine nights ago, on the eve of the harvest feast. I noted it under unusual expenses.
      ko: 아흐레 전, 추수 잔치 전날 밤부터였지요. 장부의 별난 지출 칸에 적어 뒀답니다.
    by:
      mira:
        en: It started nine nights ago, on the eve of the harvest feast. That's not a night I'll forget.
        ko: 아흐레 전, 추수 잔치 전날 밤에 시작됐어요. 그 밤은 못 잊죠.
      wick:
        en: Nine nights ago, on the eve of the harvest feast. Not that I was there, or counted.
        ko: 아흐레 전, 추수 잔치 전날 밤이요. 제가 거기 있었다거나 세어 봤다는 건 아니고요.
  howling_danger:
    examples:
      en:
        - is the thing in the cellar dangerous
        - has it hurt anyone
        - can it get out?
        - that sounds like it could eat me
        - are we safe up here
        - how bad is it really
        - will that door hold
        - Ought I to be worried about whatever is below us?
        - anyone been killed by it
        - sounds big
        - is it getting worse
        - would i need a weapon down there
        - hope it doesnt break loose tonight
        - has it attacked anybody
      ko:
        - 지하실에 있는 거 위험해?
        - 그놈한테 다친 사람 있어?
        - 저거 밖으로 나올 수 있나
        - 우리 여기 있어도 안전함?
        - 아래 있는 것을 걱정해야 할까요
        - 저 문 버티겠지
        - 잡아먹히는 거 아냐 ㄷㄷ
        - 내려가려면 무기 필요해?
        - 소리 들으니 덩치 크겠는데
        - 저게 사람도 공격해요?
    known_to:
      - bram
      - mira
      - wick
    line:
      en: I never value goods unseen. But I find it hard to dread a thing that keeps breakfast hours.
      ko: 안 본 물건엔 값을 안 매긴답니다. 그래도 아침 끼니때를 챙기는 녀석이 그리 무섭진 않네요.
    by:
      mira:
        en: I don't hold with guessing at horrors. If you've the nerve for such things, ask me about work.
        ko: 무서운 걸 넘겨짚는 건 질색이에요. 그런 일에 배짱이 있으면 일거리를 물어봐요.
      wick:
        en: Howling doesn't make a thing wicked. It might only be hungry, or lonely, generally speaking.
        ko: 운다고 다 나쁜 건 아니에요. 배고프거나 외로운 걸 수도 있죠, 그냥 일반적으로요.
  who_locked_the_cellar:
    examples:
      en:
        - who locked the cellar
        - why is the cellar locked
        - when did it get locked up?
        - thats a big padlock
        - is the cellar always kept shut
        - whose idea was the lock
        - May I ask why the cellar door is kept fastened?
        - someone really wanted that door closed
        - is there a spare key
        - who was last down there before it was locked
        - how longs it been bolted
        - locked cellar, bit suspicious
        - how many people have a cellar key
      ko:
        - 지하실 누가 잠갔어
        - 지하실은 왜 잠겨 있어?
        - 언제부터 잠근 거야
        - 열쇠 누가 갖고 있음
        - 지하실 문을 잠가 두신 이유가 있나요
        - 자물쇠 엄청 크네
        - 원래 늘 잠가 둬?
        - 여분 열쇠 있나
        - 잠그자고 한 게 누구야
        - 지하실을 잠가 놓다니 수상한데
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Locks and keys are house business, and I'm only a guest. Try Wick, and watch his ears.
      ko: 자물쇠는 이 집 일이고 저는 손님일 뿐이지요. 윅한테 물어보면서 귀를 잘 보세요.
    by:
      mira:
        en: Wick's the one to see about that door. Ask him slowly, he startles.
        ko: 그 문 얘기는 윅한테 해 봐요. 잘 놀라니까 살살 물어보고요.
      wick:
        en: Who can say who locks things? Cellar talk is terribly drying to the throat.
        ko: 누가 뭘 잠그는지 누가 알겠어요? 지하실 얘기는 목이 참 마르네요.
  why_inn_is_full:
    examples:
      en:
        - how come every bed's taken
        - is it always this full?
        - packed tonight huh
        - when did the last bed go
        - whats brought the crowd
        - is something on, to fill the place
        - I didn't expect a roadside inn to be fully booked.
        - how long will it stay full
        - busy night
        - why so many people
        - did the rain drive everyone in
        - how overcrowded are you
      ko:
        - 왜 방이 다 찼어
        - 맨날 이렇게 꽉 차?
        - 오늘 붐비네
        - 사람 왜 이리 많음
        - 오늘 무슨 일로 만실인가요
        - 비 때문에 다 몰렸나
        - 마지막 방 언제 나갔어
        - 길가 여관이 만원일 줄이야
        - 무슨 행사라도 있어서 붐벼?
        - 손님 바글바글하네
    known_to:
      - bram
      - mira
      - wick
    line:
      en: Rain, friend, the finest salesman there is. It fills every bed and takes no commission.
      ko: 비야말로 최고의 장사꾼이지요. 방을 다 채워 주고 수고비도 안 받는답니다.
    by:
      mira:
        en: One wet evening and the whole road remembers I exist. It fills the beds every time.
        ko: 저녁에 비만 오면 온 길손이 내 생각을 해요. 그때마다 방이 꽉 차죠.
      wick:
        en: It's the rain, it washes them all in. So many people, and all with ears.
        ko: 비가 다 쓸어 넣은 거예요. 사람이 이렇게 많은데 다들 귀까지 달렸어요.
  time_of_evening:
    examples:
      en:
        - what time is it
        - how late is it
        - is it midnight yet?
        - got dark early
        - how long till dawn
        - must be getting late
        - whats the hour
        - Could you tell me the time, please?
        - lost track of time
        - was that a bell striking
        - nights are drawing in
        - when did the sun go down
        - is the night still young
        - got a clock
      ko:
        - 지금 몇 시야
        - 많이 늦었나
        - 자정 됐어?
        - 해 뜨려면 멀었나
        - 시간이 어떻게 됐는지 아세요
        - 벌써 밤이네
        - 몇 시임
        - 시계 있어?
        - 시간 가는 줄 몰랐다
        - 해 진 지 얼마나 됐어요
    known_to:
      - bram
      - mira
      - wick
    line:
      en: It's evening, and well along. The very hour when thoughtful people turn their minds to lanterns.
      ko: 저녁이 꽤 깊었지요. 생각 깊은 분들이 등불을 떠올리는 바로 그 시간이랍니다.
    by:
      mira:
        en: It's past dark and a long way short of my bedtime. That's all the clock I keep.
        ko: 해는 졌고 내가 잘 시간은 한참 멀었어요. 내 시계는 그게 다예요.
      wick:
        en: It's evening, a good while yet till breakfast. Not that breakfast matters to me specially.
        ko: 저녁이고, 아침 먹을 때까진 한참 남았어요. 아침때가 저한테 특별하단 건 아니고요.
  childhood:
    examples:
      en:
        - what were you like as a kid
        - happy childhood?
        - tell me about when you were little
        - bet you were a naughty child
        - earliest memory?
        - what games did you play growing up
        - did you get in trouble as a youngster
        - I'd love to hear about your early years.
        - do you miss being a kid
        - cant picture you as a child
        - had a favourite toy?
        - was it hard growing up
        - any stories from when you were small
        - were you a shy kid
      ko:
        - 어릴 때 어땠어?
        - 어린 시절 행복했어요?
        - 꼬마 때 얘기 해줘
        - 어려서 말썽꾸러기였지
        - 유년 시절 이야기가 궁금합니다
        - 어릴 땐 뭐 하고 놀았음
        - 제일 오래된 기억이 뭐야
        - 애 때 많이 혼났어?
        - 너 어린 모습 상상 안 된다
        - 어릴 적이 그립나
    known_to:
      - mira
      - wick
    line:
      en: I was carrying mugs before I could see over a table. Bossy even then, I'm told.
      ko: 탁자 너머가 보이기도 전부터 잔을 날랐어요. 그때도 대장 노릇을 했대요.
    by:
      wick:
        en: I got blamed for everything as a lad. I'd go red before anyone had even done it.
        ko: 어릴 땐 뭐든 제 탓이 됐어요. 누가 일을 치기도 전에 얼굴부터 빨개졌거든요.
