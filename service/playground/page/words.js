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
  "Name the event.": "이벤트 이름을 적어 주세요.",
 
  "after turn {}": "{}턴 뒤", "Receipt of turn {}": "{}턴의 영수증",
  "No turn yet": "아직 턴이 없어요", "why?": "왜?", "Waiting…": "기다리는 중…", rewound: "되돌려짐",
  "{} waits for your answer": "{}: 대답을 기다려요", "Waiting for the game": "게임을 기다리는 중",
  Succeeded: "성공", Failed: "실패", "was {}": "이전 {}", changed: "바뀜", "asks first": "먼저 물어봄", possible: "가능", "not now": "지금은 불가",
  "Undid turn {}": "{}턴을 되돌림", "Undid a turn": "한 턴을 되돌림", "Loaded “{}”": "“{}” 불러옴", "Loaded a save": "저장을 불러옴",
  "Started again": "처음부터 다시", "The game asked": "게임의 요청",
  "The game reported": "게임의 보고", "Event: {}": "이벤트: {}", Forked: "복사됨", Restored: "복원됨",
  done: "완료", "nothing was asked": "요청 없음", "waits for a yes": "승낙을 기다림", declined: "거절됨", "waits for the game": "게임을 기다림",
  "another character's to do": "다른 인물의 일", "only the game may ask": "게임만 요청 가능", "no such action": "없는 행동",
  "needs more detail": "정보가 더 필요함", "those values do not fit": "값이 맞지 않음", "past a limit": "한도를 넘음",
  "its tool failed": "도구 실패", "the game could not do it": "게임이 수행하지 못함", "the game took too long": "게임 응답 시간 초과",
  "already under way": "이미 진행 중", "the terms have changed": "조건이 바뀜", "no one is there": "자리에 없음", "it may not have been asked for": "요청이 아닐 수 있음",
  Reading: "해석", Proposed: "제안", "by the {}": "({})", matcher: "매처", model: "모델", game: "게임", player: "플레이어",
  "Looked up": "조회", Checks: "검사", Met: "충족", "Not met: {}": "미충족: {}", Rolls: "주사위", Triggers: "트리거", Changes: "변경",
  Judge: "판정", "Dropped words": "버린 말", Memories: "기억", "(since forgotten or rewound)": "(잊었거나 되돌려짐)",
  Sources: "출처", Faults: "오류", Model: "모델", nothing: "없음",
  "Misread?": "잘못 읽었나요?", "What was meant": "의도한 뜻", "Pick what was meant…": "뜻을 고르세요…",
  "It asks for nothing": "요청이 아님", Teach: "가르치기", Actions: "행동", "Look-ups": "조회", "State questions": "상태 질문", Topics: "화제",
  "To mend it here, start the service with --reload.": "여기서 고치려면 서비스를 --reload로 시작하세요.",
  "Written to taught.yaml. It now reads as: {}": "taught.yaml에 적었어요. 이제 이렇게 읽어요: {}", "Missed lines, in all threads": "모든 스레드에서 놓친 말",
  Yes: "네", No: "아니요", "Yes: {}": "네: {}", "Say it another way": "다르게 말하기", "Here: {}": "자리에 있음: {}", "no one": "아무도 없음", "{} (away)": "{} (부재)",
  "There is no such thread yet. It will appear when the game makes it.": "아직 없는 스레드예요. 게임이 만들면 나타나요.", "Start it here": "여기서 시작",
  "The world has a fault. The last good one goes on.": "월드에 오류가 있어요. 마지막 정상 버전으로 진행해요.",
  "That is not JSON: {}": "JSON이 아니에요: {}", "That must be a JSON object.": "JSON 객체여야 해요.",
  Secrets: "비밀", Overwrite: "덮어쓰기", "Load “{}”": "“{}” 불러오기", "“{}” is saved already. Load it, or overwrite it?": "“{}” 저장이 이미 있어요. 불러올까요, 덮어쓸까요?",
  "Show the latest": "최신 턴 보기", "Triggers, absences and the state then": "트리거, 부재, 그때의 상태", Away: "부재", "State then": "그때의 상태",
  "1 call": "호출 1번", "{} calls": "호출 {}번", "{}, {} tokens in, {} out, {} s": "{}, 입력 {}토큰, 출력 {}토큰, {}초", tool: "도구", lookup: "조회",
  "Who knows what": "누가 무엇을 아는가", "from {}": "출처: {}", "the player": "플레이어", untrue: "거짓", "told by the player": "플레이어가 말함",
  "it happened": "있었던 일", "added by the game": "게임이 추가함", "summed up": "요약",
  "The game's action": "게임의 행동", Arguments: "인자", Run: "실행", "State to start from": "시작할 상태", "Start from this state": "이 상태로 시작",
  "Run the world's tests": "월드 테스트 실행", refused: "조건이 맞지 않음", "the day's tokens are spent": "오늘의 토큰을 다 씀",
  fired: "발동함", "no trigger is on this event. Known: {}": "이 이벤트를 기다리는 트리거가 없어요. 있는 이벤트: {}", "it waits for the event {}": "{} 이벤트를 기다려요",
  "this is false: {}": "조건이 거짓이에요: {}", "this was true already: {}": "조건이 이미 참이었어요: {}", "it fires only once": "한 번만 발동해요",
  "its cooldown has {} to go": "대기 턴이 {} 남았어요", "{} is away": "{}: 자리에 없어요", "its action was refused: {}": "행동이 거절됐어요: {}",
  "the world has changed since this turn": "이 턴 뒤에 월드가 바뀌었어요",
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
    for (const control of document.querySelectorAll(`[${name}]`)) control.setAttribute(name, t(control.getAttribute(name)));
  }
}

const REASONS = {
  completed: "done", no_action: "nothing was asked", offered: "waits for a yes", declined: "declined", ordered: "waits for the game",
  wrong_character: "another character's to do", game_only: "only the game may ask", unknown_action: "no such action",
  missing_action: "no such action", missing_argument: "needs more detail", bad_arguments: "those values do not fit",
  out_of_range: "past a limit", tool_failed: "its tool failed", order_failed: "the game could not do it",
  order_expired: "the game took too long", order_open: "already under way", terms_changed: "the terms have changed",
  absent: "no one is there", not_requested: "it may not have been asked for", spending_limit: "the day's tokens are spent",
};

/** A world's own reason is an English name with underscores, so the Korean page has one word for all of them. */
export function reasonText(reason) {
  if (Object.hasOwn(REASONS, reason)) return t(REASONS[reason]);
  return isKorean && /^\w+$/.test(reason) ? t("refused") : reason.replaceAll("_", " ");
}

const CAUSES = {
  fired: "fired",
  unknown_event: "no trigger is on this event. Known: {}",
  other_event: "it waits for the event {}",
  condition_false: "this is false: {}",
  already_true: "this was true already: {}",
  once: "it fires only once",
  cooldown: "its cooldown has {} to go",
  absent: "{} is away",
  refused: "its action was refused: {}",
  world_changed: "the world has changed since this turn",
};

/** Say why a trigger did or did not fire. */
export const causeText = (cause, detail) => t(CAUSES[cause], cause === "refused" ? reasonText(detail) : detail);
