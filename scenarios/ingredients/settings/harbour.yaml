format: 1
settings:
  harbour:
    name: Gannet Haven, a fishing town that owes the sea more than it admits
    starts: ["17:00", "19:00", "20:00"]
    places:
      quay: {name: the quay}
      inn: {name: the Drowned Bell}
      loft: {name: the net loft}
      customs: {name: the customs house}
      bond: {name: the bonded store}
      chapel: {name: the mariners' chapel}
      wall: {name: the sea wall}
      icehouse: {name: the ice house}
    routes:
      - {between: [quay, inn], takes: 2 min}
      - {between: [quay, loft], takes: 3 min}
      - {between: [quay, customs], takes: 6 min}
      - {between: [customs, bond], name: the door of the bonded store}
      - {between: [quay, chapel], takes: 7 min, id: chapel_door, name: the chapel door, door: closed}
      - {between: [quay, wall], takes: 5 min}
      - {between: [chapel, wall], takes: 4 min}
      - {between: [quay, icehouse], takes: 3 min, name: the ice house door}
    stock:
      magician:
        jory: {name: Jory Penhale, pronouns: he, at: inn, note: "Sole survivor of three wrecks, by his own account."}
        tamsin: {name: Tamsin Roe, pronouns: she, at: loft, note: Sells fair winds by the knot.}
      mystic:
        keziah: {name: Aunt Keziah, pronouns: she, at: loft, note: Has laid out every drowned man for forty years.}
        enoch: {name: Enoch the ferryman, pronouns: he, at: wall, note: "Talks to the tide, and waits for the answer."}
      wizard:
        sable: {name: Captain Sable, pronouns: she, at: inn, note: Came home without her ship or her shadow.}
        trewin: {name: Parson Trewin, pronouns: he, at: chapel, note: Keeps a second book under the pulpit.}
        morwen: {name: Morwen Tace, pronouns: she, at: wall, note: The last of the wreckers' weather-witches.}
      skeptic:
        pryce: {name: Inspector Pryce, pronouns: he, at: customs, note: Has found brandy behind every miracle so far.}
        garland: {name: Miss Garland, pronouns: she, at: customs, note: Assesses losses for the underwriters.}
      friend:
        davy: {name: Davy Sprat, pronouns: he, at: quay, note: "Twelve years old, and everywhere."}
        annis: {name: Widow Annis, pronouns: she, at: inn, note: Still sets two places at supper.}
      rogue:
        gault: {name: Silas Gault, pronouns: he, at: inn, note: Holds the salvage rights and most of the mortgages.}
        bess: {name: Bess Tarrow, pronouns: she, at: loft, note: Runs whatever pays no duty.}
      believers:
        trawlermen: {name: the trawlermen, at: inn}
        gutters: {name: the herring girls, at: quay}
      doubters:
        excisemen: {name: the excisemen, at: customs}
      wonder:
        schooner: {name: the lost schooner, at: wall, title: The Petrel Comes Home, trait: haunted, aim: bring the lost schooner Petrel home, appears: "The Petrel came in against the wind, streaming weed, with every lamp lit.", ends: "The Petrel was only a bank of fog, and then not even that."}
        herring: {name: a rain of herring, at: quay, title: The Silver Rain, trait: thick with herring, aim: end the hungry season with a rain of herring, appears: "Herring came down like hail, and lay flapping in the gutters.", ends: The herring were wet slates and nothing more.}
        choir: {name: the drowned choir, at: chapel, title: Evensong for the Drowned, trait: full of voices, aim: let the drowned sing one more evensong, appears: "Salt water ran from the empty pews, and forty voices took up the hymn.", ends: The hymn broke off in the middle of a word.}
        mermaid: {name: a live mermaid, at: inn, title: The Landlord's Wife, trait: awash, aim: bring the landlord's wife back from the sea for one night, appears: "Green water slid under the door, and a woman with a tail asked for her usual.", ends: "The mermaid was only the figurehead over the bar."}
        road: {name: a road through the sea, at: wall, title: The Dry Road, trait: parted, aim: open a dry road to the wreck on the bar, appears: "The sea stood back on either hand, with fish looking out of it.", ends: "The sea closed like a book."}
        nets: {name: the golden nets, at: loft, title: The Golden Catch, trait: gilded, aim: turn the nets to gold before the mortgages fall due, appears: "The nets slid off their hooks, too heavy to hang, and lay shining on the boards.", ends: "The gold was tar and lamplight."}
      peril:
        surge: {name: the warding of the sea wall, at: wall, title: The Great Surge, threat: the worst tide in a century is about to take the town, aim: ward the sea wall, appears: "The wave stood up higher than the chapel, and stayed there."}
        tithe: {name: the barring of the drowned, at: chapel, title: The Sea's Tithe, threat: the drowned are coming ashore to claim their kin, aim: bar the drowned from the chapel, appears: "Wet footprints came as far as the step, and turned back."}
      hazard:
        cold: {name: the seal-blood charm, at: icehouse, title: The Ice House, kind: cold, trait: warm as a seal, appears: "Frost settled on {who_object}, and steamed off again."}
      guise:
        gull: {name: the shape of a gull, title: One More Gull, trait: a gull, aim: turn into a gull, appears: "{who} hunched, and was a large and shifty gull.", ends: The gull was suddenly a person with a mouthful of fish.}
      treasure:
        logbook: {name: the Petrel's logbook, at: bond, title: The Last Entry}
        pearl: {name: the black pearl, at: bond, title: The Black Pearl of Gannet Haven}
      sensor:
        obscura: {name: the revenue's camera obscura, at: customs}
      source:
        tide: {name: the tide race, at: wall}
        wreckwood: {name: the wreck-wood altar, at: chapel}
      channel:
        lamp: {name: the signal lamp}
      talisman:
        caul: {name: the sailor's caul}
        hagstone: {name: the hagstone}
      bolt:
        brine: {name: a lungful of brine}
        squall: {name: a fist of wind}
      patter:
        yarn: {name: a sailor's yarn, skill: storytelling, uses: "{who} spun a sailor's yarn about having seen stranger things off the Horn."}
