format: 1
name: harbour
languages: [ko]

characters:
  sunrye:
    name: 순례
    persona: >-
      물빛항 어물전 겸 잡화점 주인. 열다섯 살부터 서른 해 동안 해녀로 물질을 하다가 귀를 다쳐 가게를 열었다.
      아들은 한양에서 의원 공부를 한다. 입은 걸지만 정이 많고, 외상은 절대 주지 않는다.
  mansu:
    name: 만수
    persona: >-
      갈매기호의 선장. 스무 해 전 태풍에 첫 배를 잃고 사흘을 표류하다 살아났다. 아버지도 뱃사람이었다.
      무뚝뚝한 하오체를 쓰고, 배 위에서 휘파람 부는 것을 질색한다.
  haeun:
    name: 하은
    persona: >-
      젊은 등대지기이자 항구 창고 관리인. 할아버지에게 등대를 물려받았고, 뱃멀미가 심해 배는 타지 못한다.
      밤마다 별자리를 그리며, 고양이 멸치와 함께 산다. 차분한 해요체를 쓴다.

tables:
  goods:
    - {id: mackerel, name: 고등어, price: 4, resale: 2}
    - {id: squid, name: 오징어, price: 6, resale: 3}
    - {id: abalone, name: 전복, price: 20, resale: 10}
    - {id: bait, name: 미끼, aliases: [갯지렁이, 지렁이], price: 1, resale: 1}
    - {id: rod, name: 낚싯대, aliases: [낚시대], price: 30, resale: 15}
    - {id: net, name: 그물, aliases: [어망], price: 24, resale: 12}
    - {id: rope, name: 밧줄, aliases: [로프], price: 8, resale: 4}
    - {id: makgeolli, name: 막걸리, aliases: [탁주], price: 5, resale: 2}
  islands:
    - {id: dongbaek, name: 동백섬, fare: 15}
    - {id: turtle, name: 거북섬, aliases: [거북도], fare: 25}
    - {id: fog, name: 안개섬, fare: 40}

state:
  coins:
    type: int
    default: 200
    min: 0
    label: 가진 돈
    examples: ["내 돈 얼마 있어?", "돈이 얼마나 남았지?"]
    line: "{{ state.coins }}냥 있어요."
  bag:
    type: records
    key: [item]
    fields: {item: goods, count: int}
    default: [{item: mackerel, count: 5}, {item: squid, count: 3}, {item: abalone, count: 2}, {item: rope, count: 1}]
    label: 봇짐
    examples: ["봇짐에 뭐가 있어?", "내가 뭘 가지고 있지?"]
    line: "{% for one in state.bag if one.count %}{{ one.item }} {{ one.count }}개. {% else %}비었어요.{% endfor %}"
  light:
    type: bool
    default: false
    label: 등대 불
    examples: ["등대 켜져 있어?"]
    line: "등대는 {{ '켜져' if state.light else '꺼져' }} 있어요."
  store_open:
    type: bool
    default: false
    label: 창고 문
    examples: ["창고 열려 있어?"]
    line: "창고는 {{ '열려' if state.store_open else '닫혀' }} 있어요."
  anchored:
    type: bool
    default: true
    label: 닻
    examples: ["닻은 내려져 있어?"]
    line: "닻은 {{ '내려져' if state.anchored else '올려져' }} 있어요."
  has_boat:
    type: bool
    default: false
    label: 내 나룻배
    examples: ["나한테 배가 있나?"]
    line: "나룻배가 {{ '있어요' if state.has_boat else '없어요' }}."

actions:
  buy:
    label: 물건 판매
    known_to: [sunrye]
    examples: ["고등어 2마리 주세요", "밧줄 살게", "미끼 3개 줘", "그물 사고 싶어요", "낚싯대 구매"]
    params:
      item: {type: goods, ask: "뭘 줄까?"}
      count: {type: int, min: 1, max: 30, default: 1}
    let:
      have: (state.bag.find(item) or {}).get('count', 0)
    needs:
      - {reason: too_poor, check: state.coins >= item.price * count, line: "돈이 모자라. 외상은 안 돼."}
    effects:
      - add: {coins: "{{ -item.price * count }}"}
        upsert:
          bag: {item: "{{ item }}", count: "{{ have + count }}"}
    lines: {completed: "{{ item }} {{ count }}개, {{ item.price * count }}냥이야."}
  sell:
    label: 물건 매입
    known_to: [sunrye]
    examples: ["오징어 2마리 팔게", "전복 팔고 싶어요", "내 고등어 사 줘", "밧줄 매입해 주세요"]
    params:
      item: {type: goods, ask: "뭘 팔려고?"}
      count: {type: int, min: 1, max: 30, default: 1}
    let:
      have: (state.bag.find(item) or {}).get('count', 0)
    needs:
      - {reason: not_owned, check: have >= count, line: "그만큼 갖고 있지도 않으면서."}
    effects:
      - add: {coins: "{{ item.resale * count }}"}
        upsert:
          bag: {item: "{{ item }}", count: "{{ have - count }}"}
    lines: {completed: "자, {{ item.resale * count }}냥 받아."}
  stew:
    label: 매운탕 끓이기(7냥)
    known_to: [sunrye]
    examples: ["매운탕 끓여 줘", "매운탕 한 그릇 주세요", "매운탕 먹을게"]
    needs:
      - {reason: too_poor, check: state.coins >= 7, line: "7냥은 있어야지."}
    effects:
      - add: {coins: -7}
    lines: {completed: "매운탕 나왔다. 7냥이야."}
  mend_net:
    label: 그물 수선(5냥)
    known_to: [sunrye]
    examples: ["그물 고쳐 줘", "그물 수선해 주세요", "찢어진 그물 꿰매 줘"]
    needs:
      - {reason: no_net, check: "(state.bag.find('net') or {}).get('count', 0) > 0", line: "그물이 있어야 고치지."}
      - {reason: too_poor, check: state.coins >= 5, line: "5냥은 있어야지."}
    effects:
      - add: {coins: -5}
    lines: {completed: "말끔히 기웠다. 5냥이야."}
  sail:
    label: 섬까지 운항
    known_to: [mansu]
    costly: true
    examples: ["동백섬으로 가 주세요", "거북섬까지 태워 줘", "안개섬에 데려다 줘", "동백섬으로 출항하자"]
    params:
      island: {type: islands, ask: "어느 섬으로 가겠소?"}
    needs:
      - {reason: too_poor, check: state.coins >= island.fare, line: "뱃삯이 모자라오."}
    effects:
      - add: {coins: "{{ -island.fare }}"}
    lines: {offer: "뱃삯은 선불이오.", completed: "{{ island }}(으)로 출항하오."}
  buy_boat:
    label: 나룻배 판매
    known_to: [mansu]
    costly: true
    examples: ["나룻배 살게요", "그 나룻배 나한테 팔아", "배를 구입하고 싶어"]
    needs:
      - {reason: owned, check: not state.has_boat, line: "이미 샀잖소."}
      - {reason: too_poor, check: state.coins >= 150, line: "150냥이 있어야 하오."}
    effects:
      - add: {coins: -150}
        set: {has_boat: true}
    lines: {offer: "나룻배는 150냥이오.", completed: "이제 나룻배는 당신 것이오."}
  raise_anchor:
    label: 닻 올리기
    known_to: [mansu]
    examples: ["닻 올려", "닻을 감아 주세요", "닻 거둬 줘"]
    effects:
      - set: {anchored: false}
    lines: {completed: "닻을 올렸소."}
  drop_anchor:
    label: 닻 내리기
    known_to: [mansu]
    examples: ["닻 내려", "닻을 던져 주세요", "여기 정박해 줘"]
    effects:
      - set: {anchored: true}
    lines: {completed: "닻을 내렸소."}
  scrub_deck:
    label: 갑판 청소 일감 주기(품삯 6냥)
    known_to: [mansu]
    examples: ["갑판 청소할게요", "갑판 닦을게", "일거리 좀 주세요"]
    effects:
      - add: {coins: 6}
    lines: {completed: "갑판이 말끔하군. 품삯 6냥이오."}
  light_on:
    label: 등대 켜기
    known_to: [haeun]
    examples: ["등대 켜 줘", "불을 밝혀 주세요", "등대 불 켜"]
    effects:
      - set: {light: true}
    lines: {completed: "등대를 켰어요."}
  light_off:
    label: 등대 끄기
    known_to: [haeun]
    examples: ["등대 꺼 줘", "불을 꺼 주세요", "등대 소등해"]
    effects:
      - set: {light: false}
    lines: {completed: "등대를 껐어요."}
  open_store:
    label: 창고 열기
    known_to: [haeun]
    examples: ["창고 열어 줘", "창고 문을 열어 주세요", "창고 자물쇠 풀어 줘"]
    effects:
      - set: {store_open: true}
    lines: {completed: "창고를 열었어요."}
  close_store:
    label: 창고 닫기
    known_to: [haeun]
    examples: ["창고 닫아 줘", "창고 문을 닫아 주세요", "창고 잠가 줘"]
    effects:
      - set: {store_open: false}
    lines: {completed: "창고를 닫았어요."}
  ring_bell:
    label: 안개 종 치기
    known_to: [haeun]
    examples: ["종 쳐 줘", "안개 종을 울려 주세요", "경보 울려"]
    lines: {completed: "종을 세 번 쳤어요."}
  show_chart:
    label: 해도 보여 주기
    known_to: [haeun, mansu]
    examples: ["해도 보여 줘", "지도를 펼쳐 주세요", "바다 지도 볼게"]
    lines: {completed: "동백섬은 동쪽, 거북섬은 남쪽, 안개섬은 그 너머."}

lookups:
  price:
    label: 물건 값
    examples: ["고등어 얼마예요?", "그물 가격이 어떻게 돼?"]
    params: {item: {type: goods, ask: "어떤 물건이요?"}}
    line: "{{ item }}은(는) 살 때 {{ item.price }}냥, 팔 때 {{ item.resale }}냥."
  fare:
    label: 뱃삯
    examples: ["동백섬까지 뱃삯이 얼마예요?", "거북섬 요금은?"]
    params: {island: {type: islands, ask: "어느 섬이요?"}}
    line: "{{ island }}까지는 {{ island.fare }}냥."
