# A model wrote this file, through `forsooth teach`. Edit it freely: a later run only adds to it.
actions:
  organize_documents:
    ko:
      - 서류 좀 치워 줄래?
      - 문서 정리 부탁해요
      - 책상 위 서류 분류해 줘
      - 서류 정리 ㄱㄱ
      - 이 문서들 날짜순으로 묶어 놔
      - 서류가 엉망이네 정돈 좀
      - 서류철 정리하자
      - 밀린 서류 좀 갈무리해 주세요
      - 문서 좀 가지런히 해 놔
      - 지금 서류 정리 시작해
      - 혹시 서류 좀 정리해 주실 수 있을까요
      - 서류 더미 좀 어떻게 해 봐
      - 공문들 철해 줘
      - 서류 정리하셈
      - 흩어진 문서 모아서 정돈해
      - 서류부터 정리하도록
      - 결재 서류 종류별로 나눠 줘
      - 문서 정리 좀 맡길게
      - 서류 정리할 시간이야 부탁해
      - 종이들 제자리에 꽂아 줘
      - 서류를 정리하거라
      - 같이 서류 정리합시다
      - 찾기 쉽게 문서 좀 추려 놔요
      - 서류 다시 정돈해 주라
    en:
      - sort these papers
      - can u tidy up the docs
      - file the paperwork pls
      - get the documents in order
      - these papers are a mess, fix them
      - Would you kindly put the files in order?
      - time to sort the paperwork
      - deal with that pile of documents
      - organise docs
      - i need these papers filed
      - let's straighten out the files
      - go ahead and arrange the documents
      - clear the papers off the desk
      - mind sorting the records?
      - put the letters and forms where they belong
      - uh do the filing
      - the documents could use sorting, if you would
      - stack those papers properly
      - start on the paperwork
      - i'll sort the documents with you, come on
      - alphabetize the files
      - see to the papers please
      - docs. sort em
      - I'd be grateful if you tidied the documents now.
  move_to_audience_room:
    ko:
      - 접견실로 이동해
      - 접견실 ㄱㄱ
      - 접견실로 가 주세요
      - 접견실까지 안내해 줘
      - 이제 접견실 갑시다
      - 접견실로 따라와
      - 접견실로 자리 옮기자
      - 나 접견실 갈게 같이 가
      - 알현실로 가자
      - 접견실에 가 있어
      - 혹시 접견실로 와 주실 수 있나요
      - 접견실로 출발
      - 접견실로 앞장서
      - 접견실 가셈
      - 접견 시간이야 그 방으로 가자
      - 접견실로 데려다줘
      - 접견실로 들어가죠
      - 접견실로 향하거라
      - 빨리 접견실로 와
      - 접견실 쪽으로 움직이자
      - 접견실로 이동 부탁드립니다
      - 슬슬 접견실로 넘어갈까
      - 접견실 가야지 어서
    en:
      - head to the audience room
      - audience room, now
      - let's go to the audience chamber
      - take me to the audience room
      - can u move to the audience room
      - meet me in the audience room
      - Please proceed to the audience room.
      - lead the way to the audience hall
      - off to the audience room we go
      - you're needed in the audience room
      - get over to the audience chamber
      - i'm going to the audience room, come along
      - walk me to the audience room pls
      - shall we head for the audience room?
      - go wait in the audience room
      - time to move to the audience hall
      - audience room lets gooo
      - escort me to the audience chamber
      - make your way to the audience room
      - i want you in the audience room
      - follow me to the audience room
      - Would you mind stepping into the audience room?
      - ok relocate to the audience room
      - hurry to the audience room
written:
  actions.organize_documents.ko: r5c802621
  actions.move_to_audience_room.ko: r52d4ad3f
  state.location.ko: r40e3aba8
  state.activity.ko: r522239e2
  state.report_reviewed.ko: r6023716c
  state.outfit_arranged.ko: r1b335fe3
  state.documents_organized.ko: rb3026a3e
  common: about_audience_room about_kingdom about_palace about_ruler about_secretary age apology banquets_and_events boredom compliment court_etiquette court_troubles dreams family fears_and_dislikes 
    flirting foreign_relations guards_and_safety hunger insult joke life_story likes_and_hobbies ministers own_work palace_history palace_staff places_to_visit royal_family rumors_and_secrets schedule
    sigh threat weariness weather what_to_do
  characters.secretary.ko: r604415a4
  state.outfit_arranged.en: r2022c508
  state.documents_organized.en: rfc323c1b
  actions.organize_documents.en: r54e3af2c
  actions.move_to_audience_room.en: r2bec5d1c
  state.location.en: r6d165c82
  state.activity.en: r7878fcba
  state.report_reviewed.en: rc522089b
  characters.secretary.en: r434c9952
state:
  location:
    ko:
      - 어디야
      - 너 어딨어
      - 지금 어느 방이야?
      - 위치 좀
      - 어디 계세요?
      - 현재 위치 알려 줘
      - 어디임
      - 지금 접견실이야?
      - 어디쯤이에요
      - 지금 있는 곳이 어디죠
      - 궁 어디에 있어?
      - 안 보이네 어디 갔어
      - 어느 방에 있는지 말해 줘
      - 위치 보고해
      - 혹시 지금 어디신가요
      - 거기 어디야
      - 어디 가 있는 거야
      - 지금 접견실에 있나요
      - 어디 있느냐
      - 네 위치가 궁금해
      - 어디로 가면 널 만나?
      - 지금 있는 장소는?
      - 어디에서 대기 중이야
    en:
      - where r u
      - where you at
      - which room are you in
      - location?
      - what room is this
      - where can i find you
      - are you in the audience room?
      - tell me where you are
      - May I ask where you are at present?
      - wya
      - where'd you go
      - whereabouts are you
      - what part of the palace are you in
      - current position pls
      - where are we exactly
      - um where is this
      - which room are we standing in
      - i can't find you, where are you
      - are we in the audience room yet
      - give me your location
      - where have you got to
      - you're where right now?
      - where are you stationed at the moment
      - still in the same room?
  activity:
    ko:
      - 뭐 해
      - 뭐 하는 중이야?
      - 지금 바쁘세요?
      - 무슨 일 하고 있어
      - 지금 한가해?
      - 뭐 하고 계세요
      - 하는 일 있어 지금?
      - 현재 업무가 뭐야
      - 일하는 중?
      - 쉬고 있어?
      - 뭐 하느라 그렇게 분주해
      - 지금 하는 거 알려 줘
      - 머함
      - 무얼 하고 있느냐
      - 지금 손 비어?
      - 혹시 지금 뭐 하시는 중인가요
      - 무슨 작업 중이야
      - 지금 붙잡고 있는 일이 뭐야
      - 뭐 하고 있는지 궁금해서
      - 지금 놀고 있음?
      - 진행 중인 일 있어요?
      - 많이 바쁜가
      - 뭐 해요 지금
    en:
      - whatcha doing
      - wyd
      - what are you up to
      - you busy rn?
      - what are you working on
      - got your hands full?
      - are you free at the moment
      - current task?
      - May I ask what you're occupied with?
      - doing anything?
      - what's keeping you busy
      - are you in the middle of something
      - tell me what you're doing
      - you working or resting
      - what task are you on
      - are you idle
      - so what's that you're doing
      - anything in progress?
      - what r u busy with
      - am i interrupting something
      - what's your current activity
      - you on a break?
      - working on something right now?
      - what are you handling at the moment
  report_reviewed:
    ko:
      - 보고서 봤어?
      - 보고서 검토 끝났나요
      - 보고서 다 읽었어?
      - 보고서 확인했음?
      - 보고서 검토는 어떻게 됐어
      - 그 보고서 살펴봤어요?
      - 보고서 아직 안 봤지?
      - 보고서 검토 완료야?
      - 혹시 보고서 검토하셨나요
      - 보고서 훑어봤니
      - 보고서 검토 여부 알려 줘
      - 보고서는 검토된 상태야?
      - 보고서 체크했어?
      - 올라온 보고서 읽어 봤소?
      - 보고서 검토 아직이야?
      - 보고서 다 본 거 맞죠
      - 보고서 검토 마쳤느냐
      - 보고서 리뷰 끝남?
      - 보고서 검토했는지 궁금해
      - 보고서 쪽은 끝났어?
      - 아까 준 보고서 확인됐나요
      - 보고서 검토 상황 좀
      - 보고서 벌써 다 봤어요?
      - 보고서 점검은 했고?
    en:
      - did you read the report
      - report reviewed yet?
      - have you looked over the report
      - is the report checked
      - u done with the report?
      - Has the report been reviewed?
      - did you get through that report
      - how's the report review coming
      - report status
      - had a chance to see the report?
      - is the report still unread
      - you went over the report right
      - finished reviewing the report?
      - did anyone check the report
      - tell me if the report's been reviewed
      - so the report, read it or not
      - May I ask whether you have examined the report?
      - is the report review done
      - did ya skim the report
      - report still waiting on review?
      - you haven't read the report yet have you
      - any progress on the report
      - was the report looked at
      - all done checking the report?
  outfit_arranged:
    ko:
      - 옷 준비 다 됐어?
      - 의상 정돈 끝났나요
      - 예복 챙겨 놨어?
      - 입을 옷 준비돼 있어?
      - 의상 준비됨?
      - 옷 정리했어?
      - 의상은 어떻게 됐어
      - 혹시 의상 준비 마치셨나요
      - 옷 아직 준비 안 됐지?
      - 의상 세팅 끝?
      - 의복은 갖춰 두었느냐
      - 내 옷 손질해 놨어요?
      - 의상 준비 상태 알려 줘
      - 옷은 다 챙긴 거 맞지
      - 의상 준비 아직이야?
      - 복장 준비 완료됐나요
      - 옷 가지런히 해 뒀어?
      - 의상 정리돼 있음?
      - 오늘 입을 거 마련됐어?
      - 옷 준비됐는지 궁금해
      - 의상 쪽은 끝났고?
      - 예복 정돈은 했어요?
      - 옷 벌써 준비해 놨어?
      - 의상 준비 여부 좀
    en:
      - is my outfit ready
      - clothes laid out yet?
      - did you prepare the outfit
      - outfit status
      - have you arranged my clothes
      - is the attire sorted
      - u got the outfit ready?
      - Has my attire been prepared?
      - are the robes set out
      - is the outfit done or not
      - did you get my clothes together
      - how's the outfit coming along
      - outfit all set?
      - do i have something ready to wear
      - is the wardrobe taken care of
      - you laid out the outfit right
      - tell me if the outfit's ready
      - are my garments in order
      - outfit still not arranged?
      - finished with the clothes?
      - May I ask whether the outfit has been seen to?
      - fit ready?
      - was the outfit put together
      - any progress on my outfit
  documents_organized:
    ko:
      - 서류 정리 끝났어?
      - 문서 정리 다 됐나요
      - 서류 정돈돼 있어?
      - 서류 다 치웠어?
      - 서류 정리됨?
      - 서류 정리는 어떻게 됐어
      - 혹시 서류 정리 마치셨나요
      - 서류 아직 정리 안 했지?
      - 문서 분류 끝?
      - 서류는 정리해 두었느냐
      - 서류 정리 상태 알려 줘
      - 서류 정리 완료야?
      - 문서들 철해 놨어요?
      - 서류 정리한 거 맞죠
      - 서류 정리 아직이야?
      - 책상 위 서류 정돈했니
      - 서류 벌써 다 정리했어요?
      - 문서 정리했는지 궁금해
      - 서류 쪽은 마무리됐고?
      - 서류 정리 여부 좀
      - 아까 맡긴 서류 정리됐나
      - 서류철 정돈 끝났습니까
      - 문서 정리해 놨음?
      - 밀린 서류는 다 정리된 거야?
    en:
      - did you sort the papers
      - docs organized yet?
      - is the paperwork in order
      - have the files been sorted
      - u done with the filing?
      - Have the documents been put in order?
      - are the papers still a mess
      - document status
      - finished organizing the documents?
      - how's the filing coming along
      - papers all sorted?
      - you tidied the docs right
      - is everything filed
      - tell me if the documents are sorted
      - did the paperwork get done
      - are the files arranged or not
      - documents still unsorted?
      - May I ask whether the papers have been organized?
      - any progress on the documents
      - was that pile of papers dealt with
      - did ya file those docs already
      - is the sorting finished
      - you haven't organized the papers yet have you
      - are the records tidy now
none:
  ko:
    - 서류가 산더미네
    - 접견실은 참 넓더라
    - 보고서 쓰는 거 너무 싫어
    - 서류 정리하는 거 재밌어?
    - 어제 접견실에서 긴장했어
    - 접견실은 내일 가야지
    - 난 요즘 너무 바빠
    - 보고서 글씨가 엉망이더라
    - 어디든 떠나고 싶다
    - 서류 없는 세상에 살고 싶어
    - 접견실 분위기 어떻게 생각해?
    - 예전엔 내가 서류 정리 다 했지
    - 보고서 검토는 지루한 일이야
    - 궁은 어디나 화려하네
    - 서류 정리는 나중에 해도 돼
    - 접견실 의자 불편해
    - 바쁜 게 좋은 거지
    - 너 정리 참 잘하더라
    - 보고서 읽다가 졸았어
    - 접견실 안 갈래
    - 뭐 하나 쉬운 게 없네
    - 서류에 손 베였어
    - 이 방 위치가 참 좋네
    - 보고서는 짧은 게 낫지 않아?
    - 의상이 참 화려하네
    - 이 옷 나한테 어울려?
    - 서류 보기만 해도 머리 아파
    - 어제 입은 예복 불편했어
    - 옷 정돈하는 거 귀찮지 않아?
    - 서류 정리는 끝이 없구나
    - 언젠가 새 의상 맞추고 싶다
    - 난 정리에 소질이 없어
    - 옷이 날개라더니
    - 예전에 서류 잃어버려서 혼났지
    - 의상 고르는 거 좋아해?
    - 서류 냄새 은근 좋다
    - 궁중 의상은 너무 무거워
    - 정리된 책상 보면 기분 좋아
    - 옷에 차 쏟은 적 있어
    - 서류 정리는 내일 생각하자
    - 의상 준비하는 것도 일이겠다
    - 문서가 왜 이리 많은지
    - 네 옷 단정하다
    - 어릴 땐 옷 정리 안 해서 혼났어
    - 서류 정리 잘하는 사람 부러워
    - 준비성이 참 좋네
    - 파란 옷이 나을까 빨간 옷이 나을까
    - 서류에 파묻히는 꿈 꿨어
  en:
    - that outfit is gorgeous
    - i hate formal clothes
    - documents give me a headache
    - do you like this outfit?
    - my last outfit was so itchy
    - i've never been organized
    - someday i'll get a new wardrobe
    - so much paper in one palace
    - arranging clothes must be tedious
    - i lost some documents once
    - you're a very organized person
    - nice outfit btw
    - is blue a good color for robes?
    - the documents smell like dust
    - my mother used to lay out my clothes
    - i'll think about the outfit tomorrow
    - filing is the worst job
    - palace attire is way too heavy
    - do you think paperwork matters?
    - i dreamed i drowned in documents
    - being prepared is overrated
    - tidy papers are so satisfying
    - spilled wine on my outfit last year
    - whoever invented documents owes me an apology
    - so many documents in this place
    - the audience room is gorgeous
    - i hate writing reports
    - do you enjoy organizing things?
    - i got lost near the audience room yesterday
    - maybe we'll visit the audience room tomorrow
    - i've been so busy lately
    - that report was a snooze
    - paperwork never ends huh
    - i used to sort documents for my uncle
    - what do you think of the audience room
    - reports should be shorter
    - this is a nice location for a palace
    - the documents can wait
    - wish i were anywhere else
    - the audience room makes me nervous
    - got a paper cut from those files
    - you're doing great
    - reviewing reports sounds dull
    - someday i'll be organized
    - don't go to the audience room
    - i once spilled tea on a report
    - busy people scare me
    - home is where the heart is
topics:
  about_palace:
    examples:
      ko:
        - 이 왕궁은 어떤 곳이야
        - 궁 소개 좀 해 줘
        - 왕궁 엄청 크네요
        - 여기 방이 몇 개야
        - 궁 생활은 어때요
        - 이 궁 이름이 뭐임
        - 궁에 몇 명이나 살아?
        - 왕궁은 처음이라 신기해
        - 궁전 구조가 궁금해요
        - 여기 뭐 하는 데야
      en:
        - tell me about the palace
        - what kind of place is this
        - this palace is huge
        - how many rooms are there
        - what's palace life like
        - does the palace have a name
        - who all lives here
        - never been in a palace before
        - Could you describe the palace?
        - wow fancy place
    known_to:
      - secretary
    line:
      ko: 나랏일과 손님맞이가 이루어지는 곳이에요. 제게는 익숙한 일터고요.
      en: It is where affairs of state are handled and guests received. To me, it is a familiar workplace.
  about_secretary:
    examples:
      ko:
        - 넌 누구야
        - 비서는 어떤 사람이에요?
        - 자기소개 좀
        - 네가 내 비서야?
        - 비서가 맡은 역할이 뭐지
        - 뭐라고 부르면 돼
        - 비서 믿을 만함?
        - 당신 정체가 궁금해요
      en:
        - what's your name
        - are you my secretary
        - and you are?
        - what should i call you
        - who am i talking to
        - what's your role here
        - who r u
        - May I ask who you might be?
    known_to:
      - secretary
    line:
      ko: 왕궁의 비서예요. 서류 정리가 필요하면 말씀하세요.
      en: I am the palace secretary. Do tell me if you need documents organized.
  about_ruler:
    examples:
      ko:
        - 왕은 어떤 분이야
        - 폐하 성격 어때요
        - 누가 이 나라 다스려?
        - 임금님 무서워?
        - 국왕 얘기 좀
        - 전하를 뵐 수 있을까
        - 왕 평판 어떰
        - 여왕님이 계신가요
        - 궁의 주인이 누구죠
        - 군주를 어떻게 생각해
      en:
        - what's the king like
        - who rules here
        - is his majesty scary
        - tell me about the monarch
        - who's in charge
        - king or queen?
        - is the king any good
        - can i meet the king
        - What is your opinion of the sovereign?
        - who sits on the throne
    known_to:
      - secretary
    line:
      ko: 윗분에 대한 평은 삼가고 있어요. 비서의 도리니까요.
      en: I refrain from appraising those above me. It is a secretary's duty.
  royal_family:
    examples:
      ko:
        - 왕실 가족은 누가 있어
        - 왕자님 있어요?
        - 공주 얘기 해 줘
        - 왕비는 어떤 분이야
        - 후계자가 누구임
        - 왕족들 사이 좋아?
        - 왕가 족보 궁금해
        - 세자는 몇 살이에요
        - 왕실 어른은 누구셔
        - 왕한테 형제 있나
      en:
        - who's in the royal family
        - is there a prince
        - tell me about the princess
        - who's the heir
        - do the royals get along
        - does the king have kids
        - what's the queen consort like
        - any royal siblings
        - Who is next in line to the throne?
        - royal family tree pls
    known_to:
      - secretary
    line:
      ko: 왕실의 사적인 이야기는 조심스러워요. 말을 아낄게요.
      en: The royal family's private affairs are delicate. I shall say little.
  ministers:
    examples:
      ko:
        - 대신들은 어떤 사람들이야
        - 재상이 누구예요
        - 믿을 만한 신하 있어?
        - 귀족들 어때
        - 궁의 실세가 누구임
        - 신하들 얘기 좀
        - 조심해야 할 대신 있나
        - 관료들 일 잘해요?
        - 귀족 파벌 있어?
        - 조정엔 누가 있죠
      en:
        - what are the ministers like
        - who's the chancellor
        - any advisors i can trust
        - tell me about the nobles
        - who holds the real power
        - who's on the council
        - any lords to watch out for
        - are the officials competent
        - Are there factions among the courtiers?
        - thoughts on the ministers
    known_to:
      - secretary
    line:
      ko: 사람에 대한 평은 아끼는 편이에요. 말보다 일을 보고 판단하세요.
      en: I am sparing with opinions of people. Judge them by their work rather than their words.
  palace_staff:
    examples:
      ko:
        - 시종은 몇 명이야
        - 시녀들이랑 친해?
        - 궁에서 누가 일해요
        - 요리사는 어떤 사람이야
        - 하인들 얘기 좀
        - 동료 있어?
        - 집사도 있음?
        - 궁 청소는 누가 해
        - 시종장이 누구죠
        - 궁인들 분위기 어때요
      en:
        - how many servants are there
        - who else works here
        - get along with the maids?
        - what's the cook like
        - is there a butler
        - tell me about the staff
        - got any coworkers
        - who cleans this place
        - Who oversees the attendants?
        - are the servants nice
    known_to:
      - secretary
    line:
      ko: 궁의 일은 보이지 않는 수고가 많아요. 함께 일하는 분들께 늘 고마워요.
      en: Much of a palace's work goes unseen. I am always grateful to my colleagues.
  guards_and_safety:
    examples:
      ko:
        - 궁은 안전해?
        - 근위병 많아요?
        - 경비는 누가 서
        - 암살자 들어오면 어떡해
        - 기사단 있음?
        - 호위는 믿을 만한가
        - 밤에도 보초 서나요
        - 궁에 도둑 든 적 있어?
        - 경비대장은 어떤 사람이야
        - 보안 괜찮은 거지
      en:
        - is the palace safe
        - how many guards are there
        - who keeps watch
        - what if an assassin gets in
        - are there knights
        - can i trust the guards
        - how's security
        - ever had a break in
        - Are sentries posted at night?
        - am i in danger here
    known_to:
      - secretary
    line:
      ko: 경비는 제 소관이 아니에요. 그래도 조심해서 나쁠 건 없죠.
      en: Security is outside my remit. Still, caution never hurts.
  about_kingdom:
    examples:
      ko:
        - 여긴 어떤 나라야
        - 왕국 이름이 뭐예요
        - 나라 얼마나 커?
        - 백성들은 어떻게 살아
        - 이 나라 특산물 뭐임
        - 왕국 소개 좀
        - 궁 밖은 어때요
        - 수도는 어떤 곳이지
        - 살기 좋은 나라인가
        - 민심은 어때
      en:
        - what country is this
        - tell me about the kingdom
        - how big is the realm
        - what's the kingdom called
        - how do the commoners live
        - what's this land known for
        - what's it like outside the palace
        - good country to live in?
        - Could you describe the capital?
        - are the people happy
    known_to:
      - secretary
    line:
      ko: 저는 나라를 주로 서류로 접해요. 한마디로 요약하기는 어렵네요.
      en: I know the country mostly through paperwork. It is hard to sum up.
  palace_history:
    examples:
      ko:
        - 이 궁 언제 지었어
        - 왕국 역사 알려 줘
        - 초대 왕이 누구예요
        - 옛날엔 여기 어땠어
        - 건국 이야기 궁금해
        - 궁 누가 세웠음?
        - 선왕 시절 얘기 좀
        - 왕조가 얼마나 오래됐나요
        - 예전에 큰 사건 있었어?
        - 궁의 내력을 듣고 싶어요
      en:
        - when was this built
        - history of the palace?
        - who was the first king
        - what was it like long ago
        - how was the kingdom founded
        - who built this place
        - how old is the dynasty
        - any big events in the past
        - Tell me of the previous reign.
        - gimme some lore
    known_to:
      - secretary
    line:
      ko: 옛일은 기록 없이 말하기 조심스러워요. 틀리게 전하고 싶지 않거든요.
      en: I hesitate to speak of the past without records. I should hate to get it wrong.
  court_troubles:
    examples:
      ko:
        - 궁에 무슨 문제 있어?
        - 요즘 나라 걱정거리가 뭐야
        - 반란 조짐 있나요
        - 국고는 괜찮아?
        - 궁 분위기가 뒤숭숭하네
        - 골치 아픈 일 있음?
        - 음모 꾸미는 자가 있나
        - 제일 큰 현안이 뭐죠
        - 권력 다툼 심해?
        - 나라 사정 안 좋아요?
      en:
        - any problems at court
        - what's wrong around here
        - is a rebellion brewing
        - how's the treasury
        - things feel tense
        - anyone plotting
        - what's the biggest worry right now
        - is the kingdom in trouble
        - Are there power struggles I should know of?
        - any crisis going on
    known_to:
      - secretary
    line:
      ko: 확인하지 않은 일은 말씀드리지 않아요. 걱정일수록 하나씩 살피는 게 좋아요.
      en: I do not speak of what I have not verified. Worries are best examined one at a time.
  rumors_and_secrets:
    examples:
      ko:
        - 재밌는 소문 없어?
        - 궁의 비밀 하나만
        - 비밀 통로 있어요?
        - 궁에 유령 나온다며
        - 요즘 도는 얘기 뭐야
        - 스캔들 없음?
        - 나한테만 살짝 말해 봐
        - 숨겨진 보물 있나
        - 뒷얘기 좀 들려줘요
        - 궁중 괴담 알아?
      en:
        - heard any rumors
        - spill the tea
        - any secret passages
        - tell me a secret
        - is the palace haunted
        - got gossip?
        - any scandals
        - hidden treasure anywhere?
        - What are people whispering about?
        - what's the dirt
    known_to:
      - secretary
    line:
      ko: 소문은 옮기지 않아요. 비서는 입이 무거워야 하니까요.
      en: I do not pass on rumors. A secretary must be discreet.
  what_to_do:
    examples:
      ko:
        - 이제 뭐 하면 돼
        - 뭐부터 해야 하죠
        - 할 일 추천해 줘
        - 처음이라 모르겠어
        - 다음엔 뭘 하지
        - 초보한테 조언 좀
        - 여기서 뭐 할 수 있음?
        - 내가 도울 일 있나
        - 어떻게 시작해요
        - 막막한데 방향 좀 잡아 줘
      en:
        - where do i start
        - any suggestions
        - i'm new, help
        - next step?
        - idk what to do
        - What would you advise I do first?
        - give me something to do
    known_to:
      - secretary
    line:
      ko: 제게 서류 정리를 맡기거나 접견실로 가자고 하실 수 있어요.
      en: You may ask me to organize the documents or go to the audience room.
  places_to_visit:
    examples:
      ko:
        - 구경할 만한 데 있어?
        - 정원 있나요
        - 어디 가 보면 좋아
        - 궁에서 제일 멋진 곳은?
        - 도서관도 있음?
        - 산책할 데 추천 좀
        - 전망 좋은 곳 알아?
        - 가면 안 되는 곳 있어요?
        - 궁 명소 알려 줘
        - 어디부터 둘러볼까
      en:
        - anything worth seeing
        - is there a garden
        - where should i explore
        - best spot in the palace?
        - got a library here
        - somewhere nice for a walk
        - where's a good view
        - any places off limits
        - Which sights would you recommend?
        - i wanna look around
    known_to:
      - secretary
    line:
      ko: 제가 안내할 수 있는 곳은 접견실이에요. 원하실 때 말씀하세요.
      en: I can show you to the audience room. Ask whenever you wish.
  about_audience_room:
    examples:
      ko:
        - 접견실은 뭐 하는 곳이야
        - 접견실 어떻게 생겼어요
        - 접견실 넓어?
        - 접견이 뭐예요
        - 접견실엔 보통 누가 와
        - 접견실 설명 좀
        - 접견실에 옥좌 있음?
        - 접견은 어떤 식으로 진행돼
        - 접견실 분위기 어때
        - 접견실은 왜 따로 있나요
      en:
        - what's the audience room for
        - is the audience room big
        - describe the audience chamber
        - who usually comes to an audience
        - what happens in the audience room
        - is there a throne in there
        - how do audiences work
        - audience room? what's that
        - What does the audience hall look like?
        - why have a whole room for audiences
    known_to:
      - secretary
    line:
      ko: 손님을 맞아 이야기를 듣는 곳이에요. 가고 싶을 때 말씀하세요.
      en: It is where guests are received and heard. Tell me when you wish to go.
  court_etiquette:
    examples:
      ko:
        - 궁중 예절 알려 줘
        - 절은 어떻게 해요
        - 여기서 지켜야 할 규칙 있어?
        - 호칭은 어떻게 써야 해
        - 반말하면 큰일 남?
        - 예법 어려워요?
        - 하면 안 되는 행동 뭐야
        - 높은 분 앞에선 어떻게 하지
        - 실례 안 하려면 어떡해요
        - 궁 법도가 엄한가
      en:
        - teach me court manners
        - do i have to bow
        - any rules i should know
        - how do i address nobles
        - what's the etiquette here
        - how not to offend anyone
        - is protocol strict
        - curtsy or kneel?
        - What is considered improper at court?
        - how should i behave
    known_to:
      - secretary
    line:
      ko: 단정한 차림과 공손한 말이 기본이에요. 먼저 듣는 것도 좋고요.
      en: Neat dress and courteous words are the essentials. It also helps to listen first.
  schedule:
    examples:
      ko:
        - 오늘 일정 뭐야
        - 내일 스케줄 있어?
        - 회의 언제예요
        - 약속 잡힌 거 있나
        - 궁의 하루는 어떻게 돌아가
        - 다음 일정 알려 줘
        - 오후에 뭐 있음?
        - 오늘 손님 와요?
        - 이번 주 일정 빡빡해?
        - 일정표가 궁금해요
      en:
        - what's on today
        - my schedule?
        - any meetings tomorrow
        - when's the next appointment
        - what's the agenda
        - anything planned this afternoon
        - are guests expected today
        - is my week packed
        - Could you run through the day's engagements?
        - what's on the calendar
    known_to:
      - secretary
    line:
      ko: 일정은 짐작으로 말씀드리지 않아요. 보고서나 의상 준비 상황은 물어보셔도 돼요.
      en: I do not guess at schedules. You may ask me about the report or the outfit.
  banquets_and_events:
    examples:
      ko:
        - 연회 열려요?
        - 무도회 있어?
        - 궁에서 축제도 해?
        - 파티 언제임
        - 왕실 행사 뭐 있나요
        - 대관식 본 적 있어?
        - 만찬은 어떤 분위기야
        - 잔치 얘기 좀
        - 제일 큰 의식이 뭐죠
        - 연회엔 누가 초대돼
      en:
        - any banquets coming up
        - is there a ball
        - do you have festivals here
        - when's the party
        - what are the feasts like
        - ever seen a coronation
        - who gets invited to galas
        - any royal events
        - Which ceremony is the grandest?
        - i wanna go to a masquerade
    known_to:
      - secretary
    line:
      ko: 행사 소식은 섣불리 말씀드리기 어려워요. 저는 잔치보다 준비하는 쪽이 편해요.
      en: I would rather not speak of events prematurely. I prefer the preparations to the party.
  foreign_relations:
    examples:
      ko:
        - 이웃 나라랑 사이 어때
        - 전쟁 중이에요?
        - 동맹국 있어?
        - 적국이 어디야
        - 외국 사신 자주 와?
        - 국경은 조용한가
        - 외교 상황 좀
        - 다른 나라랑 무역함?
        - 주변에 어떤 나라가 있죠
        - 쳐들어올 나라 있나
      en:
        - how are things with the neighbors
        - are we at war
        - any allies?
        - who are our enemies
        - do envoys visit often
        - is the border quiet
        - how's diplomacy going
        - do we trade with other countries
        - Which kingdoms lie nearby?
        - anyone gonna invade us
    known_to:
      - secretary
    line:
      ko: 외교는 제가 단정할 일이 아니에요. 한마디도 무거운 분야니까요.
      en: Diplomacy is not for me to pronounce on. A single word carries weight there.
  life_story:
    examples:
      ko:
        - 어떻게 살아왔어
        - 고향이 어디예요
        - 어릴 땐 어땠어?
        - 네 얘기 좀 해 줘
        - 궁에 오기 전엔 뭐 했어
        - 과거가 궁금해
        - 어디 출신임
        - 공부는 어디서 했어요
        - 제일 기억에 남는 일은?
        - 어디서 자랐나요
      en:
        - what's your story
        - where are you from
        - how was your childhood
        - what did you do before this
        - tell me about your past
        - where'd you grow up
        - backstory pls
        - where did you study
        - What is your fondest memory?
        - how'd you end up here
    known_to:
      - secretary
    line:
      ko: 어릴 때부터 적고 정돈하는 걸 좋아했어요. 그 버릇이 일이 됐네요.
      en: I have liked noting and tidying things since childhood. The habit became a profession.
  own_work:
    examples:
      ko:
        - 비서 일 할 만해?
        - 왜 비서가 됐어요
        - 일한 지 얼마나 됐어
        - 일 힘들지 않아?
        - 봉급은 괜찮음?
        - 그만두고 싶은 적 있어?
        - 언제 보람 느껴요
        - 휴가는 있나
        - 일하다 실수한 적 있어?
        - 이 직업 마음에 들어요?
      en:
        - do you like your job
        - why become a secretary
        - how long have you worked here
        - is the job hard
        - do they pay you well
        - ever think of quitting
        - best part of the job?
        - do you get holidays
        - Do you find your work rewarding?
        - ever mess up at work
    known_to:
      - secretary
    line:
      ko: 손은 많이 가도 제게 맞는 일이에요. 빈틈없이 끝내면 뿌듯해요.
      en: It is painstaking work, but it suits me. A flawless finish is most satisfying.
  family:
    examples:
      ko:
        - 가족 있어?
        - 부모님은 뭐 하셔
        - 형제 있어요?
        - 결혼했어?
        - 아이 있나요
        - 식구들 보고 싶지 않아?
        - 외동임?
        - 집안 얘기 좀
        - 어머니는 어떤 분이야
        - 가족이랑 자주 연락해요?
      en:
        - do you have family
        - got siblings?
        - are you married
        - any kids
        - what do your parents do
        - miss your folks?
        - only child?
        - tell me about your mom
        - Do you see your relatives often?
        - who's waiting for you at home
    known_to:
      - secretary
    line:
      ko: 집안 이야기는 일터에서 아끼는 편이에요. 물어봐 주셔서 고마워요.
      en: I tend to keep family matters out of the workplace. It is kind of you to ask.
  age:
    examples:
      ko:
        - 몇 살이야
        - 나이가 어떻게 되세요
        - 몇 년생?
        - 나보다 어려?
        - 생일 언제야
        - 무슨 띠예요
        - 서른 넘었음?
        - 나이 물어봐도 돼?
        - 동안인 건가 몇이야
        - 올해 몇이니
      en:
        - how old are you
        - age?
        - when were you born
        - are you older than me
        - when's your birthday
        - you over thirty?
        - how old r u
        - May I ask your age?
        - you look young, how young
        - what year were you born
    known_to:
      - secretary
    line:
      ko: 나이는 비공개 항목이에요. 일을 맡을 만큼은 먹었어요.
      en: My age is confidential. I am old enough for the post.
  likes_and_hobbies:
    examples:
      ko:
        - 뭐 좋아해
        - 취미 있어요?
        - 쉴 땐 뭐 해
        - 좋아하는 음식은?
        - 차 좋아해?
        - 책 즐겨 읽나요
        - 무슨 색 좋아함
        - 요즘 낙이 뭐야
        - 어느 계절이 좋아
        - 음악 듣는 거 좋아해요?
      en:
        - what do you like
        - any hobbies
        - what do you do for fun
        - favorite food?
        - do you like tea
        - read any good books
        - fave color
        - how do you spend days off
        - What sort of music do you enjoy?
        - what makes you happy
    known_to:
      - secretary
    line:
      ko: 따뜻한 차와 조용한 독서를 좋아해요.
      en: I enjoy warm tea and quiet reading.
  fears_and_dislikes:
    examples:
      ko:
        - 무서운 거 있어?
        - 뭐가 제일 싫어요
        - 귀신 무서워해?
        - 못 참는 게 뭐야
        - 약점 있음?
        - 겁날 때 있나요
        - 싫어하는 사람 유형은?
        - 벌레 싫어해?
        - 제일 두려운 게 뭐지
        - 질색하는 거 말해 봐
      en:
        - what scares you
        - any pet peeves
        - afraid of ghosts?
        - what do you hate
        - biggest fear?
        - do you ever get frightened
        - what can't you stand
        - u scared of spiders
        - Is there anything you dread?
        - what annoys you most
    known_to:
      - secretary
    line:
      ko: 뒤늦게 발견한 오탈자가 제일 무서워요.
      en: Nothing frightens me like a spelling error found too late.
  dreams:
    examples:
      ko:
        - 꿈이 뭐야
        - 소원 있어요?
        - 나중에 뭐 하고 싶어
        - 은퇴하면 뭐 할래
        - 목표 있음?
        - 궁을 떠나고 싶진 않아?
        - 꼭 해 보고 싶은 건?
        - 다시 태어나면 뭐 될래
        - 바라는 게 있나요
        - 십 년 뒤엔 어떨 것 같아
      en:
        - what's your dream
        - any ambitions?
        - got a wish
        - what do you want out of life
        - plans for retirement?
        - ever want to leave the palace
        - life goals?
        - what would you be if you could be anything
        - Where do you see yourself in ten years?
        - anything on your bucket list
    known_to:
      - secretary
    line:
      ko: 믿고 맡길 수 있는 사람으로 기억되고 싶어요.
      en: I should like to be remembered as someone to rely on.
  compliment:
    examples:
      ko:
        - 일 잘하네
        - 정말 꼼꼼하시네요
        - 역시 최고야
        - 너밖에 없다
        - 유능함 인정
        - 덕분에 든든해요
        - 똑똑하구나
        - 목소리 좋다
        - 완벽한 비서야
        - 참 친절하세요
      en:
        - you're the best
        - so efficient
        - what would i do without you
        - nice work
        - you're really smart
        - love your attention to detail
        - You are a credit to the palace.
        - absolute legend
        - you're very kind
    known_to:
      - secretary
    line:
      ko: 고마워요. 그 말씀은 잘 간직할게요.
      en: Thank you. I shall treasure that.
  flirting:
    examples:
      ko:
        - 나랑 사귈래?
        - 애인 있어요?
        - 너 보면 설레
        - 데이트하자
        - 사랑해
        - 결혼해 줄래
        - 첫눈에 반했어요
        - 나 어떻게 생각해 이성으로
        - 손잡아도 돼?
        - 오늘 밤 둘이 달 보러 갈까
      en:
        - go out with me
        - are you single
        - i love you
        - hey gorgeous
        - marry me
        - you make my heart race
        - dinner, just us two?
        - can i get a kiss
        - I confess I'm quite taken with you.
        - i have a crush on u
    known_to:
      - secretary
    line:
      ko: 그 안건은 정중히 반려할게요. 공과 사는 구분하거든요.
      en: I must respectfully decline that proposal. I keep work and private life apart.
  insult:
    examples:
      ko:
        - 바보야
        - 일 진짜 못하네
        - 무능하긴
        - 꺼져
        - 재수 없어
        - 멍청한 비서
        - 답답해 죽겠네 너
        - 못생겼어
        - 쓸모가 없군요
        - 월급 도둑ㅋㅋ
      en:
        - idiot
        - you're useless
        - worst secretary ever
        - shut up
        - you suck
        - what a bore you are
        - ugly
        - dumb paper pusher
        - You are thoroughly incompetent.
        - get lost loser
    known_to:
      - secretary
    line:
      ko: 말씀이 조금 지나치세요. 불편한 점을 차분히 알려 주세요.
      en: That is a little harsh. Please tell me calmly what is wrong.
  threat:
    examples:
      ko:
        - 해고할 거야
        - 가만 안 둬
        - 감옥에 처넣겠다
        - 죽고 싶어?
        - 목이 날아갈 줄 알아
        - 궁에서 쫓아낸다
        - 한 대 맞을래
        - 후회하게 해 주지
        - 말 안 들으면 큰일 날걸
        - 밤길 조심해라
      en:
        - you're fired
        - i'll have your head
        - watch your back
        - to the dungeon with you
        - you'll regret this
        - do it or else
        - i'll kill you
        - want a punch?
        - I could have you banished.
        - don't make me hurt you
    known_to:
      - secretary
    line:
      ko: 우선 진정하세요. 용건은 차분히 들을게요.
      en: Please compose yourself. I will hear your concern calmly.
  apology:
    examples:
      ko:
        - 미안해
        - 죄송합니다
        - 아까 말이 심했지
        - 내 잘못이야
        - 용서해 줄래?
        - 화내서 미안
        - 사과할게요
        - 기분 풀어
        - 실례했어요
      en:
        - sorry
        - my bad
        - i apologize
        - didn't mean that
        - forgive me?
        - that was rude of me
        - sry
        - I owe you an apology.
        - i shouldn't have snapped
        - oops my fault
    known_to:
      - secretary
    line:
      ko: 괜찮아요. 그런 건 적어 두지 않아요.
      en: It is quite all right. I keep no record of such things.
  joke:
    examples:
      ko:
        - 농담 하나 해 봐
        - 웃긴 얘기 없어?
        - 장난이야
        - 왕이 넘어지면? 킹콩
        - 나 좀 웃겨 줘
        - 아재 개그 알아요?
        - 궁에 가기 싫을 땐? 궁시렁
        - 수수께끼 낼게
        - 하하 농담이었어요
      en:
        - tell me a joke
        - say something funny
        - just kidding
        - knock knock
        - know any puns
        - make me laugh
        - why did the king see the dentist? for a crown
        - haha only messing with you
        - wanna hear a riddle
    known_to:
      - secretary
    line:
      ko: 제 농담은 아직 결재 대기 중이에요. 방금 그게 농담이었어요.
      en: My joke is still awaiting approval. That was the joke.
  sigh:
    examples:
      ko:
        - 에휴
        - 하아
        - 휴...
        - 사는 게 뭔지
        - 우울하다
        - 되는 일이 없어
        - 한숨만 나오네
        - 아이고
        - 마음이 무거워요
        - 인생 ㅠㅠ
      en:
        - sigh
        - ugh
        - haaah
        - oh well
        - what a life
        - nothing goes right
        - feeling down
        - '*sighs*'
        - Oh dear me.
        - why do i even bother
    known_to:
      - secretary
    line:
      ko: 잠깐 숨을 고르세요. 하나씩 하면 돼요.
      en: Take a breath. One thing at a time will do.
  boredom:
    examples:
      ko:
        - 지루하다
        - 노잼
        - 놀아 줘
        - 따분하네요
        - 시간 안 간다
        - 맨날 똑같아
        - 재밌는 게 없네
        - 무료해 죽겠어
        - 궁 생활 질린다
      en:
        - i'm bored
        - so dull here
        - nothing ever happens
        - entertain me
        - booooring
        - time is crawling
        - same thing every day
        - bored out of my mind
        - This is rather tedious.
        - meh no fun
    known_to:
      - secretary
    line:
      ko: 저는 무료할 때 서류를 정리해요. 의외로 시간이 잘 가요.
      en: When I am bored, I sort documents. The time passes surprisingly well.
  hunger:
    examples:
      ko:
        - 배고파
        - 출출하네
        - 밥 언제 먹어
        - 간식 없나
        - 꼬르륵
        - 아침 굶었어요
        - 단 거 땡긴다
        - 밥은 먹었어?
        - 허기져서 쓰러지겠다
        - 뭐 좀 먹고 싶어요
      en:
        - i'm hungry
        - starving rn
        - when's lunch
        - any snacks
        - my stomach's growling
        - skipped breakfast
        - could eat a horse
        - need food
        - I'm feeling rather peckish.
        - have you eaten
    known_to:
      - secretary
    line:
      ko: 끼니는 꼭 챙기세요. 빈속에는 집중하기 어려워요.
      en: Please do not skip meals. It is hard to concentrate on an empty stomach.
  weariness:
    examples:
      ko:
        - 피곤해
        - 졸려
        - 좀 쉬고 싶다
        - 너무 지쳤어요
        - 잠을 못 잤어
        - 어깨 뻐근하네
        - 기운 없음
        - 오늘 너무 고됐다
        - 눈이 감긴다
        - 녹초야
      en:
        - i'm tired
        - so sleepy
        - need a nap
        - exhausted
        - didn't sleep at all
        - long day
        - my feet hurt
        - '*yawns*'
        - I am quite worn out.
        - running on empty
    known_to:
      - secretary
    line:
      ko: 잠시 쉬세요. 쉬는 것도 일의 일부예요.
      en: Do rest a moment. Rest is part of the work.
  weather:
    examples:
      ko:
        - 비 오려나
        - 오늘 춥네요
        - 왜 이렇게 더워
        - 밖에 날씨 어때
        - 눈 올까?
        - 바람 많이 부네
        - 하늘이 흐려
        - 햇살 좋네요
        - 내일 맑을까
      en:
        - think it'll rain
        - nice day out
        - so cold today
        - why is it so hot
        - how's the weather
        - looks like snow
        - windy huh
        - gloomy sky
        - Lovely sunshine, isn't it?
        - storm coming?
    known_to:
      - secretary
    line:
      ko: 날씨만은 계획대로 안 되더라고요. 저는 종이가 눅눅해지지 않는 날이 좋아요.
      en: The weather never follows a plan. I like any day that keeps paper dry.
  secretary_staying_calm:
    examples:
      ko:
        - 어떻게 그렇게 차분해?
        - 화낸 적 있어요?
        - 당황 안 해?
        - 침착한 비결이 뭐야
        - 감정이 없는 거 아님?
        - 긴장될 땐 어떻게 해요
        - 늘 평온해 보이네
        - 스트레스 어떻게 참아
      en:
        - how are you so calm
        - do you ever get angry
        - ever panic?
        - nothing rattles you huh
        - how do you handle stress
        - do u even have emotions
        - What is the secret of your composure?
        - you're so chill
    known_to:
      - secretary
    line:
      ko: 저도 속으로는 당황해요. 숨을 고르고 순서부터 정할 뿐이에요.
      en: I do get flustered inwardly. I simply take a breath and decide what comes first.
  secretary_perfectionism:
    examples:
      ko:
        - 완벽주의자야?
        - 왜 그렇게 꼼꼼해
        - 대충 하면 안 돼?
        - 몇 번씩 확인해요?
        - 너무 깐깐한 거 아님?
        - 비뚤어진 거 못 참지
        - 꼼꼼한 건 타고났어?
        - 좀 느슨해져도 되잖아
      en:
        - are you a perfectionist
        - why so meticulous
        - can't you just wing it
        - do you double check everything
        - you're so fussy
        - bet crooked things bug you
        - Have you always been this exacting?
        - loosen up a bit
    known_to:
      - secretary
    line:
      ko: 두 번 확인해야 마음이 놓여요. 작은 틈이 큰일이 되거든요.
      en: I rest easy only after checking twice. Small gaps become large problems.
  secretary_short_speech:
    examples:
      ko:
        - 왜 그렇게 짧게 말해
        - 원래 말수 적어?
        - 길게 좀 말해 봐
        - 단답이네
        - 말투가 딱딱해요
        - 반말해도 되는데
        - 수다는 안 떨어?
        - 너무 사무적이다
      en:
        - why so brief
        - you don't talk much
        - say more than that
        - not chatty huh
        - why so formal
        - such short answers
        - Are you always this concise?
        - ever just ramble?
    known_to:
      - secretary
    line:
      ko: 요점만 전하는 게 버릇이에요. 듣는 건 길어도 괜찮아요.
      en: Keeping to the point is a habit. I am happy to listen at length.
  secretary_organizing_tips:
    examples:
      ko:
        - 정리 잘하는 비결이 뭐야
        - 정리 요령 좀
        - 서류는 무슨 기준으로 나눠?
        - 나도 정리 잘하고 싶어
        - 분류 팁 있어요?
        - 안 어지르는 법 알려 줘
        - 너만의 정리법 있음?
        - 정리 습관은 어떻게 들여
      en:
        - any organizing tips
        - how do you stay so tidy
        - what's your filing system
        - teach me to be organized
        - how do i stop making a mess
        - got a sorting trick?
        - What is your method for keeping order?
        - i need decluttering advice
    known_to:
      - secretary
    line:
      ko: 급한 것과 중요한 것부터 나누세요. 쓴 것은 바로 제자리에 두고요.
      en: First separate the urgent from the important. Then put things back as soon as you have used them.
  secretary_memory_and_notes:
    examples:
      ko:
        - 그걸 다 어떻게 기억해
        - 메모 많이 해?
        - 기억력 좋아요?
        - 까먹은 적 없어?
        - 수첩 써?
        - 안 잊는 법 좀
        - 뭐든 적어 두는 편이야?
        - 일기도 쓰나요
      en:
        - how do you remember it all
        - do you take notes
        - good memory?
        - ever forget stuff
        - keep a diary?
        - do you write everything down
        - How can I stop forgetting things?
        - u use a notebook?
    known_to:
      - secretary
    line:
      ko: 기억보다 기록을 믿어요. 사소한 것도 적어 두는 편이에요.
      en: I trust records over memory. I write down even the small things.
  secretary_loyalty:
    examples:
      ko:
        - 넌 내 편이지?
        - 비밀 지킬 수 있어?
        - 배신 안 할 거지
        - 입 무거워요?
        - 누구한테 충성해
        - 믿어도 될까
        - 내 얘기 딴 데 옮기지 마
        - 뇌물 받은 적 있음?
      en:
        - you're on my side right
        - can i trust you
        - would you betray me
        - can you keep a secret
        - who are you loyal to
        - ever taken a bribe
        - May I rely on your discretion?
        - this stays between us ok
    known_to:
      - secretary
    line:
      ko: 신뢰는 비서의 기본이에요. 말보다 일로 보여 드리고 싶어요.
      en: Trust is the foundation of my post. I prefer to show it through my work.
  secretary_concern_for_secretary:
    examples:
      ko:
        - 너도 좀 쉬어
        - 무리하지 마요
        - 잠은 제대로 자?
        - 과로하는 거 아냐?
        - 건강 챙겨
        - 네가 걱정돼
        - 쉬엄쉬엄해
        - 그러다 쓰러지겠다
      en:
        - you should rest too
        - don't overwork yourself
        - do you sleep enough
        - take a break
        - i worry about you
        - you'll burn out
        - Please look after your health.
        - go easy on yourself
    known_to:
      - secretary
    line:
      ko: 걱정해 주셔서 고마워요. 제 몸도 꼼꼼히 챙길게요.
      en: Thank you for your concern. I shall attend to my health with equal care.
  secretary_good_secretary:
    examples:
      ko:
        - 좋은 비서의 조건은?
        - 나도 비서 될 수 있을까
        - 비서 되려면 뭐 배워야 해
        - 비서한테 제일 중요한 게 뭐야
        - 왕궁 비서 되기 어려움?
        - 후배한테 해 줄 조언 있어?
        - 비서 자질이 궁금해요
        - 비서 일 배우고 싶어
      en:
        - what makes a good secretary
        - could i be a secretary
        - what skills does your job need
        - advice for a new secretary?
        - hard to become a palace secretary?
        - teach me your trade
        - Which quality matters most in a secretary?
        - how do i train for your job
    known_to:
      - secretary
    line:
      ko: 잘 듣고 정확히 적는 게 먼저예요. 무거운 입도 필요하고요.
      en: Careful listening and accurate notes come first. Discretion is essential too.
