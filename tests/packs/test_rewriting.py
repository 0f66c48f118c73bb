import json
from textwrap import dedent

import pytest
import yaml

from companion.packs import folders
from companion.packs.document import parse
from companion.packs.rewriting import rewritten
from companion.packs.shape import shaped
from companion.rules.pack import Pack


def check(table, new, old=None):
    """The file before is on the left of the bar, and the file after on the right. Data is given as YAML."""
    rows = [row.split("│") for row in dedent(table).strip("\n").split("\n")]
    before = "\n".join(left.rstrip() for left, _ in rows).rstrip() + "\n"
    after = "\n".join(right[1:] for _, right in rows).rstrip() + "\n"
    assert rewritten(before, yaml.safe_load(old or before), yaml.safe_load(new)) == after


def test_a_replaced_value_keeps_the_comment_on_its_line():
    files = """
        a:   1   # why │ a:   2   # why
        b: 'x'         │ b: 'x'
    """
    check(files, "{a: 2, b: x}")


def test_a_value_on_the_next_line_keeps_the_comment_on_its_key():
    files = """
        a:  # why │ a: y  # why
          x       │
    """
    check(files, "{a: y}")


def test_replaced_text_keeps_its_quotes():
    files = """
        a: 'x' │ a: 'p'
        b: "y" │ b: "q"
    """
    check(files, "{a: p, b: q}")


def test_marks_count_characters():
    files = """
        # Żółć 😀  │ # Żółć 😀
        ż: [😀, é] │ ż: [😀, e]
        b: 1      │ b: 2
    """
    check(files, "{ż: [😀, e], b: 2}")


def test_nothing_is_written_as_null():
    files = """
        a: 1      │ a: null
        b: {c: 1} │ b: {c: null}
    """
    check(files, "{a: null, b: {c: null}}")


def test_true_is_not_1():
    files = """
        a: 1 │ a: true
    """
    check(files, "{a: true}")


def test_empty_values_are_filled():
    files = """
        a:   # why        │ a: 1   # why
        b:                │ b:
          -               │   - w
          - x             │   - x
        c: {d, e: , f: 1} │ c: {d: 2, e: 3, f: 1}
    """
    check(files, "{a: 1, b: [w, x], c: {d: 2, e: 3, f: 1}}")


def test_block_text_keeps_its_header_and_the_blank_line_after_it():
    files = """
        a: |  # why │ a: |  # why
          One.      │   One.
          Two.      │   Three.
                    │
        b: 1        │ b: 1
    """
    check(files, '{a: "One.\\nThree.", b: 1}', old='{a: "One.\\nTwo.", b: 1}')


def test_a_comment_stays_out_of_new_block_text():
    files = """
        a: x  # why     │ a: |-  # why
              # and why │   One.
        b: 1            │   Two.
                        │ # and why
                        │ b: 1
    """
    check(files, '{a: "One.\\nTwo.", b: 1}')


def test_a_new_entry_follows_block_text_at_once():
    files = """
        a:       │ a:
          b: >   │   b: >
            One. │     One.
                 │   d: 2
        c: 1     │
                 │ c: 1
    """
    check(files, "{a: {b: One., d: 2}, c: 1}", old="{a: {b: One.}, c: 1}")


def test_a_new_entry_is_laid_out_as_its_siblings_above_the_next_sections_comment():
    files = """
        moves:          │ moves:
            a:          │     a:
                name: A │         name: A
                        │
            b:          │     b:
                name: B │         name: B
                        │
        # Notes         │     c:
        notes: {}       │         name: C
                        │
                        │ # Notes
                        │ notes: {}
    """
    check(files, "{moves: {a: {name: A}, b: {name: B}, c: {name: C}}, notes: {}}")


def test_a_new_entry_has_no_blank_line_if_its_siblings_have_none():
    files = """
        moves:         │ moves:
          a: {name: A} │   a: {name: A}
          b: {name: B} │   b: {name: B}
                       │   c:
                       │     name: C
    """
    check(files, "{moves: {a: {name: A}, b: {name: B}, c: {name: C}}}")


def test_a_new_section_is_set_apart():
    files = """
        id: x   │ id: x
        name: X │ name: X
                │
                │ stats:
                │   cool: {name: Cool}
    """
    check(files, "{id: x, name: X, stats: {cool: {name: Cool}}}")


def test_a_new_first_entry_goes_below_the_files_own_comment():
    files = """
        # Mine │ # Mine
        b: 1   │ a: 0
               │ b: 1
    """
    check(files, "{a: 0, b: 1}")


def test_a_deleted_entry_leaves_the_comments_above_it():
    files = """
        a: 1           │ a: 1
                       │
        # Heading      │ # Heading
        b:  # on b     │ d: 1
          # in b       │
          c: 1  # on c │
        d: 1           │
    """
    check(files, "{a: 1, d: 1}")


def test_a_deleted_entry_leaves_one_blank_line():
    files = """
        m:     │ m:
          a: 1 │   b: 2
               │
          b: 2 │   d: 4
               │
          c: 3 │ n: 1
               │
          d: 4 │
               │
          e: 5 │
               │
        n: 1   │
    """
    check(files, "{m: {b: 2, d: 4}, n: 1}")


def test_a_moved_entry_takes_its_comments_along():
    files = """
        m:             │ m:
          # above a    │   # above b
          a: 1  # on a │   b: 2  # on b
            # under a  │
                       │   # above a
          # above b    │   a: 1  # on a
          b: 2  # on b │     # under a
    """
    check(files, "{m: {b: 2, a: 1}}")


def test_a_swap_stays_under_its_heading():
    files = """
        a: 1      │ a: 1
                  │
        # Heading │ # Heading
                  │
        b: 2      │ c: 3
        c: 3      │ b: 2
    """
    check(files, "{a: 1, c: 3, b: 2}")


def test_a_long_move_leaves_the_others_under_their_heading():
    files = """
        a: 1      │ b: 2
        b: 2      │
                  │ # Heading
        # Heading │
                  │ c: 3
        c: 3      │ d: 4
        d: 4      │ e: 5
        e: 5      │ a: 1
    """
    check(files, "{b: 2, c: 3, d: 4, e: 5, a: 1}")


def test_items_that_start_on_the_dashs_line():
    files = """
        l:               │ l:
          - a: 1  # on a │   - b: 2
            b: 2         │     a: 1  # on a
          - c: 3         │   - d: 4
            d: 4         │   - f: 6
          - e: 5         │     e: 5
    """
    check(files, "{l: [{b: 2, a: 1}, {d: 4}, {f: 6, e: 5}]}")


def test_a_list_that_is_not_indented_under_its_key():
    files = """
        l:          │ l:
        - a         │ - b  # on b
        - b  # on b │ - a
        m: 1        │ - c
                    │ m: 1
    """
    check(files, "{l: [b, a, c], m: 1}")


def test_a_duplicate_leaves_the_comment_with_the_original():
    files = """
        l:           │ l:
          - a  # why │   - a  # why
          - b        │   - a
                     │   - b
    """
    check(files, "{l: [a, a, b]}")


def test_brackets_on_one_line():
    files = """
        a: {b: 1, c: 2} │ a: {c: 2, f: "p, q"}
        d: [ x, y ]     │ d: [ y, x, z ]
        e: [x]          │ e: [w, x]
    """
    check(files, '{a: {c: 2, f: "p, q"}, d: [y, x, z], e: [w, x]}')


def test_brackets_over_several_lines():
    files = """
        l: [  # why  │ l: [  # why
          a,  # on a │   # above b
          # above b  │   b,
          b,         │   c,  # on c
          c  # on c  │   a,  # on a
        ]            │   d
                     │ ]
    """
    check(files, "{l: [b, c, a, d]}")


def test_a_comment_never_swallows_a_bracket():
    files = """
        l: [a,  # on a │ l: [b,
            b]         │     a  # on a
                       │     ]
    """
    check(files, "{l: [b, a]}")


def test_empty_brackets_gain_entries():
    files = """
        moves: {}  # why │ moves:  # why
        l: []            │   a:
                         │     name: A
                         │ l: [x]
    """
    check(files, "{moves: {a: {name: A}}, l: [x]}")


def test_collections_become_empty():
    files = """
        m:  # why      │ m: {}  # why
          # Heading    │   # Heading
          a: 1  # on a │ l: []
        l:             │ f: []
        - x            │
        f: [x]         │
    """
    check(files, "{m: {}, l: [], f: []}")


def test_a_file_becomes_empty():
    files = """
        # Mine │ # Mine
        a: 1   │ {}
    """
    check(files, "{}")


def test_an_alias_stays_while_its_anchor_does():
    files = """
        a: &x {b: 1}     │ a: &x {b: 1}
        c: {d: *x, e: 1} │ c: {d: *x, e: 2}
    """
    check(files, "{a: {b: 1}, c: {d: {b: 1}, e: 2}}")


def test_a_change_at_the_anchor_spares_the_alias():
    files = """
        a: &x [1, 2] │ a: &x [1, 3]
        b: *x  # why │ b: [1, 2]  # why
    """
    check(files, "{a: [1, 3], b: [1, 2]}")


def test_a_change_at_the_alias_spares_the_anchor():
    files = """
        a: &x [1, 2] │ a: &x [1, 2]
        b: *x        │ b: [1]
        c: *x        │ c: *x
    """
    check(files, "{a: [1, 2], b: [1], c: [1, 2]}")


def test_an_alias_outlives_its_anchor():
    files = """
        a: &x 1 │ b: [1]
        b: [*x] │
    """
    check(files, "{b: [1]}")


def test_an_alias_moves_above_its_anchor():
    files = """
        a: &x 1 │ b: 1
        b: *x   │ a: &x 1
        c: *x   │ c: *x
    """
    check(files, "{b: 1, a: 1, c: 1}")


def test_an_alias_moves_below_another_anchor_of_the_same_name():
    files = """
        a: &x 1 │ a: &x 1
        b: *x   │ c: &x 2
        c: &x 2 │ b: 1
    """
    check(files, "{a: 1, c: 2, b: 1}", old="{a: 1, b: 1, c: 2}")


def test_a_changed_item_is_told_from_a_deleted_one():
    files = """
        l:                      │ l:
          - [1, Gone]  # first  │   - [2, Long Rope]  # second
          - [2, Rope]  # second │
    """
    check(files, "{l: [[2, Long Rope]]}")


def test_keys_that_the_old_data_lacks_stay_where_they_are():
    files = """
        x: 07  # why    │ x: 07  # why
        a: 1            │ m: {y: ~}
        m: {y: ~, b: 1} │ z: 1
        z: 1            │ a: 2
    """
    check(files, "{m: {}, a: 2}", old="{a: 1, m: {b: 1}}")


def test_an_alias_that_is_written_out_keeps_the_keys_that_the_old_data_lacks():
    files = """
        m:                    │ m:
          a: &x {b: 1, y: 07} │   a: &x {b: 1, y: 07}
          c: *x               │   c: {b: 2, y: 07}
    """
    check(files, "{m: {a: {b: 1}, c: {b: 2}}}", old="{m: {a: {b: 1}, c: {b: 1}}}")


def test_a_last_line_needs_no_line_break():
    assert rewritten("a: 1", {"a": 1}, {"a": 1, "b": 2}) == "a: 1\nb: 2"
    assert rewritten("a: 1  # why\nb: 2", {"a": 1, "b": 2}, {"b": 2, "a": 1}) == "b: 2\na: 1  # why"


def test_a_tab_on_a_blank_line_cannot_follow_quotes():
    assert rewritten("a: x\n \t\nb: y\n", {"a": "x", "b": "y"}, {"a": "1", "b": "y"}) == 'a: "1"\n  \nb: y\n'


def test_folded_text_is_folded_again():
    text = rewritten("a: >-\n  One\n  two.\n", {"a": "One two."}, {"a": "word " * 30 + "end"})
    assert text == "a: >-\n  " + "word " * 19 + "word\n  " + "word " * 10 + "end\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "a: 1\n"),
        ("# Mine", "# Mine\na: 1\n"),
        ("# Mine\n\n# Too\n", "# Mine\n\n# Too\na: 1\n"),
        ("---\n", "---\na: 1\n"),
        ("--- # Mine\n...\n", "--- # Mine\na: 1\n...\n"),
        ("# Mine\n{}\n", "# Mine\na: 1\n"),
        ("null\n# Mine\n", "a: 1\n# Mine\n"),
        ("---\n---\nb: 1\n---\n", "---\n---\nb: 1\na: 1\n---\n"),
        ("{b: 1}  # Mine\n", "{b: 1, a: 1}  # Mine\n"),
    ],
)
def test_a_file_gains_its_first_known_key(before, after):
    assert rewritten(before, {}, {"a": 1}) == after


def test_a_shorthand_is_spelled_out_only_if_it_changes():
    text = dedent("""\
        moves:
          go:
            effects: {track: xp}  # lone
            terms:
              range: [near, far]
            outcomes:
              strong: It works.
              weak: Almost.  # short
        """)
    old = shaped(parse(text, "").data, Pack, [])
    new = json.loads(json.dumps(old))
    new["moves"]["go"]["outcomes"]["weak"]["text"] = "Nearly."
    assert rewritten(text, old, new) == text.replace("Almost.", "{text: Nearly.}")

    text = rewritten(text, old, new)
    old = json.loads(json.dumps(new))
    new["moves"]["go"]["effects"].append({"hold": 1})
    del new["moves"]["go"]["terms"]["range"]["options"]["far"]
    text_after = text.replace("{track: xp}", "[{track: xp}, {hold: 1}]")
    assert rewritten(text, old, new) == text_after.replace(
        " [near, far]", "\n        options:\n          near: {name: Near}"
    )


@pytest.mark.parametrize("game", folders.builtin_ids())
def test_an_unchanged_game_comes_back_as_it_was(game):
    text = (folders.GAMES / game / "pack.yaml").read_text(encoding="utf-8")
    data = shaped(parse(text, "").data, Pack, [])
    assert rewritten(text, data, json.loads(json.dumps(data))) == text
