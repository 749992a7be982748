"""The replies that need no action or look-up. Every word of them is an author's line."""

from forsooth.understanding.reading import Focus, Remark
from forsooth.world.rules.failed_needs import unmet_fields
from forsooth.world.rules.scene import Scene, Spoken
from forsooth.world.rules.validation import Verdict, validate_action
from forsooth.world.schema import line_of, wordings
from forsooth.world.turns.audience import visible_possibilities

_LISTED = 8  # the most actions or look-ups that a reply lists


def reply_to(remark: Remark, scene: Scene, focus: Focus) -> list[str]:
    about = dict(remark.about)
    if "table" in about:
        rows = scene.globals["tables"][about.pop("table")]
        about["labels"] = about["near"] = [rows[id] for id in about.pop("ids")]
    match remark.kind:
        case "can_do":
            return _what_can_be_done(scene)
        case "why":
            return [_why(scene, focus)]
        case "state":
            return [scene.describe(about["field"])]
        case "topic":
            return [scene.say(line_of(scene.world.spec.topics[about["name"]], scene.me))]
        case "dont_know" if not about.get("personal") and (topics := _topics(scene)):
            example = topics[scene.variant % len(topics)]
            return [scene.line("dont_know"), scene.line("suggestion", example=example)]
        case "about_action":
            return _how_it_stands(scene, about["action"]) or [scene.line(about["otherwise"])]
        case "not_understood":
            return [scene.line("not_understood"), _suggestion(scene)]
        case "introduction":
            about["name"] = scene.name_of(scene.character or "")
    return [scene.line(remark.kind, **about)]


def _what_can_be_done(scene: Scene) -> list[str]:
    labels = [
        possibility.label for possibility in visible_possibilities(scene) if possibility.allowed
    ][:_LISTED]
    lookups = scene.world.spec.lookups.items()
    topics = [scene.label(name, lookup.label) for name, lookup in lookups if scene.tells(lookup)]
    can_tell = [scene.line("can_tell", labels=topics[:_LISTED])] if topics else []
    return [scene.line("can_do", labels=labels), *can_tell]


def _topics(scene: Scene) -> list[str]:
    """Return a question for each of the topics that this character alone can speak of."""
    own = (
        t for t in scene.world.spec.topics.values() if t.known_to == [scene.me] and scene.tells(t)
    )
    return [wordings(topic.examples, scene.language)[0] for topic in own]


def _suggestion(scene: Scene) -> str:
    """Return a line that suggests something to try. It differs from one turn to the next."""
    spec = scene.world.spec
    allowed = [
        spec.actions[possibility.action]
        for possibility in visible_possibilities(scene)
        if possibility.allowed
    ]
    # A claim that may be a lie is the player's to think of.
    allowed = [action for action in allowed if not (action.news and action.news.true_when)]
    intents = [*allowed, *filter(scene.tells, spec.lookups.values())]
    examples = [
        example for intent in intents for example in wordings(intent.examples, scene.language)[:1]
    ]
    return (
        scene.line("suggestion", example=examples[scene.variant % len(examples)])
        if examples
        else ""
    )


def _how_it_stands(scene: Scene, action: str) -> list[str]:
    """Describe the fields that an action sets, for a player who spoke of it without asking.

    A count, such as gold, would be no answer.
    """
    spec = scene.world.spec
    sets = spec.actions[action].assigns
    told = [name for name, field in spec.state.items() if field.line and name in sets]
    return [scene.describe(name) for name in told if name not in scene.untold_fields][:2]


def _why(scene: Scene, focus: Focus) -> str:
    refusal = focus.get("refusal")
    if not refusal:
        blocked = [
            possibility for possibility in visible_possibilities(scene) if not possibility.allowed
        ]
        if len(blocked) != 1:
            return scene.line("nothing_refused")
        refusal = {"action": blocked[0].action, "args": {}, "line": ""}
    verdict = validate_action(scene, refusal, by_player=True)
    # With no reason now, a tool failed or things have changed since.
    return explained(scene, verdict) if verdict.reason else refusal["line"]


def explained(scene: Scene, refused: Verdict) -> str:
    """Return a refusal's line, with the facts behind the parts of its need that failed."""
    facts = [scene.describe(name) for name in unmet_fields(scene, refused)]
    if not facts:
        return refused.line
    because = scene.line("because", line=refused.line, facts=facts)
    return Spoken.of(because, because.id, getattr(refused.line, "emotion", None))
