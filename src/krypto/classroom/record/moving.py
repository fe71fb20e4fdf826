"""Moving a pupil or a piece of work to another class, with its marks."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from krypto.classroom.homework.link import Homework
from krypto.classroom.record.changes import check_room_for_a_pupil
from krypto.classroom.record.erasing import erase
from krypto.classroom.record.filing import check_room_for_work
from krypto.classroom.record.model import Entry, Paper, Pupil, Record, Status, Time, Work
from krypto.classroom.record.names import Matcher, words_in
from krypto.classroom.record.papers import hand_in_of, judgements
from krypto.core.errors import KryptoError
from krypto.core.messages import _


def move(id: str, source: Record, destination: Record, now: Time) -> tuple[Record, Record]:
    """Both records, once the pupil or work is removed from the first and is in the second."""
    entry = source.find(Entry, id)
    if source.school_class.id == destination.school_class.id:
        raise KryptoError(_("That is the class that it is in."))
    if isinstance(entry, Pupil):
        moved = [*_pupil(entry, source, destination, now)]
    elif isinstance(entry, Work):
        moved = [*_work(entry, source, destination)]
    else:
        raise KryptoError(_("Only a pupil or a piece of work can go to another class."))
    check_room_for_work(destination, {each.id for each in moved if isinstance(each, Work)})
    ids = {each.id for each in moved}
    moved += [ruling for ruling in source.rulings if ruling.paper in ids]
    # What has been in that class before is brought up to date, and outranks its older copies.
    arrived = (destination.by_id.get(e.id, e).edited(now, **e.values()) for e in moved)
    left = source.with_entries(entry.edited(now, status=Status.REMOVED))
    return left, destination.with_entries(*arrived)


def forward(
    source: Record, destination: Record, now: Time, misread: Collection[str] = ()
) -> tuple[Record, Record]:
    """Both records, once the second has the later papers of pupils who moved there from the first.

    `misread` papers leave the second too, if a new reading of their file took them from the first.
    """
    dropped = {p.id for p in destination.papers if p.id in misread and not p.code}
    dropped -= source.by_id.keys()
    dropped |= {ruling.id for ruling in destination.rulings if ruling.paper in dropped}
    destination = Record.of(entry for entry in destination if entry.id not in dropped)
    for pupil in _moved(source, destination):
        source = source.with_entries(*_claimed(pupil, source))
        late = [*_papers(pupil, source, destination, but=destination.by_id)]
        ids = {entry.id for entry in late}
        rulings = (ruling for ruling in source.rulings if ruling.paper in ids)
        destination = destination.with_entries(*late, *rulings)
        if source.by_id[pupil.id].status is Status.ERASED:
            source = erase(source, {pupil.id}, now)
    return source, destination


def _moved(source: Record, destination: Record) -> list[Pupil]:
    """A pupil keeps their ID as they move, so it is all that shows where they came from."""
    gone = {pupil.id for pupil in source.pupils if not pupil.is_kept}
    return [pupil for pupil in destination.roll if pupil.id in gone]


def _claimed(pupil: Pupil, source: Record) -> Iterator[Paper]:
    """Papers of nobody's that are surely this pupil's, on work that was set before they left."""
    matcher = Matcher(source)
    for paper in (paper for paper in source.papers if paper.is_kept and not paper.pupil):
        work = source.by_id[paper.work]
        if not (isinstance(work, Work) and work.is_kept and pupil.id in work.set_for):
            continue
        if work.homework and (handed := hand_in_of(paper, Homework.from_link(work.homework))):
            is_theirs = work.numbers.get(handed.number) == pupil.id
        else:
            name = sorted(words_in(paper.name))
            called = (p.id for p in (*source.pupils, pupil) if sorted(words_in(p.name)) == name)
            is_theirs = {*called} == {pupil.id} and not matcher.suggestions(paper)
        if is_theirs:
            yield replace(paper, pupil=pupil.id)


def _pupil(pupil: Pupil, source: Record, destination: Record, now: Time) -> Iterator[Entry]:
    check_room_for_a_pupil(destination)
    taken = {other.number for other in destination.pupils if other.id != pupil.id}
    number = destination.unused_number(pupil.id) if pupil.number in taken else pupil.number
    yield pupil.edited(now, number=number)
    yield from _papers(pupil, source, destination)


def _papers(
    pupil: Pupil, source: Record, destination: Record, but: Collection[str] = ()
) -> Iterator[Entry]:
    """Their work goes too, but not its link, or their old classmates' codes would follow them."""
    for work in (work for work in source.works if work.is_kept):
        own = [p for p in source.papers if (p.work, p.pupil) == (work.id, pupil.id)]
        papers = [paper for paper in own if paper.id not in but]
        earlier = (destination.by_id.get(paper.id) for paper in own if paper.id in but)
        id = next((paper.work for paper in earlier if isinstance(paper, Paper)), work.id)
        if not destination.by_id.get(id, work).is_kept:  # They must not join what was removed.
            id = destination.unused_id(id)
        if papers and id not in destination.by_id:
            yield replace(work, id=id, set_for=(pupil.id,), homework=None, numbers={})
        for paper in papers:
            yield replace(_spelt_out(paper, work), work=id)


def _spelt_out(paper: Paper, work: Work) -> Paper:
    """The paper with the hands and steps that its code holds."""
    if not (paper.code and work.homework):
        return paper
    judged = judgements(paper, Homework.from_link(work.homework))
    answers = (
        replace(answer, hand=each.puzzle.id if each.puzzle else None, text=each.answer.answer)
        for answer, each in zip(paper.answers, judged, strict=True)
    )
    return replace(paper, answers=tuple(answers))


def _work(work: Work, source: Record, destination: Record) -> Iterator[Entry]:
    """Its papers are matched by name to the pupils there, unless they were matched there before."""
    earlier = destination.by_id.get(work.id)
    if isinstance(earlier, Work) and earlier.status is Status.REMOVED:
        yield replace(work, set_for=earlier.set_for, numbers=earlier.numbers)
    else:
        yield replace(work, set_for=tuple(pupil.id for pupil in destination.roll), numbers={})
    matcher = Matcher(destination)
    for paper in (paper for paper in source.papers if paper.work == work.id):
        known = destination.by_id.get(paper.id)
        if isinstance(known, Paper) and known.pupil and known.status is not Status.ERASED:
            yield replace(paper, pupil=known.pupil)
            continue
        name = paper.name or source.by_id[paper.pupil or paper.id].name
        unsaid = {field: time for field, time in paper.changed.items() if field != "pupil"}
        paper = replace(paper, name=name, changed=unsaid)
        yield replace(paper, pupil=matcher.owner(paper))
