"""What a history says of each topic and note."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from statistics import median
from typing import Any

from potwise.course.notes import Identity, names_of, notes_of
from potwise.course.solved import Solved
from potwise.course.syllabus import Course
from potwise.practice.history import Review
from potwise.practice.pool import gist, heading
from potwise.practice.tendencies import Tendency, missed_hands, tendencies
from potwise.practice.weakness import Weakness, present_of

MOST_WEAK = 10
WEAK_TOPICS = 3
_FEWEST_FOR_A_TREND = 10
_RECENT = 50  # answers, at most, on each side of a trend


@dataclass(frozen=True)
class ReviewTally:
    reviews: Sequence[Review]  # the oldest first, and at least one
    now: float = 0  # what ages run to, if not to the last of these

    @property
    def right(self) -> int:
        return sum(review.right for review in self.reviews)

    @property
    def accuracy(self) -> float:
        return self.right / len(self.reviews)

    @property
    def median_seconds(self) -> float | None:
        """A skip is no answer, however quick."""
        times = [review.seconds for review in self.reviews if not review.skipped]
        return median(times) if times else None

    @property
    def cost(self) -> float:
        return sum(review.cost for review in self.reviews)

    @property
    def not_priced(self) -> int:
        """The misses that `cost` leaves out."""
        return sum(not (review.right or review.cost) for review in self.reviews)

    @property
    def trend(self) -> tuple[float, float | None] | None:
        """The change in accuracy and in seconds, from the answers before to the latest ones."""
        if len(self.reviews) < _FEWEST_FOR_A_TREND:
            return None
        half = min(_RECENT, len(self.reviews) // 2)
        old, new = ReviewTally(self.reviews[-2 * half : -half]), ReviewTally(self.reviews[-half:])
        before, after = old.median_seconds, new.median_seconds
        slower = None if before is None or after is None else after - before
        return new.accuracy - old.accuracy, slower

    @property
    def weakness(self) -> float:
        """The chance of a miss next time."""
        return self.faded.chance

    @cached_property
    def faded(self) -> Weakness:
        return Weakness.of(self.reviews, self.now or present_of(self.reviews))

    def record(self) -> dict[str, Any]:
        accuracy, seconds = self.trend or (None, None)
        return {
            "reviews": len(self.reviews),
            "right": self.right,
            "weakness": self.weakness,
            "median_seconds": self.median_seconds,
            "cost": self.cost,
            "not_priced": self.not_priced,
            "accuracy_trend": accuracy,
            "seconds_trend": seconds,
        }


@dataclass(frozen=True)
class NoteStanding:
    identity: Identity
    name: str
    topic: str
    solved: Solved
    tally: ReviewTally

    @cached_property
    def title(self) -> str:
        """Its heading and its question. A drill's cards and amounts change, and are left out."""
        note = next(one for one in self.solved.get(notes_of) if one.identity == self.identity)
        first, *others = note.variants
        return f"{heading(self.topic, note.title)} · {first.prompt if others else gist(first)}"

    def record(self) -> dict[str, Any]:
        names = {"scenario": self.solved.scenario.id, "name": self.name, "title": self.title}
        return names | {"topic": self.topic} | self.tally.record()


@dataclass(frozen=True)
class Progress:
    topics: dict[str, ReviewTally]  # in teaching order
    weak: tuple[NoteStanding, ...]  # each note that is still missed, the weakest first
    tendencies: tuple[Tendency, ...]
    missed_hands: tuple[tuple[str, Review], ...]  # each with its topic
    not_in_deck: int  # answers

    @classmethod
    def of(cls, course: Course, reviews: Iterable[Review]) -> "Progress":
        """An answer that is in several files counts once."""
        once = list({(one.note, one.time): one for one in reviews}.values())
        studied = {one: topic for way in ("anki", "quiz") for topic, one in course.in_order(way)}
        notes = {
            identity.guid: (identity, name, solved)
            for solved in (course.scenarios if once else ())
            if solved in studied
            for identity, name in solved.get(names_of).items()
        }
        topic_of = {guid: studied[solved] for guid, (_, _, solved) in notes.items()}
        ours = sorted((one for one in once if one.note in notes), key=lambda one: one.time)
        by_note, by_topic, now = defaultdict(list), defaultdict(list), present_of(ours)
        for review in ours:
            by_note[review.note].append(review)
            by_topic[topic_of[review.note]].append(review)
        topics = {
            one: ReviewTally(by_topic[one], now) for one in topic_of.values() if one in by_topic
        }
        answered = (
            NoteStanding(identity, name, topic_of[guid], solved, ReviewTally(found, now))
            for guid, (identity, name, solved) in notes.items()
            if (found := by_note.get(guid))
        )
        missed = (note for note in answered if note.tally.faded.is_missed)
        return cls(
            topics,
            tuple(sorted(missed, key=lambda note: (-note.tally.weakness, -note.tally.cost))),
            tuple(tendencies(ours, topic_of, now)),
            tuple((topic_of[review.note], review) for review in missed_hands(ours)),
            len(once) - len(ours),
        )

    @property
    def ranked(self) -> dict[str, ReviewTally]:
        """Every topic, the weakest first."""
        return dict(sorted(self.topics.items(), key=lambda pair: -pair[1].weakness))

    @property
    def weakest_topics(self) -> list[str]:
        return [topic for topic, one in self.ranked.items() if one.faded.is_missed][:WEAK_TOPICS]

    @property
    def weakest(self) -> tuple[NoteStanding, ...]:
        return self.weak[:MOST_WEAK]

    def records(self) -> dict[str, Any]:
        """As `progress --json` prints it."""
        return {
            "topics": [{"topic": topic, **tally.record()} for topic, tally in self.topics.items()],
            "weakest_topics": self.weakest_topics,
            "weakest": [one.record() for one in self.weakest],
            "tendencies": [asdict(one) | {"text": one.text} for one in self.tendencies],
            "missed_hands": [{"topic": topic, **asdict(one)} for topic, one in self.missed_hands],
            "not_in_deck": self.not_in_deck,
        }
