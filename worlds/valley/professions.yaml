# In the game's order, which is the order of an offer's options.
# `suits` is a pattern for what a player who would like it speaks of; `usual` is the pick otherwise.
- id: rancher
  name: {ko: 목축업자, en: Rancher}
  aliases: [목축, 목축업, 목장주, 랜처]
  skill: farming
  level: 5
  effect: {ko: 동물 생산품 판매가 +20%, en: animal products are worth +20%}
  why: {ko: "동물이 주 수입원이면 이득이에요.", en: "It pays if animals are your main income."}
  suits: animal|chicken|cow|goat|pig|sheep|duck|coop|barn|ranch|egg|milk|livestock|동물|닭|축사|가축|달걀|우유|목장
- id: tiller
  name: {ko: 경작인, en: Tiller}
  aliases: [경작, 경작자, 틸러]
  skill: farming
  level: 5
  effect: {ko: 작물 판매가 +10%, en: crops are worth +10%}
  why: {ko: "초반엔 작물이 제일 벌고, 장인으로도 이어져요.", en: "Crops earn the most early on, and it leads to Artisan."}
  suits: crop|plant|wine|keg|vegetable|fruit|field|작물|밭|와인|술통|과일
  usual: true
- id: coopmaster
  name: {ko: 닭장의 달인, en: Coopmaster}
  aliases: [닭장 달인, coop master]
  skill: farming
  level: 10
  parent: rancher
  effect: {ko: '닭장 동물과 더 빨리 친해지고 생산품 품질이 오르며, 부화 시간이 절반', en: 'quicker friendship and better produce from coop animals, and half the incubation time'}
  why: {ko: "닭장 위주 농장에 맞아요.", en: "It suits a farm of coops."}
  suits: chicken|duck|coop|egg|rabbit|닭|오리|달걀|토끼
- id: shepherd
  name: {ko: 양치기, en: Shepherd}
  skill: farming
  level: 10
  parent: rancher
  effect: {ko: '외양간 동물과 더 빨리 친해지고 생산품 품질이 오르며, 양털이 더 빨리 자람', en: 'quicker friendship and better produce from barn animals, and faster wool'}
  why: {ko: "외양간 생산품이 더 비싸요.", en: "Barn animals' produce is worth more."}
  suits: cow|goat|sheep|barn|milk|wool|pig|젖소|염소|양털|우유|외양간
  usual: true
- id: artisan
  name: {ko: 장인, en: Artisan}
  aliases: [아티산, 아티잔]
  skill: farming
  level: 10
  parent: tiller
  effect: {ko: 장인 제작품 판매가 +40% (기름 제외), en: 'artisan goods are worth +40%, except Oil'}
  why: {ko: "후반 수입은 와인과 치즈에서 나와요.", en: "Wine and cheese are where the money is later."}
  suits: wine|keg|cheese|jam|jar|money|profit|와인|술통|치즈|절임|돈|수익
  usual: true
- id: agriculturist
  name: {ko: 농업 전문가, en: Agriculturist}
  aliases: [농업가, agriculturalist]
  skill: farming
  level: 10
  parent: tiller
  effect: {ko: 작물 성장 속도 +10%, en: crops grow 10% faster}
  why: {ko: "한 계절에 수확을 한 번 더 할 수도 있어요.", en: "It can fit one more harvest into a season."}
  suits: fast|quick|raw|harvest|빨리|속도|수확
- id: fisher
  name: {ko: 어부, en: Fisher}
  aliases: [fisherman]
  skill: fishing
  level: 5
  effect: {ko: 물고기 판매가 +25%, en: fish are worth +25%}
  why: {ko: "잡는 족족 더 비싸게 팔려요.", en: "Every catch pays more."}
  suits: rod|cast|money|낚싯대|돈
  usual: true
- id: trapper
  name: {ko: 덫 사냥꾼, en: Trapper}
  aliases: [트래퍼]
  skill: fishing
  level: 5
  effect: {ko: 게잡이 통발 재료가 나무 25개와 구리 주괴 2개로 줄어듦, en: crab pots cost just 25 Wood and 2 Copper Bars}
  why: {ko: "낚싯대보다 통발을 쓴다면 맞아요.", en: "It suits those who would rather set pots than cast."}
  suits: crab|pot|passive|minigame|통발|미니게임
- id: angler
  name: {ko: 낚시장인, en: Angler}
  skill: fishing
  level: 10
  parent: fisher
  effect: {ko: 물고기 판매가 +50% (어부의 +25%를 대신함), en: 'fish are worth +50%, in place of Fisher''s +25%'}
  why: {ko: "낚시 수입이 가장 안정적이에요.", en: "It is the steadiest money in fishing."}
  suits: money|sell|profit|돈|수익|판매
  usual: true
- id: pirate
  name: {ko: 해적, en: Pirate}
  skill: fishing
  level: 10
  parent: fisher
  effect: {ko: 낚시 보물 상자 확률이 15%에서 30%로 두 배, en: 'the chance of fishing treasure doubles, from 15% to 30%'}
  why: {ko: "박물관을 채우는 데 좋아요.", en: "It helps fill the museum."}
  suits: treasure|artifact|museum|collect|보물|유물|박물관|수집
- id: mariner
  name: {ko: 뱃사람, en: Mariner}
  skill: fishing
  level: 10
  parent: trapper
  effect: {ko: 게잡이 통발에 쓰레기가 걸리지 않음, en: no more trash in crab pots}
  why: {ko: "통발마다 쓸 만한 게 들어와요.", en: "Every pot holds something worth having."}
  suits: trash|junk|쓰레기
- id: luremaster
  name: {ko: 미끼장인, en: Luremaster}
  aliases: [lure master]
  skill: fishing
  level: 10
  parent: trapper
  effect: {ko: 게잡이 통발에 미끼가 필요 없음, en: crab pots need no bait}
  why: {ko: "매일 미끼 끼우는 수고를 덜어요.", en: "It saves a daily chore."}
  suits: bait|chore|lazy|미끼|귀찮
  usual: true
- id: forester
  name: {ko: 수목 관리원, en: Forester}
  skill: foraging
  level: 5
  effect: {ko: '나무, 그루터기, 통나무에서 얻는 나무 +25%', en: '+25% wood from trees, stumps and logs'}
  why: {ko: "건설과 제작엔 나무가 늘 모자라요.", en: "Building and crafting never have enough wood."}
  suits: wood|tree|build|craft|나무|목재|건설|제작
- id: gatherer
  name: {ko: 채집가, en: Gatherer}
  skill: foraging
  level: 5
  effect: {ko: 채집할 때 20% 확률로 두 개 획득, en: a 20% chance of double forage}
  why: {ko: "송로버섯도 두 배가 되고, 식물학자로 이어져요.", en: "It doubles truffles too, and leads to Botanist."}
  suits: berr|truffle|pig|mushroom|explor|베리|송로|돼지|버섯|탐험
  usual: true
- id: lumberjack
  name: {ko: 벌목꾼, en: Lumberjack}
  skill: foraging
  level: 10
  parent: forester
  effect: {ko: 모든 나무에서 단단한 나무가 나올 수 있음, en: every tree can drop hardwood}
  why: {ko: "단단한 나무는 달리 모으기가 느려요.", en: "Hardwood is slow to gather otherwise."}
  suits: hardwood|build|craft|단단한|건설|제작
  usual: true
- id: tapper
  name: {ko: 수액 채취자, en: Tapper}
  skill: foraging
  level: 10
  parent: forester
  effect: {ko: 시럽 판매가 +25%, en: syrups are worth +25%}
  why: {ko: "수액 채취기가 많아야 이득이에요.", en: "It pays only with many tappers."}
  suits: syrup|resin|시럽|수액
- id: botanist
  name: {ko: 식물학자, en: Botanist}
  skill: foraging
  level: 10
  parent: gatherer
  effect: {ko: 채집물이 항상 이리듐 품질, en: everything you forage has iridium quality}
  why: {ko: "채집물이 더 비싸고, 한 칸에 쌓여요.", en: "Forage sells for more, and stacks in one slot."}
  suits: truffle|pig|money|quality|송로|돼지|돈|품질
  usual: true
- id: tracker
  name: {ko: 추적자, en: Tracker}
  skill: foraging
  level: 10
  parent: gatherer
  effect: {ko: 야외에서 채집물 위치가 표시됨, en: arrows show where forage lies outdoors}
  why: {ko: "자꾸 놓친다면 도움이 돼요.", en: "It helps if you keep missing things."}
  suits: find|miss|search|찾|놓치
- id: miner
  name: {ko: 광부, en: Miner}
  skill: mining
  level: 5
  effect: {ko: 광맥마다 광석 +1, en: +1 ore from every node}
  why: {ko: "도구와 스프링클러에 광석이 많이 들어요.", en: "Tools and sprinklers take a lot of ore."}
  suits: ore\b|craft|sprinkler|upgrade|bar\b|광석|제작|스프링클러|업그레이드
  usual: true
- id: geologist
  name: {ko: 지질학자, en: Geologist}
  skill: mining
  level: 5
  effect: {ko: 50% 확률로 보석이 두 개씩 나옴, en: a 50% chance that gems come in pairs}
  why: {ko: "보석은 잘 팔리고 선물로도 좋아요.", en: "Gems sell well, and make good gifts."}
  suits: gem|diamond|gift|museum|보석|다이아|선물|박물관
- id: blacksmith
  name: {ko: 대장장이, en: Blacksmith}
  skill: mining
  level: 10
  parent: miner
  effect: {ko: 금속 주괴 판매가 +50%, en: metal bars are worth +50%}
  why: {ko: "남는 주괴를 판다면 이득이에요.", en: "It pays if you sell spare bars."}
  suits: sell|money|bar\b|iridium|판매|돈|주괴
- id: prospector
  name: {ko: 탐광자, en: Prospector}
  skill: mining
  level: 10
  parent: miner
  effect: {ko: 석탄 발견 확률 2배, en: double the chance of coal}
  why: {ko: "석탄이 광석보다 먼저 떨어져요.", en: "Coal runs out before ore does."}
  suits: coal|craft|smelt|석탄|제작|제련
  usual: true
- id: excavator
  name: {ko: 발굴자, en: Excavator}
  skill: mining
  level: 10
  parent: geologist
  effect: {ko: 정동석 발견 확률 2배, en: double the chance of geodes}
  why: {ko: "박물관을 채우는 데 좋아요.", en: "It helps fill the museum."}
  suits: geode|museum|collect|정동석|박물관|수집
- id: gemologist
  name: {ko: 보석학자, en: Gemologist}
  skill: mining
  level: 10
  parent: geologist
  effect: {ko: 보석과 광물 판매가 +30%, en: gems and minerals are worth +30%}
  why: {ko: "결정생성기와 함께 쓰면 잘 벌어요.", en: "It pays well with crystalariums."}
  suits: sell|money|diamond|crystalarium|판매|돈|다이아|결정
  usual: true
- id: fighter
  name: {ko: 싸움꾼, en: Fighter}
  aliases: [파이터]
  skill: combat
  level: 5
  effect: {ko: '피해량 +10%, 최대 체력 +15', en: +10% damage and +15 health}
  why: {ko: "어떤 무기를 써도 도움이 돼요.", en: "It helps with any weapon."}
  suits: sword|hammer|club|safe|dying|망치|안전|죽
  usual: true
- id: scout
  name: {ko: 정찰병, en: Scout}
  aliases: [스카우트]
  skill: combat
  level: 5
  effect: {ko: 치명타 확률 +50% (기존의 1.5배), en: +50% critical chance (1.5 times what it was)}
  why: {ko: "단검과 치명타 위주라면 맞아요.", en: "It suits daggers and critical hits."}
  suits: dagger|crit|단검|치명
- id: brute
  name: {ko: 덩치, en: Brute}
  skill: combat
  level: 10
  parent: fighter
  effect: {ko: 피해량 +15% (싸움꾼과 중첩), en: '+15% damage, on top of Fighter''s'}
  why: {ko: "빨리 잡을수록 덜 맞아요.", en: "Monsters that die sooner hit you less."}
  suits: damage|fast|kill|공격|딜
  usual: true
- id: defender
  name: {ko: 수호자, en: Defender}
  skill: combat
  level: 10
  parent: fighter
  effect: {ko: 최대 체력 +25, en: +25 health}
  why: {ko: "실수 한두 번은 버텨 줘요.", en: "It forgives a mistake or two."}
  suits: dying|health|safe|체력|안전|죽
- id: acrobat
  name: {ko: 곡예사, en: Acrobat}
  skill: combat
  level: 10
  parent: scout
  effect: {ko: 무기 특수 동작의 대기 시간이 절반, en: half the cooldown on special moves}
  why: {ko: "둔기의 내려찍기와 잘 맞아요.", en: "It suits a club's slam."}
  suits: special|hammer|club|slam|특수|망치|둔기
- id: desperado
  name: {ko: 무법자, en: Desperado}
  skill: combat
  level: 10
  parent: scout
  effect: {ko: 치명타 피해 2배, en: double damage from critical hits}
  why: {ko: "정찰병의 장점을 가장 잘 살려요.", en: "It makes the most of Scout."}
  suits: dagger|crit|단검|치명
  usual: true
