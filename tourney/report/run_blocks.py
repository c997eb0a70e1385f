"""The report of one run."""

from collections import Counter
from collections.abc import Iterator

from tourney.report import wording
from tourney.report.contest_blocks import (
    ESTIMATE_HEADER,
    detail_blocks,
    estimate_cells,
    splits_table,
)
from tourney.report.document import (
    Block,
    Commands,
    Ladder,
    Paragraph,
    Rung,
    Section,
    Table,
    Tone,
)
from tourney.report.summary import Ablation, ContestSummary, Summary, Tournament
from tourney.report.tally import Faults
from tourney.report.verdict import verdict_blocks
from tourney.stats.counts import moments
from tourney.store.columns import FORFEITS
from tourney.store.run import LOG

STAR = Paragraph("* Approximate, since an SPRT chose when to stop.", "quiet")
_GATE_TONES: dict[str, Tone] = {"passed": "good", "failed": "bad", "undecided": "unsure"}
_MOST_TEAMS = 4  # that are listed by name


def run_document(summary: Summary) -> Section:
    """The report of a run of `tourney match` or `tourney run`."""
    if summary.run.manifest.kind == "match":
        (result,) = summary.contests
        blocks = [*verdict_blocks(result.finding), *trouble_blocks(summary)]
        blocks += detail_blocks(result, summary.run.folder)
        blocks += [_conditions(result), provenance(summary)]
        return Section(wording.headline(result.finding), blocks)
    blocks = [*_gates(summary), *trouble_blocks(summary)]
    blocks += map(_tournament, summary.tournaments)
    blocks += map(_ablation, summary.ablations)
    return Section(_plan_title(summary), [*blocks, *_comparisons(summary), provenance(summary)])


def trouble_blocks(summary: Summary) -> Iterator[Block]:
    """Whether a run is unfinished, and its faults."""
    folder = summary.run.folder
    if not summary.run.manifest.finished:
        yield Paragraph("This run is unfinished. The report counts what is whole so far.", "unsure")
        yield Commands([("Play the rest", wording.command("resume", folder))])
    if reason := summary.run.manifest.stopped:
        yield Paragraph(f"This run was given up: {reason.rstrip('.')}.", "bad")
    if summary.faults:
        effects = {
            "A forfeit counts as a loss, and is left out of the match statistics."
            if each.culprit
            else "A fault of the engine is not scored, and its pair is left out."
            for each in summary.faults
        }
        lines = [
            (fault_sentence(each), wording.command("replay", folder, each.first))
            for each in summary.faults
        ]
        note = Paragraph(f"{' '.join(sorted(effects))} The details are in {folder / LOG}.")
        yield Section(f"Faults: {summary.fault_count:,}", [note, Commands(lines)])


def fault_sentence(faults: Faults) -> str:
    """Who did what how often, with the first case."""
    matches = wording.counted(faults.count, "match")
    if faults.culprit is None:
        what = f"The {faults.game} engine failed in {matches}"
    else:
        what = f"{faults.culprit} {FORFEITS.get(faults.kind, faults.kind)} and forfeited {matches}"
    return f"{what}. Match {faults.first}: {faults.message}"


def provenance(summary: Summary) -> Paragraph:
    """Where a run is, and what made it."""
    manifest = summary.run.manifest
    engines = ", ".join(f"{game} {each.signature}" for game, each in manifest.engines.items())
    return Paragraph(
        f"Run {summary.run.folder}, seed {manifest.seed}, {wording.moment(manifest.created)} UTC; "
        f"tourney {manifest.tourney} {manifest.build}, signature {engines}.",
        "quiet",
    )


def _conditions(result: ContestSummary) -> Paragraph:
    cpu = result.cpu_seconds
    cost = f" CPU per match: {cpu:.3g} s." if cpu is not None else ""
    return Paragraph(f"Game: {_setting(result)}.{cost}", "quiet")


def _setting(result: ContestSummary) -> str:
    contest = result.contest
    teams = list(dict.fromkeys(contest.teams))
    named = " and ".join(teams) if len(teams) <= _MOST_TEAMS else f"{len(teams)} teams"
    return f"{contest.game}, {contest.ruleset}, with {named}"


def _plan_title(summary: Summary) -> str:
    matches = wording.counted(sum(each.finding.matches for each in summary.contests), "match")
    statuses = Counter(gate.status for _, gate in summary.gates)
    gates = [f"{wording.counted(count, 'gate')} {status}" for status, count in statuses.items()]
    return f"{summary.run.manifest.name}: {', '.join([*gates, matches])}"


def _gates(summary: Summary) -> Iterator[Section]:
    if gates := summary.gates:
        blocks: list[Block] = [
            Paragraph(
                f"{each.contest.name}: {gate.status.upper()}. {gate.reason}",
                _GATE_TONES[gate.status],
            )
            for each, gate in gates
        ]
        rows = [[each.contest.name, *estimate_cells(each.finding)] for each, _ in gates]
        blocks.append(Table(["Gate", *ESTIMATE_HEADER], rows))
        if any(each.finding.stopped_early for each, _ in gates):
            blocks.append(STAR)
        yield Section("Gates", blocks)


def _tournament(tournament: Tournament) -> Section:
    ratings, cross = tournament.ratings, tournament.cross_table
    rows = []
    for label, elo, low, high in ratings:
        total = [sum(cell) for cell in zip(*cross.get(label, {}).values(), strict=True)]
        span = f"{wording.signed(low)} to {wording.signed(high)}"
        score = wording.percent(moments(total)[0]) if any(total) else wording.NOTHING
        span = "anchor" if label == tournament.anchor else span
        rows.append([label, wording.signed(elo), span, wording.record(total), score])
    axis = f"Elo above {tournament.anchor}, with 95% intervals"
    meetings = [
        [own, *(wording.record(row[other]) if other in row else wording.NOTHING for other in cross)]
        for own, row in cross.items()
    ]
    blocks: list[Block] = [
        Table(["AI", "Elo", "95% interval", "W-D-L", "Score"], rows),
        Ladder("Rating ladder", axis, [Rung(*rating) for rating in ratings]),
        Table(["W-D-L against", *cross], meetings),
        splits_table(tournament.contests, list(cross)),
    ]
    return Section(f"Ratings: {_setting(tournament.contests[0])}", blocks)


def _ablation(ablation: Ablation) -> Section:
    meanings = {"better": "helps", "worse": "hurts", "identical": "changed no match"}
    rows, rungs = [], []
    for each in ablation.contests:
        switch, finding = str(each.contest.switch), each.finding
        rows.append([switch, *estimate_cells(finding), meanings.get(finding.verdict, "unclear")])
        if estimate := finding.estimate:
            rungs.append(Rung(switch, estimate.elo, estimate.elo_low, estimate.elo_high))
    blocks: list[Block] = [
        Paragraph(f"In each row, {ablation.ai} plays itself with that one switch turned back."),
        Table(["Switch", *ESTIMATE_HEADER, "Verdict"], rows, words=(0, 5)),
        Ladder("What each switch is worth", "Elo, with 95% intervals", rungs),
    ]
    return Section(f"Ablation of {ablation.ai}: {_setting(ablation.contests[0])}", blocks)


def _comparisons(summary: Summary) -> Iterator[Section]:
    """Every contest in full, folded away where a table above has its result."""
    sections = []
    for each in summary.contests:
        contest, headline = each.contest, wording.headline(each.finding)
        meeting = f"{contest.a} vs {contest.b}"
        named = contest.name if meeting in contest.name else f"{contest.name} ({meeting})"
        title = named + headline.removeprefix(meeting)
        blocks = [*verdict_blocks(each.finding), *detail_blocks(each, summary.run.folder)]
        tabled = contest.anchor is not None or contest.switch is not None
        sections.append(Section(title, [*blocks, _conditions(each)], folded=tabled))
    yield from (each for each in sections if not each.folded)
    if folded := [each for each in sections if each.folded]:
        yield Section("Each contest in detail", folded)
