"""Whatever a text quotes from an authority is checked, or is said not to have been."""

import re

import pytest

from moot_base.messages import joined
from tools_gateway.us.reading.cleaning import clean
from tools_gateway.us.reading.marks import quotations_in

RIGHT, WRONG = "is not an infringement of copyright", "is punishable by treble damages"
PURPOSE = "the purpose and character of the use"
JOHNSON = "Texas v. Johnson, 491 U.S. 397, 414 (1989)."
BEDROCK = "If there is a bedrock principle underlying the First Amendment, it is that the government may not prohibit"


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("It is ‘fair use’ and 'not theft.' So.", ["fair use", "not theft."]),
        ("The plaintiffs' and defendants’ works of the ’90s, the ‘80s and the class of '05.", []),
        ("The '123 patent isn't O'Brien's, and the inventors' claims fail.", []),
        ("Rock 'n' roll 'til dawn is the players' own.", []),
        ("It protects 'the authors' exclusive rights in a work.'", ["the authors' exclusive rights in a work."]),
        ("It protects 'the authors' exclusive rights' under the Act.", ["the authors' exclusive rights"]),
        ("It grants 'exclusive rights' to the plaintiffs' heirs.", ["exclusive rights"]),
        ("In the '90s it said 'the owner's consent is needed'.", ["the owner's consent is needed"]),
        ("It runs '70 years after the author's death.'", ["70 years after the author's death."]),
        ("“It is a ‘method of operation’ here.”", ["It is a 'method of operation' here."]),
        ("‘It is a “method of operation” here.’", ["It is a “method of operation” here."]),
        ("“ ‘It is “needed” here.’ ”", [" 'It is “needed” here.' "]),
        ("An 'open mark.\n\nThe parties' briefs.", []),
        ("It says ``fair use'' and ‘‘not theft’’ and `no more'.", ["fair use", "not theft", "no more"]),
        ("Run `moot verify` on the plaintiffs' brief.", []),
        ("“One paragraph.\n\n“And another.”", ["One paragraph. “And another."]),
        ("‘One paragraph.\n\n‘And another.’", ["One paragraph. 'And another."]),
    ],
)
def test_quotation_marks_are_told_from_apostrophes(text, quoted):
    cleaned = clean(text)
    assert [cleaned.text[start + 1 : end - 1] for start, end in quotations_in(cleaned)] == quoted


@pytest.mark.parametrize(
    ("text", "verdict", "flag"),
    [
        ("Fair use ‘{}.’ 17 U.S.C. § 107.", "MISMATCH", "misquoted"),
        ("17 U.S.C. § 107 provides that the plaintiffs' use '{}'.", "UNVERIFIED", "misquoted"),
        ("17 U.S.C. § 107 provides: '{}'.", "MISMATCH", "misquoted"),
        ("See 17 U.S.C. § 107 (fair use '{}').", "MISMATCH", "misquoted"),
        (f"17 U.S.C. § 107 lists “{PURPOSE}” and provides “{{}}.”", "MISMATCH", "misquoted"),
        (f"17 U.S.C. § 107 lists “{PURPOSE}.” It also says “{{}}.”", "UNVERIFIED", "misquoted"),
        ("We rely on 17 U.S.C. § 107. The statute provides: “{}.”", "UNVERIFIED", "misquoted"),
        (f"“{{}} . . . .\n\n“{PURPOSE}.” 17 U.S.C. § 107.", "MISMATCH", "misquoted"),
        ("Thanks to 17 U.S.C. § 107, a parody “{}.”", "UNVERIFIED", "quotation_unconfirmed"),
        (
            f"A parody “{{}},” {'and that is so whoever makes it, ' * 4}as here. 17 U.S.C. § 107.",
            "UNVERIFIED",
            "quotation_unconfirmed",
        ),
        ("17 U.S.C. § 107规定：“{}”。", "MISMATCH", "misquoted"),
        # Blocks
        ("Congress was plain.\n\n> {}\n\n17 U.S.C. § 107.", "MISMATCH", "misquoted"),
        (f"17 U.S.C. § 107 provides:\n\n{{}}.\n\n(1) {PURPOSE};\n\nSo we win.", "UNVERIFIED", "misquoted"),
        (f"The Act provides:\n\n{{}}.\n\n{PURPOSE.capitalize()}.\n\n17 U.S.C. § 107.", "UNVERIFIED", "misquoted"),
        ("The Act provides:\n\n{}. (Emphasis added.)\n\n17 U.S.C. § 107.", "MISMATCH", "misquoted"),
    ],
)
def test_the_right_words_pass_and_the_wrong_ones_do_not(library, text, verdict, flag):
    right, wrong = library.one(text.format(RIGHT)), library.one(text.format(WRONG))
    assert (right["verdict"], right["flags"], bool(re.search("accurate|准确", right["note"]))) == ("OK", [], True)
    assert (wrong["verdict"], wrong["flags"]) == (verdict, [flag])
    assert not re.search(r"\b(?:near it|accurate|is not in)\b", joined(right["note"], wrong["note"]).into("zh"))


@pytest.mark.parametrize(
    ("text", "verdict", "flags"),
    [
        ("17 U.S.C. § 107 requires “treble damages.”", "UNVERIFIED", ["misquoted"]),
        ("It is “transformative.” 17 U.S.C. § 107.", "UNVERIFIED", ["quotation_unconfirmed"]),
        ("17 U.S.C. § 107 (the “Parody Clause”)", "OK", []),
        ("17 U.S.C. § 107规定：“合理使用不构成侵权”", "UNVERIFIED", ["quotation_unchecked"]),
        (
            "‘Threadbare recitals do not suffice.’ Ashcroft v. Iqbal, 556 U.S. 662.",
            "UNVERIFIED",
            ["quotation_unchecked"],
        ),
        (f"{JOHNSON[:-1]} (holding that flags may be banned).", "UNVERIFIED", ["paraphrase_unchecked"]),
        (f"{JOHNSON[:-1]} (internal quotation marks omitted) (Brennan, J.).", "OK", []),
        (
            f"“It ‘{WRONG}.’” Doe v. Roe, 1 F.4th 1 (2d Cir. 2021) (quoting 17 U.S.C. § 107).",
            "UNVERIFIED",
            ["quotation_unconfirmed"],
        ),
        ("She said “I never saw the map,” Tr. 12, which 17 U.S.C. § 107 does not excuse.", "OK", []),
        ("She said “I never saw the map.” 17 U.S.C. § 107 does not excuse that.", "OK", []),
        # The words are in one section of a list, or in the clause that an id. names.
        ("17 U.S.C. §§ 101, 103 (“selected, coordinated, or arranged in such a way”)", "OK", []),
        ("U.S. Const. art. I, § 8, cl. 1. It may “regulate the Value thereof.” Id., cl. 5.", "OK", []),
        # A copy that has lost its block: the next paragraph is the writer's own.
        (
            f"17 U.S.C. § 107 provides:\n\nThe leading case on it is {JOHNSON} It is in point.",
            "UNVERIFIED",
            ["quotation_unconfirmed"],
        ),
    ],
)
def test_what_is_said_of_the_words(library, text, verdict, flags):
    found = [each for each in library.verify(text) if each["kind"] != "case" or "U.S.C." not in text][-1]
    assert (found["verdict"], found["flags"]) == (verdict, flags)


def test_a_footnote_mark_in_the_source_does_not_spoil_a_quotation(library):
    words = "My Brother GOLDBERG has adopted the recent discovery that the Ninth Amendment"
    found = library.verify(
        f"He wrote:\n\n{words} . . . .\n\nGriswold v. Connecticut, 381 U.S. 479 (Black, J., dissenting)."
    )
    assert (found[-1]["verdict"], "accurate" in found[-1]["note"]) == ("OK", True)


def test_a_block_is_checked_whole_though_it_ends_in_a_quotation(library):
    text = f"The Court held:\n\n{BEDROCK.replace('not ', '')} “the expression of an idea.”\n\n{JOHNSON}"
    assert library.verify(text)[-1]["verdict"] == "MISMATCH"


def test_the_note_says_which_quotation_is_wrong(library):
    note = library.one(f"17 U.S.C. § 107 says “{PURPOSE}” and “{WRONG}”.")["note"]
    assert (f"“{WRONG}” is not in the text." in note, f"“{PURPOSE}” is accurate." in note) == (True, True)
