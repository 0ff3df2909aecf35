# A bluff that can backfire. Darrel is two levels short, so he needs it to go very well.
format: 1
title: Strength Tonic
premise: Darrel has told his friends that he can lift a car, and they have come to watch.
starts: "18:00"
lasts: 3 h
rules: {reactions: all}

places:
  drive: {name: the driveway}
  porch: {name: the porch}
  bar: {name: the corner bar, mood: -1}   # people will believe more after a drink
  park: {name: the playground}

routes:
  - {between: [drive, porch], takes: 1 min}
  - {between: [drive, bar], takes: 12 min}
  - {between: [drive, park], takes: 6 min}

sightlines:
  - {from: porch, to: drive}

spells:
  strength:
    name: the strength of ten
    plausibility: poor
    effect: {kind: transform, gives: [mighty]}
    phrases:
      wants_to_be: "{who} had never lifted anything heavier than a crate of beer."
      sight: a man holding a car over his head
      ends_standing: "At {when} he was still holding it."
      appears_on_caster: "{who} bent his knees, and the car came up over his head."
      ends_by_challenge: The car came down a good deal faster than it had gone up.

props:
  tonic:
    name: the bottle marked Strength Tonic
    technique: bluff
    suits: [strength]
    skill: acting
    uses: 3
    fades: 1 h
    phrases:
      uses: "{who} held up a bottle marked Strength Tonic, and drank."
      backfires: The tonic came straight back up, to loud laughter.
  leotard:
    name: a leopard-skin leotard
    technique: seeing_is_believing
    suits: [strength]
    skill: acting
    takes: 5 min
    uses: 1

cast:
  darrel:
    kind: magician
    name: Darrel
    note: Made the boast last night, and remembers it too well.
    pronouns: he
    at: drive
    temperament: reckless
    skills: {acting: fair, hypnosis: good, persuasion: fair}
    spells: [strength]
    props: [tonic, leotard]
    wants:
      - {target: darrel, at: drive}
      - {target: darrel, is: mighty}
  dee:
    kind: bystander
    name: Dee
    note: Wants it to be true, for his sake.
    pronouns: she
    at: drive
    willing: true
  marcus:
    kind: bystander
    name: Marcus
    note: Has money on it, against.
    pronouns: he
    at: drive
    phrases: {exits: "{who} had seen enough, and went home."}
  priya:
    kind: bystander
    name: Priya
    note: Has worked out what the car weighs.
    pronouns: she
    at: drive
    skepticism: student
  owner:
    kind: bystander
    name: the owner of the car
    note: Was not asked.
    pronouns: she
    at: porch
    offstage: true
    skepticism: great
  medics:
    kind: crowd
    name: the medical students
    at: bar
    size: 5
    skepticism: doctor
    routine: [{at: "20:30", go: drive, give_or_take: 90 min}]

cues:
  - {when: {event: elicit, bonus: [-1, -2]}, after: 1 min, who: marcus, exit: true}   # he has seen enough
  - {when: {event: cast, outcome: success}, after: 20 min, give_or_take: 15 min, who: owner, put: drive}

outcomes:
  lifts_the_car: {event: cast, outcome: success}
  backfires: {event: elicit, bonus: [-1, -2]}   # a list means any of them
  drops_it: {event: challenge, outcome: collapses}
