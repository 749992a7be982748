# In the game's order, which is the order of an offer's options.
- id: rancher
  name: {ko: 목축업자, en: Rancher}
  aliases: [목축, 목축업, 목장주, 랜처]
  skill: farming
  level: 5
  effect: {ko: 동물 생산품 판매가 +20%, en: animal products are worth +20%}
- id: tiller
  name: {ko: 경작인, en: Tiller}
  aliases: [경작, 경작자, 틸러]
  skill: farming
  level: 5
  effect: {ko: 작물 판매가 +10%, en: crops are worth +10%}
- id: coopmaster
  name: {ko: 닭장의 달인, en: Coopmaster}
  aliases: [닭장 달인, coop master]
  skill: farming
  level: 10
  parent: rancher
  effect: {ko: '닭장 동물과 더 빨리 친해지고 생산품 품질이 오르며, 부화 시간이 절반', en: 'quicker friendship and better produce from coop animals, and half the incubation time'}
- id: shepherd
  name: {ko: 양치기, en: Shepherd}
  skill: farming
  level: 10
  parent: rancher
  effect: {ko: '외양간 동물과 더 빨리 친해지고 생산품 품질이 오르며, 양털이 더 빨리 자람', en: 'quicker friendship and better produce from barn animals, and faster wool'}
- id: artisan
  name: {ko: 장인, en: Artisan}
  aliases: [아티산, 아티잔]
  skill: farming
  level: 10
  parent: tiller
  effect: {ko: 장인 제작품 판매가 +40% (기름 제외), en: 'artisan goods are worth +40%, except Oil'}
- id: agriculturist
  name: {ko: 농업 전문가, en: Agriculturist}
  aliases: [농업가, agriculturalist]
  skill: farming
  level: 10
  parent: tiller
  effect: {ko: 작물 성장 속도 +10%, en: crops grow 10% faster}
- id: fisher
  name: {ko: 어부, en: Fisher}
  aliases: [fisherman]
  skill: fishing
  level: 5
  effect: {ko: 물고기 판매가 +25%, en: fish are worth +25%}
- id: trapper
  name: {ko: 덫 사냥꾼, en: Trapper}
  aliases: [트래퍼]
  skill: fishing
  level: 5
  effect: {ko: 게잡이 통발 재료가 나무 25개와 구리 주괴 2개로 줄어듦, en: crab pots cost just 25 Wood and 2 Copper Bars}
- id: angler
  name: {ko: 낚시장인, en: Angler}
  skill: fishing
  level: 10
  parent: fisher
  effect: {ko: 물고기 판매가 +50% (어부의 +25%를 대신함), en: 'fish are worth +50%, in place of Fisher''s +25%'}
- id: pirate
  name: {ko: 해적, en: Pirate}
  skill: fishing
  level: 10
  parent: fisher
  effect: {ko: 낚시 보물 상자 확률이 15%에서 30%로 두 배, en: 'the chance of fishing treasure doubles, from 15% to 30%'}
- id: mariner
  name: {ko: 뱃사람, en: Mariner}
  skill: fishing
  level: 10
  parent: trapper
  effect: {ko: 게잡이 통발에 쓰레기가 걸리지 않음, en: no more trash in crab pots}
- id: luremaster
  name: {ko: 미끼장인, en: Luremaster}
  aliases: [lure master]
  skill: fishing
  level: 10
  parent: trapper
  effect: {ko: 게잡이 통발에 미끼가 필요 없음, en: crab pots need no bait}
- id: forester
  name: {ko: 수목 관리원, en: Forester}
  skill: foraging
  level: 5
  effect: {ko: '나무, 그루터기, 통나무에서 얻는 나무 +25%', en: '+25% wood from trees, stumps and logs'}
- id: gatherer
  name: {ko: 채집가, en: Gatherer}
  skill: foraging
  level: 5
  effect: {ko: 채집할 때 20% 확률로 두 개 획득, en: a 20% chance of double forage}
- id: lumberjack
  name: {ko: 벌목꾼, en: Lumberjack}
  skill: foraging
  level: 10
  parent: forester
  effect: {ko: 모든 나무에서 단단한 나무가 나올 수 있음, en: every tree can drop hardwood}
- id: tapper
  name: {ko: 수액 채취자, en: Tapper}
  skill: foraging
  level: 10
  parent: forester
  effect: {ko: 시럽 판매가 +25%, en: syrups are worth +25%}
- id: botanist
  name: {ko: 식물학자, en: Botanist}
  skill: foraging
  level: 10
  parent: gatherer
  effect: {ko: 채집물이 항상 이리듐 품질, en: everything you forage has iridium quality}
- id: tracker
  name: {ko: 추적자, en: Tracker}
  skill: foraging
  level: 10
  parent: gatherer
  effect: {ko: 야외에서 채집물 위치가 표시됨, en: arrows show where forage lies outdoors}
- id: miner
  name: {ko: 광부, en: Miner}
  skill: mining
  level: 5
  effect: {ko: 광맥마다 광석 +1, en: +1 ore from every node}
- id: geologist
  name: {ko: 지질학자, en: Geologist}
  skill: mining
  level: 5
  effect: {ko: 50% 확률로 보석이 두 개씩 나옴, en: a 50% chance that gems come in pairs}
- id: blacksmith
  name: {ko: 대장장이, en: Blacksmith}
  skill: mining
  level: 10
  parent: miner
  effect: {ko: 금속 주괴 판매가 +50%, en: metal bars are worth +50%}
- id: prospector
  name: {ko: 탐광자, en: Prospector}
  skill: mining
  level: 10
  parent: miner
  effect: {ko: 석탄 발견 확률 2배, en: double the chance of coal}
- id: excavator
  name: {ko: 발굴자, en: Excavator}
  skill: mining
  level: 10
  parent: geologist
  effect: {ko: 정동석 발견 확률 2배, en: double the chance of geodes}
- id: gemologist
  name: {ko: 보석학자, en: Gemologist}
  skill: mining
  level: 10
  parent: geologist
  effect: {ko: 보석과 광물 판매가 +30%, en: gems and minerals are worth +30%}
- id: fighter
  name: {ko: 싸움꾼, en: Fighter}
  aliases: [파이터]
  skill: combat
  level: 5
  effect: {ko: '피해량 +10%, 최대 체력 +15', en: +10% damage and +15 health}
- id: scout
  name: {ko: 정찰병, en: Scout}
  aliases: [스카우트]
  skill: combat
  level: 5
  effect: {ko: 치명타 확률 +50% (기존의 1.5배), en: +50% critical chance (1.5 times what it was)}
- id: brute
  name: {ko: 덩치, en: Brute}
  skill: combat
  level: 10
  parent: fighter
  effect: {ko: 피해량 +15% (싸움꾼과 중첩), en: '+15% damage, on top of Fighter''s'}
- id: defender
  name: {ko: 수호자, en: Defender}
  skill: combat
  level: 10
  parent: fighter
  effect: {ko: 최대 체력 +25, en: +25 health}
- id: acrobat
  name: {ko: 곡예사, en: Acrobat}
  skill: combat
  level: 10
  parent: scout
  effect: {ko: 무기 특수 동작의 대기 시간이 절반, en: half the cooldown on special moves}
- id: desperado
  name: {ko: 무법자, en: Desperado}
  skill: combat
  level: 10
  parent: scout
  effect: {ko: 치명타 피해 2배, en: double damage from critical hits}
