"""Small templates for the tests: each file is a list of things to print, and where."""

from reportlab.pdfgen.canvas import Canvas

from library.crawl.jobs.read_form import read_form
from library.forms.tabulate import tabulate_folder
from library.forms.template_file import read_model

LINE = 14
FRUIT = ["Apple", "Blood orange", "Cherry", "Damson", "Elderberry", "Fig", "Green grape", "Kiwi"]


class Sheet:
    """Prints rows from the top down, and begins a new page when one is full."""

    def __init__(self, path):
        path.parent.mkdir(parents=True, exist_ok=True)
        self.canvas = Canvas(str(path), invariant=True)
        self.y = 790

    def row(self, *cells, xs=(50, 200, 330, 440), font="Helvetica", size=10, down=LINE):
        if self.y < 60:
            self.new_page()
        self.canvas.setFont(font, size)
        for x, text in zip(xs, cells, strict=False):
            self.canvas.drawString(x, self.y, str(text))
        return self.skip(down)

    def bold(self, *cells, **options):
        return self.row(*cells, font="Helvetica-Bold", **options)

    def lines(self, *lines, **options):
        for line in lines:
            self.row(line, **options)
        return self

    def skip(self, points=LINE):
        self.y -= points
        return self

    def new_page(self):
        self.canvas.showPage()
        self.y = 790
        return self


def write(folder, draw, numbers):
    """A PDF for each number, by `draw(sheet, number)`."""
    paths = [folder / f"{draw.__name__}-{number:03}.pdf" for number in numbers]
    for path, number in zip(paths, numbers, strict=True):
        sheet = Sheet(path)
        draw(sheet, number)
        sheet.canvas.save()
    return paths


def read(paths, model=None):
    documents = {path: read_form(path) for path in paths}
    return tabulate_folder(documents, None if model is None else read_model(model))


def learnt(folder, draw, count=8):
    """The table of the files, once its saved model has been seen to read them the same."""
    paths = write(folder, draw, range(count))
    table = read(paths)
    assert [record.path for record in table.records] == paths, table.unmatched
    assert read(paths, table.model) == table
    return table


def column(table, name):
    return [record.fields[name] for record in table.records]


def fruit(number):
    return FRUIT[number % len(FRUIT)]


def fields(folder, draw, number=0, count=8):
    return learnt(folder, draw, count).records[number].fields


def read_later(folder, draw, number=99):
    """The record of a new file, by the model of eight earlier ones."""
    (record,) = read(write(folder, draw, [number]), learnt(folder, draw).model).records
    return record
