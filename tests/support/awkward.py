"""Text that YAML, or the reading of a pack's file, is apt to take for something else."""

TEXTS = [
    *"null ~ Null 07 08 +1 −1 -3 1 1.5 1e3 0x1f yes no on true 9:00 2024-01-01".split(),
    *"<< = - --- ... ? : , # | > % @ ` ' \"".split(),
    *"&a *a !x [a] {a} a: :a a,b a? a#b \\n ``` ```yaml żółć Ёж 😀 за́мок".split(),
    *(
        "",
        " ",
        " a",
        "a ",
        "a: b",
        "a #b",
        "# a",
        "- a",
        "? a",
        'it\'s, "so"',
        "a, 😀",
        "word " * 60 + "end",
        "k" * 200,
    ),
    *("\t", "\ta", "a\tb", "\xa0", "\xa0a", "a\xa0b", "-\xa0a", "a:\xa0b", "a\n\xa0b", "a\n- \xa0b", "a\nb:\xa0c"),
    *("\n", "a\n", "a\n\n", "\na", "a\nb", "a\n\nb\n", " a\nb", "a\n  b", "a \nb", "a\n \nb", "a\n# b", "a\n---\nb"),
    *("```\na\n```", "a\r\nb", "a\rb", "a\u2028b", "a\u2029", "\x85a", "\x00", "a\x1a", "\x1b[0m", "\x7f", "\ufeffa"),
    *("\uffff", "e\u0301", "\u0301", "\u0338", "a\t\u0307", "\ta\n\u0301", "😀\n😀", "\u3000a", "\u212b"),
]
