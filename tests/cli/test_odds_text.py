def test_a_long_shot_is_neither_impossible_nor_a_page_of_digits(command):
    skills = "--conviction", 4, "--discipline", 3, "--lore", 3
    printed = command("odds", "ritual", *skills, "--complexity", 1000, "--draw", 1)[1]
    assert printed.endswith("No draw fails   <0.1%\n")


def test_a_short_fraction_is_shown(command):
    printed = command("odds", "observer", "--plausibility", "poor", "--observers", "newborn:12")[1]
    assert "81.5%  (22/27)" in printed
