# A magician, an empty continent, and a satellite that he has never heard of.
# Nothing here tells Joe what to do. He has two wants, and works out the rest.
format: 1
title: Tropical Antarctica
premise: >
  A magician can make anything true, if those who see it can believe it.
  Joe picked Antarctica for the lack of people.
lasts: 7 days
rules: {reactions: all}   # people gossip, investigate, do favours and change their minds

places:
  hut: {name: the abandoned hut}
  plain:
    name: the ice plain
    # Anyone out here is hurt every 12 minutes, worse each time, unless it is warm.
    hazard: {kind: cold, unless: warm, every: 12 min}
  landing: {name: the landing}
  lab: {name: the NASA imaging lab}

routes:
  - {between: [hut, plain], takes: 45 min}
  - {between: [hut, landing], takes: 2 h}

sightlines:
  - {from: hut, to: plain}   # the window

sensors:
  # A picture counts as looking, so the scientists can challenge a spell from a desk.
  satellite:
    name: the survey satellite
    watches: [plain]
    shown_in: lab
    first: "11:00"
    every: 1 day
    delay: 3 h
    give_or_take: 2 h
    retake: 90 min
    phrases:   # optional: the story's own words for an occasion
      pictured: A satellite passed over. Nobody looked at the picture, so the jungle stood.
      looks: "{in_place}, {others} opened the scan and found vegetation."

spells:
  jungle:
    name: a tropical jungle
    # Three levels short of Joe's own Fair Skepticism: he needs both props, and one at +2.
    plausibility: terrible
    effect: {kind: transform, target: place, gives: [jungle, warm]}
    phrases:
      appears_on_place: The ice plain turned to rainforest.
      ends_by_challenge: [The jungle went out., "The rainforest was ice again."]

props:
  posters:
    name: the heater and the jungle posters
    technique: seeing_is_believing
    suits: [jungle]
    skill: stagecraft
    bonus: 1
    takes: 32 h
    fades: 2 days
    phrases:
      prepares: For {span} {who} ran the heater, stared at the posters and played a tape of jungle noises.
  peppers:
    name: the hot peppers
    technique: bluff
    suits: [jungle]
    skill: self-deception
    takes: 10 min
    uses: 6
    fades: 2 h
    phrases:
      uses: "{who} ate hot peppers, on the theory that a sweating man must be somewhere hot."
      works: The sweat settled it.
      works_at_last: It took {tries} helpings, but the sweat settled it.
      runs_out: "The peppers ran out, and the ice was still ice. {who} gave up."

cast:
  joe:
    kind: magician
    name: Joe
    note: Sure that comfort is a matter of conviction. He has never had a jungle, and misses it.
    pronouns: he
    at: hut
    skills: {stagecraft: good, self-deception: good, persuasion: fair}
    spells: [jungle]
    props: [posters, peppers]
    wants:
      - target: plain
        is: jungle
        phrases: {wants_changed: "{who} wanted a jungle. {they} had a hut on the ice."}
      - {target: joe, at: plain}   # which he will not do while it would freeze him
  sailors:
    kind: crowd
    name: the sailors
    phrases: {known_as: who had put in at the landing}
    at: landing
    size: 2
    skepticism: fair   # if both are at the window when the picture is opened, the jungle stands
    reactions: [talks, follows]   # they have seen stranger things, and do not change their minds
    routine:
      - {at: "13:00", go: hut, give_or_take: 2 h}
      - {at: "18:00", go: landing}
  okafor:
    kind: scientist
    name: Dr Okafor
    note: Trusts her instruments until they surprise her, and then blames them.
    pronouns: she
    at: lab
  lindqvist:
    kind: scientist
    name: Dr Lindqvist
    note: Would like to be home by six, with nothing to write up.
    pronouns: he
    at: lab

outcomes:
  jungle_grows: {event: cast, spell: jungle, outcome: success}
  jungle_is_disbelieved: {event: challenge, spell: jungle, outcome: collapses}
  undone_from_orbit:
    in_order:
      - {event: elicit, actor: joe}
      - {event: cast, spell: jungle, outcome: success}
      - {event: look, shows: jungle}
      - {event: challenge, newcomers: okafor, outcome: collapses}
  outlasts_a_look: {event: challenge, newcomers: okafor, outcome: stands}
  caught_in_the_cold: {event: harm, actor: joe}
  ends_in_his_sleep: {event: spell_end, spell: jungle, reason: sleep}
  never_grows: {never: {event: cast, outcome: success}}
