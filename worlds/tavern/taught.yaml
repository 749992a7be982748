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
  common: age apology bed_for_the_night boredom bram business_troubles compliment credit_and_tabs dangers_on_the_road dreams family fears flirting ghosts_and_legends hearth_and_warmth hunger 
    inn_history inn_name insult jokes life_story likes local_area mira other_guests own_work pastimes road_ahead rulers_and_law sighing stable_and_horses threat washing_and_privy weariness weather 
    wick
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
