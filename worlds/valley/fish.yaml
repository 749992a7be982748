# No `seasons`, `hours` or `weather` means any. `pot` marks what a crab pot catches.
- id: pufferfish
  name: {ko: 복어, en: Pufferfish}
  aliases: [puffer fish]
  where: {ko: '바다, 진저 섬', en: 'the ocean, Ginger Island'}
  seasons: [summer]
  hours: {ko: 낮 12시~오후 4시, en: 12pm to 4pm}
  weather: sun
  price: 200
  note: {ko: 진저 섬에서는 계절을 타지 않아요., en: 'On Ginger Island, in any season.'}
- id: anchovy
  name: {ko: 멸치, en: Anchovy}
  where: {ko: 바다, en: the ocean}
  seasons: [spring, fall]
  price: 30
- id: tuna
  name: {ko: 참치, en: Tuna}
  where: {ko: '바다, 진저 섬', en: 'the ocean, Ginger Island'}
  seasons: [summer, winter]
  hours: {ko: 오전 6시~오후 7시, en: 6am to 7pm}
  price: 100
  note: {ko: 진저 섬에서는 계절을 타지 않아요., en: 'On Ginger Island, in any season.'}
- id: sardine
  name: {ko: 정어리, en: Sardine}
  where: {ko: 바다, en: the ocean}
  seasons: [spring, fall, winter]
  hours: {ko: 오전 6시~오후 7시, en: 6am to 7pm}
  price: 40
- id: bream
  name: {ko: 도미, en: Bream}
  where: {ko: 강, en: rivers}
  hours: {ko: 오후 6시~새벽 2시, en: 6pm to 2am}
  price: 45
- id: largemouth_bass
  name: {ko: 큰입우럭, en: Largemouth Bass}
  where: {ko: 산 호수, en: the mountain lake}
  hours: {ko: 오전 6시~오후 7시, en: 6am to 7pm}
  price: 100
- id: smallmouth_bass
  name: {ko: 작은입우럭, en: Smallmouth Bass}
  where: {ko: '마을 강, 숲 연못', en: 'the town river, the forest pond'}
  seasons: [spring, fall]
  price: 50
- id: rainbow_trout
  name: {ko: 무지개송어, en: Rainbow Trout}
  where: {ko: '강, 산 호수', en: 'rivers, the mountain lake'}
  seasons: [summer]
  hours: {ko: 오전 6시~오후 7시, en: 6am to 7pm}
  weather: sun
  price: 65
- id: salmon
  name: {ko: 연어, en: Salmon}
  where: {ko: 강, en: rivers}
  seasons: [fall]
  hours: {ko: 오전 6시~오후 7시, en: 6am to 7pm}
  price: 75
- id: walleye
  name: {ko: 월아이, en: Walleye}
  where: {ko: '강, 산 호수, 숲 연못', en: 'rivers, the mountain lake, the forest pond'}
  seasons: [fall]
  hours: {ko: 낮 12시~새벽 2시, en: 12pm to 2am}
  weather: rain
  price: 105
  note: {ko: 비 토템을 쓰면 겨울에도 잡혀요., en: 'With a Rain Totem, in winter too.'}
- id: perch
  name: {ko: 농어, en: Perch}
  where: {ko: '강, 산 호수, 숲 연못', en: 'rivers, the mountain lake, the forest pond'}
  seasons: [winter]
  price: 55
- id: carp
  name: {ko: 잉어, en: Carp}
  where: {ko: '산 호수, 비밀의 숲, 하수도, 돌연변이 벌레 소굴', en: 'the mountain lake, the Secret Woods, the Sewers, the Mutant Bug Lair'}
  price: 30
  note: {ko: 산 호수에서는 겨울에 안 잡혀요., en: Not in the mountain lake in winter.}
- id: catfish
  name: {ko: 메기, en: Catfish}
  aliases: [cat fish]
  where: {ko: '강, 비밀의 숲, 마녀의 늪', en: 'rivers, the Secret Woods, the Witch''s Swamp'}
  seasons: [spring, fall]
  hours: {ko: 오전 6시~밤 12시, en: 6am to 12am}
  weather: rain
  price: 200
  note: {ko: 비밀의 숲과 마녀의 늪에서는 여름에도 잡혀요., en: 'In the Secret Woods and the Witch''s Swamp, in summer too.'}
- id: pike
  name: {ko: 강꼬치고기, en: Pike}
  where: {ko: '강, 숲 연못', en: 'rivers, the forest pond'}
  seasons: [summer, winter]
  price: 100
- id: sunfish
  name: {ko: 선피쉬, en: Sunfish}
  aliases: [개복치]
  where: {ko: 강, en: rivers}
  seasons: [spring, summer]
  hours: {ko: 오전 6시~오후 7시, en: 6am to 7pm}
  weather: sun
  price: 30
- id: red_mullet
  name: {ko: 숭어, en: Red Mullet}
  where: {ko: 바다, en: the ocean}
  seasons: [summer, winter]
  hours: {ko: 오전 6시~오후 7시, en: 6am to 7pm}
  price: 75
- id: herring
  name: {ko: 청어, en: Herring}
  where: {ko: 바다, en: the ocean}
  seasons: [spring, winter]
  price: 30
- id: eel
  name: {ko: 장어, en: Eel}
  where: {ko: 바다, en: the ocean}
  seasons: [spring, fall]
  hours: {ko: 오후 4시~새벽 2시, en: 4pm to 2am}
  weather: rain
  price: 85
- id: octopus
  name: {ko: 문어, en: Octopus}
  where: {ko: '바다, 진저 섬', en: 'the ocean, Ginger Island'}
  seasons: [summer]
  hours: {ko: 오전 6시~오후 1시, en: 6am to 1pm}
  price: 150
  note: {ko: 진저 섬에서는 계절을 타지 않아요., en: 'On Ginger Island, in any season.'}
- id: red_snapper
  name: {ko: 붉은 퉁돔, en: Red Snapper}
  where: {ko: 바다, en: the ocean}
  seasons: [summer, fall]
  hours: {ko: 오전 6시~오후 7시, en: 6am to 7pm}
  weather: rain
  price: 50
  note: {ko: 비 토템을 쓰면 겨울에도 잡혀요., en: 'With a Rain Totem, in winter too.'}
- id: squid
  name: {ko: 오징어, en: Squid}
  where: {ko: 바다, en: the ocean}
  seasons: [winter]
  hours: {ko: 오후 6시~새벽 2시, en: 6pm to 2am}
  price: 80
- id: seaweed
  name: {ko: 해초, en: Seaweed}
  where: {ko: 바다, en: the ocean}
  price: 20
- id: green_algae
  name: {ko: 녹조류, en: Green Algae}
  where: {ko: '강, 산 호수', en: 'rivers, the mountain lake'}
  price: 15
- id: sea_cucumber
  name: {ko: 해삼, en: Sea Cucumber}
  where: {ko: 바다, en: the ocean}
  seasons: [fall, winter]
  hours: {ko: 오전 6시~오후 7시, en: 6am to 7pm}
  price: 75
- id: super_cucumber
  name: {ko: 슈퍼해삼, en: Super Cucumber}
  where: {ko: '바다, 진저 섬', en: 'the ocean, Ginger Island'}
  seasons: [summer, fall]
  hours: {ko: 오후 6시~새벽 2시, en: 6pm to 2am}
  price: 250
  note: {ko: 진저 섬에서는 계절을 타지 않아요., en: 'On Ginger Island, in any season.'}
- id: ghostfish
  name: {ko: 귀신물고기, en: Ghostfish}
  where: {ko: 광산 20층과 60층, en: mine floors 20 and 60}
  price: 45
- id: white_algae
  name: {ko: 흰 조류, en: White Algae}
  where: {ko: '광산, 하수도, 돌연변이 벌레 소굴, 마녀의 늪', en: 'the mines, the Sewers, the Mutant Bug Lair, the Witch''s Swamp'}
  price: 25
- id: stonefish
  name: {ko: 쑥치, en: Stonefish}
  where: {ko: 광산 20층, en: mine floor 20}
  price: 300
- id: crimsonfish
  name: {ko: 크림슨피쉬, en: Crimsonfish}
  where: {ko: 해변 동쪽 부두, en: the beach's east pier}
  seasons: [summer]
  price: 1500
- id: angler
  name: {ko: 아귀, en: Angler}
  where: {ko: 마을 강 북쪽 끝, en: the north end of the town river}
  seasons: [fall]
  price: 900
- id: ice_pip
  name: {ko: 아이스핍, en: Ice Pip}
  where: {ko: 광산 60층, en: mine floor 60}
  price: 500
- id: lava_eel
  name: {ko: 용암 장어, en: Lava Eel}
  where: {ko: '광산 100층, 화산 칼데라', en: 'mine floor 100, the volcano caldera'}
  price: 700
- id: legend
  name: {ko: 전설의 물고기, en: Legend}
  where: {ko: 산 호수, en: the mountain lake}
  seasons: [spring]
  weather: rain
  price: 5000
- id: sandfish
  name: {ko: 도루묵, en: Sandfish}
  where: {ko: 사막, en: the desert}
  hours: {ko: 오전 6시~오후 8시, en: 6am to 8pm}
  price: 75
- id: scorpion_carp
  name: {ko: 전갈 잉어, en: Scorpion Carp}
  where: {ko: 사막, en: the desert}
  hours: {ko: 오전 6시~오후 8시, en: 6am to 8pm}
  price: 150
- id: flounder
  name: {ko: 가자미, en: Flounder}
  where: {ko: '바다, 진저 섬', en: 'the ocean, Ginger Island'}
  seasons: [spring, summer]
  hours: {ko: 오전 6시~오후 8시, en: 6am to 8pm}
  price: 100
  note: {ko: 진저 섬에서는 계절을 타지 않아요., en: 'On Ginger Island, in any season.'}
- id: midnight_carp
  name: {ko: 자정 잉어, en: Midnight Carp}
  where: {ko: '숲 연못, 산 호수, 진저 섬', en: 'the forest pond, the mountain lake, Ginger Island'}
  seasons: [fall, winter]
  hours: {ko: 오후 10시~새벽 2시, en: 10pm to 2am}
  price: 150
  note: {ko: 진저 섬에서는 계절을 타지 않아요., en: 'On Ginger Island, in any season.'}
- id: clam
  name: {ko: 조개, en: Clam}
  where: {ko: 바다, en: the ocean}
  pot: true
  price: 50
- id: mutant_carp
  name: {ko: 돌연변이 잉어, en: Mutant Carp}
  where: {ko: 하수도, en: the Sewers}
  price: 1000
- id: sturgeon
  name: {ko: 철갑상어, en: Sturgeon}
  where: {ko: 산 호수, en: the mountain lake}
  seasons: [summer, winter]
  hours: {ko: 오전 6시~오후 7시, en: 6am to 7pm}
  price: 200
- id: tiger_trout
  name: {ko: 타이거 송어, en: Tiger Trout}
  where: {ko: 강, en: rivers}
  seasons: [fall, winter]
  hours: {ko: 오전 6시~오후 7시, en: 6am to 7pm}
  price: 150
- id: bullhead
  name: {ko: 눈동자개, en: Bullhead}
  where: {ko: 산 호수, en: the mountain lake}
  price: 75
- id: tilapia
  name: {ko: 틸라피아, en: Tilapia}
  where: {ko: '바다, 진저 섬', en: 'the ocean, Ginger Island'}
  seasons: [summer, fall]
  hours: {ko: 오전 6시~오후 2시, en: 6am to 2pm}
  price: 75
  note: {ko: 진저 섬에서는 계절을 타지 않아요., en: 'On Ginger Island, in any season.'}
- id: chub
  name: {ko: 피라미, en: Chub}
  where: {ko: '숲의 강, 산 호수', en: 'the forest river, the mountain lake'}
  price: 50
- id: dorado
  name: {ko: 만새기, en: Dorado}
  where: {ko: 숲의 강, en: the forest river}
  seasons: [summer]
  hours: {ko: 오전 6시~오후 7시, en: 6am to 7pm}
  price: 100
- id: albacore
  name: {ko: 날개다랑어, en: Albacore}
  where: {ko: 바다, en: the ocean}
  seasons: [fall, winter]
  hours: {ko: '오전 6시~오전 11시, 오후 6시~새벽 2시', en: 6am to 11am and 6pm to 2am}
  price: 75
- id: shad
  name: {ko: 전어, en: Shad}
  where: {ko: 강, en: rivers}
  seasons: [spring, summer, fall]
  hours: {ko: 오전 9시~새벽 2시, en: 9am to 2am}
  weather: rain
  price: 60
- id: lingcod
  name: {ko: 범노래미, en: Lingcod}
  where: {ko: '강, 산 호수', en: 'rivers, the mountain lake'}
  seasons: [winter]
  price: 120
- id: halibut
  name: {ko: 넙치, en: Halibut}
  where: {ko: 바다, en: the ocean}
  seasons: [spring, summer, winter]
  hours: {ko: '오전 6시~오전 11시, 오후 7시~새벽 2시', en: 6am to 11am and 7pm to 2am}
  price: 80
- id: lobster
  name: {ko: 바닷가재, en: Lobster}
  where: {ko: 바다, en: the ocean}
  pot: true
  price: 120
- id: crayfish
  name: {ko: 민물가재, en: Crayfish}
  where: {ko: 민물, en: fresh water}
  pot: true
  price: 75
- id: crab
  name: {ko: 게, en: Crab}
  where: {ko: 바다, en: the ocean}
  pot: true
  price: 100
- id: cockle
  name: {ko: 새조개, en: Cockle}
  where: {ko: 바다, en: the ocean}
  pot: true
  price: 50
- id: mussel
  name: {ko: 홍합, en: Mussel}
  where: {ko: 바다, en: the ocean}
  pot: true
  price: 30
- id: shrimp
  name: {ko: 새우, en: Shrimp}
  where: {ko: 바다, en: the ocean}
  pot: true
  price: 60
- id: snail
  name: {ko: 달팽이, en: Snail}
  where: {ko: 민물, en: fresh water}
  pot: true
  price: 65
- id: periwinkle
  name: {ko: 충알고둥, en: Periwinkle}
  where: {ko: 민물, en: fresh water}
  pot: true
  price: 20
- id: oyster
  name: {ko: 굴, en: Oyster}
  where: {ko: 바다, en: the ocean}
  pot: true
  price: 40
- id: woodskip
  name: {ko: 숲고기, en: Woodskip}
  where: {ko: 비밀의 숲, en: the Secret Woods}
  price: 75
- id: glacierfish
  name: {ko: 빙하고기, en: Glacierfish}
  where: {ko: 숲의 화살촉 섬 남쪽 끝, en: the south tip of the forest's Arrowhead Island}
  seasons: [winter]
  price: 1000
- id: void_salmon
  name: {ko: 공허의 연어, en: Void Salmon}
  where: {ko: 마녀의 늪, en: the Witch's Swamp}
  price: 150
- id: slimejack
  name: {ko: 슬라임잭, en: Slimejack}
  where: {ko: 돌연변이 벌레 소굴, en: the Mutant Bug Lair}
  price: 100
- id: midnight_squid
  name: {ko: 자정오징어, en: Midnight Squid}
  where: {ko: 야시장 잠수함, en: the Night Market submarine}
  seasons: [winter]
  hours: {ko: 오후 5시~새벽 2시, en: 5pm to 2am}
  price: 100
- id: spook_fish
  name: {ko: 통안어, en: Spook Fish}
  where: {ko: 야시장 잠수함, en: the Night Market submarine}
  seasons: [winter]
  hours: {ko: 오후 5시~새벽 2시, en: 5pm to 2am}
  price: 220
- id: blobfish
  name: {ko: 블롭피쉬, en: Blobfish}
  where: {ko: 야시장 잠수함, en: the Night Market submarine}
  seasons: [winter]
  hours: {ko: 오후 5시~새벽 2시, en: 5pm to 2am}
  price: 500
- id: stingray
  name: {ko: 가오리, en: Stingray}
  where: {ko: 진저 섬 해적 소굴, en: Ginger Island's Pirate Cove}
  price: 180
- id: lionfish
  name: {ko: 쏠배감펭, en: Lionfish}
  where: {ko: 진저 섬, en: Ginger Island}
  price: 100
- id: blue_discus
  name: {ko: 블루 디스커스, en: Blue Discus}
  where: {ko: 진저 섬의 강과 연못, en: Ginger Island's rivers and pond}
  price: 120
- id: son_of_crimsonfish
  name: {ko: 크림슨피쉬의 아들, en: Son of Crimsonfish}
  where: {ko: 해변 동쪽 부두, en: the beach's east pier}
  price: 1500
  note: {ko: 미스터 치의 대가족 퀘스트 중에만 나와요., en: Only during Mr. Qi's Extended Family quest.}
- id: ms_angler
  name: {ko: 아귀 아씨, en: Ms. Angler}
  where: {ko: 마을 강 북쪽 끝, en: the north end of the town river}
  price: 900
  note: {ko: 미스터 치의 대가족 퀘스트 중에만 나와요., en: Only during Mr. Qi's Extended Family quest.}
- id: legend_ii
  name: {ko: 전설의 물고기 II, en: Legend II}
  where: {ko: 산 호수, en: the mountain lake}
  price: 5000
  note: {ko: 미스터 치의 대가족 퀘스트 중에만 나와요., en: Only during Mr. Qi's Extended Family quest.}
- id: radioactive_carp
  name: {ko: 방사능 잉어, en: Radioactive Carp}
  where: {ko: 하수도, en: the Sewers}
  price: 1000
  note: {ko: 미스터 치의 대가족 퀘스트 중에만 나와요., en: Only during Mr. Qi's Extended Family quest.}
- id: glacierfish_jr
  name: {ko: 빙하고기 주니어, en: Glacierfish Jr.}
  where: {ko: 숲의 화살촉 섬 남쪽 끝, en: the south tip of the forest's Arrowhead Island}
  price: 1000
  note: {ko: 미스터 치의 대가족 퀘스트 중에만 나와요., en: Only during Mr. Qi's Extended Family quest.}
- id: goby
  name: {ko: 망둑어, en: Goby}
  where: {ko: 숲의 폭포, en: the forest waterfalls}
  price: 150
- id: sea_jelly
  name: {ko: 바다 젤리, en: Sea Jelly}
  where: {ko: 바닷물, en: salt water}
  price: 200
- id: river_jelly
  name: {ko: 강 젤리, en: River Jelly}
  where: {ko: 민물, en: fresh water}
  price: 125
- id: cave_jelly
  name: {ko: 동굴 젤리, en: Cave Jelly}
  where: {ko: '광산 20층, 60층, 100층', en: 'mine floors 20, 60 and 100'}
  price: 180
