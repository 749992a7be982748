# Plain synonyms in general use. The first word of a group names its concept; a world's
# `synonyms` add to these. Korean verbs are in their dictionary form, or the noun before 하다.
verbs:
  - [do, handle, finish, complete, start, begin, take care, deal with, see to, attend to, get to, get on,
     get started, work on, tackle, knock out, process, manage, wrap up, get, try, retry, make, be, become,
     하다, 되다, 처리, 부탁, 시작, 끝내다, 끝나다, 마치다, 마무리, 완료, 진행, 맡다, 맡기다, 해치우다, 바라다, 요망, 시도, 실시, 실행, 명하다, 명령, 신청, 접수, 요청]
  - [organize, organise, reorganize, reorganise, tidy, sort, arrange, rearrange, file, clean, straighten,
     neaten, collate, declutter, categorize, classify, put in order, get in order, set in order,
     put away, square away, whip into shape, set to rights, put to rights, go through,  clear up, clear away,
     정리, 정돈, 정리정돈, 치우다, 분류, 정렬, 청소, 추리다, 간추리다, 갈무리]
  - [go, move, head, walk, proceed, come, relocate, travel, enter, run, step, make way, lead, lead way, show way, escort, guide,
     take to, bring to, get over, show to, see in, set off, set out, leave for, depart for, adjourn, hurry, arrive, reach, repair to, bounce, hit, roll,
     accompany, conduct, convey, show into, follow, march, scoot, usher, withdraw, retire, teleport, report to, show in, stir, budge,
     가다, 이동, 향하다, 옮기다, 들어가다, 넘어가다, 건너가다, 올라가다, 내려가다, 출발, 안내, 데려가다, 데려다주다, 데리다, 모시다, 행차, 도착, 당도, 오다, 들어오다, 가보다, 움직이다, 따라오다, 따라가다, 동행, 납시다, 거둥, 앞장서다, 입장, 인도]
  - [choose, pick, select, take, grab, go with, go for, opt, decide, decision, settle on, lock in, choice, option, spec, torn,
     고르다, 선택, 찍다, 택하다, 정하다, 결정, 고민, 선택지, 픽, 박다, 결심]
  - [change, switch, swap, 바꾸다, 변경, 교체, 갈아타다, 전환, 바뀌다]
  - [record, save, note, log, write down, put down, mark, register, set, sign up, update, 기록, 저장, 적다, 등록, 설정, 확정, 반영]
  - [recommend, suggest, advise, advice, recommendation, suggestion, compare, help, 추천, 권하다, 조언, 비교, 돕다, 도와주다]
  - [explain, describe, mean, 설명, 뜻]
  - [tell, show, list, know, let know, remind, 알리다, 알려주다, 보이다, 보여주다, 말하다, 가르치다, 알다, 궁금하다, 궁금]
  - [buy, purchase, order, 사다, 구매, 구입, 주문]
  - [sell, 팔다, 팔리다, 판매]
  - [give, hand, present, offer, 주다, 드리다, 건네다]
  - [like, love, enjoy, adore, favorite, favourite, prefer, 좋아하다, 사랑, 선호, 최애, 취향]
  - [review, check, inspect, examine, look over, go over, read, 검토, 확인, 점검, 살피다, 살펴보다, 검수, 읽다]
  - [prepare, ready, 준비, 마련, 챙기다, 갖추다]
  - [find, look for, search, locate, 찾다, 나오다]
  - [open, unlock, 열다, 열리다]
  - [close, shut, 닫다, 닫히다]
  - [fix, repair, mend, 고치다, 수리]
  - [sleep, rest, nap, 자다, 쉬다, 휴식]
  - [talk, speak, chat, 이야기, 얘기, 대화]
  - [bring, fetch, 가져오다, 갖다주다, 가져다주다]
  - [have, own, hold, possess, carry, 가지다, 갖다, 보유, 소지]
  - [good, best, better, well, top, worth, optimal, ideal, 좋다, 낫다, 최고, 괜찮다, 유리, 이득]
nouns:
  - [document, paper, paperwork, doc, file, dossier, sheet, page, scroll, 종이, 두루마리, 서류, 문서, 문건, 공문, 공문서, 파일, 서류철]
  - [level, lv, lvl, 레벨, 렙, 랩, 레밸]
  - [price, cost, fee, 가격, 값, 비용, 판매가, 요금, 시세]
  - [gift, present, 선물]
  - [birthday, bday, born, 생일, 생신]
  - [effect, bonus, benefit, 효과, 보너스, 혜택, 능력]
  - [location, whereabouts, 위치, 장소]
  - [time, hour, 시간, 시간대]
  - [season, 계절, 시즌, 철]
  - [money, gold, coin, cash, 돈, 골드, 금화]
  - [way, method, 법, 방법]
