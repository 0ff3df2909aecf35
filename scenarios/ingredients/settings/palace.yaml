format: 1
settings:
  palace:
    name: the Winter Palace of Orsenne, on the night of the Regent's masked ball
    starts: ["20:00", "21:00"]
    places:
      stair: {name: the grand stairs}
      ballroom: {name: the ballroom}
      orangery: {name: the orangery}
      library: {name: the academy library}
      jewels: {name: the jewel room}
      kitchens: {name: the kitchens}
      crypt: {name: the royal crypt}
      oubliette: {name: the oubliette}
    routes:
      - {between: [stair, ballroom], id: gilt_doors, name: the gilt door, door: open}
      - {between: [stair, orangery], takes: 5 min}
      - {between: [ballroom, orangery], takes: 3 min}
      - {between: [stair, library], takes: 6 min}
      - {between: [library, jewels], name: the door behind the atlases}
      - {between: [stair, kitchens], takes: 4 min}
      - {between: [stair, crypt], takes: 8 min}
      - {between: [kitchens, crypt], takes: 3 min, name: the servants' passage}
      - {between: [crypt, oubliette], name: the iron trapdoor}
    stock:
      magician:
        casimir: {name: Count Casimir, pronouns: he, at: ballroom, note: "Not a count, and not Casimir."}
        lisette: {name: Lisette, pronouns: she, at: kitchens, note: A scullery maid with the late queen's chin.}
      mystic:
        berthe: {name: Nurse Berthe, pronouns: she, at: kitchens, note: Raised three kings and buried two.}
        anselm: {name: Anselm the gardener, pronouns: he, at: orangery, note: "Tells the bees everything, and they tell him."}
      wizard:
        orlov: {name: Chancellor Orlov, pronouns: he, at: library, note: Has served every side faithfully.}
        isaude: {name: Duchess Isaude, pronouns: she, at: ballroom, note: "Four times widowed, never surprised."}
        ferrant: {name: Captain Ferrant, pronouns: she, at: stair, note: Swore her oath to the old king.}
      skeptic:
        maupert: {name: Academician Maupert, pronouns: he, at: library, note: Has disproved the soul twice.}
        clemence: {name: Madame Clemence, pronouns: she, at: library, note: Her salon decides what is true this season.}
      friend:
        florian: {name: Florian the page, pronouns: he, at: stair, note: Reads every note that he carries.}
        odette: {name: Lady Odette, pronouns: she, at: ballroom, note: "At her first ball, and believes all of it."}
      rogue:
        malvern: {name: Baron Malvern, pronouns: he, at: ballroom, note: "Fourth in line to the throne, and counting."}
        sabine: {name: Ambassador Sabine, pronouns: she, at: orangery, note: Has the declaration of war already written.}
      believers:
        masquers: {name: the masquers, at: ballroom}
        servants: {name: the servants, at: kitchens}
      doubters:
        academicians: {name: the academicians, at: library}
      wonder:
        ghost: {name: the old king's ghost, at: crypt, title: The Late King Speaks, trait: haunted, aim: have the dead king name his poisoner, appears: "The marble king sat up on his tomb, and cleared his throat.", ends: "The king lay back, marble again, with the name unsaid."}
        masks: {name: the honest masks, at: ballroom, title: The Honest Masks, trait: truthful, aim: make every mask show what its wearer is, appears: "The masks stirred, and the room was full of foxes, leeches and one lamb.", ends: The masks were paper and paste again.}
        spring: {name: a midnight spring, at: orangery, title: The Dead Tree Flowers, trait: in blossom, aim: make the dynasty's dead orange tree flower, appears: "The dead tree creaked, and stood in white blossom to its crown.", ends: The blossom was frost on dead twigs.}
        portraits: {name: the talking portraits, at: stair, title: The Ancestors Object, trait: full of whispers, aim: have the royal portraits say who is the true heir, appears: "All the way up the stairs, painted heads turned to look at one guest.", ends: "The portraits were varnish again, and said nothing."}
        swan: {name: a resurrected swan, at: kitchens, title: The Second Course, trait: full of feathers, aim: bring the roast swan back to life before it is served, appears: "The swan stood up on its platter, shook off the glaze, and hissed.", ends: "The swan lay down again among the parsnips."}
        midnight: {name: an endless midnight, at: ballroom, title: The Clock Does Not Strike, trait: timeless, aim: stop the clock before the unmasking, appears: "The clock drew breath to strike, and a spilled glass hung in the air.", ends: "The glass smashed, and the clock struck twelve."}
      peril:
        godmother: {name: the warding of the ballroom, at: ballroom, title: The Uninvited Guest, threat: the godmother whom nobody invited is on her way with a gift, aim: ward the ballroom, appears: "Frost flowered on the outside of every window, and got no further."}
        ancestors: {name: the sealing of the crypt, at: crypt, title: Eleven Angry Kings, threat: eleven dead kings are about to rise and dispute the succession, aim: seal the crypt, appears: "One after another, the lids settled."}
      hazard:
        chill: {name: the deathly calm, at: oubliette, title: The Oubliette, kind: grave-cold, trait: past feeling, appears: "{whose} breath stopped misting, and the cold lost interest."}
      guise:
        regent: {name: the Regent's face, title: Two Regents, trait: the Regent's double, aim: wear the Regent's face, appears: "{who} lowered {their} mask, and the Regent was under it.", ends: The Regent's face came off like a wet glove.}
      treasure:
        will: {name: the old king's true will, at: jewels, title: The True Will}
        crown: {name: the winter crown, at: jewels, title: The Winter Crown}
      sensor:
        peephole: {name: the Regent's chain of mirrors, at: library}
      source:
        bones: {name: the founder's tomb, at: crypt}
        hive: {name: the royal beehive, at: orangery}
      channel:
        tube: {name: the speaking tube}
      talisman:
        tooth: {name: the prince's milk tooth}
        thimble: {name: the queen's thimble}
      token:
        glove: {name: a monogrammed glove}
      bolt:
        rapier: {name: an unseen rapier}
        remark: {name: a cutting word}
      patter:
        fashion: {name: a whisper about the fashion abroad, skill: etiquette, uses: "{who} started a whisper that abroad this was quite the fashion."}
