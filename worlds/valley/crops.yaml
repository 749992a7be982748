# Prices are for normal quality. `days` is to the first harvest, `regrows` between later ones.
- id: parsnip
  name: {ko: 파스닙, en: Parsnip}
  seasons: [spring]
  days: 4
  price: 35
  seed_price: 20
  seeds: {ko: 씨앗은 피에르네 잡화점에서 20g, en: seeds are 20g at Pierre's}
- id: green_bean
  name: {ko: 완두콩, en: Green Bean}
  seasons: [spring]
  days: 10
  regrows: 3
  price: 40
  seed_price: 60
  seeds: {ko: 씨앗은 피에르네 잡화점에서 60g, en: seeds are 60g at Pierre's}
- id: cauliflower
  name: {ko: 콜리플라워, en: Cauliflower}
  seasons: [spring]
  days: 12
  price: 175
  seed_price: 80
  seeds: {ko: 씨앗은 피에르네 잡화점에서 80g, en: seeds are 80g at Pierre's}
- id: potato
  name: {ko: 감자, en: Potato}
  seasons: [spring]
  days: 6
  price: 80
  seed_price: 50
  seeds: {ko: 씨앗은 피에르네 잡화점에서 50g, en: seeds are 50g at Pierre's}
- id: garlic
  name: {ko: 마늘, en: Garlic}
  seasons: [spring]
  days: 4
  price: 60
  seed_price: 40
  seeds: {ko: 씨앗은 피에르네 잡화점에서 40g, en: seeds are 40g at Pierre's}
- id: kale
  name: {ko: 케일, en: Kale}
  seasons: [spring]
  days: 6
  price: 110
  seed_price: 70
  seeds: {ko: 씨앗은 피에르네 잡화점에서 70g, en: seeds are 70g at Pierre's}
- id: rhubarb
  name: {ko: 대황, en: Rhubarb}
  seasons: [spring]
  days: 13
  price: 220
  seed_price: 100
  seeds: {ko: 씨앗은 오아시스에서 100g, en: seeds are 100g at the Oasis}
- id: strawberry
  name: {ko: 딸기, en: Strawberry}
  seasons: [spring]
  days: 8
  regrows: 4
  price: 120
  seed_price: 100
  seeds: {ko: 씨앗은 달걀 축제에서 100g, en: seeds are 100g at the Egg Festival}
- id: unmilled_rice
  name: {ko: 가공되지 않은 쌀, en: Unmilled Rice}
  aliases: [쌀, rice]
  seasons: [spring]
  days: 8
  price: 30
  seed_price: 40
  seeds: {ko: 씨앗은 피에르네 잡화점에서 40g, en: seeds are 40g at Pierre's}
- id: tulip
  name: {ko: 튤립, en: Tulip}
  seasons: [spring]
  days: 6
  price: 30
  seed_price: 20
  seeds: {ko: 씨앗은 피에르네 잡화점에서 20g, en: seeds are 20g at Pierre's}
- id: blue_jazz
  name: {ko: 푸른 재즈, en: Blue Jazz}
  seasons: [spring]
  days: 7
  price: 50
  seed_price: 30
  seeds: {ko: 씨앗은 피에르네 잡화점에서 30g, en: seeds are 30g at Pierre's}
- id: carrot
  name: {ko: 당근, en: Carrot}
  seasons: [spring]
  days: 3
  price: 35
  seeds: {ko: 씨앗은 정가로 파는 곳이 없음, en: seeds have no fixed shop price}
- id: coffee_bean
  name: {ko: 커피콩, en: Coffee Bean}
  aliases: [커피, coffee]
  seasons: [spring, summer]
  days: 10
  regrows: 2
  per_harvest: 4
  price: 15
  seed_price: 2500
  seeds: {ko: '씨앗은 이동 상인에서 2,500g', en: 'seeds are 2,500g at the Traveling Cart'}
- id: melon
  name: {ko: 멜론, en: Melon}
  seasons: [summer]
  days: 12
  price: 250
  seed_price: 80
  seeds: {ko: 씨앗은 피에르네 잡화점에서 80g, en: seeds are 80g at Pierre's}
- id: tomato
  name: {ko: 토마토, en: Tomato}
  seasons: [summer]
  days: 11
  regrows: 4
  price: 60
  seed_price: 50
  seeds: {ko: 씨앗은 피에르네 잡화점에서 50g, en: seeds are 50g at Pierre's}
- id: blueberry
  name: {ko: 블루베리, en: Blueberry}
  seasons: [summer]
  days: 13
  regrows: 4
  per_harvest: 3
  price: 50
  seed_price: 80
  seeds: {ko: 씨앗은 피에르네 잡화점에서 80g, en: seeds are 80g at Pierre's}
- id: hot_pepper
  name: {ko: 매운 고추, en: Hot Pepper}
  aliases: [고추, pepper]
  seasons: [summer]
  days: 5
  regrows: 3
  price: 40
  seed_price: 40
  seeds: {ko: 씨앗은 피에르네 잡화점에서 40g, en: seeds are 40g at Pierre's}
- id: radish
  name: {ko: 무, en: Radish}
  seasons: [summer]
  days: 6
  price: 90
  seed_price: 40
  seeds: {ko: 씨앗은 피에르네 잡화점에서 40g, en: seeds are 40g at Pierre's}
- id: red_cabbage
  name: {ko: 붉은 양배추, en: Red Cabbage}
  seasons: [summer]
  days: 9
  price: 260
  seed_price: 100
  seeds: {ko: 씨앗은 피에르네 잡화점에서 100g, en: seeds are 100g at Pierre's}
- id: starfruit
  name: {ko: 스타프루트, en: Starfruit}
  aliases: [스타후르츠, 스타프룻, star fruit]
  seasons: [summer]
  days: 13
  price: 750
  seed_price: 400
  seeds: {ko: 씨앗은 오아시스에서 400g, en: seeds are 400g at the Oasis}
- id: hops
  name: {ko: 홉, en: Hops}
  seasons: [summer]
  days: 11
  regrows: 1
  price: 25
  seed_price: 60
  seeds: {ko: 씨앗은 피에르네 잡화점에서 60g, en: seeds are 60g at Pierre's}
- id: poppy
  name: {ko: 양귀비, en: Poppy}
  seasons: [summer]
  days: 7
  price: 140
  seed_price: 100
  seeds: {ko: 씨앗은 피에르네 잡화점에서 100g, en: seeds are 100g at Pierre's}
- id: summer_spangle
  name: {ko: 여름별꽃, en: Summer Spangle}
  seasons: [summer]
  days: 8
  price: 90
  seed_price: 50
  seeds: {ko: 씨앗은 피에르네 잡화점에서 50g, en: seeds are 50g at Pierre's}
- id: summer_squash
  name: {ko: 여름호박, en: Summer Squash}
  seasons: [summer]
  days: 6
  regrows: 3
  price: 45
  seeds: {ko: 씨앗은 정가로 파는 곳이 없음, en: seeds have no fixed shop price}
- id: taro_root
  name: {ko: 토란, en: Taro Root}
  seasons: [summer]
  days: 10
  price: 100
  seeds: {ko: 씨앗은 정가로 파는 곳이 없음, en: seeds have no fixed shop price}
- id: corn
  name: {ko: 옥수수, en: Corn}
  seasons: [summer, fall]
  days: 14
  regrows: 4
  price: 50
  seed_price: 150
  seeds: {ko: 씨앗은 피에르네 잡화점에서 150g, en: seeds are 150g at Pierre's}
- id: wheat
  name: {ko: 밀, en: Wheat}
  seasons: [summer, fall]
  days: 4
  price: 25
  seed_price: 10
  seeds: {ko: 씨앗은 피에르네 잡화점에서 10g, en: seeds are 10g at Pierre's}
- id: sunflower
  name: {ko: 해바라기, en: Sunflower}
  seasons: [summer, fall]
  days: 8
  price: 80
  seed_price: 200
  seeds: {ko: 씨앗은 피에르네 잡화점에서 200g, en: seeds are 200g at Pierre's}
- id: pumpkin
  name: {ko: 호박, en: Pumpkin}
  seasons: [fall]
  days: 13
  price: 320
  seed_price: 100
  seeds: {ko: 씨앗은 피에르네 잡화점에서 100g, en: seeds are 100g at Pierre's}
- id: eggplant
  name: {ko: 가지, en: Eggplant}
  seasons: [fall]
  days: 5
  regrows: 5
  price: 60
  seed_price: 20
  seeds: {ko: 씨앗은 피에르네 잡화점에서 20g, en: seeds are 20g at Pierre's}
- id: artichoke
  name: {ko: 아티초크, en: Artichoke}
  seasons: [fall]
  days: 8
  price: 160
  seed_price: 30
  seeds: {ko: 씨앗은 피에르네 잡화점에서 30g, en: seeds are 30g at Pierre's}
- id: amaranth
  name: {ko: 아마란스, en: Amaranth}
  seasons: [fall]
  days: 7
  price: 150
  seed_price: 70
  seeds: {ko: 씨앗은 피에르네 잡화점에서 70g, en: seeds are 70g at Pierre's}
- id: grape
  name: {ko: 포도, en: Grape}
  seasons: [fall]
  days: 10
  regrows: 3
  price: 80
  seed_price: 60
  seeds: {ko: 씨앗은 피에르네 잡화점에서 60g, en: seeds are 60g at Pierre's}
- id: cranberries
  name: {ko: 크랜베리, en: Cranberries}
  aliases: [cranberry]
  seasons: [fall]
  days: 7
  regrows: 5
  per_harvest: 2
  price: 75
  seed_price: 240
  seeds: {ko: 씨앗은 피에르네 잡화점에서 240g, en: seeds are 240g at Pierre's}
- id: bok_choy
  name: {ko: 청경채, en: Bok Choy}
  seasons: [fall]
  days: 4
  price: 80
  seed_price: 50
  seeds: {ko: 씨앗은 피에르네 잡화점에서 50g, en: seeds are 50g at Pierre's}
- id: yam
  name: {ko: 참마, en: Yam}
  seasons: [fall]
  days: 10
  price: 160
  seed_price: 60
  seeds: {ko: 씨앗은 피에르네 잡화점에서 60g, en: seeds are 60g at Pierre's}
- id: beet
  name: {ko: 사탕무, en: Beet}
  seasons: [fall]
  days: 6
  price: 100
  seed_price: 20
  seeds: {ko: 씨앗은 오아시스에서 20g, en: seeds are 20g at the Oasis}
- id: sweet_gem_berry
  name: {ko: 달콤보석베리, en: Sweet Gem Berry}
  seasons: [fall]
  days: 24
  price: 3000
  seed_price: 1000
  seeds: {ko: '씨앗은 이동 상인에서 1,000g', en: 'seeds are 1,000g at the Traveling Cart'}
- id: fairy_rose
  name: {ko: 요정장미, en: Fairy Rose}
  seasons: [fall]
  days: 12
  price: 290
  seed_price: 200
  seeds: {ko: 씨앗은 피에르네 잡화점에서 200g, en: seeds are 200g at Pierre's}
- id: broccoli
  name: {ko: 브로콜리, en: Broccoli}
  seasons: [fall]
  days: 8
  regrows: 4
  price: 70
  seeds: {ko: 씨앗은 정가로 파는 곳이 없음, en: seeds have no fixed shop price}
- id: powdermelon
  name: {ko: 파우더멜론, en: Powdermelon}
  seasons: [winter]
  days: 7
  price: 60
  seeds: {ko: 씨앗은 정가로 파는 곳이 없음, en: seeds have no fixed shop price}
- id: ancient_fruit
  name: {ko: 고대 과일, en: Ancient Fruit}
  seasons: [spring, summer, fall]
  days: 28
  regrows: 7
  price: 550
  seeds: {ko: 씨앗은 정가로 파는 곳이 없음, en: seeds have no fixed shop price}
- id: cactus_fruit
  name: {ko: 선인장 열매, en: Cactus Fruit}
  aliases: [선인장, cactus]
  seasons: [spring, summer, fall, winter]
  indoors: true
  days: 12
  regrows: 3
  price: 75
  seed_price: 150
  seeds: {ko: 씨앗은 오아시스에서 150g, en: seeds are 150g at the Oasis}
- id: pineapple
  name: {ko: 파인애플, en: Pineapple}
  seasons: [summer]
  days: 14
  regrows: 7
  price: 300
  seeds: {ko: 씨앗은 정가로 파는 곳이 없음, en: seeds have no fixed shop price}
