# A whole town on one night: thousands of people, five casters, and rumour running between them.
# A crowd costs the same to simulate whatever its size.
format: 1
title: Lantern Night
premise: On Lantern Night the whole of Marrowby is out of doors and ready to be amazed.
starts: "18:00"
lasts: 5 h
rules: {reactions: all, crowd_method: median}

places:
  square: {name: the market square, mood: -1, radius: 3}
  green: {name: the green, mood: -1, radius: 3}   # room for a crowd
  bridge: {name: the bridge}
  tavern: {name: the tavern, mood: -1}
  college: {name: the college, radius: 3}
  alley: {name: Tanners' Alley}
  belfry: {name: the belfry, dark: true}
  treasury: {name: the town treasury}

routes:
  - {between: [square, green], takes: 8 min}
  - {between: [square, bridge], takes: 5 min}
  - {between: [square, tavern], takes: 2 min}
  - {between: [bridge, college], takes: 10 min}
  - {between: [tavern, alley], takes: 2 min}
  - {between: [square, belfry], takes: 4 min}
  - {between: [alley, treasury], takes: 2 min, id: strongdoor, name: the treasury door, door: locked}
  - {between: [bridge, green], takes: 6 min, id: towpath, name: the towpath}

sightlines:
  - {between: [belfry, square]}
  - {from: bridge, to: green}

things:
  chain: {name: the mayor's chain, at: treasury}
  drum: {name: the festival drum, at: nan}

words:
  kindle: {verb: create}
  bind: {verb: still}
  mend: {verb: mend}
  lantern: {noun: light}
  road: {noun: way}
  flesh: {noun: body}

sources:
  drumming: {name: the drumming, thing: drum}
  bonfire: {name: the bonfire, at: square}
  revels: {name: the revels, at: square, recharges: 30 min}

spells:
  dragon:
    name: a living dragon
    plausibility: poor
    senses: [sight, hearing]
    effect: {kind: transform, target: place, gives: [dragon-haunted]}
    phrases:
      wants_changed: "{who} wanted to bring the paper dragon on the green to life."
      appears_on_place: The paper dragon blinked, stretched, and took off over the green.
      ends_by_challenge: The dragon came down as so much paper.
      never_again: The dragon spent the rest of Lantern Night as paper and sticks.
  flight:
    name: the flying trick
    plausibility: poor
    effect: {kind: transform, gives: [airborne]}
    phrases:
      wants_to_be: "{who} meant to fly to the college, and let her old tutors explain that."
      appears_on_caster: "{whose} boots left the floor."
      ends_by_challenge: "{who} dropped like a sack of flour."
  step:
    name: a step through the wall
    system: dfrpg
    effect: {kind: teleport}
  shadow:
    name: a cloak of shadow
    system: dfrpg
    lasts: 20 min
    effect: {kind: veil}
  unlock:
    name: the watch's word of opening
    system: dfrpg
    effect: {kind: open}
  sting:
    name: a spray of sparks
    system: dfrpg
    effect: {kind: harm}
  trip:
    name: a slick of ice
    system: dfrpg
    effect: {kind: transform, target: other, gives: [off balance]}
  guard:
    name: a warding hand
    system: dfrpg
    effect: {kind: protect}

props:
  legend: {name: the tale of the Marrowby Worm, technique: bluff, suits: [dragon], skill: storytelling, leaves_trace: false, takes: 10 min, uses: 3}
  wings: {name: the wings of wax and feathers, technique: resonance, suits: [flight], skill: craft, takes: 10 min, uses: 2}

cast:
  lio:
    kind: magician
    name: Lio the puppeteer
    note: Has worked the paper dragon for twenty years, and wants to see it do without him.
    pronouns: he
    at: green
    skills: {storytelling: good, music: fair}
    spells: [dragon]
    props: [legend]
    wants: [{target: green, is: dragon-haunted, from: "18:30"}]
  birdie:
    kind: magician
    name: Birdie
    note: Was sent down from the college, and has not forgiven it.
    pronouns: she
    at: tavern
    temperament: reckless
    skills: {craft: fair}
    spells: [flight]
    props: [wings]
    wants:
      - target: birdie
        is: airborne
        from: "19:00"
        by: "19:40"
        phrases: {no_time: "It was too late to try again. {who} would be going home on foot."}
      - {target: birdie, at: college, from: "19:00", by: "20:00"}   # to show her old tutors
  nan:
    kind: mystic
    name: Nan Tolliver
    note: Does the town's odd jobs, and is not thanked for them.
    phrases: {known_as: the town mystic}
    pronouns: she
    at: square
    allies: [lio, constable]
    snafu:
      connection: 4
      conduit: 3
      capacity: 2
      agency: d10
      attribute: d8
      words: [kindle, bind, mend, lantern, road, flesh]
      mastery: {drumming: d10, bonfire: d10, revels: d12}
      health: 5   # forty festivals have hardened her to backlash
    wants:
      - {help: constable}   # her chores can wait while a friend is hurt
      - {target: belfry, is: lit, from: "20:00"}
      - {target: towpath, is: barred, from: "21:00"}   # somebody falls in every year
  sly:
    kind: wizard
    name: Sly Corvin
    note: Owes money to worse men than himself.
    phrases: {known_as: a thief and a wizard}
    pronouns: he
    at: alley
    temperament: reckless
    fate_skills: {conviction: good, discipline: fair, lore: fair, athletics: good}
    spells: [step, shadow, sting]
    wants:
      - {have: chain, from: "20:50", give_or_take: 25 min}   # so either may be first to the treasury
      - target: sly
        at: tavern
        from: "20:50"
        give_or_take: 25 min   # wants that are timed alike shift together
        phrases: {wants_to_reach: "{who} had a buyer to meet in the tavern."}
  constable:
    kind: wizard
    name: Constable Ash
    note: Has never lost the chain, and mentions it often.
    pronouns: she
    at: square
    fate_skills: {conviction: good, discipline: good, lore: average, athletics: fair, endurance: fair}
    spells: [sting, trip, guard, unlock]
    wants:
      - have: chain
        from: "21:00"
        phrases: {wants_to_have: "{who} was to carry {thing} in the procession."}
      - {target: constable, at: square}
  townsfolk:
    kind: crowd
    name: the townsfolk
    at: square
    members: {poor: 600, mediocre: 900, fair: 1400, good: 300}
  families:
    kind: crowd
    name: the families
    at: green
    members: {child: 150, fair: 220}
    routine: [{at: "21:00", go: square, give_or_take: 1 h}]
  drinkers: {kind: crowd, name: the drinkers, at: tavern, members: {mediocre: 25, fair: 15}}
  students:
    kind: crowd
    name: the students
    at: college
    members: {good: 700, great: 200}
    routine: [{at: "20:15", go: square, give_or_take: 90 min}]
  dean:
    kind: scientist
    name: the Dean
    note: Remembers every student whom he has sent down.
    pronouns: he
    at: college

cues:
  - {when: {event: take, actor: sly}, who: sly, cast: shadow}

outcomes:
  dragon_flies: {event: cast, spell: dragon, outcome: success}
  dragon_falls: {event: challenge, spell: dragon, outcome: collapses}
  chain_is_stolen: {event: take, actor: sly}
  a_fight: {event: cast, spell: sting}
