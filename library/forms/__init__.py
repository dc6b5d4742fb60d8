"""Files made from one template, read as a table.

What stays the same from file to file is presentation, and what differs is data.

    layout    a file's words -> rows of cells
    grouping  documents -> those of one template
    learn     documents -> a template, by way of headers, labels, fields and grids
    apply     a template and a document -> a record, by way of tables, marking and filling
    model_*   templates <-> the text that users edit

Records always come from applying a template, so a saved model reads what the learning run read.
"""
