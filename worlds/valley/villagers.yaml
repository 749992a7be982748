# `season` and `day` are the birthday. `except` lists universal loves that this villager hates.
- id: abigail
  name: {ko: 애비게일, en: Abigail}
  aliases: [아비게일, Abby]
  season: fall
  day: 13
  loves: [amethyst, pufferfish, chocolate_cake, spicy_eel, pumpkin, blackberry_cobbler, banana_pudding, monster_compendium]
  hates: [clay, holly]
- id: alex
  name: {ko: 알렉스, en: Alex}
  season: summer
  day: 13
  loves: [complete_breakfast, salmon_dinner, jack_be_nimble_jack_be_thick]
  hates: [holly, quartz]
- id: caroline
  name: {ko: 캐롤라인, en: Caroline}
  season: winter
  day: 7
  loves: [fish_taco, green_tea, summer_spangle, tropical_curry]
  hates: [quartz, salmonberry]
- id: clint
  name: {ko: 클린트, en: Clint}
  season: winter
  day: 26
  loves: [emerald, aquamarine, ruby, amethyst, topaz, jade, gold_bar, iridium_bar, artichoke_dip, fiddlehead_risotto, omni_geode]
  hates: [holly]
- id: demetrius
  name: {ko: 드미트리우스, en: Demetrius}
  season: summer
  day: 19
  loves: [bean_hotpot, rice_pudding, ice_cream, strawberry]
  hates: [holly]
- id: dwarf
  name: {ko: 드워프, en: Dwarf}
  season: summer
  day: 22
  loves: [lemon_stone, emerald, aquamarine, ruby, amethyst, topaz, jade, omni_geode, lava_eel]
  hates: []
- id: elliott
  name: {ko: 엘리엇, en: Elliott}
  season: fall
  day: 5
  loves: [lobster, crab_cakes, tom_kha_soup, duck_feather, pomegranate, squid_ink]
  hates: [amaranth, quartz, salmonberry, sea_cucumber, super_cucumber]
- id: emily
  name: {ko: 에밀리, en: Emily}
  season: spring
  day: 27
  loves: [emerald, aquamarine, ruby, amethyst, topaz, jade, survival_burger, cloth, wool, parrot_egg]
  hates: [fish_taco, holly, maki_roll, salmon_dinner, sashimi]
- id: evelyn
  name: {ko: 에블린, en: Evelyn}
  season: winter
  day: 20
  loves: [diamond, chocolate_cake, stuffing, beet, tulip, fairy_rose, raisins]
  hates: [clay, fried_eel, garlic, holly, maki_roll, salmonberry, sashimi, spice_berry, spicy_eel, trout_soup]
  hates_kinds: {ko: "대부분의 생선", en: "most fish"}
- id: george
  name: {ko: 조지, en: George}
  season: fall
  day: 24
  loves: [leek, fried_mushroom]
  hates: [clay, dandelion, holly, quartz]
- id: gus
  name: {ko: 거스, en: Gus}
  season: summer
  day: 8
  loves: [diamond, fish_taco, orange, escargot, tropical_curry]
  hates: [coleslaw, holly, quartz]
- id: haley
  name: {ko: 헤일리, en: Haley}
  season: spring
  day: 14
  loves: [pink_cake, sunflower, fruit_salad, coconut]
  hates: [clay, prismatic_shard, wild_horseradish]
  hates_kinds: {ko: "모든 생선", en: "all fish"}
  except: [prismatic_shard]
- id: harvey
  name: {ko: 하비, en: Harvey}
  season: winter
  day: 14
  loves: [wine, super_meal, truffle_oil, coffee, pickles]
  hates: [coral, nautilus_shell, rainbow_shell, salmonberry, spice_berry]
- id: jas
  name: {ko: 재스, en: Jas}
  season: summer
  day: 4
  loves: [pink_cake, fairy_rose, plum_pudding, ancient_doll, strange_doll, fairy_box]
  hates: [clay, pi_a_colada, triple_shot_espresso, wild_horseradish]
  hates_kinds: {ko: "대부분의 장인 제작품", en: "most artisan goods"}
- id: jodi
  name: {ko: 조디, en: Jodi}
  season: fall
  day: 11
  loves: [diamond, vegetable_medley, pancakes, crispy_bass, chocolate_cake, rhubarb_pie, fried_eel, eggplant_parmesan]
  hates: [daffodil, dandelion, spice_berry]
- id: kent
  name: {ko: 켄트, en: Kent}
  season: spring
  day: 4
  loves: [roasted_hazelnuts, fiddlehead_risotto]
  hates: [algae_soup, holly, sashimi, tortilla]
  hates_kinds: {ko: "모든 우유", en: "all milk"}
- id: krobus
  name: {ko: 크로버스, en: Krobus}
  season: winter
  day: 1
  loves: [diamond, wild_horseradish, pumpkin, iridium_bar, void_egg, void_mayonnaise, monster_musk, monster_compendium]
  hates: []
- id: leah
  name: {ko: 레아, en: Leah}
  season: winter
  day: 23
  loves: [salad, vegetable_medley, wine, stir_fry, poppyseed_muffin, goat_cheese, truffle]
  hates: [bread, hashbrowns, pancakes, pizza, void_egg]
- id: leo
  name: {ko: 레오, en: Leo}
  season: summer
  day: 26
  loves: [duck_feather, ostrich_egg, mango, poi, parrot_egg]
  hates: [beer, holly, hops, mead, morel, oil, pale_ale, pi_a_colada, triple_shot_espresso, unmilled_rice, wine]
- id: lewis
  name: {ko: 루이스, en: Lewis}
  season: spring
  day: 7
  loves: [vegetable_medley, glazed_yams, autumns_bounty, green_tea, hot_pepper]
  hates: [holly, quartz]
- id: linus
  name: {ko: 라이너스, en: Linus}
  season: winter
  day: 3
  loves: [coconut, cactus_fruit, blueberry_tart, dish_o_the_sea, yam, the_alleyway_buffet]
  hates: []
- id: marnie
  name: {ko: 마니, en: Marnie}
  season: fall
  day: 18
  loves: [diamond, pink_cake, farmers_lunch, pumpkin_pie]
  hates: [clay, holly]
- id: maru
  name: {ko: 마루, en: Maru}
  season: summer
  day: 10
  loves: [diamond, cheese_cauliflower, cauliflower, pepper_poppers, rhubarb_pie, miners_treat, gold_bar, iridium_bar, strawberry, battery_pack, radioactive_bar, dwarf_gadget]
  hates: [holly, honey, pickles, snow_yam, truffle]
- id: pam
  name: {ko: 팸, en: Pam}
  season: spring
  day: 18
  loves: [parsnip, cactus_fruit, parsnip_soup, glazed_yams, pale_ale, beer, mead, pi_a_colada]
  hates: [holly, octopus, squid]
- id: penny
  name: {ko: 페니, en: Penny}
  season: fall
  day: 2
  loves: [emerald, poppy, poppyseed_muffin, diamond, sandfish, tom_kha_soup, red_plate, roots_platter, melon, all_books]
  hates: [beer, grape, holly, hops, mead, pale_ale, pi_a_colada, rabbits_foot, wine]
  except: [rabbits_foot]
- id: pierre
  name: {ko: 피에르, en: Pierre}
  season: spring
  day: 26
  loves: [fried_calamari, price_catalogue]
  hates: [corn, garlic, parsnip_soup, tortilla]
  hates_kinds: {ko: "모든 생선", en: "all fish"}
- id: robin
  name: {ko: 로빈, en: Robin}
  season: fall
  day: 21
  loves: [spaghetti, goat_cheese, peach, woodys_secret]
  hates: [holly]
- id: sam
  name: {ko: 샘, en: Sam}
  season: summer
  day: 17
  loves: [cactus_fruit, pizza, tigerseye, maple_bar]
  hates: [bone_fragment, cinder_shard, coal, copper_bar, duck_mayonnaise, gold_bar, gold_ore, iridium_bar, iridium_ore, iron_bar, mayonnaise, pickles, refined_quartz]
- id: sandy
  name: {ko: 샌디, en: Sandy}
  season: fall
  day: 15
  loves: [daffodil, sweet_pea, crocus, mango_sticky_rice]
  hates: [holly]
- id: sebastian
  name: {ko: 세바스찬, en: Sebastian}
  aliases: [세바스티안, Seb]
  season: winter
  day: 10
  loves: [frozen_tear, sashimi, pumpkin_soup, obsidian, void_egg, frog_egg]
  hates: [clay, complete_breakfast, farmers_lunch, omelet, pi_a_colada]
  hates_kinds: {ko: "대부분의 장인 제작품, 대부분의 알", en: "most artisan goods, most eggs"}
- id: shane
  name: {ko: 셰인, en: Shane}
  season: spring
  day: 20
  loves: [pizza, pepper_poppers, hot_pepper, beer]
  hates: [pickles, quartz]
- id: vincent
  name: {ko: 빈센트, en: Vincent}
  season: spring
  day: 10
  loves: [pink_cake, grape, cranberry_candy, snail, ginger_ale, frog_egg]
  hates: [clay, pi_a_colada, triple_shot_espresso, wild_horseradish]
  hates_kinds: {ko: "대부분의 장인 제작품", en: "most artisan goods"}
- id: willy
  name: {ko: 윌리, en: Willy}
  season: summer
  day: 24
  loves: [diamond, catfish, octopus, sea_cucumber, pumpkin, iridium_bar, sturgeon, mead, gold_bar, the_art_o_crabbing, jewels_of_the_sea]
  hates: []
- id: wizard
  name: {ko: 마법사, en: Wizard}
  season: winter
  day: 17
  loves: [super_cucumber, purple_mushroom, void_essence, solar_essence, book_of_mysteries]
  hates: []
