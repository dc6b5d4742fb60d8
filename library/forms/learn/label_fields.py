"""Choose and name the fields that go by a label, and those of a fillable form (AcroForm)."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from more_itertools import split_when

from library.boxes import shared_width
from library.forms.alignment import gap, in_one_box, is_paragraph, is_stacked, text_in
from library.forms.counting import mostly, share
from library.forms.extract.linking import NEAR, UNDER
from library.forms.extract.marking import Label, can_name, has_colon
from library.forms.extract.parser import ParsedForm, blocks_of, lines_of, value_of
from library.forms.learn.line_splits import divide
from library.forms.learn.text_splits import BARS, is_small_print, samples
from library.forms.naming import label_name, undated
from library.forms.stacking import Form
from library.forms.template import HOLE, TOP, VALUE, FieldSpec, Template, label_key
from library.forms.value_types import POSTCODE, STREET, content_name, is_figure
from library.pages import Box

MAX_USES = 12  # of one label, as fields of their own
MAX_EXAMPLES = 80
SENTENCE = 7  # words: too many for a name
RARE = 0.25  # of the files: too few to show how a value divides
USUAL = 0.4  # of the files have a value that has no label, or it is noise
HOUSE = re.compile(r"\d, [A-Z]")  # as in `Unit 2, Mill Yard`
GENERATED_NAME = re.compile(r"(?i)(text|field|textfield|check ?box|combo ?box|[a-z])?[\W\d_]*")

Use = tuple[str, str | None, int]  # a label's key, its section's, and which use of it


def repeating_groups(files: Sequence[ParsedForm], template: Template) -> list[tuple[str, ...]]:
    """Labels that come round together, a different number of times from file to file."""
    groups = defaultdict(list)
    for key in max((file.by_key for file in files), key=len):
        uses = [[u for u in file.by_key.get(key, ()) if u.after or u.below] for file in files]
        counts = tuple(map(len, uses))
        in_one_section = share(len({one.section for one in found}) < len(found) for found in uses)
        if len(set(counts) - {0}) > 1 and in_one_section >= RARE and template.by_key.get(key):
            groups[counts].append(template.by_key[key])
    return [tuple(group) for group in groups.values() if len(group) > 1]


def label_fields(files: Sequence[ParsedForm], template: Template) -> Iterator[FieldSpec]:
    printed = template.by_key
    repeated = {label_key(label) for spec in template.tables for label in spec.repeats}
    uses, letterhead = uses_of(files, template), set(letterhead_lines(files[0]))
    # A remark that a few files have twice is not worth a second column.
    rare = {use for use, labels in uses.items() if use[2] > 1 and len(labels) < RARE * len(files)}
    for (key, section, nth), labels in uses.items():
        if key in repeated or (section or TOP) not in printed or (key, section, nth) in rare:
            continue
        label, heading = printed[key], section and printed[section]
        base = FieldSpec(label_name(label), section=heading, nth=nth)
        after = replace(base, after=label, uses=nth if (key, section, nth + 1) in rare else None)
        fields = [replace(base, above=label)] * any(one.above for one in labels)
        for whole in (after, replace(base, below=label)):
            fields += fields_within(whole, labels, len(files), may_name=key not in letterhead)
        blank = sum(has_colon(one) and not (one.after or one.below) for one in labels)
        fields += [after] * (blank == len(files) and label not in template.sections)
        prefix = f"{label_name(heading)} " if heading else ""
        yield from (replace(field, name=prefix + field.name) for field in fields)


def letterhead_lines(file: ParsedForm) -> Iterator[str]:
    """The keys of the constant lines that make up an address. They name nothing beside them."""
    columns = sorted(file.labels, key=lambda label: (round(label.x0), -label.y1))
    for block in split_when(columns, lambda upper, lower: not is_stacked(upper, lower)):
        is_list = mostly(label.after and is_figure(label.after[0][0].text) for label in block)
        text = undated(text_in(block))
        if not is_list and (HOUSE.search(text) or (STREET.search(text) and POSTCODE.search(text))):
            yield from (label.key for label in block if not has_colon(label))


def uses_of(files: Sequence[ParsedForm], template: Template) -> dict[Use, list[Label]]:
    """Each use of each label in the files, in the order of the page.

    A label goes by its section if it has values in several, or is in line with several headings.
    """
    firm = {label_key(label) for label in template.sections if label in template.labels}
    sections: dict[str, set[str]] = defaultdict(set)
    ambiguous = set()
    for file in files:
        for key, labels in file.by_key.items():
            in_line = (u for u in labels if abs(u.x0 - file.by_key[u.section][0].x0) < 2 * u.size)
            sections[key] |= {one.section for one in in_line} & firm
            if len(sections[key]) > 1 or len({u.section for u in labels if u.after or u.below}) > 1:
                ambiguous.add(key)
    uses: dict[Use, list[Label]] = defaultdict(list)
    order: list[Use] = []
    for file in files:
        counts: Counter[object] = Counter()
        before = None
        for label in file.labels:
            place = label.key, label.section if label.key in ambiguous else None
            counts[place] += 1
            if counts[place] <= MAX_USES and label.known:
                if (use := (*place, counts[place])) not in uses:
                    order.insert(order.index(before) + 1 if before else 0, use)
                uses[before := use].append(label)
    return {use: uses[use] for use in order}


def fields_within(
    whole: FieldSpec, labels: Sequence[Label], total: int, *, may_name: bool = True
) -> Iterator[FieldSpec]:
    """The fields among the values that stand after a label, or below it."""
    filled = [label for label in labels if blocks_of(label, whole)]
    is_after = whole.after is not None
    named = may_name and mostly(map(names_value_after if is_after else names_value_below, filled))
    if len(filled) < (1 if is_after else 2 if named else max(2, USUAL * total)):
        return
    if is_after and len(filled) < RARE * total:
        yield from [whole] * (len(whole.label.split()) < SENTENCE)
        return
    labels = filled[:: len(filled) // MAX_EXAMPLES + 1]
    alone = all(sum(map(len, label.after or label.below)) == 1 for label in labels)
    fields = list(divide(whole, labels, labelled=named and (is_after or alone)))
    for field in fields:
        values = samples(value_of, field, labels)
        # A label names what stands next to it, and not what follows further down or across.
        own = named and field.x == fields[0].x and (field.paragraph or (1,))[0] == 1
        if (named and len(fields) == 1) or not is_noise(values, len(labels), own):
            content = content_name(values)
            content = "title" if content == "text" and is_page_title(field, labels[0]) else content
            yield replace(field, name=name_of(field, fields, content, own or (named and is_after)))


def names_value_after(label: Label) -> bool:
    """Unlike a letterhead, which is far larger than the date that stands across the page."""
    value = label.after[0][0]
    is_far = value.x0 - label.x1 > 20 * value.size
    return has_colon(label) or not (is_far and label.size > 1.3 * value.size)


def names_value_below(label: Label) -> bool:
    """Rather than merely standing somewhere above it."""
    value = label.below[0][0]
    in_reach = in_one_box(label, value) or shared_width(label, value) > -NEAR * label.size
    close = in_reach and gap(label, value) < UNDER
    modest = label.size < 1.3 * value.size or is_paragraph(value)
    return close and modest and can_name(label) and not label.after and BARS.isdisjoint(label.text)


def name_of(field: FieldSpec, siblings: Sequence[FieldSpec], content: str, labelled: bool) -> str:
    """By the words before a value in a sentence, or else by its label and what it holds."""
    label = label_name(field.label)
    is_detail = labelled and replace(field, pattern=None, piece=None, pieces=None) in siblings
    before = HOLE.split((field.pattern or "").partition(VALUE)[0])[-1]
    words = " ".join(re.findall(r"[^\W\d]+", before)[-3:]) if (field.piece or 1) == 1 else ""
    if words and (words[0].isupper() or not is_detail):
        return content if content != "text" and words.islower() and words.count(" ") > 1 else words
    if not labelled:
        return content
    if field is siblings[0]:
        return label if len(label.split()) < SENTENCE or content == "text" else content
    return label if content == "text" or content in label.casefold() else f"{label} {content}"


def is_noise(values: Sequence[str], total: int, named: bool) -> bool:
    """Rare, constant, or one of a few wordings of the small print."""
    is_rare = len(values) < max(2, (0.1 if named else 0.3) * total)
    return is_rare or len(set(values)) < 2 < total or is_small_print(values)


def is_page_title(field: FieldSpec, top: Label) -> bool:
    """The first text of the page, and set larger than what follows."""
    first, *others = (top.below or top.after)[0]
    is_first = top.key == TOP and any(own[0] is first for own in samples(lines_of, field, [top]))
    return is_first and all(other.size < first.size for other in others)


def form_fields(forms: Sequence[Form]) -> Iterator[FieldSpec]:
    """The fillable fields. One that its maker did not name takes the name of the text beside it."""
    places = {widget.name: (widget.box, form) for form in forms for widget in form.widgets}
    for key, place in places.items():
        own = re.sub(r"\[\d+\]", "", key).rpartition(".")[2].replace("_", " ").strip()
        name = text_beside(*place) if GENERATED_NAME.fullmatch(own) else own
        yield FieldSpec(name or own or "field", form=key)


def text_beside(box: Box, form: Form) -> str:
    """The nearest text to the left of a box or above it; of a tick box, to either side."""
    is_tick = box.x1 - box.x0 < 2 * (box.y1 - box.y0)
    near = []
    for phrase in (phrase for row in form.rows for phrase in row if can_name(phrase)):
        if box.y0 < phrase.middle < box.y1 and (phrase.x0 < box.x0 or is_tick):
            near.append((-shared_width(phrase, box) / 8, phrase.text))
        elif phrase.middle > box.y1 and shared_width(phrase, box) > 0:
            distance = 4 * max(phrase.y0 - box.y1, 0) + 2 + abs(phrase.x0 - box.x0) / 4
            near.append((distance, phrase.text))
    return label_name(min(near)[1]) if near else ""
