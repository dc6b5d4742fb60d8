"""Time indexing beside the plain way to do it: python benchmarks/plain_stack.py FOLDER

The peer is pdfminer.six on every core, a Whoosh index on every core, and gensim's TF-IDF with each
document's ten nearest neighbours, all with their default settings.
"""

import logging
import os
import tempfile
from multiprocessing import Pool
from pathlib import Path

import click
from gensim import corpora, models, similarities
from gensim.parsing import preprocess_string
from measuring import report, run, seconds
from pdfminer.high_level import extract_text
from whoosh import analysis, fields, index


def read(path: Path) -> tuple[str, list[str]]:
    logging.disable()
    try:
        text = extract_text(path)
    except Exception:
        text = ""
    return text, preprocess_string(text)


def plainly(folder: Path, scratch: str) -> None:
    with Pool() as pool:
        texts, tokens = zip(
            *pool.map(read, sorted(folder.rglob("*.pdf")), chunksize=1), strict=True
        )
    schema = fields.Schema(body=fields.TEXT(analysis.StemmingAnalyzer(), stored=True))
    with index.create_in(scratch, schema).writer(procs=os.cpu_count()) as writer:
        for text in texts:
            writer.add_document(body=text)
    dictionary = corpora.Dictionary(tokens)
    vectors = models.TfidfModel(dictionary=dictionary)[list(map(dictionary.doc2bow, tokens))]
    list(similarities.SparseMatrixSimilarity(vectors, len(dictionary), num_best=11))


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, path_type=Path))
def main(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        peer = seconds(plainly, folder, scratch)
        ours = seconds(run, Path(scratch, "library.db"), "index", folder, "--no-ocr")
    report("pdfminer.six, Whoosh and gensim", peer, "s")
    report("paperatlas index", ours, "s")
    report("faster by", peer / ours, "times")


if __name__ == "__main__":
    main()
