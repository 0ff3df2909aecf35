# All three kinds of caster, who need and thwart each other.
# The magician cannot cast before the guards. The mystic can soften them. The wizard is paid to object.
format: 1
title: A Night at the Museum
premise: The last unicorn has been stuffed and on show since 1911. Pia, at the late opening, thinks that is long enough.
starts: "20:00"
lasts: 4 h
rules: {reactions: all}

places:
  steps: {name: the museum steps}
  hall: {name: the great hall}
  gallery: {name: the unicorn gallery}
  office: {name: the security office}
  vault: {name: the vault, threshold: 2}

routes:
  - {between: [steps, hall], takes: 2 min}
  - {between: [hall, gallery], takes: 2 min, id: gallery_door, name: the gallery door, door: open}
  - {between: [hall, office], takes: 3 min}
  - {between: [office, vault], takes: 6 min}

sightlines:
  - {between: [hall, gallery], through: gallery_door}

sensors:
  camera: {name: the security camera, watches: [gallery], shown_in: office}

channels:
  radio: {name: the radio, joins: [guards, curator, office]}

words:
  soothe: {verb: change, ability: singing}
  hush: {verb: still, ability: singing, difficulty: 1}
  mend: {verb: mend}
  mind: {noun: mind}
  engine: {noun: machine}
  flesh: {noun: body}

things:
  flute: {name: the bone flute, at: odo}
  horn: {name: a shaving of the horn, at: thane, link: gallery}

sources:
  breath: {name: the bone flute, thing: flute}
  relics: {name: the old things in the cases, at: gallery, recharges: 40 min}
  marble: {name: the cold marble, at: gallery}

spells:
  unicorn:
    name: a living unicorn
    plausibility: mediocre
    effect: {kind: transform, target: place, gives: [enchanted]}
    phrases:
      wants_changed: "{who} wanted the unicorn alive."
      appears_on_place: The unicorn shook off a century of dust and stepped down from its plinth.
      ends_by_challenge: The unicorn was sawdust and wire again.
      ends_short: "The unicorn had gone back to its plinth {span} before closing time."
      ends_by_counterspell: The unicorn stiffened, and was an exhibit again.
  unbinding:
    name: an unbinding
    system: dfrpg
    effect: {kind: dispel}
  watching:
    name: the watching glass
    system: dfrpg
    complexity: 5
    effect: {kind: scry}
  lash:
    name: a lash of force
    system: dfrpg
    effect: {kind: harm}

props:
  placard:
    name: a placard reading Feeding Time
    technique: bluff
    suits: [unicorn]
    skill: patter
    uses: 3
    fades: 1 h
  bridle:
    name: a golden bridle
    technique: resonance
    suits: [unicorn]
    skill: folklore
    takes: 5 min
    uses: 2

cast:
  pia:
    kind: magician
    name: Pia
    note: Has visited the unicorn every week since she was six.
    pronouns: she
    at: steps
    skills: {patter: fair, folklore: fair}
    spells: [unicorn]
    props: [placard, bridle]
    allies: [odo]
    wants:
      - {target: gallery, is: enchanted, until: "23:30"}
  odo:
    kind: mystic
    name: Brother Odo
    note: Thinks it a bad idea, and has come along to limit the damage.
    phrases: {known_as: a mystic and Pia's friend}
    pronouns: he
    at: steps
    knows_of: [camera]
    allies: [pia]
    snafu:
      connection: 4
      conduit: 3
      capacity: 2
      agency: d8
      attribute: d6
      abilities: {singing: d8}
      words: [soothe, hush, mend, mind, engine, flesh]
      mastery: {breath: d10, relics: d12, marble: d8}
      health: 2
    wants:
      - {help: pia}
      - target: camera
        is: hexed
        phrases: {wants_changed: "{who} knew that there was a camera on the gallery."}
  thane:
    kind: wizard
    reactions: []   # he keeps to his vault, and nobody tells him anything
    name: Thane
    note: Is paid by the quiet night, and resents being got out of his chair.
    pronouns: he
    at: vault
    fate_skills: {conviction: good, discipline: fair, lore: good, endurance: average}
    spells: [unbinding, watching, lash]
    wants:
      - target: gallery
        is_not: enchanted
        phrases: {wants_unchanged: "{who} was paid to see that the exhibits stayed dead."}
      - target: gallery
        is: scried
        from: "20:30"
        give_or_take: 30 min
        phrases: {wants_changed: "{who}, the museum's wizard, did his rounds without leaving his chair."}
  guards:
    kind: crowd
    name: the night guards
    at: gallery
    size: 2
    skepticism: good
    reactions: [talks, follows, learns, rouses]   # they keep to their rounds, unless they are talked out of it
    routine:
      - {at: "21:30", go: hall, give_or_take: 40 min}
      - {at: "22:40", go: gallery, give_or_take: 20 min}
  curator:
    kind: scientist
    name: Dr Whitlock
    note: Catalogued the unicorn as a horse with a narwhal's tusk.
    phrases: {known_as: the curator}
    pronouns: she
    at: office

cues:
  - {when: {event: uproar}, after: 2 h, disable: camera}   # the old wiring never recovers

outcomes:
  unicorn_wakes: {event: cast, spell: unicorn, outcome: success}
  unicorn_is_countered: {event: spell_end, spell: unicorn, reason: counterspell}
  unicorn_is_disbelieved: {event: spell_end, spell: unicorn, reason: challenge}
  unicorn_lasts: {event: want_met, actor: pia, kept: true}
