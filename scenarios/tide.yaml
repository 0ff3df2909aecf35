# A wizard's ritual against the clock. She picks her own preparations and her own pace.
# Try --set cast.marguerite.wants.1.by=06:00 to give her all night, and compare how she draws.
format: 1
title: Before the Tide
premise: The spring tide comes over the sea wall at midnight, unless someone tells it not to.
starts: "22:20"
lasts: 8 h
rules:
  reactions: all
  dfrpg: {ritual_turn: 12 min}

places:
  house: {name: Marguerite's house, threshold: 3}
  quay: {name: the quay}
  inn: {name: the Mermaid Inn}
  tower: {name: the lighthouse, dark: true}
  wall: {name: the sea wall}

routes:
  - {between: [house, quay], takes: 4 min}
  - {between: [quay, inn], takes: 2 min}
  - {between: [quay, tower], takes: 6 min, id: tower_door, name: the lighthouse door, door: locked}
  - {between: [quay, wall], takes: 5 min}

sightlines:
  - {from: tower, to: wall}

sensors:
  camera: {name: the harbour camera, watches: [tower], shown_in: inn, at: tower}

things:
  staff: {name: her rowan staff, at: marguerite, focus: {control: 1}}
  stone: {name: a stone from the sea wall, at: marguerite, link: wall}

sources:
  ley: {name: the ley line under the lighthouse, at: tower, shifts: 3, recharges: 6 h}

spells:
  seaward:
    name: the warding of the sea wall
    system: dfrpg
    complexity: 14   # her Lore is 5, so she has 9 to make up
    at: tower
    effect: {kind: protect, target: place}
    preparations:
      - {aspect: a ring of sea salt, skill: lore, difficulty: fair, takes: 10 min}
      - {aspect: the names of the drowned, skill: scholarship, difficulty: fair, takes: 12 min}
      - {aspect: an old net-menders' song, skill: performance, difficulty: average, takes: 8 min}
      - {aspect: a true chart of the tides, skill: scholarship, difficulty: average, takes: 10 min}
    phrases:
      effect_protect: A green light ran the length of the sea wall, and the water stood back from it.
      wants_changed: "{who} still had the sea wall to ward."
  knock:
    name: a word of opening
    system: dfrpg
    lasts: 3 h
    effect: {kind: open}
  gust:
    name: a fist of wind
    system: dfrpg
    element: air
    effect: {kind: harm}
  shield:
    name: a wall of air
    system: dfrpg
    element: air
    effect: {kind: protect}

cast:
  marguerite:
    kind: wizard
    name: Marguerite Voss
    note: Has warned the town about that wall for years.
    pronouns: she
    at: house
    sleeps: never
    fate_skills: {conviction: fair, discipline: good, lore: superb, scholarship: fair, performance: average, endurance: fair}
    spells: [seaward, knock, gust, shield]
    dfrpg:
      specialisations: {air: {control: 1}}
      rotes: {gust: 3}
    wants:
      - target: tower_door
        is: open
        by: "22:40"
        phrases: {wants_changed: "To hold back the tide, {who} needed the ley line, which ran under a locked lighthouse."}
      - target: wall
        is: protected
        by: "00:00"
        phrases: {ends_too_late: "At {when} there was nothing between the town and the tide but an old wall."}
  crale:
    kind: bystander
    name: Crale the wrecker
    note: Lives on salvage, and a flood would set him up for life.
    pronouns: he
    at: inn
    routine: [{at: "23:30", go: quay, give_or_take: 50 min}]
    fate_skills: {athletics: average}
    wants:
      - prevent: seaward
        from: "22:50"
        until: "00:00"
        phrases: {wants_to_prevent: "A flood is good for salvage, and {who} was counting on this one."}
  keeper:
    kind: bystander
    name: the harbourmaster
    note: Holds that the wall has always been good enough.
    pronouns: she
    at: inn
    skepticism: good
  drinkers: {kind: crowd, name: the fishermen, at: inn, size: 12, skepticism: sailor}

outcomes:
  wall_is_warded: {event: cast, spell: seaward, outcome: success}
  ritual_is_broken: {event: disrupt, outcome: success}
  power_gets_loose: {event: fallout}
  too_late: {event: give_up, actor: marguerite}
