"""Tell the English name of a country, a continent, a large part of one, or a large city."""

import re

from library.text.words import words

LISTING = """
    africa, america, antarctica, asia, caribbean, europe, european union, latin america,
    middle east, oceania, scandinavia, afghanistan, albania, algeria, angola, argentina, armenia,
    australia, austria, azerbaijan, bahrain, bangladesh, belarus, belgium, benin, bhutan, bolivia,
    bosnia, botswana, brazil, britain, bulgaria, burkina faso, burundi, cambodia, cameroon, canada,
    chad, chile, china, colombia, congo, costa rica, croatia, cuba, cyprus, czech republic, czechia,
    denmark, dominican republic, ecuador, egypt, el salvador, england, eritrea, estonia, ethiopia,
    fiji, finland, france, gabon, gambia, georgia, germany, ghana, great britain, greece, guatemala,
    guinea, haiti, honduras, hong kong, hungary, iceland, india, indonesia, iran, iraq, ireland,
    israel, italy, ivory coast, jamaica, japan, jordan, kazakhstan, kenya, korea, kosovo, kuwait,
    kyrgyzstan, laos, latvia, lebanon, lesotho, liberia, libya, lithuania, luxembourg, macedonia,
    madagascar, malawi, malaysia, mali, malta, mauritania, mauritius, mexico, moldova, mongolia,
    montenegro, morocco, mozambique, myanmar, namibia, nepal, netherlands, new zealand, nicaragua,
    niger, nigeria, norway, oman, pakistan, palestine, panama, papua new guinea, paraguay, peru,
    philippines, poland, portugal, qatar, romania, russia, rwanda, saudi arabia, scotland, senegal,
    serbia, sierra leone, singapore, slovakia, slovenia, somalia, soviet union, spain, sri lanka,
    sudan, sweden, switzerland, syria, taiwan, tajikistan, tanzania, thailand, togo, tunisia,
    turkey, turkmenistan, uganda, uk, ukraine, united arab emirates, united kingdom, united states,
    united states of america, uruguay, usa, uzbekistan, venezuela, vietnam, wales, yemen, zambia,
    zimbabwe, alabama, alaska, amazonia, arctic, arizona, bavaria, california, catalonia, colorado,
    florida, greenland, hawaii, illinois, kerala, massachusetts, michigan, ohio, ontario, oregon,
    pennsylvania, quebec, queensland, siberia, texas, tibet, amsterdam, athens, bangkok, barcelona,
    beijing, berlin, boston, brussels, buenos aires, cairo, cambridge, cape town, chicago,
    copenhagen, delhi, dhaka, dublin, edinburgh, geneva, istanbul, jakarta, jerusalem, lagos,
    lisbon, london, los angeles, madrid, melbourne, moscow, mumbai, munich, nairobi, new york,
    oxford, paris, prague, rio de janeiro, rome, san francisco, sao paulo, seattle, seoul, shanghai,
    stockholm, sydney, tehran, tokyo, toronto, vienna, warsaw, wuhan, zurich
"""
PLACES = frozenset(name.strip() for name in LISTING.split(","))
QUARTER = re.compile(r"^(?:(?:(?:north|south|east|west)+(?:ern)?|central|sub saharan|arctic) )+")
# A name that opens or ends so is that of a place: `Lake Quill`, `Gravel County`.
LANDMARK = re.compile(
    r"(?:Lake|Mount|Cape|Gulf of|Bay of|San|Santa) [A-ZÉ]\w+|(?:[A-ZÉ][\w-]+ )+(?:Basin|Bay|City"
    r"|Coast|County|Desert|District|Islands?|Mountains|Ocean|Park|Peninsula|Plateau|Province|River"
    r"|Sea|Valley)"
)


def is_place(text: str) -> bool:
    """Whether the whole of a text names a place: `Peru`, `Gravel County`, but not `turkey`."""
    return is_listed_place(text) or bool(LANDMARK.fullmatch(text))


def is_listed_place(text: str) -> bool:
    """`South-East Asia`, but no landmark, which could be a person: `Jihoon Park`."""
    is_listed = QUARTER.sub("", " ".join(words(text))) in PLACES
    return is_listed and (" " in text or not text.islower())
