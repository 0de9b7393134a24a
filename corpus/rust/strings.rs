fn texts<'a>(ty: &'a str, quote: char) -> [String; 5] {
    /* "%v = load i8* %p" /* nested */ */
    let _ = quote == '"';
    [
        r##"@s = global i8* @"a", section "#b""##.into(),
        "define void @f(i8* %p) {\n\
             ret void\n\
         }".into(),
        format!("define void @f({ty}* %p) {{\n  %v = load {ty}* %p\n  ret void\n}}"),
        format!("declare void @g({ty}*)", ty = ty),
        format!("%v = load {}* %p", ty),
    ]
}
