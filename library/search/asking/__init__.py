"""Find the passages that answer a question.

Each step keeps the best of the last: the index gives some dozens of papers, their stored stems give
the best pages, and only those pages are cut into passages. With the language model, the papers
nearest in meaning join the first step, near words count for the question's own, and the best
passages are compared by meaning too. Last, papers that are like the best ones move up.
"""
