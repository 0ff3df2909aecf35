"""Why some futures go one way and others another, from what they have and the others lack."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from statistics import median_low

from scenesim.adventure.cuts import threatens
from scenesim.adventure.forecast import Forecast, absent
from scenesim.adventure.futures import Step, steps_of
from scenesim.adventure.milestones import JOURNEYS, Key
from scenesim.adventure.standing import Standing
from scenesim.adventure.verdicts import Future
from scenesim.adventure.words import Words

_A_REAL_DIFFERENCE = 0.4
_NEARLY_SAFE, _NEARLY_ALL = 0.8, 0.9
_WELL_BEFORE = 600
_BLOWS = "sleep_other", "sway_other", "asks_lure", "strikes", "hurt", "falls", "jostles", "warded"
_AIDS = "open_route", "hex_sensor", "protect_other", "asks_believe", "bar_route", "veil_self"


@dataclass(frozen=True)
class Reasons:
    standing: Standing
    forecast: Forecast
    words: Words

    def for_line(self, key: Key) -> str:
        """What sets apart the futures that end in this step, if it is a verdict."""
        futures = self.forecast.futures
        these = [it for it in futures if it.verdict.key == key]
        if key[:2] == ("recasts", self.standing.stake.who) and not these:
            again = [it for it in futures if key in it.course]
            return self._second_life(again) if self.standing.is_cast else ""
        if key[:2] == ("drains", self.standing.stake.who):
            return self.words.say("why.one_shot")
        if not these:
            return self._wrecking(key) or self._scrying(key)
        if not these[0].verdict.won:
            return self._usual_snag(these) or self._desertion(these) or self._from_afar(these)
        if these[0].verdict.how.event and not self.standing.stake.thing:
            return ""  # the deed speaks for itself
        lost = [it for it in futures if not it.verdict.won]
        why = self._check(these, lost, len(these), is_arranged=False) or self._averted(these, lost)
        return why or self._toll(these) or self._resistance(these)

    def for_gain(self, futures: Sequence[Future], is_plain: bool, put_off: Sequence[str]) -> str:
        """How a lever can still lose or, unless that `is_plain`, how it wins.

        It goes without saying that those who are `put_off` do not come when they would have.
        """
        won = [it for it in futures if it.verdict.won]
        lost = [it for it in futures if not it.verdict.won]
        usual = [it for it in self.forecast.futures if not it.verdict.won]
        if len(won) < _NEARLY_SAFE * len(futures):
            is_one_way = _commonest([it.verdict.key for it in lost])[1] >= _NEARLY_ALL
            entry = "why.otherwise" if is_one_way else "why.otherwise_mostly"
            return self.words.say(entry, step=self._loss(lost, ()))
        if is_plain:
            return ""
        saved = len(won) - self.forecast.chance * len(futures)
        return (
            self._check(won, usual, saved, is_arranged=True)
            or self._finish(won)
            or self._getaway(won, usual)
            or self.words.say("why.no_second_chance", who=put_off)
            or self._averted(won, usual)
        )

    def for_the_rest(self, futures: Sequence[Future], removed: Sequence[str]) -> str:
        """Why it is enough to be rid of some of those who would have come together."""
        crisis, won = self.forecast.crisis, [it for it in futures if it.verdict.won]
        rest = [it for it in crisis.milestone.others if it not in removed]
        votes = (vote for it in won for vote in it.verdict.votes)
        is_tested = 2 * sum(bool({*rest} & {*it.newcomers}) for it in votes) > len(won)
        return self.words.say("why.survives", who=is_tested and rest)

    def for_lateness(self, futures: Sequence[Future], arrival: int) -> str:
        """If a lever often fails, and mostly for want of time to walk there."""
        lost = [it.verdict.how.t for it in futures if not it.verdict.won]
        often = len(lost) > (1 - _NEARLY_SAFE) * len(futures)
        return self.words.say("why.late") if often and median_low(lost) <= arrival else ""

    def for_loss(self, futures: Sequence[Future]) -> str:
        """How a lever loses what would have been won."""
        ending = self._loss(futures, self.forecast.futures)
        missing = self._missing_aid(futures)
        return self.words.say("why.for_want_of", missing=missing, step=ending) or ending

    def for_backfire(self, futures: Sequence[Future]) -> str:
        """Nothing, if all that can be said is that the usual loss is commoner."""
        told = self.for_loss(futures)
        lost = [it for it in futures if not it.verdict.won]
        usual = [it for it in self.forecast.futures if not it.verdict.won]
        is_news = not usual or self._desertion(lost) or told != self._loss(usual, ())
        return told if is_news else ""

    def for_nothing(self, futures: Sequence[Future], arrival: int) -> str:
        """Why a lever leaves things as they were."""
        lost, say = [it for it in futures if not it.verdict.won], self.words.say
        if not lost:
            return say("why.no_use")
        if self.for_lateness(futures, arrival):
            return say("why.too_late")
        if arrival and all(it.verdict.collapsed for it in lost) and not self._desertion(lost):
            return say("why.too_few")
        answers = (it for it in _only_in(lost, self.forecast.futures) if it.sort == "open_route")
        answer = next((it.worded(self.words) for it in answers), "")
        told = answer or self._snag(lost) or (self._desertion(lost) and self._loss(lost, ()))
        return say("why.answered", step=told) or say("why.regardless", step=self._loss(lost, ()))

    def _missing_aid(self, futures: Sequence[Future]) -> str:
        """What someone with a part in it usually does to save the stake, and here does not."""
        won = [it for it in self.forecast.futures if it.verdict.won]
        lost = [it for it in futures if not it.verdict.won]
        aids = (it for it in _only_in(won, lost) if self._is_a_check(it))
        return next(filter(None, (it.worded(self.words, "averted") for it in aids)), "")

    def _is_a_check(self, step: Step) -> bool:
        """Whether it hinders a culprit or helps the stake's own side, and is no coincidence."""
        it, standing = step.milestone, self.standing
        if it.sort.startswith(_BLOWS):
            return (it.whom or it.who) in self.forecast.culprits
        ours = standing.champion, standing.stake.who, *standing.friends_of(standing.champion)
        route = standing.scenario.routes_by_id.get(str(it.route))
        is_far_off = it.sort == "bar_route" and route and standing.site not in route.between
        return it.sort in _AIDS and it.who in ours and not is_far_off

    def _loss(self, futures: Sequence[Future], usual: Sequence[Future]) -> str:
        """The way of losing that is commonest here, beyond what is `usual`."""
        gain = Counter[Key]()
        for group, sign in ((futures, len(usual) or 1), (usual, -len(futures))):
            for it in (each for each in group if not each.verdict.won):
                gain[it.verdict.key] += sign
        key = max((it.verdict.key for it in futures if not it.verdict.won), key=gain.__getitem__)
        these = [it for it in futures if it.verdict.key == key]
        (step,) = steps_of([{key: it.verdict.how} for it in these])
        told = step.worded(self.words, "brief") or step.worded(self.words)
        if key[0] == "never" and not self._snag(these):
            return ", ".join(filter(None, (told, self._usual_snag(these))))
        return self._snag(these) or ", ".join(filter(None, (told, self._desertion(these))))

    def _wrecking(self, key: Key) -> str:
        """For an attack that matters because it breaks off a working."""
        struck = [it for it in self.forecast.futures if key in it.course]
        blow = struck[0].course[key].milestone
        if (blow.sort, blow.whom) != ("strikes", self.standing.stake.who):
            return ""
        wrecks = 2 * sum(it.verdict.snag == "wrecked" for it in struck) > len(struck)
        return self.words.say("why.wrecks") if wrecks else ""

    def _scrying(self, key: Key) -> str:
        """A ritual's name may not say how it bears on the stake."""
        spell = self.standing.scenario.spells.get(str(key[2]))
        if key[0] != "completes" or not spell or spell.effect.kind != "scry":
            return ""
        looks = (it for it in self.standing.scenario.cast[str(key[1])].wants if it.is_ == "scried")
        return self.words.say(
            "why.scries", who=key[1], place=next((it.target for it in looks), None)
        )

    def _second_life(self, futures: Sequence[Future]) -> str:
        lost = [it.verdict for it in futures if not it.verdict.won]
        if not lost:
            return ""
        restored = 2 * sum(it.restored for it in lost) > len(lost)
        entry = "why.restored" if restored else "why.lost_again"
        return self.words.say(entry, spell=self.standing.stake.spell)

    def _snag(self, lost: Sequence[Future], share: float = _NEARLY_ALL) -> str:
        """Nothing, unless one cause accounts for that `share` of them."""
        snag, actual = _commonest([it.verdict.snag for it in lost])
        return self.words.say(f"snag.{snag}", who=self.standing.stake.who) * (actual >= share)

    def _usual_snag(self, lost: Sequence[Future]) -> str:
        flatly = self.words.say("why.because", step=self._snag(lost))
        return flatly or self.words.say("why.mostly", step=self._snag(lost, share=0.5))

    def _desertion(self, lost: Sequence[Future]) -> str:
        """Believers who are watching now, and are not when it collapses."""
        gone = absent(self.forecast.believers, [it.verdict for it in lost])
        return self.words.say("why.gone", others=gone[:2])

    def _from_afar(self, lost: Sequence[Future]) -> str:
        places = ([it.verdict.seen_from] for it in lost if it.verdict.how.milestone.sort == "seen")
        usual = _in_most(places, len(lost)) - {self.standing.site, None}
        is_fixed = not self.standing.is_a_guise
        return self.words.say("why.from_afar", place=is_fixed and next(iter(usual), None))

    def _check(
        self, won: Sequence[Future], lost: Sequence[Future], saved: float, is_arranged: bool
    ) -> str:
        """What stops the harm. `saved` is how many of the wins there are to account for."""
        if not lost:
            return ""
        collapses = any(it.verdict.collapsed for it in lost)
        if collapses and (outvoted := self._outvoting(won, saved, is_arranged)):
            return outvoted
        checks = filter(self._is_a_check, _only_in(won, lost))
        return next((it.worded(self.words) for it in checks), "")

    def _getaway(self, won: Sequence[Future], lost: Sequence[Future]) -> str:
        """For a prize that is usually taken back, and here is not."""
        stake = self.standing.stake
        robberies = (it.milestone for it in _only_in(lost, won) if it.sort == "seizes")
        robbers = [it.who for it in robberies if (it.whom, it.thing) == (stake.who, stake.thing)]
        return self.words.say("why.getaway", who=robbers[:1], hero=stake.who)

    def _averted(self, won: Sequence[Future], lost: Sequence[Future]) -> str:
        stake, culprits = self.standing.stake, set(self.forecast.harmers)
        harms = [
            it
            for it in _only_in(lost, won)
            if threatens(it.milestone, stake)
            or self.forecast.spreads_it(it)
            or (it.sort in JOURNEYS and it.milestone.who in culprits)
        ]
        # To be rarer in the wins is not to be absent from them.
        usual = {it.key for it in _before_the_verdict(won) if it.probability >= 0.5}
        harms.sort(key=lambda it: it.sort in JOURNEYS)
        averted = (it.worded(self.words, "averted") for it in harms if it.key not in usual)
        return next(filter(None, averted), "")

    def _outvoting(self, won: Sequence[Future], saved: float, is_arranged: bool) -> str:
        culprits, caster = set(self.forecast.culprits[:1]), self.standing.stake.who
        tests = [
            next((it for it in each.verdict.votes if culprits & set(it.newcomers)), None)
            for each in won
        ]
        passed = [it for it in tests if it]
        if not passed or 2 * len(passed) <= saved:
            return ""
        in_favour = _in_most((it.believers for it in passed), len(passed))
        usually = in_favour - {caster, *culprits}
        believers = sorted(usually, key=lambda it: (-self.words.scenario.cast[it].headcount, it))
        # To be early matters only if those who outvote them would have left.
        early = median_low(it.t for it in passed) < self.forecast.crisis.t - _WELL_BEFORE
        would_leave = {*believers[:1]} <= {*self.forecast.deserters}
        entry = "why.early" if early and would_leave and not is_arranged else "why.outvoted"
        is_merry = self.words.scenario.places[self.standing.site].mood < 0
        if is_merry and culprits <= in_favour:
            return self.words.say("why.won_over", who=[*culprits], place=self.standing.site)
        together = _in_most((set(it.newcomers) & set(it.doubters) for it in passed), len(passed))
        who = [it for it in self.forecast.culprits if it in together][:2] or [*culprits]
        # A tie can save it too, and so can a prop that wins the newcomer over.
        cast, named = self.words.scenario.cast, believers[:2]
        against = sum(cast[it].headcount for it in who)
        if sum(cast[it].headcount for it in named) <= against and caster in passed[0].believers:
            named.append(caster)
        is_plain = sum(cast[it].headcount for it in named) > against
        routs = is_plain * sum(it.ayes > it.noes and {*who} <= {*it.doubters} for it in passed)
        if entry == "why.outvoted" and routs < _NEARLY_ALL * len(passed):
            entry = "why.survives"
        return self.words.say(entry, who=who, others=named)

    def _toll(self, won: Sequence[Future]) -> str:
        """How someone comes through a fight, or a rescue, that happens either way."""
        stake, usual = self.standing.stake, steps_of([it.course for it in won])
        usual = [it for it in usual if it.probability > 0.5 and stake.is_a_life]
        for step in usual:
            if step.sort == "open_route" and self._is_a_check(step):
                return self.words.say("why.in_time", step=step.worded(self.words))
        if stake.sort != "falls" or not any(it.milestone.whom == stake.who for it in usual):
            return ""
        for step in usual:
            if step.sort == "falls_by_spell" and step.milestone.who in self.forecast.culprits:
                return step.worded(self.words)
        wounds = (it for it in usual if it.sort == "hurt_by_spell")
        wound = next((it.worded(self.words) for it in wounds if it.milestone.who == stake.who), "")
        return self.words.say("why.toll", step=wound)

    def _resistance(self, won: Sequence[Future]) -> str:
        """A spell that is still there has withstood any counterspell that was aimed at it."""
        crisis = self.forecast.crisis.milestone
        tries = (it for it in steps_of([it.course for it in won]) if it.sort == "unbinds")
        who = [it.milestone.who for it in tries if it.probability > 0.5]
        is_theirs = crisis.sort == "countered" and who[:1] == [*crisis.others]
        return self.words.say("why.resists", who=is_theirs and who[:1])

    def _finish(self, won: Sequence[Future]) -> str:
        """When the work is done, if that is what wins."""
        if self.standing.stake.sort not in ("works", "reaches"):
            return ""
        time = self.words.when(median_low(it.verdict.how.t for it in won), self.standing.t)
        return self.words.say("why.done", time=time)


def _commonest[Item: Hashable](items: Sequence[Item]) -> tuple[Item, float]:
    """With its share of them."""
    item, count = Counter(items).most_common(1)[0]
    return item, count / len(items)


def _in_most[Item: Hashable](groups: Iterable[Iterable[Item]], total: int) -> set[Item]:
    counts = Counter(item for group in groups for item in group)
    return {item for item, count in counts.items() if 2 * count > total}


def _before_the_verdict(futures: Sequence[Future]) -> list[Step]:
    return steps_of(
        [
            {key: it for key, it in course.items() if it.t <= verdict.how.t}
            for course, verdict in futures
        ]
    )


def _only_in(these: Sequence[Future], those: Sequence[Future]) -> list[Step]:
    """What comes before the verdict far more often in `these`, the earliest first."""
    rates = {it.key: it.probability for it in _before_the_verdict(those)}
    steps = _before_the_verdict(these)
    return [it for it in steps if it.probability - rates.get(it.key, 0) > _A_REAL_DIFFERENCE]
