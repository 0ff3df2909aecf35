# What else is going on. Each can use the $hero and the $goal of the plot that it joins.
format: 1

complications:
  procession:
    about: a crowd that will believe anything is on its way
    suits: [public]
    roles: {throng: believers}
    scenario:
      cast:
        $throng:
          kind: crowd
          members: {poor: {one_of: [4, 12, 60]}, mediocre: {one_of: [3, 20]}}
          routine: [{at: {one_of: [$clock.50, $clock.120]}, go: $goal.at, give_or_take: 45 min}]

  inspection:
    about: a skeptic is making the rounds
    suits: [public]
    roles: {caller: skeptic}
    scenario:
      cast:
        $caller:
          kind: scientist
          routine: [{at: {one_of: [$clock.60, $clock.120]}, go: $goal.at, give_or_take: 50 min}]

  confidant:
    about: a loyal friend is close at hand
    roles: {pal: friend}
    scenario:
      cast:
        $pal: {kind: bystander, at: $hero.at, skepticism: {one_of: [poor, mediocre]}, allies: [$hero]}

  surveillance:
    about: somebody is watching from a distance
    suits: [lasting, theft]
    roles: {lens: sensor, watcher: skeptic}
    scenario:
      sensors: {$lens: {watches: [$goal.at], shown_in: $lens.at}}
      cast:
        $watcher: {kind: scientist, at: $lens.at}

  informer:
    about: an informer has a line to the authorities
    suits: [lasting, ritual]
    roles: {spy: rogue, line: channel, chief: skeptic}
    scenario:
      channels: {$line: {joins: [$spy, $chief]}}
      cast:
        $spy: {kind: bystander, routine: [{at: $clock.60, go: $goal.at, give_or_take: 30 min}]}
        $chief: {kind: scientist}

  grudge_bearer:
    about: an old enemy would love to see it fail
    suits: [belief]
    roles: {enemy: rogue}
    with: [{part: dossier, roles: {hero: enemy, mark: hero}}]
    scenario:
      cast:
        $enemy: {kind: bystander, skepticism: great, skills: {persuasion: good}, wants: [{expose: $hero, from: $clock.60}]}

  opportunist:
    about: a thief is counting on the distraction
    suits: [lasting, ritual]
    roles: {thief: rogue, loot: treasure}
    with: [{part: burglary, roles: {hero: thief, mark: loot}}]
    scenario:
      things: {$loot: {at: $loot.at}}
      cast:
        $thief: {kind: bystander}
      cues:
        - {when: {event: cast, actor: $hero}, after: 1 min, who: $thief, go: $loot.at}
        - {when: {event: move, actor: $thief, place: $loot.at}, who: $thief, take: $loot}
      outcomes:
        $loot_goes_missing: {event: take, actor: $thief}

  medic:
    about: a healer has sworn to see them through it alive
    weight: 1
    suits: [violent]
    roles: {nurse: mystic}
    with: [{part: mystic, roles: {hero: nurse}}, {part: healer, roles: {hero: nurse}}]
    scenario:
      cast:
        $nurse: {at: $hero.at, wants: [{protect: $hero}]}

  bailiff:
    about: a wizard has come to collect a debt
    weight: 2
    roles: {collector: wizard, pledge: token}
    with: [{part: wizard, roles: {hero: collector}}, {part: drowser, roles: {hero: collector}}]
    scenario:
      things:
        $pledge: {at: $hero}
        $collector_bond: {name: an overdue bond signed by $hero.name, at: $collector, link: $hero}
        $collector_demand: {name: a final demand that $hero.name sent back unopened, at: $collector, link: $hero}
      cast:
        $collector:
          phrases: {wants_to_have: "{who} had a debt to collect from $hero.name, and would take {thing} for it."}
          wants: [{have: $pledge, from: {one_of: [$clock.100, $clock.140]}}]
      outcomes:
        $collector_collects: {event: take, thing: $pledge}

  sideshow:
    about: another magician has picked the same day to show off
    weight: 1
    suits: [public]
    roles: {upstart: magician, act: guise}
    with: [{part: showman, roles: {hero: upstart, goal: act}}, {part: guise, roles: {goal: act}}]
    scenario:
      cast:
        $upstart:
          wants:
            - {target: $upstart, is: $act.trait, from: $clock.30, by: $clock.100}
            - {target: $upstart, at: $goal.at, from: $clock.100}

  vigil:
    about: a mystic is at work on a wonder of their own
    weight: 1
    roles: {hermit: mystic, work: wonder, well: source}
    with:
      - {part: mystic, roles: {hero: hermit}}
      - {part: formula, roles: {hero: hermit, goal: work}}
      - {part: wonder, roles: {goal: work}}
    scenario:
      cast:
        $hermit: {wants: [{target: $work.at, is: $work.trait, from: $clock.45, by: $clock.150}]}

  second_thoughts:
    about: every newcomer puts a spell to the dice again
    suits: [belief]
    scenario:
      rules: {challenge: reroll}

  festive:
    about: people here are in a mood to believe
    suits: [belief]
    scenario:
      places: {$goal.at: {mood: -1}}

  heirloom:
    about: the ritual leans on a borrowed focus, and its owner wants it back
    suits: [ritual]
    roles: {focus: talisman, owner: mystic}
    weight: 2
    with: [{part: mystic, roles: {hero: owner}}, {part: lullaby, roles: {hero: owner}}]
    scenario:
      things:
        $focus: {at: $hero, focus: {control: 1}}
        $owner_note: {name: a note from $hero.name promising to return $focus.the, at: $owner, link: $hero}
      cast:
        $owner:
          phrases: {wants_to_have: "{who} had only lent $hero.name {thing}, and wanted it back."}
          wants: [{have: $focus, from: {one_of: [$clock.70, $clock.100]}}]
