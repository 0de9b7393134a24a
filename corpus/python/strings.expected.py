# "%v = load i8* %p"
MODULE = r"""
    target triple = "{triple}"
    %pair = type {{ ptr, i32 }}
    define i32 @f(ptr %p) {{
      %q = getelementptr %pair, ptr %p, i32 0, i32 1
      %v = load i32, ptr %q
      ret i32 %v
    }}
    """


def emit(ty: str, sizes: dict[str, int]) -> list[str]:
    return [
        f"%v = load <{sizes["n"]} x {ty}>, ptr %p_{ty}, align {sizes['a']:d}",
        f'%v = load {{ {ty}, i8 }}, ptr %"a b"',
        "%%v = load %(ty)s, ptr %%p" % {"ty": ty},
        "%%v = load i%d, ptr %%p" % 32,
        "store {} %v, {}* %p".format(ty, ty),
        "store $ty %v, ptr %p",
        ("define ptr @make() {\n"  # allocates
         "  %p = call ptr @malloc(i64 1)\n"
         "  ret ptr %p\n"
         "}\n"
         "declare noalias ptr @malloc(i64)\n"),
        'ptrtoint (ptr @g to i64)',
    ]
