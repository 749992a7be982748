// The page's own words. English is the key, and `{}` is filled in order.

const KOREAN = {
  Thread: "스레드", Player: "플레이어", none: "없음", Open: "열기", New: "새로", Key: "키",
  Conversation: "대화", "Earlier turns": "이전 턴", "Say something, such as:": "이렇게 말해 보세요.",
  "Speak to": "말할 상대", "Your line": "할 말", "Say something…": "말을 걸어 보세요…", Send: "보내기",
  "Behind the scenes": "무대 뒤", State: "상태", Undo: "되돌리기", Reset: "처음부터", Save: "저장", Load: "불러오기",
  "Save's name": "저장 이름", Receipt: "영수증", "Possible now": "지금 가능한 일",
  "Stand in for the game": "게임 대신하기", Event: "이벤트", "Send event": "이벤트 보내기", Scene: "장면",
  "Send scene": "장면 보내기", "Download as a test": "테스트로 내려받기",
  "This service needs a key": "키가 필요해요", "FORSOOTH_API_KEY, or a player's token": "FORSOOTH_API_KEY 또는 플레이어 토큰",
  Continue: "계속", "Forget the key": "키 지우기", "Not the key. Try again.": "맞는 키가 아니에요. 다시 입력해 주세요.",
  "The token has expired.": "토큰이 만료됐어요.",
  "The service cannot be reached. It is safe to try again.": "서비스에 연결할 수 없어요. 다시 시도해도 안전해요.",
  "That was not accepted. Check what you typed.": "입력한 내용을 받을 수 없어요. 다시 확인해 주세요.",
  "Give the save a name.": "저장 이름을 적어 주세요.", "Give the thread a name.": "스레드 이름을 적어 주세요.",
  "Name the event.": "이벤트 이름을 적어 주세요.", "The scene must be a JSON object.": "장면은 JSON 객체여야 해요.",
  "This thread was deleted. Open another.": "이 스레드는 삭제됐어요. 다른 스레드를 열어 주세요.",
  "The world was not reloaded, so the last good one goes on.": "월드를 다시 읽지 못해서 마지막 정상 버전으로 진행해요.",
  "Saved after turn {}": "{}턴 뒤에 저장했어요", "after turn {}": "{}턴 뒤", "Receipt of turn {}": "{}턴의 영수증",
  "No turn yet": "아직 턴이 없어요", "why?": "왜?", "Waiting…": "기다리는 중…", rewound: "되돌려짐",
  "{} waits for your answer": "{}: 대답을 기다려요", Decline: "거절", "Waiting for the game": "게임을 기다리는 중",
  Succeeded: "성공", Failed: "실패", "was {}": "이전 {}", changed: "바뀜", "asks first": "먼저 물어봄", possible: "가능", "not now": "지금은 불가",
  "Undid turn {}": "{}턴을 되돌림", "Undid a turn": "한 턴을 되돌림", "Loaded “{}”": "“{}” 불러옴", "Loaded a save": "저장을 불러옴",
  "Started again": "처음부터 다시", "Chose “{}”": "“{}” 선택", Accepted: "수락", Declined: "거절함", "The game asked": "게임의 요청",
  "The game reported": "게임의 보고", "Event: {}": "이벤트: {}", Forked: "복사됨", Restored: "복원됨",
  done: "완료", "nothing was asked": "요청 없음", "waits for a yes": "승낙을 기다림", declined: "거절됨", "waits for the game": "게임을 기다림",
  "another character's to do": "다른 인물의 일", "only the game may ask": "게임만 요청 가능", "no such action": "없는 행동",
  "needs more detail": "정보가 더 필요함", "those values do not fit": "값이 맞지 않음", "past a limit": "한도를 넘음",
  "its tool failed": "도구 실패", "the game could not do it": "게임이 수행하지 못함", "the game took too long": "게임 응답 시간 초과",
  "already under way": "이미 진행 중", "the terms have changed": "조건이 바뀜", "no one is there": "자리에 없음", "it may not have been asked for": "요청이 아닐 수 있음",
  Reading: "해석", Proposed: "제안", "by the {}": "({})", matcher: "매처", model: "모델", game: "게임", player: "플레이어",
  "Looked up": "조회", Checks: "검사", Met: "충족", "Not met: {}": "미충족: {}", Rolls: "주사위", Triggers: "트리거", Changes: "변경",
  Judge: "판정", "Dropped words": "버린 말", Memories: "기억", "(since forgotten or rewound)": "(잊었거나 되돌려짐)",
  Sources: "출처", Faults: "오류", Model: "모델", "{} calls, {} tokens in, {} out, {} s": "호출 {}번, 입력 {}토큰, 출력 {}토큰, {}초", nothing: "없음",
  "Misread?": "잘못 읽었나요?", "What was meant": "의도한 행동", "Pick what was meant…": "의도한 행동을 고르세요…", "No action": "행동 아님",
  "Add to the examples of {}:": "{}의 examples에 추가:", "A row for forsooth eval:": "forsooth eval용 한 줄:",
};

export const language = sessionStorage.getItem("forsooth-language") ?? navigator.language;
export const isKorean = language.startsWith("ko");

export function t(text, ...values) {
  return ((isKorean && KOREAN[text]) || text).replaceAll("{}", () => values.shift());
}

export function translatePage() {
  document.documentElement.lang = isKorean ? "ko" : "en";
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replace(/\S(.*\S)?/, (text) => t(text));
  for (const name of ["aria-label", "placeholder"]) {
    for (const one of document.querySelectorAll(`[${name}]`)) one.setAttribute(name, t(one.getAttribute(name)));
  }
}

const REASONS = {
  completed: "done", no_action: "nothing was asked", offered: "waits for a yes", declined: "declined", ordered: "waits for the game",
  wrong_character: "another character's to do", game_only: "only the game may ask", unknown_action: "no such action",
  missing_action: "no such action", missing_argument: "needs more detail", bad_arguments: "those values do not fit",
  out_of_range: "past a limit", tool_failed: "its tool failed", order_failed: "the game could not do it",
  order_expired: "the game took too long", order_open: "already under way", terms_changed: "the terms have changed",
  absent: "no one is there", not_requested: "it may not have been asked for",
};

/** A world's own reason is its author's words, with underscores between them. */
export const reasonText = (reason) => t(Object.hasOwn(REASONS, reason) ? REASONS[reason] : reason.replaceAll("_", " "));
