# "%v = load i8* %p"
MODULE = r"""
    target triple = "{triple}"
    %pair = type {{ i8*, i32 }}
    define i32 @f(%pair* %p) {{
      %q = getelementptr %pair* %p, i32 0, i32 1
      %v = load i32* %q
      ret i32 %v
    }}
    """


def emit(ty: str, sizes: dict[str, int]) -> list[str]:
    return [
        f"%v = load <{sizes["n"]} x {ty}>* %p_{ty}, align {sizes['a']:d}",
        f'%v = load {{ {ty}, i8 }}* %"a b"',
        "%%v = load %(ty)s* %%p" % {"ty": ty},
        "%%v = load i%d* %%p" % 32,
        "store {} %v, {}* %p".format(ty, ty),
        "store $ty %v, ${ty}* %p",
        ("define i8* @make() {\n"  # allocates
         "  %p = malloc i8\n"
         "  ret i8* %p\n"
         "}\n"),
        'ptrtoint (i32* @g to i64)',
    ]
