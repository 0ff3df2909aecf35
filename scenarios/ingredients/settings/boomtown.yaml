format: 1
settings:
  boomtown:
    name: Perdition Flats, a silver town where the silver has run out
    starts: ["10:00", "15:00", "18:00"]
    places:
      street: {name: the main street}
      saloon: {name: the Last Dollar Saloon}
      assay: {name: the assay office}
      strongroom: {name: the company strongroom}
      hill: {name: Boot Hill}
      pithead: {name: the winding house}
      shaft: {name: the Number Nine shaft}
      tent: {name: the revival tent}
    routes:
      - {between: [street, saloon], id: batwings, name: the saloon door, door: open}
      - {between: [street, assay], takes: 5 min}
      - {between: [assay, strongroom], name: the strongroom door}
      - {between: [street, hill], takes: 10 min}
      - {between: [street, pithead], takes: 8 min}
      - {between: [pithead, hill], takes: 5 min}
      - {between: [pithead, shaft], takes: 2 min, name: the cage gate}
      - {between: [street, tent], takes: 4 min}
    stock:
      magician:
        lucius: {name: Doc Lucius, pronouns: he, at: saloon, note: Horrified to find that his tonic works.}
        glory: {name: Sister Glory, pronouns: she, at: tent, note: Run out of six towns for delivering.}
      mystic:
        ada: {name: Dowser Ada, pronouns: she, at: hill, note: "Found the lode, and told them to leave it be."}
        jago: {name: Old Jago, pronouns: he, at: pithead, note: Leaves his crusts for whatever knocks down there.}
      wizard:
        crowe: {name: Marshal Crowe, pronouns: she, at: street, note: Wears a holster with nothing in it.}
        pike: {name: Deacon Pike, pronouns: he, at: tent, note: Learned his letters from the wrong book.}
        kate: {name: Faro Kate, pronouns: she, at: saloon, note: Won her power at cards and fears a rematch.}
      skeptic:
        lindgren: {name: Assayer Lindgren, pronouns: he, at: assay, note: Bites every coin and most claims.}
        amity: {name: Amity Shaw, pronouns: she, at: assay, note: "Owns, writes and prints the Perdition Plain Dealer."}
      friend:
        clem: {name: Clem, pronouns: he, at: street, note: Has bought the same gold brick twice.}
        rosa: {name: Rosa Quintero, pronouns: she, at: saloon, note: Her husband is still down the Number Nine.}
      rogue:
        thorne: {name: Colonel Thorne, pronouns: he, at: saloon, note: Has insured the town for more than it is worth.}
        dulcie: {name: Dulcie Black, pronouns: she, at: hill, note: "The undertaker, who has ordered extra pine."}
      believers:
        miners: {name: the laid-off miners, at: saloon}
        faithful: {name: the revivalists, at: tent}
      doubters:
        surveyors: {name: the railroad surveyors, at: assay}
      wonder:
        lode: {name: a new silver lode, at: pithead, title: The Mother Lode, trait: veined with silver, aim: put the silver back before the railroad passes the town by, appears: Silver ran up through the floor like frost up a window., ends: The silver was mica and wishful thinking.}
        ghosts: {name: the ghosts of the lost shift, at: hill, title: The Lost Shift, trait: haunted, aim: bring the lost shift up to say who cut the rope, appears: "Nineteen lamps came up out of the ground, with nineteen men under them.", ends: The lamps went out one by one.}
        creek: {name: a running creek, at: street, title: Water on Main Street, trait: well watered, aim: run a trout stream down the main street, appears: "Cold water came chuckling down the wagon ruts, trout and all.", ends: The creek was dust before it reached the corner.}
        piano: {name: a phantom pianist, at: saloon, title: One More Tune, trait: full of music, aim: have the dead piano player finish his last tune, appears: "The piano lid lifted by itself, and the keys took up where they had stopped.", ends: "The piano broke off on the same note as before."}
        angel: {name: a genuine angel, at: tent, title: An Angel in Perdition, trait: hallowed, aim: produce the angel that the handbills promised, appears: "The canvas turned to gold, and something with too many wings ducked in under it.", ends: "The angel was only a bedsheet on a wire."}
        buffalo: {name: the phantom buffalo, at: hill, title: The Herd Comes Back, trait: thundering, aim: bring the buffalo back over Boot Hill, appears: "The ground shook, and buffalo poured between the graves like brown water.", ends: "The buffalo were tumbleweed, and rolled away."}
      peril:
        deep: {name: the capping of the Number Nine, at: pithead, title: They Dug Too Far, threat: whatever the miners woke is climbing the shaft, aim: cap the Number Nine, appears: "The cable stopped twitching, and the knocking sank away."}
        fire: {name: the firebreak, at: street, title: Smoke to the West, threat: a prairie fire is about to reach the powder store, aim: ward the main street, appears: The fire came to the end of the street and took off its hat.}
      hazard:
        damp: {name: the iron-lung trick, at: shaft, title: Blackdamp, kind: blackdamp, trait: iron-lunged, appears: "{who} filled {their} chest, and it rang like a boiler."}
      guise:
        coyote: {name: the shape of a coyote, title: Just a Coyote, trait: a coyote, aim: turn into a coyote, appears: "{who} grinned, and the rest of the coyote followed.", ends: The coyote was only a person in a mangy coat.}
      treasure:
        deed: {name: the deed to the town, at: strongroom, title: The Deed to Perdition}
        nugget: {name: the whispering nugget, at: strongroom, title: The Whispering Nugget}
      sensor:
        camera: {name: the survey camera, at: assay}
      source:
        tree: {name: the hanging tree, at: hill}
        vein: {name: the last thread of silver, at: pithead}
      channel:
        wire: {name: the telegraph}
      talisman:
        rod: {name: the hazel rod}
        dollar: {name: the first silver dollar}
      token:
        iou: {name: a gambling marker}
      bolt:
        bullet: {name: a bullet of cold air}
        brand: {name: a red-hot brand}
      patter:
        pitch: {name: a medicine-show pitch, skill: patter, uses: "{who} got up on a crate and gave the old pitch, crowned heads of Europe and all."}
