# The shapes of story. Each has a $hero, and a $goal whose `at` is where matters come to a head.
# Its first outcome is its central question.
format: 1

plots:
  debunking:
    about: a magician against someone who fetches doubters
    tags: [public, belief, lasting]
    roles: {hero: magician, goal: wonder, foe: skeptic, cynics: doubters}
    with: [{part: showman}, {part: wonder}, {part: dossier, roles: {hero: foe, mark: hero}}, {part: daydream}]
    scenario:
      title: {one_of: [$goal.title, $foe.name is not convinced]}
      premise:
        one_of:
          - $hero.name means to $goal.aim, and $foe.name has sworn to prove it a fraud.
          - $foe.name has exposed eleven impostors and needs a twelfth for the book, and $hero.name, who means to $goal.aim, is unluckily genuine.
          - $foe.name once paid a fraud everything for a miracle, and will not stand by while $hero.name offers to $goal.aim.
      spells: {$goal: {plausibility: {one_of: [poor, mediocre]}}}
      cast:
        $hero: {wants: [{target: $goal.at, is: $goal.trait, until: $clock.150}]}
        $foe:
          kind: bystander
          skepticism: {one_of: [great, superb]}
          skills: {persuasion: {one_of: [mediocre, fair]}}
          wants: [{expose: $hero, from: {one_of: [$clock.50, $clock.90]}}]
        $cynics: {kind: crowd, size: {one_of: [3, 4, 5]}, skepticism: great}
      ends_when: [wonder_lasts]
      outcomes:
        wonder_lasts: {event: want_met, actor: $hero, kept: true}
        $hero_is_debunked: {event: challenge, spell: $goal, outcome: collapses}
        doubters_are_fetched: {event: ask, motive: doubt, outcome: agrees}

  watched:
    about: a wonder that is safe until someone far away looks at a picture
    tags: [public, belief, lasting]
    roles: {hero: magician, goal: wonder, eye: sensor, foe: skeptic, clerks: doubters}
    with: [{part: showman}, {part: wonder}, {part: daydream}]
    scenario:
      title: {one_of: [$goal.title, what $eye.name saw]}
      premise:
        one_of:
          - $hero.name means to $goal.aim, and has never heard of $eye.name.
          - $hero.name has picked a quiet hour to $goal.aim, but $foe.name goes over everything that $eye.name records.
          - $hero.name swore at a bedside to $goal.aim, and has sent away everyone who might doubt it, forgetting $eye.name.
      sensors:
        $eye: {watches: [$goal.at], shown_in: $eye.at, first: $clock.70, every: 2 h, delay: 1 h, give_or_take: 1 h}
      spells: {$goal: {plausibility: poor}}
      cast:
        $hero: {wants: [{target: $goal.at, is: $goal.trait, until: $clock.170}]}
        $foe: {kind: scientist, at: $eye.at}
        $clerks: {kind: crowd, at: $eye.at, size: 3, skepticism: great}
      ends_when: [wonder_lasts]
      outcomes:
        wonder_lasts: {event: want_met, actor: $hero, kept: true}
        undone_by_a_picture: {in_order: [{event: look, shows: $goal}, {event: challenge, outcome: collapses}]}

  rumour:
    about: a private wonder, and a friend who cannot keep a secret
    tags: [public, belief, lasting]
    roles: {hero: magician, goal: wonder, gossip: friend, foe: skeptic, cynics: doubters}
    with: [{part: showman}, {part: wonder}, {part: dossier, roles: {hero: foe, mark: hero}}, {part: daydream}]
    scenario:
      title: {one_of: [not a word to $foe.name, $gossip.name tells all, $goal.title]}
      premise:
        one_of:
          - $hero.name means to $goal.aim, and has told only $gossip.name, who has never kept a secret for a whole hour.
          - If $hero.name can $goal.aim without $foe.name hearing of it, all will be well, and only $gossip.name knows.
          - $hero.name needed one believer in order to $goal.aim, and chose $gossip.name, who is expected at $foe.name's later.
      spells: {$goal: {plausibility: poor}}
      cast:
        $hero: {at: $goal.at, wants: [{target: $goal.at, is: $goal.trait, until: $clock.150}]}
        $gossip:
          kind: bystander
          at: $goal.at
          skepticism: poor
          routine: [{at: $clock.110, go: $foe.at, give_or_take: 60 min}]
        $foe:
          kind: scientist
          skills: {persuasion: good}
          phrases: {wants_unchanged: "{who} meant to stamp out any talk of marvels."}
          wants: [{target: $goal.at, is_not: $goal.trait}]
        $cynics: {kind: crowd, at: $foe.at, size: 4, skepticism: great}
      ends_when: [wonder_lasts]
      outcomes:
        wonder_lasts: {event: want_met, actor: $hero, kept: true}
        word_gets_out: {event: tell, actor: $gossip, listeners: $foe}
        wonder_is_disbelieved: {event: challenge, spell: $goal, outcome: collapses}

  rivals:
    about: two magicians, each out to spoil the other's wonder
    tags: [public, belief, lasting]
    roles: {hero: magician, goal: wonder, foe: magician, answer: wonder, judges: doubters}
    with:
      - {part: showman}
      - {part: wonder}
      - {part: showman, roles: {hero: foe, goal: answer}}
      - {part: wonder, roles: {goal: answer}}
      - {part: dossier, roles: {hero: foe, mark: hero}}
      - {part: daydream}
      - {part: daydream, roles: {hero: foe, goal: answer}}
    scenario:
      title: {one_of: [$hero.name against $foe.name, $goal.title]}
      premise:
        one_of:
          - $hero.name means to $goal.aim, $foe.name means to $answer.aim, and neither can bear to be upstaged.
          - $hero.name and $foe.name were partners once, and now one means to $goal.aim, the other to $answer.aim, and each to see the other laughed at.
          - There is one patron's purse to be won, by $hero.name if $hero.they can $goal.aim or by $foe.name if $foe.they can $answer.aim.
      spells: {$goal: {plausibility: mediocre}, $answer: {plausibility: mediocre}}
      cast:
        $hero: {rivals: [$foe], wants: [{target: $goal.at, is: $goal.trait, by: $clock.45}]}
        $foe: {rivals: [$hero], wants: [{target: $answer.at, is: $answer.trait, by: $clock.45}]}
        $judges: {kind: crowd, size: 4, skepticism: {one_of: [good, great]}}
      outcomes:
        $hero_is_shown_up: {event: challenge, actor: $hero, outcome: collapses}
        $foe_is_shown_up: {event: challenge, actor: $foe, outcome: collapses}

  unlicensed:
    about: a magician's wonder, and a wizard sent to put a stop to it
    tags: [public, belief, lasting, violent]
    roles: {hero: magician, goal: wonder, foe: wizard, fans: believers}
    with:
      - {part: showman}
      - {part: wonder}
      - {part: wizard, roles: {hero: foe}}
      - {part: unbinder, roles: {hero: foe}}
      - {part: dossier, roles: {hero: foe, mark: hero}}
      - {part: daydream}
    scenario:
      title: {one_of: [$goal.title, $foe.name objects]}
      premise:
        one_of:
          - $hero.name means to $goal.aim, $fans.name have come to watch, and $foe.name has been paid to put things back as they were.
          - It takes a permit to $goal.aim, $hero.name has been refused one, and $foe.name enforces the rules.
          - $hero.name means to $goal.aim, and is too young to remember the ruin that $foe.name had to clear up when it was last tried.
      spells: {$goal: {plausibility: poor}}
      cast:
        $hero: {wants: [{target: $goal.at, is: $goal.trait, until: $clock.120}]}
        $foe:
          phrases: {wants_unchanged: "{who} was not going to let it stand."}
          wants: [{target: $goal.at, is_not: $goal.trait}]
          routine: [{at: $clock.90, go: $goal.at, give_or_take: 1 h}]
        $fans: {kind: crowd, at: $goal.at, size: 5, skepticism: mediocre}
      ends_when: [wonder_lasts, countered_twice]
      outcomes:
        wonder_lasts: {event: want_met, actor: $hero, kept: true}
        countered_twice:
          in_order: [{event: spell_end, reason: counterspell}, {event: spell_end, reason: counterspell}]

  hard_room:
    about: a magician before a hostile audience, with a mystic to soften it
    tags: [public, belief, lasting]
    roles: {hero: magician, goal: wonder, ally: mystic, well: source, cynics: doubters, foe: skeptic, late: doubters}
    with:
      - {part: showman}
      - {part: wonder}
      - {part: mystic, roles: {hero: ally}}
      - {part: dossier, roles: {hero: foe, mark: hero}}
      - {part: daydream}
    scenario:
      title: {one_of: [a hard room for $hero.name, $goal.title]}
      premise:
        one_of:
          - $hero.name has bet everything that $hero.they can $goal.aim and make it last with $cynics.name about, and has brought $ally.name along to cheat.
          - $hero.name means to $goal.aim on the home ground of $cynics.name, who have been told that $ally.name is only there to carry the bags.
          - $hero.name will be run out of the place unless $hero.they can $goal.aim in spite of $cynics.name, and $ally.name owes $hero.them a favour.
      words: {soothe: {verb: change}, mind: {noun: mind}}
      sources: {$well: {at: $well.at}}
      spells:
        $goal: {plausibility: mediocre}
        soothing: {name: the soothing charm, system: snafu, words: [soothe, mind]}
      cast:
        $hero: {allies: [$ally], wants: [{target: $goal.at, is: $goal.trait, from: $clock.20, until: $clock.150}]}
        $ally:
          allies: [$hero]
          spells: [soothing]
          snafu: {words: [soothe, mind], mastery: {$well: d12}}
          wants: [{target: $cynics, is: swayed}]
        $cynics: {kind: crowd, at: $goal.at, size: 3, skepticism: good}
        $foe: {kind: scientist, wants: [{expose: $hero, from: $clock.60}], skills: {persuasion: good}}
        $late: {kind: crowd, at: $foe.at, size: 6, skepticism: great}
      ends_when: [wager_is_won]
      outcomes:
        wager_is_won: {event: want_met, actor: $hero, kept: true}
        audience_is_softened: {event: effect, effect: sway}

  gatecrasher:
    about: a magician's disguise, worn into a room full of sharp eyes
    tags: [belief]
    roles: {hero: magician, guise: guise, goal: treasure, guards: doubters, haunt: source}
    with:
      - {part: showman, roles: {goal: guise}}
      - {part: guise, roles: {goal: guise}}
      - {part: burglary, roles: {mark: goal}}
    scenario:
      title: {one_of: [$guise.title, $goal.title]}
      premise:
        one_of:
          - $hero.name means to $guise.aim, stroll past $guards.name, and leave with $goal.name.
          - $goal.name belongs by rights to $hero.name, who sees no way past $guards.name except to $guise.aim.
          - $hero.name has until tonight to pay a debt with $goal.name, and means to $guise.aim to get past $guards.name.
      things: {$goal: {at: $goal.at}}
      cast:
        $hero:
          wants:
            - {target: $hero, is: $guise.trait, by: $clock.70}
            - {have: $goal, from: $clock.70}
            - {target: $hero, at: $hero.at, from: $clock.70}
        $guards:
          kind: crowd
          at: $goal.at
          size: 3
          skepticism: great
          routine: [{at: $clock.75, go: $haunt.at, give_or_take: 30 min}]
      ends_when: [$hero_gets_away_with_it, $hero_is_unmasked]
      outcomes:
        $hero_gets_away_with_it:
          in_order: [{event: take, actor: $hero, thing: $goal}, {event: move, actor: $hero, place: $hero.at}]
        $hero_is_unmasked: {event: challenge, spell: $guise, outcome: collapses}

  lifeline:
    about: a deadly place, and a protection that holds only while nobody doubts it
    tags: [belief, violent]
    roles: {hero: magician, goal: hazard, prize: treasure, foe: skeptic, cynics: doubters}
    with: [{part: showman}, {part: rehearsal}]
    scenario:
      title: {one_of: [$goal.title, don't look at $hero.name]}
      premise:
        one_of:
          - $prize.name has turned up in $goal.at.name, where $hero.name can survive the $goal.kind only so long as nobody sensible is watching.
          - $hero.name is going into $goal.at.name after $prize.name, with nothing against the $goal.kind but a spell that $foe.name could end with a look.
          - Three people have died of the $goal.kind going after $prize.name, and $hero.name is relying on being too sure of $hero.their luck to be the fourth.
      places: {$goal.at: {hazard: {kind: $goal.kind, unless: $goal.trait, every: 8 min, amount: 2}}}
      sightlines: [{from: $goal.at.outside, to: $goal.at}]
      things: {$prize: {at: $goal.at}}
      spells:
        $goal:
          plausibility: mediocre
          effect: {kind: transform, gives: [$goal.trait]}
          phrases:
            wants_to_be: "{who} needed some way to stand the $goal.kind."
            appears_on_caster: $goal.appears
            sight: someone with no business surviving the $goal.kind
            ends_by_challenge: "{who} felt $goal.the go."
      cast:
        $hero:
          wants:
            - {target: $hero, is: $goal.trait, by: $clock.60}
            - {have: $prize, from: $clock.30}
            - target: $hero
              at: $goal.at
              from: $clock.30
              until: $clock.130
              phrases: {wants_to_reach: "{who} meant to search $goal.at.name from end to end, and would not be hurried."}
        $foe: {kind: scientist, routine: [{at: $clock.80, go: $goal.at.outside, give_or_take: 45 min}]}
        $cynics: {kind: crowd, size: 3, skepticism: great, routine: [{at: $clock.100, go: $goal.at.outside, give_or_take: 1 h}]}
      outcomes:
        protection_is_disbelieved: {event: challenge, spell: $goal, outcome: collapses}
        $prize_is_recovered: {event: take, actor: $hero, thing: $prize}
        $hero_is_hurt: {event: harm, actor: $hero}

  deadline:
    about: a ritual against the clock, and someone who profits if it fails
    tags: [public, ritual, violent]
    roles: {hero: wizard, goal: peril, foe: rogue}
    with: [{part: wizard}, {part: ritual}, {part: warding}, {part: sabotage, roles: {hero: foe, mark: hero}}]
    scenario:
      title: $goal.title
      premise:
        one_of:
          - $goal.threat unless $hero.name can $goal.aim, and $foe.name stands to make a fortune from the ruin.
          - $goal.threat, only $hero.name can $goal.aim, and $foe.name has been well paid to jog an elbow.
          - $goal.threat, $hero.name is racing to $goal.aim, and $foe.name has debts that only a disaster would wipe out.
      cast:
        $hero: {fate_skills: {discipline: good, lore: good}}
        $foe:
          kind: bystander
          fate_skills: {athletics: {one_of: [fair, good]}}
          phrases: {wants_to_prevent: "A ritual needs quiet, and {who} meant to see that there was none."}
          wants: [{prevent: $goal, from: {one_of: [$clock.30, $clock.40]}}]
      outcomes:
        ritual_is_finished: {event: cast, spell: $goal, outcome: success}
        ritual_is_broken: {event: disrupt, outcome: success}
        power_gets_loose: {event: fallout}

  siege:
    about: a ritual, a wizard who would stop it by force, and a mystic who guards it
    tags: [public, ritual]
    roles: {hero: wizard, goal: peril, foe: wizard, ally: mystic}
    with:
      - {part: wizard}
      - {part: ritual}
      - {part: warding}
      - {part: wizard, roles: {hero: foe}}
      - {part: armed, roles: {hero: foe}}
      - {part: mystic, roles: {hero: ally}}
      - {part: healer, roles: {hero: ally}}
      - {part: sabotage, roles: {hero: foe, mark: hero}}
    scenario:
      title: {one_of: [$goal.title, $foe.name says let it come]}
      premise:
        one_of:
          - $goal.threat, which $foe.name thinks is richly deserved, and $hero.name has only $ally.name for a bodyguard.
          - $goal.threat, $hero.name means to $goal.aim, and $foe.name has made a private bargain with the other side.
          - $goal.threat, and $foe.name, who gave warning years ago and was laughed at, means to be proved right, whatever $hero.name does.
      cast:
        $hero: {allies: [$ally]}
        $foe:
          phrases: {wants_to_prevent: "{who} had no intention of letting $hero.name finish."}
          wants: [{prevent: $goal, from: {one_of: [$clock.30, $clock.40]}}]
        $ally: {at: $hero.at, wants: [{protect: $hero}]}
      outcomes:
        ritual_is_finished: {event: cast, spell: $goal, outcome: success}
        $hero_falls: {event: taken_out, actor: $hero}

  summoning:
    about: a forbidden ritual, with the neighbours trying to break in on it
    tags: [public, ritual, lasting, violent]
    roles: {hero: wizard, goal: wonder, foe: friend, well: source}
    with: [{part: wizard}, {part: ritual}, {part: wonder}, {part: sabotage, roles: {hero: foe, mark: hero}}]
    scenario:
      title: {one_of: [$goal.title, what it will cost $hero.name]}
      premise:
        one_of:
          - Whatever it costs, $hero.name means to $goal.aim, and $foe.name, who has seen the price paid before, means to stop it.
          - $hero.name has not slept since finding a way to $goal.aim, and $foe.name would rather break the circle than bury a friend.
          - $hero.name has worked out that it will take only ten years of $hero.their life to $goal.aim, and $foe.name has found the sums.
      sources: {$well: {at: $well.at, shifts: 2, recharges: 6 h}}
      spells:
        $goal:
          name: the summoning of $goal.the
          at: $goal.at
      cast:
        $hero: {temperament: reckless, wants: [{target: $goal.at, is: $goal.trait, by: $clock.70}]}
        $foe:
          kind: bystander
          fate_skills: {athletics: good}
          phrases: {wants_to_prevent: "{who} would not stand by and watch."}
          wants: [{prevent: $goal, from: $clock.30}]
      outcomes:
        wonder_is_worked: {event: cast, spell: $goal, outcome: success}
        power_gets_loose: {event: fallout}

  curse:
    about: a curse worked from afar, and a mystic who shields its victim
    tags: [public, ritual]
    roles: {hero: wizard, goal: curse, victim: rogue, token: token, foe: mystic, kin: friend}
    with:
      - {part: wizard}
      - {part: ritual}
      - {part: mystic, roles: {hero: foe}}
      - {part: healer, roles: {hero: foe}}
      - {part: sabotage, roles: {hero: kin, mark: hero}}
    scenario:
      title: {one_of: [$goal.title, what $victim.name has coming]}
      premise:
        one_of:
          - $hero.name has stolen $token.name from $victim.name to hang a curse on, and $foe.name protects even those who do not deserve it.
          - The law could not touch $victim.name, so $hero.name has turned to $goal.name, and $foe.name has been begged to stand in its way.
          - $victim.name has forgotten ruining $hero.name's family, but $hero.name remembers, and has stolen $token.name to hang a curse on.
      things: {$token: {at: $hero, link: $victim}}
      spells: {$goal: {at: $goal.at, effect: {kind: harm}}}
      cast:
        $hero: {wants: [{target: $victim, is: hurt, by: $clock.150}]}
        $victim:
          kind: bystander
          fate_skills: {endurance: fair}
          note:
            one_of:
              - $victim.note Swore a false oath, and $hero.name's brother died in prison of it.
              - $victim.note Sold the medicine that $hero.name's daughter needed, and it was chalk.
              - $victim.note Started the fire that took $hero.name's home, and let a child be blamed.
        $foe: {at: $victim.at, wants: [{target: $victim, is: protected, by: $clock.45}]}
        $kin:
          kind: bystander
          allies: [$victim]
          phrases: {wants_to_prevent: "{who} meant to save $victim.name from the curse."}
          wants: [{prevent: $goal, from: {one_of: [$clock.45, $clock.60]}}]
      outcomes:
        curse_strikes: {event: harm, actor: $victim}
        a_shield_takes_the_blow: {event: ward, spell: $goal}

  heist:
    about: a wizard thief, a locked door, and a keeper who wants the prize back
    tags: [theft, violent]
    roles: {hero: wizard, goal: treasure, foe: wizard, key: opener}
    with:
      - {part: wizard}
      - {part: armed}
      - {part: wizard, roles: {hero: foe}}
      - {part: armed, roles: {hero: foe}}
      - {part: burglary, roles: {mark: goal}}
    scenario:
      title: {one_of: [$goal.title, the theft of $goal.the]}
      premise:
        one_of:
          - $hero.name has a buyer for $goal.name, and $foe.name will be along shortly to check that it is still in $goal.at.name.
          - $hero.name needs $goal.name more than its owners do, and $foe.name has staked a reputation on the lock of $goal.at.name.
          - $hero.name fitted the lock on $goal.at.name and was never paid, and thinks that $goal.name would about cover it, whatever $foe.name says.
      routes: [{between: [$goal.at.outside, $goal.at], id: strongdoor, door: locked}]
      things: {$goal: {at: $goal.at}}
      spells: {$key: {system: dfrpg, lasts: 3 h, effect: {kind: open}}}
      cast:
        $hero: {spells: [$key], wants: [{have: $goal, from: $clock.30}, {target: $hero, at: $hero.at}]}
        $foe: {spells: [$key], wants: [{have: $goal, from: {one_of: [$clock.40, $clock.60]}}]}
      outcomes:
        $goal_is_won_back: {event: take, actor: $foe, thing: $goal}
        $goal_is_stolen: {event: take, actor: $hero, thing: $goal}

  vendetta:
    about: two wizards, an old wrong and an appointed hour
    tags: [public, violent]
    roles: {hero: wizard, goal: source, foe: wizard}
    with:
      - {part: wizard}
      - {part: armed}
      - {part: wizard, roles: {hero: foe}}
      - {part: armed, roles: {hero: foe}}
      - {part: rancour, roles: {mark: foe}}
      - {part: rancour, roles: {hero: foe, mark: hero}}
    scenario:
      title: {one_of: [$hero.name settles a score, $hero.name against $foe.name]}
      premise:
        one_of:
          - $hero.name and $foe.name had the same teacher, each blames the other for the funeral, and today they settle it beside $goal.name.
          - $hero.name has learned who informed on $hero.their brother, and $foe.name has agreed to meet beside $goal.name and not to talk.
          - $hero.name and $foe.name kept the peace for as long as their mother lived, and the funeral was yesterday.
      cast:
        $hero:
          temperament: reckless
          fate_skills: {endurance: average, athletics: average}
          routine: [{at: $clock.20, go: $goal.at, give_or_take: 10 min}]
          phrases: {wants_changed: "{who} did not mean to let {target} walk away."}
          wants: [{target: $foe, is: taken out, from: $clock.45}]
        $foe:
          temperament: reckless
          fate_skills: {endurance: average, athletics: average}
          routine: [{at: $clock.20, go: $goal.at, give_or_take: 10 min}]
          wants: [{target: $hero, is: taken out, from: $clock.45}]
      outcomes:
        $foe_falls: {event: taken_out, actor: $foe}
        $hero_falls: {event: taken_out, actor: $hero}

  rescue:
    about: someone locked in a deadly place, and a gaoler who wants them kept there
    tags: [violent]
    roles: {hero: wizard, goal: hazard, captive: friend, foe: rogue, key: opener}
    with: [{part: wizard}, {part: ritual, roles: {goal: key}}, {part: sabotage, roles: {hero: foe, mark: hero}}]
    scenario:
      title: {one_of: [$goal.title, what $captive.name knew]}
      premise:
        one_of:
          - $foe.name has locked $captive.name in $goal.at.name and thrown away the key, and $hero.name has to get it open before the $goal.kind does its work.
          - $captive.name saw what $foe.name did, and is now behind a locked door with the $goal.kind, and with only $hero.name coming.
          - $captive.name went into $goal.at.name to fetch the proof against $foe.name, who locked the door, threw away the key and left the rest to the $goal.kind.
      places: {$goal.at: {hazard: {kind: $goal.kind, every: {one_of: [14 min, 17 min]}}}}
      routes: [{between: [$goal.at.outside, $goal.at], id: lockup, door: locked}]
      spells: {$key: {name: the rite of opening, complexity: {one_of: [6, 7]}, at: $goal.at.outside, effect: {kind: open}}}
      cast:
        $hero: {allies: [$captive], wants: [{target: lockup, is: open, by: $clock.80}]}
        $captive:
          kind: bystander
          at: $goal.at
          wants: [{target: $captive, at: $goal.at.outside}]
          note:
            one_of:
              - $captive.note Knows that $foe.name has been living for years under a dead friend's name.
              - $captive.note Knows that the last death in $goal.at.name was $foe.name's doing too.
              - $captive.note Knows where $foe.name hid the money that everyone thinks was stolen.
        $foe:
          kind: bystander
          fate_skills: {athletics: good}
          phrases: {wants_to_prevent: "{who} could not afford to have that door opened."}
          wants: [{prevent: $key, from: {one_of: [$clock.45, $clock.55]}}]
      outcomes:
        $captive_gets_out: {event: move, actor: $captive, from: $goal.at}
        $captive_succumbs: {event: taken_out, actor: $captive}

  one_well:
    about: two mystics, and a source that has enough for one
    tags: [public, lasting]
    roles: {hero: mystic, goal: wonder, foe: mystic, answer: wonder, well: source}
    with:
      - {part: mystic}
      - {part: formula}
      - {part: wonder}
      - {part: mystic, roles: {hero: foe}}
      - {part: formula, roles: {hero: foe, goal: answer}}
      - {part: wonder, roles: {goal: answer}}
      - {part: lullaby, roles: {hero: foe}}
      - {part: daydream}
    scenario:
      title: $goal.title
      premise:
        one_of:
          - $hero.name needs $well.name to $goal.aim, $foe.name needs it to $answer.aim, and it will not stretch to both.
          - $well.name has one great working left in it today, and $hero.name would $goal.aim while $foe.name would $answer.aim.
          - $hero.name and $foe.name have shared $well.name for thirty years, and now it is failing, just when one must $goal.aim and the other $answer.aim.
      sources: {$well: {recharges: 40 min}}
      cast:
        $hero: {at: $well.at, wants: [{target: $goal.at, is: $goal.trait, from: $clock.35, by: $clock.140}]}
        $foe:
          at: $well.at
          wants:
            - target: $hero
              is: asleep
              from: $clock.34
              by: $clock.40
              phrases: {wants_changed: "{who} reckoned that a sleeping rival would draw on nothing."}
            - {target: $answer.at, is: $answer.trait, from: $clock.50, by: $clock.170}
      outcomes:
        $hero_works_a_wonder: {event: cast, spell: $goal, outcome: success}
        $foe_works_a_wonder: {event: cast, spell: $answer, outcome: success}

  old_ways:
    about: a mystic's working, and a wizard who will not have it
    tags: [public, lasting, violent]
    roles: {hero: mystic, goal: wonder, well: source, foe: wizard}
    with:
      - {part: mystic}
      - {part: formula}
      - {part: wonder}
      - {part: wizard, roles: {hero: foe}}
      - {part: unbinder, roles: {hero: foe}}
      - {part: dossier, roles: {hero: foe, mark: hero}}
      - {part: daydream}
    scenario:
      title: {one_of: [$goal.title, $hero.name and the old way]}
      premise:
        one_of:
          - $hero.name means to $goal.aim, and $foe.name holds that the old ways were banned for a reason.
          - $hero.name promised a dying teacher to $goal.aim, and $foe.name promised the same teacher to prevent it.
          - It falls to $hero.name, the last who knows how, to $goal.aim, and to $foe.name, once $hero.their pupil, to undo it.
      cast:
        $hero: {wants: [{target: $goal.at, is: $goal.trait, by: $clock.150}]}
        $foe:
          phrases: {wants_unchanged: "{who} meant to see the old ways stay buried."}
          wants: [{target: $goal.at, is_not: $goal.trait}]
          routine: [{at: $clock.80, go: $goal.at, give_or_take: 50 min}]
      outcomes:
        wonder_is_undone: {event: spell_end, spell: $goal, reason: counterspell}
        wonder_is_worked: {event: cast, spell: $goal, outcome: success}

  age_of_reason:
    about: a world where even a mystic's work can be doubted away
    tags: [public, belief, lasting]
    roles: {hero: mystic, goal: wonder, well: source, foe: skeptic, cynics: doubters}
    with: [{part: mystic}, {part: formula}, {part: wonder}, {part: daydream}]
    scenario:
      title: {one_of: [$goal.title, $hero.name in the age of reason]}
      premise:
        one_of:
          - $hero.name can still $goal.aim, but $foe.name is coming round with $cynics.name, and these days doubt is enough to undo it.
          - $hero.name means to $goal.aim, and has picked the very day that $foe.name is showing $cynics.name round.
          - $hero.name's grandmother could $goal.aim in front of anyone, but she never had to face $cynics.name.
      rules: {consensus: everyone}
      spells: {$goal: {plausibility: {one_of: [fair, good]}}}
      cast:
        $hero: {wants: [{target: $goal.at, is: $goal.trait, by: $clock.120}]}
        $foe: {kind: scientist, routine: [{at: $clock.70, go: $goal.at, give_or_take: 40 min}]}
        $cynics: {kind: crowd, size: 4, skepticism: great, routine: [{at: $clock.90, go: $goal.at, give_or_take: 1 h}]}
      outcomes:
        wonder_is_disbelieved: {event: challenge, spell: $goal, outcome: collapses}
        wonder_is_worked: {event: cast, spell: $goal, outcome: success}

  lullaby:
    about: a mystic who would steal from a sleeper, and a bodyguard who would take it back
    tags: [theft]
    roles: {hero: mystic, goal: treasure, foe: rogue, guard: wizard}
    with: [{part: mystic}, {part: lullaby}, {part: wizard, roles: {hero: guard}}, {part: armed, roles: {hero: guard}}]
    scenario:
      title: {one_of: [$goal.title, while $foe.name slept]}
      premise:
        one_of:
          - $foe.name won $goal.name with loaded dice and has hired $guard.name to see that it stays won, but $hero.name has been practising a lullaby.
          - $foe.name took $goal.name from a widow, $hero.name means to sing it back, and $guard.name is paid to ask no questions.
          - $foe.name has not slept since getting hold of $goal.name, and $hero.name has offered to help with that, over the objections of $guard.name.
      things:
        $goal: {at: $foe}
        $hero_verse: {name: a cradle song with $foe.name's name worked into it, at: $hero, link: $foe}
      cast:
        $hero:
          phrases: {wants_to_have_held: "{who} knew that {other} would never part with {thing} while awake."}
          wants: [{have: $goal, from: $clock.30, by: $clock.90}, {target: $hero, at: $hero.at}]
        $foe: {kind: bystander, routine: [{at: $clock.25, go: $goal.at, give_or_take: 20 min}]}
        $guard: {wants: [{protect: $goal, from: $clock.60}]}
      outcomes:
        $goal_is_won_back: {event: take, actor: $guard, thing: $goal}
        $goal_is_stolen: {event: take, actor: $hero, thing: $goal}

  three_thieves:
    about: one prize, and a caster of each kind after it
    tags: [theft]
    roles: {hero: mystic, goal: treasure, foe: wizard, third: magician, guise: guise}
    with:
      - {part: mystic}
      - {part: lullaby}
      - {part: wizard, roles: {hero: foe}}
      - {part: drowser, roles: {hero: foe}}
      - {part: showman, roles: {hero: third, goal: guise}}
      - {part: guise, roles: {goal: guise}}
      - {part: burglary, roles: {hero: third, mark: goal}}
    scenario:
      title: {one_of: [$goal.title, three claims on $goal.the]}
      premise:
        one_of:
          - $goal.name was promised to $hero.name, to $foe.name and to $third.name, and all three have come to collect.
          - Whoever is holding $goal.name at the end of the day gets to keep it, and $hero.name, $foe.name and $third.name all know it.
          - One stranger has hired $hero.name, $foe.name and $third.name to steal $goal.name, and has told none of them about the others.
      things: {$goal: {at: $goal.at}}
      cast:
        $hero: {wants: [{have: $goal, from: $clock.40, by: $clock.70}]}
        $foe: {wants: [{have: $goal, from: {one_of: [$clock.35, $clock.45]}, by: $clock.70}]}
        $third:
          wants:
            - {target: $third, is: $guise.trait, by: $clock.30}
            - {have: $goal, from: $clock.30, by: $clock.70}
            - {target: $third, at: $third.at}
      outcomes:
        $hero_gets_it: {event: take, actor: $hero, thing: $goal}
        $foe_gets_it: {event: take, actor: $foe, thing: $goal}
