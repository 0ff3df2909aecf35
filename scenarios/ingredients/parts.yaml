# Pieces that several plots share. Most make a caster of $hero, and a spell of $goal.
format: 1

parts:
  showman:
    roles: {patter: patter, trapping: trapping}
    scenario:
      props:
        $patter:
          technique: bluff
          suits: [$goal]
          skill: $patter.skill
          takes: 5 min
          uses: 2
          fades: 3 h
          leaves_trace: false
          phrases: {uses: $patter.uses}
        $trapping: {technique: seeing_is_believing, suits: [$goal], skill: $trapping.skill, takes: 15 min, uses: 2, phrases: {uses: $trapping.uses}}
      cast:
        $hero:
          kind: magician
          temperament: {one_of: [null, null, reckless]}
          skills:
            $patter.skill: {one_of: [good, great]}
            $trapping.skill: {one_of: [fair, good]}
            persuasion: {one_of: [fair, good]}
            deceit: {one_of: [null, good]}
          spells: [$goal]
          props: [$patter, $trapping]

  # The words of a wonder, whoever casts it.
  wonder:
    scenario:
      spells:
        $goal:
          effect: {kind: transform, target: place, gives: [$goal.trait]}
          phrases:
            wants_changed: "{who} meant to $goal.aim."
            appears_on_place: $goal.appears
            ends_by_challenge: $goal.ends
            ends_by_counterspell: $goal.ends

  guise:
    scenario:
      spells:
        $goal:
          plausibility: {one_of: [poor, mediocre]}
          effect: {kind: transform, gives: [$goal.trait]}
          phrases:
            wants_to_be: "{who} meant to $goal.aim."
            appears_on_caster: $goal.appears
            ends_by_challenge: $goal.ends

  mystic:
    roles: {charm: talisman}
    scenario:
      things:
        $charm: {at: $hero}
      sources:
        $charm: {thing: $charm}
      cast:
        $hero:
          kind: mystic
          snafu:
            connection: 4
            conduit: 3
            capacity: 2
            agency: {one_of: [d10, d12]}
            attribute: d10
            mastery: {$charm: d12}
            health: {one_of: [4, 5]}

  # A mystic's $goal, and the $well that it needs.
  formula:
    scenario:
      words:
        waken: {verb: create}
        $goal: {noun: matter}
      sources:
        $well: {at: $well.at, recharges: {one_of: [null, 20 min]}}
      spells:
        $goal:
          system: snafu
          words: [waken, $goal]
          phrases:
            speaks_formula: "{who} spoke the words that call up $goal.the."
            speaks_formula_again: ["{who} said the words over again.", "Once more {who} called for $goal.the."]
      cast:
        $hero: {spells: [$goal], snafu: {words: [waken, $goal], mastery: {$well: d12}}}

  healer:
    scenario:
      words: {mend: {verb: mend}, shelter: {verb: shield}, flesh: {noun: body}}
      spells:
        mending: {name: the mending charm, system: snafu, words: [mend, flesh]}
        sheltering: {name: the sheltering charm, system: snafu, words: [shelter, flesh], conditions: {duration: 3}}
      cast:
        $hero: {spells: [mending, sheltering], snafu: {words: [mend, shelter, flesh]}}

  wizard:
    scenario:
      cast:
        $hero:
          kind: wizard
          fate_skills:
            conviction: {one_of: [good, great]}
            discipline: {one_of: [good, great]}
            lore: {one_of: [good, great]}
            endurance: {one_of: [fair, good]}
            athletics: {one_of: [average, fair, good]}

  armed:
    roles: {bolt: bolt}
    scenario:
      spells:
        $bolt: {system: dfrpg, power: {one_of: [3, 4]}, effect: {kind: harm}}
      cast:
        $hero: {spells: [$bolt]}

  drowser:
    roles: {drowse: drowse}
    scenario:
      spells:
        $drowse: {system: dfrpg, effect: {kind: sleep}}
      cast:
        $hero: {spells: [$drowse]}

  lullaby:
    scenario:
      words: {hush: {verb: still}, flesh: {noun: body}}
      spells: {lullaby: {name: the lullaby, system: snafu, words: [hush, flesh]}}
      cast:
        $hero: {spells: [lullaby], snafu: {words: [hush, flesh]}}

  unbinder:
    roles: {counter: counter}
    scenario:
      spells:
        $counter: {system: dfrpg, effect: {kind: dispel}}
      cast:
        $hero: {spells: [$counter]}

  ritual:
    roles: {first: rite, second: rite}
    scenario:
      rules: {dfrpg: {ritual_turn: 6 min}}
      spells:
        $goal:
          system: dfrpg
          complexity: {one_of: [7, 8, 9]}
          preparations:
            - {aspect: $first.name, difficulty: fair, takes: 10 min}
            - {aspect: $second.name, difficulty: good, takes: 15 min}
      cast:
        $hero: {spells: [$goal]}

  warding:
    scenario:
      spells:
        $goal:
          at: $goal.at
          effect: {kind: protect, target: place}
          phrases:
            wants_changed: "{who} meant to $goal.aim."
            effect_protect: $goal.appears
            ends_too_late: "When {when} came, nothing stood in the way of the worst."
      cast:
        $hero:
          wants: [{target: $goal.at, is: protected, by: {one_of: [$clock.70, $clock.90]}}]

  # What $hero carries that gives away whose work the wonder $goal is.
  daydream:
    scenario:
      things:
        $hero_dream:
          name:
            one_of:
              - a sketch of $goal.the that is dated last week
              - a diary with $goal.the down for today
              - a page of crossed-out attempts at $goal.the
          at: $hero
          link: $goal.at

  # The same, for a spell on themselves.
  rehearsal:
    scenario:
      things:
        $hero_crib:
          name:
            one_of:
              - a crib sheet on how to carry off $goal.the
              - a diary with $goal.the down for today
          at: $hero
          link: $hero

  # What $hero carries that gives away a design on $mark. An adventure seed makes clues of links.
  dossier:
    scenario:
      things:
        $hero_notes:
          name:
            one_of:
              - a notebook that times $mark.name's comings and goings
              - a folder of cuttings about $mark.name
              - a receipt from someone who was paid to follow $mark.name
              - a list of people who have been taken in by $mark.name
          at: $hero
          link: $mark
        $hero_speech:
          name:
            one_of:
              - a speech denouncing $mark.name that is dated today
              - a letter to a newspaper about $mark.name, with the ending left blank
              - a printer's bill for two hundred handbills that name $mark.name
              - an old invitation from $mark.name, torn across
              - a wager slip against $mark.name
          at: $hero
          link: $mark

  sabotage:
    scenario:
      things:
        $hero_sketch:
          name:
            one_of:
              - a sketch of $mark.name's circle with the weak point ringed
              - a page torn from $mark.name's workbook
              - a note of the hour at which $mark.name will be most helpless
          at: $hero
          link: $mark
        $hero_warning:
          name:
            one_of:
              - a draft of an unsigned warning to $mark.name
              - an unsent letter of condolence about $mark.name
              - a list of everyone who might be guarding $mark.name
          at: $hero
          link: $mark

  rancour:
    scenario:
      things:
        $hero_likeness:
          name:
            one_of:
              - a likeness of $mark.name with the eyes scratched out
              - a bundle of $mark.name's letters burnt at one corner
              - an old gift from $mark.name snapped in two
          at: $hero
          link: $mark
        $hero_farewell:
          name:
            one_of:
              - a will made this morning that mentions $mark.name
              - a letter to be opened if $mark.name wins
              - a page of notes on how $mark.name fights
          at: $hero
          link: $mark

  # The same, for a design on the thing $mark.
  burglary:
    scenario:
      things:
        $hero_plan:
          name:
            one_of:
              - a floor plan of $mark.at.name
              - a list of the hours when nobody is near $mark.at.name
          at: $hero
          link: $mark.at
        $hero_offer:
          name:
            one_of:
              - a stranger's written offer for $mark.the
              - a padded bag just big enough for $mark.the
              - a careful drawing of $mark.the
          at: $hero
          link: $mark.at

# For a pinned caster who has wants and no spells. The want decides the effect of $goal.
knacks:
  magician:
    with: [{part: showman}]
    scenario:
      spells: {$goal: {plausibility: mediocre}}
  mystic:
    roles: {well: source}
    with: [{part: mystic}, {part: formula}]
  wizard:
    with: [{part: wizard}]
    scenario:
      spells: {$goal: {system: dfrpg, lasts: 4 h}}
      cast: {$hero: {spells: [$goal]}}
