# What a character says where its world gives no line. A world rewords any of these under `lines:`.

# Outcomes
completed:
  ko: "{{ label }}을(를) 마쳤어요."
  en: "Done: {{ label }}."
tool_failed:
  ko: "{{ label }}에 실패했어요."
  en: "I couldn't {{ label }}."
missing_action:
  ko: 무엇을 해야 할지 듣지 못했어요.
  en: I wasn't told what to do.
unknown_action:
  ko: 그건 제가 할 수 없는 일이에요.
  en: That isn't something I can do.
game_only:
  ko: 그건 부탁으로 되는 일이 아니에요.
  en: That doesn't happen for the asking.
wrong_character:
  ko: "그건 {{ name }}에게 말해 보세요."
  en: "You'd have to ask {{ name }} about that."
ordered:
  ko: "{{ label }}을(를) 하러 갈게요."
  en: "I'm about to {{ label }}."
order_failed:
  ko: "{{ label }}에 실패했어요."
  en: "I couldn't {{ label }}."
order_open:
  ko: 그건 이미 부탁받았고, 아직 끝나지 않았어요.
  en: I've been asked already, and it isn't done yet.
not_now:
  ko: 지금은 할 수 없어요.
  en: That can't be done now.
bad_arguments:
  ko: 그렇게는 할 수 없어요.
  en: I can't do it that way.
out_of_range:
  ko: 그만큼은 할 수 없어요.
  en: That goes past what's possible.
no_action:
  ko: 알겠어요.
  en: All right.
reset:
  ko: 처음부터 다시 시작해요.
  en: Let's start again from the beginning.
undone:
  ko: 방금 일은 없던 걸로 했어요.
  en: That's been taken back.
loaded:
  ko: 저장해 둔 곳에서 이어 가요.
  en: We're back where you saved.

# Offers
option:
  ko: "{{ label }}{% if changes %} ({{ changes | join('; ') }}){% endif %}."
  en: "{{ label }}{% if changes %} ({{ changes | join('; ') }}){% endif %}."
confirm:
  ko: 이대로 할까요?
  en: Shall I go ahead?
hint:
  ko: "먼저 {{ label }}부터 할까요?"
  en: "Shall I {{ label }} first?"
costly_hint:
  ko: 먼저 이렇게 하면 돼요.
  en: Here's a first step.
choose:
  ko: 어느 쪽으로 할까요?
  en: Which will it be?
confirm_option:
  ko: "{{ label }}(으)로 할까요?"
  en: "Shall I go ahead with {{ label }}?"
which_option:
  ko: "{{ labels | join(', ') }} 중에서 어느 쪽으로 할까요?"
  en: "Which will it be: {{ labels | join(' or ') }}?"
still_open:
  ko: 아직 정하지 않은 게 있어요.
  en: There's still a choice open.
undecided:
  ko: 아직 아무것도 바꾸지 않았어요.
  en: Nothing has changed yet.
how_to_answer:
  ko: 하시려면 고르거나 '응', 그만두시려면 '아니'라고 말해 주세요.
  en: Pick one or say yes to go ahead, or say no to leave it.
offer_changed:
  ko: 그사이 상황이 달라져서 다시 여쭐게요.
  en: Things have changed since I asked, so here it is again.
offer_lapsed:
  ko: 아까 여쭌 건 이제 할 수 없게 됐어요.
  en: What I offered earlier is no longer possible.
declined:
  ko: 알겠어요. 아무것도 바꾸지 않았어요.
  en: All right. I haven't changed anything.

# Questions to the player
ask:
  ko: "{{ name }}은(는) 무엇으로 할까요?"
  en: "Which {{ name }}?"
how_many:
  ko: 몇 개요? 숫자로 말해 주세요.
  en: How many, exactly?
which_value:
  ko: "{{ labels | join(', ') }} 중에서 어느 것 말씀이세요?"
  en: "Do you mean {{ labels | join(' or ') }}?"
did_you_mean:
  ko: "{{ label }} 말씀이세요? 지금 할까요?"
  en: "Would you like me to {{ label }} now?"

# Answers
can_do:
  ko: "{% if labels %}지금 할 수 있는 일: {{ labels | join(', ') }}.{% else %}지금은 할 수 있는 일이 없어요.{% endif %}"
  en: "{% if labels %}Right now I can: {{ labels | join('; ') }}.{% else %}There's nothing I can do right now.{% endif %}"
can_tell:
  ko: "물어보실 수 있는 것: {{ labels | join(', ') }}."
  en: "You can ask about: {{ labels | join('; ') }}."
possible:
  ko: "{{ label }}은(는) 지금 할 수 있어요. 할까요?"
  en: "I can {{ label }} now. Shall I?"
because:
  ko: "{{ line }} {{ facts | join(' ') }}"
  en: "{{ line }} {{ facts | join(' ') }}"
nothing_refused:
  ko: 방금은 안 된 일이 없어요.
  en: Nothing was refused just now.
unknown_name:
  ko: "'{{ name }}'은(는) 잘 모르겠어요.{% if near %} 혹시 {{ near | join(', ') }} 말씀이세요?{% endif %}"
  en: "I don't know '{{ name }}'.{% if near %} Did you mean {{ near | join(' or ') }}?{% endif %}"
dont_know:
  ko: 그건 잘 모르겠어요.
  en: I don't know that.
lookup_failed:
  ko: 지금은 찾아볼 수가 없어요.
  en: I can't look that up right now.
quoted:
  ko: "찾아보니 이렇게 나와 있어요.\n{{ text }}"
  en: "Here's what I found.\n{{ text }}"

# Memory
noted:
  ko: 기억해 둘게요.
  en: I'll remember that.
you_said:
  ko: "{{ date ~ '에 ' if date }}이렇게 말씀하셨어요. “{{ text }}”"
  en: "You told me{{ ' on ' ~ date if date }}: “{{ text }}”"
i_recall:
  ko: "{{ date ~ '에 있던 일로 ' if date }}이렇게 기억해요. “{{ text }}”"
  en: "I remember this{{ ' from ' ~ date if date }}: “{{ text }}”"
forgotten:
  ko: 알겠어요. 그건 잊었어요.
  en: All right. I've forgotten that.
nothing_to_forget:
  ko: 그런 건 기억하고 있지 않아요.
  en: I have no such memory.
forget_all:
  ko: 기억하는 걸 전부 잊을까요? 되돌릴 수 없어요.
  en: Shall I forget everything I know about you? It can't be undone.

# Small talk
not_understood:
  ko: 무슨 말씀인지 잘 모르겠어요.
  en: I'm not sure what you mean.
left_alone:
  ko: 알겠어요. 그대로 둘게요.
  en: Understood. I'll leave things as they are.
greeting:
  ko: 안녕하세요!
  en: Hello!
thanks:
  ko: [별말씀을요., 도움이 됐다니 기뻐요.]
  en: [You're welcome., Glad to help.]
farewell:
  ko: 다음에 또 만나요.
  en: Until next time.
introduction:
  ko: "저는 {{ name }}이에요(예요)."
  en: "I'm {{ name }}."
name_noted:
  ko: "{{ name }} 님, 기억할게요."
  en: "I'll remember that, {{ name }}."
name_known:
  ko: "{{ name }} 님이시죠."
  en: "You're {{ name }}."
name_unknown:
  ko: 아직 이름을 몰라요. 알려 주시겠어요?
  en: I don't know your name yet. What is it?
