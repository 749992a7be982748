"""When a line is for the character's memory, or for the world's documents."""

from forsooth.languages import statements
from forsooth.languages.introductions import told_name
from forsooth.understanding.line import PlayerLine
from forsooth.understanding.reading import Reading, Remark, Search, remark

_IDLE = ("not_understood", "small_talk", "about_action")


def with_memory(line: PlayerLine, reading: Reading) -> Reading:
    if reading.plain and reading.candidates[0].score == 1:  # one of the author's own questions
        return reading
    acts = any(not one.doubt for one in reading.requests)
    if not acts and (what := statements.to_forget(line.text)) is not None:
        return Reading(why="It asks to have something forgotten.", forget=what)
    told, personal = statements.worth_keeping(line.text, line.language)
    # What led to an action is remembered as that action, if it happens.
    told = told if personal or not acts else ""
    if acts or (reading.remark and reading.remark.kind == "name_unknown"):
        return reading.but(told=told)
    if (name := told_name(line.text)) and not line.language.vocabulary.names.get(name):
        return remark("name_noted", "It tells the player's name.", name=name).but(told=told)
    kind = reading.remark.kind if reading.remark else ""
    if personal and not line.asks:
        # "I'll remember that" must not be mistaken for having acted.
        orders = any(one.orders for one in line.live)
        if (kind in _IDLE[:2] and not line.offer) or (
            not orders and told == line.text and not (reading.question or reading.plain)
        ):
            noted = Remark(kind="noted")
            return reading.but(remark=noted, requests=[], searches=[], told=told)
    return _with_searches(line, reading, kind).but(told=told)


def _with_searches(line: PlayerLine, reading: Reading, kind: str) -> Reading:
    """Exact tables come first. What they do not answer goes to documents, then to memory."""
    documents, memory = Search(name="documents"), Search(name="memory")
    if line.asks and statements.is_about_self(line.text):
        exact = [one for one in reading.searches if one.args and documents not in reading.searches]
        if (
            exact
            or reading.plain
            or (kind == "state" and not reading.searches)
            or kind in ("can_do", "why")
        ):
            return reading
        searches = [memory, *(one for one in reading.searches if one.args)]
        said = Remark(kind="dont_know") if kind in ("", *_IDLE[:2]) else reading.remark
        return reading.but(searches=searches, remark=None if reading.requests else said)
    if reading.requests and line.asks:
        return reading.but(searches=[documents])
    if kind not in _IDLE:
        return reading
    if line.asks:
        said = reading.remark if kind == "about_action" else Remark(kind="dont_know")
        return reading.but(searches=[documents, memory], remark=said)
    # Questions are often typed as into a search box: "blue chicken unlock".
    words = sum(len(one.content) for one in line.clauses)
    bare = all(one.mood == "fragment" for one in line.clauses) or not line.text.isascii()
    searching = kind == "not_understood" and bare and words > (not line.text.isascii())
    return reading.but(searches=[documents]) if searching else reading
