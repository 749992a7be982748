format: 1
name: palace
languages: [ko, en]

characters:
  secretary:
    name: {ko: 비서, en: the Secretary}
    persona:
      ko: 왕궁의 비서. 차분하고 꼼꼼하며, 해요체로 짧게 말한다.
      en: The palace secretary. Calm, precise and courteous; speaks briefly.

tables:
  places:
    - id: 집무실
      name: {ko: 집무실, en: office}
      aliases: [사무실, study]
    - id: 접견실
      name: {ko: 접견실, en: audience room}
      aliases: [알현실, 응접실, audience chamber, audience hall, reception room, reception hall]
  activities:
    - id: 대기
      name: {ko: 대기, en: standing by}

synonyms:
  - [organize, organise, reorganize, tidy, sort, arrange, rearrange, file, clean, straighten, neaten, collate,
     declutter, categorize, classify, put in order, get in order, set in order, put away, square away,
     clear up, go through, 정리, 정돈, 정리정돈, 치우다, 분류, 정렬, 청소, 추리다, 갈무리]
  - [go, come, relocate, step, make way, lead way, show way, bring to, show to, show into, adjourn, hurry,
     accompany, usher, hit, bounce, 올라가다, 내려가다, 행차, 오다, 움직이다, 동행, 납시다, 앞장서다, 입장]
  - [document, files, paper, paperwork, doc, dossier, scroll, 서류, 문서, 문건, 공문, 공문서, 파일, 서류철, 종이]
  - [outfit, attire, robe, clothes, 의상, 복장, 옷, 예복, 의복, 옷차림]

state:
  location:
    type: text
    names: places
    default: 집무실
    label: {ko: 위치, en: location}
    examples:
      ko: ["지금 어디야?", "어디에 있어?", "현재 위치가 어디야?"]
      en: ["Where are you?", "Where are we now?", "What is your location?"]
    line:
      ko: "지금 {{ state.location }}에 있어요."
      en: "I'm in the {{ state.location }}."
  activity:
    type: text
    names: activities
    default: 대기
    label: {ko: 하는 일, en: activity}
    examples:
      ko: ["지금 뭐 해?", "바빠?"]
      en: ["What are you doing?", "Are you busy?"]
    line:
      ko: "지금 {{ state.activity }} 중이에요."
      en: "I'm {{ 'busy with ' if state.activity != '대기' }}{{ state.activity }}."
  report_reviewed:
    type: bool
    default: true
    label: {ko: 보고서 검토, en: report reviewed}
    examples:
      ko: ["보고서 검토했어?"]
      en: ["Have you reviewed the report?"]
    line:
      ko: "보고서 검토는 {{ '끝났어요' if state.report_reviewed else '아직이에요' }}."
      en: "The report {{ 'has been reviewed' if state.report_reviewed else 'is not reviewed yet' }}."
  outfit_arranged:
    type: bool
    default: true
    label: {ko: 의상 준비, en: outfit arranged}
    examples:
      ko: ["의상 준비됐어?", "옷은 정돈했어?"]
      en: ["Is the outfit arranged?", "Is the outfit prepared?"]
    line:
      ko: "의상 준비는 {{ '끝났어요' if state.outfit_arranged else '아직이에요' }}."
      en: "The outfit {{ 'is arranged' if state.outfit_arranged else 'is not arranged yet' }}."
  documents_organized:
    type: bool
    default: false
    label: {ko: 서류 정리, en: documents organized}
    examples:
      ko: ["서류 정리했어?"]
      en: ["Are the documents organized?"]
    line:
      ko: "서류 정리는 {{ '끝났어요' if state.documents_organized else '아직이에요' }}."
      en: "The documents {{ 'are organized' if state.documents_organized else 'are not organized yet' }}."

actions:
  organize_documents:
    label: {ko: 서류 정리, en: organize the documents}
    examples:
      ko: [서류 정리해줘]
      en: [Organize the documents]
    needs:
      - reason: already_done
        check: not state.documents_organized
        line:
          ko: 서류는 이미 정리되어 있어요.
          en: The documents are already organized.
      - reason: wrong_location
        check: state.location == '집무실'
        line:
          ko: 서류 정리는 집무실에서만 할 수 있어요.
          en: I can only organize the documents in the office.
      - reason: busy
        check: state.activity == '대기'
        line:
          ko: 지금은 다른 일을 하고 있어서 서류를 정리할 수 없어요.
          en: I'm busy with something else, so I can't organize the documents now.
    tool: organize_documents
    effects:
      - set: {documents_organized: true}
    lines:
      completed:
        ko: 서류 정리를 마쳤어요.
        en: I've finished organizing the documents.
      tool_failed:
        ko: 서류를 정리하지 못했어요.
        en: I couldn't organize the documents.

  move_to_audience_room:
    label: {ko: 접견실로 이동, en: go to the audience room}
    examples:
      ko: [접견실로 가자]
      en: [Go to the audience room]
    needs:
      - reason: already_there
        check: state.location != '접견실'
        line:
          ko: 이미 접견실에 있어요.
          en: We're already in the audience room.
      - reason: move_not_allowed
        check: >-
          state.location == '집무실' and state.activity == '대기'
          and state.report_reviewed and state.outfit_arranged and state.documents_organized
        line:
          ko: 아직 접견실로 이동할 수 없어요.
          en: We can't go to the audience room yet.
    effects:
      - set: {location: 접견실}
    lines:
      completed:
        ko: [접견실로 이동했어요., 접견실에 도착했어요.]
        en: [We're in the audience room now., We've arrived in the audience room.]
