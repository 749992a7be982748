"""When a line is for the character's memory, or for the world's documents."""

from forsooth.languages.answers import read_answer
from forsooth.languages.clauses import Clause
from forsooth.languages.keeping import worth_keeping
from forsooth.languages.statements import read_statement
from forsooth.languages.terms import has_korean
from forsooth.understanding.line import PlayerLine
from forsooth.understanding.ranking import CLEAR_SCORE
from forsooth.understanding.reading import (
    HEARSAY,
    LAST_TIME,
    OVERHEARD,
    SOURCE,
    Reading,
    Remark,
    Search,
    remark,
)
from forsooth.world.schema import all_wordings

_IDLE = ("not_understood", "small_talk", "about_action")  # remarks that say next to nothing
_OUTBURSTS = ("insult", "praise", "sigh")
# A topic that is only near a line about the player answers it if this share of its examples are
# such lines too.
_QUESTIONS_SHARE, _REMARKS_SHARE = 1 / 3, 1 / 5


def with_memory(line: PlayerLine, reading: Reading) -> Reading:
    """Add what the line tells, asks to forget, or asks of memory and the documents."""
    is_authors_question = reading.plain and reading.candidates[0].score == 1
    if is_authors_question or any(s.name in (HEARSAY, SOURCE, LAST_TIME) for s in reading.searches):
        return reading
    statement = read_statement(line.text)
    acts = any(not request.doubt for request in reading.requests)
    asks_more = acts or (reading.requests and len(line.clauses) > 1)
    if not asks_more and (what := statement.to_forget) is not None:
        return Reading(why="It asks to have something forgotten.", forget=what)
    is_only_a_joke = statement.is_a_joke and len(statement.terms_asked) <= 1
    if is_only_a_joke and not acts and line.focus.get("told") is not None:
        return Reading(why="It takes back what was just told.", forget="")
    asks = line.asks or statement.seems_to_ask
    if asks and not acts and (search := _search_of_hearsay(line)):
        others = [other for other in reading.searches if other.name != "documents"]
        searches = [search, *others, Search(name="memory"), Search(name="documents")]
        is_topic = reading.remark and reading.remark.kind == "topic" and search.name == SOURCE
        otherwise = reading.remark if is_topic else Remark(kind="dont_know")
        return Reading(why="It asks about what was heard.", searches=searches, remark=otherwise)
    told, is_personal = _told(line, acts, asks)
    if acts:
        return reading.replace(told=told)
    kind = reading.remark.kind if reading.remark else ""
    name = _own_name(line, told)
    if name and (kind == "name_unknown" or not line.language.vocabulary.names.get(name)):
        noting = remark("name_noted", "It tells the player's name.", name=name)
        return noting.replace(told=told or line.text)
    if kind == "name_unknown":
        return reading.replace(told=told)
    if told and not is_personal and _is_keywords(line):
        told = ""
    if told and not asks:
        is_only_telling = _is_only_telling(line, reading, kind, told, is_personal)
        told = "" if kind in _OUTBURSTS else told
        if is_only_telling:
            return reading.replace(remark=Remark(kind="noted"), requests=[], searches=[], told=told)
    return _with_searches(line, reading, kind, asks).replace(told=told)


def _search_of_hearsay(line: PlayerLine) -> Search | None:
    """Return the search for "Who told you I am rich?" or "What did Marta just say?"."""
    statement = read_statement(line.text)
    if statement.has("asks_source"):
        return Search(name=SOURCE, args={"about": " ".join(statement.terms_told_of)})
    return Search(name=OVERHEARD) if statement.has("asks_what_was_said") else None


def _told(line: PlayerLine, acts: bool, asks: bool) -> tuple[str, bool]:
    """Return the part of the line to remember, and whether it is about the player."""
    told, is_personal = worth_keeping(line.text, line.language)
    answer = read_answer(told, [None], line.language) if told else None
    is_mere_answer = answer and answer.kind != "other" and not answer.rest  # "Sure, I'll do it"
    # A request is remembered as its action, if that happens.
    is_mere_request = acts and (
        not is_personal or all(clause.is_directive for clause in line.language.read(told))
    )
    is_mere_question = asks and told == line.text
    return "" if is_mere_answer or is_mere_request or is_mere_question else told, is_personal


def _is_only_telling(
    line: PlayerLine, reading: Reading, kind: str, told: str, is_personal: bool
) -> bool:
    """Is "I'll remember that" the right reply? After an order, it would pass for having acted."""
    actions = line.scene.world.spec.actions
    if any(actions[request.action].news for request in reading.requests):
        return False  # it may be a claim that the story turns on, so the character asks
    has_no_better_reply = kind == "not_understood" or (is_personal and kind in _IDLE)
    if has_no_better_reply and not line.offer:
        return True
    if reading.question or reading.plain or any(clause.is_directive for clause in line.live):
        return False
    fits_a_topic = kind == "topic" and not _is_another_subject(line, reading, is_question=False)
    has_own_reply = (fits_a_topic or kind in _OUTBURSTS) and not read_statement(told).topic
    return is_personal and told == line.text and not has_own_reply


def _own_name(line: PlayerLine, told: str) -> str | None:
    """Return the name that the line tells. "Did I say my name is Bob?" tells none."""
    asks_first = any(clause.mood == "question" for clause in line.clauses[:1])
    return read_statement(told if asks_first else line.text).told_name


def _with_searches(line: PlayerLine, reading: Reading, kind: str, asks: bool) -> Reading:
    """Add the other places where the answer may be. `graph.tools` takes the best."""
    documents, memory = Search(name="documents"), Search(name="memory")
    lookups = [search for search in reading.searches if search != documents]
    if kind in ("can_do", "why") or (kind == "state" and not reading.searches):
        return reading
    unknown = reading.remark if kind not in ("", *_IDLE[:2]) else Remark(kind="dont_know")
    if asks and read_statement(line.text).asks_about_self:
        others = [search for search in lookups if search.args or reading.plain] + [documents]
        searches = [memory, *others]
        has_question_word = any(clause.asks for clause in line.clauses)
        if has_question_word and read_statement(line.text).asks_about_own_life:
            reading = reading.replace(
                requests=[request for request in reading.requests if not request.doubt]
            )
        searches = [memory] if read_statement(line.text).asks_about_own_life else searches
        is_past = kind == "state" and not reading.plain and read_statement(line.text).is_in_the_past
        if unknown and (
            unknown.kind == "dont_know"
            or is_past
            or _is_another_subject(line, reading, is_question=True)
        ):
            unknown = Remark(kind="dont_know", about={"personal": True})
        return reading.replace(searches=searches, remark=None if reading.requests else unknown)
    if reading.requests and (asks or _is_keywords(line)):
        return reading.replace(searches=[documents])
    if asks and (kind in (*_IDLE, "left_alone") or reading.searches):
        return reading.replace(searches=[*lookups, documents, memory], remark=unknown)
    words = sum(len(clause.content) for clause in line.clauses)
    bare = not any(clause.mood in ("statement", "intent") for clause in line.clauses)
    searching = kind == "not_understood" and words > 1 and (bare or not line.text.isascii())
    searching |= kind in _IDLE and _is_keywords(line)
    return reading.replace(searches=[documents]) if searching else reading


def _is_another_subject(line: PlayerLine, reading: Reading, is_question: bool) -> bool:
    """Is a line about the player only near a topic that is mostly about something else?

    "I'm scared of heights" is near "What scares you?", whose answer does not fit it.
    """
    if not (reading.remark and reading.remark.kind == "topic"):
        return False
    examples = all_wordings(line.scene.world.spec.topics[reading.remark.about["name"]].examples)
    examples = [example for example in examples if has_korean(example) == has_korean(line.text)]
    if is_question:
        alike = sum(read_statement(example).asks_about_self for example in examples)
    else:
        alike = sum(
            any(map(_is_a_remark_not_on_you, line.language.read(text))) for text in examples
        )
    if any(c.score >= CLEAR_SCORE for c in reading.candidates if c.kind == "topic"):
        return not alike
    return alike / max(len(examples), 1) < (_QUESTIONS_SHARE if is_question else _REMARKS_SHARE)


def _is_a_remark_not_on_you(clause: Clause) -> bool:
    return clause.mood in ("statement", "intent") and not clause.marks & {"you", "your"}


def _is_keywords(line: PlayerLine) -> bool:
    """Is the line typed as into a search box, such as "blue chicken unlock"?"""
    words = [word for clause in line.clauses for word in clause.words if word.role != "stop"]
    bare = all(word.role != "grammar" and word.tag[:1] != "V" for word in words)
    return bare and len(words) > 2 and len(line.clauses) == 1 and line.text[-1].isalnum()
