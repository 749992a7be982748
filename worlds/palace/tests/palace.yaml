- name: a refusal offers the way forward
  steps:
    - say: 접견실로 가자
      reason: move_not_allowed
      says: 아직 접견실로 이동할 수 없어요.
      offer: organize_documents
    - {say: 응, says: 서류 정리를 마쳤어요., state: {documents_organized: true, location: 집무실}}
    - {say: Go to the audience room, state: {location: 접견실}}

- name: only a request acts
  steps:
    - {say: 서류 정리하지 마, action: none}
    - {say: "Did you organize the documents?", action: none, state: {documents_organized: false}}

- name: a busy secretary refuses
  state: {activity: 회의}
  steps:
    - {say: 서류 정리해줘, reason: busy, offer: none}
