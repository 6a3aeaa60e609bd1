"""Lists in `.xlsx` and `.ods` files, which these tests write by hand."""

import io
import subprocess
import sys
import zipfile

import pytest

from tests.sheets.pasting import Campaign, pasted

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = 'xmlns="http://schemas.openxmlformats.org/package/2006/relationships"'
OPEN = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text", "style", "calcext")
)
ROWS = [["Our deck"], [], ["City", "Cards"], ["São Paulo", 3], ["Recife", 2]]


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in parts.items():
            packed.writestr(name, content)
    return file.getvalue()


def xlsx(*sheets, strings=f"<sst {MAIN}/>", styles=""):
    numbers = range(1, len(sheets) + 1)
    listed = "".join(f'<sheet name="Tab {n}" sheetId="{n}" r:id="s{n}"/>' for n in numbers)
    links = "".join(
        f'<Relationship Id="s{n}" Type="{RELATIONS}/worksheet" Target="sheet{n}.xml"/>'
        for n in numbers
    )
    workbook = f'<workbook {MAIN} xmlns:r="{RELATIONS}"><sheets>{listed}</sheets></workbook>'
    book = f'<Relationship Id="b" Type="{RELATIONS}/officeDocument" Target="xl/workbook.xml"/>'
    return zipped(
        {
            "_rels/.rels": f"<Relationships {PACKAGE}>{book}</Relationships>",
            "xl/workbook.xml": workbook,
            "xl/_rels/workbook.xml.rels": f"<Relationships {PACKAGE}>{links}</Relationships>",
            "xl/sharedStrings.xml": strings,
            "xl/styles.xml": f"<styleSheet {MAIN}>{styles}</styleSheet>",
        }
        | {
            f"xl/sheet{n}.xml": f"<worksheet {MAIN}><sheetData>{rows}</sheetData></worksheet>"
            for n, rows in zip(numbers, sheets, strict=True)
        }
    )


def xlsx_rows(rows):
    def cell(value):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{value}</t></is></c>'
        return f"<c><v>{value}</v></c>"

    return "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)


def ods(rows, styles=""):
    table = f'<table:table table:name="Deck">{rows}</table:table>'
    body = f"<office:automatic-styles>{styles}</office:automatic-styles>"
    body += f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {OPEN}>{body}</office:document-content>",
        }
    )


def ods_cell(value, times=1):
    start = f'<table:table-cell table:number-columns-repeated="{times}"'
    if value is None:
        return f"{start}/>"
    kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
    # LibreOffice gives the type twice.
    start += f" calcext:value-type={kind.split()[0]}"
    return f"{start} office:value-type={kind}><text:p>{value}</text:p></table:table-cell>"


def ods_row(cells, times=1):
    return f'<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>'


# A spreadsheet program pads an OpenDocument sheet with empty cells, out to its last row and column.
PADDING = ods_cell(None, 16_000)
PADDED = "".join(ods_row("".join(map(ods_cell, row)) + PADDING) for row in ROWS)


@pytest.mark.parametrize(
    "book",
    [xlsx(xlsx_rows(ROWS)), xlsx("", xlsx_rows(ROWS)), ods(PADDED + ods_row(PADDING, 1_048_000))],
    ids=["xlsx", "after an empty sheet", "ods"],
)
def test_a_workbook_reads_like_its_pasted_cells_and_keeps_its_row_numbers(book):
    campaign = pasted(book)

    assert campaign.cards() == {"sao-paulo": 3, "recife": 2}
    assert campaign.reading.rows[1].lines == [5]


def test_of_several_sheets_one_or_all_are_chosen():
    book = xlsx(xlsx_rows(ROWS), xlsx_rows([["City", "Cards"], ["Lima", 1]]))

    assert Campaign().asks(book) == [("which-sheet", None, "1")]
    assert pasted(book, {"several sheets": "2"}).cards() == {"lima": 1}
    assert len(pasted(book, {"several sheets": "all"}).cards()) == 3


def changed_rows(rows, last_two):
    """A header and three cities, with a replacement in the rows of Recife and of Lima."""
    header, lagos, *others = rows
    return header + lagos + "".join(row.replace(*last_two, 1) for row in others)


MARKED = [["City", "Cards"], ["Lagos", 3], ["Recife", 2], ["Lima", 1]]
IN_XLSX = [xlsx_rows([row]) for row in MARKED]
IN_ODS = [ods_row("".join(map(ods_cell, row)) + PADDING) for row in MARKED]
FONTS = (
    '<fonts><font><strike val="0"/></font><font><strike/></font></fonts>'
    '<cellXfs><xf fontId="0"/><xf fontId="1"/></cellXfs>'
)
LINE_THROUGH = (
    '<style:style style:name="gone">'
    '<style:text-properties style:text-line-through-style="solid"/></style:style>'
)
STRUCK = {
    "xlsx cells": xlsx(changed_rows(IN_XLSX, ("<c ", '<c s="1" ')), styles=FONTS),
    "xlsx letters": xlsx(changed_rows(IN_XLSX, ("<is>", "<is><r><rPr><strike/></rPr></r>"))),
    "ods cells": ods(
        changed_rows(IN_ODS, ("-cell ", '-cell table:style-name="gone" ')), LINE_THROUGH
    ),
    "ods column": ods(
        '<table:table-column table:default-cell-style-name="gone"/>'
        + "".join(row.replace("-cell ", '-cell table:style-name="Default" ') for row in IN_ODS[:2])
        + "".join(IN_ODS[2:]),
        LINE_THROUGH,
    ),
}
HIDDEN = {
    "xlsx": xlsx(changed_rows(IN_XLSX, ("<row>", '<row hidden="1">'))),
    "ods": ods(changed_rows(IN_ODS, ("-row ", '-row table:visibility="filter" '))),
}


@pytest.mark.parametrize("name", STRUCK)
def test_rows_that_are_struck_through_are_asked_about(name):
    assert Campaign().asks(STRUCK[name]) == [("struck-rows", None, "no")]
    assert pasted(STRUCK[name], guess=True).cards() == {"lagos": 3}
    assert len(pasted(STRUCK[name], {"2 rows are struck through": "yes"}).cards()) == 3


@pytest.mark.parametrize("name", HIDDEN)
def test_hidden_rows_are_asked_about(name):
    assert Campaign().asks(HIDDEN[name]) == [("hidden-rows", None, "yes")]
    assert pasted(HIDDEN[name], {"starting with row 3": "no"}).cards() == {"lagos": 3}


def test_a_count_that_is_an_error_is_not_taken_for_a_blank():
    rows = xlsx_rows(MARKED).replace("<c><v>2</v>", '<c t="e"><v>#REF!</v>')

    assert "#REF!" in Campaign().refusal(xlsx(rows))[1]


HUGE = {
    "far corner": xlsx(xlsx_rows([[1]]) + '<row><c r="XFD1048576"><v>1</v></c></row>'),
    "far row": xlsx(xlsx_rows([[1] * 99]) + '<row r="1000000"><c><v>1</v></c></row>'),
    "packed tight": xlsx(" " * 5_000_000),
    "many sheets": xlsx(*[""] * 31),
    "false count": xlsx("", strings=f'<sst {MAIN} uniqueCount="99999999999"/>'),
    "one text in every cell": xlsx(
        "<row>" + '<c t="s"><v>0</v></c>' * 5_000 + "</row>",
        strings=f"<sst {MAIN}><si><t>{'z' * 1_000_000}</t></si></sst>",
    ),
    "repeated cells": ods(ods_row(ods_cell(1, 16_000), 1_000_000)),
    "repeated spaces": ods(ods_row(ods_cell('a<text:s text:c="2000000000"/>'))),
}


@pytest.mark.parametrize("name", HUGE)
def test_a_small_file_that_would_fill_the_memory_is_refused(name):
    assert Campaign().refusal(HUGE[name])[0] == "sheet.workbook-too-large"


@pytest.mark.parametrize(
    "book",
    [
        xlsx(xlsx_rows(ROWS))[:-40],
        xlsx("<row>"),
        xlsx('<row><c t="s"><v>7</v></c></row>'),
        zipped({"word/document.xml": "<document/>"}),
    ],
    ids=["cut off", "bad XML", "a text that is missing", "another kind of file"],
)
def test_a_damaged_workbook_is_refused(book):
    assert Campaign().refusal(book)[0] == "sheet.workbook"


def test_calamine_is_not_imported_until_a_workbook_comes():
    code = "import sys, projections.sheets.reader; sys.exit('python_calamine' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
