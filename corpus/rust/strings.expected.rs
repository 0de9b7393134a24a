fn texts<'a>(ty: &'a str, quote: char) -> [String; 5] {
    /* "%v = load i8* %p" /* nested */ */
    let _ = quote == '"';
    [
        r##"@s = global ptr @"a", section "#b""##.into(),
        "define void @f(ptr %p) {\n\
             ret void\n\
         }".into(),
        format!("define void @f(ptr %p) {{\n  %v = load {ty}, ptr %p\n  ret void\n}}"),
        format!("declare void @g({ty}*)", ty = ty),
        format!("%v = load {}, ptr %p", ty),
    ]
}
