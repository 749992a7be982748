format: 1

name: murim

languages: [ko]

characters:
  wolhyang: {name: 월향, persona: 청풍객잔의 주인. 셈이 빠르고 소문에 밝다.}
  sosam: {name: 소삼, persona: 객잔의 점소이. 싹싹하고 겁이 많다.}
  cheongun: {name: 청운 장로, persona: 청운문의 장로. 엄하고 말수가 적다.}
  dang: {name: 당 의원, persona: 떠돌이 의원. 투덜대지만 솜씨가 좋다.}

tables:
  goods:
  - id: dumpling
    name: 만두
    aliases: [왕만두]
    price: 3
  - id: noodles
    name: 소면
    aliases: [국수]
    price: 4
  - id: wine
    name: 죽엽청
    aliases: [술]
    price: 10
  - id: salve
    name: 금창약
    aliases: [상처약]
    price: 20
  - id: antidote
    name: 해독단
    aliases: [해독제]
    price: 30
  - id: dagger
    name: 비수
    aliases: [단검]
    price: 40
  - id: ginseng
    name: 산삼
    aliases: [삼뿌리]
    price: 120
  - id: pelt
    name: 호피
    aliases: [호랑이 가죽]
    price: 80
  arts:
  - id: sword
    name: 매화검법
    aliases: [검법, 검술]
  - id: step
    name: 경공
    aliases: [경신술]
  - id: palm
    name: 복마장
    aliases: [장법]
  places:
  - {id: luoyang, name: 낙양}
  - id: shaolin
    name: 소림사
    aliases: [소림]
  - id: wudang
    name: 무당산
    aliases: [무당파]

state:
  silver:
    type: int
    default: 800
    min: 0
    label: 은자
    examples: ['은자 얼마나 있지?', '내 돈 얼마 남았어?']
    line: 은자 {{ state.silver }}냥이 있습니다.
  qi:
    type: int
    default: 10
    min: 0
    label: 내공
    examples: ['내 내공은 얼마나 되지?']
    line: 내공은 {{ state.qi }}년 치입니다.
  window_open:
    type: bool
    default: false
    label: 창문
    examples: ['창문 열려 있어?']
    line: '{{ ''열려'' if state.window_open else ''닫혀'' }} 있습니다.'
  lamp: {type: bool, default: false}
  has_room: {type: bool, default: false}
  member: {type: bool, default: false}
  health: {type: int, default: 60, min: 0, max: 100}
  following: {type: bool, default: false}
  bag:
    type: records
    key: [item]
    fields: {item: goods, count: int}
    default:
    - {item: ginseng, count: 3}
    - {item: pelt, count: 5}
    - {item: dagger, count: 3}
    - {item: salve, count: 4}
    label: 봇짐
    examples: ['봇짐에 뭐가 있지?', '내 소지품이 뭐야?']
    line: '{% for one in state.bag %}{{ one.item }} x{{ one.count }}. {% else %}비었습니다.{% endfor %}'

actions:
  buy:
    label: 물건 구입
    examples: [만두 2개 주세요, 금창약 살게, 죽엽청 한 병 주시오, 비수를 사고 싶어]
    known_to: [wolhyang]
    params:
      item: {type: goods, ask: '무엇을 드릴까요?'}
      count: {type: int, min: 1, max: 20, default: 1}
    let: {held: '(state.bag.find(item) or {}).get(''count'', 0)'}
    needs:
    - {reason: cannot_afford, check: state.silver >= item.price * count, line: 은자가 모자라네요.}
    effects:
    - add: {silver: '{{ -item.price * count }}'}
    - upsert:
        bag: {item: '{{ item }}', count: '{{ held + count }}'}
    lines: {completed: '{{ item }} {{ count }}개, 여기 있어요.'}
  sell:
    label: 물건 매입
    examples: [호피 2장 팔게, 산삼을 팔고 싶소, 비수 매입해 줘]
    known_to: [wolhyang]
    params:
      item: {type: goods, ask: '무엇을 파시게요?'}
      count: {type: int, min: 1, max: 20, default: 1}
    let: {held: '(state.bag.find(item) or {}).get(''count'', 0)'}
    needs:
    - {reason: not_enough_held, check: held >= count, line: 그만큼은 없으신데요.}
    effects:
    - add: {silver: '{{ (item.price // 2) * count }}'}
    - when: held > count
      upsert:
        bag: {item: '{{ item }}', count: '{{ held - count }}'}
    - when: held == count
      remove:
        bag: {item: '{{ item }}'}
    lines: {completed: '{{ item }} {{ count }}개, 잘 받았어요.'}
  rent_room:
    label: 방 대여
    examples: [방 하나 주세요, 하룻밤 묵을게, 방을 빌리고 싶소]
    known_to: [wolhyang]
    needs:
    - {reason: cannot_afford, check: state.silver >= 15, line: 방값은 열다섯 냥이에요.}
    effects:
    - set: {has_room: true}
    - add: {silver: -15}
    lines: {completed: 이 층 끝 방이에요.}
  open_window:
    label: 창문 열기
    examples: [창문 열어 줘, 창을 열어라, 환기 좀 시켜 줘]
    effects:
    - set: {window_open: true}
    lines: {completed: 창문을 열었습니다.}
  close_window:
    label: 창문 닫기
    examples: [창문 닫아 줘, 창을 닫아라, 창문을 닫아 주시오]
    effects:
    - set: {window_open: false}
    lines: {completed: 창문을 닫았습니다.}
  lamp_on:
    label: 등불 켜기
    examples: [등불 켜 줘, 불을 밝혀라, 등잔에 불 붙여 줘]
    effects:
    - set: {lamp: true}
    lines: {completed: 등불을 켰습니다.}
  lamp_off:
    label: 등불 끄기
    examples: [등불 꺼 줘, 불을 꺼라, 등잔을 꺼 주시오]
    effects:
    - set: {lamp: false}
    lines: {completed: 등불을 껐습니다.}
  send_letter:
    label: 전서구 보내기
    examples: [낙양에 전서구를 보내 줘, 소림사에 편지 부쳐 줘, 무당산에 서신을 전해라]
    known_to: [sosam]
    params:
      place: {type: places, ask: '어디로 보낼까요?'}
    lines: {completed: '{{ place }}(으)로 전서구를 날렸습니다.'}
  follow:
    label: 동행
    examples: [따라와, 나와 함께 가자, 같이 가 주시오]
    effects:
    - set: {following: true}
    lines: {completed: 따르겠습니다.}
  wait:
    label: 대기
    examples: [여기서 기다려, 여기 있어라, 이곳에서 대기해]
    effects:
    - set: {following: false}
    lines: {completed: 기다리겠습니다.}
  learn:
    label: 무공 전수
    examples: [매화검법을 가르쳐 주십시오, 경공을 배우고 싶습니다, 복마장 전수해 줘]
    known_to: [cheongun]
    params:
      art: {type: arts, ask: '무엇을 배우겠느냐?'}
    effects:
    - add: {qi: 1}
    lines: {completed: '{{ art }}의 구결을 잘 새겨라.'}
  spar:
    label: 비무
    examples: [비무를 청합니다, 대련해 주세요, 한 판 겨루자]
    known_to: [cheongun]
    effects:
    - add: {qi: 1}
    lines: {completed: 제법이구나.}
  join_sect:
    label: 문파 입문
    examples: [문파에 입문하겠습니다, 제자로 받아 주십시오, 청운문에 가입할래]
    known_to: [cheongun]
    costly: true
    needs:
    - {reason: already_member, check: not state.member, line: 이미 제자가 아니냐.}
    - {reason: cannot_afford, check: state.silver >= 200, line: 예물이 모자라다.}
    effects:
    - set: {member: true}
    - add: {silver: -200}
    lines: {completed: 이제 너는 청운문의 제자다., offer: '예물은 이백 냥이고, 한번 들면 나갈 수 없다.'}
  heal:
    label: 치료
    examples: [치료해 주세요, 상처를 봐 주시오, 침을 놓아 줘]
    known_to: [dang]
    effects:
    - set: {health: 100}
    lines: {completed: 됐다. 당분간 무리하지 마라.}
  open_meridians:
    label: 임독양맥 타통
    examples: [임독양맥을 뚫어 주세요, 혈맥을 타통해 줘, 벌모세수를 받겠소]
    known_to: [dang]
    costly: true
    needs:
    - {reason: cannot_afford, check: state.silver >= 500, line: 오백 냥을 가져오너라.}
    effects:
    - add: {silver: -500, qi: 30}
    lines: {completed: 기가 막힘없이 도는구나., offer: 오백 냥이 드는 위험한 시술이다.}

lookups:
  price:
    label: 가격
    examples: ['만두 얼마예요?', '금창약 값이 어떻게 되오?']
    params:
      item: {type: goods, ask: '어느 물건 말씀이세요?'}
    line: '{{ item }}은(는) {{ item.price }}냥입니다.'
  rumour:
    label: 강호의 소문
    examples: ['요즘 소문 있나?', '강호에 무슨 일이 있소?']
    line: 마교가 낙양에 나타났다고 합니다.
