"""From people's documents to a playable pack, in three stages.

``read`` turns a file of any format into blocks: headings, paragraphs, list items and tables. ``find`` sorts those into
drafts of moves, tables and notes. ``build`` makes one pack of the drafts, and its report. Foundry's documents are
sorted already, so ``foundry`` makes their drafts directly. ``phrases`` knows a trigger, a roll and an outcome in the
languages of ``words/``.
"""

from companion.interop.importer.build.result import Imported
from companion.interop.importer.errors import DocumentError
from companion.interop.importer.pipeline import import_documents

__all__ = ["DocumentError", "Imported", "import_documents"]
